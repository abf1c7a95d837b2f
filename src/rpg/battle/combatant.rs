//! A fighter with its ids resolved, so that a turn handles no strings.

use crate::rpg::{
    Ailment, Fighter, Tables,
    tables::{Key, MOST_STATS, Move, Species, Stat, Stats, Status},
};

/// A fighter as it stands in a battle.
#[derive(Clone, Debug)]
pub struct Combatant {
    /// Its species, unless the tables lack it.
    pub species: Option<Key<Species>>,
    /// Its level.
    pub level: u32,
    /// The HP that it has left.
    pub hp: u32,
    /// Its full HP.
    pub max_hp: u32,
    /// The MP that it has left.
    pub mp: u32,
    /// Its full MP.
    pub max_mp: u32,
    /// The TP that it has built up.
    pub tp: u32,
    /// Its stats, before stages and statuses.
    pub stats: Stats,
    /// Its place on the field. A fallen fighter keeps that until another takes it.
    pub place: Option<usize>,
    /// Each with the uses spent.
    pub(super) moves: Vec<(Key<Move>, u32)>,
    /// Each with the turns left.
    pub(super) statuses: Vec<(Key<Status>, Option<u32>)>,
    pub(super) stages: [i8; MOST_STATS],
    pub(super) presence: Presence,
    pub(super) is_guarding: bool,
    /// Whether its turn is behind it.
    pub(super) has_acted: bool,
    /// For a foe, a bit for each member that it has shared the field with.
    pub(super) faced: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Presence {
    Here,
    Hidden,
    Caught,
    /// It ran away, or the tables lack its species.
    Gone,
}

impl Combatant {
    pub(in crate::rpg) fn new(tables: &Tables, fighter: &Fighter) -> Self {
        let (species, stats) = (tables.species.key(&fighter.species), fighter.stats(tables));
        let (max_hp, max_mp) = (stats[tables.hp], tables.mp.map_or(0, |mp| stats[mp]));
        let statuses = fighter.statuses.iter().filter_map(|has| Some((tables.statuses.key(&has.id)?, has.turns)));
        Self {
            species,
            level: fighter.level,
            hp: fighter.hp.min(max_hp),
            max_hp,
            mp: fighter.mp.min(max_mp),
            max_mp,
            tp: fighter.tp.min(Fighter::MAX_TP),
            stats,
            place: None,
            moves: fighter.moves.iter().filter_map(|known| Some((tables.moves.key(&known.id)?, known.spent))).collect(),
            statuses: statuses.collect(),
            stages: [0; MOST_STATS],
            presence: if species.is_some() { Presence::Here } else { Presence::Gone },
            is_guarding: false,
            has_acted: false,
            faced: 0,
        }
    }

    /// Writes its HP, MP, uses and statuses back. Whatever the tables lack is left as it was.
    pub(in crate::rpg) fn store(&self, tables: &Tables, fighter: &mut Fighter) {
        if self.species.is_none() {
            return;
        }
        (fighter.hp, fighter.mp) = (self.hp, tables.mp.map_or(fighter.mp, |_| self.mp));
        fighter.tp = self.tp;
        for &(key, spent) in &self.moves {
            if let Some(known) = fighter.moves.iter_mut().find(|known| known.id == tables.moves[key].id) {
                known.spent = spent;
            }
        }
        fighter.statuses.retain(|has| tables.statuses.get(&has.id).is_none());
        for &(key, turns) in &self.statuses {
            fighter.statuses.push(Ailment { id: tables.statuses[key].id.clone(), turns });
        }
    }

    /// Whether it is in the battle and has HP, on the field or not.
    pub fn is_standing(&self) -> bool {
        self.hp > 0 && matches!(self.presence, Presence::Here)
    }

    /// Whether it is standing on the field.
    pub fn is_active(&self) -> bool {
        self.place.is_some() && self.is_standing()
    }

    /// Whether it is in the battle and has no HP.
    pub fn is_fallen(&self) -> bool {
        self.hp == 0 && matches!(self.presence, Presence::Here)
    }

    /// Whether it has been caught.
    pub fn is_caught(&self) -> bool {
        matches!(self.presence, Presence::Caught)
    }

    /// The moves that it knows, each with its uses left if they are limited.
    pub fn moves<'a>(&'a self, tables: &'a Tables) -> impl Iterator<Item = (Key<Move>, Option<u32>)> {
        self.moves.iter().map(|&(key, spent)| (key, tables.moves[key].uses.map(|uses| uses.saturating_sub(spent))))
    }

    /// Its statuses, oldest first.
    pub fn statuses(&self) -> impl Iterator<Item = Key<Status>> {
        self.statuses.iter().map(|&(key, _)| key)
    }

    /// How far a stat has been raised or lowered, from -6 to 6.
    pub fn stage(&self, stat: Key<Stat>) -> i8 {
        self.stages[stat.index()]
    }

    /// A stat after its stage and the statuses.
    pub fn stat(&self, tables: &Tables, stat: Key<Stat>) -> f32 {
        let mut value = self.stats[stat] as f32;
        if self.stage(stat) != 0 {
            value *= tables.formulas.stage_factor(self.stage(stat));
        }
        for &(status, _) in &self.statuses {
            value *= tables.statuses[status].stats.get(stat).unwrap_or(1.0);
        }
        value
    }

    pub(super) fn speed(&self, tables: &Tables) -> f32 {
        tables.speed.map_or(0.0, |speed| self.stat(tables, speed))
    }

    /// The share of its HP that is left.
    pub(super) fn health(&self) -> f32 {
        self.hp as f32 / self.max_hp as f32
    }

    /// A share of its full HP, and at least 1.
    pub(super) fn share(&self, share: f32) -> u32 {
        ((self.max_hp as f32 * share).round() as u32).max(1)
    }

    pub(super) fn is_in_reserve(&self) -> bool {
        self.place.is_none() && self.is_standing()
    }

    pub(super) fn has(&self, status: Key<Status>) -> bool {
        self.statuses().any(|other| other == status)
    }

    pub(super) fn can_get(&self, tables: &Tables, status: Key<Status>) -> bool {
        let Some(species) = self.species.map(|key| &tables.species[key]) else { return false };
        let by_element = species.elements.iter().flat_map(|element| &tables.elements[element].immune);
        self.is_standing() && !self.has(status) && !species.immune.iter().chain(by_element).any(|no| no.key() == status)
    }
}
