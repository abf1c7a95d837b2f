//! Choosing what to press.

use super::explorer::Explorer;
use crate::{
    Random, Ticks,
    geom::vec2,
    input::{Action, Button, Device, Event},
    secs,
    state::Context,
    story::Site,
    ui::Spot,
};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

const DIRECTIONS: [Action; 4] = [Action::Up, Action::Down, Action::Left, Action::Right];
/// Text that would do harm if it were ever taken for anything but text.
const TYPED: [&str; 6] = ["Ash", "[b]{0}", "<<stop>>", "../x", "名前", " "];
/// After this long with no control, it tries harder to get out than to look round.
const RESTLESS: Ticks = secs(15.0);

/// What it does for a second or two. A mix of presses that never changed would seldom get to the end of anything.
#[derive(Clone, Copy)]
enum Mood {
    Confirming,
    /// Confirming what it has tried least.
    Trying,
    Browsing,
    BackingOut,
    Anything,
}

pub(super) struct Hands {
    random: Random,
    explorer: Explorer,
    mood: Mood,
    /// The ticks until the next mood, and until the next press.
    mood_left: u32,
    pause: u32,
    /// Each with the ticks until it is let go.
    held: Vec<(Button, u32)>,
    /// How often it has confirmed each place of the cursor, since the game last drew one of these random numbers.
    tried: (Option<Random>, FxHashMap<u64, u32>),
}

impl Hands {
    pub fn new(random: Random) -> Self {
        let (explorer, held, tried) = Default::default();
        Self { random, explorer, mood: Mood::Confirming, mood_left: 0, pause: 0, held, tried }
    }

    pub fn let_go(&mut self) -> impl Iterator<Item = Event> + use<> {
        std::mem::take(&mut self.held).into_iter().map(|(button, _)| Event::Release(button))
    }

    /// The input of the next tick.
    pub fn act<G: 'static>(&mut self, cx: &Context<G>, helpless: Ticks) -> Vec<Event> {
        self.held.iter_mut().for_each(|(_, left)| *left -= 1);
        let mut events: Vec<_> = self.held.extract_if(.., |it| it.1 == 0).map(|it| Event::Release(it.0)).collect();
        self.mood_left = self.mood_left.saturating_sub(1);
        if self.mood_left == 0 {
            self.change_mood(helpless);
        }
        self.pause = self.pause.saturating_sub(1);
        let presses = match Site::seen(cx).ok().filter(|_| cx.has_control()) {
            _ if self.pause > 0 => Vec::new(),
            Some(site) => match self.explorer.next(site, &mut self.random) {
                // Cancel is what most games run with.
                Some(Some(action)) if DIRECTIONS.contains(&action) => vec![(action, 1), (Action::Cancel, 1)],
                Some(action) => Vec::from_iter(action.map(|action| (action, 1))),
                None => self.anything(cx, &mut events),
            },
            None if cx.is_message_focused() && self.random.chance(0.9) => {
                self.pause = 4;
                vec![(Action::Confirm, 1)]
            }
            None if cx.focused().is_none() && helpless.0 == 0 => self.anything(cx, &mut events),
            None => self.in_menu(cx, &mut events),
        };
        for (action, length) in presses {
            let button = cx.input.button(action, Device::Keyboard).or(cx.input.buttons(action).next());
            if let Some(button) = button.filter(|button| self.held.iter().all(|held| held.0 != *button)) {
                self.held.push((button, length));
                events.push(Event::Press(button));
            }
        }
        events
    }

    fn change_mood(&mut self, helpless: Ticks) {
        use Mood::*;
        let moods: &[Mood] = match helpless < RESTLESS {
            true => &[Confirming, Trying, Trying, Browsing, Browsing, BackingOut, Anything],
            false => &[Confirming, Trying, Trying, Trying, Trying, BackingOut, BackingOut, Anything],
        };
        self.mood = moods[self.random.range(0..moods.len())];
        self.mood_left = self.random.range(secs(0.5).0..secs(2.5).0);
    }

    fn in_menu<G: 'static>(&mut self, cx: &Context<G>, events: &mut Vec<Event>) -> Vec<(Action, u32)> {
        use Action::*;
        let actions: &[Action] = match self.mood {
            Mood::Confirming => &[Confirm, Confirm, Confirm, Confirm, Confirm, Down],
            Mood::Trying => match self.is_worth_trying(cx) {
                true => &[Confirm],
                false => &[Up, Up, Down, Down, Left, Right, Cancel],
            },
            Mood::Browsing => &[Confirm, Confirm, Down, Down, Down, Up, Left, Right],
            Mood::BackingOut => &[Cancel, Cancel, Cancel, Cancel, Cancel, Confirm],
            Mood::Anything => return self.anything(cx, events),
        };
        self.pause = self.random.range(2..10);
        vec![(actions[self.random.range(0..actions.len())], 1)]
    }

    /// What has led nowhere is tried ever more seldom, so that it does not ask to run from a trainer for a minute.
    fn is_worth_trying<G: 'static>(&mut self, cx: &Context<G>) -> bool {
        if self.tried.0.as_ref() != Some(&cx.random) {
            self.tried = (Some(cx.random.clone()), FxHashMap::default());
        }
        let cursor = cx.focused().and_then(|actor| Spot::of_cursor(&cx.scene, &cx.theme, actor));
        let place = (cx.state_names().last(), cursor.map(|cursor| cursor.area.min.as_ivec2()));
        let tries = self.tried.1.entry(FxBuildHasher.hash_one(place)).or_default();
        let is_worth_it = self.random.chance(1.0 / (1 + *tries).pow(2) as f32);
        *tries += u32::from(is_worth_it);
        is_worth_it
    }

    /// Any action of the game's, a direction held for a while, a click, or some typing.
    fn anything<G: 'static>(&mut self, cx: &Context<G>, events: &mut Vec<Event>) -> Vec<(Action, u32)> {
        let random = &mut self.random;
        self.pause = random.range(1..16);
        if cx.input.text_field().is_some() && random.chance(0.3) {
            events.push(Event::Text(TYPED[random.range(0..TYPED.len())].into()));
            Vec::new()
        } else if random.chance(0.05) {
            let point = cx.scene.size() * vec2(random.range(0.0..1.0), random.range(0.0..1.0));
            let click = [Event::Press(Button::MouseLeft), Event::Release(Button::MouseLeft)];
            events.extend([Event::Point(Some(point.floor()))].into_iter().chain(click));
            Vec::new()
        } else if random.chance(0.3) {
            vec![(DIRECTIONS[random.range(0..4)], random.range(1..90))]
        } else {
            Vec::from_iter(random.pick(&cx.input.actions()).map(|&action| (action, random.range(1..4))))
        }
    }
}
