//! What is marked on the game itself.

use super::{marks::Marks, subject::Subject};
use crate::{
    Color,
    action::Survey,
    field::{Terrain, WAYS},
    geom::{Direction, IVec2, Rect, Vec2, ivec2},
    scene::{ActorId, ActorRef, Shape},
    story::{
        Site,
        events::{Deed, Page, Trigger},
    },
};

pub(super) const RED: Color = Color::rgb(255, 64, 80);
const ORANGE: Color = Color::rgb(255, 160, 48);
const YELLOW: Color = Color::rgb(255, 224, 80);
pub(super) const GREEN: Color = Color::rgb(96, 255, 128);
const BLUE: Color = Color::rgb(0, 144, 255);
const PINK: Color = Color::rgb(255, 96, 255);
const GREY: Color = Color::rgb(176, 180, 196);

/// Has what follows be in an actor's global space, and gives the part of that which shows, if any does.
fn enter(marks: &mut Marks, game: &Subject, actor: ActorRef) -> Option<Rect> {
    let (window, to_screen) =
        actor.window_on_screen().filter(|_| actor.global_opacity() > 0.0 && game.is_uncovered(actor.id()))?;
    marks.enter(to_screen);
    Some(window.transformed(to_screen.inverse())).filter(|area| area.size().is_finite())
}

/// Outlines an actor's own shape, unless it is out of view.
fn trace(marks: &mut Marks, actor: ActorRef, width: f32, color: Color) -> Option<()> {
    let (bounds, (window, to_screen)) = (actor.shape().bounds()?, actor.window_on_screen()?);
    let to_screen = to_screen * actor.global_transform();
    marks.enter(to_screen);
    bounds.transformed(to_screen).overlaps(window).then(|| match actor.shape() {
        Shape::Circle(radius) | Shape::Light(radius) => marks.circle(Vec2::ZERO, *radius, width, color),
        Shape::Polygon(polygon) => marks.outline(polygon.vertices(), width, color),
        _ => marks.outline(&bounds.corners(), width, color),
    })
}

pub(super) fn selection(marks: &mut Marks, game: &Subject, actor: ActorId) {
    let Some(actor) = game.scene.get(actor) else { return };
    for (width, color) in [(4.0, Color::BLACK), (2.0, YELLOW)] {
        trace(marks, actor, width, color);
        if let Some((_, to_screen)) = actor.window_on_screen() {
            marks.enter(to_screen);
            let around = actor.shape().bounds().is_none().then(|| actor.subtree_bounds()).flatten();
            around.into_iter().for_each(|area| marks.outline(&area.corners(), width, color));
            marks.line([actor.global_position(); 2], width + 4.0, color);
        }
    }
}

pub(super) fn shapes(marks: &mut Marks, game: &Subject) {
    let can_be_hit = |actor: &ActorRef| {
        use Shape::*;
        matches!(actor.shape(), Rect(_) | Circle(_) | Polygon(_) | Sprite(_) | Collage(_))
    };
    for actor in game.unhidden().filter(can_be_hit).filter(|actor| actor.is_visible() || actor.is_tangible()) {
        if marks.is_full() {
            break;
        }
        trace(marks, actor, 1.0, if actor.is_tangible() { BLUE } else { GREY });
    }
    each_survey(marks, game, |marks, survey| {
        survey.hurt_boxes.iter().for_each(|corners| marks.outline(corners, 2.0, GREEN));
        survey.hit_boxes.iter().for_each(|corners| marks.outline(corners, 2.0, RED));
    });
}

pub(super) fn thoughts(marks: &mut Marks, game: &Subject) {
    for (actor, thought) in game.unhidden().filter_map(|actor| Some((actor, actor.thought()?))) {
        let head = actor.subtree_bounds().map(|bounds| bounds.center().with_y(bounds.min.y));
        if enter(marks, game, actor).is_some() {
            marks.label(head.unwrap_or(actor.global_position()), thought, Color::WHITE);
        }
    }
}

pub(super) fn passability(marks: &mut Marks, game: &Subject) {
    if let Some(site) = game.site
        && let Some(area) = game.scene.get(site.view.camera()).and_then(|camera| enter(marks, game, camera))
    {
        let [first, last] = [area.min, area.max].map(|corner| site.map.grid.cell_at(corner));
        let [least, most] = [site.map.bounds.min, site.map.bounds.max].map(|corner| site.map.grid.cell_at(corner));
        let (first, last) = (first.max(least), last.min(most - 1));
        for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
            if marks.is_full() {
                break;
            }
            ground(marks, &site.field.terrain, cell, site.map.grid.cell_rect(cell));
        }
        events(marks, site);
    }
    each_survey(marks, game, |marks, survey| {
        survey.walls.iter().for_each(|&(ends, is_low)| marks.line(ends, 2.0, if is_low { ORANGE } else { RED }));
        for &(center, radius, is_solid) in &survey.footprints {
            marks.circle(center, radius, if is_solid { 2.0 } else { 1.0 }, if is_solid { RED } else { Color::WHITE });
        }
    });
}

fn each_survey(marks: &mut Marks, game: &Subject, draw: impl Fn(&mut Marks, &Survey)) {
    for camera in game.scene.screen_cameras(game.top().id()).into_iter().map(|camera| game.scene.actor(camera)) {
        if let Some(survey) = camera.data().filter(|_| enter(marks, game, camera).is_some()) {
            draw(marks, survey);
        }
    }
}

fn ground(marks: &mut Marks, terrain: &Terrain, cell: IVec2, area: Rect) {
    let at = |offset: Vec2| area.center() + offset * area.size();
    let side = |way: Direction| {
        let out = way.step().as_vec2() * 0.5;
        [at(out + out.perp()), at(out - out.perp())]
    };
    if let Some(ways) = terrain.walled_sides(cell) {
        ways.for_each(|way| marks.line(side(way), 4.0, RED));
    } else if let Some(way) = WAYS.into_iter().find(|&way| terrain.is_ledge(cell, way)) {
        let tip = way.step().as_vec2() * 0.2;
        marks.fill(area, YELLOW.with_alpha(100));
        [tip.perp(), -tip.perp()].into_iter().for_each(|side| marks.line([at(side - tip), at(tip)], 2.0, Color::BLACK));
    } else {
        marks.fill(area, if terrain.is_counter(cell) { ORANGE } else { RED }.with_alpha(80));
        // A tint alone is lost on a red roof.
        for way in WAYS.into_iter().filter(|way| terrain.is_open(cell + way.step())) {
            marks.line(side(way), 1.0, RED);
        }
    }
}

fn events(marks: &mut Marks, site: &Site) {
    for (event, page) in site.pages() {
        let Some(id) = event.character() else { continue };
        let character = &site.field[id];
        let corners = [IVec2::MIN / 2, IVec2::MAX / 2].map(|far| site.map.grid.cell_rect(character.nearest_cell(far)));
        let (area, color) = (corners[0].union(corners[1]), if page.is_some() { PINK } else { GREY });
        marks.outline(&area.corners(), 2.0, color);
        let words = format!("{}{}", site.field.name(id), page.map_or(": no page", trigger));
        marks.label(area.center().with_y(area.min.y), words, if page.is_some() { Color::WHITE } else { GREY });
    }
}

fn trigger(page: &Page) -> &'static str {
    match (&page.deed, page.trigger) {
        (None, _) => "",
        (Some(Deed::Door { .. }), Trigger::Touch) => ": door",
        (_, Trigger::Action) => ": action",
        (_, Trigger::Touch) => ": touch",
        (_, Trigger::EventTouch) => ": event_touch",
        (_, Trigger::Autorun) => ": autorun",
        (_, Trigger::Parallel) => ": parallel",
    }
}
