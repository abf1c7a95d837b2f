//! Naming one of the party.

use super::battle::{Battle, Side, Who};
use crate::{
    Error, Result,
    flags::Value,
    story::{
        commands::{Argument, Arguments},
        yarn::{Count, Parameter},
    },
};

/// Whom a command changes, or a function asks about. A function asks about the first of them.
///
/// It may well be nobody, such as the third of two. A command then does nothing, and a function gives 0, `""` or `false`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Member {
    /// `party`: all who travel.
    All,
    /// A number: the one at that place, counted from 1.
    At(usize),
    /// A hero, even one who is in storage or has left, or else the first member of this species or class.
    Id(String),
}

impl From<&str> for Member {
    fn from(word: &str) -> Self {
        match word.parse() {
            Ok(place) => Self::At(place),
            Err(_) if word == "party" => Self::All,
            Err(_) => Self::Id(word.into()),
        }
    }
}

impl Argument for Member {
    const PARAMETER: Parameter = Parameter { kind: "member", value_type: None, count: Count::One };

    fn read(arguments: &mut Arguments) -> Result<Self> {
        let word = Value::read(arguments)?.to_string();
        match word.as_str().into() {
            member @ (Self::All | Self::At(1..)) => Ok(member),
            Self::Id(id) if id.parse::<f64>().is_err() => Ok(Self::Id(id)),
            _ => Err(Error::new(format!("members are counted from 1, so there is no member {word}"))),
        }
    }
}

impl Member {
    pub(super) fn in_battle(&self, battle: &Battle) -> Vec<Who> {
        let mut team = battle.team(Side::Party);
        match self {
            Self::All => team.collect(),
            Self::At(place) => team.filter(|who| who.index + 1 == *place).collect(),
            Self::Id(id) => team.find(|&who| battle.fighter(who).is(id)).into_iter().collect(),
        }
    }
}
