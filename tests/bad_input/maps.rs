//! Tiled and LDtk: loading, then walking on and drawing whatever loads.

use crate::{
    disk::{Disk, Screen, samples},
    fuzz::{Fuzz, files_in},
};
use std::{collections::BTreeMap, path::Path};
use tallgrass::{action::Walls, field::Terrain, prelude::*};

const TILED: &str = r#"orthogonal isometric staggered hexagonal left-up base64 csv zlib gzip zstd class list object
    file color float group tilelayer imagelayer Chest Loot town.tmx ground.tsx chest.tx sign.tj land.world ../tiles.png
    true null [] {} <group> </group> <![CDATA[ ]]> <!-- --> &amp; &#0; &x; <!DOCTYPE"#;
const LDTK: &str = r#"Tiles AutoLayer IntGrid Entities Repeat LinearHorizontal GridVania Point EntityRef Array<
    game.ldtk game/Cave.ldtkl ../tiles.png true null [] {} [[]] "" "levels": "worlds": "layerInstances":"#;

#[test]
fn fuzz_tiled() {
    let extensions = ["tmx", "tmj", "tsx", "tsj", "tx", "tj", "world", "tiled-project"];
    fuzz("tiled", &extensions, TILED, 800);
}

#[test]
fn fuzz_ldtk() {
    fuzz("ldtk", &["ldtk", "ldtkl"], LDTK, 1500);
}

fn fuzz(name: &str, extensions: &[&str], words: &str, cases: u64) {
    let (disk, mut screen) = (Disk::default(), Screen::new());
    let mut assets = Assets::new(disk.clone());
    // The first maps that a sample gives are kept, and with them their images, which would else be decoded each time.
    let (mut users, mut kept) = (BTreeMap::new(), BTreeMap::new());
    let words = &Vec::from_iter(words.split_whitespace());
    Fuzz { name, samples: samples(name, extensions), words, cases }.run(|path, bytes| {
        disk.swap(path, bytes);
        let user = users.entry(path.to_owned()).or_insert_with(|| user_of(path));
        let maps = assets.world(user).inspect_err(|error| assert!(error.file().is_some(), "{error}"))?;
        maps.iter().take(3).for_each(walk);
        draw(&maps, &mut screen);
        kept.entry(path.to_owned()).or_insert(maps);
        Ok(())
    });
}

/// The file to load so that this one is read: itself if it holds maps, or else the nearest world or map.
fn user_of(path: &str) -> String {
    let nearest = |folder| [["world"], ["tmx"], ["tmj"]].iter().find_map(|kind| files_in(folder, kind).pop());
    let is_part = [".tsx", ".tsj", ".tx", ".tj", ".tiled-project"].iter().any(|ending| path.ends_with(ending));
    let mut folders = Path::new(path).ancestors().skip(1).take(if is_part { 3 } else { 0 });
    folders.find_map(nearest).map_or(path.into(), |(path, _)| path)
}

fn walk(map: &Map) {
    let Ok(terrain) = Terrain::new(map) else { return };
    for object in map.objects().take(100) {
        let (first, size) = terrain.area_of(object);
        for cell in [terrain.cell_of(object), first + size] {
            _ = (Direction::ALL.map(|way| terrain.passage(cell, way)), terrain.has(cell, "grass"));
        }
    }
    // Walls take time for each cell, empty or not.
    if map.bounds.size().max_element() < 2048.0 {
        _ = Walls::new(map);
    }
}

/// Draws a corner, and then the whole from afar.
fn draw(maps: &[Map], screen: &mut Screen) {
    let mut scene = Scene::new(Screen::SIZE);
    let camera = scene.spawn(Actor::camera(Camera::default()));
    for map in maps {
        let root = scene.spawn_map_under(camera, map);
        scene.actor_mut(root).set_position(map.position);
    }
    screen.draw(&mut scene);
    let bounds = maps.first().map(|map| map.export_bounds).unwrap_or_default();
    let zoom = (Screen::SIZE / bounds.size().max(Vec2::ONE)).min_element().max(1e-6);
    scene.actor_mut(camera).edit_camera(|camera| (camera.position, camera.zoom) = (bounds.center(), zoom));
    screen.draw(&mut scene);
}

#[test]
fn a_far_flung_tile_on_an_endless_map_costs_only_the_cells_that_there_are() {
    let chunk = |at| format!(r#"<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>"#);
    let text = format!(
        r#"<map tilewidth="1" tileheight="1" infinite="1"><tileset tilewidth="2" tileheight="2">
        <tileoffset x="-16000000" y="-16000000"/><image source="a.png"/></tileset>
        <layer><data encoding="csv">{}{}</data></layer></map>"#,
        chunk(0),
        chunk(16_000_000)
    );
    let files = [("a.tmx", text.into()), ("a.png", crate::images::picture("a.png", 2, 2))];
    let mut scene = Scene::new(Screen::SIZE);
    scene.spawn_map(&Assets::embedded(files).map("a.tmx").unwrap());
    scene.update().unwrap();
    let picture = tallgrass::render::Gpu::headless().unwrap().screenshot(&mut scene).unwrap();
    assert_eq!(picture.pixel(uvec2(1, 0)), Color::rgb(40, 40, 90));
}
