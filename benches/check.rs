//! Times `check` on generated games of more and more maps, and on `examples/monsters`.

#[allow(dead_code, unused_imports, reason = "its `main` and its tests are not run")]
#[path = "../examples/monsters/main.rs"]
mod monsters;

use std::{fmt::Write, fs, path::Path, time::Instant};
use tallgrass::{prelude::*, tools};

const SIDE: usize = 40;
const PEOPLE: usize = 12;
const RUNS: usize = 3;

/// A walled map with a door to the next, and people who each have two pages and a node.
fn map(number: usize, count: usize) -> String {
    let is_wall = |cell: usize| cell % SIDE % 6 == 5 && !(cell / SIDE).is_multiple_of(8);
    let cells: Vec<_> = (0..SIDE * SIDE).map(|cell| if is_wall(cell) { "1" } else { "0" }).collect();
    let object = |name: &str, place: usize, properties: &[(&str, String)]| {
        let all = String::from_iter(
            properties.iter().map(|(key, value)| format!(r#"<property name="{key}" value="{value}"/>"#)),
        );
        format!("<object name=\"{name}\" x=\"{0}\" y=\"{0}\"><properties>{all}</properties></object>\n", place * 48)
    };
    let mut objects =
        object("start", 0, &[]) + &object("door", PEOPLE + 1, &[("to", format!("m{}", (number + 1) % count))]);
    for person in 0..PEOPLE {
        let (script, when) = (format!("N{number}_{person}"), format!("$met_{number}_{person}"));
        let properties =
            [("image", "tile.png".into()), ("script", script), ("when_2", when), ("facing_2", "up".into())];
        objects += &object(&format!("p{person}"), person + 1, &properties);
    }
    let (size, tile) = (format!(r#"width="{SIDE}" height="{SIDE}""#), r#"tilewidth="16" tileheight="16""#);
    format!(
        r#"<map {size} {tile}><tileset firstgid="1" {tile}><image source="../tile.png"/><tile id="0" type="solid"/></tileset>
        <layer {size}><data encoding="csv">{}</data></layer><objectgroup>{objects}</objectgroup></map>"#,
        cells.join(",")
    )
}

fn generate(folder: &Path, count: usize) -> Result<()> {
    ["maps", "dialogue"].iter().try_for_each(|name| fs::create_dir(folder.join(name)))?;
    image::RgbaImage::new(16, 16).save(folder.join("tile.png")).map_err(Error::new)?;
    for number in 0..count {
        let mut yarn = String::new();
        for person in 0..PEOPLE {
            _ = writeln!(
                yarn,
                "title: N{number}_{person}\n---\nWarden: You have come a long way, to map {number}.\n-> I have.\n    \
                 <<set $met_{number}_{person} to true>>\n    <<face p0 hero>>\n-> Not so long.\n    Warden: Then go on.\n==="
            );
        }
        fs::write(folder.join(format!("dialogue/m{number}.yarn")), yarn)?;
        fs::write(folder.join(format!("maps/m{number}.tmx")), map(number, count))?;
    }
    Ok(())
}

/// The median, in milliseconds, and how many faults there are.
fn time(check: impl Fn() -> Result<(), tools::Report>) -> (f64, usize) {
    let mut runs = [(); RUNS].map(|()| {
        let start = Instant::now();
        let faults = check().err().map_or(0, |report| report.faults().len());
        (start.elapsed().as_secs_f64() * 1000.0, faults)
    });
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    runs[RUNS / 2]
}

fn main() -> Result<()> {
    let (ms, faults) = time(|| tools::check(monsters::game()));
    println!("monsters: {ms:.0} ms, {faults} faults");
    for count in [50, 125, 250, 500] {
        let folder = tempfile::tempdir()?;
        generate(folder.path(), count)?;
        let (ms, faults) =
            time(|| tools::check(App::<()>::new(Overworld::new("m0")).assets(Assets::folder(folder.path()))));
        println!("{count} maps: {ms:.0} ms, {:.2} ms a map, {faults} faults", ms / count as f64);
    }
    Ok(())
}
