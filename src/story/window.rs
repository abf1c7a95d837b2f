//! Shows lines and options in the message window.

use super::{commands::Status, yarn::Line};
use crate::{
    Error, Image, Result,
    assets::stem,
    state::{Context, Reply, StateStack},
    text::Markup,
    ui::{Background, Menu, MenuItem, Message, MessageWindow, Position},
};
use std::fmt;

/// Where portraits are, each named for its speaker or its `#face:` tag.
const FACES: &str = "faces";

/// The message that a dialogue has open. It is no part of the dialogue's data: a copy or a save opens its own.
#[derive(Default)]
pub(super) enum Window {
    #[default]
    Lost,
    Line(Reply<()>),
    Options(Reply<usize>),
}

impl Window {
    pub fn say<G: 'static>(cx: &mut Context<G>, line: &Line) -> Result<Self> {
        let message = message(cx, line)?;
        Ok(Self::Line(cx.push(MessageWindow::new(message))))
    }

    /// With nothing to choose, the question is shown as any other line is.
    pub fn ask<G: 'static>(cx: &mut Context<G>, question: Option<&Line>, options: &[Line]) -> Result<Self> {
        let message = question.map_or_else(|| Ok(no_message()), |line| message(cx, line))?;
        let (mut items, mut cancel, mut first) = (Vec::new(), None, None);
        for (index, option) in options.iter().enumerate() {
            cancel = cancel.or(option.tag("cancel").filter(|_| option.is_available).map(|_| index));
            if option.tag("cancel") != Some("only") && (option.is_available || option.tag("show").is_some()) {
                let is_first = option.is_available && (first.is_none() || option.tag("default").is_some());
                first = if is_first { Some(items.len()) } else { first };
                items.push(MenuItem::markup(markup(cx, option)?, index).enabled(option.is_available));
            }
        }
        let Some(first) = first else { return Ok(Self::Line(cx.push(MessageWindow::new(message)))) };
        let menu = cancel.into_iter().fold(Menu::new(items).starting_at(first), Menu::on_cancel);
        Ok(Self::Options(cx.push(MessageWindow::asking(message, menu))))
    }

    pub fn is_lost(&self) -> bool {
        matches!(self, Self::Lost)
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Lost => Status::Lost,
            Self::Line(reply) if reply.is_closed() => Status::Done,
            Self::Options(reply) if reply.is_closed() => reply.take().map_or(Status::Lost, Status::Chosen),
            _ => Status::Pending,
        }
    }
}

impl Clone for Window {
    fn clone(&self) -> Self {
        Self::Lost
    }
}

impl PartialEq for Window {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Window {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Window")
    }
}

/// What a prompt with no question stands on.
pub(super) fn no_message() -> Message {
    Message::new("").background(Background::Clear)
}

/// The line in the player's language, dressed as its tags say.
pub(super) fn message<G: 'static>(cx: &mut Context<G>, line: &Line) -> Result<Message> {
    let markup = markup(cx, line)?;
    dress(cx, line, markup)
}

/// These words for a line, with its face and whatever else its tags say.
pub(crate) fn dress<G>(cx: &mut Context<G>, line: &Line, words: Markup) -> Result<Message> {
    let mut message = Message::new(words)
        .position(match line.tag("position") {
            Some("top") => Position::Top,
            Some("middle") => Position::Middle,
            Some("bottom") | None => Position::Bottom,
            Some(other) => return Err(Error::unknown("position", other, ["top", "middle", "bottom"])),
        })
        .background(match line.tag("background") {
            Some("window") | None => Background::Window,
            Some("dim") => Background::Dim,
            Some("clear") => Background::Clear,
            Some(other) => return Err(Error::unknown("background", other, ["window", "dim", "clear"])),
        });
    message = match line.tag("scroll") {
        None => message,
        Some("") => message.scrolling(),
        Some(speed) => message.scrolling_at(super::yarn::to_number(&speed.into())? as f32),
    };
    Ok(face(cx, line)?.into_iter().fold(message, Message::portrait))
}

/// A broken translation must not stop the story, so the original stands in for it.
fn markup<G: 'static>(cx: &mut Context<G>, line: &Line) -> Result<Markup> {
    let mut checked = |line: &Line, language: &str| {
        let markup = line.markup(language)?;
        Message::new(markup.clone()).check(&mut cx.fonts, &cx.theme).map(|()| markup)
    };
    let translated = line.id.as_ref().and_then(|id| cx.translation.line(id)).map(|(row, language)| {
        checked(&Line { text: row.text.clone(), ..line.clone() }, language).map_err(|error| row.locate(error))
    });
    if let Some(Ok(markup)) = translated {
        return Ok(markup);
    }
    let original = checked(line, cx.translation.own_language());
    if let Some(Err(fault)) = translated {
        cx.report(fault);
    }
    original
}

/// A speaker need not have a face, but one that a tag names must be there.
fn face<G>(cx: &mut Context<G>, line: &Line) -> Result<Option<Image>> {
    // The speaker as the writer named them, whatever the language and the player's own names.
    let speaker = line.text.split_once(':').map(|(speaker, _)| speaker.trim());
    let Some(name) = line.tag("face").or(speaker).filter(|name| *name != "none") else { return Ok(None) };
    let faces = if cx.assets.has(FACES) { cx.assets.list(FACES)? } else { Vec::new() };
    let name = name.to_lowercase();
    match faces.iter().find(|path| stem(path).to_lowercase() == name && crate::assets::extension(path) == "png") {
        Some(path) => cx.assets.image(path).map(Some),
        None if line.tag("face").is_none() => Ok(None),
        None => Err(Error::unknown("face", &name, faces.iter().map(|path| stem(path)))),
    }
}
