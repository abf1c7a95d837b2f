//! What states and scripts do with saves.

use super::{Contents, Slot, commands::FORBIDDEN, desk::Receipt, snapshot::Snapshot};
use crate::{
    Error, Result, Ticks,
    state::{Context, Script},
};

/// These need [`App::saves`](crate::App::saves).
impl<G: 'static> Context<G> {
    /// Saves the game as it is when this tick ends. If that fails, the player is told.
    ///
    /// No Rust script is part of a save, so call this from a menu and not from the middle of a cutscene.
    pub fn save(&mut self, slot: Slot) {
        self.ask_to_save(slot);
    }

    /// Saves to [`Slot::Auto`] at the end of the first tick in which nothing would be lost: when no Rust script has the
    /// game, and nothing but a message covers it.
    pub fn autosave(&mut self) {
        match self.desk_mut() {
            Ok(desk) => desk.wants_autosave = true,
            Err(error) => self.fail(error),
        }
    }

    /// Says whether the player may save of their own accord, by [the button](super::Saves::button) or from a menu. The
    /// game's own saves and `<<open_save_screen>>` work all the same. It is kept in the flags.
    pub fn allow_saving(&mut self, is_allowed: bool) {
        self.flags.set(FORBIDDEN, !is_allowed);
    }

    /// Whether the game has saves, and they are [allowed](Context::allow_saving).
    pub fn is_saving_allowed(&self) -> bool {
        self.saves.is_some() && !self.flags.switch(FORBIDDEN)
    }

    /// Reads a save, and goes on from it when this tick ends. After an error the game is as it was.
    pub fn load(&mut self, slot: Slot) -> Result<()> {
        self.load_if(slot, |contents| matches!(contents, Contents::Saved(_)))
    }

    /// Like [`Context::load`], but falls back on the backup if the save is [damaged](Contents::Damaged). Ask first.
    pub fn load_or_backup(&mut self, slot: Slot) -> Result<()> {
        self.load_if(slot, |_| true)
    }

    /// Deletes a save and its backup.
    pub fn delete_save(&mut self, slot: Slot) -> Result<()> {
        self.shelf()?.delete(slot)
    }

    /// The autosave, the player's slots, and any other that has a save, in order.
    pub fn save_slots(&self) -> Vec<Slot> {
        let (Ok(desk), Ok(shelf)) = (self.desk(), self.shelf()) else { return Vec::new() };
        let mut slots = shelf.used();
        slots.extend((1..=desk.saves.slots).map(Slot::Number).chain([Slot::Auto]));
        slots.into_iter().collect()
    }

    /// What is in a slot. It reads the file, so ask once and not in every tick.
    pub fn save_contents(&self, slot: Slot) -> Contents {
        self.shelf().map_or(Contents::Empty, |shelf| shelf.open(slot).0)
    }

    /// The slot that was written last, of those with something to load.
    pub fn latest_save(&self) -> Option<Slot> {
        self.shelf().ok()?.latest().map(|(_, slot)| slot)
    }

    /// How long this game has been played, over all its saves and loads.
    pub fn time_played(&self) -> Ticks {
        self.desk().map_or(Ticks(0), |desk| desk.played)
    }

    /// What the last save to be loaded names that the game no longer has, such as ``the file `rain.ogg` ``.
    pub fn missing_since_save(&self) -> &[String] {
        self.desk().map_or(&[], |desk| &desk.missing)
    }

    /// Adds to [`Context::missing_since_save`], as the loaded game opens.
    pub(crate) fn note_missing(&mut self, thing: String) {
        log::warn!("the save names {thing}, which the game no longer has");
        self.desk_mut().into_iter().for_each(|desk| desk.missing.push(thing.clone()));
    }

    fn ask_to_save(&mut self, slot: Slot) -> Receipt {
        let receipt = Receipt::default();
        match self.desk_mut() {
            Ok(desk) => desk.to_save.push((slot, receipt.clone())),
            Err(error) => self.fail(error),
        }
        receipt
    }

    fn load_if(&mut self, slot: Slot, is_wanted: fn(&Contents) -> bool) -> Result<()> {
        let (saves, shelf) = (self.desk()?.saves.clone(), self.shelf()?);
        shelf.refuse_newer(slot)?;
        let snapshot = match shelf.open(slot) {
            (contents, Some(file)) if is_wanted(&contents) => Snapshot::read(&saves, self, file),
            (Contents::Empty, _) => Err(Error::new("there is no such save")),
            _ => self.storage.read(&slot.file()).and(Err(Error::new("this save is damaged"))),
        };
        self.desk_mut()?.to_load = Some(snapshot.map_err(|error| error.in_file(slot.file()))?);
        Ok(())
    }
}

impl<G: 'static> Script<G> {
    /// Does [`Context::save`], and waits to learn whether it worked.
    pub async fn save(&self, slot: Slot) -> Result<()> {
        let receipt = self.with(|cx| cx.ask_to_save(slot));
        self.until(|_| receipt.get().is_some()).await;
        receipt.get().cloned().unwrap_or(Ok(()))
    }
}
