//! Every parser, given damaged files and files past a limit. `fuzz` says how to run them for longer.

#[path = "../engine/aseprite/write.rs"]
mod aseprite;
mod disk;
mod file_limits;
mod fonts;
mod fuzz;
mod images;
mod maps;
mod mutate;
mod sheets;
mod sounds;
