//! What is on the screen, for whatever plays in a player's place.

use super::Node;
use crate::state::Context;

impl<G: 'static> Context<G> {
    /// Each piece of text that widgets show, in all the states that are drawn, bottom first.
    pub(crate) fn shown_texts(&self) -> Vec<&str> {
        let seen = self.widgets.all.iter().filter_map(|&actor| self.scene.get(actor));
        let nodes =
            seen.filter(|it| it.children_visible() && it.global_opacity() > 0.0).filter_map(|it| it.data::<Node>());
        nodes.flat_map(|node| &node.words).map(|(words, _)| words.trim_end()).filter(|it| !it.is_empty()).collect()
    }

    pub(crate) fn is_message_focused(&self) -> bool {
        let node = self.focused().and_then(|actor| Node::of(&self.scene, actor));
        node.and_then(|node| node.widget.as_ref()).is_some_and(|widget| widget.is_message())
    }
}
