//! Times menus of 20 and of 10,000 items: `cargo bench --bench widgets`
//!
//! Each figure is a whole tick and a frame drawn through wgpu's noop backend, so it is the CPU's share.

#[path = "versus/noop.rs"]
mod noop;

use std::time::{Duration, Instant};
use tallgrass::{prelude::*, testing::Playtest};

const ROUNDS: usize = 1000;

struct Blank;

impl State for Blank {}

fn item(index: usize) -> Item<usize> {
    Item::new(format!("Potion {index:05}"), index).detail("20 G")
}

fn main() {
    println!("{:>6} {:>12} {:>12} {:>12} {:>12}", "items", "open (lazy)", "open (list)", "scroll", "idle");
    for count in [20, 10_000] {
        let lazy = opening(|| Menu::from_fn(count, item));
        let listed = opening(|| Menu::new((0..count).map(item)));
        let shown = |cx: &mut Context| _ = cx.show(Menu::from_fn(count, item));
        let scroll = median(shown, |play, round| _ = play.scroll(if round % 2 == 0 { 8 } else { -8 }));
        let idle = median(shown, |play, _| _ = play.wait(Ticks(1)));
        println!("{count:>6} {lazy:>12.1?} {listed:>12.1?} {scroll:>12.1?} {idle:>12.1?}");
    }
}

/// The time to close the last menu, and to make and show the next.
fn opening(make: impl Fn() -> Menu<usize>) -> Duration {
    let mut last = ActorId::NONE;
    let reopen = |play: &mut Playtest, _| {
        play.context_mut().scene.despawn(last);
        last = play.context_mut().show(make()).actor;
        play.wait(Ticks(1));
    };
    median(|_| (), reopen)
}

fn median(set_up: impl FnOnce(&mut Context), mut tick: impl FnMut(&mut Playtest, usize)) -> Duration {
    let mut play = Playtest::new(App::new(Blank));
    let (mut renderer, target, _) = noop::renderer(play.scene().size());
    set_up(play.context_mut());
    let time = |round| {
        let start = Instant::now();
        tick(&mut play, round);
        renderer.draw(&mut play.context_mut().scene, &target).expect("the noop backend cannot fail");
        start.elapsed()
    };
    let mut times: Vec<_> = (0..ROUNDS).map(time).collect();
    times.sort();
    times[ROUNDS / 2]
}
