//! Replays, live reload, `check` and the monkey.

use crate::{
    Case, Play, Time, blank,
    files::{self, Files},
    story, time,
};
use tallgrass::{
    Replay,
    prelude::*,
    rpg::Party,
    testing::Playtest,
    tools::{self, Monkey},
};

pub const CASES: &[Case] = &[
    ("Write and read a replay of N presses", 2000, replay_file),
    ("Play a replay of N presses", 2000, replay),
    ("Reload a text file, with N sheets in use", 50, reload_among_sheets),
    ("Reload a Yarn file, in a game of N lines", 5000, reload_yarn),
    ("`check` a game of N maps, each with 13 events and 12 nodes", 30, check),
    ("`check` an LDtk project of N levels", 5, check_ldtk),
    ("N ticks of the monkey, in a game of 10 maps", 2000, monkey),
];

fn recorded(presses: usize) -> Play {
    let mut play = blank(Files::default());
    (0..presses).for_each(|_| _ = play.press(Action::Confirm).wait(Ticks(9)));
    play
}

fn replay_file(presses: usize) -> Time {
    let (play, file) = (recorded(presses), tempfile::NamedTempFile::new()?);
    time(|| play.replay().save(&file).and_then(|()| Replay::load(&file)))
}

fn replay(presses: usize) -> Time {
    let play = recorded(presses);
    time(|| Ok(Playtest::replaying(App::new(crate::Blank).assets(Assets::default()), play.replay())))
}

fn reload_among_sheets(count: usize) -> Time {
    let picture = files::png(128, 128);
    let files = Files::default().with_each(count, "@/art.ini", |_| "[cfg]\nWidth=16\nHeight=16\nColorKey=#ff00ff\n");
    let mut play = blank(files.with_each(count, "@/art.png", |_| picture.clone()).with("notes.txt", "old"));
    let sheets = (0..count).map(|number| play.context_mut().assets.sheet(&format!("{number}/art.ini")));
    let _in_use = sheets.collect::<Result<Vec<_>>>()?;
    time(|| play.edit_file("notes.txt", "new"))
}

fn reload_yarn(lines: usize) -> Time {
    let node = |line| format!("title: Edited\n---\n{line}\n===\n");
    let mut play =
        blank(Files::default().with("dialogue/a.yarn", story::script(lines)).with("dialogue/b.yarn", node("Old.")));
    time(|| play.edit_file("dialogue/b.yarn", node("New.")))
}

fn game(start: &str, files: Files) -> App<Party> {
    App::new(Overworld::new(start)).assets(files.assets())
}

fn checking(game: App<Party>) -> Time {
    time(|| tools::check(game).map_err(Error::new))
}

fn check(maps: usize) -> Time {
    checking(game("m0", files::region(maps)))
}

fn check_ldtk(levels: usize) -> Time {
    checking(game("maps/m.ldtk#L0", Files::default().with("maps/m.ldtk", files::ldtk(levels, 2000))))
}

fn monkey(ticks: usize) -> Time {
    let files = files::region(10);
    time(|| Monkey::new(|| game("m0", files.clone())).seed(1).play(Ticks(ticks as u32)))
}
