//! Naming a new catch.

use crate::{
    Result,
    rpg::scenery::{caption::panel_height, words::textbox},
    state::{Context, State},
    ui::{Anchor, Menu, Modal, NameEntry, Place},
};

const MOST_LETTERS: usize = 10;

/// Asks whether to give a nickname, and then for it. The result is `None` if the player wants none.
///
/// ```
/// # use tallgrass::{prelude::*, rpg::{Party, screens::Nickname}};
/// async fn christen(s: &Script<Party>) {
///     let nickname = s.open(Nickname::new("Mossbun")).await;
///     s.with(|cx| cx.game.members[0].nickname = nickname);
/// }
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Nickname {
    /// What the fighter is called until then.
    pub name: String,
}

impl Nickname {
    /// The question about one who is called `name`.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into() }
    }
}

impl<G: 'static> State<G, Option<String>> for Nickname {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        let name = self.name.clone();
        let [question, prompt] = ["growth-ask-nickname", "growth-nickname"]
            .map(|key| cx.translation.format(key, &[("name", (*name).into())]));
        let question = cx.show(textbox(question).passive());
        let answers = Menu::new([(cx.translation.word("Yes"), true), (cx.translation.word("No"), false)]);
        let answers = answers.on_cancel(false).starting_at(1).height(panel_height(cx, 2)).anchor(Anchor::BottomRight);
        let answers = cx.show(answers);
        cx.script(async move |s| {
            let is_wanted = s.chosen(answers).await;
            s.with(|cx| [question.actor, answers.actor].map(|actor| cx.scene.despawn(actor)));
            let mut nickname = None;
            if is_wanted {
                nickname = Some(s.run(Modal::new(NameEntry::new(prompt).max_letters(MOST_LETTERS)).dimmed()).await);
            }
            s.close(nickname.filter(|nickname| *nickname != name));
        });
        Ok(())
    }
}
