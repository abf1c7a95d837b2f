//! Learning a move, at the cost of another if need be.

use crate::{
    Result,
    geom::vec2,
    rpg::{
        Refusal, RpgGame,
        scenery::words::{say, textbox},
        tables::Move,
    },
    state::{Context, Script, State},
    ui::{Anchor, Menu, MenuItem, Place},
};

/// Teaches a member a move. If it has no room, the player picks one to forget, or gives up the new one. The result is
/// whether it learned it.
///
/// ```
/// # use tallgrass::{prelude::*, rpg::{Party, screens::LearnMove}};
/// async fn tutor(s: &Script<Party>) {
///     if s.open(LearnMove::new(0, "ember")).await {
///         s.with(|cx| cx.flags.add_money(-100));
///     }
/// }
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LearnMove {
    /// Its place in the party.
    pub member: usize,
    /// The id of the move.
    pub id: String,
}

impl LearnMove {
    /// The offer of this move to this member.
    pub fn new(member: usize, id: &str) -> Self {
        Self { member, id: id.into() }
    }

    async fn offer<G: RpgGame>(&self, s: &Script<G>) -> Result<bool> {
        let tables = s.with(|cx| cx.tables());
        let (mut fighter, new) = (s.with(|cx| super::member(cx, self.member).cloned())?, tables.moves.find(&self.id)?);
        let (name, new_name) = s.with(|cx| (cx.fighter_name(&fighter), cx.name_of(new)));
        let mut values = vec![("name", name.into()), ("move", new_name.into())];
        let (key, has_learned) = match fighter.learn(&tables, &self.id) {
            Ok(()) => ("growth-learned", true),
            Err(Refusal::TooManyMoves) => {
                let (prompt, menu) = s.with(|cx| {
                    let known = fighter.known_moves(&tables).map(|(known, _)| entry(cx, known, Some(known.id.clone())));
                    let new = entry(cx, new, None);
                    // The cursor starts on the new move, so that a press meant for a message forgets nothing.
                    let items: Vec<_> = [new].into_iter().chain(known).collect();
                    let rows = items.len().min(6);
                    let menu = Menu::new(items).rows(rows).on_cancel(None);
                    let prompt = cx.show(textbox(cx.translation.format("growth-no-room", &values)).passive());
                    (prompt, cx.show(menu.wide().margin(vec2(28.0, 20.0)).anchor(Anchor::Top)))
                });
                let old = s.chosen(menu).await;
                s.with(|cx| [prompt.actor, menu.actor].map(|actor| cx.scene.despawn(actor)));
                match old.filter(|old| fighter.replace_move(old, &self.id)) {
                    Some(old) => {
                        values.push(("old", s.with(|cx| cx.name_in(&tables.moves, &old)).into()));
                        ("growth-replaced", true)
                    }
                    None => ("growth-declined", false),
                }
            }
            Err(_) => ("growth-known", false),
        };
        s.with(|cx| cx.game.party_mut().members[self.member].moves = fighter.moves);
        say(s, key, &values).await;
        Ok(has_learned)
    }
}

fn entry<G: 'static>(cx: &Context<G>, record: &Move, value: Option<String>) -> MenuItem<Option<String>> {
    let element = record.element.as_ref().map(|element| cx.name_of(&cx.tables().elements[element]));
    let power = (record.power > 0).then(|| cx.translation.format("battle-power", &[("power", record.power.into())]));
    let facts = element.into_iter().chain(power).collect::<Vec<_>>().join(", ");
    let name = cx.name_of(record);
    let label = if value.is_some() { name } else { cx.translation.format("growth-new", &[("move", name.into())]) };
    MenuItem::new(label, value).detail(facts).help(cx.description_of(record))
}

impl<G: RpgGame> State<G, bool> for LearnMove {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        let lesson = self.clone();
        cx.script(async move |s| lesson.offer(&s).await.map(|has_learned| s.close(has_learned)));
        Ok(())
    }
}
