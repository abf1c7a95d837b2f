//! The kit's tables, and an action game's kinds.

use crate::{
    fuzz::{Fuzz, files_in, or_failure},
    games,
    refusal::assert_names,
};
use std::rc::Rc;
use tallgrass::{
    action::{Brains, Zone},
    flags::Flags,
    prelude::*,
    rpg::{
        Fighter, Party,
        battle::{Battle, Opponent, Prompt},
        tables::Tables,
    },
    testing::Playtest,
};

const WORDS: &[&str] =
    &["None", "[]", "{}", "()", "\"\"", "true", "false", "Some(", "/*", "//", "r#\"", "\"hp\"", "(0, 0)"];

/// Has the first species fight the last.
fn fight(tables: Rc<Tables>) -> Result<()> {
    let (mut random, mut bag, mut party) = (Random::new(1), Flags::default(), Party::default());
    let (Some(first), Some(last)) = (tables.species.ids().next(), tables.species.ids().last()) else { return Ok(()) };
    party.join(&tables, Fighter::new(&tables, first, 9, &mut random)?);
    let mut battle = Battle::new(&tables, &party, Opponent::wild(Fighter::new(&tables, last, 7, &mut random)?));
    for _ in 0..100 {
        match battle.prompt() {
            Prompt::Advance => _ = battle.advance(&mut bag, &mut random),
            Prompt::Action(who) | Prompt::Replacement(who) => {
                battle.choose(battle.suggest(who, &bag, &mut random), &bag)?
            }
            Prompt::Over(_) => break,
        }
    }
    battle.finish(&mut party, &mut bag, &mut random);
    Ok(())
}

#[test]
fn fuzz() {
    let games = ["quest", "monsters"].map(|example| files_in(games::folder(example).join("tables"), &["ron"]));
    Fuzz { name: "tables", samples: games.concat(), words: WORDS, cases: 60 }.run(|path, bytes| {
        let files = games.iter().find(|files| files.iter().any(|file| file.0 == path)).unwrap_or(&games[0]);
        let text = |(name, own): &(String, Vec<u8>)| {
            String::from_utf8_lossy(if name == path { bytes } else { own }).into_owned()
        };
        fight(Tables::parse(files.iter().map(|file| (&file.0, text(file))))?.into())
    });
}

#[test]
fn fuzz_kinds() {
    let samples = vec![("kinds.ron".into(), std::fs::read(games::folder("wilds").join("kinds.ron")).unwrap())];
    Fuzz { name: "kinds", samples, words: WORDS, cases: 30 }
        .run(|_, bytes| or_failure(|| games::fumble(&mut Playtest::new(games::hunt(Some(bytes))), bytes, 4)));
}

#[test]
fn a_table_past_a_limit_is_refused() {
    let each = |count, entry: fn(usize) -> String| String::from_iter((0..count).map(entry));
    let ancestor = |it| {
        format!(
            r#""s{it}": (base: {{"hp": 1}}, evolves: [{}]),"#,
            format!(r#"(into: "s{}", level: 2),"#, it + 1).repeat(400)
        )
    };
    let cases = [
        (" ".repeat((16 << 20) + 1), "at most 16 MiB"),
        (format!(r#"(items: {{"a": (name: "{}")}})"#, "x".repeat(32 << 10)), "at most 32 KiB"),
        (format!("(stats: [{}])", "0,".repeat(65_536)), "at most 65535 records"),
        (format!("(rules: (slots: [{}]))", each(65, |it| format!("\"s{it}\","))), "at most 64 slots"),
        (format!(r#"(species: {{{} "s3": (base: {{"hp": 1}})}})"#, each(3, ancestor)), "at most 1000 evolutions"),
        (format!("(items: {}", "[".repeat(100_000)), "recursion limit"),
    ];
    for (text, limit) in cases {
        assert_names(Tables::parse([("a.ron", text)]).err().unwrap(), "a.ron", limit);
    }
    let mut assets = Assets::embedded([("zone.ron", vec![b' '; (4 << 20) + 1])]);
    let error = Zone::default().open(&mut assets, "zone.ron", &Brains::default(), 1).unwrap_err();
    assert_names(error, "zone.ron", "at most 4 MiB");
}
