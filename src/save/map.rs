//! Saving a game that is played in the stock [`Overworld`].

use super::{
    Saves, Summary,
    file::SaveFile,
    rules::{Home, Opener},
};
use crate::{
    Error, Result,
    audio::Playing,
    screen::Screen,
    state::{Context, StateStack, name_of},
    story::{MapState, Overworld, Site},
};
use serde::{Serialize, de::DeserializeOwned};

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
        summary.place_key = Site::seen(cx)?.title_key();
        file.set("map", &cx.map_state().ok_or_else(|| Error::new("the map is in the middle of a command"))?)
    }

    fn read(&self, cx: &mut Context<G>, file: &mut SaveFile, missing: &mut Vec<String>) -> Result<Opener<G>> {
        let state: MapState = file.get("map")?;
        let overworld = match state.missing_events(cx) {
            Ok(events) => {
                missing.extend(events.iter().map(|event| format!("the event `{event}` of `{}`", state.map())));
                Overworld::from_saved(state)
            }
            Err(error) if cx.assets.has(state.map()) => return Err(error),
            Err(_) => {
                missing.push(format!("the map `{}`", state.map()));
                // The cutscene that would have brought back the light is gone with its map.
                file.set("screen", &Screen::default())?;
                file.set("audio", &Playing::default())?;
                self.refuge.clone()
            }
        };
        Ok(Box::new(|cx| _ = cx.push(overworld)))
    }

    fn enters_as_new(&self) -> bool {
        false
    }
}
