//! What characters look like.

use super::WAYS;
use crate::{Animation, Assets, Error, PlayMode, Result, Sheet, geom::uvec2, map::Object, secs};
use std::sync::Arc;

/// What a character looks like. Its feet are the middle of its picture's lower side.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Look {
    /// It is not drawn.
    #[default]
    Nothing,
    /// It plays `walk` as it steps, `run` if it runs and has that, and else `idle`. Only a sheet that has `walk` casts
    /// a shadow.
    Sheet(Sheet),
    /// It is drawn as this tile object of the map is.
    Tile(Arc<Object>),
}

impl Look {
    /// Any file that [`Assets::sheet`] reads. A plain image is cut as RPG Maker's are: a row for each of down, left,
    /// right and up, and in each row a step, standing, and the other step.
    pub fn sheet(assets: &mut Assets, path: &str) -> Result<Self> {
        let sheet = assets.sheet(path)?;
        let ([frame], []) = (sheet.frames(), sheet.animations()) else { return Ok(Self::Sheet(sheet)) };
        let (size, grid) = (frame.image.size(), uvec2(3, 4));
        if size % grid != uvec2(0, 0) {
            let message = format!("{}×{} pixels cannot be cut into 3×4 walking frames", size.x, size.y);
            return Err(Error::new(message).in_file(path));
        }
        let animations = WAYS.into_iter().zip([0, 3, 6, 9]).flat_map(|(way, first)| {
            let walk = Animation::new("walk", first..first + 3).mode(PlayMode::PingPong).frame_time(secs(0.15));
            [walk.facing(way), Animation::new("idle", [first + 1]).facing(way)]
        });
        Sheet::grid(&frame.image, size / grid)?.with_animations(animations).map(Self::Sheet)
    }

    /// One still picture.
    pub fn image(assets: &mut Assets, path: &str) -> Result<Self> {
        Sheet::from_images([assets.image(path)?]).map(Self::Sheet)
    }

    /// Whether it has an animation with this name.
    pub(crate) fn check_pose(&self, name: &str) -> Result<()> {
        match self {
            Self::Sheet(sheet) => sheet.facings(name).map(drop),
            _ => Err(Error::new(format!("there is no sheet to play `{name}` from"))),
        }
    }
}

/// Looks are equal when one is a clone of the other.
impl PartialEq for Look {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Nothing, Self::Nothing) => true,
            (Self::Sheet(sheet), Self::Sheet(other)) => sheet == other,
            (Self::Tile(object), Self::Tile(other)) => Arc::ptr_eq(object, other),
            _ => false,
        }
    }
}
