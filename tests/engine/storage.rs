//! The player's files, on disk and in memory.

use proptest::{prelude::*, sample::select};
use std::{collections::BTreeMap, fs};
use tallgrass::Storage;

#[test]
fn a_name_that_could_leave_the_folder_or_differ_between_systems_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let (outside, long) = (home.path().join("outside").display().to_string(), "a".repeat(101));
    let paths = ["", ".", "..", "../a", "..\\a", "a/b", &outside, "c:a", "a\0", "a\n"];
    let unportable = ["Save", "a.", "a ", ".hidden", "nul", "con.ron", "com1", "lpt².txt", &long];
    for storage in [Storage::memory(), Storage::folder(home.path().join("game"))] {
        for name in paths.iter().chain(&unportable) {
            let error = storage.write(name, b"x").unwrap_err();
            assert!(error.message().contains("cannot name a stored file"), "{error}");
            assert!(storage.read(name).is_err() && storage.remove(name).is_err());
            assert_eq!(Storage::for_game(name).path(), None);
        }
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn each_game_has_a_folder_of_its_own() {
    assert!(Storage::for_game("moon-quest").path().unwrap().ends_with("tallgrass/moon-quest"));
}

#[test]
fn a_failed_write_names_the_file_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("slot-1")).unwrap();
    let error = Storage::folder(folder.path()).write("slot-1", b"new").unwrap_err();
    assert!(error.file().unwrap().ends_with("slot-1"), "{error}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_write_never_touches_the_old_contents() {
    let folder = tempfile::tempdir().unwrap();
    let storage = Storage::folder(folder.path());
    storage.write("slot-1", b"old").unwrap();
    fs::hard_link(folder.path().join("slot-1"), folder.path().join("same-file")).unwrap();
    storage.write("slot-1", b"new").unwrap();
    assert_eq!(storage.read("same-file").unwrap().unwrap(), b"old");
}

#[test]
fn what_a_crash_or_a_file_manager_left_is_not_listed() {
    let folder = tempfile::tempdir().unwrap();
    for name in [".tmpAb12Cd", ".DS_Store", "slot-1 - Copy", "slot-1"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    fs::create_dir(folder.path().join("backups")).unwrap();
    assert_eq!(Storage::folder(folder.path()).names().unwrap(), ["slot-1"]);
}

proptest! {
    #![proptest_config(crate::seeded(8))]

    #[test]
    fn a_folder_and_memory_both_act_like_a_map(
        steps in prop::collection::vec((select(&["a", "slot_1.ron", "common", "勇者"]), any::<Option<Vec<u8>>>()), 0..8),
    ) {
        let home = tempfile::tempdir()?;
        for storage in [Storage::memory(), Storage::folder(home.path().join("not/made/yet"))] {
            let mut model = BTreeMap::new();
            for (name, contents) in &steps {
                prop_assert_eq!(storage.read(name)?, model.remove(name));
                match contents {
                    Some(contents) => storage.clone().write(name, model.entry(*name).or_insert(contents.clone()))?,
                    None => storage.remove(name)?,
                }
                prop_assert_eq!(storage.names()?, model.keys().copied().collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn what_a_crash_left_half_written_is_cleared_away() {
    let home = tempfile::tempdir().unwrap();
    let yesterday = std::time::SystemTime::now() - std::time::Duration::from_hours(24);
    for name in [".tallgrass-old", ".theirs"] {
        fs::File::create(home.path().join(name)).unwrap().set_modified(yesterday).unwrap();
    }
    fs::write(home.path().join(".tallgrass-new"), "").unwrap();
    Storage::folder(home.path()).write("a", b"x").unwrap();
    let left = [".tallgrass-old", ".tallgrass-new", ".theirs"].map(|name| home.path().join(name).exists());
    assert_eq!(left, [false, true, true]);
}
