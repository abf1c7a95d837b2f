use tallgrass::{action::Agent, ai::*, prelude::*};

fn thinking(brain: Tree<u32>, mut mind: Mind, mut me: u32) {
    brain.think(&mut mind, &mut me);      // each tick
    println!("{mind}");                   // Hunting > Chase
}

fn machine() -> Result<()> {
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Wolf { Roam, Hunting, Chase, Bite }
    use Wolf::*;

    let mode = Mode::<_, Agent>::new;
    let wolf = StateMachine::new([
        mode(Roam).act(|me| me.wander(48.0)).when(|me| me.notice("hero", 90.0), Hunting),
        mode(Hunting).when(|me| !me.is_within(160.0), Roam).on_exit(Agent::forget).inside([
            mode(Chase).act(|me| me.chase(24.0)).then(Bite),
            mode(Bite).act(|me| me.perform("bite")).then(Chase),
        ]),
    ])?;
    Ok(())
}

fn tree() {
    let act = |name| Node::action(name, move |me: &mut Agent| me.perform(name));
    let boss = Tree::new(Node::selector([
        Node::sequence([act("roar"), act("throw").repeat(3)]).cooldown(secs(8.0)).only_while(|me| me.health() < 10),
        Node::sequence([Node::action("approach", |me: &mut Agent| me.chase(40.0)), act("stomp"), Node::wait(secs(1.0))]),
    ]));
}
