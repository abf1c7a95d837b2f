//! The actor tree, and what is selected in it.

use super::{
    Act,
    subject::Subject,
    widgets::{Ink, Line},
};
use crate::{
    Color,
    geom::Vec2,
    scene::{ActorId, ActorRef, Shape},
};
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Tree {
    pub selected: ActorId,
    /// Those that are not as they start: a state's root is open, and any other is shut.
    flipped: BTreeSet<ActorId>,
    /// The actors that no shut one hides, each with its depth.
    rows: Vec<(ActorId, usize)>,
    /// The list has yet to scroll to the selection.
    is_sought: bool,
}

impl Tree {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    fn is_open(&self, game: &Subject, actor: ActorId) -> bool {
        self.flipped.contains(&actor) != game.state_at(actor).is_some()
    }

    pub fn fold(&mut self, actor: ActorId) {
        if !self.flipped.remove(&actor) {
            self.flipped.insert(actor);
        }
    }

    pub fn select(&mut self, game: &Subject, actor: ActorId) {
        (self.selected, self.is_sought) = (actor, true);
        for above in game.scene.get(actor).into_iter().flat_map(ActorRef::ancestors) {
            if !self.is_open(game, above) {
                self.fold(above);
            }
        }
    }

    /// Selects what is drawn in front at a point of the screen, or what is behind that if it is selected already.
    pub fn pick(&mut self, game: &Subject, point: Vec2) {
        let mut hits = game.top().draw_order();
        hits.retain(|&actor| is_drawn_at(game.scene.actor(actor), point));
        let behind = hits.iter().position(|&hit| hit == self.selected).and_then(|place| place.checked_sub(1));
        self.select(game, behind.map(|place| hits[place]).or(hits.last().copied()).unwrap_or_default());
    }

    /// Lists the rows anew. Gives that of the selection, if it has just been made.
    pub fn list(&mut self, game: &Subject) -> Option<usize> {
        self.flipped.retain(|&actor| game.scene.contains(actor));
        self.rows.clear();
        let mut unseen = vec![game.top().children()];
        while let Some(siblings) = unseen.last_mut() {
            let Some(actor) = siblings.next() else {
                unseen.pop();
                continue;
            };
            self.rows.push((actor, unseen.len() - 1));
            if self.is_open(game, actor) {
                unseen.push(game.scene.actor(actor).children());
            }
        }
        std::mem::take(&mut self.is_sought).then(|| self.rows.iter().position(|row| row.0 == self.selected))?
    }

    pub fn line(&self, game: &Subject, index: usize) -> Line {
        let (id, depth) = self.rows[index];
        let actor = game.scene.actor(id);
        let (fold, value) = match actor.children().count() {
            0 => (("", None), String::new()),
            count => ((if self.is_open(game, id) { "-" } else { "+" }, Some(Act::Fold(id))), count.to_string()),
        };
        let ink = match game.state_at(id) {
            Some(_) => Ink::Heading,
            None if actor.is_visible() && actor.global_opacity() > 0.0 => Ink::Plain,
            None => Ink::Dim,
        };
        let (is_selected, act) = (id == self.selected, Some(Act::Select(id)));
        Line { name: title(game, actor), value, ink, depth, is_selected, fold: Some(fold), act }
    }
}

/// Unlike the game's own picking, this goes by what shows, and not by what is tangible.
fn is_drawn_at(actor: ActorRef, point: Vec2) -> bool {
    let Some((window, to_screen)) = actor.window_on_screen() else { return false };
    let global = to_screen.inverse().transform_point2(point);
    let local = actor.to_local(global);
    let is_inside = match actor.shape() {
        Shape::Sprite(image) => actor.contains(global) && image.pixel(local.as_uvec2()).a > 0,
        Shape::Tiles(layer) => local.is_finite() && layer.get(layer.grid().cell_at(local)).is_some(),
        _ => actor.contains(global),
    };
    is_inside && window.contains(point) && actor.global_opacity() > 0.0 && actor.color().a > 0
}

pub(super) fn title(game: &Subject, actor: ActorRef) -> String {
    game.state_at(actor.id()).or(actor.name().filter(|name| !name.is_empty())).map_or_else(|| kind(actor), Into::into)
}

fn kind(actor: ActorRef) -> String {
    match actor.shape() {
        Shape::None if actor.camera().is_some() => "camera".into(),
        Shape::None => "group".into(),
        Shape::Rect(size) => format!("rect {}x{}", number(size.x), number(size.y)),
        Shape::Circle(radius) => format!("circle {}", number(*radius)),
        Shape::Polygon(polygon) => format!("polygon of {}", polygon.vertices().len()),
        Shape::Sprite(image) => format!("sprite {}x{}", image.size().x, image.size().y),
        Shape::Collage(collage) => format!("collage of {}", collage.pieces.len()),
        Shape::Tiles(_) => "tiles".into(),
        Shape::Particles(_) => "particles".into(),
        Shape::Fill => "fill".into(),
        Shape::Backdrop => "backdrop".into(),
        Shape::Darkness => "darkness".into(),
        Shape::Light(radius) => format!("light {}", number(*radius)),
    }
}

pub(super) fn properties(game: &Subject, actor: ActorId) -> Vec<Line> {
    let Some(actor) = game.scene.get(actor) else { return vec![Line::note("Click on the game to select an actor.")] };
    let Color { r, g, b, a } = actor.color();
    let traits = [
        (actor.is_visible(), "visible"),
        (actor.is_tangible(), "tangible"),
        (actor.is_hit_area(), "hit area"),
        (actor.is_paused(), "paused"),
    ];
    let traits: Vec<_> = traits.iter().filter(|it| it.0).map(|it| it.1).collect();
    let (name, kind) = (title(game, actor), kind(actor));
    let mut lines = vec![
        Line::heading(&name, if name == kind { "" } else { &kind }),
        Line::new("position", pair(actor.position())),
        Line::new("global position", pair(actor.global_position())),
        Line::new("center", pair(actor.center())),
        Line::new("scale", pair(actor.scale())),
        Line::new("rotation", number(actor.rotation())),
        Line::new("z", actor.z()),
        Line::new("color", format!("#{r:02x}{g:02x}{b:02x}{a:02x}")),
        Line::new("opacity", number(actor.opacity())),
        Line::new("is", traits.join(", ")),
    ];
    lines.extend(actor.camera().map(|camera| Line::new("looks at", pair(camera.position))));
    lines.extend(actor.thought().map(|thought| Line::new("thought", thought)));
    lines
}

/// To two places at most. Adding zero turns -0 into 0.
fn number(value: f32) -> f32 {
    (value * 100.0).round() / 100.0 + 0.0
}

fn pair(value: Vec2) -> String {
    format!("{}, {}", number(value.x), number(value.y))
}
