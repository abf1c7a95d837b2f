//! Editing a tree, and bringing every global transform up to date.

use crate::{clock::Clock, numbers::Numbers};
use tallgrass::{prelude::*, scene::Keep};

#[derive(Clone, Copy)]
struct Pose {
    position: Vec2,
    angle: f32,
}

impl Pose {
    fn draw(numbers: &mut Numbers) -> Self {
        Self { position: numbers.point(-8, 8), angle: numbers.range(-3, 3) }
    }

    fn actor(self) -> Actor {
        Actor::group().at(self.position).rotation(self.angle)
    }
}

enum Edit {
    Pose(usize, Pose),
    Respawn { node: usize, parent: usize, pose: Pose },
    Reparent { node: usize, parent: usize },
}

fn parent_of(shape: &str, node: usize) -> Option<usize> {
    let (period, fan_out) = match shape {
        "wide" => (usize::MAX, usize::MAX),
        "bushy" => (usize::MAX, 4),
        "deep" => (100, 1),
        _ => (25, 3),
    };
    let within = node % period;
    Some(node - within + within.checked_sub(1)? / fan_out)
}

/// The lists that `churn` picks from, which describe the first tree.
struct Census {
    depths: Vec<usize>,
    leaves: Vec<usize>,
    non_roots: Vec<usize>,
    inner_by_depth: Vec<Vec<usize>>,
}

impl Census {
    fn new(parents: &[Option<usize>]) -> Self {
        let (mut depths, mut is_inner) = (Vec::new(), vec![false; parents.len()]);
        for parent in parents {
            depths.push(parent.map_or(0, |parent| depths[parent] + 1));
            parent.iter().for_each(|&parent| is_inner[parent] = true);
        }
        let all = || 0..parents.len();
        let mut inner_by_depth = vec![Vec::new(); 100];
        all().filter(|&node| is_inner[node]).for_each(|node| inner_by_depth[depths[node]].push(node));
        let leaves = all().filter(|&node| !is_inner[node]).collect();
        Self { non_roots: all().filter(|&node| depths[node] > 0).collect(), depths, leaves, inner_by_depth }
    }

    /// A root with no children has no level above it, and stays a root.
    fn new_parent(&self, node: usize, numbers: &mut Numbers) -> usize {
        self.depths[node].checked_sub(1).map_or(usize::MAX, |above| numbers.pick(&self.inner_by_depth[above]))
    }

    fn edits(&self, mode: &str, numbers: &mut Numbers) -> Vec<Edit> {
        let (n, mut edits) = (self.depths.len(), Vec::new());
        if mode == "sparse" {
            edits.extend((0..n / 100).map(|_| Edit::Pose(numbers.below(n), Pose::draw(numbers))));
        } else if mode == "churn" {
            for _ in 0..n / 100 {
                let node = numbers.pick(&self.leaves);
                edits.push(Edit::Respawn { node, parent: self.new_parent(node, numbers), pose: Pose::draw(numbers) });
            }
            for _ in 0..n / 1000 {
                let node = numbers.pick(&self.non_roots);
                edits.push(Edit::Reparent { node, parent: self.new_parent(node, numbers) });
            }
        }
        edits
    }
}

pub fn run(mode: &str, shape: &str, n: usize, clock: &mut Clock) -> Result<String> {
    let numbers = &mut Numbers(1);
    let parents: Vec<_> = (0..n).map(|node| parent_of(shape, node)).collect();
    let poses: Vec<_> = (0..n).map(|_| Pose::draw(numbers)).collect();
    let census = Census::new(&parents);
    let edits: Vec<_> = (0..clock.frames).map(|_| census.edits(mode, numbers)).collect();

    let (mut scene, mut actors) = (Scene::default(), Vec::new());
    for (parent, pose) in parents.iter().zip(&poses) {
        actors.push(scene.spawn_under(parent.map_or(scene.root(), |parent| actors[parent]), pose.actor()));
    }
    let all_dirty = mode == "all_dirty";
    clock.time(|frame| {
        if all_dirty {
            let t = (frame + 1) as f32 / 1024.0;
            for (&actor, pose) in actors.iter().zip(&poses) {
                scene.actor_mut(actor).set_position(pose.position + vec2(t, -t)).set_rotation(pose.angle + t);
            }
        }
        for edit in &edits[frame] {
            apply(edit, &mut scene, &mut actors)?;
        }
        scene.update()
    })?;

    let signs = &mut Numbers(6);
    let places = actors.iter().map(|&actor| scene.actor(actor).global_position());
    Ok(format!("{:.2}", places.map(|at| signs.pick(&[1.0, -1.0]) * f64::from(at.x + 2.0 * at.y)).sum::<f64>()))
}

fn apply(edit: &Edit, scene: &mut Scene, actors: &mut [ActorId]) -> Result<()> {
    match *edit {
        Edit::Pose(node, pose) => {
            _ = scene.actor_mut(actors[node]).set_position(pose.position).set_rotation(pose.angle)
        }
        Edit::Respawn { node, parent, pose } => {
            scene.despawn(actors[node]);
            actors[node] = scene.spawn_under(actors.get(parent).copied().unwrap_or_else(|| scene.root()), pose.actor());
        }
        Edit::Reparent { node, parent } => scene.reparent(actors[node], actors[parent], Keep::Local)?,
    }
    Ok(())
}
