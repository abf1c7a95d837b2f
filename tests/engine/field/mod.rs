//! Walking on small maps that are drawn here in letters.

mod routes;
mod terrain;
mod view;

use std::io::Cursor;
use tallgrass::{
    field::{Character, CharacterId, Field, Happening, Traits},
    prelude::*,
};

const HERO: CharacterId = CharacterId::HERO;

/// The letter of each tile, and its one property.
const TILES: [(char, &str); 10] = [
    ('.', "plain"),
    ('#', "solid"),
    ('v', "ledge_down"),
    ('>', "ledge_right"),
    ('|', "wall_right"),
    ('_', "ice"),
    ('=', "counter"),
    ('"', "grass"),
    ('B', "bridge"),
    ('^', "script"),
];

pub fn png(size: UVec2, color: impl Fn(UVec2) -> [u8; 4]) -> Vec<u8> {
    let (image, mut bytes) = (image::RgbaImage::from_fn(size.x, size.y, |x, y| color(uvec2(x, y)).into()), Vec::new());
    image.write_to(&mut Cursor::new(&mut bytes), image::ImageFormat::Png).unwrap();
    bytes
}

/// A tile layer in which any letter that is not among the `TILES` is plain ground, and a space is empty.
pub fn layer(rows: &[&str], properties: &str) -> String {
    let gid = |letter| if letter == ' ' { 0 } else { TILES.iter().position(|tile| tile.0 == letter).unwrap_or(0) + 1 };
    let cells: Vec<_> = rows.concat().chars().map(|letter| gid(letter).to_string()).collect();
    let (width, height, cells) = (rows[0].len(), rows.len(), cells.join(","));
    format!(
        r#"<layer width="{width}" height="{height}"><properties>{properties}</properties><data encoding="csv">{cells}</data></layer>"#
    )
}

/// A map of 16-pixel cells. All before `more` is on its first line.
pub fn tmx(rows: &[&str], more: &str) -> String {
    let tile = |(id, (_, mark)): (usize, &(char, &str))| {
        let value = if *mark == "script" { r#"value="Spikes""# } else { r#"type="bool" value="true""# };
        format!(r#"<tile id="{id}"><properties><property name="{mark}" {value}/></properties></tile>"#)
    };
    let tiles: String = TILES.iter().enumerate().map(tile).collect();
    let (width, height, ground) = (rows[0].len(), rows.len(), layer(rows, ""));
    format!(
        r#"<map width="{width}" height="{height}" tilewidth="16" tileheight="16"><tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>{tiles}</tileset>{ground}{more}</map>"#
    )
}

/// These text files, with `tiles.png`, and `person.png`, in which each frame's red is its number.
pub fn files(texts: &[(&str, &str)]) -> Assets {
    let tiles = png(uvec2(160, 16), |at| [0, 60 + at.x as u8 / 16 * 10, 0, 255]);
    let person = png(uvec2(48, 96), |at| [(at.y / 24 * 3 + at.x / 16) as u8, 0, 255, 255]);
    let texts = texts.iter().map(|&(path, text)| (path, text.as_bytes().to_vec()));
    Assets::embedded(texts.chain([("tiles.png", tiles), ("person.png", person)]))
}

/// Each letter of `rows` with its cell.
pub fn letters<'a>(rows: &'a [&str]) -> impl Iterator<Item = (char, IVec2)> + 'a {
    (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (letter, ivec2(x, y))))
}

fn map(rows: &[&str], more: &str) -> Map {
    files(&[("map.tmx", &tmx(rows, more))]).map("map.tmx").unwrap()
}

/// The hero stands at `@`, and at each letter from `a` to `e` stands a character of that name.
fn field(rows: &[&str]) -> Field {
    let start = letters(rows).find(|&(letter, _)| letter == '@').map_or(IVec2::ZERO, |(_, cell)| cell);
    let mut field = Field::new(&map(rows, ""), Character::new(start, Traits::default())).unwrap();
    for (letter, cell) in letters(rows).filter(|(letter, _)| ('a'..='e').contains(letter)) {
        field.add(&letter.to_string(), Character::new(cell, Traits::default())).unwrap();
    }
    field
}

fn run(field: &mut Field, ticks: u32) -> Vec<Happening> {
    let mut random = Random::new(1);
    (0..ticks).flat_map(|_| field.tick(&mut random).to_vec()).collect()
}

/// Walks the hero to the end of a route, and gives the ticks that it took.
fn walk(field: &mut Field, route: &str) -> u32 {
    field.start_route(HERO, route.parse().unwrap()).unwrap();
    let mut random = Random::new(1);
    let is_over = |_: &u32| {
        field.tick(&mut random);
        !field[HERO].has_route()
    };
    (0..100_000).find(is_over).expect("the route never ends")
}
