//! Compiled dialogue.

use super::{
    Signature, bookmark, builtins,
    cursor::shorten,
    expression::Term,
    file,
    statement::{Kind, Piece},
    types,
};
use crate::{
    Error, Result,
    flags::{Value, Variables},
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{ops::Range, sync::Arc};

/// In bytes.
const USUAL_LENGTH: usize = 256;

/// Any number of Yarn files, compiled together: they share their nodes, variables and line ids.
///
/// ```
/// # use tallgrass::story::yarn::Program;
/// let source = "title: Owl\ntags: night\n---\nOwl: Who? #line:who\n===";
/// let program = Program::compile([("owl.yarn", source)], &[]).map_err(|mut errors| errors.remove(0))?;
/// assert_eq!(program.header("Owl", "tags"), Some("night"));
/// assert_eq!(program.line("line:who").map(|line| line.text), Some("Owl: Who?"));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub(super) files: Vec<File>,
    pub(super) nodes: Vec<Node>,
    /// In the order of the source, so that a body starts just after its option or `<<if>>`.
    pub(super) statements: Vec<Statement>,
    pub(super) titles: FxHashMap<String, usize>,
    pub(super) ids: FxHashMap<String, usize>,
    /// The starting value of each variable, declared or inferred.
    pub(crate) variables: Arc<Variables>,
    pub(super) functions: FxHashMap<String, Signature>,
    /// Built-in functions that the host has put its own in the place of.
    pub(super) replaced: FxHashSet<String>,
}

#[derive(Clone, Debug)]
pub(super) struct File {
    pub name: String,
    pub source: String,
    pub lines: Vec<Range<usize>>,
}

/// Both count from 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub file: usize,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub title: String,
    pub headers: Vec<(String, String)>,
    pub statements: Range<usize>,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub(super) struct Statement {
    pub kind: Kind,
    pub node: usize,
    pub place: Place,
    /// How many statements of a usual length it counts as, towards the most that may run with no wait.
    pub weight: u32,
    /// A hash of what it says.
    pub print: u32,
    /// How many earlier statements of the node say the same, and how many do in all.
    pub twin: u32,
    pub twin_count: u32,
    /// The option or branch that it is in, and its neighbours there.
    pub parent: Option<usize>,
    pub previous: Option<usize>,
    pub following: Option<usize>,
    pub has_body: bool,
    /// Whether it is a further option or branch beside `previous`, and so does not run after it.
    pub is_alternative: bool,
}

impl Statement {
    pub fn new(kind: Kind, node: usize, place: Place, written: &str) -> Self {
        let (print, weight) = (bookmark::fingerprint(&kind, written), 1 + (written.len() / USUAL_LENGTH) as u32);
        let (twin, twin_count, parent, previous, following, has_body, is_alternative) = Default::default();
        Self {
            kind,
            node,
            place,
            weight,
            print,
            twin,
            twin_count,
            parent,
            previous,
            following,
            has_body,
            is_alternative,
        }
    }
}

/// A line or an option as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceLine<'a> {
    /// Its `#line:` tag, without the `#`.
    pub id: Option<&'a str>,
    /// Its markup, with `{0}`, `{1}` and so on in the place of its expressions.
    pub text: &'a str,
    /// Those expressions.
    pub values: &'a [String],
    /// Its other tags.
    pub tags: &'a [String],
    /// The title of its node.
    pub node: &'a str,
    /// The file that it is in.
    pub file: &'a str,
    /// Its line in that file, from 1.
    pub line: u32,
    /// The whole of that line.
    pub source: &'a str,
    /// The byte of the file's text at which another tag can go.
    pub end: usize,
}

/// Something in a statement that the compiler does not vouch for.
pub(crate) enum Use<'a> {
    /// Its words, which are `None` where they depend on an expression.
    Command(Vec<Option<&'a str>>),
    Function(&'a str),
    Node(&'a str),
    /// A line's text, and how many values it has.
    Markup(&'a str, usize),
}

impl Program {
    /// Compiles pairs of a file's name and its text. The host's `functions` have their calls checked; the types of
    /// any others are inferred from their use.
    ///
    /// # Errors
    /// Every fault found, each with its file and its line of source.
    pub fn compile(
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
        functions: &[Signature],
    ) -> Result<Self, Vec<Error>> {
        let (program, errors) = Self::salvage(files, functions);
        if errors.is_empty() { Ok(program) } else { Err(errors) }
    }

    /// All that could be read, and every fault.
    pub(crate) fn salvage(
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
        functions: &[Signature],
    ) -> (Self, Vec<Error>) {
        let (mut program, mut errors) = (Self::default(), Vec::new());
        for signature in builtins::signatures().chain(functions.iter().cloned()) {
            let replaced = program.functions.insert(signature.name.clone(), signature);
            program.replaced.extend(replaced.map(|signature| signature.name));
        }
        for (name, source) in files {
            file::read(&mut program, name.into(), source.into(), &mut errors);
        }
        program.index(&mut errors);
        program.variables = Arc::new(types::check(&program, &mut errors));
        bookmark::count_twins(&mut program);
        (program, errors)
    }

    /// The title of each node.
    pub fn nodes(&self) -> impl Iterator<Item = &str> {
        self.nodes.iter().map(|node| node.title.as_str())
    }

    /// Whether there is a node with this title.
    pub fn has_node(&self, title: &str) -> bool {
        self.titles.contains_key(title)
    }

    /// The value of one of a node's headers, such as `"tags"`.
    pub fn header(&self, node: &str, key: &str) -> Option<&str> {
        let headers = &self.nodes[*self.titles.get(node)?].headers;
        headers.iter().rfind(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// Each variable, without its `$`, and its starting value.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.variables.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// The name and the text of each file.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().map(|file| (file.name.as_str(), file.source.as_str()))
    }

    /// Every line and option, in the order of the source.
    pub fn lines(&self) -> impl Iterator<Item = SourceLine<'_>> {
        self.statements.iter().filter_map(|statement| self.source_line(statement))
    }

    /// The line or option with this id.
    pub fn line(&self, id: &str) -> Option<SourceLine<'_>> {
        self.source_line(&self.statements[*self.ids.get(id)?])
    }

    /// The arguments of each use of a command, up to the first that depends on an expression.
    #[cfg(feature = "tools")]
    pub(crate) fn arguments_of(&self, command: &str) -> Vec<Vec<String>> {
        let uses = self.statements.iter().filter_map(|statement| match &statement.kind {
            Kind::Command { words, .. } if literal(&words[0]) == Some(command) => Some(&words[1..]),
            _ => None,
        });
        uses.map(|words| words.iter().map_while(|word| literal(word)).map(String::from).collect()).collect()
    }

    /// Asks `check` about each line, each command, each function that is not built in and each node that is named
    /// outright, and gives its errors their places.
    pub(crate) fn check_uses(&self, mut check: impl FnMut(Use) -> Result<()>) -> Vec<Error> {
        let mut errors = Vec::new();
        for statement in &self.statements {
            let mut uses = Vec::new();
            match &statement.kind {
                Kind::Command { words, .. } => {
                    uses.push(Use::Command(words.iter().map(|word| literal(word)).collect()))
                }
                Kind::Jump(to) | Kind::Detour(to) => {
                    if let [Term::Constant(Value::String(title))] = &to[..] {
                        uses.push(Use::Node(title));
                    }
                }
                Kind::Line(text) | Kind::Option(text) => uses.push(Use::Markup(&text.template, text.values.len())),
                _ => {}
            }
            for (terms, _) in statement.kind.expressions() {
                for (index, term) in terms.iter().enumerate() {
                    match (term, &terms[index.saturating_sub(1)]) {
                        (Term::Call(name, 1), Term::Constant(Value::String(title)))
                            if builtins::counts_visits(name) =>
                        {
                            uses.push(Use::Node(title));
                        }
                        (Term::Call(name, _), _) if builtins::find(name).is_none() => uses.push(Use::Function(name)),
                        _ => {}
                    }
                }
            }
            let faults = uses.into_iter().filter_map(|name| check(name).err());
            errors.extend(faults.map(|error| self.locate(error, statement.place)));
        }
        errors
    }

    pub(crate) fn find_node(&self, title: &str) -> Result<usize> {
        self.titles.get(title).copied().ok_or_else(|| Error::unknown("node", title, self.nodes()))
    }

    /// Blames the start of the node with this title.
    pub(crate) fn locate_node(&self, error: Error, title: &str) -> Error {
        match self.find_node(title) {
            Ok(node) => self.locate(error, self.nodes[node].place),
            Err(_) => error,
        }
    }

    /// Adds the file, the line's number and the line itself.
    pub(super) fn locate(&self, error: Error, place: Place) -> Error {
        let (file, number) = (&self.files[place.file], place.line as u32 + 1);
        let source = shorten(file.source[file.lines[place.line].clone()].trim(), 120);
        Error::new(format!("{error}\n{number:>5} | {source}")).in_file(&file.name).at_line(number)
    }

    pub(super) fn name_of(&self, place: Place) -> String {
        format!("{}:{}", self.files[place.file].name, place.line + 1)
    }

    fn source_line<'a>(&'a self, statement: &'a Statement) -> Option<SourceLine<'a>> {
        let (text, file) = (statement.kind.text()?, &self.files[statement.place.file]);
        let range = file.lines[statement.place.line].clone();
        Some(SourceLine {
            id: text.id.as_deref(),
            text: &text.template,
            values: &text.sources,
            tags: &text.tags,
            node: &self.nodes[statement.node].title,
            file: &file.name,
            line: statement.place.line as u32 + 1,
            end: range.end - text.tail,
            source: &file.source[range],
        })
    }

    fn index(&mut self, errors: &mut Vec<Error>) {
        let mut repeats = Vec::new();
        for (index, node) in self.nodes.iter().enumerate().filter(|(_, node)| !node.title.is_empty()) {
            let first = self.titles.insert(node.title.clone(), index);
            repeats.extend(first.map(|first| ("title", &node.title, self.nodes[first].place, node.place)));
        }
        for (index, statement) in self.statements.iter().enumerate() {
            let Some(id) = statement.kind.text().and_then(|text| text.id.as_ref()) else { continue };
            let first = self.ids.insert(id.clone(), index);
            repeats.extend(first.map(|first| ("id", id, self.statements[first].place, statement.place)));
        }
        errors.extend(repeats.into_iter().map(|(what, name, first, place)| {
            self.locate(Error::new(format!("the {what} `{name}` is already used at {}", self.name_of(first))), place)
        }));
    }
}

pub(super) fn literal(word: &[Piece]) -> Option<&str> {
    if let [Piece::Text(text)] = word { Some(text) } else { None }
}
