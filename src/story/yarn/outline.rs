//! What each statement names and does, for a check of the game to follow without running it.

use super::{
    Condition, Program,
    expression::{Operator, Term},
    statement::{Kind, Piece, Word},
};
use crate::flags::Value;

/// An argument, as far as it is known before the game runs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Operand {
    Known(String),
    /// `my_text("...")`, which the script's event decides.
    Own(String),
    Computed,
}

#[derive(Clone, Debug)]
pub(crate) enum Act {
    Command(String, Vec<Operand>),
    Call(String, Vec<Operand>),
    /// The result of a function with these arguments is compared with this text.
    Compare(String, Vec<Operand>, String),
    Jump(Operand),
    Detour(Operand),
    /// `<<stop>>` or `<<return>>`.
    Stop,
    /// A variable, without its `$`.
    Read(String),
    Set(String),
}

/// An act, and where it is in its node.
pub(crate) struct Stage<'a> {
    pub act: Act,
    pub file: &'a str,
    pub line: u32,
    /// The options and branches that it is in, from the outermost.
    pub branches: Vec<usize>,
    /// Whether it is part of a choice between branches.
    pub is_condition: bool,
}

impl Program {
    /// The acts of each node, in the order of [`Program::nodes`].
    pub(crate) fn outline(&self) -> Vec<Vec<Stage<'_>>> {
        let stages = |index: usize| {
            let statement = &self.statements[index];
            let mut branches: Vec<_> =
                std::iter::successors(statement.parent, |&at| self.statements[at].parent).collect();
            branches.reverse();
            let (file, line) = (self.files[statement.place.file].name.as_str(), statement.place.line as u32 + 1);
            let is_condition = matches!(statement.kind, Kind::If(_) | Kind::ElseIf(_) | Kind::Option(_));
            acts(&statement.kind).into_iter().map(move |act| Stage {
                act,
                file,
                line,
                branches: branches.clone(),
                is_condition,
            })
        };
        self.nodes.iter().map(|node| node.statements.clone().flat_map(stages).collect()).collect()
    }

    /// Each line, with whether it is an option.
    pub(crate) fn lines_and_options(&self) -> impl Iterator<Item = (super::SourceLine<'_>, bool)> {
        let texts = self.statements.iter().filter(|statement| statement.kind.text().is_some());
        self.lines().zip(texts.map(|statement| matches!(statement.kind, Kind::Option(_))))
    }
}

impl Condition {
    pub(crate) fn acts(&self) -> Vec<Act> {
        let mut acts = Vec::new();
        add_terms(&self.terms, &mut acts);
        acts
    }
}

fn acts(kind: &Kind) -> Vec<Act> {
    let mut acts = Vec::new();
    kind.expressions().into_iter().for_each(|(terms, _)| add_terms(terms, &mut acts));
    acts.extend(match kind {
        Kind::Set(name, _) => Some(Act::Set(name.clone())),
        Kind::Jump(to) => Some(Act::Jump(operand(to))),
        Kind::Detour(to) => Some(Act::Detour(operand(to))),
        Kind::Stop | Kind::Return => Some(Act::Stop),
        Kind::Command { words, .. } => match word(&words[0]) {
            Operand::Known(name) => Some(Act::Command(name, words[1..].iter().map(word).collect())),
            _ => None,
        },
        _ => None,
    });
    acts
}

fn word(word: &Word) -> Operand {
    match &word[..] {
        [Piece::Text(text)] => Operand::Known(text.clone()),
        [Piece::Value(terms)] => operand(terms),
        _ => Operand::Computed,
    }
}

fn operand(terms: &[Term]) -> Operand {
    match terms {
        [Term::Constant(value)] => Operand::Known(value.to_string()),
        [Term::Constant(Value::String(name)), Term::Call(function, 1)] if function == "my_text" => {
            Operand::Own(name.clone())
        }
        _ => Operand::Computed,
    }
}

fn add_terms(terms: &[Term], acts: &mut Vec<Act>) {
    // The terms that make each value on the stack, and the arguments if the last of them is a call.
    let mut stack: Vec<(std::ops::Range<usize>, Vec<Operand>)> = Vec::new();
    for (index, term) in terms.iter().enumerate() {
        let taken = stack.split_off(stack.len() - term.operand_count());
        let operands: Vec<_> = taken.iter().map(|(range, _)| operand(&terms[range.clone()])).collect();
        match term {
            Term::Variable(name) => acts.push(Act::Read(name.clone())),
            Term::Call(name, _) => acts.push(Act::Call(name.clone(), operands.clone())),
            Term::Binary(Operator::Equal | Operator::Unequal) => {
                for (call, other) in [(0, 1), (1, 0)] {
                    if let (Term::Call(name, _), Operand::Known(text)) =
                        (&terms[taken[call].0.end - 1], &operands[other])
                    {
                        acts.push(Act::Compare(name.clone(), taken[call].1.clone(), text.clone()));
                    }
                }
            }
            _ => {}
        }
        stack.push((taken.first().map_or(index, |(range, _)| range.start)..index + 1, operands));
    }
}
