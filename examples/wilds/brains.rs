//! How each creature thinks. What it looks like and what its moves do is in `kinds.ron`.

use Beast::*;
use tallgrass::{
    action::{Agent, Brains, Thing},
    ai::{Mode, Node, StateMachine, Status, Tree},
    prelude::*,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Beast {
    Calm,
    Rest,
    Roam,
    Heel,
    Hunting,
    Chase,
    Attack,
    Recover,
    Flee,
}

pub fn brains() -> Result<Brains> {
    let hare = [
        mode(Roam).act(|me| me.wander(40.0)).when(|me| me.notice("hero", 40.0) || me.notice("wild", 36.0), Flee),
        mode(Flee).act(|me| me.flee(90.0)).then(Roam),
    ];
    let murk = [mode(Chase).act(|me| me.chase(0.0))];
    let wolf = [
        mode(Chase).act(|me| me.chase(46.0)).when(|me| me.is_within(46.0), Attack),
        mode(Attack).act(|me| me.perform("lunge")).then(Recover),
        mode(Recover).after(secs(0.7), Chase),
    ];
    let puffcap = [
        mode(Chase).act(|me| me.chase(20.0)).when(|me| me.is_within(95.0) && me.sees_target(), Attack),
        mode(Attack).act(|me| me.perform("spit")).then(Recover),
        mode(Recover).act(|me| me.flee(60.0)).after(secs(1.5), Chase),
    ];
    Ok(Brains::default()
        .with("glowfly", StateMachine::new([mode(Roam).act(|me| me.wander(32.0))])?)
        .with("hare", StateMachine::new(hare)?)
        .with("murk", hunter(|me| me.notice("hero", 72.0), murk)?)
        .with("wolf", hunter(|me| me.notice("hero", 96.0) || me.notice("prey", 30.0), wolf)?)
        .with("puffcap", hunter(|me| me.notice("hero", 96.0), puffcap)?)
        .with("dog", dog()?)
        .with("cairn", cairn()))
}

fn mode(state: Beast) -> Mode<Beast, Agent> {
    Mode::new(state)
}

/// It minds its own business until it `spots` someone or is hit, and goes back to that when they are dead or far off.
fn hunter(
    spots: fn(&mut Agent) -> bool,
    hunting: impl IntoIterator<Item = Mode<Beast, Agent>>,
) -> Result<StateMachine<Beast, Agent>> {
    let calm = [mode(Roam).act(|me| me.wander(40.0)).after(secs(8.0), Rest), mode(Rest).after(secs(2.0), Roam)];
    StateMachine::new([
        mode(Calm).inside(calm).with_history().when(move |me| me.is_within(230.0) || spots(me), Hunting),
        mode(Hunting).inside(hunting).when(|me| !me.is_within(250.0), Calm).on_exit(Agent::forget),
    ])
}

fn dog() -> Result<StateMachine<Beast, Agent>> {
    let hero = |me: &Agent| me.zone.find("hero").ok().and_then(|hero| me.zone.get(hero)).map(Thing::position);
    let strays = move |me: &Agent, range| hero(me).is_some_and(|hero| hero.distance(me.position()) > range);
    let heel = move |me: &mut Agent| {
        let (Some(hero), dog) = (hero(me), me.id()) else { return Status::Failure };
        if strays(me, 260.0) {
            _ = me.zone.place(dog, hero);
        }
        me.go_to(hero, 20.0)
    };
    StateMachine::new([
        mode(Calm)
            .when(move |me| !strays(me, 70.0) && me.notice("wild", 56.0), Hunting)
            .inside([mode(Rest).when(move |me| strays(me, 36.0), Heel), mode(Heel).act(heel).then(Rest)]),
        mode(Hunting).when(move |me| me.target().is_none() || strays(me, 120.0), Calm).inside([
            mode(Chase).act(|me| me.chase(22.0)).then(Attack),
            mode(Attack).act(|me| me.perform("bite")).then(Recover),
            mode(Recover).act(|me| me.flee(32.0)).after(secs(1.8), Chase),
        ]),
    ])
}

/// At half health it roars, which calls up murks, and fights faster.
fn cairn() -> Tree<Agent> {
    let act = |name| Node::action(name, move |me: &mut Agent| me.perform(name));
    let stomp = |rest| {
        let approach = Node::action("approach", |me: &mut Agent| me.chase(40.0)).timeout(secs(2.5)).optional();
        Node::sequence([approach, act("stomp"), Node::wait(secs(rest)).named("rest")])
    };
    let is_far = Node::action("is far", |me: &mut Agent| !me.is_within(56.0));
    let stalk = Node::sequence([stomp(1.5), Node::sequence([is_far, act("throw").repeat(2)]).optional()]);
    let rage = Node::selector([act("roar").cooldown(secs(14.0)), Node::sequence([act("volley"), stomp(1.1)])]);
    let fight = [rage.only_while(|me| me.health() * 2 <= me.max_health()).named("rage"), stalk.named("stalk")];
    Tree::new(Node::selector([
        Node::selector(fight).only_while(|me| me.is_within(300.0) || me.notice("hero", 160.0)).named("fight"),
        Node::action("go home", |me: &mut Agent| me.go_to(me.home(), 4.0)),
    ]))
}
