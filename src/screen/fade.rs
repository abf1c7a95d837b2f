//! Covering the screen with a colour: fades, transitions and flashes.

use super::{Screen, glide::Glide};
use crate::{Color, Ticks, geom::Direction};
use serde::{Deserialize, Serialize};

/// The brightness of a screen that nothing covers.
pub(super) const CLEAR: f32 = 255.0;

/// The pattern in which a colour covers the screen, or leaves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Transition {
    /// Evenly, all over.
    #[default]
    Fade,
    /// Behind a dithered edge that crosses the screen in this direction.
    Wipe(Direction),
    /// A few pixels at a time, in a scattered order.
    Dissolve,
    /// Outside a circle that closes on the middle of the screen, or opens from it.
    Iris,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fade {
    pub brightness: Glide<f32>,
    pub color: Color,
    /// As it runs when the brightness falls.
    pub pattern: Transition,
    pub depth: usize,
}

impl Default for Fade {
    fn default() -> Self {
        Self { brightness: Glide::at(CLEAR), color: Color::BLACK, pattern: Transition::Fade, depth: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Flash {
    /// Opaque.
    pub color: Color,
    pub alpha: Glide<f32>,
    pub depth: usize,
}

impl Default for Flash {
    fn default() -> Self {
        Self { color: Color::BLACK, alpha: Glide::default(), depth: 0 }
    }
}

impl Screen {
    /// Starts to fade to a colour, from wherever the fade is now.
    pub fn fade_out(&mut self, color: Color, duration: Ticks) {
        self.transition_out(Transition::Fade, color, duration);
    }

    /// Starts to fade back from the colour.
    pub fn fade_in(&mut self, duration: Ticks) {
        self.transition_in(Transition::Fade, duration);
    }

    /// A [`fade_out`](Self::fade_out) in any pattern. If it interrupts another it keeps that one's, so nothing jumps.
    pub fn transition_out(&mut self, transition: Transition, color: Color, duration: Ticks) {
        self.fade.color = color;
        self.start_fade(transition, 0.0, duration);
    }

    /// A [`fade_in`](Self::fade_in) in any pattern. If it interrupts another it keeps that one's, so nothing jumps.
    pub fn transition_in(&mut self, transition: Transition, duration: Ticks) {
        let covering = match transition {
            Transition::Wipe(direction) => Transition::Wipe(direction.opposite()),
            other => other,
        };
        self.start_fade(covering, CLEAR, duration);
    }

    /// Whether a fade or a transition is under way.
    pub fn is_fading(&self) -> bool {
        self.fade.brightness.is_moving()
    }

    /// From 0, covered by a fade or a transition, to 255.
    pub fn brightness(&self) -> f32 {
        self.fade.brightness.now
    }

    /// Lays a colour over the screen at once, as strong as its alpha, and lets it die away.
    pub fn flash(&mut self, color: Color, duration: Ticks) {
        self.flash = Flash { color: color.with_alpha(255), alpha: Glide::at(color.a.into()), depth: self.caller.depth };
        self.flash.alpha.aim(0.0, duration);
    }

    /// The colour of the last flash, made opaque.
    pub fn flash_color(&self) -> Color {
        self.flash.color
    }

    /// How much of the flash is left, from 0 to 255.
    pub fn flash_alpha(&self) -> f32 {
        self.flash.alpha.now
    }

    pub(crate) fn is_flashing(&self) -> bool {
        self.flash.alpha.is_moving()
    }

    fn start_fade(&mut self, pattern: Transition, target: f32, duration: Ticks) {
        if [0.0, CLEAR].contains(&self.brightness()) {
            self.fade.pattern = pattern;
        }
        self.fade.brightness.aim(target, duration);
        self.fade.depth = self.caller.depth;
    }
}
