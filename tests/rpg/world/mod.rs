//! The kit on the maps, played by input on small ones that are drawn here in letters.

mod company;
mod lights;
mod sight;

use serde::{Serialize, de::DeserializeOwned};
use std::io::Cursor;
use tallgrass::{
    field::Character,
    prelude::*,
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
