//! Picking and pointer events: drag the monsters, and drop them on the turf to let them ride it.

use tallgrass::{
    prelude::*,
    scene::{Keep, PointerKind},
};

struct Meadow {
    turf: ActorId,
}

impl State for Meadow {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        cx.scene.spawn(Actor::sprite(cx.assets.image("battle/meadow.png")?).tangible(false));
        let turf = Actor::sprite(cx.assets.image("battle/meadow_platform.png")?).anchor(Vec2::splat(0.5));
        self.turf = cx.scene.spawn(turf.scale(Vec2::splat(2.0)).at(vec2(192.0, 170.0)).y_sort(true));
        for (name, x) in [("cindlet", 70.0), ("mossbun", 160.0), ("puddlop", 250.0), ("zephwing", 330.0)] {
            let monster = Actor::sprite(cx.assets.image(&format!("monsters/{name}_front.png"))?);
            cx.scene.spawn(monster.center(vec2(32.0, 58.0)).at(vec2(x, 110.0)).hit_by_alpha(true).name(name));
        }
        cx.show(Panel::new().child("Drag a monster onto the moving turf.").anchor(Anchor::Top));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        let (turf, sway) = (self.turf, (cx.age().0 as f32 / 50.0).sin());
        cx.scene.actor_mut(turf).set_position(vec2(192.0 + sway * 70.0, 170.0)).set_rotation(sway * 0.08);

        let mut result = Ok(());
        cx.scene.dispatch_pointer(cx.input.pointer(), |scene, event| {
            let (monster, feet) = (event.actor, scene.actor(event.actor).global_position());
            if scene.actor(monster).name().is_none() {
                return false;
            }
            match event.kind {
                PointerKind::Enter => _ = scene.actor_mut(monster).set_flash(0.2),
                PointerKind::Leave => _ = scene.actor_mut(monster).set_flash(0.0),
                PointerKind::Press => {
                    result = scene.reparent(monster, scene.root(), Keep::Global);
                    scene.actor_mut(monster).set_rotation(0.0).bring_to_front();
                }
                PointerKind::Drag(offset) => _ = scene.actor_mut(monster).move_by(offset),
                PointerKind::Release if scene.actor(turf).contains(feet) => {
                    result = scene.reparent(monster, turf, Keep::Global)
                }
                _ => {}
            }
            true
        });
        result
    }
}

fn main() -> ExitCode {
    let assets = Assets::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/monsters/assets"));
    App::new(Meadow { turf: ActorId::NONE }).title("Drag and drop").assets(assets).run()
}
