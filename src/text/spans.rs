//! From tags, which may overlap, to stretches of text that each have one look.

use super::{Fonts, Markup, Tag, TextStyle, style::usable_size};
use crate::{Color, Error, Image, Result};
use smallvec::{SmallVec, smallvec};

/// How many different looks one text may have.
const MOST_LOOKS: usize = 1024;
/// Each letter in each size is an image of its own, of up to a megabyte.
const MOST_LARGEST_LETTERS: f32 = 256.0;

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

    fn with(mut self, change: Change) -> Self {
        match change {
            Change::Bold => self.is_bold = true,
            Change::Italic => self.is_italic = true,
            Change::Wave => self.waves = true,
            Change::Shake => self.shakes = true,
            Change::Face(face) => self.face = face,
            Change::Size(size) => self.size = usable_size(size),
            Change::Grow(step) => self.size = usable_size(self.size + step),
            Change::Color(color) => self.color = color,
        }
        self
    }
}

/// What one tag does to a look.
#[derive(Clone, Copy)]
enum Change {
    Bold,
    Italic,
    Wave,
    Shake,
    Face(usize),
    Size(f32),
    Grow(f32),
    Color(Color),
}

impl Change {
    fn of(tag: &Tag, fonts: &Fonts) -> Result<Option<Self>> {
        Ok(Some(match tag.name.as_str() {
            "b" => Self::Bold,
            "i" => Self::Italic,
            "wave" => Self::Wave,
            "shake" => Self::Shake,
            "font" => Self::Face(fonts.find(&tag.value::<String>()?)?),
            "size" if tag.value::<String>()?.starts_with(['+', '-']) => Self::Grow(tag.value()?),
            "size" => Self::Size(tag.value()?),
            "color" => {
                let name: String = tag.value()?;
                Self::Color(match fonts.colors.get(&name) {
                    Some(&color) => color,
                    None if name.starts_with('#') => name.parse()?,
                    None => return Err(Error::unknown("colour", &name, fonts.colors.keys())),
                })
            }
            _ => return Ok(None),
        }))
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
            let opening = std::iter::from_fn(|| waiting.next_if(|tag| tag.range.start <= edge));
            for tag in opening.filter(|tag| !tag.range.is_empty()) {
                open.extend(Change::of(tag, fonts)?.map(|change| (tag.range.end, change)));
            }
            open.retain(|&(end, _)| end > edge);
            spans.start(edge, open.iter().fold(base, |look, &(_, change)| look.with(change)))?;
        }
        spans.check_area(markup.text())?;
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

    /// The style's own size is left out, as it comes from Rust and gives each glyph one image.
    fn check_area(&self, text: &str) -> Result<()> {
        let ends = self.starts.iter().skip(1).map(|start| start.0).chain([text.len()]);
        let sized =
            self.starts.iter().zip(ends).map(|(&(start, look), end)| (self.looks[usize::from(look)].size, start..end));
        let resized = sized.filter(|(size, _)| *size != self.looks[0].size);
        let area: f32 = resized.map(|(size, range)| size * size * text[range].chars().count() as f32).sum();
        let most = MOST_LARGEST_LETTERS;
        let too_large =
            || Error::new(format!("`[size]` can cover at most the area of {most} letters of the largest size"));
        (area <= most * TextStyle::MAX_SIZE.powi(2)).then_some(()).ok_or_else(too_large)
    }

    pub fn icon_at(&self, at: usize) -> Option<&Image> {
        self.icons.binary_search_by_key(&at, |icon| icon.0).ok().map(|index| &self.icons[index].1)
    }
}
