//! The window: panning, zooming, and outlines for the objects that a game does not draw.

use crate::picture::{Options, Subject};
use tallgrass::{
    geom::Polygon,
    input::{Button, Key},
    map::{self, Layer, Object},
    prelude::*,
};

const ZOOM_IN: Action = Action::Custom("zoom in");
const ZOOM_OUT: Action = Action::Custom("zoom out");
const OUTLINE: Color = Color::rgb(255, 80, 220);

struct Viewer {
    subject: Subject,
    options: Options,
    world: ActorId,
    /// The sprite of a sheet, or the root of each map.
    shown: Vec<ActorId>,
    /// Where the pointer was a tick ago, if it was down.
    grip: Option<Vec2>,
}

pub fn show(file: &str, subject: Subject, options: Options) -> ExitCode {
    let size = options.size.unwrap_or(uvec2(1024, 640)).as_vec2();
    let viewer = Viewer { subject, options, world: ActorId::NONE, shown: Vec::new(), grip: None };
    let app = App::new(viewer).title(file).screen(size).screen_follows_window();
    let app = app.bind(ZOOM_IN, Button::WheelUp).bind(ZOOM_IN, Key::Equal).bind(ZOOM_IN, Key::NumpadAdd);
    app.bind(ZOOM_OUT, Button::WheelDown).bind(ZOOM_OUT, Key::Minus).bind(ZOOM_OUT, Key::NumpadSubtract).run()
}

impl State for Viewer {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        let (bounds, screen) = (self.subject.bounds(), cx.scene.size());
        let fit = (screen / bounds.size()).min_element().clamp(1e-4, 16.0);
        let (position, zoom) = match self.options.origin {
            Some(origin) => (screen * 0.5 - origin.as_vec2(), 1.0),
            None => (bounds.center(), if fit < 1.0 { fit } else { fit.floor() }),
        };
        cx.scene.background = Color::rgb(60, 60, 68);
        self.world = cx.scene.spawn(Actor::camera(Camera { position, zoom, ..Camera::default() }));
        self.shown = self.subject.spawn(&mut cx.scene, self.world, &self.options);
        if let Subject::Maps(maps) = &self.subject {
            for (map, &root) in maps.iter().zip(&self.shown) {
                outline_layers(&mut cx.scene, root, &map.layers);
                let color = map.background.unwrap_or(Color::TRANSPARENT);
                let ground = cx.scene.spawn_under(root, Actor::rect(map.bounds.size()).at(map.bounds.min).color(color));
                cx.scene.actor_mut(ground).send_to_back();
            }
        }
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        if cx.input.pressed(Action::Cancel) {
            cx.pop();
        }
        if let Subject::Sheet(sheet) = &self.subject {
            let frame = Subject::frame(sheet, &self.options, cx.age().to_duration());
            cx.scene.actor_mut(self.shown[0]).set_shape(frame);
        }
        let pointer = cx.input.pointer();
        let grip = pointer.position.filter(|_| pointer.held);
        let dragged = grip.zip(self.grip).map_or(Vec2::ZERO, |(now, before)| now - before);
        self.grip = grip;
        let pan = cx.input.movement() * 8.0 - dragged;
        let steps = f32::from(cx.input.pressed(ZOOM_IN)) - f32::from(cx.input.pressed(ZOOM_OUT));
        // Zooming keeps the point under the pointer where it is.
        let focus = pointer.position.map_or(Vec2::ZERO, |position| position - cx.scene.size() * 0.5);
        cx.scene.actor_mut(self.world).edit_camera(|camera| {
            let zoom = (camera.zoom * 1.25_f32.powf(steps)).clamp(1e-4, 64.0);
            camera.position += (pan + focus) / camera.zoom - focus / zoom;
            camera.zoom = zoom;
        });
        Ok(())
    }
}

/// A map's actor has one child for each layer, in order, and so has a group's.
fn outline_layers(scene: &mut Scene, parent: ActorId, layers: &[Layer]) {
    let actors: Vec<_> = scene.actor(parent).children().collect();
    for (layer, actor) in layers.iter().zip(actors) {
        outline_layers(scene, actor, layer.children());
        for object in layer.objects().iter().filter(|object| object.visible) {
            outline(scene, actor, object);
        }
    }
}

fn outline(scene: &mut Scene, layer: ActorId, object: &Object) {
    let mut points = object.outline();
    match &object.shape {
        map::ObjectShape::Tile(_) | map::ObjectShape::Text(_) => return,
        map::ObjectShape::Polyline(_) => {}
        map::ObjectShape::Entity(Some(icon)) => {
            let fit = (object.size / icon.size().as_vec2()).min_element();
            let sprite = Actor::sprite(icon.clone()).anchor(object.pivot).scale(Vec2::splat(fit));
            scene.spawn_under(layer, sprite.at(object.position));
            return;
        }
        _ => points.extend(points.first().copied()),
    }
    if object.bounds().size() == Vec2::ZERO {
        scene.spawn_under(layer, Actor::circle(3.0).at(object.position).color(OUTLINE));
    }
    for line in points.windows(2).filter_map(|ends| Polygon::line(ends[0], ends[1], 1.0).ok()) {
        scene.spawn_under(layer, Actor::new(line).color(OUTLINE));
    }
}
