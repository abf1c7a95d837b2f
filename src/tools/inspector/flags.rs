//! The page of flags, and editing them.

use super::{
    Act,
    subject::Subject,
    widgets::{Ink, Line},
};
use crate::{
    app::Nudge,
    flags::{EventId, Flags, Value},
    input::{Button, Event, Key},
};
use std::collections::BTreeSet;

/// What Yarn's name for a self switch starts with.
const OWN: &str = "self_";

/// Something on the page that a click changes.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Field {
    Search,
    Variable(String),
    Own(EventId, String),
    Item(String),
    Money,
}

impl Field {
    fn value(&self, flags: &Flags) -> Value {
        let value = match self {
            Self::Search => return "".into(),
            Self::Variable(name) => flags.get(name),
            Self::Own(event, name) => flags.self_value(event, name).or_else(|| flags.get(&format!("{OWN}{name}"))),
            Self::Item(item) => return flags.item_count(item).into(),
            Self::Money => return flags.money().into(),
        };
        value.cloned().unwrap_or(Value::Bool(false))
    }

    fn set_to(self, value: Value, flags: &Flags) -> Option<Nudge> {
        let more_than = |now: u32| match value {
            Value::Number(wanted) => Some((wanted.max(0.0) - f64::from(now)) as i32),
            _ => None,
        };
        match self {
            Self::Search => None,
            Self::Item(item) => more_than(flags.item_count(&item)).map(|count| Nudge::AddItems(item, count)),
            Self::Money => more_than(flags.money()).map(Nudge::AddMoney),
            Self::Variable(name) => Some(Nudge::Set(name, value)),
            Self::Own(event, name) => Some(Nudge::SetOwn(event, name, value)),
        }
    }
}

#[derive(Default)]
pub(super) struct Editor {
    search: String,
    draft: Option<Draft>,
    /// The edits that have not been handed to the game yet.
    done: Vec<(Field, Value)>,
}

/// What is being typed.
struct Draft {
    field: Field,
    text: String,
    is_number: bool,
    /// It is still the old value, which the first letter replaces.
    is_fresh: bool,
}

impl Editor {
    pub fn is_typing(&self) -> bool {
        self.draft.is_some()
    }

    pub fn cancel(&mut self) {
        self.draft = None;
    }

    /// Turns a switch the other way, or starts the typing of anything else.
    pub fn begin(&mut self, field: Field, flags: &Flags) {
        self.cancel();
        match field.value(flags) {
            Value::Bool(is_on) => self.done.push((field, (!is_on).into())),
            value => {
                let text = if field == Field::Search { self.search.clone() } else { value.to_string() };
                self.draft = Some(Draft { field, text, is_number: matches!(value, Value::Number(_)), is_fresh: true });
            }
        }
    }

    /// Takes an event of the keyboard if something is being typed, and says whether it did.
    pub fn hear(&mut self, event: &Event) -> bool {
        let Some(draft) = &mut self.draft else { return false };
        match event {
            Event::Text(text) => {
                if std::mem::take(&mut draft.is_fresh) {
                    draft.text.clear();
                }
                draft.text.push_str(text);
            }
            Event::Erase => (_, draft.is_fresh) = (draft.text.pop(), false),
            Event::Press(Button::Key(Key::Escape)) => draft.text.clear(),
            _ => {}
        }
        if draft.field == Field::Search {
            self.search.clone_from(&draft.text);
        }
        match event {
            Event::Press(Button::Key(Key::Escape)) => self.cancel(),
            // What is no number stays there to be mended.
            Event::Press(Button::Key(Key::Enter | Key::NumpadEnter)) => {
                if let Some(value) = draft.value() {
                    self.done.extend(self.draft.take().map(|draft| (draft.field, value)));
                }
            }
            _ => {}
        }
        true
    }

    pub fn take_nudges(&mut self, flags: &Flags) -> Vec<Nudge> {
        self.done.drain(..).filter_map(|(field, value)| field.set_to(value, flags)).collect()
    }

    pub fn lines(&self, game: &Subject) -> Vec<Line> {
        let search = self.search.trim().to_lowercase();
        let mut lines = vec![self.line("Search".into(), Field::Search, &game.flags)];
        for (heading, fields) in sections(game, !search.is_empty()) {
            let found = fields.into_iter().filter(|(name, _)| name.to_lowercase().contains(&search));
            let found: Vec<_> = found.map(|(name, field)| self.line(name, field, &game.flags).indented()).collect();
            lines.extend((!found.is_empty()).then(|| Line::heading(heading, "")).into_iter().chain(found));
        }
        let name = self.search.trim().trim_start_matches('$');
        if lines.len() == 1 && !name.is_empty() {
            lines.push(Line::note("Nothing has that name yet."));
            lines.push(self.line(name.into(), Field::Variable(name.into()), &game.flags).indented());
        }
        lines
    }

    fn line(&self, name: String, field: Field, flags: &Flags) -> Line {
        let draft = self.draft.as_ref().filter(|draft| draft.field == field);
        let (value, ink) = match (draft, field.value(flags)) {
            (Some(draft), _) if draft.value().is_none() => (format!("a number: {}_", draft.text), Ink::Plain),
            (Some(draft), _) => (format!("{}_", draft.text), Ink::Plain),
            _ if field == Field::Search && self.search.is_empty() => ("click to type".into(), Ink::Dim),
            _ if field == Field::Search => (self.search.clone(), Ink::Plain),
            (_, Value::Bool(true)) => ("on".into(), Ink::Plain),
            (_, Value::Bool(false)) => ("off".into(), Ink::Dim),
            (_, Value::String(text)) => (format!("{text:?}"), Ink::Plain),
            (_, number) => (number.to_string(), Ink::Plain),
        };
        Line { name, value, ink, is_selected: draft.is_some(), act: Some(Act::Edit(field)), ..Line::default() }
    }
}

impl Draft {
    fn value(&self) -> Option<Value> {
        match self.is_number {
            true => self.text.trim().parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Number),
            false => Some(self.text.as_str().into()),
        }
    }
}

/// The fields by heading, each with its name. A search also finds the items that the player has none of, and the self
/// switches of the open map that have never been set.
fn sections(game: &Subject, is_search: bool) -> [(&'static str, Vec<(String, Field)>); 3] {
    let flags = &*game.flags;
    let declared = || flags.declared().keys().map(String::as_str);
    let variables = declared().filter(|name| !name.starts_with(OWN)).chain(flags.variables().map(|it| it.0));
    let variables = BTreeSet::from_iter(variables).into_iter().map(|name| (name.into(), Field::Variable(name.into())));

    let mut own = BTreeSet::new();
    for event in flags.events() {
        own.extend(flags.self_values(&event).into_iter().flatten().map(|(name, _)| (event.clone(), name.as_str())));
    }
    for (event, _) in game.site.filter(|_| is_search).into_iter().flat_map(|site| site.pages()) {
        own.extend(declared().filter_map(|name| name.strip_prefix(OWN)).map(|name| (event.id.clone(), name)));
    }
    let own = own.into_iter().map(|(id, name)| {
        (format!("{}: {name}", format!("{}/{}", id.map, id.event).trim_start_matches('/')), Field::Own(id, name.into()))
    });

    let unowned = game.tables.filter(|_| is_search).into_iter().flat_map(|tables| tables.items.ids());
    let items = BTreeSet::from_iter(flags.items().map(|it| it.0).chain(unowned));
    let items = items.into_iter().map(|item| (item.into(), Field::Item(item.into())));
    [
        ("Money and items", [("money".into(), Field::Money)].into_iter().chain(items).collect()),
        ("Switches and variables", variables.collect()),
        ("Self switches", own.collect()),
    ]
}
