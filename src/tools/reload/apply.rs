//! What each kind of file does to the running game.

use crate::{
    Result, Ticks, Translation,
    app::Run,
    assets::extension,
    audio::Playing,
    render::Gpu,
    rpg::Tables,
    save::Memento,
    state::{Context, name_of},
    story::{self, MapState, Overworld, Plan, Site},
    translation,
    ui::MessageWindow,
};
use std::cell::LazyCell;

/// Reads files that have changed. Says whether the map or the game's own state has to be opened again to show them.
pub(super) fn files<G: 'static>(run: &mut Run<G>, mut gpu: Option<&mut Gpu>, paths: &[&str]) -> Result<bool> {
    let (sources, cx) = (&run.sources, run.stack.context_mut());
    let any = |kinds: &[&str]| paths.iter().any(|path| kinds.contains(&&*extension(path)));
    let is_whole = cx.assets.refresh(paths);
    gpu.iter_mut().for_each(|gpu| gpu.forget_images());
    let needs_reopening = !is_whole? || paths.iter().any(|path| !is_shown_at_once(path));
    if any(&["yarn"]) {
        let commands = cx.story().commands().clone();
        let story = story::read(&mut cx.assets, sources.dialogue.as_deref(), sources.extra_yarn.clone(), commands)?;
        // What was at fault before is no reason to refuse this edit.
        let old = LazyCell::new(|| Vec::from_iter(cx.story().faults().iter().map(|fault| first_line(fault.message()))));
        story.faults().into_iter().filter(|fault| !old.contains(&first_line(fault.message()))).try_for_each(Err)?;
        cx.set_story(story);
    }
    if paths.iter().any(|path| path.starts_with(&format!("{}/", translation::FOLDER))) {
        cx.translation = Translation::read(&mut cx.assets, &sources.language)?;
        cx.translation.set_language(cx.settings.language.as_deref());
    }
    if any(&["ron"]) && cx.tables.is_some() {
        let (old, mut tables) = (cx.tables(), Tables::read(&mut cx.assets)?);
        // They may be the game's own.
        if tables.rules.formulas == old.rules.formulas {
            tables.formulas = old.formulas.clone();
        }
        cx.set_tables(tables);
    }
    if let Some(path) = sources.theme.as_ref().filter(|_| needs_reopening) {
        cx.theme = cx.assets.theme(path)?;
        cx.apply_settings();
    }
    for path in paths {
        if cx.assets.has(path) {
            read_one(cx, gpu.as_deref_mut(), path)?;
        }
    }
    if let Some(path) = Site::seen(cx).ok().filter(|_| needs_reopening).map(|site| site.path.clone()) {
        Plan::read(cx, &path)?;
    }
    Ok(needs_reopening)
}

fn first_line(text: &str) -> String {
    text.lines().next().unwrap_or_default().into()
}

fn is_shown_at_once(path: &str) -> bool {
    matches!(&*extension(path), "png" | "jpg" | "jpeg" | "bmp" | "gif" | "ogg" | "wav" | "wgsl")
}

/// Finds the faults of a file that may not be needed until later, when they would end the game.
fn read_one<G: 'static>(cx: &mut Context<G>, gpu: Option<&mut Gpu>, path: &str) -> Result<()> {
    match &*extension(path) {
        "png" | "jpg" | "jpeg" | "bmp" | "gif" => _ = cx.assets.image(path)?,
        "aseprite" | "ase" | "ini" => _ = cx.assets.sheet(path)?,
        "tmx" | "tmj" | "ldtk" | "ldtkl" if cx.world.is_some() || cx.site.is_some() => _ = Plan::read(cx, path)?,
        "tmx" | "tmj" | "ldtk" | "ldtkl" | "world" => _ = cx.assets.map(path)?,
        "tsx" | "tsj" | "tx" | "tj" | "json" => cx.assets.check_document(path)?,
        "ron" => _ = cx.assets.ron::<serde::de::IgnoredAny>(path)?,
        "wgsl" => {
            let shader = cx.assets.shader(path)?;
            gpu.map_or(Ok(()), |gpu| gpu.replace_shader(shader))?;
        }
        "ogg" | "wav" => {
            cx.assets.sound(path)?;
            let playing = cx.audio.playing();
            if [&playing.music, &playing.ambience].into_iter().flatten().any(|track| track.file == path) {
                cx.audio.restore(&Playing::default(), Ticks(0));
                cx.audio.restore(&playing, Ticks(0));
            }
        }
        _ => {}
    }
    Ok(())
}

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
