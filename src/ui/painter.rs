//! What a widget measures and paints with.

use super::{Frame, Node, Spot, Theme};
use crate::{
    Color, Error, Image, Settings, Ticks,
    geom::{Direction, Rect, Vec2, vec2},
    input::Input,
    scene::{Actor, ActorId, Scene, Shape},
    text::{Fonts, Text, TextAlign, TextStyle},
};
use std::collections::BTreeMap;

/// What the methods of a [`Widget`](super::Widget) are given. Painting shows only when it is done in `paint`.
pub struct Ui<'a> {
    /// The look of all widgets.
    pub theme: &'a Theme,
    /// Lays out text.
    pub fonts: &'a mut Fonts,
    /// The raw input, for what gestures do not cover.
    pub input: &'a mut Input,
    /// The player's options.
    pub settings: &'a Settings,
    /// The game's words in the player's language.
    pub translation: &'a crate::Translation,
    /// Numbers that outlive the widget, by any name: where a cursor was, for one.
    pub memory: &'a mut BTreeMap<String, usize>,
    /// The scene, for a widget that keeps actors of its own under [`Ui::actor`].
    pub scene: &'a mut Scene,
    /// The widget's actor.
    pub actor: ActorId,
    /// The size that the layout gave the widget.
    pub size: Vec2,
    /// Whether the widget has the focus.
    pub is_focused: bool,
    pub(super) failure: &'a mut Option<Error>,
    pub(super) strokes: Vec<Stroke>,
    pub(super) words: Vec<(String, Rect)>,
}

pub(super) struct Stroke {
    shape: Shape,
    position: Vec2,
    scale: Vec2,
    color: Color,
}

impl Ui<'_> {
    /// All of the widget.
    pub fn area(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.size)
    }

    /// Where a part of the widget is on the screen.
    pub fn on_screen(&self, area: Rect) -> Rect {
        Spot::new(self.scene, self.theme, self.actor, area).area
    }

    /// Has the tick end in an error.
    pub fn fail(&mut self, error: Error) {
        self.failure.get_or_insert(error);
    }

    /// The size of `text` in the theme's style, unwrapped.
    pub fn text_size(&mut self, text: &str) -> Vec2 {
        self.fonts.layout(text, &self.theme.text).size().ceil()
    }

    /// The height of a line of text.
    pub fn line_height(&mut self) -> f32 {
        self.fonts.layout("", &self.theme.text).line_height().ceil()
    }

    /// Fills a rectangle.
    pub fn rect(&mut self, area: Rect, color: Color) {
        self.shape(Shape::Rect(area.size().max(Vec2::ZERO)), area, color);
    }

    /// Stretches a frame over a rectangle.
    pub fn frame(&mut self, frame: &Frame, area: Rect) {
        self.shape(frame.stretched(area.size()), area, Color::WHITE);
    }

    /// Paints an image in the middle of a rectangle.
    pub fn image(&mut self, image: &Image, area: Rect, tint: Color) {
        self.shape(image.clone(), aligned(image.size().as_vec2(), area, 0.5), tint);
    }

    /// Marks the current row with the theme's band and cursor, or with a faint cursor if the focus is elsewhere.
    pub fn highlight(&mut self, row: Rect) {
        self.rect(row, if self.is_focused { self.theme.highlight } else { Color::TRANSPARENT });
        let area = aligned(self.theme.cursor.size().as_vec2(), inset(row, vec2(1.0, 0.0)), 0.0);
        self.shape(self.theme.cursor.clone(), area, Color::WHITE.with_alpha(if self.is_focused { 255 } else { 110 }));
        if let Some(stroke) = self.strokes.last_mut().filter(|_| self.theme.right_to_left) {
            (stroke.position.x, stroke.scale.x) = (stroke.position.x + area.size().x, -1.0);
        }
    }

    /// Paints a small arrowhead in the middle of a rectangle, pointing left or right.
    pub fn arrow(&mut self, direction: Direction, area: Rect, color: Color) {
        let corner = aligned(vec2(4.0, 7.0), area, 0.5).min;
        for reach in [0.0, 1.0, 2.0, 3.0] {
            let x = if direction == Direction::Left { reach } else { 3.0 - reach };
            self.rect(Rect::new(corner + vec2(x, 3.0 - reach), vec2(1.0, 1.0 + 2.0 * reach)), color);
        }
    }

    /// Paints one line in the theme's style, halfway down a rectangle. If it is too long, it ends in an ellipsis.
    pub fn line(&mut self, words: &str, area: Rect, align: TextAlign, color: Color) {
        self.styled_line(words, area, align, &TextStyle { color, ..self.theme.text.clone() });
    }

    /// Like [`Ui::line`], in a style of its own.
    pub fn styled_line(&mut self, words: &str, area: Rect, align: TextAlign, style: &TextStyle) {
        let mut text = self.fonts.layout(words, style);
        if text.size().x > area.size().x {
            self.fonts.note_cut(words);
            let mut cut = |end: usize| self.fonts.layout(&format!("{}…", words[..end].trim_end()), style);
            let ends: Vec<_> = words.char_indices().map(|(end, _)| end).collect();
            let fitting = ends.partition_point(|&end| cut(end).size().x <= area.size().x);
            text = cut(ends.get(fitting.saturating_sub(1)).copied().unwrap_or(0));
        }
        self.text(text, area, align);
        if let Some((shown, _)) = self.words.last_mut() {
            words.clone_into(shown);
        }
    }

    /// Paints text that is already laid out, halfway down a rectangle.
    pub fn text(&mut self, text: Text, area: Rect, align: TextAlign) {
        let share = match align {
            TextAlign::Start => 0.0,
            TextAlign::Center => 0.5,
            TextAlign::End => 1.0,
        };
        let area = aligned(text.size().ceil(), area, share);
        self.words.push((text.as_str().into(), area));
        let shape =
            if text.is_animated() { text.frame(usize::MAX, self.motion_clock(self.scene.now())) } else { text.into() };
        self.shape(shape, area, Color::WHITE);
    }

    /// Gives a part that is only a picture a name, by which a test sees it.
    pub(crate) fn name(&mut self, name: &str, area: Rect) {
        self.words.push((name.into(), area));
    }

    /// The time that waving and shaking letters go by. It stands still for a player who has asked for gentle effects.
    pub(super) fn motion_clock(&self, now: Ticks) -> Ticks {
        if self.settings.gentle_effects { Ticks(0) } else { now }
    }

    /// Paints any shape, with its origin at the top left of the rectangle that it takes up.
    pub fn shape(&mut self, shape: impl Into<Shape>, area: Rect, color: Color) {
        let position = self.theme.mirrored(area, self.size.x).min.round();
        self.strokes.push(Stroke { shape: shape.into(), position, scale: Vec2::ONE, color });
    }

    /// Shows what was painted in place of what was there. Actors are used again, so the draw order stays as it is.
    pub(super) fn finish(&mut self) {
        let Some(node) = Node::of_mut(self.scene, self.actor) else { return };
        node.words = std::mem::take(&mut self.words);
        let mut parts = std::mem::take(&mut node.parts);
        parts.retain(|&part| self.scene.contains(part));
        while parts.len() < self.strokes.len() {
            parts.push(self.scene.spawn_under(self.actor, Actor::group().tangible(false).z(-1)));
        }
        for &spare in &parts[self.strokes.len()..] {
            self.scene.actor_mut(spare).set_shape(Shape::None);
        }
        for (&part, Stroke { shape, position, scale, color }) in parts.iter().zip(self.strokes.drain(..)) {
            self.scene.actor_mut(part).set_shape(shape).set_position(position).set_scale(scale).set_color(color);
        }
        if let Some(node) = Node::of_mut(self.scene, self.actor) {
            node.parts = parts;
        }
    }
}

/// A rectangle of `size` on whole pixels, `share` of the way across `area` and halfway down.
pub(crate) fn aligned(size: Vec2, area: Rect, share: f32) -> Rect {
    Rect::new((area.min + (area.size() - size) * vec2(share, 0.5)).round(), size)
}

/// `area` less `by` on each side.
pub(crate) fn inset(area: Rect, by: Vec2) -> Rect {
    Rect { min: area.min + by, max: area.max - by }
}

/// Cuts a strip off the left of `area`.
pub(crate) fn cut_left(area: &mut Rect, width: f32) -> Rect {
    let strip = Rect::new(area.min, vec2(width, area.size().y));
    area.min.x += width;
    strip
}

/// Cuts a strip off the right of `area`.
pub(crate) fn cut_right(area: &mut Rect, width: f32) -> Rect {
    area.max.x -= width;
    Rect::new(vec2(area.max.x, area.min.y), vec2(width, area.size().y))
}

/// Cuts a strip off the top of `area`.
pub(crate) fn cut_top(area: &mut Rect, height: f32) -> Rect {
    let strip = Rect::new(area.min, vec2(area.size().x, height));
    area.min.y += height;
    strip
}

/// Cuts a strip off the bottom of `area`.
pub(crate) fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    area.max.y -= height;
    Rect::new(vec2(area.min.x, area.max.y), vec2(area.size().x, height))
}
