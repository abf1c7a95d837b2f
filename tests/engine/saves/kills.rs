//! A process that dies while it saves.

use super::*;
use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Instant,
};
use tallgrass::save::Contents;

const FOLDER: &str = "TALLGRASS_SAVE_FOLDER";
/// Each kills in turn the processes that use one folder. They spend most of their time waiting for the disk.
const KILLERS: u64 = 4;

/// The process that is killed. It saves floor after floor, and prints each once it is saved.
#[test]
#[ignore = "another test runs it"]
fn climb_for_ever() {
    let Some(folder) = std::env::var_os(FOLDER) else { return };
    let mut play = loaded(tower(), Storage::folder(folder), ONE);
    // If the test that started it dies, printing fails and so ends it.
    loop {
        play.context_mut().game.floor += 1;
        save(&mut play, ONE);
        println!("\nsaved {}", play.game().floor);
    }
}

/// Gives the last floor that the process said it had saved.
fn kill_one(folder: &Path, random: &mut Random) -> u32 {
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "saves::kills::climb_for_ever", "--ignored", "--nocapture"])
        .env(FOLDER, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(|line| line.ok());
    let mut floors = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u32>().ok());
    // Timing one save spreads the kills over the next, however fast the disk is.
    let start = floors.next().map(|_| Instant::now()).unwrap();
    let floor = floors.next().unwrap();
    thread::sleep(start.elapsed().mul_f32(random.range(0.0..1.0)));
    child.kill().and_then(|()| child.wait()).unwrap();
    floors.last().unwrap_or(floor)
}

#[test]
fn a_thousand_kills_never_lose_a_save() {
    let killer = |seed| {
        let (folder, mut random) = (tempfile::tempdir().unwrap(), Random::new(seed));
        let mut play = saved_twice(Storage::folder(folder.path()));
        for _ in 0..1000 / KILLERS {
            let floor = kill_one(folder.path(), &mut random);
            assert!(matches!(play.context().save_contents(ONE), Contents::Saved(_)));
            play.context_mut().load(ONE).unwrap();
            assert!((floor..=floor + 1).contains(&play.wait(Ticks(1)).game().floor));
        }
    };
    thread::scope(|scope| (0..KILLERS).for_each(|seed| _ = scope.spawn(move || killer(seed))));
}
