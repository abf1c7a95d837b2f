//! Works out the value of an expression.

use super::{
    Program, builtins,
    expression::{Expression, Operator, Term},
};
use crate::{
    Error, Random, Result,
    flags::{EventId, Flags, Value, Variables},
};

/// In bytes. It stops a loop that doubles a string before memory runs out.
const LONGEST_STRING: usize = 16 << 10;
/// A variable whose name starts with this belongs to the event that runs the dialogue.
pub(super) const OWN: &str = "self_";

/// What a [`Machine`](super::Machine) runs in. A pair of [`Flags`] and [`Random`] is one, with no functions of its own.
pub trait Host {
    /// Where variables and visits are kept.
    fn flags(&mut self) -> &mut Flags;

    /// The numbers behind `dice` and its like.
    fn random(&mut self) -> &mut Random;

    /// Calls a function that is not built in, for the dialogue of `event`.
    #[expect(unused_variables)]
    fn call(&mut self, function: &str, arguments: &[Value], event: &EventId) -> Result<Value> {
        Err(Error::new(format!("there is no function `{function}`")))
    }
}

impl Host for (Flags, Random) {
    fn flags(&mut self) -> &mut Flags {
        &mut self.0
    }

    fn random(&mut self) -> &mut Random {
        &mut self.1
    }
}

pub(super) struct Scope<'a> {
    pub program: &'a Program,
    /// What variables are until they are set.
    pub starting: &'a Variables,
    pub event: &'a EventId,
    pub host: &'a mut dyn Host,
}

impl Scope<'_> {
    pub fn value(&mut self, terms: &Expression) -> Result<Value> {
        let mut stack = Vec::new();
        for term in terms {
            let operands = stack.len() - term.operand_count();
            let value = self.term(term, &stack[operands..])?;
            stack.truncate(operands);
            stack.push(value);
        }
        Ok(stack.swap_remove(0))
    }

    /// Each result of `work_out`, so long as their strings would make no more than one of the longest.
    pub fn values<T>(&mut self, all: &[T], work_out: fn(&mut Self, &T) -> Result<Value>) -> Result<Vec<Value>> {
        let mut length = 0;
        let measured = |it| {
            let value = work_out(self, it)?;
            length += if let Value::String(text) = &value { text.len() } else { 0 };
            if length > LONGEST_STRING { Err(too_long()) } else { Ok(value) }
        };
        all.iter().map(measured).collect()
    }

    pub fn holds(&mut self, condition: &Expression) -> Result<bool> {
        match self.value(condition)? {
            Value::Bool(holds) => Ok(holds),
            other => Err(Error::new(format!("a condition must be a bool, not a {}", other.kind()))),
        }
    }

    fn term(&mut self, term: &Term, operands: &[Value]) -> Result<Value> {
        match (term, operands) {
            (Term::Constant(value), _) => Ok(value.clone()),
            (Term::Variable(name), _) => self.variable(name),
            (Term::Negate, [Value::Number(number)]) => Ok(Value::Number(-number)),
            (Term::Not, [Value::Bool(is_on)]) => Ok(Value::Bool(!is_on)),
            (Term::Binary(operator), [left, right]) => binary(*operator, left, right),
            (Term::Call(name, _), _) => match builtins::find(name).filter(|_| !self.program.replaced.contains(name)) {
                Some(builtin) => builtin.call(self.host, operands),
                None => self.host.call(name, operands, self.event),
            },
            _ => Err(Error::new("a function gave a value of the wrong type")),
        }
    }

    fn variable(&mut self, name: &str) -> Result<Value> {
        let starting = self.starting.get(name).ok_or_else(|| Error::unknown("variable", name, self.starting.keys()))?;
        let value = read(self.host.flags(), self.event, name).unwrap_or(starting);
        if value.kind() != starting.kind() {
            let (wanted, held) = (starting.kind(), value.kind());
            return Err(Error::new(format!("`${name}` is a {wanted} here, but the game has set it to a {held}")));
        }
        Ok(value.clone())
    }
}

pub(crate) fn read<'a>(flags: &'a Flags, event: &EventId, name: &str) -> Option<&'a Value> {
    name.strip_prefix(OWN).map_or_else(|| flags.get(name), |own| flags.self_value(event, own))
}

pub(crate) fn assign(flags: &mut Flags, event: &EventId, name: &str, value: Value) -> Result<()> {
    match name.strip_prefix(OWN) {
        _ if matches!(value, Value::Number(number) if !number.is_finite()) => {
            return Err(Error::new(format!("`${name}` cannot hold {value}: is something divided by 0?")));
        }
        Some(own) => flags.set_self_switch(event, own, value),
        None => flags.set(name, value),
    }
    Ok(())
}

fn binary(operator: Operator, left: &Value, right: &Value) -> Result<Value> {
    use {Operator::*, Value::*};
    let sides = match (left, right) {
        (Number(left), Number(right)) => (&Number(narrow(*left)), &Number(narrow(*right))),
        sides => sides,
    };
    Ok(match (operator, sides) {
        (Equal, (left, right)) => Bool(left == right),
        (Unequal, (left, right)) => Bool(left != right),
        (And, (Bool(left), Bool(right))) => Bool(left & right),
        (Or, (Bool(left), Bool(right))) => Bool(left | right),
        (Xor, (Bool(left), Bool(right))) => Bool(left ^ right),
        (AtMost, (Number(left), Number(right))) => Bool(left <= right),
        (AtLeast, (Number(left), Number(right))) => Bool(left >= right),
        (Less, (Number(left), Number(right))) => Bool(left < right),
        (Greater, (Number(left), Number(right))) => Bool(left > right),
        (Add, (Number(left), Number(right))) => Number(narrow(left + right)),
        (Subtract, (Number(left), Number(right))) => Number(narrow(left - right)),
        (Multiply, (Number(left), Number(right))) => Number(narrow(left * right)),
        (Divide, (Number(left), Number(right))) => Number(narrow(left / right)),
        (Remainder, (Number(left), Number(right))) => Number(narrow(left % right)),
        (Add, (String(left), String(right))) if left.len() + right.len() > LONGEST_STRING => return Err(too_long()),
        (Add, (String(left), String(right))) => String([left.as_str(), right].concat()),
        _ => {
            return Err(Error::new(format!(
                "`{}` cannot take a {} and a {}",
                operator.sign(),
                left.kind(),
                right.kind()
            )));
        }
    })
}

fn too_long() -> Error {
    Error::new(format!("a string can be at most {LONGEST_STRING} bytes long, and so can those of one line together"))
}

/// Yarn has single precision, in which `0.1 + 0.2 == 0.3`. Whole numbers keep theirs, so that large sums stay exact.
fn narrow(number: f64) -> f64 {
    if number.fract() == 0.0 { number } else { (number as f32).into() }
}
