//! The description of a particle effect.

use crate::{Color, Error, Result, geom::Vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::{FRAC_PI_2, TAU};

/// No number of an emitter is further from 0 than this, which keeps all that follows from them finite.
pub(super) const LARGEST: f32 = 1e6;

/// What [`Particles`](super::Particles) make, and how those move and look. A file may leave out any field.
///
/// Times are in seconds, lengths in pixels and angles in radians. Each particle takes a value at random from each
/// pair.
///
/// ```
/// # use tallgrass::prelude::*;
/// let sparks = Emitter { burst: 40, speed: (30.0, 90.0), gravity: vec2(0.0, 200.0), ..Default::default() };
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Emitter {
    /// How many particles a second. The default is none.
    pub rate: f32,
    /// How many at once, at the start. The default is none.
    pub burst: u32,
    /// The time after which the burst is repeated, again and again.
    pub burst_every: Option<f32>,
    /// The time after which no more are made.
    pub duration: Option<f32>,
    /// How long a particle lasts. The default is a second.
    pub life: (f32, f32),
    /// The size of the box around the actor's origin in which they are born. The default is a point.
    pub area: Vec2,
    /// The way that they set off, clockwise from the right. The default is up.
    pub direction: f32,
    /// The width of the fan around `direction`. The default is a full circle.
    pub spread: f32,
    /// How fast they set off. The default is 20 to 40.
    pub speed: (f32, f32),
    /// What a second adds to their velocity.
    pub gravity: Vec2,
    /// How quickly they slow down: the speed halves in `0.7 / drag` seconds.
    pub drag: f32,
    /// How far they are turned at birth.
    pub rotation: (f32, f32),
    /// How far they turn in a second.
    pub spin: (f32, f32),
    /// The sizes that a particle passes through, evenly spaced over its life: the side of a plain square, in whole
    /// pixels, or the scale of an image. The default is 1.
    pub sizes: Vec<f32>,
    /// The colours or tints that it passes through, evenly spaced over its life. The default is white, fading out.
    pub colors: Vec<Color>,
    /// The image file to draw. Without one, particles are plain squares.
    pub image: Option<String>,
    /// Whether particles are carried along when the actor moves. By default they stay in the world, as a trail.
    pub moves_with_actor: bool,
    /// Whether the actor is despawned once it has stopped making particles and the last has gone. By default it is.
    pub despawn: bool,
    /// Makes it look the same every time. Without one, each actor in a scene gets the next of a fixed series.
    pub seed: Option<u64>,
}

impl Default for Emitter {
    fn default() -> Self {
        Self {
            rate: 0.0,
            burst: 0,
            burst_every: None,
            duration: None,
            life: (1.0, 1.0),
            area: Vec2::ZERO,
            direction: -FRAC_PI_2,
            spread: TAU,
            speed: (20.0, 40.0),
            gravity: Vec2::ZERO,
            drag: 0.0,
            rotation: (0.0, 0.0),
            spin: (0.0, 0.0),
            sizes: vec![1.0],
            colors: vec![Color::WHITE, Color::WHITE.with_alpha(0)],
            image: None,
            moves_with_actor: false,
            despawn: true,
            seed: None,
        }
    }
}

impl Emitter {
    pub(super) fn check(&self) -> Result<()> {
        let fields: [(&str, f32, &[f32]); _] = [
            ("rate", 0.0, &[self.rate]),
            ("burst", 0.0, &[self.burst as f32]),
            ("burst_every", 0.0, self.burst_every.as_slice()),
            ("duration", 0.0, self.duration.as_slice()),
            ("life", 0.0, &[self.life.0, self.life.1]),
            ("area", 0.0, &self.area.to_array()),
            ("direction", -LARGEST, &[self.direction]),
            ("spread", 0.0, &[self.spread]),
            ("speed", -LARGEST, &[self.speed.0, self.speed.1]),
            ("gravity", -LARGEST, &self.gravity.to_array()),
            ("drag", 0.0, &[self.drag]),
            ("rotation", -LARGEST, &[self.rotation.0, self.rotation.1]),
            ("spin", -LARGEST, &[self.spin.0, self.spin.1]),
            ("sizes", 0.0, &self.sizes),
        ];
        for (name, least, numbers) in fields {
            if let Some(number) = numbers.iter().find(|number| !(least..=LARGEST).contains(number)) {
                return Err(Error::new(format!("an emitter's `{name}` must be {least} to {LARGEST}, not {number}")));
            }
        }
        if self.sizes.is_empty() || self.colors.is_empty() {
            return Err(Error::new("an emitter's `sizes` and `colors` need at least one value each"));
        }
        Ok(())
    }

    /// Whether the first burst is all that it makes.
    pub(super) fn is_one_shot(&self) -> bool {
        self.burst > 0 && self.rate == 0.0 && self.burst_every.is_none()
    }

    /// The size, and the premultiplied colour, at `share` of a life from 0 to 1.
    pub(super) fn look_at(&self, share: f32) -> (f32, Color) {
        let size = along(&self.sizes, share, |a, b, t| a + (b - a) * t);
        // Mixed once premultiplied, or a fade to `Color::TRANSPARENT` would pass through gray.
        (size, along(&self.colors, share, |a, b, t| a.premultiplied().lerp(b.premultiplied(), t)))
    }
}

fn along<T: Copy>(stops: &[T], share: f32, mix: impl Fn(T, T, f32) -> T) -> T {
    let (last, place) = (stops.len() - 1, share * (stops.len() - 1) as f32);
    mix(stops[place as usize], stops[last.min(place as usize + 1)], place.fract())
}
