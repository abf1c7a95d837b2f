//! Paths, text and folders, on disk and embedded alike.

use crate::picture::{RED, plain};
use std::{borrow::Cow, fs, io};
use tallgrass::{assets::Source, prelude::*};

/// Runs `check` on the same files in a folder, and embedded.
fn with_files(files: &[(&str, &[u8])], check: impl Fn(&mut Assets)) {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    check(&mut Assets::folder(folder.path()));
    check(&mut Assets::embedded(files.iter().map(|&(path, bytes)| (path, bytes.to_vec()))));
}

#[test]
fn either_slash_and_any_dots_reach_the_file() {
    with_files(&[("maps/town/sign.txt", b"hi")], |assets| {
        for path in [r"maps\town\sign.txt", "./maps//town/sign.txt", r"maps/cave\..\town/./sign.txt"] {
            assert_eq!(assets.text(path).unwrap(), "hi");
        }
    });
}

#[test]
fn a_wrong_letter_case_or_a_slip_names_the_real_file() {
    with_files(&[("Maps/Église.txt", b"")], |assets| {
        for path in ["maps/Église.txt", "Maps/église.TXT"] {
            let error = assets.bytes(path).unwrap_err();
            assert!(error.file() == Some(path) && error.message().contains("`Maps/Église.txt`"), "{error}");
        }
        assert!(assets.bytes("Maps/Églse.txt").unwrap_err().message().contains("Église.txt"));
    });
}

#[test]
fn text_reads_alike_with_a_byte_order_mark_and_in_utf_16() {
    let marked = "\u{feff}[\r\n\"é\"]";
    let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    with_files(&[("8", marked.as_bytes()), ("le", &little), ("be", &big), ("latin", b"[\n\"\xe9\"]")], |assets| {
        for path in ["8", "le", "be"] {
            assert_eq!(assets.ron::<Vec<String>>(path).unwrap(), ["é"]);
        }
        let error = assets.text("latin").unwrap_err();
        assert!((error.file(), error.line()) == (Some("latin"), Some(2)) && error.message().contains("UTF-8"));
    });
}

#[test]
fn a_folder_is_listed_in_order_and_is_not_a_file() {
    with_files(&[("art/b.png", b""), ("art/a/1.png", b""), ("art/a/2.png", b""), ("art.txt", b"")], |assets| {
        assert_eq!(assets.list(r"art\").unwrap(), ["art/a", "art/b.png"]);
        assert_eq!(assets.list(".").unwrap(), ["art", "art.txt"]);
        assert!(assets.bytes("art").unwrap_err().message().contains("not a file"));
        for path in ["art.txt", "Art", "music"] {
            assert_eq!(assets.list(path).unwrap_err().file(), Some(path));
        }
    });
}

#[test]
fn a_missing_game_folder_is_named() {
    let error = Assets::folder("no_such_assets").bytes("hero.png").unwrap_err();
    assert!(error.file() == Some("hero.png") && error.message().contains("no_such_assets"), "{error}");
}

#[test]
fn an_absolute_path_is_looked_for_from_its_root() {
    /// To Windows, `C:` with no slash is the current folder on that drive.
    struct Drive;
    impl Source for Drive {
        fn read(&self, _: &str) -> io::Result<Cow<'static, [u8]>> {
            Ok(b"hi".into())
        }

        fn list(&self, folder: &str) -> io::Result<Vec<String>> {
            Ok(Vec::from_iter((folder == "C:/").then(|| "sign.txt".into())))
        }
    }
    assert_eq!(Assets::embedded([("/sign.txt", b"hi".as_slice())]).text("/sign.txt").unwrap(), "hi");
    assert_eq!(Assets::new(Drive).text(r"C:\sign.txt").unwrap(), "hi");
}

#[test]
fn an_image_is_saved_in_every_format_that_can_be_read() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.png", "b.JPG", "c.bmp", "d.gif"] {
        plain(uvec2(3, 2), RED).save(folder.path().join(name)).unwrap();
        let image = Assets::folder(folder.path()).image(name).unwrap();
        assert!(image.size() == uvec2(3, 2) && image.pixel(UVec2::ONE).r > 250, "{name}");
    }
}
