//! Random edits, made both to a scene and to a naive model of one.

use glam::{DAffine2, DVec2};
use proptest::prelude::*;
use tallgrass::{
    Tile, TileLayer,
    geom::{Affine2, Polygon},
    prelude::*,
    scene::{Blend, Collage, Keep, Piece},
};

const SCREEN: Rect = Rect::new(Vec2::ZERO, vec2(96.0, 96.0));
const TRIANGLE: [Vec2; 3] = [vec2(0.0, 0.0), vec2(30.0, 4.0), vec2(8.0, 24.0)];

#[derive(Clone, Copy)]
enum Form {
    Group,
    Rect(Vec2),
    Circle(f32),
    Triangle,
    Sprite,
    Collage(Vec2),
    Tiles,
    Light(f32),
    Darkness,
}

#[derive(Clone)]
struct Node {
    id: ActorId,
    parent: Option<usize>,
    removed_from: Option<usize>,
    children: Vec<usize>,
    form: Form,
    position: Vec2,
    rotation: f32,
    scale: Vec2,
    center: Vec2,
    opacity: f32,
    z: i32,
    camera: Option<Camera>,
    clip: Option<Rect>,
    parallax: Vec2,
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
        let scene = Scene::new(SCREEN.size());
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
            match self.random.range(0..28) {
                _ if node == 0 => self.spawn(other),
                0..5 => self.spawn(other),
                5 => self.despawn(node),
                6..8 => self.reparent(node, other),
                8 => self.reorder(node),
                9..12 => self.flag(node),
                12 => self.reshape(node),
                13 => self.remove(node),
                14..16 => self.restore(),
                16..18 => self.change_view(node),
                18 => self.move_cameras(),
                19 => self.edit_tiles(),
                20 => self.restyle(node),
                _ => self.pose(node),
            }
        }
    }

    fn spawn(&mut self, parent: usize) {
        let camera = self.random.chance(0.12).then(|| Camera { position: SCREEN.center(), ..Camera::default() });
        let actor = camera.clone().map_or_else(Actor::group, Actor::camera);
        let (node, id) = (self.nodes.len(), self.scene.spawn_under(self.nodes[parent].id, actor));
        self.nodes.push(Node { camera, ..Node::new(id, Some(parent)) });
        self.nodes[parent].children.push(node);
        self.alive.push(node);
        self.reshape(node);
        self.pose(node);
    }

    fn reshape(&mut self, node: usize) {
        let size = self.point(8, 40);
        let usual = [Form::Group, Form::Rect(size), Form::Circle(size.x / 2.0), Form::Triangle, Form::Sprite];
        let rare = [Form::Collage(size), Form::Collage(size), Form::Tiles, Form::Light(size.x), Form::Darkness];
        let forms = if self.random.chance(0.25) { rare } else { usual };
        let form = *self.random.pick(&forms).unwrap();
        let image = Image::from_fn(uvec2(12, 20), |at| Color::rgb(at.x as u8 * 20, at.y as u8 * 12, 255));
        let color = Color::rgb(self.random.range(0..=255), self.random.range(0..=255), self.random.range(0..=255));
        self.nodes[node].form = form;
        self.scene.actor_mut(self.nodes[node].id).set_color(color).set_shape(match form {
            Form::Group => Shape::None,
            Form::Rect(size) => Shape::Rect(size),
            Form::Circle(radius) => Shape::Circle(radius),
            Form::Triangle => Polygon::new(TRIANGLE).unwrap().into(),
            Form::Sprite => image.into(),
            Form::Collage(size) => {
                let piece = |at| Piece { image: image.clone(), transform: Affine2::from_translation(at), color };
                let pieces = (0..size.x as u32 % 5).map(|i| piece(size * (i as f32 - 1.0))).collect();
                Collage { pieces, bounds: Rect::new(Vec2::ZERO, size) }.into()
            }
            Form::Tiles => {
                let tile = |cell: IVec2| ((cell.x + cell.y) % 3 == 0).then_some(Tile::new(0));
                TileLayer::from_fn([image], uvec2(30, 4), uvec2(12, 20), tile).unwrap().into()
            }
            Form::Light(radius) => Shape::Light(radius),
            Form::Darkness => Shape::Darkness,
        });
    }

    fn restyle(&mut self, node: usize) {
        let (random, mut actor) = (&mut self.random, self.scene.actor_mut(self.nodes[node].id));
        match random.range(0..4) {
            0 => actor.set_outline(random.range(0..3) as f32),
            1 => actor.set_flash(random.range(0.0..1.0)),
            _ => actor.set_blend(*random.pick(&[Blend::Normal, Blend::Add, Blend::Subtract, Blend::Multiply]).unwrap()),
        };
    }

    fn edit_tiles(&mut self) {
        for &node in self.alive.iter().filter(|&&node| matches!(self.nodes[node].form, Form::Tiles)) {
            let cell = ivec2(self.random.range(-4..8), self.random.range(-2..5));
            let tile = self.random.chance(0.6).then_some(Tile { flip_x: cell.x % 2 == 0, ..Tile::new(0) });
            self.scene.actor_mut(self.nodes[node].id).edit_tiles(|tiles| tiles.set(cell, tile).unwrap());
        }
    }

    fn change_view(&mut self, node: usize) {
        let clip = Rect::new(self.point(-24, 16), self.point(16, 96));
        let (random, it) = (&mut self.random, &mut self.nodes[node]);
        match random.range(0..4) {
            0 => (it.clip, it.parallax) = (None, Vec2::ONE),
            1 => it.parallax = vec2(0.5, *random.pick(&[0.0, 1.0]).unwrap()),
            _ => it.clip = Some(clip),
        }
        self.scene.actor_mut(it.id).set_clip(it.clip).set_parallax(it.parallax);
    }

    fn move_cameras(&mut self) {
        for node in self.alive.clone() {
            let (near, far) = (self.point(16, 80), self.point(-160, 240));
            let (random, it) = (&mut self.random, &mut self.nodes[node]);
            let Some(camera) = &mut it.camera else { continue };
            match random.range(0..8) {
                0 => camera.zoom = *random.pick(&[0.5, 1.0, 2.0]).unwrap(),
                1 => camera.rotation = *random.pick(&[0.0, 0.7]).unwrap(),
                2 => camera.viewport = random.chance(0.5).then_some(Rect::new(near / 4.0, vec2(64.0, 56.0))),
                3 => camera.position = far,
                _ => camera.position = near,
            }
            self.scene.actor_mut(it.id).edit_camera(|real| *real = camera.clone());
        }
    }

    fn remove(&mut self, node: usize) {
        self.scene.actor_mut(self.nodes[node].id).remove();
        self.nodes[node].removed_from = self.unlink(node).or(self.nodes[node].removed_from);
        self.nodes[node].parent = None;
    }

    fn restore(&mut self) {
        let way_back = |&node: &usize| {
            let parent = self.nodes[node].removed_from.filter(|parent| self.alive.contains(parent))?;
            (!self.lineage(parent).contains(&node)).then_some((node, parent))
        };
        let Some((node, parent)) = self.alive.iter().find_map(way_back) else { return };
        self.scene.actor_mut(self.nodes[node].id).restore();
        self.append(node, parent);
    }

    fn append(&mut self, node: usize, parent: usize) {
        self.unlink(node);
        (self.nodes[node].parent, self.nodes[node].removed_from) = (Some(parent), None);
        self.nodes[parent].children.push(node);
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
            4 => actor.set_hit_area(on),
            _ => actor.set_y_sort(on),
        };
    }

    fn unlink(&mut self, node: usize) -> Option<usize> {
        let parent = self.nodes[node].parent?;
        self.nodes[parent].children.retain(|&child| child != node);
        Some(parent)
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
            self.append(node, parent);
        }
    }

    fn reorder(&mut self, node: usize) {
        let Some(parent) = self.unlink(node) else { return };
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

    fn to_screen(&self, node: usize) -> DAffine2 {
        let (mut turn, mut middle, mut looking_at) = (DAffine2::IDENTITY, Vec2::ZERO, Vec2::ZERO);
        for it in self.lineage(node).into_iter().rev().map(|up| &self.nodes[up]) {
            if let Some(Camera { position, zoom, rotation, viewport, .. }) = it.camera {
                turn = DAffine2::from_angle(f64::from(-rotation)) * DAffine2::from_scale(DVec2::splat(zoom.into()));
                (middle, looking_at) = (viewport.unwrap_or(SCREEN).center(), position);
            }
            looking_at *= it.parallax;
        }
        // To the nearest pixel, where a little under a half rounds up.
        let offset = middle.as_dvec2() - turn.transform_vector2(looking_at.as_dvec2());
        DAffine2::from_translation((offset + 33.0 / 64.0).floor()) * turn
    }

    /// How far a point of the screen is inside the node's own clip and viewport.
    fn depth_in_view(&self, node: usize, point: DVec2) -> f64 {
        let (it, place) = (&self.nodes[node], self.to_screen(node) * self.global(node));
        let corners = |clip: Rect| clip.corners().map(|corner| place.transform_point2(corner.as_dvec2()).as_vec2());
        let clip = it.clip.and_then(|clip| Rect::around(corners(clip)));
        let viewport = it.camera.as_ref().map(|camera| camera.viewport.unwrap_or(SCREEN));
        let depth = |area: Rect| (point - area.min.as_dvec2()).min(area.max.as_dvec2() - point).min_element();
        clip.into_iter().chain(viewport).map(depth).fold(f64::MAX, f64::min)
    }

    /// `node` and what is under it, back to front, without entering those whose flag `open` is off.
    fn in_order(&self, node: usize, open: usize) -> Vec<usize> {
        let it = &self.nodes[node];
        let mut children = if it.flags[open] { it.children.clone() } else { Vec::new() };
        children
            .sort_by_key(|&child| (self.nodes[child].z, i32::from(it.flags[5]) * self.nodes[child].position.y as i32));
        [node].into_iter().chain(children.into_iter().flat_map(|child| self.in_order(child, open))).collect()
    }

    /// How far inside the shape a point of the screen is, roughly; negative outside.
    fn depth(&self, node: usize, point: DVec2) -> f64 {
        let at = (self.to_screen(node) * self.global(node)).inverse().transform_point2(point);
        let in_box = |size: DVec2| at.min(size - at).min_element();
        match self.nodes[node].form {
            Form::Group | Form::Tiles | Form::Light(_) | Form::Darkness => -1.0,
            Form::Rect(size) | Form::Collage(size) => in_box(size.as_dvec2()),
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
        let on_screen = self.to_screen(top).transform_point2(point.as_dvec2());
        let depths = |&node: &usize| [self.depth(node, on_screen), self.depth_in_view(node, on_screen)];
        if self.alive.iter().flat_map(depths).any(|depth| depth.abs() < 0.01) {
            return;
        }
        let mut expected = Vec::new();
        for node in self.in_order(top, 3).into_iter().rev() {
            let lineage = self.lineage(node);
            let owner = lineage.iter().copied().find(|&up| !self.nodes[up].flags[4]).unwrap_or(0);
            let is_hit = self.nodes[node].flags[2]
                && self.depth(node, on_screen) > 0.0
                && lineage.iter().take_while(|&&up| up != top).all(|&up| self.depth_in_view(up, on_screen) > 0.0);
            if is_hit && owner != 0 && !expected.contains(&owner) {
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
            removed_from: None,
            children: Vec::new(),
            form: Form::Group,
            position,
            rotation: 0.0,
            scale,
            center,
            opacity: 1.0,
            z: 0,
            camera: None,
            clip: None,
            parallax: Vec2::ONE,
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
