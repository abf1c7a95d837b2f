//! Who the hero and the followers look like.

use super::Site;
use crate::{
    Result,
    field::{CharacterId, Look},
    state::Context,
};
use serde::{Deserialize, Serialize};

/// How many a save may bring back.
pub(super) const MOST_FOLLOWERS: usize = 256;

/// The followers, as they are saved and go from map to map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Company {
    /// The sheets of a party: its leader's, which the hero wears, and those of the rest.
    pub leader: Option<String>,
    pub party: Vec<String>,
    /// The sheets of those whom scripts have added, who come after the party.
    pub guests: Vec<String>,
    pub is_hidden: bool,
}

impl Site {
    pub fn company(&mut self) -> &mut Company {
        &mut self.flow.company
    }
}

/// Gives everyone their looks, if those have changed. A sheet that a patch has removed is a fault, and is left out.
pub(crate) fn dress<G: 'static>(cx: &mut Context<G>) -> Result<()> {
    let site = Site::of(&mut cx.site)?;
    if site.dressed == site.flow.company {
        return Ok(());
    }
    site.dressed = site.flow.company.clone();
    let Company { leader, party, guests, is_hidden } = site.dressed.clone();
    let world = cx.world();
    let mut load = |sheet: &String| Look::sheet(&mut cx.assets, sheet).map_err(|error| cx.report(error)).ok();
    let mut looks: Vec<_> = party.iter().chain(&guests).filter_map(&mut load).collect();
    if is_hidden {
        looks.fill(Look::Nothing);
    }
    let look = leader.as_ref().and_then(load).map_or_else(|| world.hero(&mut cx.assets).map(|hero| hero.look), Ok)?;
    let field = cx.field_mut()?;
    field[CharacterId::HERO].traits.look = look;
    field.set_followers(&looks).unwrap_or_else(|error| cx.report(error));
    Ok(())
}
