use super::*;
use crate::picture::shoot;
use tallgrass::field::{Balloon, FieldView, Look};

struct Stage {
    field: Field,
    view: FieldView,
    scene: Scene,
    assets: Assets,
}

impl Stage {
    fn new(rows: &[&str]) -> Self {
        let (mut field, mut scene, mut assets) = (field(rows), Scene::default(), files(&[]));
        field[HERO].traits.look = Look::sheet(&mut assets, "person.png").unwrap();
        let view = FieldView::spawn(&mut scene, &map(rows, ""));
        Self { field, view, scene, assets }
    }

    fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            run(&mut self.field, 1);
            self.view.show(&self.field, &mut self.scene, &mut self.assets).unwrap();
            self.scene.update().unwrap();
        }
        self
    }

    fn walk(&mut self, route: &str) -> &mut Self {
        self.field.start_route(HERO, route.parse().unwrap()).unwrap();
        self
    }

    fn feet(&self) -> tallgrass::scene::ActorRef<'_> {
        self.scene.actor(self.view.actor(HERO).unwrap())
    }

    fn body(&self) -> tallgrass::scene::ActorRef<'_> {
        self.scene.actor(self.feet().children().next().unwrap())
    }

    fn on_screen(&self) -> Vec2 {
        self.feet().global_to_screen().transform_point2(self.feet().global_position())
    }
}

#[test]
fn a_figure_walks_stands_and_jumps() {
    let mut stage = Stage::new(&["@...", "...."]);
    stage.walk("speed 3.75, right, wait 1, jump").run(9);
    assert_eq!((stage.feet().position(), &*stage.body().animation().unwrap().name), (vec2(16.0, 16.0), "walk_right"));
    assert_eq!(stage.run(8).body().animation().unwrap().name, "idle_right");
    stage.run(68);
    assert_eq!((stage.feet().position(), stage.body().position()), (vec2(24.0, 16.0), vec2(0.0, -8.0)));
}

#[test]
fn the_camera_follows_and_a_pan_from_the_edge_moves_at_once() {
    let row = ".".repeat(100);
    let mut stage = Stage::new(&[&row]);
    let at_edge = stage.run(1).on_screen();
    stage.field.pan_to("80 0".into(), secs(1.0)).unwrap();
    assert!(stage.run(3).on_screen().x < at_edge.x && stage.field.pan.is_moving());
    assert_eq!(stage.run(57).on_screen().x, 192.0 - 80.0 * 16.0);
    stage.field.place(HERO, ivec2(50, 0));
    stage.field.pan_to("hero".into(), Ticks(0)).unwrap();
    stage.walk("speed 2.6, right 3");
    (0..70).for_each(|_| assert_eq!(stage.run(1).on_screen().x, 192.0));
}

#[test]
fn a_balloon_shows_over_the_head_for_a_second() {
    let mut stage = Stage::new(&["...", "...", "...", ".@."]);
    let heart = (stage.run(1).on_screen() - vec2(0.0, 24.0 + 9.0)).as_uvec2();
    let ground = shoot(&mut stage.scene).pixel(heart);
    stage.field[HERO].show_balloon(Balloon::Heart);
    assert_eq!(shoot(&mut stage.run(59).scene).pixel(heart), Balloon::Heart.image().pixel(uvec2(7, 7)));
    assert_eq!(shoot(&mut stage.run(1).scene).pixel(heart), ground);
}

#[test]
fn grass_covers_the_legs_and_leaves_no_actors_behind() {
    let mut stage = Stage::new(&["...", "@\"\""]);
    let blades = Sheet::from_images([crate::picture::plain(uvec2(16, 8), Color::WHITE)]).unwrap();
    stage.view.covers.push(("grass".into(), blades));
    let count = |stage: &Stage| stage.scene.actor(stage.view.camera()).descendants().count();
    let before = count(stage.run(1));
    let feet = stage.walk("right 2").run(40).on_screen().as_uvec2();
    let shot = shoot(&mut stage.scene);
    assert_eq!([4, 12].map(|up| shot.pixel(feet - uvec2(0, up))), [Color::WHITE, Color::rgb(7, 0, 255)]);
    assert_eq!(count(stage.walk("left 2").run(40)), before);
}

#[test]
fn a_picture_that_cannot_be_cut_into_walking_frames_is_refused() {
    let error = Look::sheet(&mut files(&[]), "tiles.png").unwrap_err();
    assert_eq!(error.to_string(), "tiles.png: 160×16 pixels cannot be cut into 3×4 walking frames");
}

#[test]
fn the_background_colour_shows_round_a_small_map_and_in_its_gaps() {
    let (rows, purple) = ([". .", "@.."], Color::rgb(36, 27, 53));
    let mut stage = Stage::new(&rows);
    stage.scene.despawn(stage.view.camera());
    let mut map = map(&rows, "");
    map.background = Some(purple);
    stage.view = FieldView::spawn(&mut stage.scene, &map);
    let shot = shoot(&mut stage.run(1).scene);
    let (gap, last) = (shot.size() / 2 - uvec2(0, 8), shot.size() - 1);
    assert_eq!([UVec2::ZERO, last, gap].map(|at| shot.pixel(at)), [purple; 3]);
    assert_eq!(shot.pixel(gap + uvec2(16, 0)), Color::rgb(0, 60, 0));
}
