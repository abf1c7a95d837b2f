//! Which events a change of flags can affect.

use super::Event;
use crate::{
    flags::{Flag, Flags, Watch},
    story::Story,
};
use rustc_hash::FxHashMap;

/// Says which events may have another live page, at a cost that depends only on how many do.
#[derive(Clone, Debug)]
pub(crate) struct Watchlist {
    count: usize,
    by_flag: FxHashMap<Flag, Vec<usize>>,
    unpredictable: Vec<usize>,
    watch: Watch,
}

impl Watchlist {
    /// Notes which flags the conditions of each event read.
    pub fn new<G: 'static>(events: &[Event], story: &Story<G>) -> Self {
        let (mut by_flag, mut unpredictable) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
        for (index, event) in events.iter().enumerate() {
            let conditions = event.pages.iter().filter_map(|page| page.when.as_ref());
            match conditions.map(|when| story.flags_of(when, &event.id)).collect::<Option<Vec<_>>>() {
                Some(flags) => {
                    flags.into_iter().flatten().for_each(|flag| by_flag.entry(flag).or_default().push(index))
                }
                None => unpredictable.push(index),
            }
        }
        Self { count: events.len(), by_flag, unpredictable, watch: Watch::default() }
    }

    /// The places of the events that read a flag which has changed since the last call, in order. At first it is all.
    pub fn due(&mut self, flags: &Flags) -> Vec<usize> {
        let Some(changes) = flags.changes(&mut self.watch) else { return (0..self.count).collect() };
        let mut due: Vec<_> = changes.iter().filter_map(|flag| self.by_flag.get(flag)).flatten().copied().collect();
        due.sort_unstable();
        due.dedup();
        due
    }

    /// The places of those whose conditions call a function that may read anything. They are checked every tick.
    pub fn unpredictable(&self) -> &[usize] {
        &self.unpredictable
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        flags::EventId,
        story::{
            commands::Commands,
            events::{Page, Subject},
        },
    };

    #[test]
    fn a_change_of_flags_concerns_only_the_events_that_read_them() {
        let story = Story::<()>::compile([("a.yarn", "")], Commands::default()).unwrap();
        let page = |when: &&str| Page { when: Some(story.condition(when).unwrap()), ..Page::default() };
        let event = |name: &str, whens: &[&str]| Event {
            id: EventId::new("a", name),
            subject: Subject::Node,
            pages: whens.iter().map(page).collect(),
            properties: Default::default(),
        };
        let events = [
            event("a", &["$x"]),
            event("b", &["$y", "$x and $self_on"]),
            event("c", &["$self_on"]),
            event("d", &[r#"has_item("key")"#]),
            event("e", &["dice(6) > 3"]),
        ];
        let (mut list, mut flags) = (Watchlist::new(&events, &story), Flags::default());
        let mut due_after = |change: &dyn Fn(&mut Flags)| {
            change(&mut flags);
            list.due(&flags)
        };
        assert_eq!(due_after(&|_| ()), [0, 1, 2, 3, 4]);
        assert_eq!(due_after(&|flags| flags.set("x", true)), [0, 1]);
        assert_eq!(due_after(&|flags| flags.set_self_switch(&EventId::new("a", "c"), "on", true)), [2]);
        assert_eq!(due_after(&|flags| flags.add_items("key", 1)), [3]);
        assert!(due_after(&|flags| flags.set("other", true)).is_empty());
        assert_eq!(list.unpredictable(), [4]);
    }
}
