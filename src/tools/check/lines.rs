//! Lines of dialogue that the message window cannot show.

use super::{Game, letters::Letters};
use crate::{
    Error, Result,
    story::{
        self,
        yarn::{Line, SourceLine},
    },
    text::Markup,
    ui::Message,
};

pub(super) fn check(game: &mut Game, code: &str, is_own: bool, letters: &mut Letters) {
    for (line, is_option) in game.program.clone().lines_and_options() {
        let row = line.id.filter(|_| !is_own).and_then(|id| game.cx.translation.line_in(code, id));
        let (text, place) = match row {
            Some(row) => (row.text.clone(), row.locate(Error::new(""))),
            None if is_own => (line.text.into(), Error::new("").in_file(line.file).at_line(line.line)),
            None => continue,
        };
        game.faults.extend(mistaken_command(game, &text).map(|error| place.with_message(error)));
        letters.check(game, &text, |error| place.with_message(error));
        // Broken markup has been reported.
        let Ok(words) = Markup::with_stand_ins(&text, line.values.len()) else { continue };
        if let Err(error) = check_line(game, &line, words, is_option, is_own) {
            game.faults.push(match error.file() {
                Some(_) => error.in_file(line.file).at_line(line.line),
                None => place.with_message(error),
            });
        }
    }
}

/// To Yarn, a command that has lost a bracket is a line to show.
fn mistaken_command(game: &Game, text: &str) -> Option<Error> {
    let name = text.strip_prefix('<').filter(|_| text.ends_with('>'))?.split([' ', '>']).next()?;
    let is_command = game.signatures.iter().any(|it| it.name == name && it.result.is_none());
    (is_command || ["if", "elseif", "else", "endif", "set", "declare", "jump", "detour", "stop"].contains(&name))
        .then(|| Error::new(format!("this would be shown to the player: write `<<{name}` to start a command")))
}

fn check_line(game: &mut Game, source: &SourceLine, words: Markup, is_option: bool, is_own: bool) -> Result<()> {
    let (width, cx) = (game.cx.scene.size().x, &mut game.cx);
    if is_option {
        return Message::check_option_fit(&words, &mut cx.fonts, &cx.theme, width);
    }
    let line =
        Line { id: None, text: source.text.into(), values: Vec::new(), tags: source.tags.to_vec(), is_available: true };
    let message = match story::dress_message(cx, &line, words.clone()) {
        Ok(message) => message,
        Err(error) if is_own => return Err(error),
        Err(_) => Message::new(words),
    };
    message.check(&mut cx.fonts, &cx.theme)?;
    message.check_fit(&mut cx.fonts, &cx.theme, width)
}
