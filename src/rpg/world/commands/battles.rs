//! Starting battles, and what follows them.

use super::{OpponentId, SpeciesId, party::check_level};
use crate::{
    Result,
    field::Location,
    rpg::{
        Fighter, Respawn, RpgGame,
        battle::Opponent,
        world::{fight, notes},
    },
    state::Context,
    story::{
        Site,
        commands::{Commands, ImageFile, MapName, SoundFile, Wait, keyword},
        lasting_place,
    },
};

pub(super) fn add_to<G: RpgGame>(commands: &mut Commands<G>) {
    commands
        .add("battle", battle)
        .add("wild", wild)
        .add("respawn_at", respawn_at)
        .add("allow_encounters", allow_encounters)
        .add("safe_steps", safe_steps)
        .add("battle_music", battle_music)
        .add("victory_music", victory_music)
        .add("battle_backdrop", battle_backdrop)
        .add_function("outcome", outcome)
        .add_function("beaten", beaten);
}

keyword! {
    /// The word `can_lose`: after a loss the script goes on, with the party at 1 HP. Without it the dialogue ends, and
    /// the party wakes at its [respawn place](respawn_at), or the game is over.
    CanLose: "can_lose"
}

/// `<<battle bo>>` fights a trainer, a troop, or a pick from an encounter table.
pub fn battle<G: RpgGame>(cx: &mut Context<G>, opponent: OpponentId, can_lose: Option<CanLose>) -> Result<Wait> {
    let tables = cx.tables();
    let opponent = Opponent::named(&tables, &opponent.0, cx.game.party().time_of_day(&tables.rules), &mut cx.random)?;
    fight::begin(cx, opponent, can_lose.is_some())
}

/// `<<wild vole 5>>` fights one wild fighter, which may be caught or fled from.
pub fn wild<G: RpgGame>(
    cx: &mut Context<G>,
    species: SpeciesId,
    level: u32,
    can_lose: Option<CanLose>,
) -> Result<Wait> {
    check_level(&cx.tables(), level)?;
    let fighter = Fighter::new(&cx.tables(), &species.0, level, &mut cx.random)?;
    fight::begin(cx, Opponent::wild(fighter), can_lose.is_some())
}

/// `outcome()` is how the last battle ended: `"won"`, `"lost"`, `"fled"` or `"caught"`. Before any, it is `""`.
pub fn outcome<G>(cx: &mut Context<G>) -> String {
    cx.flags.string(notes::OUTCOME).into()
}

/// `beaten("bo")` says whether a trainer or a troop ever has been.
pub fn beaten<G: RpgGame>(cx: &mut Context<G>, opponent: OpponentId) -> Result<bool> {
    let is_beaten = cx.game.party().beaten.contains(&opponent.0);
    let tables = cx.tables();
    // Pages ask this in every tick, so the usual case is kept cheap.
    if tables.trainers.get(&opponent.0).is_none() && tables.troops.get(&opponent.0).is_none() {
        return Err(crate::Error::unknown(
            "trainer or troop",
            &opponent.0,
            tables.trainers.ids().chain(tables.troops.ids()),
        ));
    }
    Ok(is_beaten)
}

/// `<<respawn_at inn bed>>` says where the party wakes after a defeat. The place is `start` unless it is given, and
/// with no map either it is where the hero stands. A defeat also puts vehicles back where they are now.
pub fn respawn_at<G: RpgGame>(cx: &mut Context<G>, map: Option<MapName>, place: Option<Location>) -> Result<()> {
    let (map, place) = lasting_place(cx, map.as_ref().map(|map| &*map.0), place)?;
    let (properties, playing) = (cx.assets.map(&map)?.properties.clone(), cx.audio.playing());
    for (note, name, track) in
        [(notes::RESPAWN_MUSIC, "music", playing.music), (notes::RESPAWN_AMBIENCE, "ambience", playing.ambience)]
    {
        let has_own = properties.get_any_case::<&str>(name)?.is_some_and(|file| !file.is_empty());
        notes::set_text(&mut cx.flags, note, &track.filter(|_| !has_own).map(|track| track.file).unwrap_or_default());
    }
    cx.game.party_mut().respawn = Some(Respawn { map, place });
    Site::of(&mut cx.site).map(Site::note_vehicles)
}

/// `<<allow_encounters false>>` stops random battles.
pub fn allow_encounters<G>(cx: &mut Context<G>, are_allowed: bool) {
    cx.flags.set(notes::NO_ENCOUNTERS, !are_allowed);
}

/// `<<safe_steps 100>>` has the next that many steps meet nobody.
pub fn safe_steps<G>(cx: &mut Context<G>, steps: u32) {
    cx.flags.set(notes::SAFE_STEPS, steps);
}

/// `<<battle_music sound/dread.ogg>>` is played in all battles whose foes have no music of their own, until
/// `<<battle_music>>`.
pub fn battle_music<G>(cx: &mut Context<G>, file: Option<SoundFile>) -> Result<()> {
    note_sound(cx, notes::BATTLE_MUSIC, file)
}

/// `<<victory_music sound/relief.ogg>>` is played after each win, until `<<victory_music>>`.
pub fn victory_music<G>(cx: &mut Context<G>, file: Option<SoundFile>) -> Result<()> {
    note_sound(cx, notes::VICTORY_MUSIC, file)
}

/// `<<battle_backdrop battle/burning.png>>` takes the place of each map's, until `<<battle_backdrop>>`.
pub fn battle_backdrop<G>(cx: &mut Context<G>, file: Option<ImageFile>) -> Result<()> {
    file.iter().try_for_each(|file| cx.assets.image(&file.0).map(drop))?;
    cx.flags.set(notes::BACKDROP, file.map(|file| file.0).unwrap_or_default());
    Ok(())
}

fn note_sound<G>(cx: &mut Context<G>, note: &str, file: Option<SoundFile>) -> Result<()> {
    file.iter().try_for_each(|file| cx.assets.sound(&file.0).map(drop))?;
    cx.flags.set(note, file.map(|file| file.0).unwrap_or_default());
    Ok(())
}
