//! Starting a game's program, with the tools if it is built with them.

use crate::App;
use serde::Serialize;
use std::process::ExitCode;

impl<G: Default + Serialize + 'static> App<G> {
    /// Like [`App::run`] for the game that `game` makes, with all the [tools](crate::tools): try `--help`. Without the
    /// `tools` feature, and in a browser, it just plays.
    ///
    /// ```no_run
    /// # use tallgrass::prelude::*;
    /// fn game() -> App {
    ///     App::new(Overworld::new("village")).world(World::new("people/hero.png"))
    /// }
    ///
    /// fn main() -> ExitCode {
    ///     App::run_with_tools(game)
    /// }
    /// ```
    pub fn run_with_tools(game: impl Fn() -> Self) -> ExitCode {
        #[cfg(feature = "tools")]
        if cfg!(not(target_family = "wasm")) {
            return crate::app::as_program(|| crate::tools::run(&game));
        }
        game().run()
    }
}
