//! A text whose letters have their places.

use super::markup::PAGE_BREAK;
use crate::{
    Ticks,
    assets::collage::{Collage, Piece},
    geom::{Rect, Vec2, vec2},
};
use rustc_hash::FxBuildHasher;
use std::{f32::consts::TAU, hash::BuildHasher};

/// How many ticks a waving letter takes to go up and down.
const WAVE_TICKS: u32 = 48;
/// How many ticks a shaking letter stays in one place.
const SHAKE_TICKS: u32 = 3;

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
    /// One for each piece.
    pub(super) letters: Vec<Letter>,
    /// How far letters move, in pixels.
    pub(super) reach: f32,
    /// Of a page, where `string` begins in the whole text.
    pub(crate) offset: usize,
}

/// The letter that a piece is part of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Letter {
    /// Its offset in the string.
    pub source: u32,
    pub waves: bool,
    pub shakes: bool,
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
    /// letters has fewer lines. A form feed, which is what `[page/]` leaves, ends a page early. There is always a page,
    /// and no other is blank.
    pub fn pages(&self, lines_per_page: usize) -> Vec<Text> {
        let height = lines_per_page as f32 * self.line_height + 0.5;
        let (mut pages, mut first) = (Vec::new(), 0);
        for (index, line) in self.lines.iter().enumerate() {
            let (top, next) = (self.start_of(first), self.lines.get(index + 1));
            let has_break = self.string[self.start_of(index).byte..line.byte].contains(PAGE_BREAK);
            if has_break || next.is_none_or(|next| next.bottom - top.bottom > height) {
                if !self.string[top.byte..line.byte].trim().is_empty() {
                    pages.push(self.part(top, &self.lines[first..=index]));
                }
                first = index + 1;
            }
        }
        if pages.is_empty() {
            pages.push(self.part(Line::default(), &self.lines[..self.lines.len().min(1)]));
        }
        pages
    }

    /// Whether any of it is in `[wave]` or `[shake]`, so that [`Text::frame`] changes with time.
    pub fn is_animated(&self) -> bool {
        self.letters.iter().any(|letter| letter.waves || letter.shakes)
    }

    /// Its shape at the time `now`, showing only the letters that start before the byte `typed` of [`Text::as_str`].
    /// Those are where they will be when all are shown, so a word that is being typed never jumps to the next line.
    ///
    /// ```
    /// # use tallgrass::prelude::*;
    /// # let mut cx = Context::new((), 0);
    /// let text = cx.fonts.layout_markup(&Markup::parse("[wave]Hello!")?, &TextStyle::default())?;
    /// let hello = cx.scene.spawn(Actor::new(text.clone()));
    /// // Each tick:
    /// let frame = text.frame(usize::MAX, cx.age());
    /// cx.scene.actor_mut(hello).set_shape(frame);
    /// # Ok::<(), tallgrass::Error>(())
    /// ```
    pub fn frame(&self, typed: usize, now: Ticks) -> Collage {
        let shown = self.pieces.iter().zip(&self.letters).filter(|(_, letter)| (letter.source as usize) < typed);
        let pieces = shown.map(|(piece, letter)| {
            let mut piece = piece.clone();
            piece.transform.translation += letter.motion(now) * self.reach;
            piece
        });
        Collage { pieces: pieces.collect(), bounds: Rect::new(Vec2::ZERO, self.size) }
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
        let letters = self.letters[start.piece..end.piece].iter();
        let mut pieces = self.pieces[start.piece..end.piece].to_vec();
        pieces.iter_mut().for_each(|piece| piece.transform.translation.y -= start.bottom);
        Self {
            string: self.string[start.byte..end.byte].into(),
            size: vec2(self.size.x, end.bottom - start.bottom),
            line_height: self.line_height,
            lines: lines.iter().map(moved).collect(),
            pieces,
            letters: letters.map(|letter| Letter { source: letter.source - start.byte as u32, ..*letter }).collect(),
            reach: self.reach,
            offset: self.offset + start.byte,
        }
    }
}

impl Letter {
    /// How far it is from its place, in whole steps. It depends on nothing else, so a replay looks the same.
    fn motion(self, now: Ticks) -> Vec2 {
        let mut motion = Vec2::ZERO;
        if self.waves {
            let phase = (now.0 % WAVE_TICKS) as f32 - (self.source % WAVE_TICKS * 5) as f32;
            motion.y += ((phase / WAVE_TICKS as f32 * TAU).sin() * 2.0).round();
        }
        if self.shakes {
            let noise = FxBuildHasher.hash_one(FxBuildHasher.hash_one((self.source, now.0 / SHAKE_TICKS)));
            motion += vec2((noise % 3) as f32, (noise / 3 % 3) as f32) - 1.0;
        }
        motion
    }
}

impl From<Text> for Collage {
    fn from(text: Text) -> Self {
        Self { pieces: text.pieces, bounds: Rect::new(Vec2::ZERO, text.size) }
    }
}
