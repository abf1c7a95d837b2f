use super::square;
use tallgrass::{
    input::Pointer,
    prelude::*,
    scene::PointerKind::{self, *},
};

/// A card with a badge on it, in a world that is drawn at twice its size, with its origin at the screen's.
struct Table {
    scene: Scene,
    card: ActorId,
    badge: ActorId,
    held: bool,
}

impl Table {
    fn new() -> Self {
        let mut scene = Scene::new(vec2(200.0, 200.0));
        let world = scene.spawn(Actor::camera(Camera { position: vec2(50.0, 50.0), zoom: 2.0, ..Camera::default() }));
        let card = scene.spawn_under(world, square(0.0, 0.0, 20.0));
        Self { badge: scene.spawn_under(card, square(0.0, 0.0, 5.0)), scene, card, held: false }
    }

    /// The events that were offered, when the card handles all that reach it.
    fn pointer(&mut self, x: f32, held: bool) -> Vec<(PointerKind, ActorId)> {
        let (pressed, released) = (held && !self.held, !held && self.held);
        let (pointer, mut offered) =
            (Pointer { position: Some(vec2(x, 2.0)), held, pressed, released, ..Pointer::default() }, Vec::new());
        self.held = held;
        self.scene.dispatch_pointer(pointer, |_, event| {
            assert_eq!(event.point, vec2(x / 2.0, 1.0));
            offered.push((event.kind, event.actor));
            event.actor == self.card
        });
        offered
    }
}

#[test]
fn events_bubble_up_until_they_are_handled() {
    let mut table = Table::new();
    let (card, badge) = (table.card, table.badge);
    assert_eq!(table.pointer(90.0, false), []);
    assert_eq!(table.pointer(30.0, false), [(Enter, card)]);
    assert_eq!(table.pointer(4.0, false), [(Leave, card), (Enter, badge), (Enter, card)]);
    assert_eq!(table.pointer(4.0, true), [(Press, badge), (Press, card)]);
    assert_eq!(table.pointer(6.0, false), [(Release, badge), (Release, card), (Click, badge), (Click, card)]);
}

#[test]
fn a_drag_stays_with_the_pressed_actor_and_is_no_click() {
    let mut table = Table::new();
    let card = table.card;
    assert_eq!(table.pointer(30.0, true), [(Enter, card), (Press, card)]);
    assert_eq!(table.pointer(32.0, true), []);
    assert_eq!(table.pointer(90.0, true), [(Leave, card), (Drag(vec2(30.0, 0.0)), card)]);
    assert_eq!(table.pointer(30.0, false), [(Enter, card), (Drag(vec2(-30.0, 0.0)), card), (Release, card)]);
}

#[test]
fn an_actor_that_is_despawned_while_held_hears_no_more() {
    let mut table = Table::new();
    table.pointer(30.0, true);
    table.scene.despawn(table.card);
    assert_eq!(table.pointer(31.0, false), []);
    table.scene.update().unwrap();
}
