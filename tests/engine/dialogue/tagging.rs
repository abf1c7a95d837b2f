//! The `translate` command, which edits a writer's files.
#![cfg(feature = "tools")]

use super::*;
use std::{fs, path::Path};
use tempfile::TempDir;

const SCRIPT: &str = "\u{feff}title: Start\r\n---\r\nÉlise: Hi, {1 + 1}. // note \r\n-> Yes <<if true>>  \r\n\tGood\\\\ #mood\n-> No #line:no\r\n\
                      <<if true>>Short<\r\n<<endif>>\r\n===";

fn game(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn translate(folder: &Path, languages: &[&str]) -> Result<String> {
    App::new(Stage).assets(Assets::folder(folder)).translate(languages)
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn it_adds_ids_and_changes_nothing_else_and_only_once() {
    let folder = game(&[("dialogue/a.yarn", SCRIPT.as_bytes())]);
    assert!(translate(folder.path(), &["fr"]).unwrap().contains("4 of 5 lines\nlang/fr: 5 lines to translate"));
    let (script, sheet) = (text(&folder, "dialogue/a.yarn"), text(&folder, "lang/fr/dialogue.csv"));
    let program = compile(&script).unwrap();
    let added = program.lines().filter_map(|line| line.id).filter(|id| *id != "line:no");
    assert_eq!(added.fold(script.clone(), |script, id| script.replace(&format!(" #{id}"), "")), SCRIPT);
    assert!(sheet.contains(",Start,\"Élise: Hi, {0}.\",,{0} = 1 + 1,\n"), "{sheet}");
    assert!(translate(folder.path(), &[]).unwrap().contains("0 of 5"));
    assert_eq!((text(&folder, "dialogue/a.yarn"), text(&folder, "lang/fr/dialogue.csv")), (script, sheet));
}

#[test]
fn it_keeps_all_of_a_translators_work() {
    let sheet = "Note;id;source;text\nask;line:gone;Gone;Parti\n;line:b;Old;Vieux\n;line:idle;Idle;\nremember this;;;\n;line:a;Same;Pareil\n";
    let script = start("Same #line:a\nNew #line:b\nAdded #line:c");
    let folder = game(&[
        ("dialogue/a.yarn", script.as_bytes()),
        ("lang/fr/Lines.csv", sheet.as_bytes()),
        ("lang/fr/a.ftl", b"a = b"),
    ]);
    assert!(translate(folder.path(), &["FR"]).unwrap().contains("1 lines to translate, 1 changed"));
    let expected = "\u{feff}Note;id;source;text;node;values;was\n;line:a;Same;Pareil;Start;;\n;line:b;New;Vieux;Start;;Old\n\
                    ;line:c;Added;;Start;;\nask;line:gone;Gone;Parti;(removed);;\nremember this;;;;;;\n";
    assert_eq!(text(&folder, "lang/fr/Lines.csv"), expected);
    assert_eq!(fs::read_dir(folder.path().join("lang/fr")).unwrap().count(), 2);
}

#[test]
fn it_writes_nothing_if_anything_is_wrong() {
    let utf16: Vec<u8> = "\u{feff}title: B\n---\nx\n===".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&str, &[u8], &str, &str); 5] = [
        ("dialogue/b.yarn", b"title: B\n---\n{\n===", "fr", "b.yarn:3"),
        ("dialogue/b.yarn", &utf16, "fr", "UTF-8"),
        ("lang/fr/dialogue.csv", b"what,is\nthis,file", "fr", "first row"),
        ("notes.txt", b"", "../elsewhere", "language code"),
        ("dialogue/locked.yarn", b"title: B\n---\nx\n===", "fr", "read-only"),
    ];
    for (name, bytes, language, cause) in cases {
        let folder = game(&[("dialogue/a.yarn", SCRIPT.as_bytes()), (name, bytes)]);
        let mut permissions = fs::metadata(folder.path().join(name)).unwrap().permissions();
        permissions.set_readonly(name.contains("locked"));
        fs::set_permissions(folder.path().join(name), permissions).unwrap();
        let error = translate(folder.path(), &[language]).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(
            (text(&folder, "dialogue/a.yarn").as_str(), &fs::read(folder.path().join(name)).unwrap()[..]),
            (SCRIPT, bytes)
        );
        assert!(!folder.path().join("lang/fr/interface.ftl").exists());
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = game(&[("real.txt", SCRIPT.as_bytes()), ("dialogue/notes.txt", b"")]);
    let (real, link) = (folder.path().join("real.txt"), folder.path().join("dialogue/a.yarn"));
    symlink(&real, &link).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    translate(folder.path(), &[]).unwrap();
    assert!(link.is_symlink() && text(&folder, "real.txt").len() > SCRIPT.len());
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn rows_above_a_sheets_header_are_kept() {
    let sheet = b"sep=;\r\nMy game;draft\r\n\r\nid;text\r\nline:a;Oui\r\n";
    let folder = game(&[("dialogue/a.yarn", b"title: A\n---\nYes #line:a\n==="), ("lang/fr/a.csv", sheet)]);
    for _ in 0..2 {
        assert!(translate(folder.path(), &[]).unwrap().contains(" 0 lines to translate"));
        let written = text(&folder, "lang/fr/a.csv");
        assert!(written.starts_with("\u{feff}sep=;\r\nMy game;draft\nid;text;node"), "{written}");
    }
}
