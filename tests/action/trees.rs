use tallgrass::{Ticks, ai::*};

#[derive(Clone, Default)]
struct Run {
    tick: usize,
    log: String,
}

/// Logs its name, and in each tick gives what `script` has for that: `r`, `s` or `f`. It logs an interruption with `!`.
fn leaf(name: &'static str, script: &'static str) -> Node<Run> {
    let work = move |run: &mut Run| {
        run.log += name;
        [Status::Running, Status::Success, Status::Failure]
            ["rsf".find(&script[run.tick % script.len()..][..1]).unwrap()]
    };
    Node::action(name, work).on_interrupt(move |run| run.log += &format!("!{name}"))
}

/// What each tick ran. A `+` or `-` is the node's success or failure. The mind goes through a save after each.
fn trace(node: Node<Run>, ticks: usize) -> String {
    let tree = Tree::new(Node::selector([Node::sequence([node, leaf("+", "s")]), leaf("-", "s")]));
    let mut mind = Mind::default();
    let tick = |tick| {
        let mut run = Run { tick, log: String::new() };
        tree.think(&mut mind, &mut run);
        mind = ron::from_str(&ron::to_string(&mind).unwrap()).unwrap();
        run.log
    };
    (0..ticks).map(tick).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_sequence_goes_on_from_the_running_child_and_stops_at_a_failure() {
    assert_eq!(trace(Node::sequence([leaf("a", "s"), leaf("b", "rrsf"), leaf("c", "s")]), 4), "ab b bc+ ab-");
}

#[test]
fn a_selector_lets_an_earlier_child_interrupt_a_later_one() {
    assert_eq!(trace(Node::selector([leaf("a", "ffrff"), leaf("b", "rrrsf")]), 5), "ab ab a!b ab+ ab-");
}

#[test]
fn an_interrupted_sequence_starts_again() {
    let steps = Node::sequence([leaf("b", "s"), leaf("c", "r")]);
    assert_eq!(trace(Node::selector([leaf("a", "ffrf"), steps]), 4), "abc ac a!c abc");
}

#[test]
fn a_parallel_waits_for_all_and_a_race_for_one() {
    assert_eq!(trace(Node::parallel([leaf("a", "rs"), leaf("b", "rrs")]), 3), "ab ab b+");
    assert_eq!(trace(Node::parallel([leaf("a", "r"), leaf("b", "rf"), leaf("c", "r")]), 2), "abc ab-!a!c");
    assert_eq!(trace(Node::race([leaf("a", "r"), Node::wait(Ticks(2))]), 4), "a a a+!a a");
}

#[test]
fn decorators_do_what_they_say() {
    assert_eq!(trace(leaf("a", "rsf").inverted(), 3), "a a- a+");
    assert_eq!(trace(leaf("a", "rsf").optional(), 3), "a a+ a+");
    assert_eq!(trace(leaf("a", "srsssf").repeat(3), 6), "a a a a+ a a-");
    assert_eq!(trace(leaf("a", "s").repeat(0), 1), "+");
    assert_eq!(trace(leaf("a", "r").timeout(Ticks(2)), 4), "a a -!a a");
    assert_eq!(trace(leaf("a", "rs").cooldown(Ticks(2)), 6), "a a+ - - a a+");
    assert_eq!(trace(leaf("a", "r").only_while(|run| run.tick != 2), 4), "a a -!a a");
}

#[test]
fn namesakes_keep_their_own_places_and_a_mind_reads_as_text() {
    let waits = Node::sequence([Node::wait(Ticks(1)), leaf("a", "s"), Node::wait(Ticks(2)), leaf("b", "s")]);
    assert_eq!(trace(waits, 4), " a  b+");

    let tree = Tree::new(Node::parallel([leaf("aim", "r"), leaf("strafe", "r")]).named("attack"));
    let mut mind = Mind::default();
    tree.think(&mut mind, &mut Run::default());
    assert_eq!(mind.to_string(), "attack > aim + strafe");
    Tree::new(leaf("rest", "r")).think(&mut mind, &mut Run::default());
    assert_eq!(mind.to_string(), "rest", "a mind from another tree starts afresh");
}
