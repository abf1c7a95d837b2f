//! The game's own data, and its versions.

use super::*;
use proptest::prelude::*;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, HashMap};
use tallgrass::save::Contents;

fn blank<G: Default + Serialize + 'static>(saves: Saves<G>) -> App<G> {
    App::new(Blank).saves(saves)
}

fn plain<G: Serialize + DeserializeOwned + 'static>() -> Saves<G> {
    Saves::resuming(Blank::default)
}

fn stored<G: Default + Serialize + 'static>(saves: Saves<G>, game: G) -> Storage {
    let mut play = Playtest::new(blank(saves));
    play.context_mut().game = game;
    save(&mut play, ONE);
    storage(&play)
}

fn round_trip<G: Clone + Default + Serialize + DeserializeOwned + 'static>(game: &G) -> G {
    loaded(blank(plain::<G>()), stored(plain(), game.clone()), ONE).game().clone()
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Gear {
    Bare,
    Sword(u8),
    Pair(Box<Gear>, Box<Gear>),
    Ring { charges: Option<Option<u8>> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Quest {
    Fetch { item: String, count: u64 },
    Done,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Reward {
    Gold(u32),
    Item(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Everything {
    gear: BTreeMap<Gear, Vec<Reward>>,
    cells: HashMap<(i32, i32), IVec2>,
    quests: Vec<Quest>,
    extremes: (u64, i64, f64, f32),
    nothing: Option<()>,
    #[serde(rename = "odd-name")]
    letters: Vec<char>,
}

#[test]
fn ordinary_serde_types_come_back_the_same() {
    let pair = Gear::Pair(Gear::Bare.into(), Gear::Sword(3).into());
    let rings = [None, Some(None), Some(Some(1))].map(|charges| (Gear::Ring { charges }, vec![Reward::Gold(7)]));
    let game = Everything {
        gear: rings.into_iter().chain([(pair, vec![Reward::Item("7".into())])]).collect(),
        cells: [((-1, 2), ivec2(3, 4)), ((0, 0), IVec2::MIN)].into(),
        quests: vec![Quest::Fetch { item: "egg".into(), count: u64::MAX }, Quest::Done],
        extremes: (u64::MAX, i64::MIN, f64::NEG_INFINITY, f32::MIN_POSITIVE),
        nothing: Some(()),
        letters: "\n\r'\\\0 \u{2028}\u{feff}勇".chars().collect(),
    };
    assert_eq!(round_trip(&game), game);
    assert!(round_trip(&f64::NAN).is_nan());
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn any_text_and_any_float_come_back_the_same(
        letters in prop::collection::vec(any::<char>(), 0..40),
        floats in prop::collection::vec(any::<(f64, f32)>(), 0..20),
    ) {
        let text = format!("\nformat 9\r\n{}", String::from_iter(&letters));
        let bits = |floats: &[(f64, f32)]| floats.iter().map(|it| (it.0.to_bits(), it.1.to_bits())).collect::<Vec<_>>();
        let back = round_trip(&(text.clone(), letters.clone(), floats.clone()));
        prop_assert_eq!((back.0, back.1, bits(&back.2)), (text, letters, bits(&floats)));
    }
}

#[test]
fn a_save_that_would_not_load_is_a_fault_and_replaces_nothing() {
    #[derive(Default, Serialize, Deserialize)]
    struct Lossy {
        #[serde(skip_serializing_if = "Vec::is_empty")]
        bag: Vec<u8>,
    }
    let storage = stored(plain(), Lossy { bag: vec![1] });
    let mut play = Playtest::with_storage(blank(plain::<Lossy>()), storage.clone()).allow_faults();
    save(&mut play, ONE);
    assert!(play.context_mut().take_faults()[0].message().contains("would not load"));
    assert_eq!(loaded(blank(plain::<Lossy>()), storage, ONE).game().bag, [1]);
}

#[test]
fn the_widest_integers_come_back() {
    let widest = (u128::MAX, i128::MIN);
    assert_eq!(*loaded(blank(plain::<(u128, i128)>()), stored(plain(), widest), ONE).game(), widest);
}

#[test]
#[should_panic(expected = "cannot save `game`")]
fn data_that_cannot_be_written_fails_a_test() {
    #[derive(Default, Serialize, Deserialize)]
    enum Mood {
        #[default]
        Calm,
        #[serde(skip_serializing)]
        Secret,
    }
    stored(plain(), Mood::Secret);
}

#[derive(Default, Serialize, Deserialize)]
struct First {
    level: u32,
    gold: i32,
}

#[derive(Default, Serialize, Deserialize)]
struct Second {
    floor: u32,
}

fn to_second<G: 'static>(saves: Saves<G>) -> Saves<G> {
    saves.migration(|old: First, flags| {
        flags.add_money(old.gold);
        Second { floor: old.level * 10 }
    })
}

fn third() -> Saves<Game> {
    to_second(plain()).migration(|old: Second, _| Game { floor: old.floor + 1, name: "Ash".into() })
}

#[test]
fn a_save_goes_through_the_migrations_added_since_and_its_file_is_left_alone() {
    let storage = stored(plain(), First { level: 2, gold: 5 });
    let before = contents(&storage, "slot-1.save");
    let mut play = loaded(blank(third()), storage.clone(), ONE);
    assert_eq!((play.game().floor, play.context().flags.money()), (21, 5));
    assert_eq!(contents(&storage, "slot-1.save"), before);

    save(&mut play, ONE);
    let again = loaded(blank(third()), storage, ONE);
    assert_eq!((again.game().floor, again.context().flags.money()), (21, 5));
    assert_eq!(loaded(blank(third()), stored(to_second(plain()), Second { floor: 7 }), ONE).game().floor, 8);
}

#[test]
fn a_forgotten_migration_is_an_error_that_changes_nothing() {
    let mut play = Playtest::with_storage(tower(), stored(plain(), First::default()));
    let error = play.press(Action::Up).context_mut().load(ONE).unwrap_err();
    assert!(error.file() == Some("slot-1.save") && error.message().contains("floor"), "{error}");
    assert_eq!(play.wait(Ticks(1)).game().floor, 1);
}

#[test]
fn a_save_from_a_later_game_is_refused_and_left_untouched() {
    let storage = stored(third(), Game::default());
    let before = contents(&storage, "slot-1.save");
    let mut play = Playtest::with_storage(tower(), storage.clone());
    assert_eq!(play.context().save_contents(ONE), Contents::Newer);
    assert!(play.context_mut().load_or_backup(ONE).unwrap_err().message().contains("later version"));
    assert!(play.context_mut().delete_save(ONE).is_err());
    save(&mut play, ONE);
    assert_eq!(play.top(), "MessageWindow");
    assert_eq!((storage.names().unwrap().len(), contents(&storage, "slot-1.save")), (1, before));
}
