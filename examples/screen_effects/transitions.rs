//! Going to another state and back behind a wipe, a dissolve or an iris.

use tallgrass::prelude::*;

pub const KEYS: &str = "Meet a monster by    1 wipe    2 slant    3 dissolve    4 iris";

const TRANSITIONS: [Transition; 4] =
    [Transition::Wipe(Direction::Right), Transition::Wipe(Direction::DownLeft), Transition::Dissolve, Transition::Iris];
const INK: Color = Color::rgb(20, 20, 44);
const TIME: Ticks = secs(0.7);

pub fn press(cx: &mut Context, number: usize) {
    let Some(&transition) = TRANSITIONS.get(number - 1) else { return };
    cx.script(async move |s| {
        s.transition_out(transition, INK, TIME).await;
        s.run(Encounter(transition)).await;
        s.transition_in(transition, TIME).await;
    });
}

struct Encounter(Transition);

impl State for Encounter {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        cx.scene.spawn(Actor::sprite(cx.assets.image("battle/meadow.png")?));
        cx.scene.spawn(Actor::sprite(cx.assets.image("battle/meadow_platform.png")?).at(vec2(136.0, 120.0)));
        cx.scene.spawn(Actor::sprite(cx.assets.image("monsters/mossbun_front.png")?).at(vec2(160.0, 76.0)));
        crate::common::caption(cx, "Enter go back");
        let transition = self.0;
        cx.script(async move |s| {
            s.transition_in(transition, TIME).await;
            s.pressed(Action::Confirm).await;
            s.transition_out(transition, INK, TIME).await;
            s.close(());
        });
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}
