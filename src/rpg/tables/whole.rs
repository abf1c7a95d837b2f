//! The faults that show only when records are seen together. Links may still be broken here, so it goes by ids.

use super::{Check, Hero, Item, Record, Species, Table, Tables, Trainer, Troop, load::Sources};
use crate::Error;
use rustc_hash::FxHashSet;

pub(super) fn check<'a>(tables: &Tables, sources: &Sources<'a>, check: &mut Check<'a>) {
    each(&tables.species, sources, check, |species, check| check_species(tables, species, check));
    each(&tables.heroes, sources, check, |hero, check| check_hero(tables, hero, check));
    each(&tables.items, sources, check, |item: &Item, check| {
        if let Some(slot) = item.slot.as_ref().filter(|slot| !tables.rules.slots.contains(slot)) {
            check.fault_about("slot", slot, Error::unknown("slot", slot, &tables.rules.slots));
        }
    });
    // `<<battle ID>>` takes any of the three.
    let clash = |id: &str, is_troop: bool, check: &mut Check| {
        let other = match (tables.encounters.get(id), tables.troops.get(id)) {
            (Some(_), _) => "an encounter table",
            (_, Some(_)) if !is_troop => "a troop",
            _ => return,
        };
        check.fault("", format!("{other} has the same id, so `battle` could not tell them apart"));
    };
    each(&tables.trainers, sources, check, |trainer: &Trainer, check| clash(&trainer.id, false, check));
    each(&tables.troops, sources, check, |troop: &Troop, check| clash(&troop.id, true, check));
}

fn each<'a, T: Record>(
    table: &Table<T>,
    sources: &Sources<'a>,
    check: &mut Check<'a>,
    mut look: impl FnMut(&T, &mut Check),
) {
    for (index, row) in table.iter().enumerate() {
        if let Some(source) = sources.get(&(T::KIND, index)) {
            check.source = source.clone();
            look(row, check);
        }
    }
}

fn check_species(tables: &Tables, species: &Species, check: &mut Check) {
    if !species.base.iter().any(|(stat, amount)| stat.id() == "hp" && amount >= 1.0) {
        check.needs("base", "`base` needs an `hp` of 1 or more");
    }
    if let Some(way) = species.evolves.iter().find(|way| leads_to(tables, &way.into, &species.id)) {
        let error = Error::new(format!("evolving into `{}` leads back to `{}`", way.into.id(), species.id));
        check.fault_about("evolves", &way.into, error);
    }
    let kinds = || tables.items.iter().filter_map(|item| item.kind.as_deref());
    for kind in species.equips.iter().filter(|kind| !kinds().any(|other| other == *kind)) {
        // A kind that no item has yet is harmless, unless it looks like a slip.
        let error = Error::unknown("kind of equipment", kind, kinds());
        let is_worn = |other: &str| tables.species.iter().any(|anyone| anyone.equips.iter().any(|worn| worn == other));
        if kinds().any(|other| !is_worn(other) && error.message().ends_with(&format!("`{other}`?"))) {
            check.fault_about("equips", kind, error);
        }
    }
}

fn leads_to<'a>(tables: &'a Tables, from: &'a str, goal: &str) -> bool {
    let (mut unseen, mut seen) = (vec![from], FxHashSet::default());
    while let Some(id) = unseen.pop() {
        if let Some(species) = tables.species.get(id).filter(|_| seen.insert(id)) {
            unseen.extend(species.evolves.iter().map(|way| way.into.id()));
        }
    }
    seen.contains(goal)
}

fn check_hero(tables: &Tables, hero: &Hero, check: &mut Check) {
    let Some(class) = tables.species.get(&hero.class) else { return };
    if tables.species.get(&hero.id).is_some_and(|species| !species.is_class) {
        check.fault("", "a species has the same id, so `join` could not tell them apart");
    }
    let mut taken = Vec::new();
    for item in hero.equipment.iter().filter_map(|item| tables.items.get(item)) {
        let fault = match &item.slot {
            None => format!("`{}` has no `slot`, so it cannot be worn", item.id),
            Some(slot) if taken.contains(&slot) => format!("`{}` is a second item for the slot `{slot}`", item.id),
            Some(_) if !class.can_equip(item) => format!("`{}` is not of a kind that `{}` equips", item.id, class.id),
            Some(slot) => {
                taken.push(slot);
                continue;
            }
        };
        check.fault_about("equipment", &item.id, Error::new(fault));
    }
}
