//! From the files' text to checked tables.

use super::{
    Check, Faults, Key, Link, MOST_STATS, Move, Preset, Record, Rules, Stat, Table, Tables,
    check::Source,
    outline::{Field, Part, read_record, unknown_among},
    table::Row,
    whole,
};
use crate::{
    Error,
    assets::with_line_feeds,
    error::{OrNote, check_size},
    rpg::formulas,
};
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use std::rc::Rc;

const SECTIONS: &str = "rules stats elements statuses moves species classes heroes items encounters trainers troops \
                        shops quests battle screens";
/// The id of the move that a game gets if it names no `fallback_move`.
const FALLBACK: &str = "scuffle";
/// In bytes.
const LARGEST_FILE: usize = 16 << 20;
/// In bytes. Finding the line of a fault costs as much as its record.
const LARGEST_RECORD: usize = 32 << 10;
/// Each takes up to a kilobyte, however little is written.
const MOST_RECORDS: usize = 65_535;

/// Where each record is written, by its kind and its place in its table.
pub(super) type Sources<'a> = FxHashMap<(&'static str, usize), Source<'a>>;

pub(super) fn judge(tables: Tables, mut faults: Vec<Error>) -> Result<Tables, Faults> {
    faults.sort_by(|a, b| (a.file(), a.line()).cmp(&(b.file(), b.line())));
    faults.dedup();
    if faults.is_empty() { Ok(tables) } else { Err(Faults(faults)) }
}

/// The tables are fit to use only if there are no faults.
pub(super) fn gather(files: &[(String, String)], faults: &mut Vec<Error>) -> Tables {
    let plain = |(name, text): &(String, String)| (name.clone(), with_line_feeds(text));
    let fits = |(name, text): &&(String, String)| {
        check_size(text.len(), LARGEST_FILE).map_err(|error| error.in_file(name)).or_note(faults).is_some()
    };
    let files = Vec::from_iter(files.iter().filter(fits).map(plain));
    let mut reader = Reader::new(&files, std::mem::take(faults));
    let mut tables = Tables {
        rules: reader.single("rules"),
        stats: reader.stats(),
        elements: reader.table(&["elements"], |_, _| {}),
        statuses: reader.table(&["statuses"], |_, _| {}),
        moves: reader.table(&["moves"], |_, _| {}),
        species: reader
            .table(&["species", "classes"], |row: &mut super::Species, from| row.is_class = from == "classes"),
        heroes: reader.table(&["heroes"], |_, _| {}),
        items: reader.table(&["items"], |_, _| {}),
        encounters: reader.table(&["encounters"], |_, _| {}),
        trainers: reader.table(&["trainers"], |_, _| {}),
        troops: reader.table(&["troops"], |_, _| {}),
        shops: reader.table(&["shops"], |_, _| {}),
        quests: reader.table(&["quests"], |_, _| {}),
        battle: reader.single("battle"),
        screens: reader.single("screens"),
        formulas: Rc::new(formulas::StandardFormulas),
        hp: Key::at(0),
        mp: None,
        has_tp: false,
        speed: None,
        files: Vec::new(),
        nodes: Vec::new(),
    };
    reader.ids.insert(Move::KIND, fill_in(&mut tables));
    let Reader { sources, ids, is_partial, faults: found, .. } = reader;
    let (source, most_level) = (Source::built_in(), tables.rules.most_level.clamp(1, Rules::HIGHEST_LEVEL) as i32);
    let mut check = Check { source, ids, is_partial, most_level, faults: found, files: Vec::new(), nodes: Vec::new() };
    check_records(&mut tables, &sources, &mut check);
    whole::check(&tables, &sources, &mut check);
    (*faults, tables.files, tables.nodes) = (check.faults, check.files, check.nodes);
    tables
}

/// Adds what the files may leave out, and gives the ids of the moves as they now are.
fn fill_in(tables: &mut Tables) -> FxHashMap<String, u32> {
    tables.hp = tables.stats.key("hp").unwrap_or(tables.hp);
    tables.has_tp = tables.moves.keys().any(|key| tables.moves[key].tp > 0);
    (tables.mp, tables.speed) = (tables.stats.key("mp"), tables.stats.key("speed"));
    match tables.rules.formulas {
        Preset::Standard => {}
        Preset::Classic => tables.formulas = Rc::new(formulas::ClassicFormulas),
        Preset::Party => tables.formulas = Rc::new(formulas::PartyFormulas),
    }
    let rules = &mut tables.rules;
    if rules.slots.is_empty() {
        let slots = super::distinct(tables.items.iter().filter_map(|item| item.slot.as_deref()));
        rules.slots = slots.into_iter().map(String::from).collect();
    }
    if rules.fallback_move.is_none() {
        rules.fallback_move = Some(Link::to(FALLBACK));
        if tables.moves.get(FALLBACK).is_none() {
            let stat = |id| {
                let mut link = Link::to(if tables.stats.get(id).is_some() { id } else { "hp" });
                link.key = tables.stats.key(&link).unwrap_or(tables.hp);
                link
            };
            let (id, name, attack, defence) = (FALLBACK.into(), "Scuffle".into(), stat("attack"), stat("defence"));
            let motion = super::Motion::Lunge;
            tables.moves.push(Move { id, name, power: 40, attack, defence, motion, ..Move::default() });
        }
    }
    tables.moves.places.clone()
}

fn check_records<'a>(tables: &mut Tables, sources: &Sources<'a>, check: &mut Check<'a>) {
    fn rows<'a, T: Row>(table: &mut Table<T>, sources: &Sources<'a>, check: &mut Check<'a>) {
        for (index, row) in table.rows.iter_mut().enumerate() {
            if let Some(source) = sources.get(&(T::KIND, index)) {
                check.source = source.clone();
                row.check(check);
            }
        }
    }
    let single = |name| sources.get(&(name, 0)).cloned().unwrap_or_else(Source::built_in);
    check.source = single("rules");
    tables.rules.check(check);
    rows(&mut tables.elements, sources, check);
    rows(&mut tables.statuses, sources, check);
    rows(&mut tables.moves, sources, check);
    rows(&mut tables.species, sources, check);
    rows(&mut tables.heroes, sources, check);
    rows(&mut tables.items, sources, check);
    rows(&mut tables.encounters, sources, check);
    rows(&mut tables.trainers, sources, check);
    rows(&mut tables.troops, sources, check);
    rows(&mut tables.shops, sources, check);
    rows(&mut tables.quests, sources, check);
    check.source = single("battle");
    tables.battle.check(check);
    check.source = single("screens");
    tables.screens.check(check);
}

fn at_most<T>(room: usize, records: Vec<T>, section: Part) -> Result<Vec<T>, Error> {
    let too_many = || section.locate(Error::new(format!("a table can have at most {MOST_RECORDS} records")));
    (records.len() <= room).then_some(records).ok_or_else(too_many)
}

struct Reader<'a> {
    /// Those of all the files.
    sections: Vec<Field<'a>>,
    sources: Sources<'a>,
    ids: FxHashMap<&'static str, FxHashMap<String, u32>>,
    is_partial: bool,
    faults: Vec<Error>,
}

impl<'a> Reader<'a> {
    fn new(files: &'a [(String, String)], mut faults: Vec<Error>) -> Self {
        let (mut sections, known) = (Vec::new(), Vec::from_iter(SECTIONS.split_whitespace()));
        for (file, text) in files {
            let text = text.trim_start_matches('\u{feff}');
            if text.lines().all(|line| line.trim().is_empty() || line.trim_start().starts_with("//")) {
                continue;
            }
            for section in
                (Part { file, text, line: 1 }).fields().map_err(|error| faults.push(error)).unwrap_or_default()
            {
                match known.contains(&section.name.text) {
                    true => sections.push(section),
                    false => faults.push(section.name.locate(unknown_among("section", section.name.text, &known))),
                }
            }
        }
        Self {
            sections,
            sources: Sources::default(),
            ids: FxHashMap::default(),
            is_partial: !faults.is_empty(),
            faults,
        }
    }

    fn named(&self, names: &[&str]) -> Vec<Field<'a>> {
        self.sections.iter().filter(|section| names.contains(&section.name.text)).copied().collect()
    }

    /// The parts of a section, or none if it is not of the right shape.
    fn parts<T>(&mut self, parts: Result<Vec<T>, Error>) -> Vec<T> {
        self.is_partial |= parts.is_err();
        parts.map_err(|error| self.faults.push(error)).unwrap_or_default()
    }

    fn record<T: DeserializeOwned + Default>(&mut self, title: String, mut whole: Part<'a>) -> (T, Source<'a>) {
        let mut faults = Vec::new();
        if whole.text.len() > LARGEST_RECORD {
            faults.push(Error::new(format!("a record can be at most {} KiB", LARGEST_RECORD >> 10)));
            whole.text = "()";
        }
        let mut fields = whole.fields().map_err(|error| faults.push(error)).unwrap_or_default();
        let record = read_record(whole, &mut fields, &mut faults);
        let source = Source { title, whole, fields, is_damaged: !faults.is_empty() };
        self.faults.extend(faults.iter().map(|fault| source.blame(fault, fault.line().unwrap_or(whole.line))));
        (record, source)
    }

    /// Keeps a record's source, unless another has that place already.
    fn claim(&mut self, place: (&'static str, usize), source: Source<'a>) -> bool {
        let Some(Source { whole: first, .. }) = self.sources.get(&place) else {
            return self.sources.insert(place, source).is_none();
        };
        let error = Error::new(format!("it is already written at {}:{}", first.file, first.line));
        self.faults.push(source.blame(&error, source.whole.line));
        false
    }

    fn single<T: DeserializeOwned + Default>(&mut self, name: &'static str) -> T {
        let mut first = None;
        for section in self.named(&[name]) {
            let (record, source) = self.record(format!("`{name}`"), section.value);
            first = first.or(self.claim((name, 0), source).then_some(record));
        }
        first.unwrap_or_default()
    }

    fn add<T: Row>(&mut self, table: &mut Table<T>, row: T, source: Source<'a>) {
        if row.id().trim().is_empty() {
            self.faults.push(source.whole.locate(Error::new(format!("this {} needs an id", T::KIND))));
        } else if self.claim((T::KIND, table.key(row.id()).map_or(table.len(), Key::index)), source) {
            table.push(row);
        }
    }

    fn table<T: Row>(&mut self, names: &[&str], mark: fn(&mut T, &str)) -> Table<T> {
        let mut table = Table::default();
        for Field { name, value } in self.named(names) {
            let kind = if name.text == "classes" { "class" } else { T::KIND };
            let entries = value.entries().and_then(|all| at_most(MOST_RECORDS - table.len(), all, name));
            for (id, whole) in self.parts(entries) {
                let (mut row, source) = self.record::<T>(format!("{kind} `{id}`"), whole);
                row.set_id(&id);
                mark(&mut row, name.text);
                self.add(&mut table, row, source);
            }
        }
        self.ids.insert(T::KIND, table.places.clone());
        table
    }

    fn stats(&mut self) -> Table<Stat> {
        let (mut table, sections) = (Table::default(), self.named(&["stats"]));
        for section in &sections {
            for whole in
                self.parts(section.value.list().and_then(|all| at_most(MOST_RECORDS - table.len(), all, section.name)))
            {
                let (stat, source) = self.record::<Stat>("`stats`".into(), whole);
                let title = format!("stat `{}`", stat.id);
                self.add(&mut table, stat, Source { title, ..source });
            }
        }
        match sections.first() {
            None => {
                for (id, name) in [("hp", "HP"), ("attack", "Attack"), ("defence", "Defence"), ("speed", "Speed")] {
                    table.push(Stat { id: id.into(), name: name.into() });
                }
            }
            Some(first) if table.len() > MOST_STATS => {
                self.faults.push(first.name.locate(Error::new(format!("a game can have at most {MOST_STATS} stats"))));
            }
            Some(first) if table.get("hp").is_none() && !self.is_partial => {
                self.faults.push(first.name.locate(Error::new("one of the `stats` needs the id `hp`")));
            }
            Some(_) => {}
        }
        self.ids.insert(Stat::KIND, table.places.clone());
        table
    }
}
