//! A fighter's pictures and colours, with stand-ins for what the tables leave out.

use super::stand_ins;
use crate::{
    Assets, Color, Image, Result, Sheet,
    rpg::{
        Tables,
        tables::{Element, Link, Species},
    },
};

const PLAIN: Color = Color::rgb(200, 184, 160);

pub(in crate::rpg) fn color_of(tables: &Tables, element: Option<&Link<Element>>) -> Color {
    element.and_then(|element| tables.elements[element].color).unwrap_or(PLAIN)
}

pub(in crate::rpg) fn image_or(assets: &mut Assets, path: Option<&String>, stand_in: fn() -> Image) -> Result<Image> {
    path.map_or_else(|| Ok(stand_in()), |path| assets.image(path))
}

/// The sheet or the image at `path`, or else a creature whose eyes are `look` pixels right of its middle.
pub(in crate::rpg) fn sheet_or_creature(
    assets: &mut Assets,
    tables: &Tables,
    species: &Species,
    path: Option<&String>,
    look: Option<f32>,
) -> Result<Sheet> {
    if let Some(path) = path {
        return assets.sheet(path);
    }
    // Those with no element are told apart by their id.
    let shade = species.id.bytes().map(usize::from).sum::<usize>() % 5;
    let own = ["#d98f6c", "#8fb8de", "#b79ad6", "#e0c36a", "#d98aa6"][shade].parse()?;
    let color = species.elements.first().and_then(|element| tables.elements[element].color).unwrap_or(own);
    Sheet::from_images([stand_ins::creature(color, look)])
}
