//! What a Fluent file may ask of the library, which recurses without limit, and panics or allocates past some.

use crate::{Error, Result, error::check_size};
use fluent_syntax::ast::{CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use rustc_hash::FxHashMap;
use std::ops::Add;

/// In bytes.
const LARGEST_FILE: usize = 8 << 20;
/// Of `{` and `(` in one message. Which of them are open only the parser knows, so they all count.
const MOST_BRACKETS: usize = 256;
/// For one message and all that it refers to. The resolver gives up after as many.
const MOST_EXPRESSIONS: usize = 100;
const LONGEST_TEXT: usize = 64 << 10;
/// Plural rules hold a fraction's digits in 64 bits.
const MOST_DECIMALS: usize = 18;

/// Whether a file is safe to parse.
pub(super) fn check_source(source: &str, path: &str) -> Result<()> {
    check_size(source.len(), LARGEST_FILE).map_err(|error| error.in_file(path))?;
    let mut brackets = 0;
    for (line, number) in source.lines().zip(1..) {
        // No expression can go on past a comment, or the `key =` of another message.
        let rest = line.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter));
        if line.starts_with('#') || rest.len() < line.len() && rest.trim_start_matches(' ').starts_with('=') {
            brackets = 0;
        }
        let code = if line.starts_with('#') { "" } else { line };
        brackets += code.matches(['{', '(']).count();
        let fault = |message: &str| Err(Error::new(message).in_file(path).at_line(number));
        if brackets > MOST_BRACKETS {
            return fault(&format!("a message can have at most {MOST_BRACKETS} opening brackets"));
        } else if has_cut_escape(code) {
            return fault(r"after a quote, `\u` needs four hexadecimal digits, and `\U` six");
        }
    }
    Ok(())
}

/// Whether an escape in a string ends early at a letter of several bytes, which the parser would cut in two.
fn has_cut_escape(line: &str) -> bool {
    let quoted = line.split_once('"').map_or("", |(_, rest)| rest).replace(r"\\", " ");
    [(r"\u", 4), (r"\U", 6)].into_iter().any(|(escape, digits)| {
        let stop = |rest: &str| rest.chars().take(digits).find(|letter| !letter.is_ascii_hexdigit());
        quoted.split(escape).skip(1).filter_map(stop).any(|letter| !letter.is_ascii())
    })
}

/// A message, a term, or an attribute of either.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Name<'a> {
    pub id: &'a str,
    pub attribute: Option<&'a str>,
    pub is_term: bool,
}

impl Name<'_> {
    pub fn key(self) -> String {
        let (dash, id) = (if self.is_term { "-" } else { "" }, self.id);
        self.attribute.map_or_else(|| format!("{dash}{id}"), |attribute| format!("{dash}{id}.{attribute}"))
    }
}

/// All that an entry defines.
pub(super) fn patterns<'a>(entry: &'a Entry<&'a str>) -> Vec<(Name<'a>, &'a Pattern<&'a str>)> {
    let (id, value, attributes, is_term) = match entry {
        Entry::Message(message) => (message.id.name, message.value.as_ref(), &message.attributes, false),
        Entry::Term(term) => (term.id.name, Some(&term.value), &term.attributes, true),
        _ => return Vec::new(),
    };
    let all = value.map(|it| (None, it)).into_iter().chain(attributes.iter().map(|it| (Some(it.id.name), &it.value)));
    all.map(|(attribute, pattern)| (Name { id, attribute, is_term }, pattern)).collect()
}

/// The most that working something out can take, whichever variants are chosen.
#[derive(Clone, Copy, Default)]
struct Cost {
    expressions: usize,
    bytes: usize,
    decimals: usize,
}

impl Cost {
    const ENDLESS: Self = Self { expressions: usize::MAX, bytes: 0, decimals: 0 };

    fn text(text: &str) -> Self {
        Self { bytes: text.len(), ..Self::default() }
    }

    fn number(digits: &str) -> Self {
        Self { decimals: digits.split_once('.').map_or(0, |(_, fraction)| fraction.len()), ..Self::text(digits) }
    }

    fn combine(self, other: Self, how: fn(usize, usize) -> usize) -> Self {
        let (expressions, bytes) = (how(self.expressions, other.expressions), how(self.bytes, other.bytes));
        Self { expressions, bytes, decimals: self.decimals.max(other.decimals) }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, usize::saturating_add)
    }
}

/// Weighs the messages of one language, each once.
#[derive(Default)]
pub(super) struct Scales<'a> {
    patterns: FxHashMap<Name<'a>, &'a Pattern<&'a str>>,
    costs: FxHashMap<Name<'a>, Cost>,
    depth: usize,
}

impl<'a> Scales<'a> {
    /// Of two with one name, the first counts.
    pub fn add(&mut self, name: Name<'a>, pattern: &'a Pattern<&'a str>) {
        self.patterns.entry(name).or_insert(pattern);
    }

    /// Whether something that has been added is safe to work out.
    pub fn check(&mut self, name: Name<'a>) -> Result<()> {
        let Cost { expressions, bytes, decimals } = self.named(name);
        let rule = if expressions > MOST_EXPRESSIONS {
            format!(
                "have at most {MOST_EXPRESSIONS} expressions, with those of the messages that it refers to, and no circle"
            )
        } else if bytes > LONGEST_TEXT {
            format!("come to at most {} KiB", LONGEST_TEXT >> 10)
        } else if decimals > MOST_DECIMALS {
            format!("give a number at most {MOST_DECIMALS} decimals")
        } else {
            return Ok(());
        };
        Err(Error::new(format!("`{}` can {rule}", name.key())))
    }

    fn named(&mut self, name: Name<'a>) -> Cost {
        let Some(&pattern) = self.patterns.get(&name) else { return Cost::default() };
        if let Some(&cost) = self.costs.get(&name) {
            return cost;
        }
        // Whatever comes back to it before it is done is part of a circle.
        self.costs.insert(name, Cost::ENDLESS);
        let cost = self.pattern(pattern);
        self.costs.insert(name, cost);
        cost
    }

    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Cost {
        pattern.elements.iter().fold(Cost::default(), |cost, element| match element {
            PatternElement::TextElement { value } => cost + Cost::text(value),
            PatternElement::Placeable { expression } => cost + self.expression(expression),
        })
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>) -> Cost {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        self.deeper(|scales| {
            let dearest = variants.iter().fold(Cost::default(), |most, variant| {
                let key = if let VariantKey::NumberLiteral { value } = variant.key { value } else { "" };
                most.combine(Cost::number(key) + scales.pattern(&variant.value), usize::max)
            });
            dearest + scales.inline(selector)
        })
    }

    /// Counts one expression around whatever `inside` weighs.
    fn deeper(&mut self, inside: impl FnOnce(&mut Self) -> Cost) -> Cost {
        self.depth += 1;
        let cost = if self.depth > MOST_EXPRESSIONS { Cost::ENDLESS } else { inside(self) };
        self.depth -= 1;
        cost + Cost { expressions: 1, ..Cost::default() }
    }

    fn inline(&mut self, inline: &'a InlineExpression<&'a str>) -> Cost {
        match inline {
            InlineExpression::StringLiteral { value } => Cost::text(value),
            InlineExpression::NumberLiteral { value } => Cost::number(value),
            InlineExpression::VariableReference { id } => Cost::text(id.name),
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::FunctionReference { arguments, .. } => self.arguments(arguments),
            InlineExpression::MessageReference { id, attribute } => {
                self.named(Name { id: id.name, attribute: attribute.as_ref().map(|it| it.name), is_term: false })
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                let given = arguments.as_ref().map(|arguments| self.arguments(arguments)).unwrap_or_default();
                // The term may use each argument in any of its expressions.
                let given = Cost { bytes: given.bytes.saturating_mul(MOST_EXPRESSIONS), ..given };
                given + self.named(Name { id: id.name, attribute: attribute.as_ref().map(|it| it.name), is_term: true })
            }
        }
    }

    fn arguments(&mut self, arguments: &'a CallArguments<&'a str>) -> Cost {
        let asked =
            arguments.named.iter().filter(|it| it.name.name == "minimumFractionDigits").map(|it| match it.value {
                InlineExpression::NumberLiteral { value } => value.parse::<f64>().unwrap_or_default() as usize,
                _ => usize::MAX,
            });
        let cost = Cost { decimals: asked.max().unwrap_or(0), ..Cost::default() };
        let all = arguments.positional.iter().chain(arguments.named.iter().map(|it| &it.value));
        all.fold(cost, |cost, argument| cost + self.deeper(|scales| scales.inline(argument)))
    }
}
