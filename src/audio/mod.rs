//! Music, ambience, jingles and sound effects.
//!
//! [`Audio`] keeps what is playing as plain data, which advances by ticks. A mixer follows that data, for the sound
//! card or for a test, and tells the game nothing. So a game plays the same with a device or without.

mod cue;
mod mixer;
mod player;
mod speakers;
#[cfg(feature = "audio")]
mod stream;
mod track;
mod voice;

pub use cue::Cue;
pub use player::Audio;
pub use speakers::Speakers;
pub use track::{Playing, Track};

pub(crate) use mixer::Mixer;
