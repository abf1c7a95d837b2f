//! The three beacons, their guards, and the Cairn.

use super::Game;
use serde::{Deserialize, Serialize};
use tallgrass::{
    action::{Thing, ThingId, Zone},
    prelude::*,
    ui::Toast,
};

pub const BEACONS: usize = 3;
/// The waves of guards at each beacon, and then the one at the stone circle.
const WAVES: [&[&[&str]]; BEACONS + 1] = [
    &[&["murk", "murk", "murk"], &["wolf", "murk", "murk", "murk"]],
    &[&["wolf", "murk", "wolf", "murk"], &["puffcap", "murk", "murk", "puffcap", "murk", "murk"]],
    &[&["murk"; 7], &["puffcap", "wolf", "puffcap", "wolf"], &["wolf", "murk", "wolf", "puffcap", "wolf", "murk"]],
    &[&["cairn"]],
];
/// The name on the map of what stands at each of those places, and of the area round it.
const SITES: [(&str, &str); BEACONS + 1] =
    [("beacon_1", "site_1"), ("beacon_2", "site_2"), ("beacon_3", "site_3"), ("cairn", "circle")];

#[derive(Default, Serialize, Deserialize)]
pub struct Quest {
    #[serde(deserialize_with = "at_most_all")]
    pub lit: usize,
    /// How many waves have come at the place that is next.
    waves: usize,
    /// Those of the last wave who are alive.
    pub guards: Vec<ThingId>,
}

/// A save can be edited.
fn at_most_all<'de, D: serde::Deserializer<'de>>(saved: D) -> Result<usize, D::Error> {
    usize::deserialize(saved).map(|lit| lit.min(BEACONS))
}

impl Quest {
    /// What to do next, and where.
    pub fn goal(&self, zone: &Zone) -> (String, Option<Vec2>) {
        let site = zone.find(SITES[self.lit].0).ok();
        let place = self.guards.iter().chain(&site).find_map(|&id| zone.get(id)).map(Thing::position);
        let words = match (self.lit, self.guards.len()) {
            (BEACONS, _) if self.waves > 0 => String::new(),
            (BEACONS, _) => "Go to the stone circle".into(),
            (_, 0) if self.waves > 0 => "Light the beacon".into(),
            (lit, 0) => format!("Find the {} beacon", ["first", "second", "last"][lit]),
            (_, guards) => format!("Guards left: {guards}"),
        };
        (words, place)
    }

    pub fn boss<'a>(&self, zone: &'a Zone) -> Option<&'a Thing> {
        zone.get(*self.guards.first().filter(|_| self.lit == BEACONS)?)
    }

    pub fn is_won(&self) -> bool {
        self.lit == BEACONS && self.waves > 0 && self.guards.is_empty()
    }
}

/// The hero has come into an area.
pub fn arrive(cx: &mut Context<Game>, hero: ThingId, area: &str) -> Result<()> {
    let Quest { lit, waves, .. } = cx.game.quest;
    match SITES.iter().position(|&(_, name)| name == area) {
        Some(site) if site == lit && waves == 0 => send_wave(cx, hero)?,
        Some(site) if site > lit => _ = cx.show(Toast::new("Not yet. Follow the arrow.").anchor(Anchor::Bottom)),
        _ => {}
    }
    Ok(())
}

/// Sends the next wave when one is beaten, and lights the beacon when the hero reaches it after the last.
pub fn advance(cx: &mut Context<Game>, hero: ThingId) -> Result<()> {
    let Game { zone, quest, .. } = &mut cx.game;
    quest.guards.retain(|&guard| zone.get(guard).is_some());
    if quest.waves == 0 || !quest.guards.is_empty() {
        return Ok(());
    }
    match zone.get(hero).zip(quest.goal(zone).1) {
        _ if quest.waves < WAVES[quest.lit].len() => send_wave(cx, hero),
        Some((me, beacon)) if me.position().distance(beacon) < 24.0 => kindle(cx, hero, beacon),
        _ => Ok(()),
    }
}

fn send_wave(cx: &mut Context<Game>, hero: ThingId) -> Result<()> {
    let Game { zone, quest, .. } = &mut cx.game;
    let (Some(middle), wave) = (quest.goal(zone).1, WAVES[quest.lit][quest.waves]) else { return Ok(()) };
    let ring = if quest.lit == BEACONS { Vec2::ZERO } else { vec2(64.0, 44.0) };
    let mut spots = Direction::ALL.map(|way| middle + (way.step().as_vec2().normalize() * ring).round());
    // The spot nearest the hero is the last to be used.
    let from = zone.get(hero).map_or(middle, Thing::position);
    spots.sort_by_key(|spot| -spot.distance(from) as i32);
    if quest.lit == BEACONS {
        zone.despawn(zone.find("cairn")?);
    }
    for (kind, spot) in wave.iter().zip(spots) {
        let guard = zone.spawn(kind, spot)?;
        zone.spawn("puff", spot + Vec2::Y)?;
        zone.keep_awake(guard, true);
        zone.get_mut(guard).into_iter().for_each(|guard| guard.set_target(hero));
        quest.guards.push(guard);
    }
    quest.waves += 1;
    if quest.lit == BEACONS {
        zone.get_mut(quest.guards[0]).map(|boss| boss.start("wake")).transpose()?;
    } else {
        cx.audio.effect("sound/roar.ogg").pitch(1.6).volume(0.5);
    }
    Ok(())
}

fn kindle(cx: &mut Context<Game>, hero: ThingId, beacon: Vec2) -> Result<()> {
    let Game { zone, quest, arrows, .. } = &mut cx.game;
    zone.spawn("flame", beacon + Vec2::Y)?;
    zone.get_mut(hero).into_iter().for_each(|hero| hero.heal(u32::MAX));
    (quest.lit, quest.waves, *arrows) = (quest.lit + 1, 0, (*arrows).max(12));
    let words = ["The first beacon burns!", "The second beacon burns!", "Something stirs at the stone circle..."];
    let words = words[quest.lit - 1];
    if quest.lit == BEACONS {
        cx.screen.shake(2.0, 9.0, secs(1.5));
        cx.audio.effect("sound/roar.ogg").pitch(0.8).volume(0.6);
    }
    cx.audio.effect("sound/kindle.ogg");
    cx.autosave();
    // Later, so that the save's picture is not of the flash.
    cx.after(Ticks(3), move |cx| {
        cx.show(Toast::new(words).lasting(secs(3.0)).anchor(Anchor::Bottom));
        cx.screen.flash(Color::rgba(255, 214, 140, 200), secs(0.8));
    });
    Ok(())
}
