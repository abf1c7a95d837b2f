//! What the story has come to: switches, variables, items, money and the timer.

mod value;
mod watch;

pub use value::{Operation, Type, Value};
pub use watch::{Flag, Watch};

use crate::Ticks;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};
use watch::Log;

pub(crate) type Variables = BTreeMap<String, Value>;

/// The state of the story, by name, as plain data. It is `cx.flags` in Rust, and Yarn reads and writes the same.
///
/// A name may be given with Yarn's `$` or without. Until it is set, a variable has the value that the dialogue
/// declares for it, or else reads as `false`, 0 or `""`.
///
/// ```
/// # use tallgrass::flags::{Flags, Operation};
/// let mut flags = Flags::default();
/// flags.set("bridge_mended", true);
/// flags.change("herbs_found", Operation::Add, 2);
/// flags.add_items("potion", 3);
/// assert!(flags.switch("bridge_mended") && flags.number("herbs_found") == 2.0);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Flags {
    variables: Variables,
    /// By map, and then by event.
    self_switches: BTreeMap<String, BTreeMap<String, Variables>>,
    items: BTreeMap<String, u32>,
    money: u32,
    timer: Option<Ticks>,
    is_timer_paused: bool,
    visits: BTreeMap<String, u32>,
    #[serde(skip)]
    declared: Declared,
    #[serde(skip)]
    log: Log,
}

/// The dialogue's starting values. They are no part of a save, so that a patch can change them.
#[derive(Clone, Debug, Default)]
struct Declared(Arc<Variables>);

impl PartialEq for Declared {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// An event on a map, as the owner of self switches.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EventId {
    /// The map's id.
    pub map: String,
    /// The event's id in that map.
    pub event: String,
}

impl EventId {
    /// The event `event` of the map `map`.
    pub fn new(map: impl Into<String>, event: impl Into<String>) -> Self {
        Self { map: map.into(), event: event.into() }
    }
}

impl Flags {
    /// The value of a switch or a variable, if it has been set or declared.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.variables.get(bare(name)).or_else(|| self.declared.0.get(bare(name)))
    }

    /// Whether a switch is on.
    pub fn switch(&self, name: &str) -> bool {
        self.get(name) == Some(&Value::Bool(true))
    }

    /// The number in a variable, or else 0.
    pub fn number(&self, name: &str) -> f64 {
        if let Some(Value::Number(number)) = self.get(name) { *number } else { 0.0 }
    }

    /// The text in a variable, or else `""`.
    pub fn string(&self, name: &str) -> &str {
        if let Some(Value::String(text)) = self.get(name) { text } else { "" }
    }

    /// Sets a switch or a variable. Infinity and NaN, which a save cannot hold, become 0.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        if put(&mut self.variables, bare(name), value.into()) {
            self.log.note(Flag::Variable(bare(name).into()));
        }
    }

    /// Turns a switch the other way.
    pub fn toggle(&mut self, name: &str) {
        self.set(name, !self.switch(name));
    }

    /// Does arithmetic on a variable.
    pub fn change(&mut self, name: &str, operation: Operation, operand: impl Into<f64>) {
        self.set(name, operation.apply(self.number(name), operand.into()));
    }

    /// Every switch and variable that has been set, by name.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.variables.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// Whether one of an event's own switches is on. In the event's dialogue, `opened` is `$self_opened`.
    pub fn self_switch(&self, event: &EventId, name: &str) -> bool {
        self.self_value(event, name) == Some(&Value::Bool(true))
    }

    /// The value of a self switch, if it has been set. Like a variable, it may also be a number or text.
    pub fn self_value(&self, event: &EventId, name: &str) -> Option<&Value> {
        self.self_switches.get(&event.map)?.get(&event.event)?.get(name)
    }

    /// Sets one of an event's own switches.
    pub fn set_self_switch(&mut self, event: &EventId, name: &str, value: impl Into<Value>) {
        let own = self.self_switches.entry(event.map.clone()).or_default().entry(event.event.clone()).or_default();
        if put(own, name, value.into()) {
            self.log.note(Flag::SelfSwitch(event.clone(), name.into()));
        }
    }

    /// Every event that has a self switch set.
    pub fn events(&self) -> impl Iterator<Item = EventId> {
        self.self_switches.iter().flat_map(|(map, events)| events.keys().map(move |event| EventId::new(map, event)))
    }

    /// How many of an item the player has.
    pub fn item_count(&self, item: &str) -> u32 {
        self.items.get(item).copied().unwrap_or(0)
    }

    /// Gives the player items, or with a negative `count` takes as many of them as there are.
    pub fn add_items(&mut self, item: &str, count: i32) {
        let before = self.item_count(item);
        match before.saturating_add_signed(count) {
            after if after == before => return,
            0 => self.items.remove(item),
            after => self.items.insert(item.into(), after),
        };
        self.log.note(Flag::Item(item.into()));
    }

    /// The items that the player has, by name, with their counts.
    pub fn items(&self) -> impl Iterator<Item = (&str, u32)> {
        self.items.iter().map(|(name, count)| (name.as_str(), *count))
    }

    /// The player's money.
    pub fn money(&self) -> u32 {
        self.money
    }

    /// Gives the player money, or with a negative `amount` takes as much of it as there is.
    pub fn add_money(&mut self, amount: i32) {
        let after = self.money.saturating_add_signed(amount);
        if std::mem::replace(&mut self.money, after) != after {
            self.log.note(Flag::Money);
        }
    }

    /// The time left on the timer, unless it is stopped. It counts down a tick at a time, and stays at 0.
    pub fn timer(&self) -> Option<Ticks> {
        self.timer
    }

    /// The same in seconds, rounded up so that it is 0 only when time is up or the timer is stopped.
    pub fn timer_seconds(&self) -> u32 {
        self.timer.map_or(0, |left| left.0.div_ceil(Ticks::PER_SECOND))
    }

    /// Starts the timer from this much time, or stops it with `None`.
    pub fn set_timer(&mut self, left: impl Into<Option<Ticks>>) {
        (self.timer, self.is_timer_paused) = (left.into(), false);
        self.log.note(Flag::Timer);
    }

    /// Holds the timer where it is, or lets it go on.
    pub fn set_timer_paused(&mut self, is_paused: bool) {
        self.is_timer_paused = is_paused;
    }

    /// How many times dialogue has come to the end of a node, or jumped out of it.
    pub fn visits(&self, node: &str) -> u32 {
        self.visits.get(node).copied().unwrap_or(0)
    }

    /// The flags that have changed since `watch` last asked, each once. `None` means that any may have: the watch is
    /// new, or all the flags were replaced.
    pub fn changes(&self, watch: &mut Watch) -> Option<Vec<Flag>> {
        self.log.since(watch)
    }

    /// Takes on the flags of a save, or `Flags::default()` for a new game. The dialogue's declarations still hold.
    pub fn restore(&mut self, mut saved: Self) {
        let own = saved.self_switches.values_mut().flat_map(BTreeMap::values_mut);
        own.chain([&mut saved.variables]).flat_map(BTreeMap::values_mut).for_each(make_finite);
        saved.items.retain(|_, count| *count > 0);
        *self = Self { declared: std::mem::take(&mut self.declared), log: Log::default(), ..saved };
    }

    pub(crate) fn declare(&mut self, variables: Arc<Variables>) {
        (self.declared, self.log) = (Declared(variables), Log::default());
    }

    /// The variables that the dialogue knows, with their starting values.
    #[cfg(feature = "tools")]
    pub(crate) fn declared(&self) -> &Variables {
        &self.declared.0
    }

    /// The self switches of an event that have been set.
    #[cfg(feature = "tools")]
    pub(crate) fn self_values(&self, event: &EventId) -> Option<&Variables> {
        self.self_switches.get(&event.map)?.get(&event.event)
    }

    /// How many changes there have been since the game was started or loaded.
    pub(crate) fn change_count(&self) -> u64 {
        self.log.time
    }

    pub(crate) fn visited_nodes(&self) -> impl Iterator<Item = &str> {
        self.visits.keys().map(String::as_str)
    }

    pub(crate) fn visit(&mut self, node: &str) {
        self.visits.insert(node.into(), self.visits(node).saturating_add(1));
        self.log.note(Flag::Visits(node.into()));
    }

    pub(crate) fn tick(&mut self) {
        let Some(left) = self.timer.as_mut().filter(|left| left.0 > 0 && !self.is_timer_paused) else { return };
        left.0 -= 1;
        if left.0.is_multiple_of(Ticks::PER_SECOND) {
            self.log.note(Flag::Timer);
        }
    }
}

fn bare(name: &str) -> &str {
    name.strip_prefix('$').unwrap_or(name)
}

fn make_finite(value: &mut Value) {
    if matches!(value, Value::Number(number) if !number.is_finite()) {
        *value = 0.into();
    }
}

/// Says whether that changed anything.
fn put(variables: &mut Variables, name: &str, mut value: Value) -> bool {
    make_finite(&mut value);
    let is_new = variables.get(name) != Some(&value);
    if is_new {
        variables.insert(name.into(), value);
    }
    is_new
}
