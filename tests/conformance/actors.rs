//! Transforms, drawing order, picking and collision, against `conformance/actors.json`.

use crate::corpus::json;
use serde::Deserialize;
use tallgrass::{geom::Polygon, prelude::*};

#[derive(Deserialize)]
struct File {
    tolerance: Tolerance,
    scenes: Vec<Case>,
}

#[derive(Deserialize)]
struct Tolerance {
    linear: f32,
    distance: f32,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    actors: Vec<Spec>,
    draw_order: Vec<usize>,
    points: Vec<Point>,
    pairs: Vec<Pair>,
}

#[derive(Deserialize)]
struct Spec {
    parent: Option<usize>,
    shape: ShapeSpec,
    position: Vec2,
    rotation: f32,
    scale: Vec2,
    center: Vec2,
    visible: bool,
    tangible: bool,
    children_visible: bool,
    children_tangible: bool,
    mask: bool,
    global_transform: [f32; 6],
    global_position: Vec2,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ShapeSpec {
    None,
    Circle { radius: f32 },
    Rect { width: f32, height: f32 },
    Polygon { vertices: Vec<Vec2> },
}

#[derive(Deserialize)]
struct Point {
    point: Vec2,
    inside: Vec<usize>,
    actor_at: Option<usize>,
    actors_at: Vec<usize>,
}

#[derive(Deserialize)]
struct Pair {
    a: usize,
    b: usize,
    colliding: bool,
    penetration: Option<Vec2>,
}

fn build(case: &Case) -> Result<(Scene, Vec<ActorId>)> {
    let (mut scene, mut ids) = (Scene::default(), Vec::new());
    for spec in &case.actors {
        let actor = match &spec.shape {
            ShapeSpec::None => Actor::group(),
            ShapeSpec::Circle { radius } => Actor::circle(*radius),
            ShapeSpec::Rect { width, height } => Actor::rect(vec2(*width, *height)),
            ShapeSpec::Polygon { vertices } => Actor::new(Polygon::new(vertices.clone())?),
        };
        let actor = actor.at(spec.position).rotation(spec.rotation).scale(spec.scale).center(spec.center);
        let actor = actor.visible(spec.visible).tangible(spec.tangible).hit_area(spec.mask);
        let id = scene.spawn_under(spec.parent.map_or(scene.root(), |parent| ids[parent]), actor);
        scene.actor_mut(id).set_children_visible(spec.children_visible).set_children_tangible(spec.children_tangible);
        ids.push(id);
    }
    scene.update()?;
    Ok((scene, ids))
}

/// What differs from the expected answers.
fn faults(case: &Case, tolerance: &Tolerance) -> Result<Vec<String>> {
    let ((scene, ids), mut faults) = (build(case)?, Vec::new());
    let mut expect = |holds: bool, what: String| faults.extend((!holds).then(|| format!("{}: {what}", case.name)));
    let named = |numbers: &[usize]| numbers.iter().map(|&number| ids[number]).collect::<Vec<_>>();
    let root = scene.actor(ids[0]);

    for (number, spec) in case.actors.iter().enumerate() {
        let actor = scene.actor(ids[number]);
        let (actual, wanted) =
            (actor.global_transform(), tallgrass::geom::Affine2::from_cols_array(&spec.global_transform));
        let is_near = actual.matrix2.abs_diff_eq(wanted.matrix2, tolerance.linear)
            && actual.translation.abs_diff_eq(wanted.translation, tolerance.distance)
            && actor.global_position().abs_diff_eq(spec.global_position, tolerance.distance);
        expect(is_near, format!("actor {number} is at {actual}, not {wanted}"));
    }
    expect(root.draw_order() == named(&case.draw_order), "the drawing order differs".into());
    for Point { point, inside, actor_at, actors_at } in &case.points {
        let holders: Vec<_> = ids.iter().copied().filter(|&id| scene.actor(id).contains(*point)).collect();
        expect(holders == named(inside), format!("other shapes hold {point}"));
        expect(root.actor_at(*point) == actor_at.map(|number| ids[number]), format!("`actor_at` differs at {point}"));
        expect(root.actors_at(*point) == named(actors_at), format!("`actors_at` differs at {point}"));
    }
    for Pair { a, b, colliding, penetration } in &case.pairs {
        let actual = scene.actor(ids[*a]).penetration(ids[*b]);
        let is_near =
            penetration.zip(actual).is_none_or(|(wanted, actual)| actual.abs_diff_eq(wanted, tolerance.distance));
        expect(actual.is_some() == *colliding && is_near, format!("{a} and {b} give {actual:?}, not {penetration:?}"));
    }
    Ok(faults)
}

#[test]
#[ignore = "needs TALLGRASS_DATA"]
fn actors() -> Result<()> {
    let file: File = json(&mut crate::corpus::data("conformance"), "actors.json")?;
    let faults: Vec<_> = file.scenes.iter().map(|case| faults(case, &file.tolerance)).collect::<Result<_>>()?;
    println!("{} of {} scenes pass", faults.iter().filter(|faults| faults.is_empty()).count(), faults.len());
    assert!(faults.concat().is_empty(), "{}", faults.concat().join("\n"));
    Ok(())
}
