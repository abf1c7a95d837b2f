//! Aseprite's files, its JSON export and ini sheets: loading, then playing whatever loads.

use crate::{
    aseprite::*,
    disk::{Disk, Screen, samples},
    fuzz::Fuzz,
};
use tallgrass::prelude::*;

const WORDS: &str = "forward reverse pingpong pingpong_reverse true null [] {} \"rotated\":true, [cfg] _mask Manual \
    Lineal Circular Frames= Cadency= = , ; north_east _left ../tiles.png";

fn aseprite(bits: u16) -> Vec<u8> {
    let pixels =
        |count: usize| Vec::from_iter([2, 1, 1, 2, 200].into_iter().cycle().take(count * usize::from(bits / 8)));
    let layers = [
        Layer { flags: VISIBLE | BACKGROUND, ..IMAGE },
        Layer { blend: 12, ..GROUP },
        Layer { level: 1, blend: 7, opacity: 99, ..TILEMAP },
        Layer { level: 1, blend: 15, ..IMAGE },
        Layer { flags: REFERENCE, ..IMAGE },
    ];
    let first = [
        old_palette(0x11, 0, &[[1, 2, 3]]),
        palette(0, &[Color::TRANSPARENT, Color::WHITE, Color::rgba(9, 80, 200, 99)]),
        tileset(2, [2, 1], &pixels(4)),
        cel(0).raw([3, 2], &pixels(6)),
        cel(2).tiles([1, 2], &[1, 7 << 29 | 1]),
        Cel { at: [-1, 1], z_index: -1, ..cel(3) }.zlib([2, 2], &pixels(4)),
        tags(&[("walk_left", [0, 1, 2, 3]), ("idle", [1, 1, 0, 0])]),
        slice("box", 3, &[&[0, 0, 0, 2, 2, 0, 0, 1, 1, 1, 1]]),
    ];
    let frames =
        [[&layers.map(Layer::chunk)[..], &first].concat(), vec![cel(0).row(&[Color::BLACK]), cel(2).linked(0)]];
    Header { size: [3, 2], bits, flags: 3, transparent: 0 }.file(&frames)
}

#[test]
fn fuzz() {
    let mut samples = samples("sheets", &["json", "ini"]);
    // Each takes the place of a file that is there, as a sheet is looked for before it is read.
    let folder = tempfile::tempdir().unwrap();
    for (name, bits) in [("indexed.ase", 8), ("gray.aseprite", 16), ("rgba.aseprite", 32)] {
        std::fs::write(folder.path().join(name), []).unwrap();
        samples.push((folder.path().join(name).to_string_lossy().into(), aseprite(bits)));
    }
    let (disk, mut screen) = (Disk::default(), Screen::new());
    let mut assets = Assets::new(disk.clone());
    let words = &Vec::from_iter(WORDS.split(' '));
    Fuzz { name: "sheets", samples, words, cases: 2000 }.run(|path, bytes| {
        disk.swap(path, bytes);
        let sheet = assets.sheet(path).inspect_err(|error| assert!(error.file().is_some(), "{error}"))?;
        let mut scene = Scene::new(Screen::SIZE);
        scene.spawn(Actor::animated(&sheet));
        for animation in sheet.animations().iter().take(8) {
            let actor = scene.spawn(Actor::animated(&sheet));
            scene.actor_mut(actor).play(&animation.name).face(Direction::Up).set_animation_speed(9.0);
        }
        (0..4).for_each(|_| scene.update().unwrap());
        _ = scene.actor_at(Vec2::ONE);
        screen.draw(&mut scene);
        Ok(())
    });
}
