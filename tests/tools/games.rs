//! Small games, whose maps are drawn here in letters.

use tallgrass::{prelude::*, save::Saves};

/// A map in which `#` is a wall and `@` is `start`. Each object is on a line of its own, from the second, and is written
/// `name; key=value; key=value`. It lies on the first letter of its name.
pub fn map(rows: &[&str], objects: &[&str]) -> String {
    let cell = |letter| rows.iter().zip(0..).find_map(|(row, y)| Some((row.find(letter)?, y)));
    let object = |(text, id): (&str, u32)| {
        let (name, rest) = text.split_once("; ").unwrap_or((text, ""));
        let (x, y) = cell(if name == "start" { '@' } else { name.chars().next()? })?;
        let pairs = rest.split("; ").filter_map(|pair| pair.split_once('='));
        let property = |(key, value): (&str, &str)| {
            format!(r#"<property name="{key}" value="{}"/>"#, value.replace('"', "&quot;"))
        };
        let (place, properties) = (format!(r#"x="{}" y="{}""#, x * 16, y * 16), String::from_iter(pairs.map(property)));
        Some(format!(
            "\n<object id=\"{id}\" name=\"{name}\" {place} width=\"16\" height=\"16\"><properties>{properties}</properties></object>"
        ))
    };
    let objects: String = objects.iter().copied().chain(["start"]).zip(1..).filter_map(object).collect();
    let walls: Vec<_> = rows.concat().chars().map(|letter| if letter == '#' { "1" } else { "0" }).collect();
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    let tile = r#"tilewidth="16" tileheight="16""#;
    let tileset = format!(
        r#"<tileset firstgid="1" name="t" {tile}><image source="../tile.png"/><tile id="0" type="solid"/></tileset>"#
    );
    let layer = format!(r#"<layer name="walls" {size}><data encoding="csv">{}</data></layer>"#, walls.join(","));
    format!(r#"<map orientation="orthogonal" {size} {tile}>{tileset}{layer}<objectgroup>{objects}</objectgroup></map>"#)
}

/// Yarn in which each node is written `Title: line | line | line`.
pub fn yarn(nodes: &[&str]) -> String {
    let node = |text: &&str| {
        let (title, body) = text.split_once(": ").unwrap();
        format!("title: {title}\n---\n{}\n===\n", body.replace(" | ", "\n"))
    };
    nodes.iter().map(node).collect()
}

/// The maps are `maps/a.tmx`, `maps/b.tmx` and so on.
pub fn files(maps: &[String], yarn: &str) -> Vec<(String, Vec<u8>)> {
    let mut tile = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(16, 16, [90, 70, 110, 255].into())
        .write_to(&mut tile, image::ImageFormat::Png)
        .unwrap();
    let maps = maps.iter().zip('a'..).map(|(text, name)| (format!("maps/{name}.tmx"), text.as_bytes().into()));
    maps.chain([("dialogue/story.yarn".into(), yarn.into()), ("tile.png".into(), tile.into_inner())]).collect()
}

/// A game with saves, which starts on the first map.
pub fn game(maps: &[String], yarn: &str) -> App<u32> {
    App::new(Overworld::new("a")).assets(Assets::embedded(files(maps, yarn))).saves(Saves::overworld("a"))
}
