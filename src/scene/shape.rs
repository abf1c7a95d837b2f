//! What an actor looks like.

use super::Particles;
use crate::{
    Error, Image, Result, TileLayer,
    assets::collage::Collage,
    geom::{Polygon, Rect, Vec2},
    text::Text,
};

/// What an actor draws, in its local space. Unless a kind says otherwise, it is hit exactly where it is drawn.
///
/// ```
/// # use tallgrass::prelude::*;
/// let mut scene = Scene::default();
/// scene.spawn(Actor::new(Shape::Darkness).color(Color::rgb(30, 30, 70)));
/// let lamp = scene.spawn(Actor::new(Shape::Light(48.0)).at(vec2(192.0, 108.0)));
/// scene.actor_mut(lamp).set_shape(Shape::Light(64.0));
/// ```
#[derive(Clone, Default)]
#[non_exhaustive]
pub enum Shape {
    /// Nothing: the actor is a group.
    #[default]
    None,
    /// A rectangle from the origin to this width and height.
    Rect(Vec2),
    /// A circle of this radius around the origin. An uneven scale makes it an ellipse.
    Circle(f32),
    /// A convex polygon, or a line: see [`Polygon::line`].
    Polygon(Polygon),
    /// An image with its top left corner at the origin. It is hit as a rectangle, unless
    /// [`Actor::hit_by_alpha`](super::Actor::hit_by_alpha) is on.
    Sprite(Image),
    /// Many images that move as one, such as the glyphs of a text. It is hit as its rectangle.
    Collage(Box<Collage>),
    /// A layer of tiles. It costs what is in view, and is never hit.
    Tiles(Box<TileLayer>),
    /// Many short-lived specks, such as sparks or smoke. They are never hit.
    Particles(Box<Particles>),
    /// The actor's colour over the whole view, wherever the actor is. It is never hit.
    Fill,
    /// Everything drawn so far, over the whole view, for an [`Effect`](super::Effect) to repaint. It is never hit.
    Backdrop,
    /// Darkens everything drawn so far to the actor's colour, the ambient light, except where a [`Shape::Light`]
    /// under the same camera shines. It is never hit.
    Darkness,
    /// A light in the actor's colour that fades out at this radius. It shows only in [`Shape::Darkness`], and is never
    /// hit.
    Light(f32),
}

impl Shape {
    /// The local rectangle that holds the shape, or `None` if it has no place of its own.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::None | Self::Fill | Self::Backdrop | Self::Darkness => None,
            Self::Rect(size) => Some(Rect::new(Vec2::ZERO, *size)),
            Self::Circle(radius) | Self::Light(radius) => Some(Rect::default().grown(*radius)),
            Self::Polygon(polygon) => Some(polygon.bounds()),
            Self::Sprite(image) => Some(Rect::new(Vec2::ZERO, image.size().as_vec2())),
            Self::Collage(collage) => Some(collage.bounds),
            Self::Tiles(layer) => Some(layer.bounds()),
            Self::Particles(particles) => Some(particles.bounds()),
        }
    }

    #[inline]
    pub(super) fn check(&self) -> Result<()> {
        let size = match self {
            Self::Rect(size) => *size,
            Self::Circle(radius) | Self::Light(radius) => Vec2::splat(*radius),
            Self::Collage(collage) => collage.bounds.size(),
            _ => return Ok(()),
        };
        if size.is_finite() && size.min_element() >= 0.0 {
            return Ok(());
        }
        Err(Error::new(format!("a shape's size must be finite and not negative, and {size} is not")))
    }
}

impl From<Image> for Shape {
    fn from(image: Image) -> Self {
        Self::Sprite(image)
    }
}

impl From<Polygon> for Shape {
    fn from(polygon: Polygon) -> Self {
        Self::Polygon(polygon)
    }
}

impl From<Collage> for Shape {
    fn from(collage: Collage) -> Self {
        Self::Collage(Box::new(collage))
    }
}

impl From<Text> for Shape {
    fn from(text: Text) -> Self {
        Collage::from(text).into()
    }
}

impl From<TileLayer> for Shape {
    fn from(layer: TileLayer) -> Self {
        Self::Tiles(Box::new(layer))
    }
}
