//! Commands that play the scenes of growing up.

use super::{Member, MoveId, SpeciesId};
use crate::{
    Result,
    rpg::{
        RpgGame,
        screens::{EvolutionScreen, LearnMove},
        world::fight::check_peace,
    },
    state::{Context, State},
    story::commands::{Commands, Wait},
};

pub(super) fn add_to<G: RpgGame>(commands: &mut Commands<G>) {
    commands.add("evolve", evolve).add("teach", teach);
}

/// `<<evolve party>>` plays the evolution of each who has the level for one, which the player may stop.
/// `<<evolve 1 vixen>>` plays one into that species, which they may not.
pub fn evolve<G: RpgGame>(cx: &mut Context<G>, member: Member, into: Option<SpeciesId>) -> Result<Wait> {
    let (tables, party) = (cx.tables(), cx.game.party());
    into.iter().try_for_each(|into| tables.check::<SpeciesId>(&into.0))?;
    let scene = |place: usize| match &into {
        Some(into) => Some(EvolutionScreen::new(place, &into.0).forced()),
        None => party.members[place].evolution(&tables, None).map(|form| EvolutionScreen::new(place, &form.id)),
    };
    let scenes = member.places(party, &tables)?.into_iter().filter_map(scene).collect();
    play_each(cx, scenes)
}

/// `<<teach mira frost>>` is [`learn`](super::learn) with messages, and with the offer to forget a move if there is no
/// room.
pub fn teach<G: RpgGame>(cx: &mut Context<G>, member: Member, skill: MoveId) -> Result<Wait> {
    let tables = cx.tables();
    tables.check::<MoveId>(&skill.0)?;
    let places = member.places(cx.game.party(), &tables)?;
    play_each(cx, places.into_iter().map(|place| LearnMove::new(place, &skill.0)).collect())
}

fn play_each<G: RpgGame>(cx: &mut Context<G>, scenes: Vec<impl State<G, bool>>) -> Result<Wait> {
    check_peace(cx)?;
    Ok(Wait::task(cx.script(async move |s| {
        for scene in scenes {
            s.open(scene).await;
        }
    })))
}
