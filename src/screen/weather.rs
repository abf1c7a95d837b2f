//! Rain, storm and snow.

use super::{Screen, glide::Glide};
use crate::{
    Color, Image, Random, Ticks,
    geom::{Affine2, Rect, Vec2, uvec2, vec2},
    scene::{Collage, Piece},
};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

const MOST_POWER: f32 = 100.0;
/// The opacity, out of 255, that a drop loses in a tick, and that below which it is born again.
const FADING: u8 = 12;
const FAINTEST: u8 = 64;
/// No drop lives for more ticks than this.
const LONGEST_LIFE: f32 = 16.0;

/// What falls from the sky.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Weather {
    /// Nothing.
    #[default]
    None,
    /// Steep streaks.
    Rain,
    /// Long, slanting streaks.
    Storm,
    /// Slow flakes.
    Snow,
}

impl Weather {
    /// In pixels a tick.
    fn velocity(self) -> Vec2 {
        match self {
            Self::None => Vec2::ZERO,
            Self::Rain => vec2(-1.0, 6.0),
            Self::Storm => vec2(-3.0, 6.0),
            Self::Snow => vec2(-1.0, 3.0),
        }
    }

    /// Drops take these in turn: near ones and far ones.
    fn images(self) -> &'static [Image] {
        static RAIN: LazyLock<[Image; 3]> = LazyLock::new(|| [18, 15, 12].map(|length| streak(Weather::Rain, length)));
        static STORM: LazyLock<[Image; 3]> = LazyLock::new(|| [24, 18, 12].map(|long| streak(Weather::Storm, long)));
        static SNOW: LazyLock<[Image; 4]> = LazyLock::new(|| [4, 3, 5, 2].map(flake));
        match self {
            Self::None => &[],
            Self::Rain => &*RAIN,
            Self::Storm => &*STORM,
            Self::Snow => &*SNOW,
        }
    }
}

/// A line along the way that a drop falls, brightest at its foot. Its shaded side keeps it visible on pale ground.
fn streak(weather: Weather, length: u32) -> Image {
    let run = |rows: u32| (rows as f32 * -weather.velocity().x / weather.velocity().y) as u32;
    Image::from_fn(uvec2(run(length - 1) + 2, length), |at| {
        let nearness = (at.y + 1) as f32 / length as f32;
        match at.x.checked_sub(run(length - 1 - at.y)) {
            Some(0) => Color::rgba(190, 220, 255, 190).lerp(Color::WHITE, nearness),
            Some(1) => Color::rgba(60, 100, 200, 0).lerp(Color::rgba(60, 100, 200, 150), nearness),
            _ => Color::TRANSPARENT,
        }
    })
}

/// A white dot with a pale blue rim.
fn flake(width: u32) -> Image {
    Image::from_fn(uvec2(width, width), |at| {
        let depth = width as f32 / 2.0 - (at.as_vec2() + 0.5 - width as f32 / 2.0).length();
        match depth {
            0.25.. => Color::WHITE,
            0.0.. => Color::rgba(208, 226, 255, 130),
            _ => Color::TRANSPARENT,
        }
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Drop {
    /// Where it was born, from 0 to 255 across and down, so that it suits a screen of any size.
    spot: [u8; 2],
    age: u8,
    opacity: u8,
}

impl Drop {
    fn new(random: &mut Random) -> Self {
        Self { spot: [(); 2].map(|()| random.range(0..=255)), age: 0, opacity: random.range(160..=255) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Sky {
    weather: Weather,
    power: Glide<f32>,
    drops: Vec<Drop>,
    pub depth: usize,
}

impl Sky {
    pub fn step(&mut self, random: &mut Random) {
        if self.power.is_moving() {
            self.power.step();
            if !self.power.is_moving() && self.power.now == 0.0 {
                self.weather = Weather::None;
            }
        }
        for drop in &mut self.drops {
            (drop.age, drop.opacity) = (drop.age.saturating_add(1), drop.opacity.saturating_sub(FADING));
            if drop.opacity < FAINTEST {
                *drop = Drop::new(random);
            }
        }
        let count = if self.weather == Weather::None { 0.0 } else { 10.0 * self.power.now.min(MOST_POWER) };
        self.drops.resize_with(count as usize, || Drop::new(random));
    }

    pub fn is_possible(&self) -> bool {
        self.power.is_all(|power| (0.0..=MOST_POWER).contains(&power))
    }

    pub fn has_drops(&self) -> bool {
        self.weather != Weather::None && !self.drops.is_empty()
    }

    /// The drops on a screen of this size.
    pub fn collage(&self, screen: Vec2) -> Collage {
        let (velocity, bounds) = (self.weather.velocity(), Rect::new(Vec2::ZERO, screen));
        // Some are born off screen and blow in, or the top and right edges would stay dry.
        let upwind = -velocity * LONGEST_LIFE / 2.0;
        let births = bounds.union(Rect::new(upwind, screen));
        let piece = |(drop, image): (&Drop, &Image)| {
            let born = births.min + births.size() * Vec2::from(drop.spot.map(f32::from)) / 255.0;
            let corner = born + velocity * f32::from(drop.age) - image.size().as_vec2() / 2.0;
            let transform = Affine2::from_translation(corner.floor());
            Piece { image: image.clone(), transform, color: Color::WHITE.with_alpha(drop.opacity) }
        };
        let pieces = self.drops.iter().zip(self.weather.images().iter().cycle()).map(piece).collect();
        Collage { pieces, bounds }
    }
}

impl Screen {
    /// Changes the kind of weather at once, and its power over `duration`. [`Weather::None`] lets the present kind die
    /// away instead. Ten drops show for each unit of power, which runs from 0 to 100; 1 to 9 is usual.
    #[track_caller]
    pub fn set_weather(&mut self, weather: Weather, power: f32, duration: Ticks) {
        if !self.accepts("the weather's power", &[power]) {
            return;
        }
        if weather != Weather::None || duration.0 == 0 {
            self.sky.weather = weather;
        }
        self.sky.power.aim(if weather == Weather::None { 0.0 } else { power.clamp(0.0, MOST_POWER) }, duration);
        self.sky.depth = self.caller.depth;
    }

    /// What is falling.
    pub fn weather(&self) -> Weather {
        self.sky.weather
    }

    /// How hard it is falling.
    pub fn weather_power(&self) -> f32 {
        self.sky.power.now
    }

    pub(crate) fn is_weather_changing(&self) -> bool {
        self.sky.power.is_moving()
    }
}
