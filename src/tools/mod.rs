//! Ways to change a game while it runs, and to find its faults without playing it.
//!
//! [`App::run_with_tools`](crate::App::run_with_tools) gives a game all of them as a command line. Those here can also be called from a test.

mod balance;
mod banner;
mod check;
mod command_line;
mod crash;
mod formats;
mod inspector;
mod monkey;
mod play;
mod reload;
mod replay;
mod rewrite;
mod ship;
mod tiled;
mod translate;
mod workbench;

pub use balance::{Balance, Results, Tally};
pub use check::{Report, check};
pub use monkey::{Finding, Monkey, Outing};
pub use tiled::tiled;

pub(crate) use {command_line::run, reload::Reloader};
