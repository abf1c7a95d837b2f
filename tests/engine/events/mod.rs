//! Map events, played by input on small maps that are drawn here in letters.

mod commands;
mod faults;
mod hooks;
mod ldtk;
mod pages;
mod saving;
mod transfers;
mod triggers;

use crate::field::{files, letters, tmx};
use tallgrass::{field::Character, prelude::*, testing::Playtest};

type Play = Playtest<u32>;

/// A map with `start` at its `@`. Each object is on a line of its own, from the second, and is written
/// `name; key=value; key=value`. It lies on the first letter of its name, and covers all of those that there are.
fn map(rows: &[&str], objects: &[&str]) -> String {
    map_with(rows, objects, "")
}

fn map_with(rows: &[&str], objects: &[&str], more: &str) -> String {
    let object = |(id, text): (usize, &str)| {
        let mut parts = text.split("; ");
        let name = parts.next().unwrap();
        let letter = if name == "start" { '@' } else { name.chars().next().unwrap() };
        let cells: Vec<_> = letters(rows).filter(|it| it.0 == letter).map(|it| it.1 * 16).collect();
        let (at, size) = (cells.first()?, *cells.last()? - cells[0] + 16);
        let properties: String = parts.map(property).collect();
        let place = format!(r#"x="{}" y="{}" width="{}" height="{}""#, at.x, at.y, size.x, size.y);
        Some(format!(
            "\n<object id=\"{}\" name=\"{name}\" {place}><properties>{properties}</properties></object>",
            id + 1
        ))
    };
    let objects: String = objects.iter().copied().chain(["start"]).enumerate().filter_map(object).collect();
    tmx(rows, &format!("<objectgroup>{objects}</objectgroup>{more}"))
}

fn property(text: &str) -> String {
    let (name, value) = text.split_once('=').unwrap();
    let kind = if value.parse::<bool>().is_ok() {
        "bool"
    } else if value.parse::<f32>().is_ok() {
        "float"
    } else {
        "string"
    };
    format!(r#"<property name="{name}" type="{kind}" value="{}"/>"#, value.replace('"', "&quot;").replace('<', "&lt;"))
}

/// Yarn in which each node is written `Title: line | line | line`.
fn yarn(nodes: &[&str]) -> String {
    let node = |text: &&str| {
        let (title, body) = text.split_once(": ").unwrap();
        format!("title: {title}\n---\n{}\n===\n", body.replace(" | ", "\n"))
    };
    nodes.iter().map(node).collect()
}

/// The maps are `maps/a.tmx`, `maps/b.tmx` and so on, and the game starts on the first.
fn assets(maps: &[String], yarn: &str) -> Assets {
    let paths = ["maps/a.tmx", "maps/b.tmx", "maps/c.tmx"];
    let maps = paths.into_iter().zip(maps.iter().map(String::as_str));
    let others = [("dialogue/story.yarn", yarn), ("spark.ini", "[cfg]\nWidth=16\nHeight=16\nImage=tiles.png")];
    // Maps are in a folder, and their tiles are not.
    let maps: Vec<_> = maps.map(|(path, text)| (path, text.replace("tiles.png", "../tiles.png"))).collect();
    files(&Vec::from_iter(maps.iter().map(|(path, text)| (*path, text.as_str())).chain(others)))
}

fn app(maps: &[String], yarn: &str) -> App<u32> {
    App::new(Overworld::new("a")).assets(assets(maps, yarn)).world(World::new("person.png"))
}

fn play(rows: &[&str], objects: &[&str], nodes: &[&str]) -> Play {
    Playtest::new(app(&[map(rows, objects)], &yarn(nodes)))
}

fn character<'a>(play: &'a Play, name: &str) -> &'a Character {
    let field = play.context().field().unwrap();
    &field[field.find(name).unwrap()]
}

fn number(play: &Play, variable: &str) -> f64 {
    play.context().flags.number(variable)
}

fn step(play: &mut Play, way: Action) -> &mut Play {
    play.press(way).wait(secs(0.25))
}
