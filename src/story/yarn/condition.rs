//! A Yarn condition that stands outside any dialogue, as on the page of an event.

use super::{
    Host, Program, builtins,
    cursor::Cursor,
    evaluate::{OWN, Scope},
    expression::{Expression, Term},
    types,
};
use crate::{
    Error, Result,
    flags::{EventId, Flag, Value, Variables},
};

/// What could follow `<<if`, compiled. See [`Story::condition`](crate::story::Story::condition).
#[derive(Clone, Debug)]
pub struct Condition {
    pub(super) terms: Expression,
    starting: Variables,
}

impl Program {
    /// Compiles a condition such as `$bridge_mended and not visited("Toll")`, with this program's types and functions.
    pub fn condition(&self, source: &str) -> Result<Condition> {
        let compile = || {
            let mut cursor = Cursor { rest: source };
            let terms = cursor.expression()?;
            if !cursor.is_done() {
                return Err(cursor.expected("an operator such as `and`"));
            }
            for term in &terms {
                if let Term::Call(name, _) = term
                    && !self.functions.contains_key(name)
                {
                    return Err(Error::unknown("function", name, self.functions.keys()));
                }
            }
            Ok(Condition { starting: types::check_condition(self, &terms)?, terms })
        };
        compile().map_err(|error| Error::new(format!("{error}, in the condition `{source}`")))
    }
}

impl Condition {
    /// Whether it holds for `event`, whose self switches are its `$self_` variables.
    pub fn holds(&self, program: &Program, host: &mut dyn Host, event: &EventId) -> Result<bool> {
        Scope { program, starting: &self.starting, event, host }.holds(&self.terms)
    }

    /// The flags that it depends on, or `None` if it also depends on something else. `read_by` says which flag one of
    /// the host's functions reads, given its last argument if that is written outright.
    pub(crate) fn flags(
        &self,
        event: &EventId,
        read_by: impl Fn(&str, Option<&str>) -> Option<Flag>,
    ) -> Option<Vec<Flag>> {
        let mut flags = Vec::new();
        for (index, term) in self.terms.iter().enumerate() {
            let last = match &self.terms[index.saturating_sub(1)] {
                Term::Constant(Value::String(text)) => Some(text.as_str()),
                _ => None,
            };
            flags.push(match term {
                Term::Variable(name) => match name.strip_prefix(OWN) {
                    Some(own) => Flag::SelfSwitch(event.clone(), own.into()),
                    None => Flag::Variable(name.clone()),
                },
                Term::Call(name, _) if builtins::counts_visits(name) => Flag::Visits(last?.into()),
                Term::Call(name, _) if !builtins::is_pure(name) => read_by(name, last)?,
                _ => continue,
            });
        }
        Some(flags)
    }
}
