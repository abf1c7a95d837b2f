//! The player's options.

mod file;

use crate::input::Rebinding;
use serde::{Deserialize, Serialize};

pub(crate) use file::SettingsFile;

/// The player's options, as plain data. An options screen only has to change `cx.settings`.
///
/// ```
/// # use tallgrass::{prelude::*, Settings};
/// # fn update(cx: &mut Context) {
/// cx.settings.music_volume = 0.5;
/// cx.settings = Settings { fullscreen: true, ..Settings::default() };
/// # }
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The volume of all sound. Like the other volumes it is from 0 to 1, and 1 by default.
    pub master_volume: f32,
    /// The volume of music and jingles.
    pub music_volume: f32,
    /// The volume of rain, wind and the like.
    pub ambience_volume: f32,
    /// The volume of sound effects.
    pub effects_volume: f32,
    /// The code of the player's language, such as `"pt-BR"`. With `None`, the default, it is the game's own.
    pub language: Option<String>,
    /// How fast messages are typed out.
    pub text_speed: TextSpeed,
    /// How many times larger than the game's screen the window is: 1 to 16, as far as the display has room.
    /// With `None`, the default, it is the most that fits in 1280 by 720.
    pub window_scale: Option<u32>,
    /// Whether the game fills the display. F11 and Alt+Enter switch it too.
    pub fullscreen: bool,
    /// Tones down flashes and shakes, for players whom they make ill. It is off by default.
    pub gentle_effects: bool,
    /// The buttons that the player has changed.
    pub rebinding: Rebinding,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            master_volume: 1.0,
            music_volume: 1.0,
            ambience_volume: 1.0,
            effects_volume: 1.0,
            language: None,
            text_speed: TextSpeed::Normal,
            window_scale: None,
            fullscreen: false,
            gentle_effects: false,
            rebinding: Rebinding::default(),
        }
    }
}

impl Settings {
    /// Brings each number to the nearest that makes sense.
    pub(crate) fn keep_in_range(&mut self) {
        let Self { master_volume, music_volume, ambience_volume, effects_volume, .. } = self;
        for volume in [master_volume, music_volume, ambience_volume, effects_volume] {
            *volume = if volume.is_nan() { 0.0 } else { volume.clamp(0.0, 1.0) };
        }
        self.window_scale = self.window_scale.map(|scale| scale.clamp(1, 16));
    }
}

/// How fast messages are typed out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TextSpeed {
    /// Half as fast as normal.
    Slow,
    /// As the game was written.
    #[default]
    Normal,
    /// Twice as fast as normal.
    Fast,
    /// A page at a time.
    Instant,
}

impl TextSpeed {
    /// Each one, slowest first.
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// What to multiply the normal speed by. For `Instant` it is finite, but enough for any page in one tick.
    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.5,
            Self::Normal => 1.0,
            Self::Fast => 2.0,
            Self::Instant => 1e6,
        }
    }
}
