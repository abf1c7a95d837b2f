use Guard::*;
use tallgrass::{Ticks, ai::*};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Guard {
    Calm,
    Stand,
    Patrol,
    Out,
    Back,
    Alarm,
}

#[derive(Default)]
struct Post {
    log: Vec<String>,
    order: Option<Guard>,
}

fn mode(state: Guard) -> Mode<Guard, Post> {
    Mode::<_, Post>::new(state)
        .on_enter(move |post| post.log.push(format!("+{state:?}")))
        .on_exit(move |post| post.log.push(format!("-{state:?}")))
}

fn obeying(mode: Mode<Guard, Post>, states: &[Guard]) -> Mode<Guard, Post> {
    states.iter().fold(mode, |mode, &to| mode.when(move |post| post.order == Some(to), to))
}

fn guard(outer_history: bool, inner_history: bool) -> StateMachine<Guard, Post> {
    let history = |mode: Mode<_, _>, on| if on { mode.with_history() } else { mode };
    let patrol = history(mode(Patrol), inner_history).inside([obeying(mode(Out), &[Back, Out, Calm]), mode(Back)]);
    let calm = history(mode(Calm), outer_history).inside([mode(Stand), patrol]);
    StateMachine::new([obeying(calm, &[Alarm, Patrol]), obeying(mode(Alarm), &[Calm])]).unwrap()
}

/// Gives each order for a tick, and tells what the last entered and left.
fn give(machine: &StateMachine<Guard, Post>, mind: &mut Mind, orders: &[Guard]) -> String {
    let mut post = Post::default();
    for &order in orders {
        post = Post { order: Some(order), log: Vec::new() };
        machine.think(mind, &mut post);
    }
    post.log.join(" ")
}

#[test]
fn states_are_left_from_the_inside_out_and_entered_from_the_outside_in() {
    let (machine, mind) = (guard(false, false), &mut Mind::default());
    assert_eq!(give(&machine, mind, &[Stand]), "+Calm +Stand");
    assert_eq!(give(&machine, mind, &[Patrol]), "-Stand +Patrol +Out");
    assert_eq!(give(&machine, mind, &[Patrol]), "", "a state does not restart one that is active inside it");
    assert_eq!(give(&machine, mind, &[Out]), "-Out +Out");
    assert_eq!(give(&machine, mind, &[Calm]), "-Out -Patrol -Calm +Calm +Stand");
    assert_eq!(give(&machine, mind, &[Patrol, Back]), "-Out +Back");
    assert_eq!(mind.to_string(), "Calm > Patrol > Back");
    assert!(machine.is_in(mind, Patrol) && !machine.is_in(mind, Stand));
    assert_eq!(give(&machine, mind, &[Alarm]), "-Back -Patrol -Calm +Alarm");
}

#[test]
fn history_goes_back_as_deep_as_it_is_asked_for() {
    let back_in = |outer, inner| {
        let mut mind = Mind::default();
        give(&guard(outer, inner), &mut mind, &[Patrol, Back, Alarm, Calm]);
        mind.to_string()
    };
    assert_eq!(back_in(false, true), "Calm > Stand");
    assert_eq!(back_in(true, false), "Calm > Patrol > Out");
    assert_eq!(back_in(true, true), "Calm > Patrol > Back");
}

#[test]
fn an_outer_way_out_wins_and_one_is_taken_in_a_tick() {
    let inner = mode(Stand).when(|_| true, Patrol);
    let calm = mode(Calm).when(|_| true, Alarm).inside([inner, mode(Patrol)]);
    let (machine, mut mind) = (StateMachine::new([calm, mode(Alarm).when(|_| true, Calm)]).unwrap(), Mind::default());
    assert_eq!(give(&machine, &mut mind, &[Out]), "+Calm +Stand -Stand -Calm +Alarm");
}

#[test]
fn a_timed_state_acts_for_exactly_its_time_and_finished_work_moves_on() {
    let mode = Mode::<_, String>::new;
    let work = |log: &mut String| {
        log.push('w');
        if log.ends_with("ww") { Status::Success } else { Status::Running }
    };
    let machine =
        StateMachine::new([mode(Stand).act(|log| log.push('s')).after(Ticks(3), Out), mode(Out).act(work).then(Stand)]);
    let (machine, mut mind, mut log) = (machine.unwrap(), Mind::default(), String::new());
    (0..10).for_each(|_| machine.think(&mut mind, &mut log));
    assert_eq!(log, "ssswwsssww");
}

#[test]
fn a_saved_mind_keeps_its_place_and_history_and_outlives_an_edit() {
    let (machine, mut mind) = (guard(true, true), Mind::default());
    give(&machine, &mut mind, &[Patrol, Back, Alarm]);
    let mut loaded: Mind = ron::from_str(&ron::to_string(&mind).unwrap()).unwrap();
    assert_eq!(give(&machine, &mut loaded, &[Calm]), "-Alarm +Calm +Patrol +Back");

    let without_back = StateMachine::new([mode(Alarm), mode(Calm).inside([mode(Patrol).inside([mode(Out)])])]).unwrap();
    assert_eq!(give(&without_back, &mut loaded, &[Stand]), "+Out");
    assert_eq!(give(&StateMachine::new([mode(Stand)]).unwrap(), &mut loaded, &[Stand]), "+Stand");
    assert_eq!(loaded.to_string(), "Stand");
}

#[test]
fn a_faulty_machine_is_refused() {
    let fault = |modes: Vec<_>| StateMachine::new(modes).err().unwrap().to_string();
    assert_eq!(fault(vec![mode(Calm).inside([mode(Calm)])]), "the state `Calm` is in the machine twice");
    assert_eq!(fault(vec![mode(Calm).then(Out)]), "the state `Calm` leads to `Out`, which is not in the machine");
}
