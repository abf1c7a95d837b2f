//! What a widget is.

use super::{Layout, Theme, Ui};
use crate::geom::{Direction, Rect, Vec2};
use std::any::Any;

/// Something that sizes itself, paints itself and may react to the player. The stock widgets use nothing else.
///
/// A widget works in its own pixels, from its top left corner and from left to right: under a
/// [right-to-left](Theme::right_to_left) theme, what it paints and the gestures that it gets are mirrored for it.
///
/// ```
/// # use tallgrass::{prelude::*, ui::{Gesture, Response, Ui, Widget}};
/// struct Stars(u8);
///
/// impl Widget for Stars {
///     fn measure(&mut self, _: &mut Ui, _: Option<f32>) -> Vec2 {
///         vec2(48.0, 8.0)
///     }
///
///     fn paint(&mut self, ui: &mut Ui) {
///         for star in 0..5 {
///             let color = if star < self.0 { ui.theme.accent } else { ui.theme.trough };
///             ui.rect(Rect::new(vec2(f32::from(star) * 10.0, 0.0), vec2(8.0, 8.0)), color);
///         }
///     }
///
///     fn is_focusable(&self) -> bool {
///         true
///     }
///
///     fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
///         match gesture {
///             Gesture::Step(Direction::Left) if self.0 > 0 => self.0 -= 1,
///             Gesture::Step(Direction::Right) if self.0 < 5 => self.0 += 1,
///             _ => return Response::Ignored,
///         }
///         Response::Changed
///     }
/// }
/// ```
#[expect(unused_variables)]
pub trait Widget: Any {
    /// Called before it is first measured, and again after each change: the place to act on its actor or on others.
    fn prepare(&mut self, ui: &mut Ui) {}

    /// The size that it would like, when it may be at most `width` wide. One with children is sized by them instead.
    fn measure(&mut self, ui: &mut Ui, width: Option<f32>) -> Vec2 {
        Vec2::ZERO
    }

    /// Paints it into [`Ui::area`], back to front. It is called only when something has changed.
    fn paint(&mut self, ui: &mut Ui) {}

    /// Where it goes and how it holds children, unless [`Place`](super::Place) says otherwise.
    fn layout(&self, theme: &Theme) -> Layout {
        Layout::default()
    }

    /// Whether it takes the focus, and with it gestures.
    fn is_focusable(&self) -> bool {
        false
    }

    /// Answers something that the player did to it.
    fn react(&mut self, ui: &mut Ui, gesture: Gesture) -> Response {
        Response::Ignored
    }

    /// Called each tick while it is shown and its state runs, before any gesture. A widget that has the focus and
    /// answers more than [`Response::Repaint`] has read [`Ui::input`] for itself, and gets no button as a gesture.
    fn tick(&mut self, ui: &mut Ui) -> Response {
        Response::Ignored
    }

    /// Whether it only waits to be read, so that a test may press confirm to get past it.
    fn is_message(&self) -> bool {
        false
    }

    /// Where the cursor is, if it moves about inside the widget.
    fn cursor(&self) -> Option<Rect> {
        None
    }

    /// Where the cursor would be on the part with this label, in view or not. Tests find their way by it.
    fn locate(&self, label: &str) -> Option<Rect> {
        None
    }
}

/// A widget that yields a value, through [`Context::chosen`](crate::state::Context::chosen),
/// [`Context::changed`](crate::state::Context::changed) or [`Script::choose`](crate::state::Script::choose).
pub trait Control: Widget {
    /// What it yields.
    type Value: 'static;

    /// What it stands at, if anything.
    fn value(&self) -> Option<Self::Value>;

    /// What it yields when it answers [`Response::Cancelled`].
    fn cancel_value(&self) -> Option<Self::Value> {
        None
    }

    /// Whether the player has any way to make it yield. To wait for one that has none is an error.
    fn can_yield(&self) -> bool {
        true
    }
}

/// Something that the player did to a widget. Points are in the widget's own pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Gesture {
    /// Up, down, left or right, repeated while held. If it is ignored, the focus moves that way.
    Step(Direction),
    /// A step that was ignored, with no other widget that way: the cursor may come round from the far side.
    Wrap(Direction),
    /// The confirm button.
    Confirm,
    /// The cancel button.
    Cancel,
    /// The pointer moved over the widget.
    Hover(Vec2),
    /// The pointer went down on the widget.
    Press(Vec2),
    /// The pointer moved, anywhere, since it went down on the widget. Unless that is ignored, no click follows.
    Drag(Vec2),
    /// The pointer came up on the widget that it went down on.
    Click(Vec2),
    /// The pointer clicked where no widget takes the focus. The one that has it is told.
    ClickOutside,
    /// The wheel turned this many notches. Positive scrolls down.
    Scroll(i32),
}

/// What came of a gesture or a tick. Anything but `Ignored` has the widget painted again, and the last four play
/// the theme's [sounds](super::Sounds).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// Nothing.
    Ignored,
    /// It looks different, and that is all.
    Repaint,
    /// Its cursor or its value moved.
    Changed,
    /// The player chose its value.
    Chosen,
    /// The player backed out.
    Cancelled,
    /// The player asked for something that is not allowed.
    Refused,
}

impl Response {
    /// `Repaint` or `Ignored`.
    pub fn repaint_if(looks_different: bool) -> Self {
        if looks_different { Self::Repaint } else { Self::Ignored }
    }

    /// `Changed` or `Ignored`.
    pub fn changed_if(has_changed: bool) -> Self {
        if has_changed { Self::Changed } else { Self::Ignored }
    }
}
