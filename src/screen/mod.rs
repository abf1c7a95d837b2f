//! Effects over the whole screen: fades and transitions, tone, flash, shake, weather and numbered pictures.
//!
//! They belong to the game rather than to a state, so they never pause. [`Screen`] holds them as plain data.
//! `docs/effects.md` says what each is drawn over.

mod effects;
mod fade;
mod glide;
mod painter;
mod pictures;
mod shake;
mod tone;
mod weather;

pub use effects::Screen;
pub use fade::Transition;
pub use pictures::{Origin, Picture, Placement};
pub use tone::Tone;
pub use weather::Weather;

pub(crate) use painter::{GENTLE, Painter, Stage, z_of_state};
