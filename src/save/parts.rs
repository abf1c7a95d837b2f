//! The engine's own parts of a save.

use super::{Summary, file::SaveFile};
use crate::{Random, Result, audio::Playing, flags::Flags, screen::Screen, story::MapState};

/// Code that is generic over a game is compiled again with each game, and serde's is large. These are compiled once.
pub(super) trait Part: Sized {
    fn read(file: &SaveFile) -> Result<Self>;
    fn write(&self, file: &mut SaveFile) -> Result<()>;
}

macro_rules! parts {
    ($($name:literal: $part:ty,)*) => {$(
        impl Part for $part {
            fn read(file: &SaveFile) -> Result<Self> {
                file.get($name)
            }

            fn write(&self, file: &mut SaveFile) -> Result<()> {
                file.set($name, self)
            }
        }
    )*};
}

parts! {
    "audio": Playing,
    "flags": Flags,
    "map": MapState,
    "random": (Random, Random),
    "screen": Screen,
    "summary": Summary,
}
