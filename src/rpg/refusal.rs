//! Why the rules say no.

use crate::Error;
use std::fmt;

/// Why something that a player chose cannot be done. Nothing has been spent or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// It would change nothing.
    NoEffect,
    /// The user or the target has fallen.
    Fallen,
    /// There is no such target, or it is the wrong one for this.
    NoTarget,
    /// The move has no uses left.
    NoUses,
    /// The move costs more MP than is left.
    NoMp,
    /// The move costs more TP than has been built up.
    NoTp,
    /// The bag has none, or too few.
    NoItem,
    /// It cannot be done in this place, at this moment, or by this fighter.
    NotNow,
    /// There is no fleeing from this battle.
    CannotFlee,
    /// This foe cannot be caught.
    CannotCatch,
    /// Someone has to take the place of a fallen fighter first.
    MustReplace,
    /// That fighter is on the field already, or about to be.
    AlreadyOut,
    /// The fighter has to forget a move first.
    TooManyMoves,
    /// The fighter cannot wear that.
    CannotEquip,
    /// The two cannot breed.
    CannotBreed,
    /// It costs more money than there is.
    NoMoney,
    /// The bag cannot hold so many.
    BagFull,
    /// The shop does not buy that.
    CannotSell,
    /// The party has no room.
    PartyFull,
    /// The party would have nobody left to fight.
    LastFighter,
}

impl Refusal {
    /// What to tell the player, in English. `cx.translation.word` translates it.
    pub fn text(self) -> &'static str {
        match self {
            Self::NoEffect => "It would have no effect.",
            Self::Fallen => "That one has fallen.",
            Self::NoTarget => "There is nobody to use that on.",
            Self::NoUses => "That move has no uses left.",
            Self::NoMp => "There is not enough MP.",
            Self::NoTp => "There is not enough TP.",
            Self::NoItem => "There are not enough of those.",
            Self::NotNow => "That cannot be used now.",
            Self::CannotFlee => "There is no running from this battle!",
            Self::CannotCatch => "That one cannot be caught.",
            Self::MustReplace => "Choose who fights next.",
            Self::AlreadyOut => "That one is already fighting.",
            Self::TooManyMoves => "There is no room for another move.",
            Self::CannotEquip => "That cannot be equipped.",
            Self::CannotBreed => "Those two cannot breed.",
            Self::NoMoney => "There is not enough money.",
            Self::BagFull => "There is no room for more of those.",
            Self::CannotSell => "That cannot be sold.",
            Self::PartyFull => "The party is full.",
            Self::LastFighter => "Someone has to stay and fight.",
        }
    }

    /// Gives this refusal unless `is_allowed`.
    pub(super) fn unless(self, is_allowed: bool) -> Result<(), Self> {
        if is_allowed { Ok(()) } else { Err(self) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text())
    }
}

impl std::error::Error for Refusal {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal)
    }
}
