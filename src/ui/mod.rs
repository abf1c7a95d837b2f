//! Widgets: menus, panels, bars and the rest. They are made for a pad, and also work with a mouse or a finger.
//!
//! [`Context::show`](crate::state::Context::show) puts a widget on screen as an actor of the running state. [`Place`]
//! says where, one [`Theme`] skins them all, and [`Widget`] is how you write your own.
//!
//! ```
//! # use tallgrass::prelude::*;
//! # fn enter(cx: &mut Context) {
//! let hp = cx.show(ProgressBar::new(14.0, 14.0));
//! cx.show(Panel::new().child("Cindlet").child(hp).anchor(Anchor::TopLeft));
//! cx.script(async move |s| {
//!     if s.choose(Menu::new([("Fight", true), ("Run", false)])).await {
//!         s.tween(Tween::progress(hp, 9.0, secs(0.5))).await;
//!         s.say("Ouch!").await;
//!     }
//! });
//! # }
//! ```

mod arrange;
mod button;
mod containers;
mod context;
mod dispatch;
mod focus;
mod frame;
mod hint;
mod label;
mod menu;
mod message;
mod modal;
mod name_entry;
mod node;
mod options;
pub(crate) mod painter;
mod place;
mod progress;
mod reading;
mod setting;
mod tabs;
mod theme;
mod toast;
mod widget;
mod widgets;

pub use button::Button;
pub use containers::{Column, Grid, Panel, Row};
pub use frame::Frame;
pub use hint::Hint;
pub use label::{Label, Picture};
pub use menu::{Menu, MenuItem};
pub use message::{Background, Backlog, Message, MessageWindow, NumberPicker, Position, Prompt, Said, Textbox};
pub use modal::Modal;
pub use name_entry::NameEntry;
pub use node::WidgetId;
pub use options::Options;
pub use painter::Ui;
pub use place::{Anchor, Child, Flow, Layout, Length, Place, Placed};
pub use progress::ProgressBar;
pub use setting::{Picker, Slider, Toggle};
pub use tabs::Tabs;
pub use theme::{Sounds, Theme};
pub use toast::Toast;
pub use widget::{Control, Gesture, Response, Widget};
pub use widgets::Work;

pub(crate) use {focus::Spot, node::Node, widgets::Widgets};
