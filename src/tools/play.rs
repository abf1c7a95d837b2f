//! Playing in a window, from anywhere in the game.

use super::{crash::caught, workbench::Workbench};
use crate::{
    App, Error, Replay, Result, Storage,
    app::{self, Run, Start},
    flags::Value,
    save::Slot,
};
use serde::Serialize;
use std::path::PathBuf;

/// What a game that fails leaves among the player's files.
const CRASH: &str = "crash.replay";

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Options {
    /// Keeps the player's settings and saves in this folder
    #[arg(long, value_name = "DIR")]
    storage: Option<PathBuf>,
    /// Fixes the random numbers of a game in a window
    #[arg(long)]
    seed: Option<u64>,
    /// Writes a replay of the game in the window when it ends
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    start: Beginning,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Where to start")]
pub(super) struct Beginning {
    /// Loads a save: its number, or `auto`
    #[arg(long, value_name = "SLOT", value_parser = slot)]
    load: Option<Slot>,
    /// Starts on this map
    #[arg(long)]
    map: Option<String>,
    /// Starts at this object of the map, or at a cell such as 12,7
    #[arg(long, requires = "map")]
    spot: Option<String>,
    /// Sets a switch or a variable, such as met_elder or herbs=3
    #[arg(long, value_name = "NAME[=VALUE]", value_parser = flag)]
    set: Vec<(String, Value)>,
    /// Carries out a command of Yarn, such as "give_item rope"
    #[arg(long, value_name = "COMMAND")]
    run: Vec<String>,
    /// Starts a battle with this trainer, troop or encounter table
    #[arg(long, value_name = "ID")]
    battle: Option<String>,
    /// Plays this node of dialogue, beside the event that has it
    #[arg(long)]
    node: Option<String>,
}

impl From<Beginning> for Start {
    fn from(Beginning { load, map, spot, set, run, battle, node }: Beginning) -> Self {
        let commands = run.into_iter().chain(battle.map(|id| format!("battle {id}"))).collect();
        Self { slot: load, map, spot, flags: set.into_iter().collect(), commands, node }
    }
}

pub(super) fn slot(text: &str) -> Result<Slot, &'static str> {
    if text == "auto" {
        Ok(Slot::Auto)
    } else {
        text.parse().map(Slot::Number).map_err(|_| "write a number, or `auto`")
    }
}

pub(super) fn flag(text: &str) -> Result<(String, Value), &'static str> {
    let (name, value) = text.split_once('=').unwrap_or((text, "true"));
    let number = value.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Number);
    let value = value.parse().ok().map(Value::Bool).or(number).unwrap_or_else(|| value.into());
    if name.is_empty() { Err("it has no name") } else { Ok((name.trim_start_matches('$').into(), value)) }
}

pub(super) fn run<G: Default + Serialize + 'static>(app: App<G>, options: Options) -> Result<()> {
    let window = app.window.clone();
    record(app, options, |run| {
        let workbench = Box::new(Workbench::new(run));
        app::play(window, run, Some(workbench))
    })
}

/// Starts the game, has `play` play it, and then writes any replay that is wanted.
fn record<G: Default + Serialize + 'static>(
    mut app: App<G>,
    options: Options,
    play: impl FnOnce(&mut Run<G>) -> Result<()>,
) -> Result<()> {
    if let Some(folder) = options.storage {
        app = app.storage(Storage::folder(folder));
    }
    (app.seed, app.start) = (options.seed.or(app.seed), options.start.into());
    let mut run = caught(false, || app.start_afresh())?;
    let storage = run.stack.context().storage.clone();
    let played = caught(false, || play(&mut run)).flatten();
    let recorded = options.record.map_or(Ok(()), |path| run.replay.save(path));
    // A game that cannot even start has nothing to replay.
    if played.is_err() && run.replay.ticks().0 > 1 {
        match leave(&run.replay, &storage) {
            Ok(path) => eprintln!("A replay of this game is in {}", path.display()),
            Err(error) => eprintln!("warning: no replay could be left: {error}"),
        }
    }
    played.and(recorded)
}

fn leave(replay: &Replay, storage: &Storage) -> Result<PathBuf> {
    storage.write(CRASH, replay.to_text()?.as_bytes())?;
    storage.path().map(|folder| folder.join(CRASH)).ok_or_else(|| Error::new("the storage is in memory"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{input::Event, prelude::*};

    /// Fails in one of two ways when Confirm is pressed.
    struct Trap(fn() -> Result<()>);

    impl State for Trap {
        fn update(&mut self, cx: &mut Context) -> Result<()> {
            if cx.input.pressed(Action::Confirm) { self.0() } else { Ok(()) }
        }
    }

    #[test]
    fn a_game_that_fails_leaves_a_replay_that_fails_in_the_same_way() {
        for trap in [|| panic!("sprung"), || Err(Error::new("sprung"))] {
            let home = tempfile::tempdir().unwrap();
            let options = Options { storage: Some(home.path().into()), ..Options::default() };
            let failure = record(App::new(Trap(trap)), options, |run| {
                (0..20).try_for_each(|_| run.tick(None))?;
                run.send(Event::Press(crate::input::Key::Enter.into()));
                run.tick(None)
            });
            let replay = Replay::load(home.path().join(CRASH)).unwrap();
            let mut again = App::new(Trap(trap)).start_as_in(&replay).unwrap();
            assert_eq!(caught(true, || again.play(&replay, None, |_, _| Ok(()))).flatten(), failure);
            assert!(failure.unwrap_err().message().ends_with("sprung") && replay.ticks() == Ticks(21));
        }
    }
}
