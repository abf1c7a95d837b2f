//! What the game has asked to hear.

use super::{
    Cue, Playing, Track,
    mixer::Part,
    voice::{Role, Voice, within},
};
use crate::{Assets, Result, Settings, Ticks, secs};

/// When more effects than this sound together, the oldest stop.
const MOST_EFFECTS: usize = 32;
/// How long music takes to come back after a jingle.
const AFTER_JINGLE: Ticks = secs(0.5);

/// The game's sound: one piece of music, one ambience, one jingle and many effects. It belongs to no state.
///
/// Files are named by their paths among the [`Assets`]. One that is missing or malformed ends the tick in an error,
/// which names the file and the line that asked for it.
///
/// ```
/// # use tallgrass::prelude::*;
/// # fn enter(cx: &mut Context) {
/// cx.audio.music("sound/field.ogg").fade(secs(1.0));
/// cx.audio.ambience("sound/rain.ogg").volume(0.5);
/// cx.audio.effect("sound/door.wav");
/// cx.script(async |s| s.jingle("sound/heal.ogg").await);
/// # }
/// ```
#[derive(Debug, Default)]
pub struct Audio {
    /// Oldest first.
    voices: Vec<Voice>,
    next_id: u64,
    /// The gain of each role, by its number.
    buses: [f32; 4],
    /// The effects and jingles that have started, if a test wants to know.
    pub(crate) log: Option<Vec<String>>,
}

impl Audio {
    /// Plays music, in a loop, in place of any other. If it is playing already it carries on, with the new options.
    #[track_caller]
    pub fn music(&mut self, file: &str) -> Cue<'_> {
        self.play(Role::Music, track(file, true))
    }

    /// Plays rain, wind or a crowd beside the music, by the same rules.
    #[track_caller]
    pub fn ambience(&mut self, file: &str) -> Cue<'_> {
        self.play(Role::Ambience, track(file, true))
    }

    /// Plays a short tune once, in place of any other, while the music waits.
    /// [`Script::jingle`](crate::state::Script::jingle) also waits for its end.
    #[track_caller]
    pub fn jingle(&mut self, file: &str) -> Cue<'_> {
        self.play(Role::Jingle, track(file, false))
    }

    /// Plays a sound once, over whatever else is playing. Two that are just alike in one tick play as one.
    #[track_caller]
    pub fn effect(&mut self, file: &str) -> Cue<'_> {
        self.play(Role::Effect, track(file, false))
    }

    /// Fades the music out.
    pub fn stop_music(&mut self, fade: Ticks) {
        self.stop(Role::Music, fade);
    }

    /// Fades the ambience out.
    pub fn stop_ambience(&mut self, fade: Ticks) {
        self.stop(Role::Ambience, fade);
    }

    /// Fades the jingle out, and lets the music go on.
    pub fn stop_jingle(&mut self, fade: Ticks) {
        self.stop(Role::Jingle, fade);
    }

    /// Fades every effect out.
    pub fn stop_effects(&mut self, fade: Ticks) {
        self.stop(Role::Effect, fade);
    }

    /// Whether a jingle has yet to end. That goes by ticks and the length of its file, never by the sound card.
    pub fn is_jingle_playing(&self) -> bool {
        self.find(Role::Jingle).is_some()
    }

    /// What tells the jingle that is playing from the next.
    pub(crate) fn jingle_number(&self) -> Option<u32> {
        self.find(Role::Jingle).map(|index| self.voices[index].id as u32)
    }

    /// The music and the ambience, and how far they have got.
    pub fn playing(&self) -> Playing {
        let track = |role| self.find(role).map(|index| self.voices[index].track.clone());
        Playing { music: track(Role::Music), ambience: track(Role::Ambience) }
    }

    /// Cross-fades to what was once [`playing`](Self::playing), from where it had got to. A file that is still
    /// playing carries on.
    #[track_caller]
    pub fn restore(&mut self, playing: &Playing, fade: Ticks) {
        for (role, track) in [(Role::Music, &playing.music), (Role::Ambience, &playing.ambience)] {
            match track {
                Some(track) => _ = self.play(role, track.clone()).fade(fade),
                None => self.stop(role, fade),
            }
        }
    }

    fn find(&self, role: Role) -> Option<usize> {
        self.voices.iter().position(|voice| voice.role == role && voice.is_playing())
    }

    #[track_caller]
    fn play(&mut self, role: Role, track: Track) -> Cue<'_> {
        let old = self.find(role).filter(|_| role != Role::Effect);
        if let Some(old) = old.filter(|&old| role != Role::Jingle && self.voices[old].track.file == track.file) {
            let voice = &mut self.voices[old];
            voice.track = Track { position: voice.track.position, ..track };
            voice.caller = std::panic::Location::caller();
            return Cue { voice, replaced: None };
        }
        if let Some(old) = old {
            self.voices[old].fade_out(Ticks(0));
        }
        self.next_id += 1;
        let count = self.voices.len();
        self.voices.push(Voice::new(self.next_id, role, track));
        let (older, new) = self.voices.split_at_mut(count);
        Cue { voice: &mut new[0], replaced: old.map(|old| &mut older[old]) }
    }

    fn stop(&mut self, role: Role, fade: Ticks) {
        self.voices.iter_mut().filter(|voice| voice.role == role).for_each(|voice| voice.stop(fade));
    }

    /// Moves everything on, at the start of a tick.
    pub(crate) fn advance(&mut self) {
        let is_held = self.is_jingle_playing();
        for voice in &mut self.voices {
            match voice.role {
                Role::Music if is_held && !voice.is_playing() => voice.fade_out(Ticks(0)),
                Role::Music if is_held && voice.track.position > 0.0 => voice.come_back(AFTER_JINGLE),
                Role::Music if is_held => {}
                _ => voice.advance(),
            }
        }
    }

    /// Loads what has been asked for, at the end of a tick.
    pub(crate) fn load(&mut self, assets: &mut Assets) -> Result<()> {
        let mut result = Ok(());
        let mut new_effects = Vec::new();
        for voice in &mut self.voices {
            let is_new = voice.sound.is_none();
            result = result.and(voice.load(assets));
            if !is_new || !matches!(voice.role, Role::Effect | Role::Jingle) || voice.is_gone() {
                continue;
            }
            if new_effects.iter().rev().take(MOST_EFFECTS).any(|other| *other == voice.track) {
                voice.fade_out(Ticks(0));
            } else {
                new_effects.push(voice.track.clone());
            }
        }
        let effects = self.voices.iter_mut().filter(|voice| voice.role == Role::Effect && voice.is_playing());
        effects.rev().skip(MOST_EFFECTS).for_each(|voice| voice.fade_out(Ticks(0)));
        self.voices.retain(|voice| !voice.is_gone());
        if let Some(log) = &mut self.log {
            log.extend(new_effects.into_iter().map(|track| track.file));
        }
        result
    }

    /// The settings are squared, so that equal steps of a slider sound roughly equal.
    pub(crate) fn set_volumes(&mut self, settings: &Settings) {
        let gain = |volume| within(volume, 0.0, 1.0).powi(2);
        for (role, volume) in [
            (Role::Music, settings.music_volume),
            (Role::Jingle, settings.music_volume),
            (Role::Ambience, settings.ambience_volume),
            (Role::Effect, settings.effects_volume),
        ] {
            self.buses[role as usize] = gain(settings.master_volume) * gain(volume);
        }
    }

    /// What should be heard now.
    pub(crate) fn parts(&self) -> Vec<Part> {
        let is_held = self.is_jingle_playing();
        let heard = self.voices.iter().filter(|voice| !(is_held && voice.role == Role::Music));
        heard.filter_map(|voice| voice.part(self.buses[voice.role as usize])).collect()
    }
}

fn track(file: &str, loops: bool) -> Track {
    Track { file: crate::assets::tidy(file), loops, ..Track::default() }
}
