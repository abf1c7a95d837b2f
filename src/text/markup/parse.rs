//! Reads markup in one pass. A value goes straight to the output, so it is never read as syntax.

use super::{ICON, Markup, PAGE_BREAK, Tag, Values};
use crate::{Error, Result};
use intl_pluralrules::PluralRuleType;

/// How many tags may be open at once.
const DEEPEST: usize = 64;
/// In bytes, of the source, and again of all that it comes to with its values. A novella is about this much.
const LONGEST: usize = 256 << 10;

pub(super) fn parse(source: &str, values: &Values) -> Result<Markup> {
    check_length(source.len())?;
    let mut parser = Parser { rest: source, values, out: Markup::default(), open: Vec::new(), colon: None, made: 0 };
    while !parser.rest.is_empty() {
        let from = parser.rest;
        parser.step().map_err(|error| {
            let near: String = from.chars().take_while(|&letter| letter != '\n').take(40).collect();
            Error::new(format!("{}, in the markup at `{near}`", error.message()))
        })?;
    }
    parser.close_all();
    parser.mark_speaker();
    Ok(parser.out)
}

fn check_length(bytes: usize) -> Result<()> {
    let too_long = || Error::new(format!("markup can be at most {} KiB long, with its values", LONGEST >> 10));
    (bytes <= LONGEST).then_some(()).ok_or_else(too_long)
}

struct Parser<'a> {
    rest: &'a str,
    values: &'a Values,
    out: Markup,
    /// Indices of the tags that are not closed yet.
    open: Vec<usize>,
    /// Where in the output the first colon that may end a speaker's name is.
    colon: Option<usize>,
    /// How many bytes of text and of properties there have been.
    made: usize,
}

/// A property's value, cut at each `%` that the writer put in it.
type Parts = Vec<String>;

impl<'a> Parser<'a> {
    fn step(&mut self) -> Result<()> {
        if self.eat("[") {
            return self.tag();
        }
        if let Some(after) = self.rest.strip_prefix(':') {
            let is_digit = |letter: char| letter.is_ascii_digit();
            let is_time = self.out.text.ends_with(is_digit) && after.starts_with(is_digit);
            self.colon = self.colon.or((!is_time).then_some(self.out.text.len()));
        }
        let text = self.piece()?;
        self.out.text.push_str(text);
        Ok(())
    }

    /// The next letter, escape or value, as the text that it stands for.
    fn piece(&mut self) -> Result<&'a str> {
        if self.eat("{") {
            let (name, rest) = (self.rest.split_once('}'))
                .ok_or_else(|| Error::new(r"a `{` is never closed: write `\{` for the brace itself"))?;
            self.rest = rest;
            let value = self.values.get(name.trim())?;
            return self.count(value.len()).map(|()| value);
        }
        let escaped = self.rest.strip_prefix('\\').filter(|rest| rest.starts_with(|c: char| c.is_ascii_punctuation()));
        let rest = escaped.unwrap_or(self.rest);
        let (letter, rest) = rest.split_at(rest.ceil_char_boundary(1));
        self.rest = rest;
        self.count(letter.len()).map(|()| letter)
    }

    fn count(&mut self, bytes: usize) -> Result<()> {
        self.made = self.made.saturating_add(bytes);
        check_length(self.made)
    }

    /// Reads on from just after a `[`.
    fn tag(&mut self) -> Result<()> {
        self.skip_spaces();
        if self.eat("/") {
            let name = self.word();
            self.expect("]")?;
            return self.close(name);
        }
        let name = self.word();
        if name.is_empty() {
            return Err(Error::new(r"a tag needs a name: write `\[` for the bracket itself"));
        }
        let properties = self.properties(name)?;
        let is_closed = self.eat("/");
        self.expect("]")?;

        let start = self.out.text.len();
        let written = properties.iter().map(|(key, parts)| (key.to_string(), parts.join("%"))).collect();
        let mut tag = Tag { name: name.into(), range: start..start, properties: written };
        let follows_space = self.out.text.chars().next_back().is_none_or(char::is_whitespace);
        let mut trims = follows_space;
        match name {
            "nomarkup" | "select" | "plural" | "ordinal" => {
                let contents = if is_closed { String::new() } else { self.raw_text(name)? };
                let text = if name == "nomarkup" { contents } else { self.choose(&tag, &properties)? };
                self.out.text += &text;
                trims = false;
            }
            "icon" => {
                self.out.text.push(ICON);
                trims = false;
            }
            "page" => {
                self.out.text.push(PAGE_BREAK);
                self.rest = self.rest.trim_start_matches(' ');
            }
            _ if is_closed => {}
            _ if self.open.len() == DEEPEST => return Err(Error::new(format!("over {DEEPEST} tags are open at once"))),
            _ => self.open.push(self.out.tags.len()),
        }
        if let Some(asked) = tag.property("trimwhitespace") {
            let wrong = |_| Error::new("`trimwhitespace` must be true or false");
            trims = asked.to_lowercase().parse::<bool>().map_err(wrong)? && follows_space;
        }
        if trims && is_closed {
            self.rest = self.rest.strip_prefix(|c: char| c.is_whitespace() && !"\r\n".contains(c)).unwrap_or(self.rest);
        }
        tag.range.end = self.out.text.len();
        self.out.tags.push(tag);
        Ok(())
    }

    fn properties(&mut self, tag: &'a str) -> Result<Vec<(&'a str, Parts)>> {
        let mut properties = Vec::new();
        if self.eat("=") {
            properties.push((tag, self.value()?));
        }
        loop {
            let key = self.word();
            if key.is_empty() {
                return Ok(properties);
            }
            self.expect("=")?;
            properties.push((key, self.value()?));
        }
    }

    fn value(&mut self) -> Result<Parts> {
        self.skip_spaces();
        // A word processor curls the quotes as they are typed.
        let ends: &[char] = match () {
            _ if self.eat("\"") => &['"'],
            _ if self.eat("“") => &['”'],
            _ => &[],
        };
        let is_end = |c: char| if ends.is_empty() { c.is_whitespace() || "/]".contains(c) } else { ends.contains(&c) };
        if ends.is_empty() && self.rest.starts_with(is_end) {
            return Err(Error::new("a value is missing after `=`"));
        }
        let (mut parts, mut part) = (Parts::new(), String::new());
        while !self.rest.starts_with(is_end) {
            if self.rest.is_empty() {
                return Err(Error::new(if ends.is_empty() { "a `]` is missing" } else { "a quote is never closed" }));
            } else if self.eat("%") {
                parts.push(std::mem::take(&mut part));
            } else {
                part += self.piece()?;
            }
        }
        self.rest = self.rest.strip_prefix(ends).unwrap_or(self.rest);
        parts.push(part);
        Ok(parts)
    }

    /// The text up to `[/name]` or `[/]`, in which brackets mean nothing.
    fn raw_text(&mut self, name: &str) -> Result<String> {
        let mut text = String::new();
        while !self.rest.is_empty() {
            let before = self.rest;
            if self.eat("[") && self.expect("/").is_ok() {
                let closes = self.word();
                if (closes == name || closes.is_empty()) && self.eat("]") {
                    if closes.is_empty() {
                        self.rest = before;
                    }
                    return Ok(text);
                }
            }
            self.rest = before;
            text += self.piece()?;
        }
        Err(Error::new(format!("`[{name}]` is never closed")))
    }

    /// What a `select`, `plural` or `ordinal` stands for.
    fn choose(&mut self, tag: &Tag, properties: &[(&str, Parts)]) -> Result<String> {
        let value = tag.property("value").ok_or_else(|| Error::new(format!("`[{}]` needs a `value`", tag.name)))?;
        let case = match tag.name.as_str() {
            "plural" => self.values.plural_form(value, PluralRuleType::CARDINAL)?,
            "ordinal" => self.values.plural_form(value, PluralRuleType::ORDINAL)?,
            _ => value,
        };
        let cases = || properties.iter().filter(|(key, _)| !matches!(*key, "value" | "trimwhitespace"));
        let is_fallback = |key: &str| key == "other" || self.values.are_stand_ins;
        let (_, parts) = (cases().find(|(key, _)| *key == case).or_else(|| cases().find(|(key, _)| is_fallback(key))))
            .ok_or_else(|| Error::new(format!("`[{}]` has no text for `{case}`, and no `other`", tag.name)))?;
        self.count(value.len().saturating_mul(parts.len() - 1))?;
        Ok(parts.join(value))
    }

    fn close(&mut self, name: &str) -> Result<()> {
        if name.is_empty() {
            self.close_all();
            return Ok(());
        }
        let depth = self.open.iter().rposition(|&index| self.out.tags[index].name == name);
        let depth = depth.ok_or_else(|| Error::new(format!("no `[{name}]` is open")))?;
        self.out.tags[self.open.remove(depth)].range.end = self.out.text.len();
        Ok(())
    }

    fn close_all(&mut self) {
        for index in self.open.drain(..) {
            self.out.tags[index].range.end = self.out.text.len();
        }
    }

    fn mark_speaker(&mut self) {
        let Some(colon) = self.colon.filter(|_| self.out.character().is_none()) else { return };
        let (name, speech) = (&self.out.text[..colon], self.out.text[colon + 1..].trim_start());
        if !name.contains(['\n', PAGE_BREAK]) {
            let (range, properties) =
                (0..self.out.text.len() - speech.len(), vec![("name".into(), name.trim().into())]);
            self.out.tags.insert(0, Tag { name: "character".into(), range, properties });
        }
    }

    /// A name, which may be empty, and the spaces around it.
    fn word(&mut self) -> &'a str {
        self.skip_spaces();
        let is_end = |letter: char| letter.is_whitespace() || letter.is_ascii_punctuation() && !"_-".contains(letter);
        let (word, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        word
    }

    fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_start();
    }

    fn eat(&mut self, sign: &str) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, sign: &str) -> Result<()> {
        self.skip_spaces();
        self.eat(sign).then_some(()).ok_or_else(|| Error::new(format!("a `{sign}` is missing")))
    }
}
