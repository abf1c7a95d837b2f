//! Backups, damage, and disks that fail.

use super::*;
use tallgrass::save::Contents;

fn backup_place(play: &Playtest<Game>) -> Option<String> {
    match play.context().save_contents(ONE) {
        Contents::Damaged { backup } => backup.map(|summary| summary.place),
        other => panic!("the damage was not seen: {other:?}"),
    }
}

#[test]
fn any_flipped_bit_and_any_cut_is_seen_and_the_backup_offered() {
    let play = saved_twice(Storage::memory());
    let (storage, whole) = (storage(&play), contents(&storage(&play), "slot-1.save"));
    // The last byte is a line end, which a save can do without.
    for at in 0..whole.len() - 1 {
        let mut flipped = whole.clone();
        flipped[at] ^= 1 << (at % 8);
        for damaged in [&flipped, &whole[..at]] {
            storage.write("slot-1.save", damaged).unwrap();
            assert_eq!(backup_place(&play).as_deref(), Some("Floor 1"), "at byte {at}");
        }
    }
}

#[test]
fn a_damaged_save_never_replaces_the_backup() {
    let mut play = saved_twice(Storage::memory());
    storage(&play).write("slot-1.save", &[0; 512]).unwrap();
    assert!(play.context_mut().load(ONE).unwrap_err().message().contains("damaged"));
    save(&mut play, ONE);
    storage(&play).remove("slot-1.save").unwrap();
    play.context_mut().load_or_backup(ONE).unwrap();
    assert_eq!(play.wait(Ticks(1)).game().floor, 1);

    storage(&play).write("slot-1.save.backup", b"").unwrap();
    assert_eq!(backup_place(&play), None);
}

#[test]
fn a_copy_with_windows_line_ends_and_a_byte_order_mark_is_whole() {
    let storage = storage(&saved_twice(Storage::memory()));
    let text = String::from_utf8(contents(&storage, "slot-1.save")).unwrap();
    storage.write("slot-1.save", format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")).as_bytes()).unwrap();
    assert_eq!(loaded(tower(), storage, ONE).game().floor, 2);
}

#[test]
fn a_later_format_is_not_taken_for_damage() {
    let (play, body) = (saved_twice(Storage::memory()), "format 2000\nversion 1\nnew ???\n");
    let mut checksum = flate2::Crc::new();
    checksum.update(body.as_bytes());
    storage(&play).write("slot-1.save", format!("tallgrass-save {:08x}\n{body}", checksum.sum()).as_bytes()).unwrap();
    assert_eq!(play.context().save_contents(ONE), Contents::Newer);
}

#[test]
fn slots_are_listed_by_number_and_the_latest_is_known_without_a_clock() {
    let mut play = Playtest::new(App::new(Tower).saves(saves().slots(2)));
    storage(&play).write("slot-07.save", b"not ours").unwrap();
    assert_eq!(play.context().latest_save(), None);
    for slot in [TWO, Slot::Number(10), Slot::Auto, ONE, TWO] {
        save(&mut play, slot);
        assert_eq!(play.context().latest_save(), Some(slot));
    }
    assert_eq!(play.context().save_slots(), [Slot::Auto, ONE, TWO, Slot::Number(10)]);
    play.context_mut().delete_save(TWO).unwrap();
    assert_eq!((play.context().save_contents(TWO), play.context().latest_save()), (Contents::Empty, Some(ONE)));
}

#[test]
fn when_the_disk_refuses_the_player_is_told_and_the_earlier_save_loads() {
    let folder = tempfile::tempdir().unwrap();
    let mut play = saved_twice(Storage::folder(folder.path()));
    // No file can be renamed over a folder, whoever runs the test.
    let backup = folder.path().join("slot-1.save.backup");
    std::fs::remove_file(&backup).and_then(|()| std::fs::create_dir(&backup)).unwrap();

    play.press(Action::Up).press(Action::Menu).choose("Slot 1").choose("Yes").wait(secs(3.0));
    assert!(play.sees("could not be saved") && !play.sees("Saved."), "{:?}", play.texts());
    assert_eq!(play.finish_dialogue().top(), "SaveScreen");
    assert_eq!(loaded(tower(), storage(&play), ONE).game().floor, 2);
}

#[test]
fn autosaves_that_keep_failing_interrupt_the_player_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut play = Playtest::with_storage(tower(), Storage::folder(file.path()));
    let tops = [(); 2].map(|()| {
        play.finish_dialogue().context_mut().autosave();
        play.wait(Ticks(1)).top()
    });
    assert_eq!(tops, ["MessageWindow", "Tower"]);
}
