//! Numbered pictures: portraits, title cards and overlays that a script shows without keeping a handle.

use super::{Screen, Tone, glide::Glide};
use crate::{Ticks, geom::Vec2, scene::Blend};
use glam::Vec4;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A position or a scale goes no further from 0, so that the steps towards it are finite.
const FURTHEST: Vec2 = Vec2::splat(1e9);

/// The point of a picture that it is placed by, and turned and scaled about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// Its top left corner.
    #[default]
    TopLeft,
    /// Its middle.
    Center,
}

/// Where and how a picture is shown.
///
/// ```
/// # use tallgrass::prelude::*;
/// # let mut cx = Context::new((), 1);
/// let on_stage = Placement::centered(vec2(300.0, 120.0));
/// cx.screen.show_picture(1, "portraits/elder.png", Placement { opacity: 0.0, ..on_stage });
/// cx.screen.move_picture(1, on_stage, secs(0.5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Placement {
    /// The point that lands on `position`.
    pub origin: Origin,
    /// In the screen's pixels.
    pub position: Vec2,
    /// The default is 1. A negative one mirrors.
    pub scale: Vec2,
    /// From 0, unseen, to 1, the default.
    pub opacity: f32,
    /// How it meets what is behind it.
    pub blend: Blend,
}

impl Default for Placement {
    fn default() -> Self {
        Self::at(Vec2::ZERO)
    }
}

impl Placement {
    /// With its top left corner at `position`.
    pub const fn at(position: Vec2) -> Self {
        Self { origin: Origin::TopLeft, position, scale: Vec2::ONE, opacity: 1.0, blend: Blend::Normal }
    }

    /// With its middle at `position`.
    pub const fn centered(position: Vec2) -> Self {
        Self { origin: Origin::Center, ..Self::at(position) }
    }

    fn numbers(self) -> [f32; 5] {
        [self.position.x, self.position.y, self.scale.x, self.scale.y, self.opacity]
    }
}

/// A picture that is being shown, from [`Screen::picture`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    path: String,
    origin: Origin,
    blend: Blend,
    position: Glide<Vec2>,
    scale: Glide<Vec2>,
    opacity: Glide<f32>,
    tone: Glide<Vec4>,
    degrees: f32,
    degrees_a_tick: f32,
}

impl Picture {
    /// The image's file.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Where it has got to.
    pub fn placement(&self) -> Placement {
        let Self { origin, blend, position, scale, opacity, .. } = *self;
        Placement { origin, blend, position: position.now, scale: scale.now, opacity: opacity.now }
    }

    /// How far it has turned clockwise, from 0 up to 360.
    pub fn degrees(&self) -> f32 {
        self.degrees
    }

    /// Its tone, as far as that has changed.
    pub fn tone(&self) -> Tone {
        Tone::of(self.tone.now)
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.position.is_moving()
    }

    pub(crate) fn is_tone_changing(&self) -> bool {
        self.tone.is_moving()
    }

    pub(super) fn is_possible(&self) -> bool {
        [self.position, self.scale].iter().all(|glide| glide.is_all(|it| it.abs().cmple(FURTHEST).all()))
            && self.opacity.is_all(|opacity| (0.0..=1.0).contains(&opacity))
            && self.tone.is_all(Tone::is_in_range)
            && (0.0..360.0).contains(&self.degrees)
            && self.degrees_a_tick.is_finite()
    }

    fn aim(&mut self, to: Placement, duration: Ticks) {
        (self.origin, self.blend) = (to.origin, to.blend);
        self.position.aim(to.position.clamp(-FURTHEST, FURTHEST), duration);
        self.scale.aim(to.scale.clamp(-FURTHEST, FURTHEST), duration);
        self.opacity.aim(to.opacity.clamp(0.0, 1.0), duration);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct PictureSet {
    pub shown: BTreeMap<u16, Picture>,
    pub depth: usize,
}

impl PictureSet {
    pub fn step(&mut self) {
        for picture in self.shown.values_mut() {
            picture.position.step();
            picture.scale.step();
            picture.opacity.step();
            picture.tone.step();
            // `rem_euclid` rounds the least step below 0 up to 360 itself.
            picture.degrees = (picture.degrees + picture.degrees_a_tick).rem_euclid(360.0) % 360.0;
        }
    }
}

/// An [opaque](crate::state::State::is_opaque) state, such as a battle, has a set of pictures of its own, which the
/// states over it share and which goes when it closes. A command for a number that is not shown does nothing.
impl Screen {
    /// Shows an image file, in place of any picture with this number and in front of those with lower ones. A file
    /// that cannot be read ends the tick in an error.
    #[track_caller]
    pub fn show_picture(&mut self, number: u16, path: &str, placement: Placement) {
        if self.accepts("a picture's placement", &placement.numbers()) {
            let mut picture = Picture { path: path.into(), ..Picture::default() };
            picture.aim(placement, Ticks(0));
            let set = self.pictures.entry(self.caller.floor).or_default();
            set.shown.insert(number, picture);
            set.depth = self.caller.depth;
        }
    }

    /// Starts to move, scale and fade a picture. Its origin and blend change at once.
    #[track_caller]
    pub fn move_picture(&mut self, number: u16, to: Placement, duration: Ticks) {
        self.edit_picture(number, ("a picture's placement", &to.numbers()), |picture| picture.aim(to, duration));
    }

    /// Starts to change a picture's tone.
    #[track_caller]
    pub fn set_picture_tone(&mut self, number: u16, tone: Tone, duration: Ticks) {
        self.edit_picture(number, ("a tone", &tone.numbers()), |picture| picture.tone.aim(tone.in_range(), duration));
    }

    /// Keeps a picture turning clockwise about its origin. A speed of 0 holds it where it is.
    #[track_caller]
    pub fn spin_picture(&mut self, number: u16, degrees_a_tick: f32) {
        let spin = |picture: &mut Picture| picture.degrees_a_tick = degrees_a_tick;
        self.edit_picture(number, ("a picture's spin", &[degrees_a_tick]), spin);
    }

    /// Takes a picture off the screen.
    pub fn erase_picture(&mut self, number: u16) {
        self.pictures.entry(self.caller.floor).or_default().shown.remove(&number);
        self.pictures.retain(|_, set| !set.shown.is_empty());
    }

    /// The picture with this number, if one is shown.
    pub fn picture(&self, number: u16) -> Option<&Picture> {
        self.pictures.get(&self.caller.floor)?.shown.get(&number)
    }

    /// Erases every picture whose file `keep` turns down.
    pub(crate) fn retain_pictures(&mut self, mut keep: impl FnMut(&str) -> bool) {
        self.pictures.values_mut().for_each(|set| set.shown.retain(|_, picture| keep(&picture.path)));
    }

    #[track_caller]
    fn edit_picture(&mut self, number: u16, (what, numbers): (&str, &[f32]), edit: impl FnOnce(&mut Picture)) {
        if self.accepts(what, numbers)
            && let Some(picture) = self.pictures.get_mut(&self.caller.floor).and_then(|set| set.shown.get_mut(&number))
        {
            edit(picture);
        }
    }
}
