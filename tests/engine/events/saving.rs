use super::*;
use proptest::prelude::*;
use tallgrass::{Settings, TextSpeed, story::MapState};

/// Starts `app` from what `play` has come to, through text, as a save file would.
fn reloaded(play: &Play, app: App<u32>) -> Play {
    let (old, mut new) = (play.context(), Playtest::new(app));
    let state: MapState = ron::from_str(&ron::to_string(&old.map_state().unwrap()).unwrap()).unwrap();
    let cx = new.context_mut();
    cx.flags.restore(old.flags.clone());
    (cx.random, cx.screen) = (old.random.clone(), old.screen.clone());
    new.start_at(Overworld::from_saved(state))
}

fn busy_game() -> App<u32> {
    let first = [
        "elder; sheet=person.png; script=Scene; move=wander 1",
        "guard; sheet=person.png; move=toward hero; rest=0.2; trigger=event_touch; script=Caught; when=not $self_done",
        "p; trigger=parallel; script=Clock",
        "door; to=b",
    ];
    let second =
        ["door; to=a", "a; trigger=autorun; script=Welcome", "cat; sheet=person.png; move=to 0 0, jump, to 3 1"];
    let nodes = [
        "Scene: <<balloon self idea>> | <<walk hero back>> #nowait | <<pan door 0.3>> | -> Yes |     <<transfer b>> | -> No |     <<pan hero 0.2>>",
        "Caught: <<animation hero spark.ini>> #nowait | Got you. | <<set $self_done to dice(2) == 1>> | <<walk self away hero 2>>",
        "Clock: <<set $n to $n + dice(6)>> | <<wait 0.3>>",
        "Welcome: <<walk hero random 2>> | <<erase>>",
        "Spikes: <<set $hurt to $hurt + 1>> | <<wait 0.1>>",
    ];
    let maps = [map(&["d@e.", "^__.", "v..g", "p..."], &first), map(&["..@d", "a.c."], &second)];
    app(&maps, &yarn(&nodes)).settings(Settings { text_speed: TextSpeed::Instant, ..Settings::default() })
}

/// Each press is followed by a wait, since a message that has just opened takes none.
fn any_presses() -> impl Strategy<Value = Vec<(Action, u32)>> {
    let actions =
        vec![Action::Left, Action::Right, Action::Right, Action::Up, Action::Down, Action::Confirm, Action::Confirm];
    prop::collection::vec((prop::sample::select(actions), 0..25_u32), 0..40)
}

fn press_all(play: &mut Play, presses: &[(Action, u32)]) {
    for &(action, pause) in presses {
        // The window itself is no part of a save: it opens again, with its cursor at the top.
        match play.top() {
            "Overworld" => play.press(action),
            _ => play.wait(secs(0.5)).press(Action::Confirm),
        };
        play.wait(Ticks(pause));
    }
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn a_map_saved_at_any_tick_goes_on_as_if_it_had_not_been(before in any_presses(), after in any_presses()) {
        let mut straight = Playtest::new(busy_game());
        press_all(&mut straight, &before);
        prop_assert!(straight.context().can_save_map());
        let mut loaded = reloaded(&straight, busy_game());
        prop_assert_eq!(straight.hash(), loaded.hash());
        [&mut straight, &mut loaded].into_iter().for_each(|play| press_all(play, &after));
        prop_assert_eq!(straight.hash(), loaded.hash());
    }
}

#[test]
fn a_save_survives_edits_to_its_map() {
    let nodes =
        yarn(&["Open: <<set $self_open to true>> | <<walk guard down>> | <<walk kid down>> | <<walk bat wait 9>>"]);
    let [chest, guard, kid] =
        ["chest; script=Open; when=not $self_open", "guard; sheet=person.png", "kid; sheet=person.png"];
    let mut play =
        Playtest::new(app(&[map(&["@cgkb", "....."], &[chest, guard, kid, "bat; sheet=person.png"])], &nodes));
    play.talk_to("chest").wait(secs(2.0));

    // The chest has another id, the kid has moved, the bat is gone, and there is a newcomer and a wall.
    let edited = || app(&[map(&["#cg@.", "...nk"], &["new; sheet=person.png", kid, guard, chest])], &nodes);
    let loaded = reloaded(&play, edited());
    assert_eq!(
        ["guard", "kid", "new"].map(|name| character(&loaded, name).cell()),
        [ivec2(2, 1), ivec2(4, 1), ivec2(3, 1)]
    );
    assert!(!character(&loaded, "chest").is_solid() && loaded.context().has_control());
    assert_eq!(loaded.hero_cell().manhattan_distance(IVec2::ZERO), 1);
}
