//! Outliving a panic, to leave a replay of it.

use crate::{Error, Result};
use std::{
    cell::{Cell, RefCell},
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

// The panic hook is the process's, so this is how it tells a game that is being watched from any other thread.
thread_local! {
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
    static LAST: RefCell<Option<Error>> = const { RefCell::new(None) };
}

/// Gives a panic of `work` as an error with its file and line. It is also printed as usual, unless `is_quiet`.
///
/// Whatever `work` was changing may be half changed, so read no more than the replay afterwards.
pub(super) fn caught<T>(is_quiet: bool, work: impl FnOnce() -> T) -> Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let error =
                Error::new(format!("the game panicked: {}", info.payload_as_str().unwrap_or("with no message")));
            LAST.set(Some(info.location().into_iter().fold(error, Error::at_call)));
            if !IS_QUIET.get() {
                usual(info);
            }
        }));
    });
    let was_quiet = IS_QUIET.replace(is_quiet);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_QUIET.set(was_quiet);
    result.map_err(|_| LAST.take().unwrap_or_else(|| Error::new("the game panicked")))
}
