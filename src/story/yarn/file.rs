//! Reads a file: its nodes, their headers and their bodies.

use super::{
    blocks::Blocks,
    cursor::Cursor,
    program::{File, Node, Place, Program, Statement},
    statement::{Kind, is_in_title},
};
use crate::{Error, Result, error::check_size};
use std::ops::Range;

/// In bytes. Two million words of dialogue are about this much.
const LARGEST_FILE: usize = 16 << 20;
const MOST_LINES: usize = 500_000;
const LONGEST_LINE: usize = 16 << 10;
const MOST_HEADERS: usize = 100;

/// Adds a file's nodes to the program. After a fault it goes on with the next line, to find them all.
pub(super) fn read(program: &mut Program, name: String, source: String, errors: &mut Vec<Error>) {
    if let Err(error) = check_size(source.len(), LARGEST_FILE) {
        return errors.push(error.in_file(name));
    }
    let (file, lines) = (program.files.len(), lines_of(&source));
    if lines.len() > MOST_LINES {
        return errors.push(Error::new(format!("a file can have at most {MOST_LINES} lines")).in_file(name));
    }
    let mut reader = Reader { program, faults: Vec::new(), node: None, body: None, place: Place { file, line: 0 } };
    for (line, range) in lines.iter().enumerate() {
        reader.place.line = line;
        if let Err(error) = reader.line(&source[range.clone()]) {
            reader.faults.push((reader.place, error));
        }
    }
    if let Some(node) = &reader.node {
        let missing = if reader.body.is_some() { "`===` at its end" } else { "`---` after its headers" };
        reader.faults.push((node.place, Error::new(format!("this node has no {missing}"))));
        reader.end_node();
    }
    let faults = reader.faults;
    program.files.push(File { name, source, lines });
    errors.extend(faults.into_iter().map(|(place, error)| program.locate(error, place)));
}

/// A line ends at LF, CRLF or CR. It stops once there are too many.
fn lines_of(source: &str) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), if source.starts_with('\u{feff}') { 3 } else { 0 });
    while start < source.len() && lines.len() <= MOST_LINES {
        let end = source[start..].find(['\r', '\n']).map_or(source.len(), |length| start + length);
        lines.push(start..end);
        start = end + if source[end..].starts_with("\r\n") { 2 } else { 1 };
    }
    lines
}

struct Reader<'a> {
    program: &'a mut Program,
    faults: Vec<(Place, Error)>,
    node: Option<Node>,
    /// Present between `---` and `===`.
    body: Option<Blocks>,
    place: Place,
}

impl Reader<'_> {
    fn line(&mut self, line: &str) -> Result<()> {
        if line.len() > LONGEST_LINE {
            return Err(Error::new(format!("a line can be at most {LONGEST_LINE} bytes long")));
        }
        let mut cursor = Cursor { rest: line };
        // Yarn counts a tab as eight spaces.
        let indent =
            cursor.take_while(char::is_whitespace).chars().map(|space| if space == '\t' { 8 } else { 1 }).sum();
        if let Some(body) = self.body.as_mut().filter(|_| !cursor.rest.starts_with("===")) {
            let above = Place { line: self.place.line - 1, ..self.place };
            let started = body.start_line(&mut self.program.statements, indent, cursor.rest);
            self.faults.extend(started.err().map(|error| (above, error)));
        }
        while !cursor.is_done() {
            if self.body.is_none() {
                self.header(&mut cursor)?;
            } else if cursor.eat("===") {
                self.end_node();
            } else {
                self.statement(&mut cursor, indent)?;
            }
        }
        Ok(())
    }

    fn header(&mut self, cursor: &mut Cursor) -> Result<()> {
        if self.node.is_none() && cursor.tag()?.is_some() {
            return Ok(());
        }
        let start = self.program.statements.len();
        let node = self.node.get_or_insert(Node {
            title: String::new(),
            headers: Vec::new(),
            statements: start..start,
            place: self.place,
        });
        if cursor.eat("---") {
            self.body = Some(Blocks::default());
            let has_title = node.headers.iter().any(|(key, _)| key == "title");
            return if has_title { Ok(()) } else { Err(Error::new("this node has no `title:`")) };
        }
        let key = cursor.name("a header such as `title: Start`, or `---`")?;
        cursor.expect(":")?;
        let value = std::mem::take(&mut cursor.rest).trim();
        if node.headers.len() == MOST_HEADERS {
            return Err(Error::new(format!("a node can have at most {MOST_HEADERS} headers")));
        }
        node.headers.push((key.into(), value.into()));
        if key == "title" {
            let title = value.split("//").next().unwrap_or(value).trim_end();
            if !node.title.is_empty() {
                return Err(Error::new(format!("this node already has the title `{}`", node.title)));
            } else if title.is_empty() || !title.chars().all(is_in_title) {
                return Err(Error::new("a title is one word, with none of `[]<>{}|:#$` in it"));
            }
            (node.title, node.place) = (title.into(), self.place);
        }
        Ok(())
    }

    fn statement(&mut self, cursor: &mut Cursor, indent: usize) -> Result<()> {
        let source = cursor.rest;
        let parsed = cursor.statement();
        // A faulty `<<if>>` still opens its block, or its `<<endif>>` would be blamed too.
        let opens = || Cursor { rest: source.strip_prefix("<<").unwrap_or_default() }.eat_token("if");
        let (kind, fault) = match parsed {
            Ok(kind) => (kind, None),
            Err(error) if opens() => (Kind::If(Vec::new()), Some(error)),
            Err(error) => return Err(error),
        };
        let written = &source[..source.len() - cursor.rest.len()];
        let statement = Statement::new(kind, self.program.nodes.len(), self.place, written);
        if let Some(body) = &mut self.body {
            body.add(&mut self.program.statements, statement, indent)?;
        }
        fault.map_or(Ok(()), Err)
    }

    fn end_node(&mut self) {
        let all = &mut self.program.statements;
        if let Some(mut body) = self.body.take() {
            body.close_to(all, 0);
            let unclosed = body.unclosed.iter().map(|&index| (all[index].place, Error::new("this has no `<<endif>>`")));
            self.faults.extend(unclosed);
        }
        let node = self.node.take().map(|node| Node { statements: node.statements.start..all.len(), ..node });
        self.program.nodes.extend(node);
    }
}
