//! Strings that say which table they are ids in, so that a check of the game can look them up.

use super::{Tables, member::Member};
use crate::{
    Error, Result,
    story::commands::{Argument, ItemId, names},
};

names! {
    /// The id of a species or a class.
    SpeciesId: "species";
    /// The id of a hero.
    HeroId: "hero";
    /// The id of a hero, a species or a class.
    FighterId: "hero or species";
    /// The id of a trainer, a troop or an encounter table.
    OpponentId: "trainer, troop or encounter table";
    /// The id of a move.
    MoveId: "move";
    /// The id of a status.
    StatusId: "status";
    /// The id of a stat.
    StatId: "stat";
    /// The id of an equipment slot.
    SlotId: "slot";
    /// The id of a shop.
    ShopId: "shop";
    /// The id of a quest.
    QuestId: "quest";
    /// The id of a step of the quest that is named just before it.
    StepId: "quest step";
}

impl Tables {
    /// Whether the tables have what an argument names, given the [`kind`](crate::story::yarn::Parameter::kind) of its
    /// parameter. Any kind that is no table's passes, and a step may be that of any quest.
    pub fn check_id(&self, kind: &str, id: &str) -> Result<()> {
        let is = |other: crate::story::yarn::Parameter| kind == other.kind;
        let fighters = || self.heroes.ids().chain(self.species.ids());
        let known: Vec<&str> = match () {
            () if is(ItemId::PARAMETER) => self.items.ids().collect(),
            () if is(SpeciesId::PARAMETER) => self.species.ids().collect(),
            () if is(HeroId::PARAMETER) => self.heroes.ids().collect(),
            () if is(FighterId::PARAMETER) => fighters().collect(),
            () if is(Member::PARAMETER) && id.parse::<f64>().is_err() => fighters().chain(["party"]).collect(),
            () if is(OpponentId::PARAMETER) => {
                self.trainers.ids().chain(self.troops.ids()).chain(self.encounters.ids()).collect()
            }
            () if is(MoveId::PARAMETER) => self.moves.ids().collect(),
            () if is(StatusId::PARAMETER) => self.statuses.ids().collect(),
            () if is(StatId::PARAMETER) => self.stats.ids().collect(),
            () if is(SlotId::PARAMETER) => self.rules.slots.iter().map(String::as_str).collect(),
            () if is(ShopId::PARAMETER) => self.shops.ids().collect(),
            () if is(QuestId::PARAMETER) => self.quests.ids().collect(),
            () if is(StepId::PARAMETER) => self.quests.iter().flat_map(|it| &it.steps).map(|(id, _)| &**id).collect(),
            () => return Ok(()),
        };
        if known.contains(&id) { Ok(()) } else { Err(Error::unknown(kind, id, known)) }
    }

    /// The same for an argument of the type `A`.
    pub(super) fn check<A: Argument>(&self, id: &str) -> Result<()> {
        self.check_id(A::PARAMETER.kind, id)
    }
}
