//! Generated content.

use crate::each;
use std::io::Cursor;
use tallgrass::prelude::*;

const TILE: &str = r#"tilewidth="16" tileheight="16""#;
/// The numbers of tiles in a map.
pub const GROUND: usize = 1;
pub const WALL: usize = 2;

/// A game's files, which start with `art.png`: 18 tiles, or a walking sheet.
#[derive(Clone)]
pub struct Files(Vec<(String, Vec<u8>)>);

impl Default for Files {
    fn default() -> Self {
        Self(Vec::new()).with("art.png", png(48, 96))
    }
}

impl Files {
    pub fn with(mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) -> Self {
        self.0.push((path.into(), contents.into()));
        self
    }

    /// Adds `count` files. A `@` in the path stands for the number of each.
    pub fn with_each<T: Into<Vec<u8>>>(self, count: usize, path: &str, contents: impl Fn(usize) -> T) -> Self {
        (0..count).fold(self, |all, number| all.with(path.replace('@', &number.to_string()), contents(number)))
    }

    pub fn assets(self) -> Assets {
        Assets::embedded(self.0)
    }
}

/// Bands of colour with some noise, which pack about as well as pixel art.
pub fn pixels(width: u32, height: u32) -> image::RgbaImage {
    let mut random = Random::new(1);
    let mut noise = || if random.chance(0.1) { 64 } else { 0 };
    image::RgbaImage::from_fn(width, height, |x, y| [(x / 8 * 40) as u8, (y / 8 * 40) as u8, noise(), 255].into())
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    pixels(width, height).write_to(&mut bytes, image::ImageFormat::Png).expect("a PNG can be written to memory");
    bytes.into_inner()
}

/// A TMX map in `maps/`, with a `start` in its first cell.
pub fn tmx(side: usize, layers: &str, objects: &str) -> String {
    let tileset =
        format!(r#"<tileset firstgid="1" {TILE}><image source="../art.png"/><tile id="1" type="solid"/></tileset>"#);
    let objects = format!(r#"<objectgroup><object name="start" x="0" y="0"/>{objects}</objectgroup>"#);
    format!(r#"<map width="{side}" height="{side}" {TILE}>{tileset}{layers}{objects}</map>"#)
}

pub fn layer(side: usize, tile: impl Fn(usize, usize) -> usize) -> String {
    let cells = each(side * side, |cell| format!("{},", tile(cell % side, cell / side)));
    format!(
        r#"<layer width="{side}" height="{side}"><data encoding="csv">{}</data></layer>"#,
        cells.trim_end_matches(',')
    )
}

/// An object of `size` by `size` cells.
pub fn object(name: &str, [column, row]: [usize; 2], size: usize, properties: &[(&str, &str)]) -> String {
    let properties = properties.iter().map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    let ([x, y, size], properties) = ([column, row, size].map(|cells| cells * 16), String::from_iter(properties));
    let place = format!(r#"x="{x}" y="{y}" width="{size}" height="{size}""#);
    format!(r#"<object name="{name}" {place}><properties>{properties}</properties></object>"#)
}

/// An open map with `count` objects three cells apart. `make` is given the number of each, and its cell.
pub fn town(count: usize, make: impl Fn(usize, [usize; 2]) -> String) -> String {
    let columns = count.isqrt() + 1;
    let objects = each(count, |number| make(number, [number % columns * 3 + 1, number / columns * 3 + 1]));
    tmx(columns * 3, &layer(columns * 3, |_, _| GROUND).repeat(3), &objects)
}

/// An LDtk project whose levels, `L0` and so on, each have so many tiles, a `start`, and a door to the next.
pub fn ldtk(levels: usize, tiles: usize) -> String {
    let side = tiles.isqrt() + 1;
    let tiles = each(tiles, |at| {
        format!(r#",{{"px":[{},{}],"src":[16,32],"f":0,"t":7,"d":[{at}]}}"#, at % side * 16, at / side * 16)
    });
    let entity = |x: usize, field: &str, value: &str| {
        let field = format!(r#"{{"__identifier":"{field}","__type":"String","__value":"{value}"}}"#);
        format!(r#"{{"__identifier":"Thing","defUid":4,"px":[{x},0],"fieldInstances":[{field}]}}"#)
    };
    let level = |number: usize| {
        let entities = [entity(0, "name", "start"), entity(32, "to", &format!("L{}", (number + 1) % levels))].join(",");
        format!(
            r#",{{"identifier":"L{number}","iid":"i{number}","pxWid":{0},"pxHei":{0},"layerInstances":[
            {{"__identifier":"Things","__type":"Entities","__gridSize":16,"layerDefUid":3,"entityInstances":[{entities}]}},
            {{"__identifier":"Ground","__type":"Tiles","__gridSize":16,"layerDefUid":2,"gridTiles":[{1}]}}]}}"#,
            side * 16,
            &tiles[1..]
        )
    };
    format!(
        r#"{{"defs":{{"layers":[{{"uid":2,"tilesetDefUid":1}},{{"uid":3}}],"entities":[{{"uid":4,"width":16,"height":16}}],
        "tilesets":[{{"uid":1,"relPath":"../art.png","tileGridSize":16}}]}},"levels":[{}]}}"#,
        &each(levels, level)[1..]
    )
}

/// Maps `m0` and so on of 40 by 40 cells, each with a door to the next, and 12 people who have two pages and a node.
pub fn region(maps: usize) -> Files {
    const PEOPLE: usize = 12;
    let walls = layer(40, |x, y| if x % 6 == 5 && y % 8 != 0 { WALL } else { GROUND });
    let map = |map: usize| {
        let person = |number: usize| {
            let (script, when) = (format!("N{map}_{number}"), format!("$met_{map}_{number}"));
            let properties = [("sheet", "art.png"), ("script", &script), ("when_2", &when), ("facing_2", "up")];
            object(&format!("p{number}"), [number * 3 + 3; 2], 1, &properties)
        };
        let door = object("door", [39, 39], 1, &[("to", &format!("m{}", (map + 1) % maps))]);
        tmx(40, &walls, &(each(PEOPLE, person) + &door))
    };
    let node = |map: usize, number: usize| {
        format!(
            "title: N{map}_{number}\n---\nWarden: You have come a long way, to map {map}.\n-> I have.\n    \
             <<set $met_{map}_{number} to true>>\n    <<face p0 hero>>\n-> Not so long.\n    Warden: Then go on.\n===\n"
        )
    };
    let files = Files::default().with_each(maps, "maps/m@.tmx", map);
    files.with_each(maps, "dialogue/m@.yarn", |map| each(PEOPLE, |number| node(map, number)))
}

/// A sheet of four rows, each of which walks one way.
pub fn walker() -> Result<Sheet> {
    let walk = |(row, facing): (usize, _)| tallgrass::Animation::new("walk", row * 4..row * 4 + 4).facing(facing);
    let image = Image::from_fn(uvec2(64, 128), |_| Color::WHITE);
    Sheet::grid(&image, uvec2(16, 16))?.with_animations((0..).zip(Direction::ALL).map(walk))
}
