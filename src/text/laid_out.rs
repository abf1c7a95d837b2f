//! A text whose letters have their places.

use crate::{
    geom::{Rect, Vec2, vec2},
    scene::{Collage, Piece, Shape},
};

/// A string that [`Fonts::layout`](super::Fonts::layout) has shaped and wrapped. It is the shape of one actor, with its
/// top left corner at the origin.
///
/// ```
/// # use tallgrass::prelude::*;
/// let style = TextStyle { width: Some(40.0), ..Default::default() };
/// let text = Fonts::default().layout("Mind the tall grass", &style);
/// assert_eq!(text.lines().collect::<Vec<_>>(), ["Mind", "the tall", "grass"]);
/// assert_eq!(text.pages(2)[1].as_str(), "grass");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Text {
    pub(super) string: String,
    pub(super) size: Vec2,
    /// The height of a line in the style's own font and size.
    pub(super) line_height: f32,
    pub(super) lines: Vec<Line>,
    /// Line by line, and back to front within each.
    pub(super) pieces: Vec<Piece>,
    /// For each piece, the offset in `string` of its letter.
    pub(super) sources: Vec<u32>,
}

/// Where a line ends, which is where the next begins.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Line {
    pub byte: usize,
    pub piece: usize,
    pub bottom: f32,
}

impl Text {
    /// Width and height in whole pixels. The width is the style's, if that has one.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The height of a line that holds nothing larger than the style's own letters.
    pub fn line_height(&self) -> f32 {
        self.line_height
    }

    /// What it says.
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// What each line says, without the spaces or the newline at its end.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.lines.len()).map(|line| self.string[self.start_of(line).byte..self.lines[line].byte].trim_end())
    }

    /// Cuts it into pages that are at most `lines_per_page` times [`Text::line_height`] high, so a page with larger
    /// letters has fewer lines. There is always a page, and a page always has a line.
    pub fn pages(&self, lines_per_page: usize) -> Vec<Text> {
        let height = lines_per_page as f32 * self.line_height + 0.5;
        let (mut pages, mut first) = (Vec::new(), 0);
        for line in 1..self.lines.len() {
            if self.lines[line].bottom - self.start_of(first).bottom > height {
                pages.push(self.part(self.start_of(first), &self.lines[first..line]));
                first = line;
            }
        }
        pages.push(self.part(self.start_of(first), &self.lines[first..]));
        pages
    }

    fn start_of(&self, line: usize) -> Line {
        line.checked_sub(1).map_or(Line::default(), |above| self.lines[above])
    }

    fn part(&self, start: Line, lines: &[Line]) -> Self {
        let end = lines.last().copied().unwrap_or(start);
        let moved = |line: &Line| Line {
            byte: line.byte - start.byte,
            piece: line.piece - start.piece,
            bottom: line.bottom - start.bottom,
        };
        let mut pieces = self.pieces[start.piece..end.piece].to_vec();
        pieces.iter_mut().for_each(|piece| piece.transform.translation.y -= start.bottom);
        Self {
            string: self.string[start.byte..end.byte].into(),
            size: vec2(self.size.x, end.bottom - start.bottom),
            line_height: self.line_height,
            lines: lines.iter().map(moved).collect(),
            pieces,
            sources: self.sources[start.piece..end.piece].iter().map(|at| at - start.byte as u32).collect(),
        }
    }
}

impl From<Text> for Shape {
    fn from(text: Text) -> Self {
        Collage { pieces: text.pieces, bounds: Rect::new(Vec2::ZERO, text.size) }.into()
    }
}
