//! What the tools ask of the open map.

use super::Site;
use crate::{
    Error,
    field::{CharacterId, Location},
    state::Context,
    story::{
        Dialogue,
        events::{Event, Page, Trigger},
    },
};

impl Site {
    /// The events that the hero could set off now.
    pub fn live_events(&self) -> impl Iterator<Item = (CharacterId, &Event, &Page)> {
        self.events.iter().enumerate().filter_map(|(index, event)| {
            let (id, page) = (event.character()?, self.page(index)?);
            (self.is_touchy(id) || self.trigger_of(id) == Some(Trigger::Action)).then_some((id, event, page))
        })
    }

    /// Every event, with its live page if it has one.
    pub fn pages(&self) -> impl Iterator<Item = (&Event, Option<&Page>)> {
        self.events.iter().enumerate().map(|(index, event)| (event, self.page(index)))
    }

    /// The dialogue that has the player, and then those that run beside it. Each says whether it is parallel.
    pub fn dialogues(&self) -> impl Iterator<Item = (&Dialogue, bool)> {
        let parallels = self.parallels.values().flatten().map(|dialogue| (dialogue, true));
        self.flow.main.iter().map(|main| (main, false)).chain(parallels)
    }

    /// Adds the line of dialogue that has the player, or else the map and the hero's cell.
    pub fn blame<G: 'static>(&self, cx: &Context<G>, error: Error) -> Error {
        let autorun = self.autoruns.first().map(|&index| &self.events[index].properties);
        match (&self.flow.main, autorun) {
            (Some(main), _) => main.locate(cx.story().program(), error).in_file(&self.path),
            (None, Some(properties)) => properties.locate(error).in_file(&self.path),
            (None, None) => {
                let cell = Location::Cell(self.field[CharacterId::HERO].cell());
                Error::new(format!("{error}, at {cell}")).in_file(&self.path)
            }
        }
    }
}
