//! The commands of music and sound. Each loads its file first, so that a missing one is the script's fault.

use super::{Commands, SoundFile, Wait, wait::is_still};
use crate::{
    Error, Result, Ticks,
    audio::{Playing, Track},
    state::Context,
};

/// The variable in which `remember_music` keeps its track, so that a save holds it. No Yarn variable has a space.
const REMEMBERED: &str = "remembered music";

pub(super) fn add_to<G: 'static>(commands: &mut Commands<G>) {
    commands
        .add("music", music)
        .add("stop_music", stop_music)
        .add("remember_music", remember_music)
        .add("resume_music", resume_music)
        .add("ambience", ambience)
        .add("stop_ambience", stop_ambience)
        .add("jingle", jingle)
        .add("sound", sound)
        .add("stop_sounds", stop_sounds)
        .add_function("is_jingle_playing", |cx: &mut Context<G>, which: Option<f64>| {
            is_still(cx.audio.jingle_number(), which)
        });
}

/// `<<music town.ogg 2 0.8>>` loops a piece, with a cross-fade of that many seconds and at that volume.
pub fn music<G>(cx: &mut Context<G>, file: SoundFile, fade: Option<Ticks>, volume: Option<f32>) -> Result<()> {
    let volume = prepare(cx, &file, volume)?;
    cx.audio.music(&file.0).volume(volume).fade(fade.unwrap_or_default());
    Ok(())
}

/// `<<stop_music 2>>` stops the music, at once or with a fade.
pub fn stop_music<G>(cx: &mut Context<G>, fade: Option<Ticks>) {
    cx.audio.stop_music(fade.unwrap_or_default());
}

/// `<<remember_music>>` notes the music, and how far it has got.
pub fn remember_music<G>(cx: &mut Context<G>) -> Result<()> {
    cx.flags.set(REMEMBERED, serde_json::to_string(&cx.audio.playing().music).map_err(Error::new)?);
    Ok(())
}

/// `<<resume_music 1>>` goes back to the remembered music, or to silence if there is none.
pub fn resume_music<G>(cx: &mut Context<G>, fade: Option<Ticks>) -> Result<()> {
    let music: Option<Track> = serde_json::from_str(cx.flags.string(REMEMBERED)).unwrap_or_default();
    music.iter().try_for_each(|track| cx.assets.sound(&track.file).map(drop))?;
    cx.audio.restore(&Playing { music, ..cx.audio.playing() }, fade.unwrap_or_default());
    Ok(())
}

/// `<<ambience rain.ogg 2 0.5>>` loops a sound beside the music, as [`music`] does.
pub fn ambience<G>(cx: &mut Context<G>, file: SoundFile, fade: Option<Ticks>, volume: Option<f32>) -> Result<()> {
    let volume = prepare(cx, &file, volume)?;
    cx.audio.ambience(&file.0).volume(volume).fade(fade.unwrap_or_default());
    Ok(())
}

/// `<<stop_ambience 2>>` stops the ambience, at once or with a fade.
pub fn stop_ambience<G>(cx: &mut Context<G>, fade: Option<Ticks>) {
    cx.audio.stop_ambience(fade.unwrap_or_default());
}

/// `<<jingle fanfare.ogg>>` plays a short piece in the music's place, and waits for its end.
pub fn jingle<G>(cx: &mut Context<G>, file: SoundFile, volume: Option<f32>) -> Result<Wait> {
    let volume = prepare(cx, &file, volume)?;
    cx.audio.jingle(&file.0).volume(volume);
    Ok(Wait::while_true("is_jingle_playing", cx.audio.jingle_number().map(Into::into)))
}

/// `<<sound door.wav 0.8 1.2>>` plays an effect, at that volume and pitch.
pub fn sound<G>(cx: &mut Context<G>, file: SoundFile, volume: Option<f32>, pitch: Option<f32>) -> Result<()> {
    let (volume, pitch) = (prepare(cx, &file, volume)?, pitch.unwrap_or(1.0));
    if !(0.125..=8.0).contains(&pitch) {
        return Err(Error::new(format!("a pitch is from 0.125 to 8, not {pitch}")));
    }
    cx.audio.effect(&file.0).volume(volume).pitch(pitch);
    Ok(())
}

/// `<<stop_sounds>>` stops every effect.
pub fn stop_sounds<G>(cx: &mut Context<G>) {
    cx.audio.stop_effects(Ticks(0));
}

/// Loads the file, and gives the volume. A percentage, which a writer may be used to, is refused.
fn prepare<G>(cx: &mut Context<G>, file: &SoundFile, volume: Option<f32>) -> Result<f32> {
    cx.assets.sound(&file.0)?;
    let volume = volume.unwrap_or(1.0);
    (0.0..=1.0)
        .contains(&volume)
        .then_some(volume)
        .ok_or_else(|| Error::new(format!("a volume is from 0 to 1, not {volume}")))
}
