//! The example games, with scenes of their own that put much into a save, and a player who presses anything.

#[path = "../../examples/wilds/brains.rs"]
mod brains;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap, fs, hash::Hasher, io, path::PathBuf};
use tallgrass::{
    action::{Zone, ZoneView},
    assets::Source,
    input::{Event, Key},
    prelude::*,
    rpg::{Party, Rpg, screens::Title},
    save::{Saves, Slot},
    testing::Playtest,
};

pub const SLOT: Slot = Slot::Number(1);
pub const SAVE: &str = "slot-1.save";

/// An example's folder, with some more files.
struct Plus(PathBuf, BTreeMap<String, Vec<u8>>);

impl Source for Plus {
    fn read(&self, path: &str) -> io::Result<Cow<'static, [u8]>> {
        self.1.get(path).cloned().map_or_else(|| fs::read(self.0.join(path)), Ok).map(Cow::Owned)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let names = fs::read_dir(self.0.join(folder))?.map(|entry| Ok(entry?.file_name().to_string_lossy().into()));
        let own = self.1.keys().map(|path| path.rsplit_once('/').unwrap_or(("", path)));
        names.chain(own.filter(|it| it.0 == folder).map(|it| Ok(it.1.into()))).collect()
    }
}

pub fn folder(example: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "examples", example, "assets"].iter().collect()
}

/// An example's files, with these beside them or in their places.
pub fn assets_with<'a>(example: &str, more: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Assets {
    Assets::new(Plus(folder(example), more.into_iter().map(|(path, bytes)| (path.into(), bytes.into())).collect()))
}

fn home(example: &str) -> Overworld {
    if example == "quest" { Overworld::new("harbour") } else { Overworld::at("nettlewick", "from_home") }
}

/// `quest` or `monsters`, with more dialogue.
pub fn kit_with(example: &str, yarn: &str) -> App<Party> {
    let hero = if example == "quest" { "people/nell.png" } else { "people/hero.png" };
    let app =
        App::new(Title::new(home(example))).assets(assets_with(example, [("dialogue/scenes.yarn", yarn.as_bytes())]));
    app.rpg(Rpg::new(World::new(hero))).saves(Saves::overworld(home(example)))
}

pub fn kit(example: &str) -> App<Party> {
    kit_with(
        example,
        if example == "quest" { include_str!("samples/quest.yarn") } else { include_str!("samples/monsters.yarn") },
    )
}

/// A new game on its first map, in which `$scene` is this node.
pub fn started(app: App<Party>, example: &str, scene: &str) -> Playtest<Party> {
    let mut play = Playtest::new(app).allow_faults();
    play.context_mut().flags.set("begun", true);
    play.context_mut().flags.set("scene", scene);
    play.start_at(home(example))
}

/// A game that has just been saved, a little before the node `scene`.
pub fn saved_kit(example: &str, scene: &str) -> Playtest<Party> {
    let mut play = started(kit(example), example, scene);
    play.wait_until(|play| play.context().flags.switch("ready")).wait(Ticks(5)).context_mut().save(SLOT);
    assert_eq!(play.wait(Ticks(1)).context_mut().take_faults(), []);
    play
}

#[derive(Default, Serialize, Deserialize)]
pub struct Hunt {
    pub zone: Zone,
}

#[derive(Default)]
struct Glade(ZoneView);

impl State<Hunt> for Glade {
    fn enter(&mut self, cx: &mut Context<Hunt>) -> Result<()> {
        let zone = &mut cx.game.zone;
        zone.open(&mut cx.assets, "glade.ron", &brains::brains()?, 1)?;
        self.0 = ZoneView::spawn(&mut cx.scene, zone, zone.find("hero")?);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<Hunt>) -> Result<()> {
        let zone = &mut cx.game.zone;
        if let Some(hero) = zone.find("hero").map(|hero| zone.get_mut(hero))? {
            hero.walk(cx.input.movement());
            for (action, a_move) in [(Action::Confirm, "swing"), (Action::Cancel, "shoot"), (Action::Menu, "dodge")] {
                cx.input.pressed(action).then(|| hero.start(a_move)).transpose()?;
            }
        }
        zone.tick(self.0.area(), &mut cx.random)?;
        self.0.show(zone, &mut cx.scene, &mut cx.audio);
        Ok(())
    }
}

/// Gloamwild's creatures, on a small map.
pub fn hunt(kinds: Option<&[u8]>) -> App<Hunt> {
    let map = r#"<map width="24" height="16" tilewidth="16" tileheight="16"><objectgroup>
        <object name="hero" class="hero" x="190" y="120"/><object name="ring" x="150" y="90" width="50" height="50"/>
        </objectgroup></map>"#;
    let plan = r#"(map: "glade.tmx", kinds: "kinds.ron", scatter: [
        (kind: "oak", count: 12), (kind: "bush", count: 12), (kind: "murk", count: 2), (kind: "wolf", count: 1),
        (kind: "puffcap", count: 2), (kind: "hare", count: 2), (kind: "dog", count: 1), (kind: "cairn", count: 1),
    ])"#;
    let more = [("glade.tmx", map.as_bytes()), ("glade.ron", plan.as_bytes())]
        .into_iter()
        .chain(kinds.map(|it| ("kinds.ron", it)));
    App::new(Glade::default()).assets(assets_with("wilds", more)).saves(Saves::resuming(Glade::default))
}

/// A game that has just been saved, in the thick of a fight.
pub fn saved_hunt() -> Playtest<Hunt> {
    let mut play = Playtest::new(hunt(None));
    let zone = &mut play.context_mut().game.zone;
    let ember = zone.spawn("ember", vec2(180.0, 120.0)).unwrap();
    zone.attach(ember, zone.find("hero").unwrap()).unwrap();
    play.wait(Ticks(70)).press(Action::Cancel).wait(Ticks(14)).context_mut().save(SLOT);
    play.wait(Ticks(1));
    play
}

/// Presses keys that `seed` decides, for about twelve ticks each.
pub fn fumble<G: Default + Serialize + 'static>(play: &mut Playtest<G>, seed: &[u8], presses: u32) {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Tab};
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(seed);
    let mut rng = Pcg64Mcg::seed_from_u64(hasher.finish());
    for _ in 0..presses {
        let keys =
            [Enter, Enter, Enter, Enter, Enter, Escape, Tab, ArrowUp, ArrowDown, ArrowDown, ArrowLeft, ArrowRight];
        let key = keys[rng.random_range(..keys.len())].into();
        play.send(Event::Press(key)).wait(Ticks(rng.random_range(1..=12))).send(Event::Release(key)).wait(Ticks(5));
    }
    play.context_mut().take_faults();
}

pub fn text_of<G: Default + Serialize + 'static>(play: &Playtest<G>) -> String {
    String::from_utf8(play.context().storage.read(SAVE).unwrap().unwrap()).unwrap()
}

/// The text of a save, with the checksum that fits what follows its first line.
pub fn signed(save: &str) -> Vec<u8> {
    let body: String = save.lines().skip(1).filter(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect();
    let mut checksum = flate2::Crc::new();
    checksum.update(body.as_bytes());
    format!("tallgrass-save {:08x}\n{body}", checksum.sum()).into_bytes()
}

/// Puts an edited save in the slot, and goes on from it.
pub fn load<G: Default + Serialize + 'static>(play: &mut Playtest<G>, save: &str) -> Result<()> {
    play.context().storage.write(SAVE, &signed(save))?;
    play.context_mut().load(SLOT)?;
    play.wait(Ticks(1));
    Ok(())
}
