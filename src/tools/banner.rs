//! The errors of live reload, across the top of the window.

use crate::{
    Color, Error,
    geom::{Rect, Vec2, vec2},
    scene::{Actor, ActorId},
    state::Context,
    text::TextStyle,
};

/// No more of the errors than this is shown. All of them are printed.
const MOST_LINES: usize = 12;
const MARGIN: f32 = 6.0;

#[derive(Default)]
pub(super) struct Banner {
    actor: ActorId,
    /// What it says, and the room that it was made for.
    shown: (Vec<Error>, Rect),
}

impl Banner {
    pub fn is_up(&self) -> bool {
        !self.shown.0.is_empty()
    }

    pub fn show(&mut self, cx: &mut Context, faults: &[Error], room: Rect) {
        let size = room.size();
        if (&self.shown.0[..], self.shown.1) == (faults, room) {
            return;
        }
        faults.iter().filter(|it| !self.shown.0.contains(it)).for_each(|it| eprintln!("error: {it}"));
        self.shown = (faults.into(), room);
        cx.scene.despawn(self.actor);
        if faults.is_empty() {
            return;
        }
        let all: String = faults.iter().map(|fault| format!("{fault}\n")).collect();
        let lines = all.lines().take(MOST_LINES).chain(["The last good version stays in use."]);
        // The built-in font is crisp only at multiples of 16.
        let font_size = 16.0 * (size.y / 320.0).floor().max(1.0);
        let style =
            TextStyle { size: font_size, width: Some((size.x - 2.0 * MARGIN).max(1.0)), ..TextStyle::default() };
        let text = cx.fonts.layout(&Vec::from_iter(lines).join("\n"), &style);
        let band = Actor::rect(vec2(size.x, text.size().y + 2.0 * MARGIN)).color(Color::rgba(120, 20, 36, 235));
        self.actor = cx.scene.spawn(band.at(room.min).z(i32::MAX).tangible(false));
        cx.scene.spawn_under(self.actor, Actor::new(text).at(Vec2::splat(MARGIN)).tangible(false));
    }
}
