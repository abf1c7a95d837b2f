use super::*;
use tallgrass::story::commands::{self, Wait};

struct Battle;

impl State<u32> for Battle {
    fn update(&mut self, cx: &mut Context<u32>) -> Result<()> {
        if cx.input.pressed(Action::Cancel) {
            cx.pop();
        }
        Ok(())
    }
}

#[test]
fn a_step_into_grass_starts_a_battle_and_the_map_waits_under_it() {
    let world = World::new("person.png").on_step(|cx, cell| {
        if cx.field()?.terrain.has(cell, "grass") {
            cx.script(async |s| s.run(Battle).await);
        }
        Ok(())
    });
    let maps = [map(&["@.\"..", "p...."], &["p; trigger=parallel; script=Count"])];
    let mut play = Playtest::new(app(&maps, &yarn(&["Count: <<set $n to $n + 1>>"])).world(world));
    assert!(!play.try_walk_to(ivec2(4, 0)));
    let count = number(&play, "n");
    assert_eq!((number(play.wait(secs(1.0)), "n"), play.top(), play.hero_cell()), (count, "Battle", ivec2(2, 0)));
    assert_eq!(play.press(Action::Cancel).walk_to(ivec2(4, 0)).hero_cell(), ivec2(4, 0));
}

#[test]
fn the_menu_opens_when_the_step_ends_and_never_in_a_cutscene() {
    let world = World::default().on_action(Action::Menu, |cx| _ = cx.push(Battle)).on_enter(|cx| cx.game += 1);
    let mut play =
        Playtest::new(app(&[map(&["@...e"], &["e; script=Wait"])], &yarn(&["Wait: <<wait 1>>"])).world(world));
    play.hold(Action::Right).wait(Ticks(5)).press(Action::Menu).wait(secs(1.0));
    assert_eq!((play.top(), play.hero_cell().x, *play.game()), ("Battle", 1, 1));
    play.release(Action::Right).press(Action::Cancel).talk_to("e").press(Action::Menu).wait(secs(2.0));
    assert_eq!(play.top(), "Overworld");
}

#[test]
fn a_rust_cutscene_uses_the_same_commands_and_cannot_be_saved() {
    let dance = |cx: &mut Context<u32>| {
        Wait::task(cx.background(async |s| {
            s.perform(|cx| commands::walk(cx, "hero".into(), "down, right".parse()?)).await?;
            s.say("Ta-da.").await;
            s.perform(|cx| commands::transfer(cx, "b".into(), None, None)).await
        }))
    };
    let maps = [map(&["@e", ".."], &["e; script=Dance"]), map(&["..@"], &[])];
    let mut play = Playtest::new(app(&maps, &yarn(&["Dance: <<dance>>"])).command("dance", dance));
    play.talk_to("e").wait_until(|play| play.sees("Ta-da."));
    assert_eq!((play.hero_cell(), play.context().can_save_map()), (ivec2(1, 1), false));
    assert_eq!((play.finish_dialogue().hero_cell(), play.context().can_save_map()), (ivec2(2, 0), true));
}

#[test]
fn a_world_has_its_own_speed_and_balloons_and_may_forbid_running() {
    let world = World::default().speed(2.0).run_with(None).balloons("spark.ini");
    let mut play = Playtest::new(app(&[map(&["@...."], &[])], "").world(world));
    assert_eq!(play.hold(Action::Cancel).hold(Action::Right).wait(Ticks(61)).hero_cell().x, 3);
    assert_eq!(play.context().field_view().unwrap().balloons[8].size(), uvec2(16, 16));
}

#[test]
fn the_timer_is_shown_while_it_runs_unless_the_world_hides_it() {
    let script = yarn(&["Race: <<start_timer 61>> | <<wait 3>> | <<stop_timer>>"]);
    let game = || app(&[map(&["@e"], &["e; script=Race"])], &script);
    let mut play = Playtest::new(game());
    assert_eq!(play.talk_to("e").wait(secs(0.5)).texts(), ["1:01"]);
    assert_eq!(play.wait(secs(2.0)).texts(), ["0:59"]);
    assert!(play.wait(secs(1.0)).texts().is_empty());
    assert_eq!(play.talk_to("e").wait(secs(0.5)).texts(), ["1:01"]);
    let mut hidden = Playtest::new(game().world(World::default().timer_at(None)));
    assert!(hidden.talk_to("e").wait(secs(0.5)).texts().is_empty());
}

#[test]
fn a_parallel_event_that_keeps_starting_the_same_thing_holds_up_no_cutscene() {
    let (rows, objects) = (["@e..", "p..."], ["e; script=Scene", "p; trigger=parallel; script=Pest"]);
    for command in ["walk e wait 0.5", "balloon e heart", "animation e spark.ini", "pan e 1"] {
        let pest = format!("Pest: <<{command}>> #nowait | <<wait 0>>");
        let mut play = play(&rows, &objects, &[&format!("Scene: <<{command}>> | <<set $ends to 1>>"), &pest]);
        assert_eq!(number(play.talk_to("e").wait(secs(2.0)), "ends"), 1.0, "{command}");
    }
    let scene = |cx: &mut Context<u32>| {
        Wait::task(cx.background(async |s| s.perform(|cx| commands::walk(cx, "e".into(), "right".parse()?)).await))
    };
    let script = yarn(&["Scene: <<scene>>", "Pest: <<walk e wait 0.5>>"]);
    let mut play = Playtest::new(app(&[map(&rows, &objects)], &script).command("scene", scene));
    assert!(play.talk_to("e").wait(secs(2.0)).context().has_control());
}
