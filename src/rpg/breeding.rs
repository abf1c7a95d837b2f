//! Two fighters make a third.

use super::{Fighter, Refusal, Tables, tables::Species};
use crate::Random;

impl Fighter {
    /// Whether the two are of one breeding group.
    pub fn can_breed_with(&self, tables: &Tables, other: &Self) -> bool {
        let group = |parent: &Self| tables.species.get(&parent.species)?.breeds.as_ref();
        group(self).is_some() && group(self) == group(other)
    }

    /// A child at level 1, of the species that this one first evolved from, with IVs from both parents.
    pub fn breed(&self, tables: &Tables, other: &Self, random: &mut Random) -> Result<Self, Refusal> {
        Refusal::CannotBreed.unless(self.can_breed_with(tables, other))?;
        let species_of = |parent: &Self| tables.species.get(&parent.species).ok_or(Refusal::CannotBreed);
        let (own, others) = (species_of(self)?, species_of(other)?);
        let ivs = tables.stats.keys().map(|stat| {
            let parents = [self.iv(tables, own, stat), other.iv(tables, others, stat)];
            (tables.stats[stat].id.clone(), tables.formulas.inherit_iv(parents, random))
        });
        let ivs = ivs.collect();
        Ok(Self::born(tables, first_form(tables, own), 1, ivs, random))
    }
}

/// This ends, as tables with a circle of evolutions do not load.
fn first_form<'a>(tables: &'a Tables, mut species: &'a Species) -> &'a Species {
    while let Some(earlier) = tables.index().find(|other| other.evolves.iter().any(|way| *way.into == species.id)) {
        species = earlier;
    }
    species
}
