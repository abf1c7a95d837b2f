//! The faults that show only when records are seen together. Links may still be broken here, so it goes by ids.

use super::{Check, Hero, Item, Record, Species, Table, Tables, Trainer, Troop, load::Sources};
use crate::Error;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// Counting those of what it evolves into, and so on.
const MOST_EVOLUTIONS: usize = 1000;

pub(super) fn check<'a>(tables: &Tables, sources: &Sources<'a>, check: &mut Check<'a>) {
    let slips = slips(tables);
    each(&tables.species, sources, check, |species, check| {
        check_species(tables, species, check);
        for (kind, error) in species.equips.iter().filter_map(|kind| slips.get_key_value(kind.as_str())) {
            check.fault_about("equips", kind, error.clone());
        }
    });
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
    let (mut unseen, mut seen) =
        (Vec::from_iter(species.evolves.iter().rev().map(|way| (way, way))), FxHashSet::default());
    let mut followed = 0;
    while let Some((first, way)) = unseen.pop() {
        if way.into.id() == species.id {
            let error = Error::new(format!("evolving into `{}` leads back to `{}`", first.into.id(), species.id));
            return check.fault_about("evolves", &first.into, error);
        }
        let next =
            tables.species.get(&way.into).filter(|_| seen.insert(way.into.id())).map_or(&[][..], |it| &it.evolves);
        unseen.extend(next.iter().map(|way| (first, way)));
        followed += 1;
        if followed + unseen.len() > MOST_EVOLUTIONS {
            return check.fault("evolves", format!("at most {MOST_EVOLUTIONS} evolutions can follow from one species"));
        }
    }
}

/// The fault in each kind of equipment that no item has. That is harmless, unless it looks like a slip.
fn slips(tables: &Tables) -> FxHashMap<&str, Error> {
    let had: BTreeSet<_> = tables.items.iter().filter_map(|item| item.kind.as_deref()).collect();
    let worn: BTreeSet<_> = tables.species.iter().flat_map(|species| &species.equips).map(String::as_str).collect();
    let errors = worn.difference(&had).enumerate();
    let errors =
        errors.map(|(earlier, &kind)| (kind, Error::another_unknown(earlier, "kind of equipment", kind, &had)));
    let is_slip = |error: &Error| {
        let meant = error.message().strip_suffix("`?").and_then(|rest| rest.rsplit('`').next());
        meant.is_some_and(|meant| !worn.contains(meant))
    };
    errors.filter(|(_, error)| is_slip(error)).collect()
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
