//! What came of the battles, as numbers, as a table and as CSV.

use crate::{Error, Result};
use std::fmt;

/// How the party fared against one opponent at one level. Each number is a mean over the battles, won or not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// The party's level. For a save's party as it is, that of its highest member.
    pub level: u32,
    /// The share of the battles that were won, from 0 to 1.
    pub won: f64,
    /// The share that were lost. In the rest, a foe fled or an event called the battle off.
    pub lost: f64,
    /// The turns that a battle took.
    pub turns: f64,
    /// The share of the whole party's HP that was gone at the end.
    pub hp: f64,
    /// The same for MP.
    pub mp: f64,
    /// How often it used moves that have limited `uses`.
    pub uses: f64,
    /// How many items it used up.
    pub items: f64,
    /// What those cost.
    pub price: f64,
    /// How many members lay fallen at the end.
    pub fallen: f64,
}

/// One of a tally's numbers.
pub(super) struct Column {
    name: &'static str,
    pub heading: &'static str,
    pub of: fn(&Tally) -> f64,
    /// How many decimals people are shown, unless it is a share.
    decimals: Option<usize>,
}

pub(super) const WON: Column = Column { name: "won", heading: "won", of: |it| it.won, decimals: None };
pub(super) const TURNS: Column = Column { name: "turns", heading: "turns", of: |it| it.turns, decimals: Some(1) };
pub(super) const HP: Column = Column { name: "hp", heading: "HP spent", of: |it| it.hp, decimals: None };
pub(super) const MP: Column = Column { name: "mp", heading: "MP spent", of: |it| it.mp, decimals: None };
pub(super) const USES: Column = Column { name: "uses", heading: "uses", of: |it| it.uses, decimals: Some(1) };
pub(super) const PRICE: Column = Column { name: "price", heading: "price", of: |it| it.price, decimals: Some(0) };
const COLUMNS: [Column; 9] = [
    WON,
    Column { name: "lost", heading: "lost", of: |it| it.lost, decimals: None },
    TURNS,
    HP,
    MP,
    USES,
    Column { name: "items", heading: "items", of: |it| it.items, decimals: Some(1) },
    PRICE,
    Column { name: "fallen", heading: "fallen", of: |it| it.fallen, decimals: Some(1) },
];

impl Column {
    pub fn text(&self, tally: &Tally) -> String {
        let value = (self.of)(tally);
        match self.decimals {
            Some(decimals) => format!("{value:.decimals$}"),
            // A rare loss must not look like none.
            None if 0.0 < value && value < 1.0 => format!("{:.0}%", (value * 100.0).clamp(1.0, 99.0)),
            None => format!("{:.0}%", value * 100.0),
        }
    }
}

impl Tally {
    /// From the sums over this many battles.
    pub(super) fn mean_of(mut self, count: u32) -> Self {
        let Self { level: _, won, lost, turns, hp, mp, uses, items, price, fallen } = &mut self;
        [won, lost, turns, hp, mp, uses, items, price, fallen].into_iter().for_each(|sum| *sum /= f64::from(count));
        self
    }
}

/// One opponent at each level.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Series {
    pub id: String,
    pub kind: &'static str,
    pub foe_levels: (u32, u32),
    /// Or the fault in one of its events.
    pub tallies: Result<Vec<Tally>>,
}

impl Series {
    pub fn tallies(&self) -> &[Tally] {
        self.tallies.as_deref().unwrap_or_default()
    }

    pub fn about(&self) -> String {
        match self.foe_levels {
            (least, most) if least == most => format!("{}, level {least}", self.kind),
            (least, most) => format!("{}, levels {least} to {most}", self.kind),
        }
    }
}

/// What [`Balance::play`](super::Balance::play) found. It displays as a table.
///
/// ```no_run
/// # use tallgrass::{prelude::*, rpg::Party, tools::Balance};
/// # fn game() -> App<Party> { App::new(Overworld::new("home")) }
/// let results = Balance::new(game).levels([10]).play()?;
/// for (opponent, tally) in results.tallies() {
///     assert!(tally.turns < 12.0, "a battle with {opponent} drags on:\n{results}");
/// }
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub(super) party: String,
    pub(super) bag: String,
    pub(super) count: u32,
    pub(super) seed: u64,
    pub(super) series: Vec<Series>,
}

impl Results {
    /// The tally against one opponent at one level. It is an error if that was not played, or if one of its events failed.
    pub fn get(&self, opponent: &str, level: u32) -> Result<Tally> {
        let series = self.series.iter().find(|series| series.id == opponent);
        let series =
            series.ok_or_else(|| Error::unknown("result for", opponent, self.series.iter().map(|it| &it.id)))?;
        let tally = series.tallies.as_ref().map_err(Error::clone)?.iter().find(|tally| tally.level == level);
        tally.copied().ok_or_else(|| Error::new(format!("`{opponent}` was not played at level {level}")))
    }

    /// Each tally, with its opponent's id.
    pub fn tallies(&self) -> impl Iterator<Item = (&str, &Tally)> {
        self.series.iter().flat_map(|series| series.tallies().iter().map(|tally| (series.id.as_str(), tally)))
    }

    /// The fault that stopped each opponent's battles, such as a wrong command in an event. Those have no tallies.
    pub fn faults(&self) -> impl Iterator<Item = &Error> {
        self.series.iter().filter_map(|series| series.tallies.as_ref().err())
    }

    /// A row for each tally, under a row of names. Shares run from 0 to 1.
    pub fn to_csv(&self) -> Result<String> {
        let mut csv = csv::Writer::from_writer(Vec::new());
        let names = ["opponent", "kind", "level", "battles"].into_iter().chain(COLUMNS.map(|column| column.name));
        csv.write_record(names).map_err(Error::new)?;
        for series in &self.series {
            for tally in series.tallies() {
                let start = [series.id.clone(), series.kind.into(), tally.level.to_string(), self.count.to_string()];
                let numbers = COLUMNS.map(|column| format!("{:.4}", (column.of)(tally)));
                csv.write_record(start.into_iter().chain(numbers)).map_err(Error::new)?;
            }
        }
        String::from_utf8(csv.into_inner().map_err(Error::new)?).map_err(Error::new)
    }

    /// Whether a column has anything but zeros.
    pub(super) fn has(&self, column: &Column) -> bool {
        self.tallies().any(|(_, tally)| (column.of)(tally) > 0.0)
    }

    /// What was played, in three lines.
    pub(super) fn terms(&self) -> [String; 3] {
        let (count, total) = (self.count, self.tallies().count() as u64 * u64::from(self.count));
        [
            format!("Party: {}", self.party),
            format!("Bag: {}", if self.bag.is_empty() { "none" } else { &self.bag }),
            format!("Battles: {count} for each opponent and level, {total} in all, with seed {}", self.seed),
        ]
    }
}

/// It leaves out the columns that would tell nothing.
impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.series.is_empty() {
            return writeln!(f, "This game has no battles to balance.");
        }
        self.terms().iter().try_for_each(|line| writeln!(f, "{line}"))?;
        let columns = Vec::from_iter(COLUMNS.into_iter().filter(|column| match column.name {
            "won" => true,
            "lost" => self.tallies().any(|(_, tally)| tally.won + tally.lost < 1.0 - 1e-9),
            _ => self.has(column),
        }));
        let width = |column: &Column| column.heading.len().max(5);
        for series in &self.series {
            writeln!(f, "\n{} ({})", series.id, series.about())?;
            if let Err(fault) = &series.tallies {
                writeln!(f, "  not played: {}", fault.to_string().lines().next().unwrap_or_default())?;
                continue;
            }
            write!(f, "  level")?;
            columns.iter().try_for_each(|column| write!(f, "  {:>1$}", column.heading, width(column)))?;
            for tally in series.tallies() {
                write!(f, "\n  {:>5}", tally.level)?;
                columns.iter().try_for_each(|column| write!(f, "  {:>1$}", column.text(tally), width(column)))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
