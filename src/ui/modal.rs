//! A widget as a state of its own.

use super::{Control, Place, Placed, WidgetId};
use crate::{
    Color, Result,
    scene::{Actor, Shape},
    state::{Context, State},
};

/// A state that shows one [`Control`] and closes with what it yields. [`Script::choose`](crate::state::Script::choose)
/// runs one; push it yourself where there is no script.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Modal};
/// # fn update(cx: &mut Context) {
/// let reply = cx.push(Modal::new(Menu::new([("Heads", true), ("Tails", false)])));
/// # }
/// ```
pub struct Modal<W> {
    plan: Option<Placed<W>>,
    widget: WidgetId<W>,
    is_dimmed: bool,
}

impl<W: Control> Modal<W> {
    /// A state for `widget`.
    pub fn new(widget: impl Place<Widget = W>) -> Self {
        Self { plan: Some(widget.placed()), widget: WidgetId::default(), is_dimmed: false }
    }

    /// Darkens the states below, so that it stands out from their panels.
    pub fn dimmed(self) -> Self {
        Self { is_dimmed: true, ..self }
    }
}

impl<G: 'static, W: Control> State<G, W::Value> for Modal<W> {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        if self.is_dimmed {
            cx.scene.spawn(shade());
        }
        self.widget = self.plan.take().map(|plan| cx.show(plan)).unwrap_or_default();
        cx.check_answerable(self.widget)
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        if let Some(value) = cx.chosen(self.widget) {
            self.close(cx, value);
        }
        Ok(())
    }
}

/// What darkens everything that is drawn before it.
pub(super) fn shade() -> Actor {
    Actor::new(Shape::Fill).color(Color::BLACK.with_alpha(112))
}
