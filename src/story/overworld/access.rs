//! What a game's Rust can reach of the open map.

use super::Site;
use crate::{
    Color, Map, Result,
    field::{CharacterId, Field, FieldView},
    state::Context,
    story::events::Event,
};

/// Each of these that gives a `Result` fails if no [`Overworld`](super::Overworld) is open.
impl<G: 'static> Context<G> {
    /// The open map, as it was loaded.
    pub fn map(&self) -> Result<&Map> {
        Site::seen(self).map(|site| &site.map)
    }

    /// What self switches know the open map by: its path without `maps/` or its extension.
    pub fn map_id(&self) -> Result<&str> {
        Site::seen(self).map(|site| site.id.as_str())
    }

    /// The ground of the open map, and everyone on it.
    pub fn field(&self) -> Result<&Field> {
        Site::seen(self).map(|site| &site.field)
    }

    /// The same, to change. Characters that are added to it last until the map is left, and are not saved.
    pub fn field_mut(&mut self) -> Result<&mut Field> {
        Site::of(&mut self.site).map(|site| &mut site.field)
    }

    /// The actors of the open map.
    pub fn field_view(&self) -> Result<&FieldView> {
        Site::seen(self).map(|site| &site.view)
    }

    /// The event that a character of the open map is.
    pub fn event_of(&self, id: CharacterId) -> Option<&Event> {
        Site::seen(self).ok()?.event_of(id)
    }

    /// Tints the open map with the light of the sky, if it has the property `outdoors`. It lasts until the map is left,
    /// and is not saved, so call it from [`World::on_tick`](super::World::on_tick). A tone is applied after it.
    pub fn set_daylight(&mut self, color: Color) -> Result<()> {
        Site::of(&mut self.site).map(|site| site.set_daylight(color))
    }

    /// The light that falls on all of the open map: its `dark`, and the daylight. Full light is white.
    pub fn ambient_light(&self) -> Result<Color> {
        Site::seen(self).map(Site::ambient)
    }

    /// Whether the player is free to walk: a map is on top, and no event, script or transfer has taken over.
    pub fn has_control(&self) -> bool {
        Site::seen(self).is_ok_and(|site| site.is_free(self) && !site.has_cutscene())
    }

    /// Whether the running state is the open map.
    pub(crate) fn is_on_map(&self) -> bool {
        Site::seen(self).is_ok_and(|site| site.root == self.scene.root())
    }

    /// Whether the running state covers the open map.
    pub(crate) fn is_over_map(&self) -> bool {
        Site::seen(self)
            .is_ok_and(|site| self.states_over(site.root).count() > self.states_over(self.scene.root()).count())
    }

    /// Whether a map is on top, and the player has to wait for it.
    pub(crate) fn is_in_cutscene(&self) -> bool {
        Site::seen(self).is_ok_and(|site| self.is_top(site.root) && site.has_cutscene())
    }
}
