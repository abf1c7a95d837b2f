//! Turning gilrs's gamepads into events. However many are plugged in, they play as one.

use crate::{
    geom::Vec2,
    input::{Event, Pad, PadStyle, Stick},
};
use gilrs::{Axis, EventType, Filter, Gilrs, GilrsBuilder, ev::filter::axis_dpad_to_button};
use std::collections::BTreeMap;

/// Steps from the centre of a stick to its edge. Any finer, and a replay would fill with the tremble of a thumb.
const STEPS: f32 = 64.0;
/// USB vendor numbers.
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub(super) struct Pads {
    gilrs: Option<Gilrs>,
    merged: Merged,
    has_focus: bool,
}

impl Pads {
    pub fn open() -> Self {
        // The default filters would take a dead zone of their own off the sticks.
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        let gilrs = builder.with_force_feedback(false).build();
        let gilrs = gilrs.map_err(|error| log::warn!("playing without gamepads: {error}")).ok();
        Self { gilrs, merged: Merged::default(), has_focus: true }
    }

    /// Pads report to every program, so presses are held back while the player is in another.
    pub fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
    }

    /// What has happened since the last call.
    pub fn poll(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        let Some(gilrs) = &mut self.gilrs else { return events };
        while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
            gilrs.update(&event);
            let style = match gilrs.connected_gamepad(event.id).and_then(|pad| pad.vendor_id()) {
                Some(SONY) => PadStyle::PlayStation,
                Some(NINTENDO) => PadStyle::Nintendo,
                _ => PadStyle::Xbox,
            };
            if let Some(change) = change(event.event) {
                self.merged.apply(event.id.into(), style, change, &mut events);
            }
        }
        self.merged.report_sticks(&mut events);
        events.retain(|event| self.has_focus || !matches!(event, Event::Press(_) | Event::Tilt(..)));
        events
    }
}

#[derive(Clone, Copy)]
enum Change {
    Press(Pad),
    Release(Pad),
    /// The stick, 0 for x or 1 for y, and the value.
    Axis(Stick, usize, f32),
    Unplug,
}

fn change(event: EventType) -> Option<Change> {
    match event {
        EventType::ButtonPressed(which, _) => button(which).map(Change::Press),
        EventType::ButtonReleased(which, _) => button(which).map(Change::Release),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => Some(Change::Axis(Stick::Left, 0, value)),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => Some(Change::Axis(Stick::Left, 1, -value)),
        EventType::AxisChanged(Axis::RightStickX, value, _) => Some(Change::Axis(Stick::Right, 0, value)),
        EventType::AxisChanged(Axis::RightStickY, value, _) => Some(Change::Axis(Stick::Right, 1, -value)),
        EventType::Disconnected => Some(Change::Unplug),
        _ => None,
    }
}

fn button(button: gilrs::Button) -> Option<Pad> {
    use gilrs::Button::*;
    Some(match button {
        South => Pad::South,
        East => Pad::East,
        West => Pad::West,
        North => Pad::North,
        DPadUp => Pad::DPadUp,
        DPadDown => Pad::DPadDown,
        DPadLeft => Pad::DPadLeft,
        DPadRight => Pad::DPadRight,
        LeftTrigger => Pad::LeftShoulder,
        RightTrigger => Pad::RightShoulder,
        LeftTrigger2 => Pad::LeftTrigger,
        RightTrigger2 => Pad::RightTrigger,
        Select => Pad::Select,
        Start => Pad::Start,
        LeftThumb => Pad::LeftStickClick,
        RightThumb => Pad::RightStickClick,
        C | Z | Mode | Unknown => return None,
    })
}

/// A button is down while any pad holds it, and a stick is wherever it is pushed furthest.
#[derive(Default)]
struct Merged {
    /// Each with the number of its pad.
    held: Vec<(usize, Pad)>,
    tilts: BTreeMap<usize, [Vec2; 2]>,
    /// What the game was last told.
    reported_tilts: [Vec2; 2],
    reported_style: PadStyle,
}

impl Merged {
    fn apply(&mut self, pad: usize, style: PadStyle, change: Change, events: &mut Vec<Event>) {
        let is_in_use = matches!(change, Change::Press(_) | Change::Axis(_, _, ..-0.5 | 0.5..));
        if is_in_use && std::mem::replace(&mut self.reported_style, style) != style {
            events.push(Event::PadStyle(style));
        }
        match change {
            Change::Press(button) => {
                self.held.push((pad, button));
                events.push(Event::Press(button.into()));
            }
            Change::Release(button) => self.release(|held| held == (pad, button), events),
            Change::Axis(stick, axis, value) => self.tilts.entry(pad).or_default()[stick as usize][axis] = value,
            Change::Unplug => {
                self.release(|held| held.0 == pad, events);
                self.tilts.remove(&pad);
            }
        }
    }

    fn release(&mut self, is_let_go: impl Fn((usize, Pad)) -> bool, events: &mut Vec<Event>) {
        let let_go: Vec<_> = self.held.extract_if(.., |held| is_let_go(*held)).map(|held| held.1).collect();
        let up = let_go.into_iter().filter(|&button| self.held.iter().all(|held| held.1 != button));
        events.extend(up.map(|button| Event::Release(button.into())));
    }

    /// The axes of a stick arrive apart, so this waits until all are in.
    fn report_sticks(&mut self, events: &mut Vec<Event>) {
        for stick in Stick::BOTH {
            let tilts = self.tilts.values().map(|tilts| tilts[stick as usize]).filter(|&tilt| Stick::is_pushed(tilt));
            let furthest = tilts.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
            let tilt = (furthest * STEPS).round() / STEPS;
            if std::mem::replace(&mut self.reported_tilts[stick as usize], tilt) != tilt {
                events.push(Event::Tilt(stick, tilt));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Action, Input};

    /// Pad 0 is an Xbox's, and pad 1 a PlayStation's.
    #[derive(Default)]
    struct Desk(Merged, Input);

    impl Desk {
        fn tick(&mut self, changes: &[(usize, Change)]) -> &Input {
            let mut events = Vec::new();
            for &(pad, change) in changes {
                self.0.apply(pad, [PadStyle::Xbox, PadStyle::PlayStation][pad], change, &mut events);
            }
            self.0.report_sticks(&mut events);
            self.1.update(events);
            &self.1
        }
    }

    #[test]
    fn unplugging_a_pad_lets_go_of_its_buttons_and_sticks() {
        let mut desk = Desk::default();
        let input = desk.tick(&[(0, Change::Press(Pad::South)), (0, Change::Axis(Stick::Left, 0, 1.0))]);
        assert!(input.held(Action::Confirm) && input.movement() == Vec2::X);
        let input = desk.tick(&[(0, change(EventType::Disconnected).expect("it is a change"))]);
        assert!(input.released(Action::Confirm) && input.released(Action::Right) && input.movement() == Vec2::ZERO);
        assert!(desk.tick(&[(0, Change::Press(Pad::South))]).pressed(Action::Confirm));
    }

    #[test]
    fn a_second_pad_takes_nothing_from_the_first() {
        let mut desk = Desk::default();
        desk.tick(&[(0, Change::Press(Pad::South)), (0, Change::Axis(Stick::Left, 1, 1.0))]);
        let input = desk.tick(&[(1, Change::Axis(Stick::Left, 0, 0.3))]);
        assert_eq!((input.movement(), input.prompt(Action::Confirm).as_str()), (Vec2::Y, "A"));
        assert_eq!(desk.tick(&[(1, Change::Press(Pad::South))]).prompt(Action::Confirm), "Cross");
        assert!(desk.tick(&[(1, Change::Unplug)]).held(Action::Confirm));
        assert!(desk.tick(&[(0, Change::Release(Pad::South))]).released(Action::Confirm));
    }

    #[test]
    fn a_stick_at_rest_adds_nothing_to_a_replay() {
        let (mut merged, mut events) = (Merged::default(), Vec::new());
        for value in [0.05, -0.1, 0.15] {
            merged.apply(0, PadStyle::Nintendo, Change::Axis(Stick::Left, 0, value), &mut events);
            merged.report_sticks(&mut events);
        }
        assert_eq!(events, []);
    }
}
