//! What is on the screen, for whatever plays in a player's place.

use super::{Node, Spot};
use crate::{scene::ActorId, state::Context};

impl<G: 'static> Context<G> {
    /// Each piece of text that widgets show, in all the states that are drawn, bottom first.
    pub(crate) fn shown_texts(&self) -> Vec<&str> {
        let seen = self.widgets.all.iter().filter_map(|&actor| self.scene.get(actor));
        let nodes =
            seen.filter(|it| it.children_visible() && it.global_opacity() > 0.0).filter_map(|it| it.data::<Node>());
        nodes.flat_map(|node| &node.words).map(|(words, _)| words.trim_end()).filter(|it| !it.is_empty()).collect()
    }

    /// Where the running state has the item or widget with this label.
    ///
    /// The widget with the focus is asked first, and those that cannot have it last.
    pub(crate) fn spot_of(&self, label: &str) -> Option<Spot> {
        let find = |actor: ActorId| {
            let node = Node::of(&self.scene, actor)?;
            let whole = || node.words.iter().any(|(words, _)| words == label).then(|| node.area());
            Some(Spot::new(&self.scene, &self.theme, actor, node.widget.as_ref()?.locate(label).or_else(whole)?))
        };
        let mut shown: Vec<_> = self.widgets.shown(&self.scene, self.scene.root()).collect();
        shown.sort_by_key(|&actor| !Node::of(&self.scene, actor).is_some_and(Node::is_focusable));
        self.focused().into_iter().chain(shown).find_map(find)
    }

    pub(crate) fn is_message_focused(&self) -> bool {
        let node = self.focused().and_then(|actor| Node::of(&self.scene, actor));
        node.and_then(|node| node.widget.as_ref()).is_some_and(|widget| widget.is_message())
    }
}
