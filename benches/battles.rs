//! Times whole battles on one thread: `cargo bench --bench battles -- [BATTLES]`
//!
//! Each makes its fighters, has `suggest` choose every action for both sides, and gives the rewards.

use std::{rc::Rc, time::Instant};
use tallgrass::{
    Random, Result,
    flags::Flags,
    rpg::{
        Fighter, Party,
        battle::{Battle, Opponent, Outcome},
        tables::Tables,
    },
};

const RUNS: usize = 9;
const LEVEL: u32 = 20;
const SPECIES: [&str; 3] = ["kit", "newt", "sprig"];
const TABLES: &str = r#"(
    rules: (on_field: 4),
    elements: {
        "fire": (against: {"leaf": 2.0, "water": 0.5, "fire": 0.5}),
        "water": (against: {"fire": 2.0, "leaf": 0.5, "water": 0.5}),
        "leaf": (against: {"water": 2.0, "fire": 0.5, "leaf": 0.5}),
    },
    statuses: {
        "burn": (turns: (3, 5), damage: 0.06, stats: {"attack": 0.75}),
        "sleep": (turns: (1, 3), skip: 1.0, wakes: true),
    },
    moves: {
        "nip": (power: 40, uses: 35),
        "dart": (power: 30, uses: 20, priority: 1),
        "flurry": (power: 15, hits: (2, 4), accuracy: 90, uses: 20),
        "ember": (element: "fire", power: 40, uses: 25, effects: [Inflict(status: "burn", chance: 0.2)]),
        "splash": (element: "water", power: 40, accuracy: 95, uses: 25, target: Foes),
        "sip": (element: "leaf", power: 35, uses: 15, effects: [Drain(0.5)]),
        "lull": (accuracy: 70, uses: 10, effects: [Inflict(status: "sleep")]),
        "glare": (uses: 30, effects: [Stage(stat: "defence", by: -1)]),
        "mend": (uses: 3, target: Ally, effects: [HealShare(0.4)]),
    },
    species: {
        "kit": (elements: ["fire"], base: {"hp": 55, "attack": 55, "defence": 50, "speed": 65}, xp: 60,
                moves: [(1, "nip"), (1, "glare"), (5, "ember"), (9, "dart")]),
        "newt": (elements: ["water"], base: {"hp": 65, "attack": 50, "defence": 60, "speed": 45}, xp: 60,
                 moves: [(1, "flurry"), (1, "glare"), (5, "splash"), (9, "mend")]),
        "sprig": (elements: ["leaf"], base: {"hp": 70, "attack": 50, "defence": 55, "speed": 40}, xp: 60,
                  moves: [(1, "nip"), (1, "flurry"), (5, "sip"), (9, "lull")]),
    },
)"#;

fn main() -> Result<()> {
    let battles: u32 = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(20_000);
    let tables = Rc::new(Tables::parse([("tables.ron", TABLES)])?);
    for size in [1, 4] {
        let (mut bag, mut random, mut party) = (Flags::default(), Random::new(1), Party::default());
        let team = |random: &mut Random| -> Result<Vec<_>> {
            (0..size).map(|_| Fighter::new(&tables, SPECIES[random.range(0..SPECIES.len())], LEVEL, random)).collect()
        };
        let (mut rates, mut turns, mut wins, count) = (Vec::new(), 0, 0, (battles / size).max(1));
        for _ in 0..RUNS {
            let start = Instant::now();
            for _ in 0..count {
                party.members = team(&mut random)?;
                let mut battle =
                    Battle::new(&tables, &party, Opponent { team: team(&mut random)?, ..Default::default() });
                wins += u32::from(battle.play_out(&mut bag, &mut random) == Outcome::Won);
                turns += battle.turn();
                battle.finish(&mut party, &mut bag, &mut random);
            }
            rates.push(f64::from(count) / start.elapsed().as_secs_f64());
        }
        rates.sort_by(f64::total_cmp);
        let each = |total: u32| f64::from(total) / f64::from(count) / RUNS as f64;
        let (median, best, turns, won) = (rates[RUNS / 2], rates[RUNS - 1], each(turns), each(wins) * 100.0);
        println!(
            "{size} on {size}: {median:.0} battles a second (best run {best:.0}), {turns:.1} turns each, {won:.0}% won"
        );
    }
    Ok(())
}
