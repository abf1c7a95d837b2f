//! From tags, which may overlap, to stretches of text that each have one look.

use super::{Fonts, Markup, Tag, TextStyle, style::usable_size};
use crate::{Color, Error, Image, Result};
use smallvec::{SmallVec, smallvec};

/// How many different looks one text may have.
const MOST_LOOKS: usize = 1024;

/// Everything about a letter that a tag can change.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    pub face: usize,
    pub size: f32,
    pub color: Color,
    pub is_bold: bool,
    pub is_italic: bool,
    pub waves: bool,
    pub shakes: bool,
}

impl Look {
    pub fn new(face: usize, style: &TextStyle) -> Self {
        let (size, color) = (usable_size(style.size), style.color);
        Self { face, size, color, is_bold: false, is_italic: false, waves: false, shakes: false }
    }

    fn apply(mut self, tag: &Tag, fonts: &Fonts) -> Result<Self> {
        match tag.name.as_str() {
            "b" => self.is_bold = true,
            "i" => self.is_italic = true,
            "wave" => self.waves = true,
            "shake" => self.shakes = true,
            "font" => self.face = fonts.find(&tag.value::<String>()?)?,
            "size" => {
                let is_step = tag.value::<String>()?.starts_with(['+', '-']);
                self.size = usable_size(tag.value::<f32>()? + if is_step { self.size } else { 0.0 });
            }
            "color" => {
                let name: String = tag.value()?;
                self.color = match fonts.colors.get(&name) {
                    Some(&color) => color,
                    None if name.starts_with('#') => name.parse()?,
                    None => return Err(Error::unknown("colour", &name, fonts.colors.keys())),
                };
            }
            _ => {}
        }
        Ok(self)
    }
}

pub(super) struct Spans {
    /// No two are equal, and the first is the style's own.
    pub looks: SmallVec<[Look; 1]>,
    /// The offset at which each stretch starts, and the index of its look.
    pub starts: SmallVec<[(usize, u16); 1]>,
    /// Icons by offset, ascending.
    pub icons: Vec<(usize, Image)>,
}

impl Spans {
    pub fn plain(look: Look) -> Self {
        Self { looks: smallvec![look], starts: smallvec![(0, 0)], icons: Vec::new() }
    }

    pub fn of(markup: &Markup, base: Look, fonts: &Fonts) -> Result<Self> {
        let mut spans = Self::plain(base);
        let mut edges: Vec<_> = markup.tags().iter().flat_map(|tag| [tag.range.start, tag.range.end]).collect();
        edges.sort_unstable();
        edges.dedup();
        let (mut waiting, mut open) = (markup.tags().iter().peekable(), Vec::new());
        for edge in edges {
            open.extend(std::iter::from_fn(|| waiting.next_if(|tag| tag.range.start <= edge)));
            open.retain(|tag| tag.range.end > edge);
            spans.start(edge, open.iter().try_fold(base, |look, tag| look.apply(tag, fonts))?)?;
        }
        for tag in markup.tags().iter().filter(|tag| tag.name == "icon") {
            let name: String = tag.value()?;
            let image = fonts.icons.get(&name).ok_or_else(|| Error::unknown("icon", &name, fonts.icons.keys()))?;
            spans.icons.push((tag.range.start, image.clone()));
        }
        Ok(spans)
    }

    fn start(&mut self, at: usize, look: Look) -> Result<()> {
        let index = self.looks.iter().position(|other| *other == look).unwrap_or(self.looks.len());
        if index == MOST_LOOKS {
            return Err(Error::new(format!("one text can have at most {MOST_LOOKS} different looks")));
        } else if index == self.looks.len() {
            self.looks.push(look);
        }
        self.starts.push((at, index as u16));
        Ok(())
    }

    pub fn icon_at(&self, at: usize) -> Option<&Image> {
        self.icons.binary_search_by_key(&at, |icon| icon.0).ok().map(|index| &self.icons[index].1)
    }
}
