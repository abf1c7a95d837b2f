//! How a screen comes over the one below, and leaves it.

use crate::{
    Color, Image, Ticks,
    audio::Playing,
    geom::{Vec2, vec2},
    scene::Actor,
    screen::Transition,
    secs,
    state::{Context, Script},
};
use std::{cell::Cell, rc::Rc};

const FADE: Ticks = secs(0.25);

/// A state shares this with its script. It hides those below only between the transitions, which play over them.
#[derive(Clone, Debug, Default)]
pub(in crate::rpg) struct Curtain {
    is_opaque: Rc<Cell<bool>>,
}

impl Curtain {
    pub fn is_opaque(&self) -> bool {
        self.is_opaque.get()
    }

    /// Covers the screen below with black. The state can then be set up unseen.
    pub async fn cover<G: 'static>(&self, s: &Script<G>, transition: Transition, time: Ticks) {
        s.transition_out(transition, Color::BLACK, time).await;
        self.is_opaque.set(true);
    }

    /// Fades to black, and takes away all the state's actors.
    pub async fn strike<G: 'static>(&self, s: &Script<G>) {
        s.fade_out(Color::BLACK, FADE).await;
        s.with(|cx| {
            let actors: Vec<_> = cx.scene.actor(cx.scene.root()).children().collect();
            actors.into_iter().for_each(|actor| cx.scene.despawn(actor));
        });
        self.is_opaque.set(false);
    }

    /// Brings back the screen below, and its music.
    pub async fn lift<G: 'static>(&self, s: &Script<G>, music: &Playing) {
        s.with(|cx| {
            cx.audio.stop_jingle(FADE);
            cx.audio.restore(music, secs(0.6));
        });
        s.fade_in(FADE).await;
    }
}

/// Spawns an image that fills the screen, with its mirror image on either side for a shake to bring into view.
pub(in crate::rpg) fn hang<G: 'static>(cx: &mut Context<G>, image: Image, light: Color) {
    let (screen, size) = (cx.scene.size(), image.size().as_vec2().max(Vec2::ONE));
    let scale = (screen / size).max_element();
    for (side, flip) in [(-1.0, -1.0), (1.0, -1.0), (0.0, 1.0)] {
        let sprite = Actor::sprite(image.clone()).anchor(Vec2::splat(0.5)).color(light);
        cx.scene.spawn(sprite.at(screen / 2.0 + Vec2::X * side * size.x * scale).scale(vec2(flip, 1.0) * scale));
    }
}
