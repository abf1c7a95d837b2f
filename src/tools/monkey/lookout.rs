//! Noticing that something has gone wrong.

use crate::{
    Error, Ticks,
    app::Run,
    field::{CharacterId, WAYS},
    geom::Direction,
    scene::ActorId,
    secs,
    state::{Context, StateStack, name_of},
    story::Site,
    tools::crash::caught,
    ui::MessageWindow,
};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use serde::Serialize;
use std::{cmp::Ordering, hash::BuildHasher};

/// How often it reads the screen and counts the actors.
const GLANCE: u32 = 20;
/// How long the player may be helpless with no new words on the screen, and with them.
const STILL_PATIENCE: Ticks = secs(90.0);
const PATIENCE: Ticks = secs(20.0 * 60.0);
/// How long the player may be free to walk, and have no way to go or no light to go by.
const TRAPPED_PATIENCE: Ticks = secs(30.0);
/// Actors leak if the fewest that there are in this many glances goes up this many times, and never down.
const GLANCES_A_COUNT: u32 = 15;
const MOST_RISES: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A panic, or an error that ends the game.
    Crash,
    Script,
    Leak,
    SoftLock,
}

#[derive(Clone, Debug)]
pub(super) struct Sighting {
    pub kind: Kind,
    pub error: Error,
    /// How many ticks had been played when it was noticed, and when it began.
    pub at: Ticks,
    pub since: Ticks,
}

impl Sighting {
    pub fn is_final(&self) -> bool {
        matches!(self.kind, Kind::Crash | Kind::SoftLock)
    }

    /// A message may have numbers in it that depend on the way there.
    pub fn is_like(&self, other: &Self) -> bool {
        let words = |it: &Self| it.error.message().replace(|letter: char| letter.is_ascii_digit(), "");
        let place = |it: &Self| (it.kind, it.error.file().map(String::from), it.error.line());
        place(self) == place(other) && words(self) == words(other)
    }
}

#[derive(Default)]
pub(super) struct Lookout {
    /// How long the player has had no control.
    pub helpless: Ticks,
    /// How much of that was since the screen last said something new, and digests of what it has said.
    still: Ticks,
    read: FxHashSet<u64>,
    trapped: Ticks,
    faults_seen: usize,
    /// By the open map and states.
    counts: FxHashMap<u64, Count>,
    has_leaked: bool,
}

#[derive(Default)]
struct Count {
    glances: u32,
    fewest: Option<usize>,
    /// The fewest in the last full count, and in the first of those that have not gone down since.
    last: usize,
    first: usize,
    rises: u32,
    /// That of the top state. A new one starts with nothing leaked.
    root: ActorId,
}

impl Lookout {
    /// Plays a tick.
    pub fn tick<G: Serialize + 'static>(&mut self, run: &mut Run<G>) -> Vec<Sighting> {
        let result = caught(true, || run.tick(None)).flatten();
        let at = run.replay.ticks();
        let sighting =
            |kind, error, lasted: Ticks| Sighting { kind, error, at, since: Ticks(at.0.saturating_sub(lasted.0)) };
        if let Err(error) = result {
            return vec![sighting(Kind::Crash, error, Ticks(0))];
        }
        let cx = run.stack.context();
        let faults = cx.faults.iter().skip(std::mem::replace(&mut self.faults_seen, cx.faults.len()));
        let mut seen: Vec<_> = faults.map(|fault| sighting(Kind::Script, fault.clone(), Ticks(0))).collect();
        if is_free(cx) {
            (self.helpless, self.still) = Default::default();
            self.read.clear();
        } else {
            (self.helpless.0, self.still.0) = (self.helpless.0 + 1, self.still.0 + 1);
        }
        if at.0.is_multiple_of(GLANCE) && !run.stack.is_empty() {
            seen.extend(self.lock(cx).map(|(error, lasted)| sighting(Kind::SoftLock, error, lasted)));
            seen.extend(self.leak(cx).map(|error| sighting(Kind::Leak, error, Ticks(0))));
        }
        seen
    }

    /// The earliest that something like `wanted` could be found to have begun, if it is sighted after `now`.
    pub fn earliest(&self, wanted: &Sighting, now: Ticks) -> Ticks {
        let is_long = wanted.at.0 - wanted.since.0 >= PATIENCE.0;
        let lasted = if is_long { self.helpless } else { self.still.max(self.trapped) };
        Ticks(now.0.saturating_sub(lasted.0 + GLANCE))
    }

    /// With how long it has lasted.
    fn lock<G: 'static>(&mut self, cx: &Context<G>) -> Option<(Error, Ticks)> {
        let site = Site::seen(cx).ok();
        let (what, lasted) = if self.helpless.0 > 0 {
            for text in cx.shown_texts() {
                // A counter that runs up for ever says nothing new.
                let digest = FxBuildHasher.hash_one(text.replace(|letter: char| letter.is_ascii_digit(), ""));
                self.still = if self.read.insert(digest) { Ticks(0) } else { self.still };
            }
            // A battle can go on for long in the same few words, but not in the same random numbers.
            if cx.state_names().skip(1).any(|name| name != name_of::<MessageWindow>()) {
                let digest = cx.random.clone().range(0..u64::MAX);
                self.still = if self.read.insert(digest) { Ticks(0) } else { self.still };
            }
            let lasted =
                [(self.still, STILL_PATIENCE), (self.helpless, PATIENCE)].into_iter().find(|it| it.0 >= it.1)?;
            (format!("no input gives control back, in {}", cx.states().join(" > ")), lasted.0)
        } else {
            let what = if cx.screen.brightness() == 0.0 {
                Some("the screen stays faded out")
            } else {
                site.filter(|site| is_walled_in(site)).map(|_| "the hero cannot move, and has nobody to talk to")
            };
            self.trapped.0 = what.map_or(0, |_| self.trapped.0 + GLANCE);
            (what.filter(|_| self.trapped >= TRAPPED_PATIENCE)?.into(), self.trapped)
        };
        let error = Error::new(format!("soft lock: {what}"));
        Some((site.map_or(error.clone(), |site| site.blame(cx, error)), lasted))
    }

    fn leak<G: 'static>(&mut self, cx: &Context<G>) -> Option<Error> {
        let (map, actors) = (cx.map_id().ok(), cx.scene.actor_count());
        let count = self.counts.entry(FxBuildHasher.hash_one((map, cx.states()))).or_default();
        (count.glances, count.fewest) = (count.glances + 1, Some(count.fewest.map_or(actors, |it| it.min(actors))));
        let fewest = count.fewest.take_if(|_| count.glances.is_multiple_of(GLANCES_A_COUNT))?;
        let is_new = std::mem::replace(&mut count.root, cx.scene.root()) != cx.scene.root();
        match fewest.cmp(&std::mem::replace(&mut count.last, fewest)) {
            // The bottom state is new only because a save has been loaded, and a slow leak outlasts that.
            _ if is_new && cx.state_names().count() == 1 => count.first = fewest,
            _ if is_new => (count.first, count.rises) = (fewest, 0),
            Ordering::Greater => count.rises += 1,
            Ordering::Equal => {}
            Ordering::Less => (count.first, count.rises) = (fewest, 0),
        }
        (count.rises >= MOST_RISES && !std::mem::replace(&mut self.has_leaked, true)).then(|| {
            let (first, states) = (count.first, cx.states().join(" > "));
            Error::new(format!("the number of actors keeps growing, from {first} to {fewest}, in {states}"))
        })
    }
}

/// Whether the player has control. With no map, that is whenever no script or message has taken it.
fn is_free<G: 'static>(cx: &Context<G>) -> bool {
    match Site::seen(cx) {
        Ok(_) => cx.has_control(),
        Err(_) => !cx.is_scripted(cx.scene.root()) && cx.top() != Some(name_of::<MessageWindow>()),
    }
}

fn is_walled_in(site: &Site) -> bool {
    let (field, cell) = (&site.field, site.field[CharacterId::HERO].cell());
    let is_shut = |way: Direction| {
        field.landing(CharacterId::HERO, cell, way).is_none()
            && site.answerer(cell, way).is_none()
            && !field.at(cell + way.step()).any(|id| site.is_touchy(id))
    };
    WAYS.into_iter().all(is_shut)
}
