//! What Yarn can do with the kit. As [the engine's](crate::story::commands), each is a plain function.
//!
//! ```
//! # use tallgrass::{prelude::*, rpg::{Party, commands}};
//! async fn ambush(s: &Script<Party>) -> Result<()> {
//!     s.perform(|cx| commands::battle(cx, "bandits".into(), Some(commands::CanLose))).await?;
//!     if s.with(commands::outcome) == "lost" {
//!         s.perform(|cx| commands::heal(cx, None)).await?;
//!     }
//!     Ok(())
//! }
//! ```

mod battles;
mod growing;
mod member;
mod members;
mod party;
mod places;
mod questions;
mod story;

pub use crate::rpg::{ids::*, member::Member};
pub use battles::*;
pub use growing::*;
pub use members::*;
pub use party::*;
pub use places::*;
pub use questions::*;
pub use story::*;

use crate::{rpg::RpgGame, story::commands::Commands};

pub(crate) fn add_to<G: RpgGame>(commands: &mut Commands<G>) {
    battles::add_to(commands);
    growing::add_to(commands);
    members::add_to(commands);
    party::add_to(commands);
    places::add_to(commands);
    questions::add_to(commands);
    story::add_to(commands);
    crate::rpg::stage::commands::add_to(commands);
}
