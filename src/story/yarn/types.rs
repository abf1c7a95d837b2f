//! Checks types, and infers those that are not declared. The order of files and nodes makes no difference.

use super::{
    Program,
    expression::{Expression, Operator, Term},
    program::Place,
    statement::Kind,
};
use crate::{
    Error, Result,
    flags::{Type, Variables},
};
use rustc_hash::FxHashMap;

/// Gives each variable's starting value.
pub(super) fn check(program: &Program, errors: &mut Vec<Error>) -> Variables {
    // A line that could not be read may be the very one that gives a variable its type.
    let is_whole = errors.is_empty();
    let (mut declared, mut places) = (Variables::new(), FxHashMap::default());
    for statement in &program.statements {
        let Kind::Declare(name, value) = &statement.kind else { continue };
        declared.entry(name.clone()).or_insert_with(|| value.clone());
        if let Some(first) = places.insert(name, statement.place) {
            let error = Error::new(format!("`${name}` is already declared at {}", program.name_of(first)));
            errors.push(program.locate(error, statement.place));
        }
    }
    let mut checker = Checker::new(program, &declared);
    for statement in &program.statements {
        checker.place = statement.place;
        errors.extend(checker.statement(&statement.kind).err().map(|error| program.locate(error, statement.place)));
    }
    let mut variables = checker.finish(|error, place| errors.extend(is_whole.then(|| program.locate(error, place))));
    variables.extend(declared);
    variables
}

/// Checks a condition that stands outside the program, and gives the starting values of its variables.
pub(super) fn check_condition(program: &Program, condition: &Expression) -> Result<Variables> {
    let (mut checker, mut fault) = (Checker::new(program, &program.variables), None);
    let cell = checker.expression(condition)?;
    checker.require(cell, Type::Bool, || "a condition".into())?;
    let variables = checker.finish(|error, _| _ = fault.get_or_insert(error));
    fault.map_or(Ok(variables), Err)
}

/// A type, which may not be known yet. The first three are the types themselves.
type Cell = usize;
const TYPES: [Type; 3] = [Type::Bool, Type::Number, Type::String];

struct Checker<'a> {
    program: &'a Program,
    declared: &'a Variables,
    /// For each cell, an earlier one that has the same type, or itself.
    links: Vec<Cell>,
    variables: FxHashMap<&'a str, Cell>,
    /// The variables in the order of their first use.
    first_uses: Vec<(&'a str, Place)>,
    /// The parameters, and last the result, of each function that has no signature.
    inferred: FxHashMap<&'a str, Vec<Cell>>,
    /// Uses of the operators that take more than one type, to look at once all is known.
    overloaded: Vec<(Operator, Cell, Place)>,
    place: Place,
}

impl<'a> Checker<'a> {
    fn new(program: &'a Program, declared: &'a Variables) -> Self {
        let (variables, first_uses, inferred, overloaded) = Default::default();
        let (links, place) = ((0..TYPES.len()).collect(), Place { file: 0, line: 0 });
        Self { program, declared, links, variables, first_uses, inferred, overloaded, place }
    }

    fn statement(&mut self, kind: &'a Kind) -> Result<()> {
        // An `<<if>>` that could not be read has no terms.
        for (expression, wanted) in kind.expressions().into_iter().filter(|(terms, _)| !terms.is_empty()) {
            let cell = self.expression(expression)?;
            if let Some(wanted) = wanted {
                self.require(cell, wanted, || if wanted == Type::Bool { "a condition" } else { "a title" }.into())?;
            } else if let Kind::Set(name, _) = kind {
                let variable = self.variable(name);
                self.unify(variable, cell)
                    .map_err(|(held, given)| Error::new(format!("`${name}` is a {held}, and cannot hold a {given}")))?;
            }
        }
        Ok(())
    }

    fn expression(&mut self, terms: &'a Expression) -> Result<Cell> {
        let mut stack = Vec::new();
        for term in terms {
            let operands = stack.len() - term.operand_count();
            let cell = self.term(term, &stack[operands..])?;
            stack.truncate(operands);
            stack.push(cell);
        }
        Ok(stack[0])
    }

    fn term(&mut self, term: &'a Term, operands: &[Cell]) -> Result<Cell> {
        match term {
            Term::Constant(value) => Ok(value.kind() as Cell),
            Term::Variable(name) => Ok(self.variable(name)),
            Term::Negate => self.require(operands[0], Type::Number, || "what follows `-`".into()),
            Term::Not => self.require(operands[0], Type::Bool, || "what follows `not`".into()),
            Term::Binary(operator) => self.binary(*operator, operands[0], operands[1]),
            Term::Call(name, _) => self.call(name, operands),
        }
    }

    fn binary(&mut self, operator: Operator, left: Cell, right: Cell) -> Result<Cell> {
        use Operator::*;
        let sign = operator.sign();
        self.unify(left, right).map_err(|(left, right)| {
            Error::new(format!("`{sign}` has a {left} and a {right}: convert one with `string`, `number` or `bool`"))
        })?;
        let sides = || format!("each side of `{sign}`");
        match operator {
            And | Or | Xor => self.require(left, Type::Bool, sides),
            Subtract | Multiply | Divide | Remainder => self.require(left, Type::Number, sides),
            AtMost | AtLeast | Less | Greater => self.require(left, Type::Number, sides).map(|_| Type::Bool as Cell),
            Add | Equal | Unequal => {
                self.overloaded.push((operator, left, self.place));
                Ok(if operator == Add { left } else { Type::Bool as Cell })
            }
        }
    }

    fn call(&mut self, name: &'a str, arguments: &[Cell]) -> Result<Cell> {
        let wrong = |index: usize, (wanted, given): (Type, Type)| {
            Error::new(format!("argument {} of `{name}` must be a {wanted}, not a {given}", index + 1))
        };
        if let Some(signature) = self.program.functions.get(name) {
            signature.check_count(arguments.len())?;
            for (index, &argument) in arguments.iter().enumerate() {
                let Some(wanted) = signature.parameter(index).and_then(|it| it.value_type) else { continue };
                self.unify(wanted as Cell, argument).map_err(|types| wrong(index, types))?;
            }
            return Ok(signature.result.map_or_else(|| self.unknown(), |result| result as Cell));
        }
        let cells = match self.inferred.get(name) {
            Some(cells) => cells.clone(),
            None => (0..=arguments.len()).map(|_| self.unknown()).collect(),
        };
        if cells.len() != arguments.len() + 1 {
            return Err(Error::new(format!("`{name}` is called with another number of arguments elsewhere")));
        }
        for (index, &argument) in arguments.iter().enumerate() {
            self.unify(cells[index], argument).map_err(|types| wrong(index, types))?;
        }
        Ok(self.inferred.entry(name).or_insert(cells)[arguments.len()])
    }

    fn variable(&mut self, name: &'a str) -> Cell {
        if let Some(&cell) = self.variables.get(name) {
            return cell;
        }
        let cell = self.declared.get(name).map_or_else(|| self.unknown(), |value| value.kind() as Cell);
        self.variables.insert(name, cell);
        self.first_uses.push((name, self.place));
        cell
    }

    fn finish(mut self, mut fault: impl FnMut(Error, Place)) -> Variables {
        let (mut variables, mut is_sound) = (Variables::new(), true);
        for (name, place) in std::mem::take(&mut self.first_uses) {
            if let Some(kind) = self.type_of(self.variables[name]) {
                variables.insert(name.into(), self.declared.get(name).cloned().unwrap_or(kind.zero()));
            } else {
                let advice = format!("declare it, as in `<<declare ${name} = 0>>`");
                fault(Error::new(format!("nothing tells the type of `${name}`: {advice}")), place);
                is_sound = false;
            }
        }
        for (operator, cell, place) in std::mem::take(&mut self.overloaded) {
            match self.type_of(cell) {
                Some(Type::Bool) if operator == Operator::Add => {
                    fault(Error::new("`+` takes numbers or strings, not bools"), place);
                }
                None if is_sound => {
                    fault(Error::new(format!("nothing tells the types around `{}`", operator.sign())), place)
                }
                _ => {}
            }
        }
        variables
    }

    fn require(&mut self, cell: Cell, wanted: Type, what: impl Fn() -> String) -> Result<Cell> {
        let wrong = |(_, given)| Error::new(format!("{} must be a {wanted}, not a {given}", what()));
        self.unify(wanted as Cell, cell).map(|()| cell).map_err(wrong)
    }

    /// Makes two cells one type, or else gives the two that they already are.
    fn unify(&mut self, a: Cell, b: Cell) -> Result<(), (Type, Type)> {
        let (a, b) = (self.root(a), self.root(b));
        if a != b && a.max(b) < TYPES.len() {
            return Err((TYPES[a], TYPES[b]));
        }
        self.links[a.max(b)] = a.min(b);
        Ok(())
    }

    fn unknown(&mut self) -> Cell {
        self.links.push(self.links.len());
        self.links.len() - 1
    }

    fn type_of(&mut self, cell: Cell) -> Option<Type> {
        TYPES.get(self.root(cell)).copied()
    }

    fn root(&mut self, mut cell: Cell) -> Cell {
        while self.links[cell] != cell {
            self.links[cell] = self.links[self.links[cell]];
            cell = self.links[cell];
        }
        cell
    }
}
