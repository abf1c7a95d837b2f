//! Reads one statement: a line, an option, or something in `<<` and `>>`.

use super::{
    cursor::Cursor,
    expression::{Expression, Operator, Term},
};
use crate::{
    Error, Result,
    flags::{Type, Value},
};
use std::fmt::Write;

/// What a backslash can come before. The escapes stay in the text, for the markup parser to read.
const ESCAPABLE: &str = "\\<>{}#/[]:\"%-=";

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Line(Box<Text>),
    Option(Box<Text>),
    If(Expression),
    ElseIf(Expression),
    Else,
    EndIf,
    Set(String, Expression),
    Declare(String, Value),
    Call(Expression),
    Command { words: Vec<Word>, tags: Vec<String> },
    Jump(Expression),
    Detour(Expression),
    Return,
    Stop,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Text {
    /// Markup, with `{0}`, `{1}` and so on in the place of `values`.
    pub template: String,
    pub values: Vec<Expression>,
    /// Each of `values` as it is written.
    pub sources: Vec<String>,
    pub condition: Option<Expression>,
    pub id: Option<String>,
    pub tags: Vec<String>,
    /// How many bytes of the source line come after the last tag: spaces and a comment.
    pub tail: usize,
}

/// A command is cut into words before any value is put in, so that no value can add a word.
pub(super) type Word = Vec<Piece>;

#[derive(Clone, Debug)]
pub(super) enum Piece {
    Text(String),
    Value(Expression),
}

impl Kind {
    pub fn text(&self) -> Option<&Text> {
        if let Self::Line(text) | Self::Option(text) = self { Some(text) } else { None }
    }

    /// Each expression, and the type that the statement needs it to have.
    pub fn expressions(&self) -> Vec<(&Expression, Option<Type>)> {
        match self {
            Self::Line(text) | Self::Option(text) => {
                let condition = text.condition.iter().map(|condition| (condition, Some(Type::Bool)));
                text.values.iter().map(|value| (value, None)).chain(condition).collect()
            }
            Self::If(condition) | Self::ElseIf(condition) => vec![(condition, Some(Type::Bool))],
            Self::Jump(node) | Self::Detour(node) => vec![(node, Some(Type::String))],
            Self::Set(_, value) | Self::Call(value) => vec![(value, None)],
            Self::Command { words, .. } => (words.iter().flatten())
                .filter_map(|piece| if let Piece::Value(value) = piece { Some((value, None)) } else { None })
                .collect(),
            Self::Else | Self::EndIf | Self::Declare(..) | Self::Return | Self::Stop => Vec::new(),
        }
    }
}

impl Cursor<'_> {
    pub fn statement(&mut self) -> Result<Kind> {
        if self.eat("->") {
            Ok(Kind::Option(self.text()?))
        } else if self.eat("<<") {
            self.command()
        } else {
            Ok(Kind::Line(self.text()?))
        }
    }

    fn text(&mut self) -> Result<Box<Text>> {
        let mut text = Box::<Text>::default();
        self.skip_spaces();
        let start = self.rest;
        loop {
            text.template += self.take_while(|letter| !matches!(letter, '\\' | '{' | '#' | '<' | '/'));
            if self.rest.starts_with('#') || self.rest.starts_with("<<") || self.rest.starts_with("//") {
                break;
            }
            match self.letter() {
                Some('{') => {
                    _ = write!(text.template, "{{{}}}", text.values.len());
                    let source = self.rest;
                    text.values.push(self.inline_value()?);
                    text.sources.push(source[..source.len() - self.rest.len() - 1].trim().into());
                }
                Some('\\') => {
                    let escaped = self.letter().filter(|&letter| ESCAPABLE.contains(letter));
                    text.template.extend(['\\', escaped.ok_or_else(|| Error::new(r"write `\\` for a backslash"))?]);
                }
                Some(letter) => text.template.push(letter),
                None => break,
            }
        }
        text.template.truncate(text.template.trim_end().len());
        if text.template.is_empty() {
            return Err(Error::new(r"there is no text here: write `\#` for a `#` that starts it"));
        }
        self.rest = &start[start[..start.len() - self.rest.len()].trim_end().len()..];
        self.after_text(&mut text)?;
        Ok(text)
    }

    /// Reads the condition and the tags.
    fn after_text(&mut self, text: &mut Text) -> Result<()> {
        loop {
            text.tail = self.rest.len();
            if self.is_done() {
                return Ok(());
            } else if let Some(tag) = self.tag()? {
                match tag.strip_prefix("line:") {
                    Some("") => return Err(Error::new("`#line:` needs an id, with no space before it")),
                    Some(_) if text.id.is_some() => return Err(Error::new("a line can have only one `#line:` id")),
                    Some(_) => text.id = Some(tag),
                    None => text.tags.push(tag),
                }
            } else if !self.eat("<<") {
                return Err(Error::new(r"text cannot follow a tag or a condition: write `\#` for the `#` itself"));
            } else if text.condition.is_none() && self.eat_token("if") {
                text.condition = Some(self.expression()?);
                self.expect(">>")?;
            } else {
                return Err(Error::new("only one `<<if ...>>` can follow text: give a command a line of its own"));
            }
        }
    }

    pub fn tag(&mut self) -> Result<Option<String>> {
        if !self.eat("#") {
            return Ok(None);
        }
        self.skip_spaces();
        match self.take_while(|letter| !letter.is_whitespace() && !"#$<".contains(letter)) {
            "" => Err(Error::new(r"a tag needs a name: write `\#` for the `#` itself")),
            tag => Ok(Some(tag.into())),
        }
    }

    /// Reads on from just after a `{`.
    fn inline_value(&mut self) -> Result<Expression> {
        let value = self.expression()?;
        self.expect("}").map(|()| value)
    }

    /// Reads on from just after a `<<`.
    fn command(&mut self) -> Result<Kind> {
        self.skip_spaces();
        let start = self.rest;
        let kind = match self.take_while(|letter| !letter.is_whitespace() && !">($!".contains(letter)) {
            "if" => Kind::If(self.expression()?),
            "elseif" => Kind::ElseIf(self.expression()?),
            "else" if self.eat_token("if") => return Err(Error::new("write `elseif` as one word")),
            "else" => Kind::Else,
            "endif" => Kind::EndIf,
            "set" => self.set()?,
            "declare" => self.declare()?,
            "call" => match self.expression()? {
                call if matches!(call.last(), Some(Term::Call(..))) => Kind::Call(call),
                _ => return Err(Error::new("`call` needs a function, as in `<<call ring(3)>>`")),
            },
            "jump" => Kind::Jump(self.destination()?),
            "detour" => Kind::Detour(self.destination()?),
            "return" if self.rest.trim_start().starts_with(">>") => Kind::Return,
            "stop" if self.rest.trim_start().starts_with(">>") => Kind::Stop,
            _ => {
                self.rest = start;
                let words = self.words()?;
                let tags = std::iter::from_fn(|| self.tag().transpose()).collect::<Result<_>>()?;
                return Ok(Kind::Command { words, tags });
            }
        };
        self.expect(">>").map(|()| kind)
    }

    fn set(&mut self) -> Result<Kind> {
        let name = self.variable()?.to_owned();
        if self.eat("=") || self.eat_token("to") {
            return Ok(Kind::Set(name, self.expression()?));
        }
        let operator = Operator::ARITHMETIC.into_iter().find(|operator| self.eat(operator.sign()));
        let operator =
            operator.filter(|_| self.eat("=")).ok_or_else(|| self.expected("`to`, `=` or the like of `+=`"))?;
        let terms = [vec![Term::Variable(name.clone())], self.expression()?, vec![Term::Binary(operator)]];
        Ok(Kind::Set(name, terms.concat()))
    }

    fn declare(&mut self) -> Result<Kind> {
        let name = self.variable()?.to_owned();
        if !self.eat_token("to") {
            self.expect("=")?;
        }
        let value = match (self.eat("-"), self.constant()?) {
            (false, Some(value)) => value,
            (true, Some(Value::Number(number))) => Value::Number(-number),
            _ => return Err(self.expected("a number, a string, `true` or `false`")),
        };
        if self.eat_token("as") {
            self.skip_spaces();
            let written = self.name("a type")?.to_lowercase();
            if written != value.kind().to_string() {
                return Err(Error::new(format!("the value is a {}, not a {written}", value.kind())));
            }
        }
        Ok(Kind::Declare(name, value))
    }

    fn destination(&mut self) -> Result<Expression> {
        if self.eat("{") {
            return self.inline_value();
        }
        match self.take_while(is_in_title) {
            "" => Err(self.expected("a node's title, or an expression in `{` and `}`")),
            title => Ok(vec![Term::Constant(title.into())]),
        }
    }

    /// Reads up to and including the `>>`.
    fn words(&mut self) -> Result<Vec<Word>> {
        let (mut words, mut word, mut is_quoted) = (Vec::new(), Word::new(), false);
        while !self.rest.starts_with(">>") {
            match self.letter() {
                None => return Err(Error::new("a command needs its `>>` on the same line")),
                Some('{') => word.push(Piece::Value(self.inline_value()?)),
                Some('"') => {
                    is_quoted = !is_quoted;
                    push_letter(&mut word, None);
                }
                Some('\\') if is_quoted && self.rest.starts_with(['"', '\\']) => push_letter(&mut word, self.letter()),
                Some(space) if space.is_whitespace() && !is_quoted => {
                    words.extend(Some(std::mem::take(&mut word)).filter(|word| !word.is_empty()));
                }
                letter => push_letter(&mut word, letter),
            }
        }
        words.extend(Some(word).filter(|word| !word.is_empty()));
        if words.is_empty() {
            return Err(Error::new("a command needs a name"));
        }
        self.expect(">>").map(|()| words)
    }
}

/// With no letter, it still makes `""` a word.
fn push_letter(word: &mut Word, letter: Option<char>) {
    match word.last_mut() {
        Some(Piece::Text(text)) => text.extend(letter),
        _ => word.push(Piece::Text(letter.into_iter().collect())),
    }
}

pub(super) fn is_in_title(letter: char) -> bool {
    !letter.is_whitespace() && !"[]<>{}|:#$".contains(letter)
}
