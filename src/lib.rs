//! A library for making 2D role-playing games.
//!
//! A game is a stack of [`State`](state::State)s, which put [`Actor`](scene::Actor)s in a [`Scene`](scene::Scene).
//! [`App`] plays it in a window, and [`Playtest`](testing::Playtest) plays the same game in a test.
//!
//! ```no_run
//! use tallgrass::prelude::*;
//!
//! struct Hello;
//!
//! impl State for Hello {
//!     fn enter(&mut self, cx: &mut Context) -> Result<()> {
//!         let ball = cx.scene.spawn(Actor::circle(8.0).at(vec2(192.0, 0.0)));
//!         cx.tween(Tween::position(ball, vec2(192.0, 208.0), secs(2.0)).ease(Ease::Bounce));
//!         Ok(())
//!     }
//! }
//!
//! fn main() -> ExitCode {
//!     App::new(Hello).run()
//! }
//! ```

#![forbid(unsafe_code)]

pub mod action;
pub mod ai;
mod app;
pub mod assets;
pub mod audio;
mod color;
mod error;
pub mod field;
pub mod flags;
pub mod geom;
pub mod input;
mod launch;
#[cfg(target_family = "wasm")]
mod page;
mod random;
pub mod render;
pub mod rpg;
pub mod save;
pub mod scene;
pub mod screen;
mod settings;
pub mod state;
mod storage;
pub mod story;
pub mod testing;
pub mod text;
mod time;
#[cfg(feature = "tools")]
pub mod tools;
mod translation;
pub mod ui;

pub use app::{App, Replay};
pub use assets::map::{self, Map, Tile, TileLayer};
pub use assets::{Animation, Assets, Image, PlayMode, Sheet};
pub use color::Color;
pub use error::{Error, Result};
pub use random::Random;
pub use settings::{Settings, TextSpeed};
pub use storage::Storage;
pub use time::{Ticks, secs};
pub use translation::Translation;

/// What nearly every game uses: `use tallgrass::prelude::*`.
pub mod prelude {
    pub use crate::geom::{Direction, IVec2, Rect, UVec2, Vec2, ivec2, uvec2, vec2};
    pub use crate::input::Action;
    pub use crate::scene::{Actor, ActorId, Camera, Emitter, Particles, Scene, Shape};
    pub use crate::screen::{Placement, Tone, Transition, Weather};
    pub use crate::state::{Context, Ease, Script, State, StateStack, Tween};
    pub use crate::story::{Overworld, World};
    pub use crate::text::{FontKind, Fonts, Markup, Text, TextAlign, TextStyle, Values};
    pub use crate::ui::{Anchor, Column, Label, Menu, MenuItem, Message, Panel, Place, ProgressBar, Row, WidgetId};
    pub use crate::{App, Assets, Color, Error, Image, Map, Random, Result, Sheet, Ticks, secs};
    pub use std::process::ExitCode;
}
