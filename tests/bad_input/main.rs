//! Every parser, given damaged files and files past a limit. `fuzz` says how to run them for longer.

mod fuzz;
mod images;
mod mutate;
