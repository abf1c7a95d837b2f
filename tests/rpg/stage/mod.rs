//! The battle screen and the scenes of growing up, played by their labels.

mod facing;
mod growing;
mod side;
mod troops;

use tallgrass::{
    prelude::*,
    rpg::{
        Fighter, Party,
        battle::Opponent,
        stage::{BattleScreen, commands},
        tables::TimeOfDay,
    },
    testing::Playtest,
};

type Play = Playtest<Party>;

const SIDE_RULES: &str = r#"on_field: 3, attack_move: "nip""#;

/// What a battle opens over.
struct Meadow;

impl State<Party> for Meadow {}

/// A game with these rules, more tables, this dialogue, and a party of pairs of a species and a level.
fn game(rules: &str, more: &str, yarn: &str, members: &[(&str, u32)]) -> Play {
    let sound = include_bytes!("../../../examples/monsters/assets/sound/bump.wav").to_vec();
    let sounds = ["field", "battle", "victory", "hit", "faint"].map(|name| (format!("{name}.wav"), sound.clone()));
    let yarn = (!yarn.is_empty()).then(|| ("dialogue/all.yarn".into(), yarn.as_bytes().to_vec()));
    let puff = ("puff.png".into(), include_bytes!("../../../examples/monsters/assets/ui/more.png").to_vec());
    let app = App::new(Meadow).assets(Assets::embedded(sounds.into_iter().chain(yarn).chain([puff])));
    let mut play = Playtest::new(app.commands(commands::add_to));
    let (cx, tables) = (play.context_mut(), super::tables_with(rules, more));
    for &(species, level) in members {
        cx.game.join(&tables, Fighter::new(&tables, species, level, &mut cx.random).unwrap());
    }
    cx.set_tables(tables);
    play
}

fn facing(members: &[(&str, u32)]) -> Play {
    game("", "", "", members)
}

/// Opens a state, and puts what it closes with in the flag `result`.
fn open<R: std::fmt::Debug + 'static>(play: &mut Play, state: impl State<Party, R>) {
    play.context_mut().script(async move |s| {
        let result = s.run(state).await;
        s.with(|cx| cx.flags.set("result", format!("{result:?}")));
    });
    play.wait(Ticks(1));
}

fn result(play: &mut Play) -> String {
    play.finish_dialogue();
    assert_eq!(play.states(), ["Meadow"], "the screen says {:?}", play.texts());
    play.context().flags.string("result").into()
}

fn wild(play: &mut Play, species: &str, level: u32) -> BattleScreen {
    let cx = play.context_mut();
    BattleScreen::new(Opponent::wild(Fighter::new(&cx.tables(), species, level, &mut cx.random).unwrap()))
}

fn meet(play: &mut Play, species: &str, level: u32) {
    let screen = wild(play, species, level);
    open(play, screen);
}

fn challenge(play: &mut Play, id: &str) {
    let cx = play.context_mut();
    let opponent = Opponent::named(&cx.tables(), id, TimeOfDay::Day, &mut cx.random).unwrap();
    open(play, BattleScreen::new(opponent));
}

/// Lets time pass, with no press, until the screen says this.
fn watch_for(play: &mut Play, words: &str) {
    play.wait_until(|play| play.sees(words));
}
