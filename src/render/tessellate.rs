//! Turns one actor's shape into quads.

use super::{
    atlas::{Atlas, PAGE},
    cull::Region,
    quad::{Body, Quad, byte},
};
use crate::{
    Color, Image, Result,
    geom::{Affine2, Outline, Rect, UVec2, Vec2, cut, edges, uvec2, vec2},
    scene::{Blend, Global, Look, Particles, Shape},
};
use smallvec::SmallVec;
use std::time::Duration;

pub(super) struct Tessellator<'a> {
    atlas: &'a mut Atlas,
    quads: &'a mut Vec<Quad>,
    /// What all of this actor's quads share.
    style: Body,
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
        let is_unsnapped = look.has(Look::UNSNAPPED) && matches!(look.shape, Shape::Sprite(_) | Shape::Tiles(_));
        let style = Body {
            tint: bytemuck::cast(look.color.premultiplied()),
            kind: if is_additive { Body::ADDITIVE } else { 0 } | if is_unsnapped { Body::UNSNAPPED } else { 0 },
            flash: byte(look.flash),
            opacity: byte(global.opacity()),
            ..Body::default()
        };
        let mut this = Self { atlas, quads, style, to_global: global.affine() };
        match &look.shape {
            Shape::None => Ok(()),
            Shape::Sprite(image) => this.image(image, this.to_global, Color::WHITE),
            Shape::Rect(size) => this.rect(*size, look.outline),
            Shape::Circle(radius) => {
                let hole = if look.outline > 0.0 { (1.0 - look.outline / radius).max(0.0) } else { 0.0 };
                this.round(Body::DISC, look.bounds, hole)
            }
            Shape::Light(_) => this.round(Body::LIGHT, look.bounds, 0.0),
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
            Shape::Fill => this.plain(Body::VIEW).map(|body| this.quads.push(body.anywhere())),
            Shape::Backdrop | Shape::Darkness => {
                // These read a texture of the target's size. The darkness's colour is already in it.
                let tint = if matches!(look.shape, Shape::Darkness) { [255; 4] } else { style.tint };
                let source = [0, 0, region.target.x as u16, region.target.y as u16];
                this.quads.push(Body { kind: Body::VIEW | style.kind, source, tint, ..style }.anywhere());
                Ok(())
            }
        }
    }

    /// One quad, or several if the image is larger than a page.
    #[inline(always)]
    fn image(&mut self, image: &Image, to_global: Affine2, color: Color) -> Result<()> {
        let (size, style) = (image.size(), self.style.tinted(color));
        if size.x.wrapping_sub(1) < PAGE && size.y.wrapping_sub(1) < PAGE {
            self.part(image, UVec2::ZERO, size, style, to_global)
        } else {
            self.parts(image, style, to_global)
        }
    }

    #[cold]
    fn parts(&mut self, image: &Image, style: Body, to_global: Affine2) -> Result<()> {
        let starts = |length: u32| (0..length).step_by(PAGE as usize);
        for top_left in starts(image.size().y).flat_map(|y| starts(image.size().x).map(move |x| uvec2(x, y))) {
            self.part(image, top_left, (image.size() - top_left).min(UVec2::splat(PAGE)), style, to_global)?;
        }
        Ok(())
    }

    fn particles(&mut self, particles: &Particles) -> Result<()> {
        let (image, start) = (particles.image().unwrap_or(&self.atlas.white).clone(), self.quads.len());
        self.image(&image, Affine2::from_translation(image.size().as_vec2() / -2.0), Color::WHITE)?;
        let (models, space): (SmallVec<[Quad; 1]>, _) =
            (self.quads.drain(start..).collect(), particles.space(self.to_global));
        for Quad { origin, body: model } in models {
            let area = Rect::new(origin.into(), vec2(model.axes[0], model.axes[3]));
            let tint: Color = bytemuck::cast(model.tint);
            self.quads.extend(particles.drawn().map(|(middle, axis, color)| {
                let tint = bytemuck::cast(if tint == Color::WHITE { color } else { tint * color });
                Body { tint, ..model }.over(area, space * Affine2::from_cols(axis, axis.perp(), middle))
            }));
        }
        Ok(())
    }

    #[inline(always)]
    fn part(&mut self, image: &Image, top_left: UVec2, size: UVec2, style: Body, to_global: Affine2) -> Result<()> {
        let spot = self.atlas.spot(image, top_left, size)?;
        let source = [spot.top_left.x as u16, spot.top_left.y as u16, size.x as u16, size.y as u16];
        let area = Rect::new(top_left.as_vec2(), size.as_vec2());
        self.quads.push(Body { source, page: spot.page, ..style }.over(area, to_global));
        Ok(())
    }

    /// The actor's plain colour.
    fn plain(&mut self, kind: u8) -> Result<Body> {
        let spot = self.atlas.spot(&self.atlas.white.clone(), UVec2::ZERO, UVec2::ONE)?;
        let source = [spot.top_left.x as u16, spot.top_left.y as u16, 1, 1];
        Ok(Body { source, page: spot.page, kind: kind | self.style.kind, ..self.style })
    }

    fn rect(&mut self, size: Vec2, outline: f32) -> Result<()> {
        let (body, outer) = (self.plain(Body::IMAGE)?, Rect::new(Vec2::ZERO, size));
        if outline <= 0.0 || outline * 2.0 >= size.min_element() {
            self.quads.push(body.over(outer, self.to_global));
            return Ok(());
        }
        let inner = outer.grown(-outline);
        let sides = [
            (outer.min, vec2(outer.max.x, inner.min.y)),
            (vec2(outer.min.x, inner.min.y), vec2(inner.min.x, inner.max.y)),
            (vec2(inner.max.x, inner.min.y), vec2(outer.max.x, inner.max.y)),
            (vec2(outer.min.x, inner.max.y), outer.max),
        ];
        self.quads.extend(sides.map(|(min, max)| body.over(Rect { min, max }, self.to_global)));
        Ok(())
    }

    fn round(&mut self, kind: u8, bounds: Rect, hole: f32) -> Result<()> {
        let mut quad = self.plain(kind)?.over(bounds, self.to_global);
        quad.body.source[2] = (hole * hole * 65535.0) as u16;
        self.quads.push(quad);
        Ok(())
    }

    /// Fills a convex outline with triangles.
    fn fan(&mut self, vertices: &[Vec2]) -> Result<()> {
        let (body, Some((&first, rest))) = (self.plain(Body::TRIANGLE)?, vertices.split_first()) else { return Ok(()) };
        let origin = self.to_global.transform_point2(first).into();
        for pair in rest.windows(2) {
            let [a, b] = [pair[0], pair[1]].map(|vertex| self.to_global.transform_vector2(vertex - first));
            self.quads.push(Quad { origin, body: Body { axes: [a.x, a.y, b.x, b.y], ..body } });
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
