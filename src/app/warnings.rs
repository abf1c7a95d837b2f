//! Where the engine's warnings go in a game that has no logger of its own.

use log::{Level, LevelFilter, Log, Metadata, Record};

struct ToStandardError;

impl Log for ToStandardError {
    fn enabled(&self, about: &Metadata) -> bool {
        about.level() <= Level::Warn && about.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            print(&format!("warning: {}", record.args()));
        }
    }

    fn flush(&self) {}
}

/// Prints to standard error, or to a browser's console.
pub(super) fn print(line: &str) {
    #[cfg(target_family = "wasm")]
    crate::page::print(line);
    eprintln!("{line}");
}

pub(super) fn print_unless_logged() {
    if log::set_logger(&ToStandardError).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
}
