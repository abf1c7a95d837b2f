//! What states and scripts do with widgets.

use super::{
    Control, Modal, Node, Place, Response, Widget, WidgetId,
    place::{Plan, Source},
};
use crate::{
    Error, Result,
    scene::{Actor, ActorId, Keep},
    state::{Context, Script},
};
use std::{future::poll_fn, task::Poll};

impl<G: 'static> Context<G> {
    /// Puts a widget on screen, as an actor of the running state. If it can take the focus, it does.
    ///
    /// ```
    /// # use tallgrass::prelude::*;
    /// #[derive(Default)]
    /// struct Title(WidgetId<Menu<bool>>);
    ///
    /// impl State for Title {
    ///     fn enter(&mut self, cx: &mut Context) -> Result<()> {
    ///         self.0 = cx.show(Menu::new([("Play", true), ("Quit", false)]).anchor(Anchor::Bottom));
    ///         Ok(())
    ///     }
    ///
    ///     fn update(&mut self, cx: &mut Context) -> Result<()> {
    ///         if cx.chosen(self.0) == Some(false) {
    ///             cx.pop();
    ///         }
    ///         Ok(())
    ///     }
    /// }
    /// ```
    #[track_caller]
    pub fn show<P: Place>(&mut self, widget: P) -> WidgetId<P::Widget> {
        let plan = widget.placed().0;
        WidgetId::new(self.spawn_plan(plan.parent.unwrap_or(self.scene.root()), plan))
    }

    #[track_caller]
    fn spawn_plan(&mut self, parent: ActorId, mut plan: Plan) -> ActorId {
        let children = std::mem::take(&mut plan.children);
        let actor = self.scene.spawn_under(parent, Actor::group().data(Node::new(plan)));
        self.widgets.all.push(actor);
        self.widgets.has_new = true;
        for child in children {
            match child.0 {
                Source::New(plan) => _ = self.spawn_plan(actor, plan),
                Source::Shown(child) => self.scene.reparent(child, actor, Keep::Local).unwrap_or_else(|e| self.fail(e)),
            }
        }
        actor
    }

    /// Reads a widget, or gives `None` if it is gone.
    pub fn widget<W: Widget>(&self, widget: WidgetId<W>) -> Option<&W> {
        widget.get(&self.scene)
    }

    /// Changes a widget: `cx.edit(level, |label| label.text = "Lv 6".into())`. A stale handle is
    /// [misuse](crate::scene::Scene#misuse).
    #[track_caller]
    pub fn edit<W: Widget>(&mut self, widget: WidgetId<W>, edit: impl FnOnce(&mut W)) {
        widget.edit(&mut self.scene, edit);
    }

    /// What the player chose with a widget in this tick, or what backing out of it yields. It is given once.
    pub fn chosen<W: Control>(&mut self, widget: WidgetId<W>) -> Option<W::Value> {
        if self.take_news(widget.actor, Response::Cancelled) {
            return self.widget(widget)?.cancel_value();
        }
        self.take_news(widget.actor, Response::Chosen).then(|| self.widget(widget)?.value())?
    }

    /// What the player moved a widget or its cursor to in this tick. It is given once.
    pub fn changed<W: Control>(&mut self, widget: WidgetId<W>) -> Option<W::Value> {
        self.take_news(widget.actor, Response::Changed).then(|| self.widget(widget)?.value())?
    }

    /// The widget that the buttons go to in the running state.
    pub fn focused(&self) -> Option<ActorId> {
        self.widgets.focused(&self.scene, self.scene.root())
    }

    /// Gives a widget the focus. When it is hidden or despawned, the focus goes back to where it was.
    pub fn set_focus<W>(&mut self, widget: WidgetId<W>) {
        self.widgets.give_focus(widget.actor);
    }

    /// Refuses a widget that the player could never get past.
    pub(super) fn check_answerable<W: Control>(&self, widget: WidgetId<W>) -> Result<()> {
        if self.widget(widget).is_none_or(W::can_yield) {
            return Ok(());
        }
        Err(Error::new("nothing in this menu can be chosen: enable an item, or call `on_cancel` or `cancellable`"))
    }

    fn take_news(&mut self, actor: ActorId, wanted: Response) -> bool {
        let node = Node::of_mut(&mut self.scene, actor);
        node.is_some_and(|node| node.news.extract_if(.., |news| *news == wanted).count() > 0)
    }
}

impl<G: 'static> Script<G> {
    /// Opens a menu or any other [`Control`] over the state, and waits for what it yields.
    pub async fn choose<P: Place<Widget: Control>>(&self, widget: P) -> <P::Widget as Control>::Value {
        self.run(Modal::new(widget)).await
    }

    /// Waits for what a widget that is already shown yields. If it is despawned first, that is
    /// [misuse](crate::scene::Scene#misuse).
    pub async fn chosen<W: Control>(&self, widget: WidgetId<W>) -> W::Value {
        self.with(|cx| cx.check_answerable(widget).unwrap_or_else(|error| cx.fail(error)));
        let ask = |cx: &mut Context<G>| {
            let value = cx.chosen(widget);
            cx.widgets.awaited.extend(value.is_none().then(|| cx.scene.actor(widget.actor).id()));
            value.map_or(Poll::Pending, Poll::Ready)
        };
        poll_fn(|_| self.with(ask)).await
    }
}
