//! Effects over the whole screen. They belong to the game rather than to a state, so they never pause.

use crate::{
    Color, Ticks,
    scene::{Actor, ActorId, Scene, Shape},
};

/// The screen's effects. Each is drawn over the state that last started it, and under any opened above that one.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    color: Color,
    brightness: f32,
    target: f32,
    remaining: u32,
    fade_depth: usize,
    /// The depth in the stack of the state that is running.
    pub(crate) depth: usize,
    curtain: ActorId,
}

impl Default for Screen {
    fn default() -> Self {
        let (color, curtain) = (Color::BLACK, ActorId::NONE);
        Self { color, brightness: 255.0, target: 255.0, remaining: 0, fade_depth: 0, depth: 0, curtain }
    }
}

impl Screen {
    /// Starts to fade to a colour, from wherever the fade is now.
    pub fn fade_out(&mut self, color: Color, duration: Ticks) {
        self.color = color;
        self.fade(0.0, duration);
    }

    /// Starts to fade back from the colour.
    pub fn fade_in(&mut self, duration: Ticks) {
        self.fade(255.0, duration);
    }

    /// Whether a fade is under way.
    pub fn is_fading(&self) -> bool {
        self.remaining > 0
    }

    /// From 0, faded out, to 255.
    pub fn brightness(&self) -> f32 {
        self.brightness
    }

    fn fade(&mut self, target: f32, duration: Ticks) {
        (self.target, self.remaining, self.fade_depth) = (target, duration.0, self.depth);
        if duration.0 == 0 {
            self.brightness = target;
        }
    }

    /// Advances every effect by a tick.
    pub(crate) fn update(&mut self) {
        if self.remaining > 0 {
            self.brightness += (self.target - self.brightness) / self.remaining as f32;
            self.remaining -= 1;
        }
    }

    /// Brings the effects' actors up to date. `roots` are those of the states, bottom first; the one at depth `d` has
    /// a z of `2 * d`, which leaves the odd numbers for effects.
    pub(crate) fn show(&mut self, scene: &mut Scene, roots: &[ActorId]) {
        self.fade_depth = self.fade_depth.min(roots.len().saturating_sub(1));
        if self.brightness >= 255.0 {
            return scene.despawn(self.curtain);
        }
        if !scene.contains(self.curtain) {
            self.curtain = scene.spawn(Actor::new(Shape::Fill));
        }
        let (z, opacity) = (2 * self.fade_depth as i32 + 1, 1.0 - self.brightness / 255.0);
        scene.actor_mut(self.curtain).set_z(z).set_color(self.color).set_opacity(opacity);
    }
}
