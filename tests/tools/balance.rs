//! `balance`, on battles with no luck in them, whose results can be worked out.

use crate::games;
use tallgrass::{
    Storage,
    prelude::*,
    rpg::{
        Party, Rpg,
        formulas::{Formulas, Strike},
        stage,
    },
    save::{Saves, Slot},
    testing::Playtest,
    tools::{Balance, Results},
};

/// Every blow takes the attacker's `attack`, which for a squire is 10 times the level.
struct Flat;

impl Formulas for Flat {
    fn stat(&self, build: &tallgrass::rpg::formulas::Build) -> u32 {
        tallgrass::rpg::formulas::PartyFormulas.stat(build)
    }

    fn damage(&self, blow: &Strike) -> u32 {
        blow.attack as u32
    }
}

const TABLES: &str = r#"(
    rules: (most_level: 30, on_field: 2),
    stats: [(id: "hp"), (id: "mp"), (id: "attack"), (id: "defence"), (id: "speed")],
    moves: {"hit": (power: 1), "cut": (power: 1, uses: 50, mp: 1)},
    classes: {"squire": (base: {"hp": 100, "mp": 50, "attack": 10, "speed": 9}, growth: {"attack": 10}, moves: [(1, "cut")])},
    heroes: {"tam": (class: "squire"), "tam_in_armour": (class: "squire")},
    species: {
        "ogre": (base: {"hp": 60, "attack": 20}, moves: [(1, "hit")]),
        "giant": (base: {"hp": 600, "attack": 40}, moves: [(1, "hit")]),
        "cub": (base: {"hp": 10, "attack": 1}, moves: [(1, "hit")], evolves: [(into: "bear", level: 4)]),
        "bear": (base: {"hp": 900, "attack": 60, "speed": 9}, moves: [(1, "hit")]),
    },
    items: {
        "elixir": (price: 90, effects: [HealShare(1.0)]), "tonic": (price: 7, effects: [Heal(80)]),
        "axe": (slot: "hand", stats: {"attack": 50}),
    },
    encounters: {"moor": (foes: [(species: "ogre", weight: 3), (species: "giant")]), "nowhere": ()},
    trainers: {"bo": (team: [(species: "ogre", level: 2)])},
    troops: {"boss": (team: [(species: "ogre", level: 3)], events: [(when: Fallen(0), script: "Again")])},
)"#;

fn game(start: &str, again: &str) -> App<Party> {
    let yarn = games::yarn(&[&format!("Start: {start}"), &format!("Again: {again}")]);
    let mut files = games::files(&[games::map(&["@n"], &["n; script=Start"])], &yarn);
    files.push(("tables/all.ron".into(), TABLES.into()));
    let app = App::new(Overworld::new("a")).assets(Assets::embedded(files));
    app.rpg(Rpg::new(World::default()).formulas(Flat)).saves(Saves::overworld("a"))
}

/// Tam, with an empty bag, and this for the boss's event.
fn balance(again: &str) -> Balance<Party> {
    Balance::new(|| game("<<join tam>>", again)).bag([]).count(3)
}

fn boss(again: &str) -> Results {
    balance(again).against(["boss"]).levels([2]).play().unwrap()
}

#[test]
fn it_tallies_what_the_games_own_formulas_make_of_a_battle() {
    let results = balance("Ow.").against(["bo"]).levels([1, 2]).play().unwrap();
    let (weak, strong) = (results.get("bo", 1).unwrap(), results.get("bo", 2).unwrap());
    assert_eq!((weak.won, weak.lost, weak.turns, weak.hp, weak.fallen), (0.0, 1.0, 5.0, 1.0, 1.0));
    assert_eq!((strong.won, strong.turns, strong.uses, strong.items), (1.0, 3.0, 3.0, 0.0));
    assert_eq!(
        results.to_string(),
        "Party: tam\nBag: none\nBattles: 3 for each opponent and level, 6 in all, with seed 0\n\n\
         bo (trainer, level 2)\n  \
         level    won  turns  HP spent  MP spent   uses  fallen\n      \
             1     0%    5.0      100%       10%    5.0     1.0\n      \
             2   100%    3.0       40%        6%    3.0     0.0\n"
    );
    let csv = results.to_csv().unwrap();
    assert!(csv.starts_with("opponent,kind,level,battles,won,lost,turns,hp,mp,uses,items,price,fallen\n"));
    assert!(csv.ends_with("\nbo,trainer,2,3,1.0000,0.0000,3.0000,0.4000,0.0600,3.0000,0.0000,0.0000,0.0000\n"));
    let svg = results.to_svg().unwrap();
    assert!(svg.starts_with("<svg") && svg.contains("trainer, level 2") && svg.trim_end().ends_with("</svg>"));
}

#[test]
fn by_default_it_plays_every_opponent_until_it_is_no_threat() {
    let results = Balance::new(|| game("<<join tam>>", "Ow.")).count(40).play().unwrap();
    assert!(results.to_string().starts_with("Party: tam\nBag: tonic=3\n"), "{results}");
    let levels = |id| Vec::from_iter(results.tallies().filter(|it| it.0 == id).map(|it| it.1.level));
    assert_eq!(
        (levels("bo"), levels("boss"), levels("nowhere")),
        (vec![1, 2, 3, 4, 5], vec![1, 2, 3, 4, 5, 6], vec![])
    );
    assert!(levels("moor").starts_with(&[1, 2, 3, 4, 6, 10]), "{results}");
    let rescued = results.get("bo", 1).unwrap();
    assert_eq!((rescued.won, rescued.items, rescued.price), (1.0, 1.0, 7.0));
}

#[test]
fn a_tally_depends_on_the_seed_and_on_nothing_else_that_is_played() {
    let moor = |balance: Balance<Party>| balance.count(400).play().unwrap().get("moor", 2).unwrap();
    let alone = moor(balance("Ow.").against(["moor"]).levels([2]));
    assert!((0.68..0.82).contains(&alone.won), "three in four are ogres: {alone:?}");
    assert_eq!(alone, moor(balance("Ow.").against(["bo", "moor"]).levels([1, 2])));
    assert_ne!(alone, moor(balance("Ow.").against(["moor"]).levels([2]).seed(1)));
}

#[test]
fn a_second_phase_counts_and_what_is_only_shown_is_left_out() {
    let shows = "Ogre: Again! | <<flash 1>> | <<wait 2>> | <<balloon hero sweat>> | <<shop none>> | -> Eek";
    assert_eq!(boss(shows).get("boss", 2).unwrap().won, 1.0);
    let risen = boss(&format!("{shows} | <<transform 0 giant>> | <<recover_foe 0>>")).get("boss", 2).unwrap();
    assert_eq!((risen.won, risen.turns), (0.0, 5.0));
    let summoned = boss("<<if foes_left() == 0 and hp_of(1) == 60>> | <<summon cub 1>> | <<endif>>");
    assert_eq!(summoned.get("boss", 2).unwrap().turns, 4.0);
    assert_eq!(boss("<<heal>>").get("boss", 2).unwrap().hp, 0.0);
    assert_eq!(boss("<<game_over>>").get("boss", 2).unwrap().lost, 1.0);
    assert!(boss("<<end_battle>>").to_string().contains("won   lost"));
}

#[test]
fn each_battle_starts_from_the_same_flags() {
    let once = "<<declare $spent = false>> | <<if not $spent>> | <<set $spent to true>> | <<game_over>> | <<endif>>";
    assert_eq!(boss(once).get("boss", 2).unwrap().lost, 1.0);
    let results = balance(once).set("spent", true).against(["boss"]).levels([2]).play().unwrap();
    assert_eq!(results.get("boss", 2).unwrap().won, 1.0);
}

#[test]
fn a_games_own_command_can_change_the_battle() {
    let rise = |cx: &mut Context<Party>| stage::commands::summon(cx, "giant".into(), 1);
    let results = Balance::new(|| game("<<join tam>>", "<<rise>>").command("rise", rise)).levels([2]).count(1).play();
    assert_eq!(results.unwrap().get("boss", 2).unwrap().lost, 1.0);
}

#[test]
fn a_faulty_or_endless_event_stops_only_its_own_opponent() {
    for (again, fault) in [("<<transform 0 gaint>>", "did you mean `giant`?"), ("Ha. | <<jump Again>>", "does not end")]
    {
        let results = balance(again).levels([2]).play().unwrap();
        let error = results.get("boss", 2).unwrap_err();
        assert!(error.to_string().contains(fault) && error.file() == Some("dialogue/story.yarn"), "{error}");
        assert!(results.faults().count() == 1 && results.get("bo", 2).is_ok());
    }
}

#[test]
fn species_that_join_are_evolved_and_those_of_one_level_are_a_choice() {
    let play =
        |start: &str| Balance::new(|| game(start, "Ow.")).against(["bo"]).levels([3, 4]).count(1).play().unwrap();
    let cub = play("<<join cub 2>>");
    assert_eq!((cub.get("bo", 3).unwrap().won, cub.get("bo", 4).unwrap().won), (0.0, 1.0));
    let many = play("<<join bear 9>> | <<join cub 2>> | <<join ogre 2>> | <<join cub 2>>").to_string();
    assert!(many.starts_with("Party: cub/ogre, bear (from level 9)\n"), "{many}");
    assert!(play("Nobody joins.").to_string().starts_with("Party: tam, tam_in_armour\n"));
}

#[test]
fn the_party_can_be_chosen_or_come_from_a_save() {
    let armed = balance("Ow.").party(["tam+axe"]).levels([1]).play().unwrap();
    assert_eq!(armed.get("bo", 1).unwrap().turns, 1.0);

    let game = || game("<<join tam 2>> | <<change_hp tam -90>> | <<give_item elixir>>", "Ow.");
    let mut play = Playtest::new(game());
    play.talk_to("n").finish_dialogue();
    play.context_mut().save(Slot::Number(1));
    play.wait(Ticks(2));
    let storage: Storage = play.context().storage.clone();
    let results = Balance::new(game).load(storage.clone(), Slot::Number(1)).count(1).play().unwrap();
    assert!(results.to_string().starts_with("Party: tam\nBag: elixir=1\n"), "{results}");
    assert_eq!((results.tallies().count(), results.get("bo", 2).unwrap().hp), (3, 0.4));
    assert!(Balance::new(game).load(storage, Slot::Number(2)).play().is_err());
}

#[test]
fn wrong_ids_and_numbers_are_errors() {
    let error = |balance: Balance<Party>| balance.play().unwrap_err().to_string();
    let usual = || balance("Ow.");
    assert!(error(usual().against(["bos"])).ends_with("did you mean `boss`?"));
    assert!(error(usual().party(["tam", "cub/oger"])).ends_with("did you mean `ogre`?"));
    assert!(error(usual().party(["tam+axes"])).ends_with("did you mean `axe`?"));
    assert!(error(usual().bag([("tonik", 1)])).ends_with("did you mean `tonic`?"));
    assert_eq!(error(usual().party(["tam+tonic"])), "`tam` cannot wear `tonic`");
    assert_eq!(error(usual().against(["nowhere"])), "the encounter table `nowhere` has no foes");
    assert_eq!(error(usual().levels([31])), "a level is 1 to 30, not 31");
    assert_eq!(error(usual().count(0)), "the count of battles is 1 or more");
}

#[test]
fn a_game_without_the_kit_has_no_battles() {
    let results = Balance::new(|| games::game(&[games::map(&["@"], &[])], "")).play().unwrap();
    assert_eq!(results.to_string(), "This game has no battles to balance.\n");
}
