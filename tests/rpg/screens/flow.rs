//! From the title to the credits, replacing screens, and what no screen may break on.

use super::*;
use tallgrass::{
    Storage,
    rpg::{Ailment, KnownMove, screens::*},
    save::Saves,
};

const MAP: &str = r#"<map width="2" height="1" tilewidth="16" tileheight="16"><objectgroup>
    <object id="1" name="start" x="0" y="0" width="16" height="16"/></objectgroup></map>"#;
const YARN: &str = "title: Whistle\n---\nPeep!\n<<set $whistled to true>>\n===\n";
const MORE: &str = r#"
    items: {"whistle": (name: "Whistle", key: true, script: "Whistle")},
    screens: (title: (name: "Foxes"), credits: ["Made by foxes"], menu: [Party, Bag, Equip, Skills, Index, Quests, Save, Options]),
"#;

struct Boot;

impl State<Party> for Boot {
    fn enter(&mut self, cx: &mut Context<Party>) -> Result<()> {
        cx.set_tables(crate::tables_with("day_minutes: 10, start_hour: 9", MORE));
        cx.replace(Title::new("home"));
        Ok(())
    }
}

fn app() -> App<Party> {
    let french = "menu-bag = Sac\nitem-tonic = Tonique";
    let files = [("maps/home.tmx", MAP), ("dialogue/all.yarn", YARN), ("lang/fr/game.ftl", french)];
    App::new(Boot)
        .assets(Assets::embedded(files.map(|(path, text)| (path, text.as_bytes()))))
        .world(World::default().on_action(Action::Menu, |cx| _ = cx.open(FieldMenu::new())))
        .saves(Saves::overworld("home"))
}

fn begun(mut play: Playtest<Party>) -> Playtest<Party> {
    play.choose("New game").wait_until(|play| play.top() == "Overworld").wait(secs(1.0));
    play
}

#[test]
fn continue_is_offered_once_there_is_a_save() {
    let storage = Storage::memory();
    let mut play = Playtest::with_storage(app(), storage.clone());
    assert!(play.wait(Ticks(1)).sees("Foxes") && !play.sees("Continue"));
    let mut play = begun(play);
    join(&mut play, "kit");
    play.context_mut().flags.add_money(75);
    assert!(play.press(Action::Menu).wait(Ticks(1)).sees("75 G") && play.sees("9:00") && play.sees("Kit"));
    play.choose("Save").choose("Slot 1").wait(Ticks(2));

    let mut play = Playtest::with_storage(app(), storage);
    play.wait(Ticks(1)).press(Action::Confirm).choose("Slot 1").wait(Ticks(2));
    assert_eq!((species(&play.game().members), play.states()), (vec!["kit"], vec!["Overworld"]));
}

#[test]
fn a_new_game_after_game_over_keeps_nothing() {
    let mut play = begun(Playtest::new(app()));
    join(&mut play, "kit");
    give(&mut play, &[("tonic", 1)]);
    play.context_mut().screen.fade_out(Color::BLACK, Ticks(0));
    open(&mut play, GameOver::new());
    play.choose("Back to the title").wait_until(|play| play.states() == ["Title"]);
    assert_eq!(play.wait(secs(1.0)).context().screen.brightness(), 255.0);
    let play = begun(play);
    assert_eq!((play.game(), held(&play, "tonic")), (&Party::default(), 0));
}

#[test]
fn the_credits_roll_and_then_stay_until_confirm() {
    let mut play = begun(Playtest::new(app()));
    open(&mut play, Credits::new());
    assert!(play.press(Action::Confirm).sees("Made by foxes"));
    play.wait_until(|play| play.sees("The End")).wait(secs(60.0));
    assert_eq!(play.top(), "Credits");
    play.press(Action::Confirm).wait_until(|play| play.states() == ["Title"]);
}

#[test]
fn an_items_script_runs_on_the_map_with_the_menus_closed() {
    let mut play = begun(Playtest::new(app()));
    give(&mut play, &[("whistle", 1)]);
    play.press(Action::Menu).choose("Bag").choose("Whistle").wait_until(|play| play.sees("Peep!"));
    assert_eq!(play.states(), ["Overworld", "MessageWindow"]);
    assert!(play.finish_dialogue().context().flags.switch("whistled") && held(&play, "whistle") == 1);
}

#[test]
fn screens_speak_the_players_language() {
    let mut play = begun(Playtest::new(app()));
    give(&mut play, &[("tonic", 1)]);
    play.context_mut().settings.language = Some("fr".into());
    assert!(play.wait(Ticks(1)).press(Action::Menu).choose("Sac").wait(Ticks(1)).sees("Tonique"));
}

struct AlwaysSecond;

impl State<Party, Option<usize>> for AlwaysSecond {
    fn enter(&mut self, cx: &mut Context<Party>) -> Result<()> {
        self.close(cx, Some(1));
        Ok(())
    }
}

#[test]
fn a_game_replaces_a_screen_and_adds_an_entry() {
    let screens = Screens::new().replace(|_: MemberPicker| AlwaysSecond).entry("Beg", |cx| cx.flags.add_money(1));
    let mut play = begun(Playtest::new(app()));
    play.context_mut().set_screens(screens);
    ["kit", "sprig"].into_iter().for_each(|id| join(&mut play, id));
    member(&mut play, 1).hp = 1;
    give(&mut play, &[("tonic", 1)]);
    assert!(play.press(Action::Menu).choose("Beg").wait(Ticks(1)).sees("1 G"));
    assert!(play.area_of("Beg").min.y < play.area_of("Save").min.y);
    play.choose("Bag").choose("Tonic").finish_dialogue();
    assert_eq!(play.game().members[1].hp, 21);
}

/// Opens each screen, presses buttons at random, and backs out. Nobody and nothing that is worn may be lost.
fn mash_every_screen(play: &mut Playtest<Party>) {
    let openers: [fn(&mut Playtest<Party>); 10] = [
        |play| _ = open(play, FieldMenu::new()),
        |play| _ = open(play, PartyScreen::new()),
        |play| _ = open(play, SummaryScreen::new(9)),
        |play| _ = open(play, BagScreen::new()),
        |play| _ = open(play, ItemPicker::new()),
        |play| _ = open(play, EquipScreen::new()),
        |play| _ = open(play, SkillScreen::new()),
        |play| _ = open(play, StorageScreen::new()),
        |play| _ = open(play, IndexScreen::new()),
        |play| _ = open(play, QuestScreen::new()),
    ];
    let census = |play: &Playtest<Party>| {
        let fighters = || play.game().members.iter().chain(&play.game().storage);
        let worn = fighters().flat_map(|it| it.equipment.values()).filter(|id| id.contains("sword")).count() as u32;
        (
            fighters().count(),
            worn + ["oak_sword", "iron_sword", "lost_sword"].map(|id| held(play, id)).iter().sum::<u32>(),
        )
    };
    let (before, mut random) = (census(play), Random::new(7));
    let actions =
        [Action::Up, Action::Down, Action::Left, Action::Right, Action::Confirm, Action::Confirm, Action::Cancel];
    for opener in openers {
        for _ in 0..120 {
            if play.top() == "Blank" {
                opener(play);
                assert!(!play.texts().is_empty());
            }
            let action = actions[random.range(0..actions.len() as u32) as usize];
            let action = if play.top() == "Options" { Action::Cancel } else { action };
            play.press(action).wait(Ticks(2));
        }
        for _ in 0..6 {
            play.finish_dialogue().press(Action::Cancel);
        }
        assert_eq!((play.top(), census(play)), ("Blank", before));
    }
}

#[test]
fn no_screen_breaks_with_no_tables_and_nobody() {
    mash_every_screen(&mut game_with(Rc::default(), &[]));
}

#[test]
fn no_screen_breaks_or_loses_what_a_patch_removed() {
    let mut play = game(&["tam", "kit", "sprig", "wisp", "oak", "vixen", "kit"]);
    give(&mut play, &[("lost_sword", 1), ("iron_sword", 2), ("tonic", 9), ("root", 2), ("dew", 2)]);
    play.context_mut().game.set_quest_step("lost", "x");
    play.context_mut().game.set_quest_step("lamp", "lost");
    let tam = member(&mut play, 0);
    (tam.hero, tam.hp) = (Some("lost".into()), 1);
    tam.equipment.insert("weapon".into(), "lost_sword".into());
    tam.moves.insert(0, KnownMove { id: "lost".into(), spent: 3 });
    tam.statuses.push(Ailment { id: "lost".into(), turns: None });
    member(&mut play, 1).species = "lost".into();
    member(&mut play, 2).nickname = Some("[wave]Sir Reginald ".repeat(20));
    mash_every_screen(&mut play);
}

#[test]
fn no_screen_breaks_on_a_small_mirrored_screen() {
    let mut play = game(&["tam", "kit"]);
    give(&mut play, &[("iron_sword", 1), ("tonic", 9)]);
    play.context_mut().scene.set_size(vec2(160.0, 120.0));
    play.context_mut().theme.right_to_left = true;
    mash_every_screen(&mut play);
}
