//! A battle that starts on a map, and what a defeat leads to.

use super::{encounters, notes, staging};
use crate::{
    Assets, Color, Error, Result, Ticks,
    audio::{Playing, Track},
    field::CharacterId,
    rpg::{
        RpgGame,
        battle::{Opponent, Outcome},
        screens::GameOver,
        stage::BattleScreen,
        tables::OnDefeat,
    },
    screen::Weather,
    secs,
    state::{Context, Script},
    story::{Site, commands::Wait, lasting_place, start_over},
};
use std::{cell::Cell, rc::Rc};

/// How many steps after any battle meet nobody.
const SAFE_STEPS: f64 = 3.0;
/// A battle has no lamps, so this share of the night's dark is taken off.
const MOONLIGHT: f32 = 0.15;
const OVERCAST: Color = Color::rgb(196, 206, 222);
const FADE: Ticks = secs(0.5);

/// The player waits for it, and so does a dialogue that is given the result, which a defeat then ends.
pub(super) fn begin<G: RpgGame>(cx: &mut Context<G>, opponent: Opponent, can_lose: bool) -> Result<Wait> {
    if cx.game.party().members.is_empty() {
        return Err(Error::new("there is nobody in the party to fight: `<<join>>` someone first"));
    } else if cx.battle().is_some() {
        return Err(Error::new("a battle is under way already: `<<summon>>` adds a foe to it"));
    }
    let screen = screen_for(cx, opponent, can_lose)?;
    let is_defeat = Rc::new(Cell::new(false));
    let verdict = is_defeat.clone();
    let task = cx.script(async move |s| {
        // Another script may have opened a message or a battle in this tick, and may lose that battle.
        s.until(|cx| cx.is_on_top()).await;
        if s.with(|cx| Site::seen(cx).is_ok_and(|site| site.is_abandoned)) {
            return verdict.set(true);
        }
        let sound = s.with(|cx| cx.audio.playing());
        let outcome = s.open(screen).await;
        s.with(|cx| note(cx, outcome, can_lose));
        if outcome == Outcome::Lost && !can_lose {
            verdict.set(true);
            defeat(&s, sound).await;
        }
    });
    Ok(Wait::task_or_stop(task, is_defeat))
}

/// A battle has its own copy of the party, which it writes back over whatever a screen does meanwhile.
pub(super) fn check_peace<G: RpgGame>(cx: &Context<G>) -> Result<()> {
    cx.battle().map_or(Ok(()), |_| Err(Error::new("this cannot be done during a battle")))
}

/// A defeat with no battle.
pub(super) fn lose<G: RpgGame>(cx: &mut Context<G>) -> Wait {
    let sound = cx.audio.playing();
    Wait::task_or_stop(cx.script(async move |s| defeat(&s, sound).await), Rc::new(Cell::new(true)))
}

/// Dresses a battle as scripts have said, or else as the hero's place does.
fn screen_for<G: RpgGame>(cx: &mut Context<G>, opponent: Opponent, can_lose: bool) -> Result<BattleScreen> {
    let mut screen = BattleScreen::new(opponent);
    let [music, victory] = [notes::BATTLE_MUSIC, notes::VICTORY_MUSIC].map(|note| noted_file(cx, note, Assets::sound));
    let backdrop = noted_file(cx, notes::BACKDROP, Assets::image);
    (screen.music, screen.victory, screen.backdrop, screen.is_dark_after_loss) = (music, victory, backdrop, !can_lose);
    let Ok(site) = Site::seen(cx) else { return Ok(screen) };
    let sky = if matches!(cx.screen.weather(), Weather::Rain | Weather::Storm) { OVERCAST } else { Color::WHITE };
    screen.light = site.daylight().map(|light| light.lerp(Color::WHITE, MOONLIGHT) * sky);
    let zones = encounters::zones(&site.map, &site.field.terrain, site.field[CharacterId::HERO].cell());
    for properties in zones.into_iter().cloned().collect::<Vec<_>>() {
        let mut picture = |name| match properties.get_any_case::<String>(name)?.filter(|path| !path.is_empty()) {
            Some(path) => cx.assets.image(&path).map(|_| Some(path)).map_err(|error| properties.locate(error)),
            None => Ok(None),
        };
        // A platform goes with the backdrop that it is written beside.
        if screen.backdrop.is_none() {
            (screen.backdrop, screen.platform) = (picture("backdrop")?, screen.platform.or(picture("platform")?));
        }
    }
    Ok(screen)
}

fn note<G: RpgGame>(cx: &mut Context<G>, outcome: Outcome, can_lose: bool) {
    cx.flags.set(notes::OUTCOME, outcome.id());
    cx.flags.set(notes::SAFE_STEPS, cx.flags.number(notes::SAFE_STEPS).max(SAFE_STEPS));
    let (tables, party) = (cx.tables(), cx.game.party_mut());
    party.steps = 0;
    // A troop's event can also call off a battle in which all have fallen.
    if (can_lose || outcome != Outcome::Lost) && !party.can_fight(&tables) {
        party.members.iter_mut().for_each(|member| member.hp = member.hp.max(1));
    }
}

/// `sound` is what played before it.
async fn defeat<G: RpgGame>(s: &Script<G>, sound: Playing) {
    s.with(|cx| Site::of(&mut cx.site).into_iter().for_each(Site::abandon));
    s.until(|cx| cx.is_on_top()).await;
    let (tables, is_dark) = s.with(|cx| (cx.tables(), cx.screen.brightness() <= 0.0));
    s.fade_out(Color::BLACK, if is_dark { Ticks(0) } else { FADE }).await;
    if tables.rules.on_defeat == OnDefeat::GameOver {
        // The stock screen never closes. If a game's own does, the party gets another chance.
        s.open(GameOver::new()).await;
    }
    let news = s.with(|cx| {
        cx.screen.clear();
        cx.screen.fade_out(Color::BLACK, Ticks(0));
        staging::undo(cx);
        cx.game.party_mut().heal(&tables);
        cx.translation.text("world-respawn")
    });
    s.say(news).await;
    s.with(|cx| {
        let sound = waking_sound(cx, sound);
        cx.audio.restore(&sound, FADE);
        if cx.site.is_some() {
            wake(cx).unwrap_or_else(|fault| cx.report(fault));
        }
    });
    // Under any other state the map waits, and so would this.
    s.until(|cx| !(cx.is_on_map() && Site::seen(cx).is_ok_and(Site::is_transferring))).await;
    s.fade_in(FADE).await;
}

/// That of the respawn place, until its map starts any of its own. With no music noted, the last goes on.
fn waking_sound<G: RpgGame>(cx: &mut Context<G>, before: Playing) -> Playing {
    let [music, ambience] = [notes::RESPAWN_MUSIC, notes::RESPAWN_AMBIENCE]
        .map(|note| noted_file(cx, note, Assets::sound).map(|file| Track { file, ..Track::default() }));
    if cx.site.is_some() { Playing { music: music.or(before.music), ambience } } else { before }
}

/// A save may name a file that a patch has removed, or one of another kind.
fn noted_file<G, T>(cx: &mut Context<G>, note: &str, load: fn(&mut Assets, &str) -> Result<T>) -> Option<String> {
    Some(cx.flags.string(note).to_owned()).filter(|file| !file.is_empty() && load(&mut cx.assets, file).is_ok())
}

/// If a patch has removed the respawn place, the party wakes where it fell, with its vehicles.
fn wake<G: RpgGame>(cx: &mut Context<G>) -> Result<()> {
    let respawn = cx.game.party().respawn.clone();
    match respawn.map(|respawn| start_over(cx, &respawn.map, &respawn.place.as_str().into())) {
        Some(Ok(())) => Ok(()),
        failure => {
            let (map, place) = lasting_place(cx, None, None)?;
            Site::of(&mut cx.site)?.note_vehicles();
            start_over(cx, &map, &place.as_str().into()).and(failure.unwrap_or(Ok(())))
        }
    }
}
