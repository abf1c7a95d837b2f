//! Turns one actor's shape into quads.

use super::{
    atlas::{Atlas, PAGE},
    cull::Region,
    quad::{Quad, byte},
};
use crate::{
    Color, Image, Result,
    geom::{Affine2, Rect, UVec2, Vec2, edges, uvec2, vec2},
    scene::{Blend, Global, Look, Particles, Shape},
};
use smallvec::SmallVec;
use std::time::Duration;

pub(super) struct Tessellator<'a> {
    atlas: &'a mut Atlas,
    quads: &'a mut Vec<Quad>,
    /// What all of this actor's quads share.
    style: Quad,
    to_global: Affine2,
}

impl<'a> Tessellator<'a> {
    /// Appends the actor's quads. Of a tile layer, only those in `region`, as they are at time `now`.
    pub fn run(
        atlas: &'a mut Atlas,
        quads: &'a mut Vec<Quad>,
        (look, global): (&Look, &Global),
        region: &Region,
        now: Duration,
    ) -> Result<()> {
        let is_additive = look.blend == Blend::Add || matches!(look.shape, Shape::Light(_));
        let style = Quad {
            tint: bytemuck::cast(look.color.premultiplied()),
            kind: if is_additive { Quad::ADDITIVE } else { 0 },
            flash: byte(look.flash),
            opacity: byte(global.opacity()),
            ..Quad::default()
        };
        let mut this = Self { atlas, quads, style, to_global: global.affine() };
        match &look.shape {
            Shape::None => Ok(()),
            Shape::Sprite(image) => this.image(image, this.to_global, Color::WHITE),
            Shape::Rect(size) => this.rect(*size, look.outline),
            Shape::Circle(radius) => {
                let hole = if look.outline > 0.0 { (1.0 - look.outline / radius).max(0.0) } else { 0.0 };
                this.round(Quad::DISC, look.bounds, hole)
            }
            Shape::Light(_) => this.round(Quad::LIGHT, look.bounds, 0.0),
            Shape::Polygon(polygon) if look.outline > 0.0 => this.band(polygon.vertices(), look.outline),
            Shape::Polygon(polygon) => this.fan(polygon.vertices()),
            Shape::Collage(collage) => {
                let to_global = this.to_global;
                collage
                    .pieces
                    .iter()
                    .try_for_each(|piece| this.image(&piece.image, to_global * piece.transform, piece.color))
            }
            Shape::Tiles(layer) => {
                let (to_global, mut result) = (this.to_global, Ok(()));
                let area = region.area.transformed(to_global.inverse());
                let pixel = region.pixel / to_global.matrix2.determinant().abs().sqrt();
                if area.size().is_finite() {
                    layer.visit(area, pixel, now, |image, place, alpha| {
                        if let Err(error) = this.image(image, to_global * place, Color::WHITE.with_alpha(alpha)) {
                            result = Err(error);
                        }
                    });
                }
                result
            }
            Shape::Particles(particles) => this.particles(particles),
            Shape::Fill => this.plain(Quad::VIEW).map(|quad| this.quads.push(quad)),
            Shape::Backdrop | Shape::Darkness => {
                // These read a texture of the target's size. The darkness's colour is already in it.
                let tint = if matches!(look.shape, Shape::Darkness) { [255; 4] } else { style.tint };
                let source = [0, 0, region.target.x as u16, region.target.y as u16];
                this.quads.push(Quad { kind: Quad::VIEW | style.kind, source, tint, ..style });
                Ok(())
            }
        }
    }

    /// One quad, or several if the image is larger than a page.
    #[inline]
    fn image(&mut self, image: &Image, to_global: Affine2, color: Color) -> Result<()> {
        let (size, style) = (image.size(), self.style.tinted(color));
        for row in 0..size.y.div_ceil(PAGE) {
            for column in 0..size.x.div_ceil(PAGE) {
                let top_left = uvec2(column, row) * PAGE;
                let size = (size - top_left).min(UVec2::splat(PAGE));
                let spot = self.atlas.spot(image, top_left, size)?;
                let source = [spot.top_left.x, spot.top_left.y, size.x, size.y].map(|texel| texel as u16);
                let area = Rect::new(top_left.as_vec2(), size.as_vec2());
                self.quads.push(Quad { source, page: spot.page, ..style }.over(area, to_global));
            }
        }
        Ok(())
    }

    fn particles(&mut self, particles: &Particles) -> Result<()> {
        let (image, start) = (particles.image().unwrap_or(&self.atlas.white).clone(), self.quads.len());
        self.image(&image, Affine2::from_translation(image.size().as_vec2() / -2.0), Color::WHITE)?;
        let (models, space): (SmallVec<[Quad; 1]>, _) =
            (self.quads.drain(start..).collect(), particles.space(self.to_global));
        for model in models {
            let area = Rect::new(model.origin.into(), vec2(model.axes[0], model.axes[3]));
            let tint: Color = bytemuck::cast(model.tint);
            self.quads.extend(particles.drawn().map(|(middle, axis, color)| {
                let tint = bytemuck::cast(if tint == Color::WHITE { color } else { tint * color });
                Quad { tint, ..model }.over(area, space * Affine2::from_cols(axis, axis.perp(), middle))
            }));
        }
        Ok(())
    }

    /// A quad in the actor's plain colour, not placed yet.
    fn plain(&mut self, kind: u8) -> Result<Quad> {
        let spot = self.atlas.spot(&self.atlas.white.clone(), UVec2::ZERO, UVec2::ONE)?;
        let source = [spot.top_left.x as u16, spot.top_left.y as u16, 1, 1];
        Ok(Quad { source, page: spot.page, kind: kind | self.style.kind, ..self.style })
    }

    fn rect(&mut self, size: Vec2, outline: f32) -> Result<()> {
        let (quad, outer) = (self.plain(Quad::IMAGE)?, Rect::new(Vec2::ZERO, size));
        if outline <= 0.0 || outline * 2.0 >= size.min_element() {
            self.quads.push(quad.over(outer, self.to_global));
            return Ok(());
        }
        let inner = outer.grown(-outline);
        let sides = [
            (outer.min, vec2(outer.max.x, inner.min.y)),
            (vec2(outer.min.x, inner.min.y), vec2(inner.min.x, inner.max.y)),
            (vec2(inner.max.x, inner.min.y), vec2(outer.max.x, inner.max.y)),
            (vec2(outer.min.x, inner.max.y), outer.max),
        ];
        self.quads.extend(sides.map(|(min, max)| quad.over(Rect { min, max }, self.to_global)));
        Ok(())
    }

    fn round(&mut self, kind: u8, bounds: Rect, hole: f32) -> Result<()> {
        let mut quad = self.plain(kind)?.over(bounds, self.to_global);
        quad.source[2] = (hole * hole * 65535.0) as u16;
        self.quads.push(quad);
        Ok(())
    }

    /// Fills a convex outline with triangles.
    fn fan(&mut self, vertices: &[Vec2]) -> Result<()> {
        let (quad, Some((&first, rest))) = (self.plain(Quad::TRIANGLE)?, vertices.split_first()) else { return Ok(()) };
        let origin = self.to_global.transform_point2(first).into();
        for pair in rest.windows(2) {
            let [a, b] = [pair[0], pair[1]].map(|vertex| self.to_global.transform_vector2(vertex - first));
            self.quads.push(Quad { axes: [a.x, a.y, b.x, b.y], origin, ..quad });
        }
        Ok(())
    }

    /// Fills what lies within `width` of a convex outline, by cutting a strip off each side in turn. No two strips
    /// overlap, so a translucent outline is even.
    fn band(&mut self, vertices: &[Vec2], width: f32) -> Result<()> {
        let mut rest = Outline::from_slice(vertices);
        for (from, to) in edges(vertices) {
            let depth = |point: Vec2| (to - from).normalize().perp_dot(point - from) - width;
            self.fan(&cut(&rest, |point| -depth(point)))?;
            rest = cut(&rest, depth);
        }
        Ok(())
    }
}

type Outline = SmallVec<[Vec2; 16]>;

/// The part of a convex outline where a linear function is not negative.
fn cut(outline: &[Vec2], height: impl Fn(Vec2) -> f32) -> Outline {
    let mut kept = Outline::new();
    for (from, to) in edges(outline) {
        let (start, end) = (height(from), height(to));
        kept.extend((start >= 0.0).then_some(from));
        kept.extend((start * end < 0.0).then(|| from.lerp(to, start / (start - end))));
    }
    kept
}
