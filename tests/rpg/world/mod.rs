//! The kit on the maps, played by input on small ones that are drawn here in letters.

mod battles;
mod company;
mod corners;
mod defeats;
mod lights;
mod members;
mod patches;
mod places;
mod sight;
mod stored;

use serde::{Serialize, de::DeserializeOwned};
use std::io::Cursor;
use tallgrass::{
    field::Character,
    prelude::*,
    rpg::{Party, Rpg, screens::Title},
    save::{Saves, Slot},
    testing::Playtest,
};

/// The letter of each tile, and its marks. Any other is plain ground, but for `b`, on which a boat floats.
const TILES: [(char, &str); 5] = [('.', ""), ('#', "solid"), ('v', "ledge_down"), ('"', "grass"), ('~', "solid water")];

/// A map with `start` at its `@`. Each object is written `name; key=value; key=value`, and covers the cells that have
/// the first letter of its name. One with no name gives the map's own properties.
fn map(rows: &[&str], objects: &[&str]) -> String {
    let letters = || (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| (it, ivec2(x, y))));
    let (mut own, mut placed) = (String::new(), String::new());
    for (id, text) in (1..).zip(objects.iter().chain(&["start"])) {
        let (name, rest) = text.split_once("; ").unwrap_or((text, ""));
        let letter = if name == "start" { Some('@') } else { name.chars().next() };
        let cells: Vec<_> = letters().filter(|it| Some(it.0) == letter).map(|it| it.1 * 16).collect();
        if let Some((at, last)) = cells.first().zip(cells.last()) {
            let (size, properties) = (last - at + 16, properties(rest));
            let place = format!(r#"x="{}" y="{}" width="{}" height="{}""#, at.x, at.y, size.x, size.y);
            placed += &format!("\n<object id=\"{id}\" name=\"{name}\" {place}>{properties}</object>");
        } else if name.is_empty() {
            own = properties(rest);
        }
    }
    let tile = |(id, (_, marks)): (usize, &(char, &str))| {
        let marks: Vec<_> = marks.split_whitespace().map(|mark| format!("{mark}=true")).collect();
        format!(r#"<tile id="{id}">{}</tile>"#, properties(&marks.join("; ")))
    };
    let gid = |it| TILES.iter().position(|tile| tile.0 == if it == 'b' { '~' } else { it }).unwrap_or(0) + 1;
    let tiles: String = TILES.iter().enumerate().map(tile).collect();
    let cells = Vec::from_iter(letters().map(|(letter, _)| gid(letter).to_string())).join(",");
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    format!(
        r#"<map {size} tilewidth="16" tileheight="16">{own}<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="../tiles.png"/>{tiles}</tileset><layer {size}><data encoding="csv">{cells}</data></layer><objectgroup>{placed}</objectgroup></map>"#
    )
}

fn properties(text: &str) -> String {
    let property = |(name, value): (&str, &str)| {
        let kinds =
            [("bool", value.parse::<bool>().is_ok()), ("float", value.parse::<f32>().is_ok()), ("string", true)];
        let (kind, _) = kinds.into_iter().find(|kind| kind.1).unwrap();
        format!(r#"<property name="{name}" type="{kind}" value="{}"/>"#, value.replace('"', "&quot;"))
    };
    let all: String = text.split("; ").filter_map(|it| it.split_once('=')).map(property).collect();
    format!("<properties>{all}</properties>")
}

/// The maps are `a`, `b` and so on. Each node is written `Title: line | line | line`.
fn assets(maps: &[String], nodes: &[&str], more: &[(&str, &str)]) -> Assets {
    let node = |text: &&str| {
        let (title, body) = text.split_once(": ").unwrap();
        format!("title: {title}\n---\n{}\n===\n", body.replace(" | ", "\n"))
    };
    let png = |width, height, color: [u8; 4]| {
        let (image, mut bytes) = (image::RgbaImage::from_pixel(width, height, color.into()), Vec::new());
        image.write_to(&mut Cursor::new(&mut bytes), image::ImageFormat::Png).unwrap();
        bytes
    };
    let sound = include_bytes!("../../../examples/story/assets/sound/bump.wav");
    let yarn: String = nodes.iter().map(node).collect();
    let mut files = vec![
        ("dialogue/story.yarn", yarn.into_bytes()),
        ("tiles.png", png(80, 16, [200, 200, 200, 255])),
        ("person.png", png(48, 48, [0, 0, 255, 255])),
        ("red.png", png(48, 48, [255, 0, 0, 255])),
        ("green.png", png(48, 48, [0, 255, 0, 255])),
    ];
    files.extend(["land.wav", "isle.wav", "sea.wav", "hop.wav", "alert.wav"].map(|name| (name, sound.to_vec())));
    let maps = ["maps/a.tmx", "maps/b.tmx", "maps/c.tmx"].into_iter().zip(maps.iter().map(String::as_str));
    files.extend(maps.chain(more.iter().copied()).map(|(path, text)| (path, text.as_bytes().to_vec())));
    Assets::embedded(files)
}

/// A game without the kit.
fn plain(maps: &[String], nodes: &[&str]) -> App {
    let world = World::new("person.png").jump_sound("hop.wav").spotted_sound("alert.wav");
    App::new(Overworld::new("a")).assets(assets(maps, nodes, &[])).world(world).saves(Saves::overworld("a"))
}

const TABLES: &str = r#"(
    rules: (party_size: 3, day_minutes: 1, start_hour: 12),
    stats: [(id: "hp"), (id: "mp"), (id: "attack"), (id: "defence"), (id: "speed")],
    statuses: {"poison": (lasts: true)},
    moves: {"nip": (name: "Nip", power: 40), "maul": (name: "Maul", power: 120, mp: 1), "hum": (name: "Hum")},
    species: {
        "vole": (name: "Vole", base: {"hp": 40, "attack": 40, "defence": 40, "speed": 40}, moves: [(1, "hum"), (1, "nip")], xp: 20, breeds: "field"),
        "owl": (name: "Owl", base: {"hp": 40, "attack": 40, "defence": 40, "speed": 40}, moves: [(1, "nip")]),
    },
    classes: {
        "knight": (base: {"hp": 90, "mp": 50, "attack": 90, "defence": 90, "speed": 50}, moves: [(1, "nip"), (12, "maul")], equips: ["sword"]),
        "monk": (base: {"hp": 60, "mp": 90, "attack": 50, "defence": 50, "speed": 50}, moves: [(1, "nip")]),
    },
    heroes: {
        "tam": (name: "Tam", class: "knight", level: 10, equipment: ["oak"], walker: "red.png"),
        "mira": (name: "Mira", class: "monk", level: 10, walker: "green.png"),
    },
    items: {"tonic": (name: "Tonic", price: 10, effects: [Heal(20)]), "oak": (slot: "weapon", kind: "sword", stats: {"attack": 4})},
    encounters: {
        "field": (on: "grass", chance: Flat(1.0), foes: [(species: "vole", levels: (2, 2), times: [Day]), (species: "owl", levels: (2, 2), times: [Night])]),
        "wood": (chance: Flat(1.0), foes: [(troop: "pair")]),
    },
    trainers: {"bo": (name: "Bo", team: [(species: "owl", level: 3), (species: "vole", level: 3)], money: 50), "ace": (name: "Ace", team: [(species: "owl", level: 90)])},
    troops: {"pair": (team: [(species: "vole", level: 2), (species: "owl", level: 2)])},
    shops: {"mart": (items: ["tonic"])},
    quests: {"lamp": (steps: {"ask": "Ask.", "sail": "Sail."})},
    screens: (sounds: {"inn": "hop.wav"}),
)"#;

/// A game on the kit, which starts with the node `Intro`. `edit` replaces some words of the tables.
fn kit_with(maps: &[String], nodes: &[&str], edit: (&str, &str)) -> App<Party> {
    let start = "title: Start\ntrigger: autorun\nwhen: not $begun\n---\n<<set $begun to true>>\n<<detour Intro>>\n===";
    let more = [("tables/all.ron", &*TABLES.replace(edit.0, edit.1)), ("dialogue/start.yarn", start)];
    let app = App::new(Title::new("a")).assets(assets(maps, nodes, &more));
    app.saves(Saves::overworld("a")).rpg(Rpg::new(World::new("person.png")))
}

fn kit(maps: &[String], nodes: &[&str]) -> App<Party> {
    kit_with(maps, nodes, ("", ""))
}

fn begin(app: App<Party>) -> Playtest<Party> {
    let mut play = Playtest::new(app).start_at("a");
    play.wait(Ticks(1));
    play
}

/// A game in which these lines of Yarn have begun to run.
fn running(lines: &str) -> Playtest<Party> {
    begin(kit(&[map(&["@...."], &[])], &[&format!("Intro: {lines}")]))
}

fn holds(play: &mut Playtest<Party>, condition: &str) -> bool {
    let cx = play.context_mut();
    let story = cx.story();
    story.holds(&story.condition(condition).unwrap(), cx, &Default::default()).unwrap()
}

trait Game: Default + Serialize + DeserializeOwned + 'static {}

impl<G: Default + Serialize + DeserializeOwned + 'static> Game for G {}

fn character<'a, G: Game>(play: &'a Playtest<G>, name: &str) -> &'a Character {
    let field = play.context().field().unwrap();
    &field[field.find(name).unwrap()]
}

fn is_drawn<G: Game>(play: &Playtest<G>, name: &str) -> bool {
    let cx = play.context();
    let Ok(id) = cx.field().unwrap().find(name) else { return false };
    let feet = cx.scene.actor(cx.field_view().unwrap().actor(id).unwrap());
    feet.children_visible() && feet.children().next().is_some()
}

/// Saves at the end of the next tick, and gives another run of `app` that has loaded that.
fn reloaded<G: Game>(play: &mut Playtest<G>, app: App<G>) -> Playtest<G> {
    play.context_mut().save(Slot::Number(1));
    play.wait(Ticks(1));
    let mut next = Playtest::with_storage(app, play.context().storage.clone());
    next.context_mut().load(Slot::Number(1)).unwrap();
    next.wait(Ticks(1));
    next
}

/// Plays `ticks` with the presses that `player` makes. A save from any tick that allows one has to end the same.
fn assert_saves_anywhere<G: Game>(app: impl Fn() -> App<G>, ticks: u32, player: impl Fn(u32) -> Option<Action>) {
    let run = |play: &mut Playtest<G>, ticks: std::ops::Range<u32>| {
        for tick in ticks {
            _ = if let Some(action) = player(tick) { play.press(action) } else { play.wait(Ticks(1)) };
        }
    };
    let ending = |play: &Playtest<G>| (play.hash(), play.music());
    let mut whole = Playtest::new(app());
    run(&mut whole, 0..ticks);
    let (mut play, mut saves) = (Playtest::new(app()), 0);
    for tick in 0..ticks {
        let is_wanted = tick % 3 == 0 && player(tick).is_none() && play.top() == "Overworld";
        if is_wanted && play.context().can_save_map() {
            let mut loaded = reloaded(&mut play, app());
            if play.context().can_save_map() {
                run(&mut loaded, tick + 1..ticks);
                assert_eq!(ending(&loaded), ending(&whole), "saved at tick {tick}");
                saves += 1;
            }
        } else {
            run(&mut play, tick..tick + 1);
        }
    }
    assert!(saves > 10, "only {saves} saves were tried");
}

/// Presses each action in turn, `gap` ticks apart.
fn pressing(actions: &[Action], gap: u32) -> impl Fn(u32) -> Option<Action> {
    move |tick| actions.get((tick / gap) as usize).copied().filter(|_| tick % gap == 0)
}
