//! Flags, Yarn, translation and saves.

use crate::{
    Blank, Case, Play, Time, blank, each,
    files::{self, Files},
    mean, tick, time, with_tick,
};
use tallgrass::{
    Translation,
    flags::{EventId, Flags, Watch},
    prelude::*,
    rpg::Party,
    save::{LoadScreen, Saves, Slot},
    story::{Story, commands::Commands},
    testing::Playtest,
};

pub const CASES: &[Case] = &[
    ("Set N flags, and ask for the changes after each", 1000, flags),
    ("An idle tick with N flags set", 1000, idle_flags),
    ("Compile N lines of Yarn", 5000, compile),
    ("Find the faults of N lines of Yarn", 5000, faults),
    ("Run a node of N commands and conditions", 500, long_node),
    ("Open a choice of N options", 20, options),
    ("Open a line whose speaker is one of N faces", 50, faces),
    ("Go through a door, in a game of N maps", 50, door),
    ("Read a language of N messages and N lines", 1000, language),
    ("Format 100 of N messages", 1000, format),
];

pub const SAVE_CASES: &[Case] = &[
    ("Save a game of N flags", 1000, save),
    ("Load a game of N flags", 1000, load),
    ("Save and load a map of N events", 100, crowded),
    ("Load a game that has been to N maps", 20, travelled),
    ("Open the list of N slots, each of 1,000 flags", 5, slots),
];

/// One node of a script, with its number in the place of each `@`.
const NODE: &str = r#"title: Scene@
tags: town
---
<<declare $met_@ = false>>
// The second visit is shorter.
<<if $met_@ and visited("Scene@")>>
    Miller: Back again, with {$coins} [plural value={$coins} one=coin other=coins/]? #line:back@
<<elseif $coins * 2 + 1 > @ or not has_item("flour")>>
    Miller: The wheel has stood still since the [b]river[/b] fell. #line:wheel@
<<endif>>
Miller: Will you look at the sluice for me? #mood:glum
-> I will.
    <<set $met_@ to true>>
    <<give_item flour {1 + dice(2)}>>
    Miller: Mind the third plank.
-> What does it pay? <<if $coins < 10>>
    <<set $coins += 5>>
<<fade_out 0.5 black>>
<<jump Scene0>>
===
"#;

pub fn script(lines: usize) -> String {
    each(lines / NODE.lines().count(), |number| NODE.replace('@', &number.to_string()))
}

fn compiled(source: &str) -> Result<Story<Party>> {
    Story::compile([("script.yarn", source)], Commands::default()).map_err(|mut all| all.remove(0))
}

fn flags(count: usize) -> Time {
    let (mut flags, mut watch) = (Flags::default(), Watch::default());
    time(|| {
        for number in 0..count {
            flags.set(&format!("flag_{number}"), true);
            flags.changes(&mut watch);
        }
        Ok(())
    })
}

fn flagged(mut play: Play, count: usize) -> Play {
    (0..count).for_each(|number| play.context_mut().flags.set(&format!("flag_{number}"), number));
    play
}

/// A minute, since a replay's trace reads the flags only now and then.
fn idle_flags(count: usize) -> Time {
    let (mut play, minute) = (flagged(blank(Files::default()), count), secs(60.0));
    Ok(time(|| Ok(play.wait(minute).top()))? / minute.0)
}

fn compile(lines: usize) -> Time {
    let source = script(lines);
    time(|| compiled(&source))
}

fn faults(lines: usize) -> Time {
    let story = compiled(&script(lines))?;
    time(|| Ok(story.faults()))
}

/// The first half second of a node, which is long enough for its options to open.
fn talk(files: Files, body: String) -> Time {
    let mut play = blank(files.with("dialogue/talk.yarn", format!("title: Talk\n---\n{body}===\n")));
    play.context_mut().script(async |s| s.talk("Talk").await);
    time(|| Ok(play.wait(secs(0.5)).top()))
}

fn long_node(count: usize) -> Time {
    talk(Files::default(), "<<if money() >= 0>>\n<<give_money 1>>\n<<endif>>\n".repeat(count))
}

fn options(count: usize) -> Time {
    talk(
        Files::default(),
        each(count, |number| format!("-> Floor {number} <<if money() < {number}>>\n    Going up.\n")),
    )
}

fn faces(count: usize) -> Time {
    let face = files::png(32, 32);
    talk(Files::default().with_each(count, "faces/Warden@.png", |_| face.clone()), "Warden7: Halt.\n".into())
}

fn travelling(maps: usize) -> Play {
    Playtest::new(App::new(Overworld::new("m0")).assets(files::region(maps).assets()).saves(Saves::overworld("m0")))
}

/// With the screen already dark, so that there is no fade.
fn door(maps: usize) -> Time {
    let mut play = travelling(maps);
    play.context_mut().screen.fade_out(Color::BLACK, Ticks(0));
    let transfer = |cx: &mut Context<Party>| tallgrass::story::commands::transfer(cx, "m1".into(), None, None);
    let time = with_tick(&mut play, transfer);
    assert_eq!(play.context().map_id()?, "m1");
    time
}

fn french(count: usize) -> Assets {
    let messages = each(count, |number| format!("key-{number} = Vous avez {{ $count }} pommes.\n"));
    let lines = each(count, |number| format!("line:{number},Talk,\"Good day, miller.\",\"Bonjour, meunier.\"\n"));
    let files = Files::default().with("lang/fr/game.ftl", messages);
    files.with("lang/fr/dialogue.csv", format!("id,node,source,text\n{lines}")).assets()
}

fn language(count: usize) -> Time {
    let mut assets = french(count);
    time(|| Translation::read(&mut assets, "en"))
}

fn format(count: usize) -> Time {
    let mut french = Translation::read(&mut french(count), "en")?;
    french.set_language(Some("fr"));
    mean(|_| Ok(each(100, |number| french.format(&format!("key-{number}"), &[("count", number.into())]))))
}

fn saving(flags: usize) -> Play {
    flagged(Playtest::new(App::new(Blank).saves(Saves::resuming(|| Blank))), flags)
}

/// The time of the save, and that of the load.
fn save_and_load(mut play: Play) -> Result<[std::time::Duration; 2]> {
    let save = with_tick(play.wait(Ticks(1)), |cx| cx.save(Slot::Number(1)))?;
    Ok([save, time(|| play.context_mut().load(Slot::Number(1)).map(|()| play.wait(Ticks(1)).top()))?])
}

fn save(flags: usize) -> Time {
    Ok(save_and_load(saving(flags))?[0])
}

fn load(flags: usize) -> Time {
    Ok(save_and_load(saving(flags))?[1])
}

fn crowded(count: usize) -> Time {
    let person =
        |number, cell| files::object(&format!("p{number}"), cell, 1, &[("sheet", "art.png"), ("move", "wander")]);
    let assets = Files::default().with("maps/m.tmx", files::town(count, person)).assets();
    Ok(save_and_load(Playtest::new(App::new(Overworld::new("m")).assets(assets).saves(Saves::overworld("m"))))?
        .iter()
        .sum())
}

fn travelled(maps: usize) -> Time {
    let mut play = travelling(maps);
    (0..maps)
        .for_each(|map| play.context_mut().flags.set_self_switch(&EventId::new(format!("m{map}"), "p0"), "met", true));
    Ok(save_and_load(play)?[1])
}

fn slots(count: usize) -> Time {
    let mut play = saving(1000);
    (1..=count as u16).for_each(|slot| play.context_mut().save(Slot::Number(slot)));
    tick(&mut play, |_, _| ())?;
    with_tick(&mut play, |cx| cx.push(LoadScreen::new()))
}
