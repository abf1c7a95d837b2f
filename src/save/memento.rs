//! A save that is never stored, by which live reload opens a game's own state again.

use super::{
    Summary,
    desk::is_calm,
    file::SaveFile,
    snapshot::{Snapshot, capture},
};
use crate::{Result, state::Stack};

pub(crate) struct Memento(SaveFile);

impl Memento {
    /// `None` when an autosave would have to wait.
    pub fn of<G: 'static>(stack: &Stack<G>) -> Option<Self> {
        let (cx, saves) = (stack.context(), &stack.context().desk().ok()?.saves);
        let depth = stack.depth_named(saves.home.name()).filter(|&depth| is_calm(stack, depth))?;
        capture(saves, cx, depth, Summary::default()).ok().map(Self)
    }

    pub fn resume<G: 'static>(&self, stack: &mut Stack<G>) -> Result<()> {
        let saves = stack.context().desk()?.saves.clone();
        Snapshot::read(&saves, stack.context_mut(), self.0.clone()).map(|snapshot| snapshot.resume(stack))
    }
}
