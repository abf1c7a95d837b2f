//! Recolouring the world, or a picture.

use super::{Screen, glide::Glide};
use crate::{
    Ticks,
    scene::{Effect, Shader},
};
use glam::{Vec4, vec4};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

static SHADER: LazyLock<Shader> = LazyLock::new(|| Shader::new("tone.wgsl", include_str!("../../shaders/tone.wgsl")));

/// A change of colour: each pixel is moved towards its own gray, and then has red, green and blue added.
///
/// ```
/// # use tallgrass::screen::Tone;
/// let poisoned = Tone { red: 40.0, green: -60.0, blue: 60.0, gray: 80.0 };
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tone {
    /// From -255 to 255.
    pub red: f32,
    /// From -255 to 255.
    pub green: f32,
    /// From -255 to 255.
    pub blue: f32,
    /// From 0, full colour, to 255, none.
    pub gray: f32,
}

impl Tone {
    /// No change.
    pub const NONE: Self = Self::new(0.0, 0.0, 0.0, 0.0);
    /// An old photograph.
    pub const SEPIA: Self = Self::new(34.0, -34.0, -68.0, 170.0);
    /// Low, warm light.
    pub const SUNSET: Self = Self::new(14.0, -42.0, -30.0, 40.0);
    /// Dim and blue.
    pub const NIGHT: Self = Self::new(-88.0, -76.0, -8.0, 110.0);

    /// A tone from its fields, in order.
    pub const fn new(red: f32, green: f32, blue: f32, gray: f32) -> Self {
        Self { red, green, blue, gray }
    }

    /// The shader that gives any actor this tone. No tone needs none.
    pub fn effect(self) -> Option<Effect> {
        (self != Self::NONE).then(|| SHADER.with((self.in_range() / 255.0).into()))
    }

    pub(super) fn of(numbers: Vec4) -> Self {
        Self::new(numbers.x, numbers.y, numbers.z, numbers.w)
    }

    pub(super) fn numbers(self) -> [f32; 4] {
        [self.red, self.green, self.blue, self.gray]
    }

    pub(super) fn is_in_range(numbers: Vec4) -> bool {
        Self::of(numbers).in_range() == numbers
    }

    pub(super) fn in_range(self) -> Vec4 {
        Vec4::from(self.numbers()).clamp(vec4(-255.0, -255.0, -255.0, 0.0), Vec4::splat(255.0))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ToneChange {
    pub glide: Glide<Vec4>,
    pub depth: usize,
}

impl Screen {
    /// Starts to change the tone of the world. Weather, pictures and windows keep their colours.
    #[track_caller]
    pub fn set_tone(&mut self, tone: Tone, duration: Ticks) {
        if self.accepts("a tone", &tone.numbers()) {
            self.tone.glide.aim(tone.in_range(), duration);
            self.tone.depth = self.caller.depth;
        }
    }

    /// The world's tone, as far as it has changed.
    pub fn tone(&self) -> Tone {
        Tone::of(self.tone.glide.now)
    }

    pub(crate) fn is_tone_changing(&self) -> bool {
        self.tone.glide.is_moving()
    }
}
