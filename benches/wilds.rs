//! Times whole ticks of the game `wilds`, as it is, in a larger world, and with everyone awake:
//! `cargo bench --bench wilds`
//!
//! Frames are drawn through wgpu's noop backend, so their figures are the CPU's share.

#[path = "../examples/wilds/main.rs"]
#[allow(dead_code, unused_imports, reason = "its `main` and its tests are not run")]
mod example;
#[path = "versus/noop.rs"]
mod noop;

use std::{borrow::Cow, cell::RefCell, io, time::Duration, time::Instant};
use tallgrass::{action::Thing, assets::Source, prelude::*, testing::Playtest};

const TICKS: u32 = 3600;
const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/wilds/assets");
const CREATURES: [&str; 5] = ["glowfly", "hare", "murk", "wolf", "puffcap"];

fn main() -> Result<()> {
    time("512 x 512 tiles", Assets::folder(ASSETS), false)?;
    time("1620 x 1620 tiles", Assets::new(Enlarged::new(1620, 10)?), false)?;
    time("512 x 512 tiles, all awake", Assets::folder(ASSETS), true)
}

/// The hero walks a wide square for a minute, swinging the sword, and is kept alive.
fn time(name: &str, assets: Assets, is_all_awake: bool) -> Result<()> {
    let (mut play, start) = (Playtest::new(example::game().assets(assets)), Instant::now());
    play.choose("New game").wait_until(|play| play.sees("beacons")).finish_dialogue();
    let (opening, zone) = (start.elapsed(), &mut play.context_mut().game.zone);
    let (hero, things) = (zone.find("hero")?, zone.things().count());
    let creatures: Vec<_> = zone.things().filter(|thing| CREATURES.contains(&thing.kind())).map(Thing::id).collect();
    creatures.iter().filter(|_| is_all_awake).for_each(|&creature| zone.keep_awake(creature, true));

    let (mut renderer, target, _) = noop::renderer(play.scene().size());
    let (mut ticks, mut frames) = (Vec::new(), Vec::new());
    for way in [Action::Right, Action::Down, Action::Left, Action::Up] {
        play.hold(way);
        for tick in 0..TICKS / 4 {
            play.context_mut().game.zone.get_mut(hero).ok_or_else(|| Error::new("the hero died"))?.heal(u32::MAX);
            let start = Instant::now();
            _ = if tick % 40 == 0 { play.press(Action::Confirm) } else { play.wait(Ticks(1)) };
            ticks.push(start.elapsed());
            let start = Instant::now();
            renderer.draw(&mut play.context_mut().scene, &target)?;
            frames.push(start.elapsed());
        }
        play.release(way);
    }
    let alive = creatures.iter().filter(|&&creature| play.game().zone.get(creature).is_some()).count();
    println!("{name}: {things} things, {} creatures ({alive} at the end), opened in {opening:.0?}", creatures.len());
    report("tick ", ticks);
    report("frame", frames);
    Ok(())
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let (mean, share) = (times.iter().sum::<Duration>() / TICKS, |percent| times[times.len() * percent / 100]);
    println!("  {name} median {:8.1?}  mean {mean:8.1?}  99% {:8.1?}", share(50), share(99));
}

/// The game's files, with the map's tiles repeated over a larger square and more of everything scattered.
struct Enlarged {
    files: RefCell<Assets>,
    map: String,
    zone: String,
}

impl Enlarged {
    fn new(side: i32, factor: u32) -> Result<Self> {
        let mut files = Assets::folder(ASSETS);
        let (small, text) = (files.map("wilds.tmx")?, files.text("wilds.tmx")?);
        let size = format!(r#"width="{side}" height="{side}""#);
        let layer = |tiles: &tallgrass::TileLayer| {
            let gid =
                |at| tiles.get(ivec2(at % side, at / side) % small.size.as_ivec2()).map_or(0, |tile| tile.index + 1);
            let cells: Vec<_> = (0..side * side).map(|at| gid(at).to_string()).collect();
            format!(r#"<layer {size}><data encoding="csv">{}</data></layer>"#, cells.join(","))
        };
        let layers: String = small.all_layers().filter_map(|layer| layer.tiles()).map(layer).collect();
        let (head, objects) = (text.split("<layer").next(), text.rsplit("</layer>").next());
        let head = head.unwrap_or_default().replace(r#"width="512" height="512""#, &size);
        let more = |part: &str| {
            let (digits, rest) = part.split_at(part.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(0));
            // The few bushes of the stone circle stay few, as that is no larger.
            let grown = |count: u32| if count < 100 { count } else { count * factor };
            digits.parse().map_or(part.into(), |count| format!("count: {}{rest}", grown(count)))
        };
        let zone = files.text("wilds.ron")?.split("count: ").map(more).collect();
        Ok(Self { files: files.into(), map: head + &layers + objects.unwrap_or_default(), zone })
    }
}

impl Source for Enlarged {
    fn read(&self, path: &str) -> io::Result<Cow<'static, [u8]>> {
        match path {
            "wilds.tmx" => Ok(self.map.clone().into_bytes().into()),
            "wilds.ron" => Ok(self.zone.clone().into_bytes().into()),
            _ => self.files.borrow_mut().bytes(path).map_err(io::Error::other),
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let paths = self.files.borrow_mut().list(folder).map_err(io::Error::other)?;
        Ok(paths.iter().filter_map(|path| path.rsplit('/').next()).map(String::from).collect())
    }
}
