//! Every parser, given damaged files and files past a limit. `fuzz` says how to run them for longer.

#[path = "../engine/aseprite/write.rs"]
mod aseprite;
mod disk;
mod file_limits;
mod fonts;
mod fuzz;
mod games;
mod images;
mod impossible;
mod maps;
mod markup;
mod mutate;
mod names;
mod refusal;
mod replays;
mod saves;
mod settings;
mod sheets;
mod sounds;
mod tables;
mod translation;
mod yarn;
