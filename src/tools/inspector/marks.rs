//! Lines, patches and labels over the game, gathered into one shape.

use crate::{
    Color, Image,
    geom::{Affine2, Rect, UVec2, Vec2, vec2},
    scene::{Collage, Piece},
    text::{Fonts, TextStyle},
};
use std::f32::consts::TAU;

/// Beyond these a frame's marks could not be told apart, and would only slow it.
const MOST_PIECES: usize = 20_000;
const MOST_LABELS: usize = 200;
const CIRCLE_SIDES: usize = 20;

pub(super) struct Marks {
    dot: Image,
    pieces: Vec<Piece>,
    /// Each stands on its point.
    labels: Vec<(Vec2, String, Color)>,
    from_screen: Affine2,
    /// From the space that is being drawn in to the overlay.
    space: Affine2,
    /// The game's screen, in the overlay.
    area: Rect,
}

impl Marks {
    pub fn new() -> Self {
        let (pieces, labels, from_screen, space, area) = Default::default();
        Self { dot: Image::from_fn(UVec2::ONE, |_| Color::WHITE), pieces, labels, from_screen, space, area }
    }

    pub fn begin(&mut self, from_screen: Affine2, screen: Vec2) {
        (self.from_screen, self.area) = (from_screen, Rect::new(Vec2::ZERO, screen).transformed(from_screen));
    }

    pub fn is_full(&self) -> bool {
        self.pieces.len() >= MOST_PIECES
    }

    /// Has what follows be in the space that `to_screen` leads from.
    pub fn enter(&mut self, to_screen: Affine2) {
        self.space = self.from_screen * to_screen;
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.push(self.space * Affine2::from_scale_angle_translation(area.size(), 0.0, area.min), color);
    }

    /// `width` is in the pixels of the overlay, whatever the space.
    pub fn line(&mut self, ends: [Vec2; 2], width: f32, color: Color) {
        let [from, to] = ends.map(|end| self.space.transform_point2(end).round());
        let along = (to - from).normalize_or(Vec2::X) * width;
        // Its edges fall on whole pixels.
        let start = from + (width % 2.0) / 2.0 - (along + along.perp()) / 2.0;
        self.push(Affine2::from_cols(to - from + along, along.perp(), start), color);
    }

    pub fn outline(&mut self, corners: &[Vec2], width: f32, color: Color) {
        crate::geom::edges(corners).for_each(|(from, to)| self.line([from, to], width, color));
    }

    pub fn circle(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        let corner = |side| center + Vec2::from_angle(side as f32 * TAU / CIRCLE_SIDES as f32) * radius;
        self.outline(&std::array::from_fn::<_, CIRCLE_SIDES, _>(corner), width, color);
    }

    pub fn label(&mut self, point: Vec2, words: String, color: Color) {
        let point = self.space.transform_point2(point);
        if self.labels.len() < MOST_LABELS && self.area.contains(point) {
            self.labels.push((point, words, color));
        }
    }

    fn push(&mut self, transform: Affine2, color: Color) {
        if transform.is_finite() && Rect::new(Vec2::ZERO, Vec2::ONE).transformed(transform).overlaps(self.area) {
            self.pieces.push(Piece { image: self.dot.clone(), transform, color });
        }
    }

    /// All that has been drawn since the last call. Its bounds are the game's screen.
    pub fn finish(&mut self, fonts: &mut Fonts) -> Collage {
        let mut taken: Vec<Rect> = Vec::new();
        for (point, words, color) in std::mem::take(&mut self.labels) {
            let text = fonts.layout(&words, &TextStyle { color, ..TextStyle::default() });
            let size = text.size().ceil() + vec2(4.0, 0.0);
            let corner = (point - size * vec2(0.5, 1.0)).min(self.area.max - size).max(self.area.min).round();
            // One that would lie on another moves up, though not so far as to lose its owner.
            let places = [0.0, 1.0, 2.0].map(|step| Rect::new(corner - Vec2::Y * size.y * step, size));
            let is_free = |place: &Rect| !taken.iter().any(|other| other.grown(-0.5).overlaps(*place));
            let place = places.into_iter().find(is_free).unwrap_or(places[0]);
            taken.push(place);
            self.push(Affine2::from_scale_angle_translation(size, 0.0, place.min), Color::rgba(14, 14, 28, 200));
            let shift = Affine2::from_translation(place.min + vec2(2.0, 0.0));
            let letters = Collage::from(text).pieces.into_iter();
            self.pieces.extend(letters.map(|piece| Piece { transform: shift * piece.transform, ..piece }));
        }
        Collage { pieces: std::mem::take(&mut self.pieces), bounds: self.area }
    }
}
