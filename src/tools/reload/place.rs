//! Putting the player back where they were, in the edited game.

use crate::{
    Result,
    app::Run,
    save::Memento,
    state::name_of,
    story::{MapState, Overworld},
    ui::MessageWindow,
};

/// Where the player is, in a form that can be opened again from the edited files.
pub(super) enum Place {
    /// With the depth of the `Overworld`.
    Map(Box<MapState>, usize),
    /// A state of the game's own, which keeps what matters where a save would find it.
    Saved(Memento),
}

impl Place {
    /// `None` while something is going on that would be lost.
    pub fn of<G: 'static>(run: &Run<G>) -> Option<Self> {
        let cx = run.stack.context();
        let Some(depth) = run.stack.depth_named(name_of::<Overworld>()) else {
            return Memento::of(&run.stack).map(Self::Saved);
        };
        let is_calm = cx.state_names().skip(depth + 1).all(|name| name == name_of::<MessageWindow>());
        Some(Self::Map(Box::new(cx.map_state().filter(|_| is_calm && cx.can_save_map())?), depth))
    }

    /// A line that was being shown is typed again, as it now reads.
    pub fn reopen<G: 'static>(&self, run: &mut Run<G>) -> Result<()> {
        match self {
            Self::Saved(memento) => memento.resume(&mut run.stack)?,
            Self::Map(state, depth) => {
                let screen = run.stack.context().screen.clone();
                run.stack.replace_from(*depth, Overworld::from_saved((**state).clone()));
                run.stack.context_mut().screen = screen;
            }
        }
        // A frame is drawn before the next tick, and a new camera has yet to find whom it follows.
        let cx = run.stack.context_mut();
        cx.take_failure().and(cx.scene.update())
    }
}

#[cfg(test)]
mod tests {
    use crate::{prelude::*, testing::Playtest};

    #[test]
    fn the_camera_is_in_place_before_the_next_tick() {
        let map = r#"<map orientation="orthogonal" width="90" height="90" tilewidth="16" tileheight="16"/>"#;
        let app = App::<()>::new(Overworld::at("a", ivec2(60, 60)));
        let mut play = Playtest::new(app.assets(Assets::embedded([("maps/a.tmx", map.as_bytes())])));
        let view = |cx: &Context| cx.scene.actor(cx.field_view().unwrap().camera()).global_to_screen();
        let before = view(play.wait(secs(0.1)).context());
        play.edit_file("maps/a.tmx", map.replace("90", "91")).unwrap();
        assert_eq!(view(play.context()), before);
    }
}
