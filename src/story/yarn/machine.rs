//! Runs a program from one stop to the next.

use super::{
    Command, Host, Line, Program, Step,
    bookmark::{Bookmark, Found},
    evaluate::{Scope, assign},
    program::literal,
    statement::{Kind, Piece, Text, Word},
};
use crate::{
    Error, Result,
    flags::{EventId, Value},
};
use serde::{Deserialize, Serialize};

/// How many `<<detour>>`s may be inside each other.
const DEEPEST: usize = 100;
/// How many options one choice may have.
const MOST_OPTIONS: usize = 1000;
/// A dialogue that still jumps after this many statements with no wait will never stop.
const MOST_STATEMENTS: u32 = 100_000;
/// A command can cost far more than a statement of Yarn's own, so it counts as this many.
const COMMAND_WEIGHT: u32 = 10;
/// One that starts a Rust script counts as this many more, so that a loop of them ends here, well before the stack
/// would end the whole game for it.
const SCRIPT_WEIGHT: u32 = 1000;

/// One running dialogue, as plain data. It holds no part of the [`Program`], and finds its place in it at each call,
/// so it can be saved at any stop and go on after the script has been edited. After an error it is at its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    position: Position,
    /// The unfinished `<<detour>>`s.
    callers: Vec<Bookmark>,
    event: EventId,
    /// The line or the options at the stop, so that showing them again rolls no dice again.
    shown: Vec<Line>,
    #[serde(skip)]
    statements_run: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Position {
    Start(String),
    At(Bookmark),
    End,
}

/// Where control goes.
enum Flow {
    To(usize),
    /// On from this statement, whose body is done with.
    Past(usize),
    EndOf {
        node: usize,
    },
    Stop(Step),
}

impl Machine {
    /// A dialogue that has yet to start at the node with this title. Its `$self_` variables belong to that node.
    pub fn new(node: &str) -> Self {
        Self::for_event(node, EventId::new("", node))
    }

    /// Like [`Machine::new`], with the self switches of `event` as its `$self_` variables.
    pub fn for_event(node: &str, event: EventId) -> Self {
        Self {
            position: Position::Start(node.into()),
            callers: Vec::new(),
            event,
            shown: Vec::new(),
            statements_run: 0,
        }
    }

    /// Whose dialogue it is. The map is `""` if it is no event's.
    pub fn event(&self) -> &EventId {
        &self.event
    }

    /// The title of the node that it is in, until it ends.
    pub fn node(&self) -> Option<&str> {
        match &self.position {
            Position::Start(node) | Position::At(Bookmark { node, .. }) => Some(node),
            Position::End => None,
        }
    }

    /// Runs to the next stop. At options, that is past them with none chosen.
    pub fn next(&mut self, program: &Program, host: &mut dyn Host) -> Result<Step> {
        self.shown.clear();
        self.resume(program, host, |_, index| Ok(Flow::Past(index)))
    }

    /// Gives the present stop again, as after a save is loaded. If it has been cut from the script, this runs on.
    pub fn again(&mut self, program: &Program, host: &mut dyn Host) -> Result<Step> {
        self.resume(program, host, |_, index| Ok(Flow::To(index)))
    }

    /// Takes one of the options on offer, counted from 0, and runs to the next stop. If the options have been edited
    /// since they were offered, they are offered again.
    pub fn choose(&mut self, option: usize, program: &Program, host: &mut dyn Host) -> Result<Step> {
        self.resume(program, host, |machine, index| {
            let options = choice(program, index);
            if !machine.is_showing(program, &options) {
                return Ok(Flow::To(index));
            }
            machine.shown.clear();
            let chosen = options.get(option).ok_or_else(|| Error::new(format!("there is no option {option}")))?;
            Ok(body(program, *chosen))
        })
    }

    /// Says that time has passed at a command. Without this, a loop of commands ends in an error.
    pub fn rest(&mut self) {
        self.statements_run = 0;
    }

    /// Says that the command at the stop has started a Rust script, which may end with no time passing.
    pub(crate) fn count_script(&mut self) {
        self.count(SCRIPT_WEIGHT);
    }

    /// The line that asks what the present stop is to answer, as the script has it, with the values of `asked`. That
    /// may come from a save, whose words are only ever looked for, and never shown.
    pub(crate) fn question(&self, program: &Program, asked: &Line) -> Option<Line> {
        let index = self.index(program)?;
        let line = |index: usize| match &program.statements[index].kind {
            Kind::Line(text) if text.values.len() == asked.values.len() => Some(text),
            _ => None,
        };
        let mut earlier =
            (program.nodes[program.statements[index].node].statements.start..index).rev().filter_map(line);
        let same = earlier.find(|text| text.template == asked.text || text.id.is_some() && text.id == asked.id);
        let text = same.or_else(|| line(program.statements[index].previous?))?;
        Some(text.with(asked.values.clone(), true))
    }

    /// Whether an edit has taken away its place, or one that it is to return to.
    pub(crate) fn is_lost(&self, program: &Program) -> bool {
        let Position::At(bookmark) = &self.position else { return false };
        self.callers.iter().chain([bookmark]).any(|bookmark| bookmark.find(program).is_err())
    }

    /// Gives an error the file and the source line of the present stop.
    pub fn locate(&self, program: &Program, error: Error) -> Error {
        match self.index(program) {
            Some(index) => program.locate(error, program.statements[index].place),
            None => error,
        }
    }

    /// The file and the number of each line or option that is on show.
    pub(crate) fn shown_at<'a>(&self, program: &'a Program) -> Vec<(&'a str, u32)> {
        let indices = self.index(program).map_or_else(Vec::new, |index| match program.statements[index].kind {
            Kind::Option(_) => choice(program, index),
            _ => vec![index],
        });
        let places =
            indices.iter().zip(&self.shown).filter(|it| it.1.is_available).map(|it| program.statements[*it.0].place);
        places.map(|place| (program.files[place.file].name.as_str(), place.line as u32 + 1)).collect()
    }

    /// The name of the command that directly follows the present stop.
    pub(crate) fn following_command<'a>(&self, program: &'a Program) -> Option<&'a str> {
        let following = program.statements[self.index(program)?].following?;
        if let Kind::Command { words, .. } = &program.statements[following].kind { literal(&words[0]) } else { None }
    }

    fn count(&mut self, statements: u32) {
        self.statements_run = self.statements_run.saturating_add(statements);
    }

    fn index(&self, program: &Program) -> Option<usize> {
        let Position::At(bookmark) = &self.position else { return None };
        if let Ok(Found::Same(index)) = bookmark.find(program) { Some(index) } else { None }
    }

    fn resume(
        &mut self,
        program: &Program,
        host: &mut dyn Host,
        from_stop: impl FnOnce(&mut Self, usize) -> Result<Flow>,
    ) -> Result<Step> {
        let mut flow = match std::mem::replace(&mut self.position, Position::End) {
            Position::Start(title) => start(program, &title)?,
            Position::At(bookmark) => find(program, &bookmark, |index| from_stop(self, index))?,
            Position::End => Flow::Stop(Step::End),
        };
        loop {
            flow = match flow {
                Flow::To(index) => {
                    self.count(program.statements[index].weight);
                    let flow = self.execute(program, host, index);
                    flow.map_err(|error| program.locate(error, program.statements[index].place))?
                }
                Flow::Past(index) => {
                    self.count(program.statements[index].is_alternative.into());
                    past(program, index)
                }
                Flow::EndOf { node } => {
                    leave(program, host, node);
                    let Some(caller) = self.callers.pop() else { return Ok(Step::End) };
                    find(program, &caller, |index| Ok(Flow::Past(index)))?
                }
                Flow::Stop(step) => return Ok(step),
            };
        }
    }

    fn execute(&mut self, program: &Program, host: &mut dyn Host, index: usize) -> Result<Flow> {
        let statement = &program.statements[index];
        let mut scope = Scope { program, starting: &program.variables, event: &self.event, host };
        match &statement.kind {
            Kind::Line(_) | Kind::Option(_) => return self.show(program, host, index),
            Kind::If(condition) | Kind::ElseIf(condition) if !scope.holds(condition)? => {
                return Ok(alternative(program, index).map_or(Flow::Past(index), Flow::To));
            }
            Kind::If(_) | Kind::ElseIf(_) | Kind::Else => return Ok(body(program, index)),
            Kind::Set(name, value) => {
                let value = scope.value(value)?;
                assign(host.flags(), &self.event, name, value)?;
            }
            Kind::Call(call) => _ = scope.value(call)?,
            Kind::Command { words, tags } => {
                let has_fixed_name = literal(&words[0]).is_some();
                let words = scope.values(words, word_value)?;
                self.count(COMMAND_WEIGHT - 1);
                self.position = Position::At(Bookmark::at(program, index));
                return Ok(Flow::Stop(Step::Command(Command { words, has_fixed_name, tags: tags.clone() })));
            }
            Kind::Jump(_) | Kind::Detour(_) if self.statements_run > MOST_STATEMENTS => {
                return Err(Error::new("this loop never waits: put a line or a `<<wait>>` in it"));
            }
            Kind::Jump(title) => {
                leave(program, scope.host, statement.node);
                return start(program, &scope.value(title)?.to_string());
            }
            Kind::Detour(_) if self.callers.len() >= DEEPEST => {
                return Err(Error::new(format!("detours can be at most {DEEPEST} levels deep")));
            }
            Kind::Detour(title) => {
                self.callers.push(Bookmark::at(program, index));
                return start(program, &scope.value(title)?.to_string());
            }
            Kind::Return => return Ok(Flow::EndOf { node: statement.node }),
            Kind::Stop => return Ok(Flow::Stop(Step::End)),
            Kind::Declare(..) | Kind::EndIf => {}
        }
        Ok(Flow::Past(index))
    }

    fn show(&mut self, program: &Program, host: &mut dyn Host, index: usize) -> Result<Flow> {
        let is_line = matches!(program.statements[index].kind, Kind::Line(_));
        let indices = if is_line { vec![index] } else { choice(program, index) };
        if indices.len() > MOST_OPTIONS {
            return Err(Error::new(format!("a choice can have at most {MOST_OPTIONS} options")));
        }
        indices[1..].iter().for_each(|&other| self.count(program.statements[other].weight));
        let is_again = self.is_showing(program, &indices);
        let mut earlier = std::mem::take(&mut self.shown).into_iter().filter(|_| is_again);
        let mut scope = Scope { program, starting: &program.variables, event: &self.event, host };
        for text in indices.iter().filter_map(|&index| program.statements[index].kind.text()) {
            let (is_available, values) = match earlier.next().filter(|line| line.values.len() == text.values.len()) {
                Some(line) => (line.is_available, line.values),
                None => work_out(&mut scope, text)?,
            };
            self.shown.push(text.with(values, is_available));
        }
        if is_line && self.shown.pop_if(|line| !line.is_available).is_some() {
            return Ok(Flow::Past(index));
        }
        self.position = Position::At(Bookmark::at(program, indices[0]));
        // With nothing to choose, the host goes straight on, and that is no wait.
        if self.shown.iter().any(|line| line.is_available) {
            self.rest();
        }
        if !is_line {
            return Ok(Flow::Stop(Step::Options(self.shown.clone())));
        }
        let mut line = self.shown[0].clone();
        let following = program.statements[index].following.map(|following| &program.statements[following].kind);
        line.tags.extend(matches!(following, Some(Kind::Option(_))).then(|| "lastline".into()));
        Ok(Flow::Stop(Step::Line(line)))
    }

    fn is_showing(&self, program: &Program, indices: &[usize]) -> bool {
        let texts = indices.iter().filter_map(|&index| program.statements[index].kind.text());
        texts.map(|text| &text.template).eq(self.shown.iter().map(|line| &line.text))
    }
}

impl Text {
    fn with(&self, values: Vec<Value>, is_available: bool) -> Line {
        Line { id: self.id.clone(), text: self.template.clone(), values, tags: self.tags.clone(), is_available }
    }
}

fn find(program: &Program, bookmark: &Bookmark, from_same: impl FnOnce(usize) -> Result<Flow>) -> Result<Flow> {
    match bookmark.find(program)? {
        Found::Same(index) => from_same(index),
        Found::Before(index) => Ok(Flow::To(index)),
        Found::After(index) => Ok(Flow::Past(index)),
    }
}

fn start(program: &Program, title: &str) -> Result<Flow> {
    let node = program.find_node(title)?;
    Ok(program.nodes[node].statements.clone().next().map_or(Flow::EndOf { node }, Flow::To))
}

fn leave(program: &Program, host: &mut dyn Host, node: usize) {
    let title = &program.nodes[node].title;
    if program.header(title, "tracking") != Some("never") {
        host.flags().visit(title);
    }
}

fn body(program: &Program, index: usize) -> Flow {
    if program.statements[index].has_body { Flow::To(index + 1) } else { Flow::Past(index) }
}

fn past(program: &Program, index: usize) -> Flow {
    let statement = &program.statements[index];
    match statement.following {
        Some(following) if program.statements[following].is_alternative => Flow::Past(following),
        Some(following) => Flow::To(following),
        None => statement.parent.map_or(Flow::EndOf { node: statement.node }, Flow::Past),
    }
}

/// The next branch of the same `<<if>>`, or the next option of the same choice.
fn alternative(program: &Program, index: usize) -> Option<usize> {
    program.statements[index].following.filter(|&following| program.statements[following].is_alternative)
}

/// All the options of the choice that the one at `index` is in.
fn choice(program: &Program, index: usize) -> Vec<usize> {
    let earlier =
        |&index: &usize| program.statements[index].previous.filter(|_| program.statements[index].is_alternative);
    let first = std::iter::successors(Some(index), earlier).last();
    std::iter::successors(first, |&index| alternative(program, index)).collect()
}

fn work_out(scope: &mut Scope, text: &Text) -> Result<(bool, Vec<Value>)> {
    let is_available = text.condition.as_ref().map_or(Ok(true), |condition| scope.holds(condition))?;
    Ok((is_available, scope.values(&text.values, Scope::value)?))
}

fn word_value(scope: &mut Scope, word: &Word) -> Result<Value> {
    if let [Piece::Value(value)] = &word[..] {
        return scope.value(value);
    }
    let pieces = scope.values(word, |scope, piece| match piece {
        Piece::Text(text) => Ok(text.as_str().into()),
        Piece::Value(value) => scope.value(value),
    })?;
    Ok(Value::String(pieces.iter().map(Value::to_string).collect()))
}
