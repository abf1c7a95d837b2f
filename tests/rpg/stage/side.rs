//! The side view.

use super::*;
use tallgrass::input::Device;

const LOOK: &str = r#"battle: (view: Side), troops: {"mob": (team: [
    (species: "sprig"), (species: "sprig"), (species: "sprig"), (species: "sprig"), (species: "sprig"), (species: "sprig"),
])}"#;

fn heroes() -> Play {
    game(SIDE_RULES, LOOK, "", &[("vixen", 30), ("kit", 7), ("sprig", 30)])
}

#[test]
fn cancel_goes_back_a_step_at_a_time_and_then_to_the_hero_before() {
    let mut play = heroes();
    challenge(&mut play, "pair");
    play.choose("Guard").choose("Skill").choose("Ember").move_to("Sprig B").press(Action::Cancel);
    play.move_to("Ember").press(Action::Cancel).move_to("Attack").press(Action::Cancel);
    // The first hero chooses again, and has nobody to go back to.
    play.move_to("Attack").press(Action::Cancel).choose("Attack").choose("Sprig B").choose("Guard").choose("Guard");
    watch_for(&mut play, "Vixen attacks!");
    // With one foe left there is nobody to pick.
    play.choose("Attack").choose("Guard").choose("Guard");
    assert_eq!(result(&mut play), "Won");
}

#[test]
fn each_of_six_foes_can_be_picked_by_pad_and_by_mouse() {
    for device in [Device::Keyboard, Device::Mouse] {
        let mut play = heroes();
        play.using(device);
        challenge(&mut play, "mob");
        for letter in ["F", "A", "D", "C", "E"] {
            play.choose("Attack").choose(&format!("Sprig {letter}")).choose("Guard").choose("Guard");
        }
        play.choose("Attack").choose("Guard").choose("Guard");
        assert_eq!(result(&mut play), "Won");
        assert_eq!(play.context().flags.item_count("tonic"), 6);
    }
}

#[test]
fn a_skill_costs_mp_and_one_that_costs_too_much_cannot_be_chosen() {
    for (mp, is_allowed) in [(3, true), (2, false)] {
        let mut play = game(SIDE_RULES, LOOK, "", &[("sprig", 30)]);
        let member = &mut play.context_mut().game.members[0];
        (member.hp, member.mp) = (20, mp);
        challenge(&mut play, "pair");
        play.choose("Skill").choose("Mend").finish_dialogue();
        assert_eq!(play.sees("3 MP"), !is_allowed);
        assert_eq!(play.texts().contains(&"0"), is_allowed, "{:?}", play.texts());
    }
}

#[test]
fn a_hero_who_came_in_fallen_can_be_revived_and_then_acts() {
    let mut play = heroes();
    play.context_mut().game.members[1].hp = 0;
    play.context_mut().flags.add_items("root", 1);
    challenge(&mut play, "pair");
    watch_for(play.choose("Item").choose("Root").choose("Kit").choose("Guard"), "Kit is up again!");
    watch_for(
        play.choose("Guard").choose("Skill").choose("Ember").choose("Sprig A").choose("Guard"),
        "Kit uses Ember!",
    );
}
