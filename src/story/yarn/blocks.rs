//! Puts a node's statements inside the options and `<<if>>`s that they belong to.

use super::{program::Statement, statement::Kind};
use crate::{Error, Result};

/// How many options and `<<if>>`s may be inside each other.
const DEEPEST: usize = 100;

#[derive(Default)]
pub(super) struct Blocks {
    /// The unfinished options and branches, outermost first.
    open: Vec<Block>,
    /// The last statement of the innermost block.
    last: Option<usize>,
    /// Whether the next statement could still be another option of the same choice.
    is_choice_open: bool,
    /// Statements whose `<<endif>>` never came.
    pub unclosed: Vec<usize>,
}

struct Block {
    statement: usize,
    /// `None` for a branch of an `<<if>>`, which indentation does not end.
    indent: Option<Indent>,
}

#[derive(Clone, Copy)]
enum Indent {
    /// The option's own, until the next line says whether it has a body.
    Option(usize),
    Body(usize),
}

impl Blocks {
    /// Ends the options that a line with this much indentation is not part of. As in Yarn, comments and blank lines
    /// count, but they do not break off an unfinished `<<if>>`.
    pub fn start_line(&mut self, all: &mut [Statement], indent: usize, content: &str) -> Result<()> {
        if let Some(Block { indent: Some(newest), .. }) = self.open.last_mut()
            && let Indent::Option(own) = *newest
        {
            *newest = Indent::Body(indent.max(own + 1));
            if content.is_empty() && indent > own {
                return Err(Error::new("the indented line under this option is empty: give it text, or delete it"));
            }
        }
        let is_outside = |block: &Block| matches!(block.indent, Some(Indent::Body(body)) if indent < body);
        if content.is_empty() || content.starts_with("//") {
            while self.open.last().is_some_and(is_outside) {
                self.close(all);
            }
            self.is_choice_open &= !content.is_empty();
        } else if let Some(depth) = self.open.iter().position(is_outside) {
            self.close_to(all, depth);
        }
        Ok(())
    }

    pub fn add(&mut self, all: &mut Vec<Statement>, mut statement: Statement, indent: usize) -> Result<()> {
        if matches!(statement.kind, Kind::ElseIf(_) | Kind::Else | Kind::EndIf) {
            match self.open.last().map(|block| &all[block.statement].kind) {
                Some(Kind::If(_) | Kind::ElseIf(_)) => {}
                Some(Kind::Else) if matches!(statement.kind, Kind::EndIf) => {}
                Some(Kind::Else) => return Err(Error::new("only `<<endif>>` can follow `<<else>>`")),
                Some(_) => return Err(Error::new("this is indented under an option, and no `<<if>>` is open there")),
                None => return Err(Error::new("no `<<if>>` is open here")),
            }
            self.close(all);
        }
        statement.is_alternative = match statement.kind {
            Kind::EndIf => return Ok(()),
            Kind::Option(_) => self.is_choice_open,
            Kind::ElseIf(_) | Kind::Else => true,
            _ => false,
        };
        let index = all.len();
        let opens = matches!(statement.kind, Kind::Option(_) | Kind::If(_) | Kind::ElseIf(_) | Kind::Else);
        if opens && self.open.len() == DEEPEST {
            return Err(Error::new(format!("options and `<<if>>`s can be at most {DEEPEST} levels deep")));
        }
        (statement.parent, statement.previous) = (self.open.last().map(|block| block.statement), self.last);
        if let Some(last) = self.last {
            all[last].following = Some(index);
        }
        if opens {
            let indent = matches!(statement.kind, Kind::Option(_)).then_some(Indent::Option(indent));
            self.open.push(Block { statement: index, indent });
        }
        (self.last, self.is_choice_open) = ((!opens).then_some(index), false);
        all.push(statement);
        Ok(())
    }

    /// Ends blocks until only `depth` are open.
    pub fn close_to(&mut self, all: &mut [Statement], depth: usize) {
        while let Some(block) = self.open.get(depth..).and_then(<[Block]>::last) {
            self.unclosed.extend(block.indent.is_none().then_some(block.statement));
            self.close(all);
        }
    }

    fn close(&mut self, all: &mut [Statement]) {
        let Some(block) = self.open.pop() else { return };
        all[block.statement].has_body = self.last.is_some();
        (self.last, self.is_choice_open) = (Some(block.statement), block.indent.is_some());
    }
}
