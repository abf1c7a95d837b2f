//! The fonts that a game has.

use super::{
    FontKind, Markup, Text, TextStyle,
    face::Face,
    one_line::OneLine,
    paragraphs::Paragraphs,
    spans::{Look, Spans},
    typesetter::{Scratch, Typesetter},
};
use crate::{Color, Error, Image, Result};
use parley::{FontData, fontique::Blob};
use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

/// A game's fonts, and what turns strings into [`Text`]s.
///
/// A pixel font for Latin scripts is built in. The system's fonts are never used, so a game wraps its lines alike
/// everywhere.
///
/// ```
/// # use tallgrass::prelude::*;
/// # let mut cx = Context::new((), 0);
/// let text = cx.fonts.layout("Hello!", &TextStyle::default());
/// assert_eq!(text.size().y, 14.0);
/// cx.scene.spawn(Actor::new(text).at(vec2(8.0, 8.0)));
/// ```
pub struct Fonts {
    /// The built-in font, then the others in the order that they were added.
    pub(super) faces: Vec<Face>,
    pub(super) icons: BTreeMap<String, Image>,
    pub(super) colors: BTreeMap<String, Color>,
    /// Each text that has been cut short to fit its box, while a check of the game listens.
    pub(crate) cut_short: Option<Vec<String>>,
    one_line: OneLine,
    paragraphs: Paragraphs,
    scratch: Scratch,
}

const COLORS: [(&str, Color); 9] = [
    ("white", Color::WHITE),
    ("black", Color::BLACK),
    ("gray", Color::rgb(150, 150, 160)),
    ("red", Color::rgb(240, 90, 80)),
    ("orange", Color::rgb(245, 160, 60)),
    ("yellow", Color::rgb(250, 220, 90)),
    ("green", Color::rgb(110, 210, 100)),
    ("blue", Color::rgb(100, 170, 250)),
    ("purple", Color::rgb(190, 130, 240)),
];

impl Default for Fonts {
    fn default() -> Self {
        let mut fonts = Self {
            faces: Vec::new(),
            icons: BTreeMap::new(),
            colors: COLORS.map(|(name, color)| (name.into(), color)).into(),
            cut_short: None,
            one_line: OneLine::default(),
            paragraphs: Paragraphs::default(),
            scratch: Scratch::default(),
        };
        fonts.add("", m5x7::BYTES, FontKind::Pixel).expect("the built-in font is valid");
        fonts
    }
}

impl Fonts {
    /// Adds a TTF or OTF file under a name, for [`TextStyle::font`] and `[font=name]` to use. Add a font's bold and
    /// italic files under the same name. Adding a file again does nothing.
    ///
    /// A letter that a style's font lacks comes from the first added font that has it, or else from the built-in one.
    pub fn add(&mut self, name: &str, bytes: impl Into<Cow<'static, [u8]>>, kind: FontKind) -> Result<()> {
        let bytes = bytes.into();
        if self.named(name).any(|(_, face)| face.data.data.data() == &*bytes) {
            return Ok(());
        }
        let family = self.named(name).next().map_or(self.faces.len(), |(first, _)| first).to_string();
        let unreadable = || Error::new(format!("the font `{name}` is not a TTF or OTF file, or is damaged"));
        let face =
            Face::new(name, family, FontData::new(Blob::new(Arc::new(bytes)), 0), kind).ok_or_else(unreadable)?;
        let font = OneLine::read(&face).filter(|_| self.paragraphs.register(&face)).ok_or_else(unreadable)?;
        self.one_line.fonts.push(font);
        self.faces.push(face);
        Ok(())
    }

    /// Names an image for `[icon=name/]`.
    pub fn add_icon(&mut self, name: &str, image: Image) {
        self.icons.insert(name.into(), image);
    }

    /// Names a colour for `[color=name]`. These have names already, and may be changed: white, black, gray, red,
    /// orange, yellow, green, blue and purple.
    pub fn add_color(&mut self, name: &str, color: Color) {
        self.colors.insert(name.into(), color);
    }

    /// Shapes and wraps a string. It is shown as it is: brackets in it are not markup.
    ///
    /// If the style names no font that was added, the built-in one is used and a warning is logged.
    pub fn layout(&mut self, string: &str, style: &TextStyle) -> Text {
        let face = self.find(&style.font).inspect_err(|error| log::warn!("{error}")).unwrap_or(0);
        self.typeset(string, style, &Spans::plain(Look::new(face, style)))
    }

    /// Shapes and wraps a text in the looks that its tags give it. Tags that are not about looks are ignored.
    ///
    /// It is an error to name a font, colour or icon that was not added.
    ///
    /// ```
    /// # use tallgrass::prelude::*;
    /// let warning = Markup::parse("It is [color=red][shake]very[/] cold.")?;
    /// let text = Fonts::default().layout_markup(&warning, &TextStyle::default())?;
    /// assert!(text.is_animated());
    /// # Ok::<(), tallgrass::Error>(())
    /// ```
    pub fn layout_markup(&mut self, markup: &Markup, style: &TextStyle) -> Result<Text> {
        let spans = Spans::of(markup, Look::new(self.find(&style.font)?, style), self)?;
        Ok(self.typeset(markup.text(), style, &spans))
    }

    pub(crate) fn note_cut(&mut self, words: &str) {
        self.cut_short.iter_mut().for_each(|all| all.push(words.into()));
    }

    /// Whether a letter would show as itself, or in a plain form, or is not meant to be seen.
    #[cfg(feature = "tools")]
    pub(crate) fn can_show(&self, letter: char) -> bool {
        let is_unseen = letter.is_whitespace()
            || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
        // Shaping joins an accent to its letter.
        let is_accent = ('\u{300}'..='\u{36f}').contains(&letter);
        is_unseen
            || is_accent
            || super::plain_forms::plain_form(letter).is_some()
            || self.faces.iter().any(|face| face.has(letter))
    }

    fn typeset(&mut self, string: &str, style: &TextStyle, spans: &Spans) -> Text {
        let mut setter = Typesetter::new(string, style, spans, &self.faces, &mut self.scratch);
        if !self.one_line.try_set(string, &mut setter) {
            self.paragraphs.set(string, &mut setter);
        }
        setter.finish()
    }

    /// The index of the plainest face of this name.
    pub(super) fn find(&self, name: &str) -> Result<usize> {
        let plainest = self.named(name).min_by_key(|(_, face)| face.oddness).map(|(index, _)| index);
        plainest.ok_or_else(|| Error::unknown("font", name, self.faces.iter().map(|face| &face.name)))
    }

    fn named(&self, name: &str) -> impl Iterator<Item = (usize, &Face)> {
        self.faces.iter().enumerate().filter(move |(_, face)| face.name == name)
    }
}
