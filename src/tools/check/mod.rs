//! Finding a game's faults without playing it.

mod arguments;
mod atlas;
mod doors;
mod files;
mod flags;
mod flow;
mod game;
mod graph;
mod letters;
mod lines;
mod properties;
mod reach;
mod report;
mod screens;
mod stand_ins;
mod traps;
mod words;
mod yarn;

pub use report::Report;

pub(super) use {atlas::Atlas, files::check_mention, game::Game};

use crate::{App, Error};
use serde::Serialize;
use std::io::IsTerminal;

/// Reads the whole of a game, with no window or GPU, and gives every fault that it finds there: missing files, unknown
/// names, doors to nowhere, events out of reach, traps, flags that nothing sets, and text that is not translated or does not fit.
///
/// ```
/// # use tallgrass::{prelude::*, tools};
/// # struct Title;
/// # impl State for Title {}
/// let yarn = "title: Well\n---\n<<give_itme bucket>>\n===";
/// let game = App::<()>::new(Title).assets(Assets::embedded([("dialogue/well.yarn", yarn.as_bytes())]));
/// let report = tools::check(game).unwrap_err();
/// assert_eq!(report.faults()[0].line(), Some(3));
/// ```
pub fn check<G: Default + Serialize + 'static>(game: App<G>) -> Result<(), Report> {
    examine(Game::open(game))
}

fn examine(mut game: Game) -> Result<(), Report> {
    // Pictures are kept only while they are in use, and most are named many times.
    let (_in_use, damaged) = files::read_all(&mut game);
    let mut atlas = Atlas::read(&mut game);
    properties::check(&mut game, &mut atlas);
    doors::check(&mut game, &mut atlas);
    flow::follow(&mut game, &mut atlas);
    reach::check(&mut game, &atlas);
    traps::check(&mut game, &atlas);
    let phrases = words::check(&mut game, &atlas);
    let mut game = screens::check(game, &phrases);
    game.add_unless_known(damaged);
    let opening = std::mem::take(&mut game.opening_faults);
    game.add_unless_known(opening);
    game.faults.retain(|fault| !game.unread.excuses(fault));
    if game.faults.is_empty() { Ok(()) } else { Err(Report::new(game.faults, &mut game.cx.assets)) }
}

pub(super) fn run<G: Default + Serialize + 'static>(game: App<G>) -> crate::Result<()> {
    check(game).map_err(|report| {
        let has_color = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        eprint!("{}", report.render(has_color));
        let count = report.faults().len();
        Error::new(format!("the game has {count} fault{}", if count == 1 { "" } else { "s" }))
    })
}
