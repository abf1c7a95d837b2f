//! Requests to save and load, which are met between ticks, when no state or script is half way through anything.

use super::{
    SaveScreen, Saves, Slot, Summary, commands,
    shelf::Shelf,
    snapshot::{Snapshot, capture},
    thumbnail,
};
use crate::{
    Error, Result, Ticks,
    input::Access,
    render::Gpu,
    state::{Context, Stack, StateStack, name_of},
    story::commands::Commands,
    ui::MessageWindow,
};
use std::{cell::OnceCell, rc::Rc};

/// What the context holds for a game that has saves.
pub(super) struct Desk<G> {
    pub saves: Rc<Saves<G>>,
    pub to_save: Vec<(Slot, Receipt)>,
    pub to_load: Option<Snapshot<G>>,
    pub wants_autosave: bool,
    pub played: Ticks,
    pub missing: Vec<String>,
    /// Whether the last write failed. Autosaves that fail one after another interrupt the player only once.
    has_failed: bool,
    late: Vec<thumbnail::Late>,
}

/// Where the outcome of a write arrives.
pub(super) type Receipt = Rc<OnceCell<Result<()>>>;

pub(crate) fn install<G: 'static>(
    saves: Saves<G>,
    commands: &mut Commands<G>,
) -> impl FnOnce(&mut Context<G>) + use<G> {
    commands::add_to(commands);
    |cx| {
        cx.saves = Some(Box::new(Desk {
            saves: Rc::new(saves),
            to_save: Vec::new(),
            to_load: None,
            wants_autosave: false,
            played: Ticks(0),
            missing: Vec::new(),
            has_failed: false,
            late: Vec::new(),
        }));
    }
}

impl<G: 'static> Context<G> {
    pub(super) fn desk(&self) -> Result<&Desk<G>> {
        self.saves.as_ref().and_then(|desk| desk.downcast_ref()).ok_or_else(no_saves)
    }

    pub(super) fn desk_mut(&mut self) -> Result<&mut Desk<G>> {
        self.saves.as_mut().and_then(|desk| desk.downcast_mut()).ok_or_else(no_saves)
    }

    pub(crate) fn refuge(&self) -> Option<crate::story::Overworld> {
        self.desk().ok()?.saves.home.refuge()
    }

    #[cfg(feature = "tools")]
    pub(crate) fn is_autosave_due(&self) -> bool {
        self.desk().is_ok_and(|desk| desk.wants_autosave)
    }

    /// Whether the state that the game is saved in is open.
    #[cfg(feature = "tools")]
    pub(crate) fn is_in_saved_state(&self) -> bool {
        self.desk().is_ok_and(|desk| self.state_names().any(|name| name == desk.saves.home.name()))
    }

    pub(super) fn shelf(&self) -> Result<Shelf> {
        Ok(Shelf { storage: self.storage.clone(), version: self.desk()?.saves.version() })
    }
}

fn no_saves() -> Error {
    Error::new("this game has no saves: call `App::saves`")
}

/// Meets the requests of the tick that has just ended. With a GPU, saves get a thumbnail.
pub(crate) fn after_tick<G: 'static>(stack: &mut Stack<G>, mut gpu: Option<&mut Gpu>) -> Result<()> {
    if stack.context().saves.is_none() {
        return Ok(());
    }
    let saves = stack.context().desk()?.saves.clone();
    let home = stack.depth_named(saves.home.name());
    let is_calm = home.is_some_and(|depth| is_calm(stack, depth)) && saves.home.is_ready(stack.context());

    let storage = stack.context().storage.clone();
    let desk = stack.context_mut().desk_mut()?;
    desk.late.retain(|late| !late.finish(&storage).unwrap_or_else(thumbnail::go_without));
    desk.played = Ticks(home.map_or(0, |_| desk.played.0.saturating_add(1)));
    if home.is_none() {
        desk.missing.clear();
    }
    let mut to_save = std::mem::take(&mut desk.to_save);
    to_save.extend((desk.wants_autosave && is_calm).then(|| (Slot::Auto, Receipt::default())));
    desk.wants_autosave &= home.is_some() && !is_calm;
    for (slot, receipt) in to_save {
        let written = write(stack, &saves, slot, gpu.as_deref_mut());
        tell(stack, slot, &written)?;
        _ = receipt.set(written);
    }

    let desk = stack.context_mut().desk_mut()?;
    if let Some(mut snapshot) = desk.to_load.take() {
        snapshot.missing.iter().for_each(|thing| log::warn!("the save names {thing}, which the game no longer has"));
        (desk.played, desk.missing) = (snapshot.played, std::mem::take(&mut snapshot.missing));
        desk.wants_autosave = false;
        snapshot.resume(stack);
    } else if is_calm && stack.context().is_saving_allowed() && is_button_pressed(stack.context_mut(), &saves) {
        stack.at_once(|cx| cx.open(SaveScreen::new()));
    }
    Ok(())
}

/// Whether no Rust script or jingle has the game, and nothing but a message covers the state at `depth`.
pub(super) fn is_calm<G: 'static>(stack: &Stack<G>, depth: usize) -> bool {
    let (cx, root) = (stack.context(), stack.root(depth));
    let is_covered = cx.states_over(root).any(|name| name != name_of::<MessageWindow>());
    !(is_covered || cx.is_scripted(root) || cx.audio.is_jingle_playing())
}

fn is_button_pressed<G>(cx: &mut Context<G>, saves: &Saves<G>) -> bool {
    let access = std::mem::replace(&mut cx.input.access, Access::Full);
    let is_pressed = saves.button.is_some_and(|action| cx.input.pressed(action));
    cx.input.access = access;
    is_pressed
}

fn write<G: 'static>(stack: &mut Stack<G>, saves: &Saves<G>, slot: Slot, gpu: Option<&mut Gpu>) -> Result<()> {
    let (cx, name) = (stack.context(), saves.home.name());
    let shelf = cx.shelf()?;
    let serial = shelf.latest().map_or(1, |(latest, _)| latest.saturating_add(1));
    let summary = Summary { played: cx.desk()?.played, serial, ..Summary::default() };
    let home = stack.depth_named(name).ok_or_else(|| Error::new(format!("cannot save while `{name}` is not open")));
    let captured = home.and_then(|depth| Ok((depth, capture(saves, cx, depth, summary)?)));
    // These are faults of the game, where those that follow are the disk's.
    let (depth, mut file) = captured.inspect_err(|error| stack.context_mut().report(error.clone()))?;
    let picture = gpu.map(|gpu| stack.seen_from(depth, |scene| gpu.start_screenshot(scene)));
    let late = picture.and_then(|picture| picture.map_err(thumbnail::go_without).ok());
    let late = late.filter(|picture| !thumbnail::develop(&mut file, picture).unwrap_or_else(thumbnail::go_without));
    shelf.write(slot, &file)?;
    stack.context_mut().desk_mut()?.late.extend(late.map(|picture| thumbnail::Late { slot, file, picture }));
    Ok(())
}

/// Lets the player know of a write that failed.
fn tell<G: 'static>(stack: &mut Stack<G>, slot: Slot, written: &Result<()>) -> Result<()> {
    let had_failed = std::mem::replace(&mut stack.context_mut().desk_mut()?.has_failed, written.is_err());
    let Err(error) = written else { return Ok(()) };
    log::error!("cannot save: {error}");
    if !(had_failed && slot == Slot::Auto || stack.is_empty()) {
        let words = stack.context().translation.word("The game could not be saved. Your earlier saves are unharmed.");
        stack.push(MessageWindow::new(words.to_owned()));
    }
    Ok(())
}
