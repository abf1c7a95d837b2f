//! The stock screens outside battle, and the scenes of growing up.
//!
//! Each is a plain state that reads the game's [tables](crate::rpg::Tables), party and flags. Open one with
//! [`Context::open`](crate::state::Context::open), so that [`Screens`] can put a game's own in its place.
//!
//! ```
//! # use tallgrass::{prelude::*, rpg::{Party, screens::ShopScreen}};
//! async fn pedlar(s: &Script<Party>) {
//!     s.say("Have a look.").await;
//!     s.open(ShopScreen::new("pedlar")).await;
//! }
//! ```

mod bag;
mod card;
mod catalog;
mod dossier;
mod endings;
mod entry;
mod equip;
mod glyphs;
mod growing;
mod index;
mod lens;
mod menu;
mod page;
pub(super) mod paint;
mod party;
mod portrait;
mod quantity;
mod quests;
mod report;
mod shop;
mod skills;
mod split;
mod storage;
mod summary;
mod title;
mod treat;
mod wares;

pub use bag::{BagScreen, ItemPicker};
pub use card::FighterCard;
pub use catalog::Screens;
pub use endings::{Credits, GameOver};
pub use equip::EquipScreen;
pub use growing::{EvolutionScreen, LearnMove, LevelUp, Nickname};
pub use index::IndexScreen;
pub use menu::FieldMenu;
pub use party::{MemberPicker, PartyScreen};
pub use quests::QuestScreen;
pub use shop::ShopScreen;
pub use skills::SkillScreen;
pub use storage::StorageScreen;
pub use summary::SummaryScreen;
pub use title::Title;
