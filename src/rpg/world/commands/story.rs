//! The clock, quests, and the ways that a game ends.

use super::{QuestId, SpeciesId, StepId};
use crate::{
    Error, Result, Ticks,
    rpg::{
        RpgGame,
        screens::{Credits, GameOver},
        world::notes::SHOWN,
    },
    state::Context,
    story::commands::{Commands, Wait},
};

pub(super) fn add_to<G: RpgGame>(commands: &mut Commands<G>) {
    commands
        .add("set_hour", set_hour)
        .add("quest", quest)
        .add("finish_quest", finish_quest)
        .add("show_species", show_species)
        .add("hide_species", hide_species)
        .add("credits", credits)
        .add("game_over", game_over)
        .add("title", title)
        .add_function("hour", hour)
        .add_function("time_of_day", time_of_day)
        .add_function("quest_step", quest_step)
        .add_function("quest_done", quest_done);
}

/// `<<set_hour 21.5>>` sets the clock, at once. Hours past 24 wrap round, so `{hour() + 8}` will do.
pub fn set_hour<G: RpgGame>(cx: &mut Context<G>, hour: f64) {
    cx.game.party_mut().set_hour(hour);
}

/// `hour()` is the whole hour, from 0 to 23.
pub fn hour<G: RpgGame>(cx: &mut Context<G>) -> u32 {
    cx.game.party().hour(&cx.tables().rules) as u32
}

/// `time_of_day()` is `"morning"`, `"day"`, `"evening"` or `"night"`.
pub fn time_of_day<G: RpgGame>(cx: &mut Context<G>) -> String {
    cx.game.party().time_of_day(&cx.tables().rules).id().into()
}

/// `<<quest lamp sail>>` begins a quest at that step, or moves it there.
pub fn quest<G: RpgGame>(cx: &mut Context<G>, quest: QuestId, step: StepId) -> Result<()> {
    let tables = cx.tables();
    let record = tables.quests.find(&quest.0)?;
    let steps = record.steps.iter().map(|(id, _)| id);
    record.step(&step.0).ok_or_else(|| Error::unknown("quest step", &step.0, steps))?;
    cx.game.party_mut().set_quest_step(&quest.0, &step.0);
    Ok(())
}

/// `<<finish_quest lamp>>` marks a quest as done, whether or not it had begun.
pub fn finish_quest<G: RpgGame>(cx: &mut Context<G>, quest: QuestId) -> Result<()> {
    cx.tables().quests.find(&quest.0).map(|_| cx.game.party_mut().finish_quest(&quest.0))
}

/// `quest_step("lamp")` is the id of the last step that it was moved to, or `""` before it begins.
pub fn quest_step<G: RpgGame>(cx: &mut Context<G>, quest: QuestId) -> Result<String> {
    cx.tables().quests.find(&quest.0)?;
    Ok(cx.game.party().quest(&quest.0).map(|progress| progress.step.clone()).unwrap_or_default())
}

/// `quest_done("lamp")` says whether a quest is finished.
pub fn quest_done<G: RpgGame>(cx: &mut Context<G>, quest: QuestId) -> Result<bool> {
    cx.tables().quests.find(&quest.0).map(|_| cx.game.party().quest(&quest.0).is_some_and(|progress| progress.is_done))
}

/// `<<show_species vole>>` shows its picture in a frame, until [`hide_species`].
pub fn show_species<G: RpgGame>(cx: &mut Context<G>, species: SpeciesId) -> Result<()> {
    cx.show_species(&species.0).map(|()| note_shown(cx, &species.0))
}

/// `<<hide_species>>` takes away the frame of [`show_species`].
pub fn hide_species<G: RpgGame>(cx: &mut Context<G>) {
    cx.hide_species();
    note_shown(cx, "");
}

/// A frame in any other state goes with that state, and so is no part of a save.
fn note_shown<G: RpgGame>(cx: &mut Context<G>, species: &str) {
    if cx.is_on_map() {
        cx.flags.set(SHOWN, species);
    }
}

/// `<<credits>>` opens the ending screen, which leads to the title.
pub fn credits<G: RpgGame>(cx: &mut Context<G>) -> Wait {
    Wait::screen(cx, Credits::new())
}

/// `<<game_over>>` opens that screen, which leads to the title.
pub fn game_over<G: RpgGame>(cx: &mut Context<G>) -> Wait {
    Wait::screen(cx, GameOver::new())
}

/// `<<title>>` gives up the game, unsaved, and opens the title.
pub fn title<G: RpgGame>(cx: &mut Context<G>) -> Wait {
    cx.return_to_title();
    // The dialogue goes with its state before this is over.
    Wait::ticks(Ticks(1))
}
