//! Random edits, made both to a scene and to a naive model of one.

use glam::{DAffine2, DVec2};
use proptest::prelude::*;
use tallgrass::{geom::Polygon, prelude::*, scene::Keep};

const TRIANGLE: [Vec2; 3] = [vec2(0.0, 0.0), vec2(30.0, 4.0), vec2(8.0, 24.0)];

#[derive(Clone, Copy)]
enum Form {
    Group,
    Rect(Vec2),
    Circle(f32),
    Triangle,
    Sprite,
}

#[derive(Clone)]
struct Node {
    id: ActorId,
    parent: Option<usize>,
    children: Vec<usize>,
    form: Form,
    position: Vec2,
    rotation: f32,
    scale: Vec2,
    center: Vec2,
    opacity: f32,
    z: i32,
    /// visible, children visible, tangible, children tangible, mask, y-sort
    flags: [bool; 6],
}

/// Node 0 is the scene's root. Dead nodes stay in the list, out of `alive`.
pub struct Model {
    pub scene: Scene,
    nodes: Vec<Node>,
    alive: Vec<usize>,
    random: Random,
}

impl Model {
    pub fn new(seed: u64) -> Self {
        let scene = Scene::new(vec2(96.0, 96.0));
        Self { nodes: vec![Node::new(scene.root(), None)], scene, alive: vec![0], random: Random::new(seed) }
    }

    fn any(&mut self) -> usize {
        *self.random.pick(&self.alive).unwrap()
    }

    fn point(&mut self, low: i32, high: i32) -> Vec2 {
        // Whole numbers, so that y-sorted siblings often tie.
        vec2(self.random.range(low..high) as f32, self.random.range(low / 8..high / 8) as f32 * 8.0)
    }

    /// A burst of edits: sometimes one, and sometimes enough to touch most of the tree.
    pub fn edit(&mut self) {
        for _ in 0..*self.random.pick(&[1, 1, 2, 5, 40]).unwrap() {
            let (node, other) = (self.any(), self.any());
            match self.random.range(0..20) {
                _ if node == 0 => self.spawn(other),
                0..5 => self.spawn(other),
                5 => self.despawn(node),
                6..8 => self.reparent(node, other),
                8 => self.reorder(node),
                9..12 => self.flag(node),
                12 => self.reshape(node),
                _ => self.pose(node),
            }
        }
    }

    fn spawn(&mut self, parent: usize) {
        let (node, id) = (self.nodes.len(), self.scene.spawn_under(self.nodes[parent].id, Actor::group()));
        self.nodes.push(Node::new(id, Some(parent)));
        self.nodes[parent].children.push(node);
        self.alive.push(node);
        self.reshape(node);
        self.pose(node);
    }

    fn reshape(&mut self, node: usize) {
        let size = self.point(8, 40);
        let form = *self
            .random
            .pick(&[Form::Group, Form::Rect(size), Form::Circle(size.x / 2.0), Form::Triangle, Form::Sprite])
            .unwrap();
        let color = Color::rgb(self.random.range(0..=255), self.random.range(0..=255), self.random.range(0..=255));
        self.nodes[node].form = form;
        self.scene.actor_mut(self.nodes[node].id).set_color(color).set_shape(match form {
            Form::Group => Shape::None,
            Form::Rect(size) => Shape::Rect(size),
            Form::Circle(radius) => Shape::Circle(radius),
            Form::Triangle => Polygon::new(TRIANGLE).unwrap().into(),
            Form::Sprite => {
                Image::from_fn(uvec2(12, 20), |at| Color::rgb(at.x as u8 * 20, at.y as u8 * 12, 255)).into()
            }
        });
    }

    fn pose(&mut self, node: usize) {
        let (far, center) = (self.random.chance(0.05), self.point(0, 16));
        let position = if far { self.point(-400, 400) } else { self.point(-16, 56) };
        let (random, it) = (&mut self.random, &mut self.nodes[node]);
        let mut actor = self.scene.actor_mut(it.id);
        match random.range(0..8) {
            0 => it.rotation = random.range(-7.0..7.0),
            1 => it.scale = vec2(random.range(0.6..1.5), *random.pick(&[-1.2, 0.7, 1.0]).unwrap()),
            2 => it.center = center,
            3 => it.opacity = *random.pick(&[0.0, 0.5, 0.8, 1.0]).unwrap(),
            4 => it.z = random.range(-1..=1),
            _ => it.position = position,
        }
        actor.set_position(it.position).set_rotation(it.rotation).set_scale(it.scale).set_center(it.center);
        actor.set_opacity(it.opacity).set_z(it.z);
    }

    fn flag(&mut self, node: usize) {
        let (which, it) = (self.random.range(0..6_usize), &mut self.nodes[node]);
        it.flags[which] ^= true;
        let (mut actor, on) = (self.scene.actor_mut(it.id), it.flags[which]);
        match which {
            0 => actor.set_visible(on),
            1 => actor.set_children_visible(on),
            2 => actor.set_tangible(on),
            3 => actor.set_children_tangible(on),
            4 => actor.set_mask(on),
            _ => actor.set_y_sort(on),
        };
    }

    fn unlink(&mut self, node: usize) -> usize {
        let parent = self.nodes[node].parent.unwrap();
        self.nodes[parent].children.retain(|&child| child != node);
        parent
    }

    fn despawn(&mut self, node: usize) {
        self.scene.despawn(self.nodes[node].id);
        self.unlink(node);
        self.alive = self.alive.iter().copied().filter(|&other| !self.lineage(other).contains(&node)).collect();
    }

    fn reparent(&mut self, node: usize, parent: usize) {
        let is_cycle = self.lineage(parent).contains(&node);
        assert_eq!(self.scene.reparent(self.nodes[node].id, self.nodes[parent].id, Keep::Local).is_err(), is_cycle);
        if !is_cycle && self.nodes[node].parent != Some(parent) {
            self.unlink(node);
            self.nodes[node].parent = Some(parent);
            self.nodes[parent].children.push(node);
        }
    }

    fn reorder(&mut self, node: usize) {
        let parent = self.unlink(node);
        let siblings = self.nodes[parent].children.clone();
        let place = self.random.range(0..=siblings.len());
        let mut actor = self.scene.actor_mut(self.nodes[node].id);
        match siblings.get(place) {
            None => actor.bring_to_front(),
            Some(_) if place == 0 => actor.send_to_back(),
            Some(&next) => actor.place_behind(self.nodes[next].id),
        };
        self.nodes[parent].children.insert(place, node);
    }

    fn lineage(&self, node: usize) -> Vec<usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent).collect()
    }

    fn global(&self, node: usize) -> DAffine2 {
        let local = |it: &Node| {
            DAffine2::from_scale_angle_translation(it.scale.as_dvec2(), it.rotation.into(), it.position.as_dvec2())
                * DAffine2::from_translation(-it.center.as_dvec2())
        };
        self.lineage(node).iter().fold(DAffine2::IDENTITY, |below, &up| local(&self.nodes[up]) * below)
    }

    /// `node` and what is under it, back to front, without entering those whose flag `open` is off.
    fn in_order(&self, node: usize, open: usize) -> Vec<usize> {
        let it = &self.nodes[node];
        let mut children = if it.flags[open] { it.children.clone() } else { Vec::new() };
        children
            .sort_by_key(|&child| (self.nodes[child].z, i32::from(it.flags[5]) * self.nodes[child].position.y as i32));
        [node].into_iter().chain(children.into_iter().flat_map(|child| self.in_order(child, open))).collect()
    }

    /// How far inside the shape a global point is, roughly; negative outside.
    fn depth(&self, node: usize, point: Vec2) -> f64 {
        let at = self.global(node).inverse().transform_point2(point.as_dvec2());
        let in_box = |size: DVec2| at.min(size - at).min_element();
        match self.nodes[node].form {
            Form::Group => -1.0,
            Form::Rect(size) => in_box(size.as_dvec2()),
            Form::Sprite => in_box(DVec2::new(12.0, 20.0)),
            Form::Circle(radius) => f64::from(radius) - at.length(),
            Form::Triangle => {
                let corner = |i: usize| TRIANGLE[i % 3].as_dvec2();
                (0..3)
                    .map(|i| (corner(i + 1) - corner(i)).normalize().perp_dot(at - corner(i)))
                    .fold(f64::MAX, f64::min)
            }
        }
    }

    fn check_tree(&self) {
        assert_eq!(self.scene.actor_count() + 1, self.alive.len());
        for (node, it) in self.nodes.iter().enumerate() {
            assert_eq!(self.scene.contains(it.id), self.alive.contains(&node));
            let Some(actor) = self.scene.get(it.id) else { continue };
            assert_eq!(actor.parent(), it.parent.map(|parent| self.nodes[parent].id));
            assert_eq!(actor.children().collect::<Vec<_>>(), self.ids(it.children.clone()));
            assert!(actor.global_transform().abs_diff_eq(self.global(node).as_affine2(), 0.01));
            let passed_down = |&up: &usize| self.nodes[up].opacity * f32::from(up == node || self.nodes[up].flags[1]);
            assert!(
                (actor.global_opacity() - self.lineage(node).iter().map(passed_down).product::<f32>()).abs() < 1e-5
            );
        }
        let is_drawn = |&node: &usize| self.nodes[node].flags[0] && !matches!(self.nodes[node].form, Form::Group);
        let drawn = self.ids(self.in_order(0, 1).into_iter().filter(is_drawn));
        assert_eq!(self.scene.actor(self.scene.root()).draw_order(), drawn);
    }

    fn check_picking(&mut self) {
        let top = if self.random.chance(0.5) { 0 } else { self.any() };
        let point = vec2(self.random.range(-10.0..90.0), self.random.range(-10.0..90.0));
        if self.alive.iter().any(|&node| self.depth(node, point).abs() < 0.01) {
            return;
        }
        let mut expected = Vec::new();
        for node in self.in_order(top, 3).into_iter().rev() {
            let owner = self.lineage(node).into_iter().find(|&up| !self.nodes[up].flags[4]).unwrap();
            if self.nodes[node].flags[2] && self.depth(node, point) > 0.0 && owner != 0 && !expected.contains(&owner) {
                expected.push(owner);
            }
        }
        let (top, expected) = (self.scene.actor(self.nodes[top].id), self.ids(expected));
        assert_eq!(top.actors_at(point), expected);
        assert_eq!(top.actor_at(point), expected.first().copied());
    }

    fn ids(&self, nodes: impl IntoIterator<Item = usize>) -> Vec<ActorId> {
        nodes.into_iter().map(|node| self.nodes[node].id).collect()
    }
}

impl Node {
    fn new(id: ActorId, parent: Option<usize>) -> Self {
        let (position, scale, center, flags) =
            (Vec2::ZERO, Vec2::ONE, Vec2::ZERO, [true, true, true, true, false, false]);
        Self {
            id,
            parent,
            children: Vec::new(),
            form: Form::Group,
            position,
            rotation: 0.0,
            scale,
            center,
            opacity: 1.0,
            z: 0,
            flags,
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn random_edits_agree_with_a_naive_model(seed: u64) {
        let mut model = Model::new(seed);
        for round in 0..40 {
            model.edit();
            // Reads must be right whether or not the tick has ended, and whichever comes first.
            if round % 3 == 0 {
                model.scene.update()?;
            }
            (0..round % 2 * 8).for_each(|_| model.check_picking());
            if round % 5 != 0 {
                model.check_tree();
            }
        }
    }
}
