//! Reading along one line of source.

use crate::{Error, Result};

pub(super) struct Cursor<'a> {
    pub rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_start();
    }

    /// Whether nothing is left but spaces and a comment.
    pub fn is_done(&mut self) -> bool {
        self.skip_spaces();
        self.rest.is_empty() || self.rest.starts_with("//")
    }

    /// Takes `sign` if it comes next, after any spaces.
    pub fn eat(&mut self, sign: &str) -> bool {
        self.skip_spaces();
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    /// Like `eat`, but a word counts only if it is not the start of a longer one.
    pub fn eat_token(&mut self, token: &str) -> bool {
        self.skip_spaces();
        let is_longer = |rest: &str| token.starts_with(is_in_name) && rest.starts_with(is_in_name);
        self.rest.strip_prefix(token).filter(|rest| !is_longer(rest)).map(|rest| self.rest = rest).is_some()
    }

    pub fn expect(&mut self, sign: &str) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(&format!("`{sign}`"))) }
    }

    pub fn expected(&self, what: &str) -> Error {
        match self.rest.split_whitespace().next() {
            Some(found) => Error::new(format!("expected {what}, but found `{}`", shorten(found, 20))),
            None => Error::new(format!("expected {what} before the end of the line")),
        }
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|letter| !is_wanted(letter)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    pub fn letter(&mut self) -> Option<char> {
        let letter = self.rest.chars().next()?;
        self.rest = &self.rest[letter.len_utf8()..];
        Some(letter)
    }

    /// The name of a variable, a function or a header.
    pub fn name(&mut self, what: &str) -> Result<&'a str> {
        if !self.rest.starts_with(|letter: char| is_in_name(letter) && !letter.is_ascii_digit()) {
            return Err(self.expected(what));
        }
        Ok(self.take_while(is_in_name))
    }
}

/// Yarn takes any script's letters, and emoji. Curly quotes are left out, so that they get a message of their own.
fn is_in_name(letter: char) -> bool {
    if letter.is_ascii() {
        return letter.is_ascii_alphanumeric() || letter == '_';
    }
    !letter.is_whitespace() && !('\u{2010}'..='\u{2027}').contains(&letter)
}

pub(super) fn shorten(text: &str, letters: usize) -> String {
    text.char_indices().nth(letters).map_or_else(|| text.into(), |(end, _)| format!("{}...", &text[..end]))
}
