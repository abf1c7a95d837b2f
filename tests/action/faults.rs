use crate::{brains::brains, stage::*};
use tallgrass::{action::*, prelude::*};

fn fault(objects: &str, kinds: &str, scatter: &str) -> String {
    let mut assets = assets(&open_ground(4, objects), kinds, scatter);
    Zone::default().open(&mut assets, "zone.ron", &brains(), 1).unwrap_err().to_string()
}

#[test]
fn a_fault_in_a_kind_names_its_line_and_the_nearest_name() {
    for (fields, words) in [
        (r#"brain: "wolff""#, "there is no brain `wolff`; did you mean `wolf`?"),
        (r#"team: "redd""#, "there is no team `redd`; did you mean `red`?"),
        (r#"drops: {"coins": 1}"#, "there is no kind `coins`; did you mean `coin`?"),
        (r#"sheet: "fighter.ini", moves: {"jabb": ()}"#, "there is no animation `jabb`; did you mean `jab`?"),
        (r#"sheet: "fighter.ini", moves: {"jab": (step: 3)}"#, "the animation `jab` has steps 0 to 2, not 3"),
        (r#"on_hit: (sound: "ouch.ogg")"#, "there is no file or folder `ouch.ogg`"),
        ("speed: -1", "this must be 0 to 10000, not -1"),
        ("radius: NaN", "this must be 0 to 10000, not NaN"),
        ("sped: 3", "sped"),
        (r#"drops: {"coin": 20}"#, "`odd` has a chance in `drops` that is not from 0 to 1"),
        (r#"drops: {"coin": NaN}"#, "`odd` has a chance in `drops` that is not from 0 to 1"),
        (r#"), "coin": ("#, "`coin` is here twice"),
        (r#"moves: {"jab": (), "jab": ()}"#, "`jab` is here twice"),
        ("solid: true", "`odd` is solid, so it needs a `radius`"),
        ("blow: (damage: 1)", "`odd` deals a blow, so it needs a `team`"),
    ] {
        let found = fault("", &format!("\"coin\": (drops: {{\"odd\": 1}}),\n\"odd\": ({fields})"), "");
        assert!(found.contains(words) && found.contains("kinds.ron:3"), "{fields}: {found}");
    }
}

#[test]
fn a_fault_in_the_map_or_a_scatter_is_told_and_nothing_hangs() {
    let rock = r#""rock": (solid: true, radius: 9)"#;
    let scatter = |fields| fault("", rock, &format!("(kind: \"rock\", {fields})"));
    assert_eq!(
        scatter(r#"count: 1, on: "gras""#),
        "zone.ron:2: there is no mark or area `gras`; did you mean `grass`?"
    );
    assert!(scatter("count: 99").starts_with("zone.ron:2: there is room for only "));
    assert!(scatter("count: 4000000").starts_with("zone.ron:2: there is room for only "));
    assert!(scatter("count: 4000000000").contains("over the limit"));
    assert_eq!(fault(r#"<object class="rok"/>"#, rock, ""), "map.tmx:7: there is no kind `rok`; did you mean `rock`?");
}

#[test]
fn misuse_is_an_error_and_changes_nothing() {
    let mut stage = Stage::new(&open_ground(4, ""), r#""wolf": (speed: 60, brain: "wolf")"#, "", &brains());
    let [wolf, other] = [(); 2].map(|()| stage.spawn("wolf", 9.0, 9.0));
    assert!(stage.zone.spawn("wolf", Vec2::NAN).is_err() && stage.zone.place(wolf, Vec2::INFINITY).is_err());
    assert!(stage.zone.find("wolf").is_err() && stage.thing(wolf).start("jab").is_err());
    let far = stage.spawn("wolf", -1e30, 1e30);
    assert!(stage.zone.walls().is_free(stage.at(far), 0.0));

    stage.thing(wolf).set_target(other);
    let fault = (0..3).find_map(|_| stage.zone.tick(EVERYWHERE, &mut stage.random).err()).unwrap();
    assert_eq!(fault.to_string(), "the brain of `wolf` has a fault: there is no move `jab`");
    assert_eq!(stage.zone.things().count(), 3);
    assert_eq!(Zone::default().tick(EVERYWHERE, &mut stage.random), Ok(Vec::new()));
}

#[test]
fn shapes_that_would_fill_the_memory_are_refused() {
    for class in ["solid", "swamp"] {
        let shapes = format!(r#"<object class="{class}" x="0" y="0" width="65000" height="65000"/>"#).repeat(500);
        let size = r#"width="16" height="16" tilewidth="4096" tileheight="4096""#;
        let mut assets = assets(&format!("<map {size}><objectgroup>{shapes}</objectgroup></map>"), "", "");
        let fault = Zone::default().open(&mut assets, "zone.ron", &brains(), 1).unwrap_err().to_string();
        assert!(fault.starts_with("map.tmx:1: the shapes together cover over the limit of 8388608"), "{fault}");
    }
}
