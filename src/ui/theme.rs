//! The look of all widgets.

use super::{Frame, Response};
use crate::{
    Assets, Color, Image, Result,
    assets::beside,
    geom::{Rect, Vec2, uvec2, vec2},
    text::TextStyle,
};
use serde::Deserialize;

/// The look of all widgets, in [`Context::theme`](crate::state::Context::theme). Change it at any time, and what is on
/// screen follows. The default needs no file; [`Assets::theme`] reads one.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Frame};
/// # fn enter(cx: &mut Context) {
/// cx.theme.panel = Frame::flat(Color::rgb(56, 56, 56), Color::WHITE);
/// # }
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// Ordinary text.
    pub text: TextStyle,
    /// Text that is disabled or of less note.
    pub dim: Color,
    /// Headings, values and whatever is switched on.
    pub accent: Color,
    /// The band behind the row that the cursor is on.
    pub highlight: Color,
    /// The empty part of a bar.
    pub trough: Color,
    /// The line around a bar.
    pub outline: Color,
    /// The full part of a progress bar.
    pub bar: Color,
    /// Behind panels, menus and text boxes.
    pub panel: Frame,
    /// Behind buttons and tabs.
    pub button: Frame,
    /// Points right, at the current item.
    pub cursor: Image,
    /// Points down, when there is more to read.
    pub more: Image,
    /// Between the edge of a panel and its content, across and down.
    pub padding: Vec2,
    /// Between the children of a row, a column or a panel, across and down.
    pub gap: Vec2,
    /// Between a widget and the edge of the screen.
    pub margin: f32,
    /// How many lines of a message show at a time: 4 by default.
    pub message_lines: usize,
    /// Mirrors the inside of every widget, for Arabic or Hebrew. Such a language keeps it on, in any theme.
    pub right_to_left: bool,
    /// What widgets sound like. By default they are silent.
    pub sounds: Sounds,
}

/// The files of the sound effects that widgets play, one for each kind of [`Response`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sounds {
    /// A cursor, a value or the focus moved.
    pub cursor: Option<String>,
    /// Something was chosen.
    pub confirm: Option<String>,
    /// The player backed out.
    pub cancel: Option<String>,
    /// Something was not allowed.
    pub refuse: Option<String>,
    /// A message went on to its next page, or closed. Without this, those sound as `cursor` and `confirm`.
    pub page: Option<String>,
}

impl Sounds {
    pub(super) fn of(&self, response: Response) -> Option<&str> {
        match response {
            Response::Ignored | Response::Repaint => None,
            Response::Changed => self.cursor.as_deref(),
            Response::Chosen => self.confirm.as_deref(),
            Response::Cancelled => self.cancel.as_deref(),
            Response::Refused => self.refuse.as_deref(),
        }
    }
}

const INK: Color = Color::rgb(14, 14, 38);

/// Deep blue windows with a silver edge.
impl Default for Theme {
    fn default() -> Self {
        let (silver, steel) = (Color::rgb(232, 236, 248), Color::rgb(124, 136, 184));
        let sky = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|t| Color::rgb(48, 64, 148).lerp(Color::rgb(26, 32, 92), t));
        Self {
            text: TextStyle { color: Color::rgb(248, 248, 248), shadow: Some(INK), ..TextStyle::default() },
            dim: Color::rgb(156, 168, 210),
            accent: Color::rgb(255, 212, 92),
            highlight: Color::rgba(150, 180, 255, 64),
            trough: Color::rgb(58, 62, 104),
            outline: INK,
            bar: Color::rgb(88, 208, 112),
            panel: Frame::ringed(&[INK, silver, steel], &sky),
            button: Frame::ringed(&[INK, steel], &[Color::rgb(72, 92, 180), Color::rgb(58, 76, 160)]),
            cursor: icon(&["##    ", "#o#   ", "#oo#  ", "#ooo# ", "#oo++#", "#o++# ", "#++#  ", "#+#   ", "##    "]),
            more: icon(&["#########", "#ooooo++#", " #ooo++# ", "  #o++#  ", "   #+#   ", "    #    "]),
            padding: vec2(8.0, 5.0),
            gap: vec2(6.0, 1.0),
            margin: 4.0,
            message_lines: 4,
            right_to_left: false,
            sounds: Sounds::default(),
        }
    }
}

fn icon(rows: &[&str]) -> Image {
    Image::from_fn(uvec2(rows[0].len() as u32, rows.len() as u32), |at| {
        match rows[at.y as usize].as_bytes()[at.x as usize] {
            b'#' => INK,
            b'o' => Color::rgb(255, 232, 140),
            b'+' => Color::rgb(240, 168, 56),
            _ => Color::TRANSPARENT,
        }
    })
}

impl Theme {
    /// Where `area` really is, in a widget that is `width` wide.
    pub(crate) fn mirrored(&self, area: Rect, width: f32) -> Rect {
        if self.right_to_left { Rect::new(vec2(width - area.max.x, area.min.y), area.size()) } else { area }
    }

    /// The colour of a dividing line.
    pub(crate) fn rule(&self) -> Color {
        self.dim.with_alpha(128)
    }

    /// The room that the cursor takes before a label.
    pub fn indent(&self) -> f32 {
        self.cursor.size().x as f32 + 4.0
    }
}

/// A theme as a file has it. What it leaves out stays as in the default.
#[derive(Default, Deserialize)]
#[serde(rename = "Theme", default, deny_unknown_fields)]
struct ThemeFile {
    text: Option<TextStyle>,
    dim: Option<Color>,
    accent: Option<Color>,
    highlight: Option<Color>,
    trough: Option<Color>,
    outline: Option<Color>,
    bar: Option<Color>,
    panel: Option<FrameFile>,
    button: Option<FrameFile>,
    cursor: Option<String>,
    more: Option<String>,
    padding: Option<(u8, u8)>,
    gap: Option<(u8, u8)>,
    margin: Option<u8>,
    message_lines: Option<u8>,
    right_to_left: bool,
    sounds: Sounds,
}

#[derive(Deserialize)]
#[serde(rename = "Frame", deny_unknown_fields)]
enum FrameFile {
    Flat { fill: Color, edge: Color },
    NinePatch { image: String, border: u32 },
}

impl Assets {
    /// A [`Theme`] from a RON file with the same fields, all optional. Images and sounds are named relative to it.
    pub fn theme(&mut self, path: &str) -> Result<Theme> {
        let file = self.ron(path)?;
        self.theme_from(file, path).map_err(|error| error.in_file(path))
    }

    fn theme_from(&mut self, file: ThemeFile, path: &str) -> Result<Theme> {
        let default = Theme::default();
        let mut frame = |file, default| match file {
            Some(FrameFile::Flat { fill, edge }) => Ok(Frame::flat(fill, edge)),
            Some(FrameFile::NinePatch { image, border }) => {
                Frame::nine_patch(&self.image(&beside(path, &image))?, border)
            }
            None => Ok(default),
        };
        let (panel, button) = (frame(file.panel, default.panel)?, frame(file.button, default.button)?);
        let mut image =
            |name: Option<String>, default| name.map_or(Ok(default), |name| self.image(&beside(path, &name)));
        let pair = |(x, y): (u8, u8)| vec2(x.into(), y.into());
        let (cursor_image, more) = (image(file.cursor, default.cursor)?, image(file.more, default.more)?);
        // Each file is opened now, so that a wrong name shows at the start and not when a player is first refused.
        let mut sound = |name: Option<String>| {
            name.map(|name| beside(path, &name)).map(|file| self.bytes(&file).map(|_| file)).transpose()
        };
        let Sounds { cursor, confirm, cancel, refuse, page } = file.sounds;
        Ok(Theme {
            text: file.text.unwrap_or(default.text),
            dim: file.dim.unwrap_or(default.dim),
            accent: file.accent.unwrap_or(default.accent),
            highlight: file.highlight.unwrap_or(default.highlight),
            trough: file.trough.unwrap_or(default.trough),
            outline: file.outline.unwrap_or(default.outline),
            bar: file.bar.unwrap_or(default.bar),
            panel,
            button,
            cursor: cursor_image,
            more,
            padding: file.padding.map_or(default.padding, pair),
            gap: file.gap.map_or(default.gap, pair),
            margin: file.margin.map_or(default.margin, f32::from),
            message_lines: file.message_lines.map_or(default.message_lines, usize::from),
            right_to_left: file.right_to_left,
            sounds: Sounds {
                cursor: sound(cursor)?,
                confirm: sound(confirm)?,
                cancel: sound(cancel)?,
                refuse: sound(refuse)?,
                page: sound(page)?,
            },
        })
    }
}
