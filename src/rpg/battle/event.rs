//! What goes into a battle, and what comes out.

use crate::rpg::tables::{Item, Key, Move, Species, Stat, Status};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// The player's.
    Party,
    /// The other.
    Foes,
}

impl Side {
    /// The opposite side.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Party => Self::Foes,
            Self::Foes => Self::Party,
        }
    }
}

/// One fighter, for the whole of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Who {
    /// Its side.
    pub side: Side,
    /// Its place among the party's members, or in the foes' team.
    pub index: usize,
}

impl Who {
    /// A member of the party.
    pub fn member(index: usize) -> Self {
        Self { side: Side::Party, index }
    }

    /// One of the foes.
    pub fn foe(index: usize) -> Self {
        Self { side: Side::Foes, index }
    }
}

/// What a fighter does with its turn. A target is needed only where there is a choice: `None` is the first that will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BattleAction {
    /// Uses a move.
    Move(Key<Move>, Option<Who>),
    /// Uses an item.
    Item(Key<Item>, Option<Who>),
    /// Takes half the damage this turn.
    Guard,
    /// Gives its place on the field to the one at this place in the team.
    Switch(usize),
    /// Tries to get the whole party away.
    Flee,
}

/// What a battle is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// A call of [`Battle::advance`](super::Battle::advance).
    Advance,
    /// This member's action.
    Action(Who),
    /// A [`BattleAction::Switch`] for this fallen member. Nothing else will do.
    Replacement(Who),
    /// Nothing but [`Battle::finish`](super::Battle::finish).
    Over(Outcome),
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Outcome {
    /// No foe is left standing.
    Won,
    /// No member is left standing, whether or not any foe is.
    Lost,
    /// The party got away, a foe did, or the battle was called off.
    Fled,
    /// No foe is left standing, and one or more were caught.
    Caught,
}

impl Outcome {
    /// What Yarn calls it, such as `"won"`.
    pub fn id(self) -> &'static str {
        ["won", "lost", "fled", "caught"][self as usize]
    }
}

/// Why HP went up or down.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cause {
    /// One strike of a move.
    Hit {
        /// Whether it was critical.
        is_critical: bool,
        /// The factor from the chart of elements.
        effectiveness: f32,
    },
    /// An effect of the move or the item in use.
    Effect,
    /// A status, at the end of the turn.
    Status(Key<Status>),
    /// The user's share of the damage that it did.
    Recoil,
    /// The HP that the user drew from its target.
    Drain,
    /// The battle has gone on too long.
    Fatigue,
    /// A troop's event.
    Script,
}

/// One thing that happened. A battle runs ahead of what has been shown, so events carry the numbers of their moment:
/// `hp` and `mp` are what is left just after.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields are the same few throughout")]
#[non_exhaustive]
pub enum BattleEvent {
    /// A fighter took this place on the field: at the start, by a switch, or by appearing. A troop's places are those
    /// in its team. `status` is its oldest.
    Entered { who: Who, place: usize, hp: u32, max_hp: u32, mp: u32, status: Option<Key<Status>> },
    /// A standing fighter left the field for another.
    Withdrew { who: Who },
    /// This turn's actions begin. The first turn is 1.
    Turn(u32),
    /// A move was used and paid for. `target` is `None` if it is a whole side.
    UsedMove { who: Who, used: Key<Move>, target: Option<Who>, mp: u32 },
    /// An item was used and has left the bag. `target` is `None` if it is a whole side.
    UsedItem { who: Who, item: Key<Item>, target: Option<Who> },
    /// The move missed this target.
    Missed { who: Who },
    /// The move or the item did nothing to this target.
    Unaffected { who: Who },
    /// The fighter's action could no longer be done, and nothing was spent on it.
    Failed { who: Who },
    /// HP was lost. `amount` is the whole blow, which may be more than was left.
    Damaged { who: Who, amount: u32, hp: u32, cause: Cause },
    /// HP was restored.
    Healed { who: Who, amount: u32, hp: u32, cause: Cause },
    /// MP was restored or taken.
    MpChanged { who: Who, by: i32, mp: u32 },
    /// Uses of its moves were restored.
    UsesRestored { who: Who },
    /// It fell, and with that lost its statuses and stages.
    Fell { who: Who },
    /// It stood up again. If it still had its place on the field, it is back there.
    Revived { who: Who, hp: u32 },
    /// It got a status.
    Inflicted { who: Who, status: Key<Status> },
    /// A status was cured, or wore off.
    Cured { who: Who, status: Key<Status> },
    /// A status cost it the turn.
    Skipped { who: Who, status: Key<Status> },
    /// A stat went up or down by `by` stages, to `stage`. If it could go no further, `by` is 0.
    Staged { who: Who, stat: Key<Stat>, by: i8, stage: i8 },
    /// It is guarding.
    Guarded { who: Who },
    /// It tried to get its side away.
    Fled { who: Who, succeeded: bool },
    /// An item was thrown at this foe, and wobbled up to 3 times. If it is caught, it has left the field.
    Catch { who: Who, item: Key<Item>, wobbles: u8, is_caught: bool },
    /// It became another species.
    Transformed { who: Who, species: Key<Species>, hp: u32, max_hp: u32 },
    /// The battle has gone on so long that everyone is about to lose HP.
    Tired,
    /// One of the troop's events is due: run [`Battle::script`](super::Battle::script) before advancing. It is always the
    /// last in its list.
    Script(usize),
    /// The battle is over.
    Ended(Outcome),
}
