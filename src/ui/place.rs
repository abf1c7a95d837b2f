//! Saying where a widget goes and what it holds.

use super::{Label, Widget, WidgetId};
use crate::{
    geom::{Vec2, vec2},
    scene::ActorId,
};
use std::marker::PhantomData;

/// One of nine points of a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Anchor {
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Anchor {
    /// How far across and down it is, from 0 to 1.
    pub(super) fn fraction(self) -> Vec2 {
        vec2(f32::from(self as u8 % 3), f32::from(self as u8 / 3)) / 2.0
    }
}

/// A width or a height other than that of the content.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Length {
    /// Exactly this.
    Pixels(f32),
    /// All the room that the parent or the screen has left.
    Fill,
}

/// How a widget arranges its children.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Flow {
    /// From the top down, each as wide as the widest.
    #[default]
    Column,
    /// Side by side, centred on one line.
    Row,
    /// In rows of this many.
    Grid(u16),
}

/// What a widget asks of the layout, in [`Widget::layout`]. The methods of [`Place`] override each field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    /// How the children are arranged.
    pub flow: Flow,
    /// See [`Place::anchor`].
    pub anchor: Option<Anchor>,
    /// See [`Place::at`].
    pub at: Option<Vec2>,
    /// See [`Place::width`].
    pub width: Option<Length>,
    /// See [`Place::height`].
    pub height: Option<Length>,
    /// See [`Place::padding`].
    pub padding: Option<Vec2>,
    /// See [`Place::gap`].
    pub gap: Option<Vec2>,
    /// See [`Place::margin`].
    pub margin: Option<Vec2>,
}

impl Layout {
    /// This, with what it leaves open taken from the widget's own.
    pub(super) fn over(self, own: Self) -> Self {
        Self {
            flow: own.flow,
            anchor: self.anchor.or(own.anchor.filter(|_| self.at.is_none())),
            at: self.at.or(own.at),
            width: self.width.or(own.width),
            height: self.height.or(own.height),
            padding: self.padding.or(own.padding),
            gap: self.gap.or(own.gap),
            margin: self.margin.or(own.margin),
        }
    }
}

/// A widget with a place and children, from the methods of [`Place`].
#[must_use = "a widget does nothing until it is given to `Context::show`"]
pub struct Placed<W>(pub(super) Plan, PhantomData<W>);

pub(super) struct Plan {
    pub widget: Box<dyn Widget>,
    pub layout: Layout,
    pub parent: Option<ActorId>,
    pub children: Vec<Child>,
}

/// What [`Place::child`] takes: a widget, the handle of one that is already shown, or a string for a [`Label`].
pub struct Child(pub(super) Source);

pub(super) enum Source {
    New(Plan),
    Shown(ActorId),
}

impl<P: Place> From<P> for Child {
    fn from(widget: P) -> Self {
        Self(Source::New(widget.placed().0))
    }
}

impl<W> From<WidgetId<W>> for Child {
    fn from(widget: WidgetId<W>) -> Self {
        Self(Source::Shown(widget.actor))
    }
}

impl From<&str> for Child {
    fn from(text: &str) -> Self {
        Label::new(text).into()
    }
}

impl From<String> for Child {
    fn from(text: String) -> Self {
        Label::new(text).into()
    }
}

/// Places any widget, and gives it children. Call these after the widget's own methods.
///
/// A widget is as large as its content, and in the middle of the screen, unless it is told otherwise.
///
/// ```
/// # use tallgrass::prelude::*;
/// # fn enter(cx: &mut Context) {
/// let heading = Row::new().child(Label::new("Cindlet").wide()).child("Lv 5");
/// cx.show(Panel::new().child(heading).child(ProgressBar::new(9.0, 14.0)).width(140.0).anchor(Anchor::TopLeft));
/// # }
/// ```
pub trait Place: Sized {
    /// The widget that is placed.
    type Widget: Widget;

    /// The widget with all that has been said about it.
    fn placed(self) -> Placed<Self::Widget>;

    /// Puts this point of the widget on the same point of the screen, or on [`at`](Self::at). A child is aligned to
    /// that side of its row, column or cell.
    fn anchor(self, anchor: Anchor) -> Placed<Self::Widget> {
        change(self, |plan| plan.layout.anchor = Some(anchor))
    }

    /// Puts the top left corner, or else the [`anchor`](Self::anchor), on a point of the parent's space.
    fn at(self, point: Vec2) -> Placed<Self::Widget> {
        change(self, |plan| plan.layout.at = Some(point))
    }

    /// Shows it under any actor, such as a character or another widget.
    fn under(self, parent: ActorId) -> Placed<Self::Widget> {
        change(self, |plan| plan.parent = Some(parent))
    }

    /// Fixes the width.
    fn width(self, pixels: f32) -> Placed<Self::Widget> {
        change(self, |plan| plan.layout.width = Some(Length::Pixels(pixels)))
    }

    /// Fixes the height.
    fn height(self, pixels: f32) -> Placed<Self::Widget> {
        change(self, |plan| plan.layout.height = Some(Length::Pixels(pixels)))
    }

    /// Takes all the width that is left.
    fn wide(self) -> Placed<Self::Widget> {
        change(self, |plan| plan.layout.width = Some(Length::Fill))
    }

    /// Takes all the height that is left.
    fn tall(self) -> Placed<Self::Widget> {
        change(self, |plan| plan.layout.height = Some(Length::Fill))
    }

    /// The space between its edges and its children, across and down.
    fn padding(self, pixels: Vec2) -> Placed<Self::Widget> {
        change(self, |plan| plan.layout.padding = Some(pixels))
    }

    /// The space between its children, across and down.
    fn gap(self, pixels: Vec2) -> Placed<Self::Widget> {
        change(self, |plan| plan.layout.gap = Some(pixels))
    }

    /// The space that it keeps from the edges of the screen or from its neighbours, across and down.
    fn margin(self, pixels: Vec2) -> Placed<Self::Widget> {
        change(self, |plan| plan.layout.margin = Some(pixels))
    }

    /// Adds a child.
    fn child(self, child: impl Into<Child>) -> Placed<Self::Widget> {
        self.children([child])
    }

    /// Adds children.
    fn children(self, children: impl IntoIterator<Item = impl Into<Child>>) -> Placed<Self::Widget> {
        change(self, |plan| plan.children.extend(children.into_iter().map(Into::into)))
    }
}

fn change<P: Place>(widget: P, change: impl FnOnce(&mut Plan)) -> Placed<P::Widget> {
    let mut placed = widget.placed();
    change(&mut placed.0);
    placed
}

impl<W: Widget> Place for W {
    type Widget = W;

    fn placed(self) -> Placed<W> {
        let plan = Plan { widget: Box::new(self), layout: Layout::default(), parent: None, children: Vec::new() };
        Placed(plan, PhantomData)
    }
}

impl<W: Widget> Place for Placed<W> {
    type Widget = W;

    fn placed(self) -> Self {
        self
    }
}
