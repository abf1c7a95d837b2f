//! A camera that follows, keeps in bounds, zooms and turns, and a second that draws a minimap into an image.

mod common;

use common::Village;
use tallgrass::prelude::*;

const MINIMAP_ZOOM: f32 = 1.0 / 8.0;

#[derive(Default)]
struct Tour {
    village: Village,
    marker: ActorId,
}

impl State for Tour {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        self.village = Village::spawn(cx)?;
        let Village { camera, hero, bounds } = self.village;
        let position = cx.scene.actor(hero).position();
        let glide = Camera { position, follow: Some(hero), lag: 0.9, bounds: Some(bounds), ..Default::default() };
        cx.scene.actor_mut(camera).edit_camera(|camera| *camera = glide);

        // A camera sees what is under it, so the minimap's has a copy of the map.
        let size = bounds.size() * MINIMAP_ZOOM;
        let image = Image::from_fn(size.as_uvec2(), |_| Color::TRANSPARENT);
        let overview =
            Camera { position: bounds.center(), zoom: MINIMAP_ZOOM, target: Some(image.clone()), ..Default::default() };
        let overview = cx.scene.spawn(Actor::camera(overview));
        cx.scene.spawn_map_under(overview, &cx.assets.map("maps/nettlewick.tmx")?);
        self.marker = cx.scene.spawn_under(overview, Actor::circle(24.0).color(Color::WHITE));
        cx.scene.spawn_under(self.marker, Actor::circle(16.0).color(Color::rgb(230, 30, 60)));

        let corner = vec2(cx.scene.size().x - size.x - 8.0, 4.0);
        let frame = cx.scene.spawn(Actor::rect(size + 4.0).at(corner).color(Color::rgb(20, 20, 44)));
        cx.scene.spawn_under(frame, Actor::sprite(image).at(vec2(2.0, 2.0)));
        common::caption(cx, "Arrows walk    1 2 zoom    3 4 turn    5 reset");
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        self.village.walk(cx);
        let position = cx.scene.actor(self.village.hero).position();
        cx.scene.actor_mut(self.marker).set_position(position);

        let id = self.village.camera;
        let Some(&Camera { zoom, rotation, .. }) = cx.scene.actor(id).camera() else { return Ok(()) };
        let goal = match common::number(cx) {
            Some(1) => vec2((zoom.round() - 1.0).max(1.0), rotation),
            Some(2) => vec2((zoom.round() + 1.0).min(4.0), rotation),
            Some(3) => vec2(zoom, rotation - 0.3),
            Some(4) => vec2(zoom, rotation + 0.3),
            Some(5) => vec2(1.0, 0.0),
            _ => return Ok(()),
        };
        let step = move |scene: &mut Scene, share: f32| {
            let now = vec2(zoom, rotation).lerp(goal, share);
            scene.actor_mut(id).edit_camera(|camera| (camera.zoom, camera.rotation) = now.into());
        };
        cx.tween(Tween::new(id, secs(0.3), step));
        Ok(())
    }
}

fn main() -> ExitCode {
    common::run("Cameras", Tour::default())
}
