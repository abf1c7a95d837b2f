//! Describing an actor before it is spawned.

use super::{
    Blend, Camera, Effect, Layers, Look, Shape, camera::View, extras::Extra, player::Player, transforms::Local,
};
use crate::{
    Color, Error, Image, Result,
    geom::{Rect, Vec2},
};
use std::{any::Any, fmt::Debug};

/// The description of an actor, for [`Scene::spawn`](super::Scene::spawn).
///
/// A local point `p` lands in the parent's space at `position + rotate(scale * (p - center))`.
///
/// ```
/// # use tallgrass::prelude::*;
/// # let mut scene = Scene::default();
/// let coin = scene.spawn(Actor::circle(4.0).at(vec2(40.0, 60.0)).color(Color::rgb(255, 200, 60)).name("coin"));
/// assert_eq!(scene.find("coin"), Some(coin));
/// ```
#[must_use = "an actor does nothing until it is given to `Scene::spawn`"]
pub struct Actor {
    pub(super) local: Local,
    pub(super) look: Look,
    pub(super) z: i32,
    pub(super) extra: Option<Box<Extra>>,
    pub(super) view: Option<Box<View>>,
    pub(super) player: Option<Box<Player>>,
}

impl Actor {
    /// An actor with no shape, which holds others.
    #[inline]
    pub fn group() -> Self {
        Self { local: Local::DEFAULT, look: Look::DEFAULT, z: 0, extra: None, view: None, player: None }
    }

    /// An actor with any [`Shape`]: a polygon, a text, a tile layer and so on.
    #[inline]
    pub fn new(shape: impl Into<Shape>) -> Self {
        let mut actor = Self::group();
        actor.look.set_shape(shape.into());
        actor
    }

    /// Short for [`Shape::Sprite`].
    pub fn sprite(image: Image) -> Self {
        Self::new(image)
    }

    /// Short for [`Shape::Rect`].
    pub fn rect(size: Vec2) -> Self {
        Self::new(Shape::Rect(size))
    }

    /// Short for [`Shape::Circle`].
    pub fn circle(radius: f32) -> Self {
        Self::new(Shape::Circle(radius))
    }

    /// A group whose contents are a world, seen through `camera`.
    pub fn camera(camera: Camera) -> Self {
        Self::group().with_view(|view| view.camera = Some(camera))
    }

    /// Where [`center`](Self::center) lands in the parent's space.
    #[inline]
    pub fn at(mut self, position: Vec2) -> Self {
        self.local.position = position;
        self
    }

    /// The turn about [`center`](Self::center), in radians, clockwise.
    #[inline]
    pub fn rotation(mut self, radians: f32) -> Self {
        self.local.rotation = radians;
        self.local.is_turned = true;
        self
    }

    /// The stretch about [`center`](Self::center). A negative one mirrors.
    pub fn scale(mut self, scale: Vec2) -> Self {
        self.local.scale = scale;
        self
    }

    /// The local point that the actor is placed by, and turned and scaled about. Children shift with it.
    pub fn center(mut self, center: Vec2) -> Self {
        self.local.center = center;
        self
    }

    /// Puts [`center`](Self::center) at a fraction of the shape's bounds: `vec2(0.5, 1.0)` is a character's feet.
    pub fn anchor(self, fraction: Vec2) -> Self {
        let bounds = self.look.bounds;
        self.center(bounds.min + bounds.size() * fraction)
    }

    /// Among siblings, a higher z is drawn later. The default is 0.
    pub fn z(mut self, z: i32) -> Self {
        self.z = z;
        self
    }

    /// Draws children of equal z from the top of the screen down, by their position. Ties keep the children's order.
    pub fn y_sort(mut self, on: bool) -> Self {
        self.local.set(Local::Y_SORT, on);
        self
    }

    /// The colour of a plain shape, or the tint of an image. Children do not inherit it.
    pub fn color(mut self, color: Color) -> Self {
        self.look.color = color;
        self
    }

    /// From 0, unseen, to 1. It multiplies that of the children.
    pub fn opacity(mut self, opacity: f32) -> Self {
        self.local.opacity = unit(opacity).copysign(self.local.opacity);
        self
    }

    /// How far, from 0 to 1, the actor is washed out to a white silhouette.
    pub fn flash(mut self, amount: f32) -> Self {
        self.look.flash = unit(amount);
        self
    }

    /// Draws only a band this wide inside the edge of a rectangle, circle or polygon. All of the shape is still hit.
    pub fn outline(mut self, width: f32) -> Self {
        self.look.outline = width;
        self
    }

    /// Whether the corners of an upright sprite or tile are moved to whole pixels, which keeps it from shimmering as it
    /// moves. They are by default.
    pub fn snap(self, on: bool) -> Self {
        self.with_flag(Look::UNSNAPPED, !on)
    }

    /// How the actor meets what is behind it.
    pub fn blend(mut self, blend: Blend) -> Self {
        self.look.blend = blend;
        self
    }

    /// Draws the actor through a shader of your own.
    pub fn effect(mut self, effect: Effect) -> Self {
        self.extra.get_or_insert_default().effect = Some(effect);
        self.with_flag(Look::EFFECT, true)
    }

    /// Whether the actor's own shape is drawn. Its children are drawn either way.
    pub fn visible(self, on: bool) -> Self {
        self.with_flag(Look::VISIBLE, on)
    }

    /// Whether the actor's own shape can be picked, seen or not.
    pub fn tangible(self, on: bool) -> Self {
        self.with_flag(Look::TANGIBLE, on)
    }

    /// Makes a pick of this actor count as one of its nearest ancestor that is not a hit area itself.
    pub fn hit_area(self, on: bool) -> Self {
        self.with_flag(Look::HIT_AREA, on)
    }

    /// Lets a point pick a sprite only where it is not transparent.
    pub fn hit_by_alpha(self, on: bool) -> Self {
        self.with_flag(Look::HIT_BY_ALPHA, on)
    }

    /// The collision layers that the actor is on.
    pub fn layers(mut self, layers: Layers) -> Self {
        self.look.layers = layers;
        self
    }

    /// Draws and picks the actor and its children only inside a local rectangle, or, if the actor is turned, inside
    /// the upright rectangle around it.
    pub fn clip(self, area: Rect) -> Self {
        self.with_view(|view| view.clip = Some(area))
    }

    /// How fast the actor and its children scroll with the camera: 1 is with the world, and 0 is not at all.
    pub fn parallax(self, factor: Vec2) -> Self {
        self.with_view(|view| view.parallax = factor)
    }

    /// A name for [`Scene::find`](super::Scene::find).
    pub fn name(mut self, name: &str) -> Self {
        self.extra.get_or_insert_default().name = Some(name.into());
        self
    }

    /// A value of your own that lives as long as the actor. It holds one of each type.
    pub fn data(mut self, value: impl Any) -> Self {
        self.extra.get_or_insert_default().set_data(value);
        self
    }

    fn with_flag(mut self, flag: u8, on: bool) -> Self {
        self.look.set(flag, on);
        self
    }

    fn with_view(mut self, change: impl FnOnce(&mut View)) -> Self {
        change(self.view.get_or_insert_default());
        self
    }

    #[inline]
    pub(super) fn check(&self) -> Result<()> {
        let Local { position, rotation, scale, center, opacity, .. } = self.local;
        finite("position", position)?;
        finite("rotation", rotation)?;
        finite("scale", scale)?;
        finite("center", center)?;
        finite("opacity", opacity)?;
        finite("flash", self.look.flash)?;
        finite("outline", self.look.outline)?;
        self.look.shape.check()?;
        self.view.as_ref().map_or(Ok(()), |view| view.check())
    }
}

/// Limits a finite number to 0..=1, and leaves any other for `finite` to refuse.
pub(super) fn unit(value: f32) -> f32 {
    if value.is_finite() { value.clamp(0.0, 1.0) } else { value }
}

pub(super) trait Number: Copy + Debug {
    fn is_finite(self) -> bool;
}

impl Number for f32 {
    #[inline]
    fn is_finite(self) -> bool {
        !(self * 0.0).is_nan()
    }
}

impl Number for Vec2 {
    /// Only a finite number times 0 is a number. This is half the instructions of testing each part's bits.
    #[inline]
    fn is_finite(self) -> bool {
        !(self.x * 0.0).is_nan() & !(self.y * 0.0).is_nan()
    }
}

impl Number for Rect {
    fn is_finite(self) -> bool {
        self.min.is_finite() && self.max.is_finite()
    }
}

#[inline]
pub(super) fn finite(what: &str, value: impl Number) -> Result<()> {
    if value.is_finite() { Ok(()) } else { Err(not_finite(what, value)) }
}

#[cold]
#[inline(never)]
pub(super) fn not_finite(what: &str, value: impl Number) -> Error {
    Error::new(format!("an actor's {what} must be finite, and {value:?} is not"))
}
