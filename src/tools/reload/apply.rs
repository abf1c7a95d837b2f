//! What each kind of file does to the running game.

use crate::{
    Result, Ticks, Translation,
    app::Run,
    assets::tidy,
    audio::Playing,
    render::Gpu,
    rpg::{Tables, tables::Mention},
    state::Context,
    story::{self, Plan, Site},
    tools::{check::check_mention, formats::Format},
    translation,
};
use rustc_hash::FxHashSet;
use std::cell::LazyCell;

/// Reads files that have changed. Says whether the map or the game's own state has to be opened again to show them.
pub(super) fn files<G: 'static>(run: &mut Run<G>, mut gpu: Option<&mut Gpu>, paths: &[&str]) -> Result<bool> {
    let (sources, cx) = (&run.sources, run.stack.context_mut());
    let any = |format| paths.iter().any(|path| Format::of(path) == Some(format));
    let is_whole = cx.assets.refresh(paths);
    gpu.iter_mut().for_each(|gpu| gpu.forget_images());
    let gone: Vec<_> = paths.iter().copied().filter(|path| !cx.assets.has(path)).collect();
    let needs_reopening = !is_whole? || !gone.is_empty() || paths.iter().any(|path| !is_shown_at_once(path));
    if any(Format::Yarn) {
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
    if (any(Format::Ron) || !gone.is_empty()) && cx.tables.is_some() {
        let (old, mut tables) = (cx.tables(), Tables::read(&mut cx.assets)?);
        // A file that is missing would end the game at the battle or the screen that needs it.
        let known: FxHashSet<_> = old.files().iter().map(|mention| &mention.name).collect();
        let is_affected = |it: &&Mention| !known.contains(&it.name) || gone.contains(&&*tidy(&it.name));
        tables.files().iter().filter(is_affected).try_for_each(|mention| check_mention(&mut cx.assets, mention))?;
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
    matches!(Format::of(path), Some(Format::Picture | Format::Sound | Format::Shader))
}

/// Finds the faults of a file that may not be needed until later, when they would end the game.
fn read_one<G: 'static>(cx: &mut Context<G>, gpu: Option<&mut Gpu>, path: &str) -> Result<()> {
    let Some(format) = Format::of(path) else { return Ok(()) };
    match format {
        Format::Picture => _ = cx.assets.image(path)?,
        Format::Aseprite | Format::Ini => _ = cx.assets.sheet(path)?,
        Format::Map if cx.world.is_some() || cx.site.is_some() => _ = Plan::read(cx, path)?,
        Format::Map | Format::World => _ = cx.assets.map(path)?,
        Format::Document => cx.assets.check_document(path)?,
        Format::Ron => _ = cx.assets.ron::<serde::de::IgnoredAny>(path)?,
        Format::Shader => {
            let shader = cx.assets.shader(path)?;
            gpu.map_or(Ok(()), |gpu| gpu.replace_shader(shader))?;
        }
        Format::Sound => {
            cx.assets.sound(path)?;
            let playing = cx.audio.playing();
            if [&playing.music, &playing.ambience].into_iter().flatten().any(|track| track.file == path) {
                cx.audio.restore(&Playing::default(), Ticks(0));
                cx.audio.restore(&playing, Ticks(0));
            }
        }
        Format::Yarn | Format::Words => {}
    }
    Ok(())
}
