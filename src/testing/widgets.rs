//! Reading and working widgets by their labels, as a player does.

use super::Playtest;
use crate::{
    Ticks,
    geom::Rect,
    input::{Action, Device},
    secs,
    ui::{Node, Spot},
};
use serde::Serialize;

/// How long a test waits for a label or a message to turn up.
const PATIENCE: Ticks = secs(30.0);
/// More presses than this on one dialogue, or towards one label, can only be a loop.
const MOST_PRESSES: u32 = 10_000;

impl<G: Default + Serialize + 'static> Playtest<G> {
    /// Each piece of text that widgets show, in all the states that are drawn, bottom first.
    pub fn texts(&self) -> Vec<&str> {
        self.context().shown_texts()
    }

    /// Whether any of the [`texts`](Self::texts) contains `words`.
    pub fn sees(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// Moves the cursor to the item or widget with this label, and confirms: see [`Playtest::move_to`]. When
    /// [using](Playtest::using) a mouse or a finger, it [clicks on](Playtest::click_on) it instead.
    ///
    /// ```
    /// # use tallgrass::{prelude::*, testing::Playtest};
    /// struct Inn;
    ///
    /// impl State<u32> for Inn {
    ///     fn enter(&mut self, cx: &mut Context<u32>) -> Result<()> {
    ///         cx.script(async |s| {
    ///             s.say("How long will you stay?").await;
    ///             let nights = s.choose(Menu::new([("A night", 1), ("A week", 7)])).await;
    ///             s.say("Sleep well.").await;
    ///             s.with(|cx| cx.game = nights);
    ///         });
    ///         Ok(())
    ///     }
    /// }
    ///
    /// let mut play = Playtest::new(App::new(Inn));
    /// assert!(play.choose("A week").sees("Sleep well."));
    /// assert_eq!(*play.finish_dialogue().game(), 7);
    /// ```
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        if self.is_pointing() { self.click_on(label) } else { self.move_to(label).press(Action::Confirm) }
    }

    /// Presses directions until the cursor is on the item or widget with this label. If the top state has none yet, it
    /// first reads through messages and waits, for up to 30 seconds of game time.
    #[track_caller]
    pub fn move_to(&mut self, label: &str) -> &mut Self {
        self.await_label(label);
        // A list of like rows looks the same as it scrolls, so only the count of presses can tell that it is stuck.
        for _ in 0..MOST_PRESSES {
            let (Some(goal), Some(cursor)) = (self.context().spot_of(label), self.cursor()) else { break };
            if goal.widget == cursor.widget && goal.area.contains(cursor.area.center()) {
                return self;
            }
            // What is scrolled out of view may seem to lie beyond other widgets, so its list is made for first.
            let aim = if goal.widget == cursor.widget { goal.area } else { self.nearest_in_view(goal) };
            self.press(way(cursor.area, aim));
        }
        panic!("the cursor cannot reach `{label}`; the screen says {:?}", self.texts());
    }

    /// Clicks the item or widget with this label, after dragging its list to bring it into view. It waits as
    /// [`Playtest::move_to`] does.
    #[track_caller]
    pub fn click_on(&mut self, label: &str) -> &mut Self {
        self.await_label(label);
        let cx = self.context();
        let is_out_of_view = |goal: &Spot| {
            Node::of(&cx.scene, goal.widget).is_some_and(|node| node.words.iter().all(|(words, _)| words != label))
        };
        if let Some(goal) = self.context().spot_of(label).filter(is_out_of_view)
            && let Some(cursor) = Spot::of_cursor(&cx.scene, &cx.theme, goal.widget)
        {
            let from = cursor.area.center();
            self.drag(from, from.with_y(2.0 * from.y - goal.area.center().y));
        }
        self.click(self.area_of(label).center())
    }

    /// The goal, or the cursor of its list if it is scrolled out of that.
    fn nearest_in_view(&self, goal: Spot) -> Rect {
        let cx = self.context();
        let whole =
            Node::of(&cx.scene, goal.widget).map(|node| Spot::new(&cx.scene, &cx.theme, goal.widget, node.area()));
        let is_inside = whole.is_none_or(|whole| whole.area.contains(goal.area.center()));
        Spot::of_cursor(&cx.scene, &cx.theme, goal.widget).filter(|_| !is_inside).unwrap_or(goal).area
    }

    /// Where on the screen the top state has the item or widget with this label.
    #[track_caller]
    pub fn area_of(&self, label: &str) -> Rect {
        match self.context().spot_of(label) {
            Some(spot) => spot.area,
            None => panic!("nothing is labelled `{label}`; the screen says {:?}", self.texts()),
        }
    }

    /// Reads through messages, and waits out the scripts between them, until the player has something else to do.
    #[track_caller]
    pub fn finish_dialogue(&mut self) -> &mut Self {
        self.read_until(|play| !play.context().is_message_focused() && !play.is_watching());
        self
    }

    #[track_caller]
    fn await_label(&mut self, label: &str) {
        self.read_until(|play| play.context().spot_of(label).is_some() && !play.is_watching());
        self.area_of(label);
    }

    /// Confirms messages and lets time pass until `is_done`, or until no message has come for a long time.
    #[track_caller]
    fn read_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let (mut presses, mut waited) = (0, 0);
        self.context_mut().lay_out_widgets();
        while !is_done(self) && waited < PATIENCE.0 {
            if self.context().is_message_focused() && !self.is_watching() {
                assert!(presses < MOST_PRESSES, "the messages never end; the screen says {:?}", self.texts());
                (presses, waited) = (presses + 1, 0);
                match self.cursor().filter(|_| self.is_pointing()) {
                    Some(message) => self.click(message.area.center()),
                    None => self.press(Action::Confirm),
                };
            } else {
                waited += 1;
                self.wait(Ticks(1));
            }
        }
    }

    fn is_pointing(&self) -> bool {
        matches!(self.device, Device::Mouse | Device::Touch)
    }

    /// Whether a script or an event has the top state, and wants nothing of the player.
    fn is_watching(&self) -> bool {
        (self.run.stack.is_busy() || self.context().is_in_cutscene())
            && !self.context().widgets.is_awaited(self.scene(), self.scene().root())
    }

    fn cursor(&self) -> Option<Spot> {
        let cx = self.context();
        Spot::of_cursor(&cx.scene, &cx.theme, cx.focused()?)
    }
}

/// Up and down come first, because left and right would change a slider on the way.
fn way(from: Rect, to: Rect) -> Action {
    if to.min.y >= from.max.y - 0.5 {
        Action::Down
    } else if to.max.y <= from.min.y + 0.5 {
        Action::Up
    } else if to.center().x > from.center().x {
        Action::Right
    } else {
        Action::Left
    }
}
