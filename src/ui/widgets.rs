//! The widgets of a game, and keeping them up to date.

use super::{Node, Response, Theme, Ui, Widget, dispatch::Grip, node::takes_room};
use crate::{
    Error, Settings,
    geom::Vec2,
    input::Input,
    scene::{ActorId, Scene},
    state::Context,
    text::Fonts,
};
use std::collections::BTreeMap;

/// What the context knows of its widgets. The widgets themselves live on their actors.
#[derive(Default)]
pub(crate) struct Widgets {
    /// In the order that they were shown.
    pub(crate) all: Vec<ActorId>,
    /// Those that have had the focus, the latest last. Each state's is the last that it still shows.
    pub(super) focus: Vec<ActorId>,
    /// The widgets that scripts are waiting on, whose states take input although they are busy.
    pub(super) awaited: Vec<ActorId>,
    /// Whether any has been shown since the last layout.
    pub(super) has_new: bool,
    pub(crate) memory: BTreeMap<String, usize>,
    failure: Option<Error>,
    /// What has happened in this tick that makes a sound.
    pub(super) heard: Vec<Response>,
    pub(super) has_turned_page: bool,
    pub(super) grip: Option<Grip>,
    /// The theme, the size of the screen and the language that all was laid out for.
    setting: Option<(Theme, Vec2, String)>,
    work: Work,
}

/// How much the widgets have had to do since the game began. It stands still while they are idle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// How many trees of widgets were laid out.
    pub layouts: u64,
    /// How many widgets were painted.
    pub paints: u64,
}

/// The parts of the context that widgets work with.
pub(super) struct Host<'a> {
    pub widgets: &'a mut Widgets,
    pub scene: &'a mut Scene,
    pub theme: &'a Theme,
    pub fonts: &'a mut Fonts,
    pub input: &'a mut Input,
    pub settings: &'a Settings,
    pub translation: &'a crate::Translation,
}

impl<G: 'static> Context<G> {
    pub(super) fn host(&mut self) -> Host<'_> {
        let Self { widgets, scene, theme, fonts, input, settings, translation, .. } = self;
        Host { widgets, scene, theme, fonts, input, settings, translation }
    }

    /// How much laying out and painting there has been.
    pub fn widget_work(&self) -> Work {
        self.widgets.work
    }

    /// Lays out and paints what has changed, now. The end of each tick does it too, so call it only to read a new
    /// widget's position or bounds at once.
    pub fn lay_out_widgets(&mut self) {
        self.host().refresh();
        if let Some(error) = self.widgets.failure.take() {
            self.fail(error);
        }
    }
}

impl Host<'_> {
    /// Calls a method of the widget on `actor`, if there is one.
    pub fn call<T>(&mut self, actor: ActorId, method: impl FnOnce(&mut dyn Widget, &mut Ui) -> T) -> Option<T> {
        let node = Node::of_mut(self.scene, actor)?;
        let (mut widget, size, is_focused) = (node.widget.take()?, node.size, node.is_focused);
        let Self { scene, theme, fonts, input, settings, translation, widgets: Widgets { memory, failure, .. } } = self;
        let (strokes, words) = Default::default();
        let mut ui = Ui {
            theme,
            fonts,
            input,
            settings,
            translation,
            memory,
            failure,
            scene,
            actor,
            size,
            is_focused,
            strokes,
            words,
        };
        let result = method(widget.as_mut(), &mut ui);
        Node::of_mut(self.scene, actor)?.widget = Some(widget);
        Some(result)
    }

    /// Calls a method that gives a response, and acts on that.
    pub fn ask(&mut self, actor: ActorId, method: impl FnOnce(&mut dyn Widget, &mut Ui) -> Response) -> Response {
        let response = self.call(actor, method).unwrap_or(Response::Ignored);
        if response != Response::Ignored
            && let Some(node) = Node::of_mut(self.scene, actor)
        {
            let is_message = node.widget.as_ref().is_some_and(|widget| widget.is_message());
            if is_message
                && self.theme.sounds.page.is_some()
                && matches!(response, Response::Changed | Response::Chosen)
            {
                self.widgets.has_turned_page = true;
            } else {
                self.widgets.heard.push(response);
            }
            node.is_stale = true;
            node.news.push(response);
        }
        response
    }

    pub fn refresh(&mut self) {
        self.widgets.has_new = false;
        let Widgets { all, focus, setting, .. } = self.widgets;
        all.retain(|&actor| self.scene.contains(actor));
        focus.retain(|&actor| self.scene.contains(actor));
        if all.is_empty() {
            return;
        }
        let now = (self.theme, self.scene.size(), self.translation.language());
        let is_reset = setting.as_ref().is_none_or(|(theme, size, language)| (theme, *size, language.as_str()) != now);
        if is_reset {
            *setting = Some((now.0.clone(), now.1, now.2.into()));
        }
        let all = all.clone();
        for &actor in &all {
            if let Some(node) = Node::of_mut(self.scene, actor).filter(|_| is_reset) {
                (node.is_stale, node.members) = (true, Vec::new());
            }
            if Node::of(self.scene, actor).is_some_and(|node| node.is_stale) {
                self.call(actor, |widget, ui| widget.prepare(ui));
            }
        }
        let mut opened = Vec::new();
        for &actor in &all {
            let is_top = |parent| Node::of(self.scene, parent).is_none();
            if takes_room(self.scene, actor) && self.scene.actor(actor).parent().is_none_or(is_top) {
                opened.extend(Node::of(self.scene, actor).filter(|node| node.position.is_none()).map(|_| actor));
                self.widgets.work.layouts += u64::from(self.arrange(actor));
            }
        }
        self.settle_focus(&opened);
        for actor in all {
            self.paint(actor);
        }
    }

    fn paint(&mut self, actor: ActorId) {
        let is_due = |node: &Node| node.is_stale && node.position.is_some();
        // A hidden widget stays stale, so that it is measured again when it comes back.
        let is_laid_out = |above| Node::of(self.scene, above).is_none() || takes_room(self.scene, above);
        if !Node::of(self.scene, actor).is_some_and(is_due)
            || !self.scene.actor(actor).ancestors().chain([actor]).all(is_laid_out)
        {
            return;
        }
        self.call(actor, |widget, ui| {
            widget.paint(ui);
            ui.finish();
        });
        if let Some(node) = Node::of_mut(self.scene, actor) {
            node.is_stale = false;
        }
        self.widgets.work.paints += 1;
    }
}
