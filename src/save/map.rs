//! Saving a game that is played in the stock [`Overworld`].

use super::{
    Saves, Summary,
    file::SaveFile,
    missing,
    parts::Part,
    rules::{Home, Opener},
};
use crate::{
    Error, Result,
    audio::Playing,
    flags::Flags,
    screen::Screen,
    state::{Context, StateStack, name_of},
    story::{MapState, Overworld, Site},
};
use serde::{Serialize, de::DeserializeOwned};
use std::collections::BTreeSet;

struct OnMaps {
    refuge: Overworld,
}

impl<G: Serialize + DeserializeOwned + 'static> Saves<G> {
    /// For a game that is played in an [`Overworld`]. A save has all that is going on in the map, even half way through
    /// a step or a dialogue. If a patch removes that map, the player goes on at `refuge`, such as `"village"`.
    pub fn overworld(refuge: impl Into<Overworld>) -> Self {
        Self::at_home(OnMaps { refuge: refuge.into() })
    }
}

impl<G: 'static> Home<G> for OnMaps {
    fn name(&self) -> &'static str {
        name_of::<Overworld>()
    }

    fn is_ready(&self, cx: &Context<G>) -> bool {
        cx.can_save_map()
    }

    fn write(&self, cx: &Context<G>, file: &mut SaveFile, summary: &mut Summary) -> Result<()> {
        let properties = &cx.map()?.properties;
        let title = properties.names().find(|name| name.eq_ignore_ascii_case("title"));
        summary.place = title.and_then(|name| properties.get::<&str>(name).ok()?).unwrap_or_default().into();
        summary.detail = (cx.world().describe)(cx);
        summary.place_key = Site::seen(cx)?.title_key();
        cx.map_state().ok_or_else(|| Error::new("the map is in the middle of a command"))?.write(file)
    }

    fn read(&self, cx: &mut Context<G>, file: &mut SaveFile, missing: &mut Vec<String>) -> Result<Opener<G>> {
        let state = MapState::read(file)?;
        let (mut events, mut lost_map): (BTreeSet<_>, _) = (Flags::read(file)?.events().collect(), None);
        events.extend(state.events());
        let mut read = None;
        let overworld = match state.plan(cx) {
            Ok(plan) => {
                read = Some((state.map_id(), plan.event_names()));
                Overworld::from_saved_on(state, plan)
            }
            Err(error) if cx.assets.has(state.map()) => return Err(error),
            Err(_) => {
                lost_map = Some(missing::map(&state.map_id()));
                // The cutscene that would have brought back the light is gone with its map.
                Screen::default().write(file)?;
                Playing::default().write(file)?;
                self.refuge.clone().into_refuge()
            }
        };
        missing.extend(missing::on_maps(cx, events, read));
        missing.extend(lost_map.filter(|map| !missing.contains(map)));
        Ok(Box::new(|cx| _ = cx.push(overworld)))
    }

    fn refuge(&self) -> Option<Overworld> {
        Some(self.refuge.clone())
    }

    fn enters_as_new(&self) -> bool {
        false
    }
}
