//! All the effects together, and what they have in common.

use super::{
    Tone,
    fade::{CLEAR, Fade, Flash},
    pictures::PictureSet,
    shake::Shake,
    tone::ToneChange,
    weather::Sky,
};
use crate::{Error, Random};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The screen's effects, at `cx.screen`. [`Script`](crate::state::Script) has a method that awaits each.
///
/// Every effect runs by itself, in equal steps, and a new command carries on from where the last had got to. Tone,
/// shake and weather keep to the world, which is what the cameras show. The rest are drawn over the state that last
/// started them, and under any opened above that one.
///
/// It is plain data: a copy that is saved and assigned back later is drawn the same, and goes on the same.
///
/// ```
/// # use tallgrass::prelude::*;
/// # let mut cx = Context::new((), 1);
/// cx.screen.set_tone(Tone::NIGHT, secs(2.0));
/// cx.screen.set_weather(Weather::Rain, 6.0, secs(2.0));
///
/// let saved = serde_json::to_string(&cx.screen)?;
/// cx.screen.clear();
/// cx.screen = serde_json::from_str(&saved)?;
/// assert_eq!(cx.screen.weather(), Weather::Rain);
/// # Ok::<(), serde_json::Error>(())
/// ```
///
/// # Misuse
/// A command with a number that is not finite changes nothing, and the tick ends in an error that names its line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Screen {
    // Each effect has a `depth`: the place in the stack of the state that it is drawn over.
    pub(super) fade: Fade,
    pub(super) flash: Flash,
    pub(super) tone: ToneChange,
    pub(super) shake: Shake,
    pub(super) sky: Sky,
    /// By the depth of the opaque state that each set belongs to.
    pub(super) pictures: BTreeMap<usize, PictureSet>,
    #[serde(skip)]
    pub(super) caller: Caller,
}

/// What is known of the code that is giving commands.
#[derive(Clone, Debug, Default)]
pub(super) struct Caller {
    pub depth: usize,
    /// The depth of the nearest opaque state at or below it, or 0.
    pub floor: usize,
    misuse: Option<Error>,
}

/// It is no part of the effects, so screens are equal whatever it is.
impl PartialEq for Caller {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Screen {
    /// Ends every effect at once, and erases every picture.
    pub fn clear(&mut self) {
        *self = Self { caller: std::mem::take(&mut self.caller), ..Self::default() };
    }

    /// Advances every effect by a tick. The game loop calls it for you, with the cosmetic random numbers.
    pub fn update(&mut self, random: &mut Random) {
        self.fade.brightness.step();
        self.flash.alpha.step();
        self.tone.glide.step();
        self.shake.step();
        self.sky.step(random);
        self.pictures.values_mut().for_each(PictureSet::step);
    }

    /// Says which state the next commands come from, and the nearest opaque one at or below it.
    pub(crate) fn focus(&mut self, depth: usize, floor: usize) {
        (self.caller.depth, self.caller.floor) = (depth, floor);
    }

    /// Hands the effects of a state that has closed to the one below, and drops its own set of pictures.
    pub(crate) fn state_closed(&mut self, closed: usize) {
        let lower = |depth: usize| depth.saturating_sub(usize::from(depth >= closed));
        // The bottom set stays, as it must when a game is loaded by assigning the screen and then clearing the stack.
        let sets = std::mem::take(&mut self.pictures).into_iter().filter(|&(floor, _)| floor != closed || floor == 0);
        self.pictures = sets.map(|(floor, set)| (lower(floor), set)).collect();
        let Self { fade, flash, tone, shake, sky, pictures, .. } = self;
        let effects = [&mut fade.depth, &mut flash.depth, &mut tone.depth, &mut shake.depth, &mut sky.depth];
        for depth in effects.into_iter().chain(pictures.values_mut().map(|set| &mut set.depth)) {
            *depth = lower(*depth);
        }
    }

    /// Ends each effect with a number that no command could have given it, as an edited save may have.
    pub(crate) fn end_impossible(&mut self) {
        fn end_unless<T: Default>(effect: &mut T, is_possible: fn(&T) -> bool) {
            if !is_possible(effect) {
                *effect = T::default();
            }
        }
        end_unless(&mut self.fade, |fade| fade.brightness.is_all(|it| (0.0..=CLEAR).contains(&it)));
        end_unless(&mut self.flash, |flash| flash.alpha.is_all(|it| (0.0..=CLEAR).contains(&it)));
        end_unless(&mut self.tone, |tone| tone.glide.is_all(Tone::is_in_range));
        end_unless(&mut self.shake, Shake::is_possible);
        end_unless(&mut self.sky, Sky::is_possible);
        self.pictures.values_mut().for_each(|set| set.shown.retain(|_, picture| picture.is_possible()));
    }

    pub(crate) fn take_misuse(&mut self) -> Option<Error> {
        self.caller.misuse.take()
    }

    /// Whether the numbers of a command are all finite. If not, that is noted as misuse.
    #[track_caller]
    pub(super) fn accepts(&mut self, what: &str, numbers: &[f32]) -> bool {
        let Some(number) = numbers.iter().find(|number| !number.is_finite()) else { return true };
        let error = Error::new(format!("{what} must be finite, and {number} is not"));
        self.caller.misuse.get_or_insert(error.at_call(std::panic::Location::caller()));
        false
    }
}
