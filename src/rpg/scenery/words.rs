//! Messages that wait for the player, in a box as high as the battle's own.

use crate::{flags::Value, state::Script, ui::Textbox};

/// The values of a message.
pub(in crate::rpg) type Values<'a> = &'a [(&'a str, Value)];

pub(in crate::rpg) fn textbox(text: String) -> Textbox {
    Textbox::new(text).lines(2)
}

pub(in crate::rpg) async fn say<G: 'static>(s: &Script<G>, key: &str, values: Values<'_>) {
    s.choose(textbox(s.with(|cx| cx.translation.format(key, values)))).await;
}
