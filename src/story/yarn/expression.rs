//! Expressions, read into postfix order so that nothing later has to recurse.

use super::cursor::Cursor;
use crate::{Error, Result, flags::Value};

/// How many brackets, calls and signs may be inside each other.
const DEEPEST: usize = 64;

pub(super) type Expression = Vec<Term>;

#[derive(Clone, Debug)]
pub(super) enum Term {
    Constant(Value),
    Variable(String),
    Negate,
    Not,
    Binary(Operator),
    /// A function, and how many arguments it is given.
    Call(String, usize),
}

impl Term {
    /// How many of the values before it it takes. The parser sees to it that they are there.
    pub fn operand_count(&self) -> usize {
        match self {
            Self::Constant(_) | Self::Variable(_) => 0,
            Self::Negate | Self::Not => 1,
            Self::Binary(_) => 2,
            Self::Call(_, count) => *count,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    And,
    Or,
    Xor,
    Equal,
    Unequal,
    AtMost,
    AtLeast,
    Less,
    Greater,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// Each operator, how tightly it binds, and its spellings. As in Yarn, `and` binds no tighter than `or`.
const OPERATORS: [(Operator, u8, &[&str]); 14] = [
    (Operator::And, 0, &["and", "&&"]),
    (Operator::Or, 0, &["or", "||"]),
    (Operator::Xor, 0, &["xor", "^"]),
    (Operator::Equal, 1, &["==", "is", "eq"]),
    (Operator::Unequal, 1, &["!=", "neq"]),
    (Operator::AtMost, 2, &["<=", "lte"]),
    (Operator::AtLeast, 2, &[">=", "gte"]),
    (Operator::Less, 2, &["<", "lt"]),
    (Operator::Greater, 2, &[">", "gt"]),
    (Operator::Add, 3, &["+"]),
    (Operator::Subtract, 3, &["-"]),
    (Operator::Multiply, 4, &["*"]),
    (Operator::Divide, 4, &["/"]),
    (Operator::Remainder, 4, &["%"]),
];

impl Operator {
    pub const ARITHMETIC: [Self; 5] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide, Self::Remainder];

    pub fn sign(self) -> &'static str {
        OPERATORS[self as usize].2[0]
    }
}

impl<'a> Cursor<'a> {
    pub fn expression(&mut self) -> Result<Expression> {
        let mut terms = Vec::new();
        self.operation(&mut terms, 0, 0)?;
        if self.rest.starts_with('=') {
            return Err(Error::new("one `=` sets a variable: compare with `==`"));
        }
        Ok(terms)
    }

    pub fn variable(&mut self) -> Result<&'a str> {
        if self.eat("$") { self.name("a variable's name") } else { Err(self.expected("a variable, with its `$`")) }
    }

    /// Reads operands and the operators between them, up to one that binds less tightly than `loosest`.
    fn operation(&mut self, terms: &mut Expression, loosest: u8, depth: usize) -> Result<()> {
        self.operand(terms, depth)?;
        loop {
            self.skip_spaces();
            let before = self.rest;
            if before.starts_with(">>") {
                return Ok(());
            }
            match OPERATORS.iter().find(|(.., spellings)| spellings.iter().any(|spelling| self.eat_token(spelling))) {
                Some(&(operator, tightness, _)) if tightness >= loosest => {
                    self.operation(terms, tightness + 1, depth)?;
                    terms.push(Term::Binary(operator));
                }
                _ => {
                    self.rest = before;
                    return Ok(());
                }
            }
        }
    }

    fn operand(&mut self, terms: &mut Expression, depth: usize) -> Result<()> {
        if depth > DEEPEST {
            return Err(Error::new(format!("an expression can be at most {DEEPEST} levels deep")));
        }
        let term = if self.eat("(") {
            self.operation(terms, 0, depth + 1)?;
            return self.expect(")");
        } else if self.eat("-") {
            self.operand(terms, depth + 1).map(|()| Term::Negate)?
        } else if self.eat("!") || self.eat_token("not") {
            self.operand(terms, depth + 1).map(|()| Term::Not)?
        } else if self.rest.starts_with('$') {
            Term::Variable(self.variable()?.into())
        } else if let Some(value) = self.constant()? {
            Term::Constant(value)
        } else {
            self.call(terms, depth)?
        };
        terms.push(term);
        Ok(())
    }

    fn call(&mut self, terms: &mut Expression, depth: usize) -> Result<Term> {
        let name = self.name("a value")?;
        if !self.eat("(") {
            return Err(Error::new(format!(
                "`{name}` is no value: write `${name}` for a variable, or put it in quotes"
            )));
        }
        let mut count = 0;
        while !self.eat(")") {
            if count > 0 && !self.eat(",") {
                return Err(self.expected("`,` or `)`"));
            }
            self.operation(terms, 0, depth + 1)?;
            count += 1;
        }
        Ok(Term::Call(name.into(), count))
    }

    pub fn constant(&mut self) -> Result<Option<Value>> {
        Ok(Some(match () {
            _ if self.eat_token("true") => Value::Bool(true),
            _ if self.eat_token("false") => Value::Bool(false),
            _ if self.eat_token("null") => return Err(Error::new("Yarn 2 has no `null`")),
            _ if self.eat("\"") => Value::String(self.string()?),
            _ if self.rest.starts_with(['“', '”', '„', '\'', '‘']) => {
                return Err(Error::new("a string needs straight double quotes: \"...\""));
            }
            _ if self.rest.starts_with(|letter: char| letter.is_ascii_digit()) => {
                let digits = self.take_while(|letter| letter.is_ascii_digit() || letter == '.');
                let number = digits.parse().ok().filter(|number: &f64| number.is_finite() && !digits.ends_with('.'));
                Value::Number(number.ok_or_else(|| Error::new(format!("`{digits}` is not a number")))?)
            }
            _ => return Ok(None),
        }))
    }

    /// Reads on from just after the opening quote.
    fn string(&mut self) -> Result<String> {
        let mut text = String::new();
        loop {
            text += self.take_while(|letter| !matches!(letter, '"' | '\\'));
            match self.letter() {
                Some('"') => return Ok(text),
                Some(_) if self.rest.starts_with(['"', '\\']) => text.extend(self.letter()),
                Some(_) => return Err(Error::new(r#"in a string, `\` can only come before `"` or `\`"#)),
                None => return Err(Error::new("a quote is never closed")),
            }
        }
    }
}
