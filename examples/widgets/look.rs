//! The gallery's themes and languages.

use crate::Cx;
use serde::{Deserialize, Serialize};
use tallgrass::prelude::*;

/// The icons of `art/icons.png`, from the left.
pub const ICONS: [&str; 6] = ["potion", "ether", "sword", "shield", "herb", "key"];

#[derive(Clone, Copy, Default, Serialize)]
pub struct Look {
    pub skin: Skin,
    pub language: Language,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum Skin {
    #[default]
    Night,
    Parchment,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum Language {
    #[default]
    English,
    Japanese,
    Arabic,
}

/// How a language is written: its `writing.ron`.
#[derive(Deserialize)]
pub struct Writing {
    font: String,
    /// The Debian package that has the font.
    package: String,
    size: f32,
    is_pixel: bool,
    line_height: f32,
    #[serde(default)]
    right_to_left: bool,
    /// The columns and pages of the name entry.
    pub alphabet: (usize, Vec<String>),
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Japanese, Self::Arabic];

    pub fn code(self) -> &'static str {
        ["en", "ja", "ar"][self as usize]
    }

    /// Its name in itself while it is in use, and in English otherwise, as its font may not be loaded.
    pub fn name(self, cx: &Cx) -> String {
        let english = format!("{self:?}");
        if self == cx.game.language { cx.translation.text_or("language-name", &english) } else { english }
    }

    /// English needs none.
    pub fn writing(self, assets: &mut Assets) -> Result<Option<Writing>> {
        let file = format!("lang/{}/writing.ron", self.code());
        (self != Self::English).then(|| assets.ron(&file)).transpose()
    }
}

impl Look {
    /// Changes nothing if it fails.
    pub fn apply(self, cx: &mut Cx) -> Result<()> {
        let mut theme = cx.assets.theme(&format!("themes/{:?}.ron", self.skin).to_lowercase())?;
        if let Some(writing) = self.language.writing(&mut cx.assets)? {
            let Writing { font, package, size, is_pixel, line_height, right_to_left, .. } = writing;
            let advice = format!("{:?} needs a font: on Debian or Ubuntu, install {package}.", self.language);
            let bytes = std::fs::read(&font).map_err(|error| Error::new(format!("{advice}\n{font}: {error}")))?;
            cx.fonts.add(&font, bytes, if is_pixel { FontKind::Pixel } else { FontKind::Smooth })?;
            theme.text = TextStyle { font, size, line_height: Some(line_height), ..theme.text };
            theme.right_to_left = right_to_left;
        }
        let inks = match self.skin {
            Skin::Night => ["#ff8478", "#8ce884", "#90c8ff"],
            Skin::Parchment => ["#c2302d", "#2c7c3c", "#2c58b8"],
        };
        for (name, ink) in ["red", "green", "blue"].into_iter().zip(inks) {
            cx.fonts.add_color(name, ink.parse()?);
        }
        cx.settings.language = Some(self.language.code().into());
        // The setting alone would apply only after this tick, and the screen is built again in it.
        cx.translation.set_language(cx.settings.language.as_deref());
        (cx.theme, cx.game) = (theme, self);
        Ok(())
    }
}

/// `english` in the current language.
pub fn word(cx: &Cx, english: &str) -> String {
    cx.translation.word(english).into()
}

pub fn backdrop(cx: &mut Cx) -> Result<()> {
    let file = if cx.game.skin == Skin::Night { "art/dusk.png" } else { "art/meadow.png" };
    cx.scene.spawn(Actor::sprite(cx.assets.image(file)?));
    Ok(())
}

pub fn icon(cx: &mut Cx, index: usize) -> Result<Image> {
    cx.assets.image("art/icons.png")?.crop(uvec2(10 * index as u32, 0), UVec2::splat(10))
}

pub fn add_icons(cx: &mut Cx) -> Result<()> {
    for (index, name) in ICONS.into_iter().enumerate() {
        let image = icon(cx, index)?;
        cx.fonts.add_icon(name, image);
    }
    Ok(())
}
