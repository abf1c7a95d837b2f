//! Faults in order, each on the very line that a writer has to change.

use crate::{Assets, Error, assets::extension, tools::formats::Format};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{fmt, ops::Range};

/// How many lines after an object's own its properties are looked for.
const FURTHEST: usize = 200;

/// Every fault that [`check`](super::check) has found. Printing it shows each with its line of source.
///
/// ```no_run
/// # use tallgrass::{prelude::*, tools};
/// # fn game() -> App { App::new(Overworld::new("home")) }
/// // While the French is being written, only that may be at fault.
/// if let Err(report) = tools::check(game()) {
///     assert!(report.faults().iter().all(|fault| fault.message().contains("into `fr`")), "{report}");
/// }
/// ```
pub struct Report {
    faults: Vec<Error>,
    /// In step with `faults`: the line, and the part of it to point at.
    sources: Vec<Option<(String, Range<usize>)>>,
}

impl Report {
    pub(super) fn new(faults: Vec<Error>, assets: &mut Assets) -> Self {
        let (mut files, mut seen, mut all) =
            (FxHashMap::<String, Vec<String>>::default(), FxHashSet::default(), Vec::new());
        for fault in &faults {
            // The Yarn compiler quotes the line itself.
            let message = fault
                .message()
                .split(&format!("\n{:>5} | ", fault.places().find_map(|(_, line)| line).unwrap_or(0)))
                .next();
            let message = advised(message.unwrap_or_default());
            let places: Vec<_> = fault.places().collect();
            // A file that is missing, or is no text, is blamed on the one that names it.
            let blamed = places.iter().position(|(_, line)| line.is_some()).unwrap_or(places.len().saturating_sub(1));
            let Some(&(file, line)) = places.get(blamed) else {
                all.extend(seen.insert(message.clone()).then(|| (Error::new(message), None)));
                continue;
            };
            let named = places[..blamed].last().map(|(named, _)| *named);
            let lines = files.entry(file.into()).or_insert_with(|| read_lines(assets, file));
            let found = pinpoint(lines, file, line, &clues(&message, named), message.starts_with("there is no "));
            let message = if blamed > 0 { format!("{}: {message}", places[0].0) } else { message };
            let error = found
                .iter()
                .fold(Error::new(message).in_file(file), |error, (index, _)| error.at_line(*index as u32 + 1));
            let source = found.map(|(index, span)| (lines[index].clone(), span));
            all.extend(seen.insert(error.to_string()).then_some((error, source)));
        }
        all.sort_by(|(a, _), (b, _)| (a.file(), a.line()).cmp(&(b.file(), b.line())));
        let (faults, sources) = all.into_iter().unzip();
        Self { faults, sources }
    }

    /// The faults, in order of file and line.
    pub fn faults(&self) -> &[Error] {
        &self.faults
    }

    pub(super) fn render(&self, has_color: bool) -> String {
        let renderer = if has_color { Renderer::styled() } else { Renderer::plain() };
        let render = |(fault, source): (&Error, &Option<(String, Range<usize>)>)| {
            let group = Group::with_title(Level::ERROR.primary_title(fault.message()));
            let group = match (fault.file(), fault.line().zip(source.as_ref())) {
                (Some(file), Some((line, (source, span)))) => {
                    let snippet = Snippet::source(source.as_str()).path(file).line_start(line as usize);
                    group.element(snippet.annotation(AnnotationKind::Primary.span(span.clone())))
                }
                (Some(file), None) => group.element(Origin::path(file)),
                (None, _) => group,
            };
            renderer.render(&[group]) + "\n\n"
        };
        self.faults.iter().zip(&self.sources).map(render).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

/// The same as `Display`, because this is what a test prints.
impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Report {}

/// Adds what to do, where a message does not say.
fn advised(message: &str) -> String {
    match message {
        _ if message.contains("there is no ") && message.ends_with('`') && !message.contains(';') => {
            format!("{message}: correct the name, or add one")
        }
        _ if message.starts_with("this line has no translation") => {
            format!("{message}: run `translate`, and fill in its row")
        }
        _ if message.ends_with("since it was translated") => {
            format!("{message}: run `translate`, mend `text` and clear `was`")
        }
        _ => message.into(),
    }
}

fn read_lines(assets: &mut Assets, file: &str) -> Vec<String> {
    let is_text = Format::of(file).is_none_or(Format::is_text);
    let bytes = assets.bytes(file).ok().filter(|_| is_text).unwrap_or_default();
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    text.replace("\r\n", "\n").split(['\n', '\r']).map(String::from).collect()
}

/// What the line at fault is likely to have in it: the names that the message quotes, and that of a file that it is about.
fn clues<'a>(message: &'a str, file: Option<&'a str>) -> Vec<&'a str> {
    let own = message.split("did you mean").next().unwrap_or_default();
    let condition = message.split_once("in the condition `").map(|(_, rest)| rest.trim_end_matches('`'));
    let names = own.split('`').skip(1).step_by(2).chain(file.and_then(|file| file.rsplit('/').next()));
    let stem = file.map(crate::assets::stem);
    names.chain(condition).chain(stem).filter(|name| !name.is_empty()).collect()
}

/// The index of the line to show, and the part of it to point at. A fault in a map comes with the line of its object, and
/// one in a theme with none. One that `is_of_value` is sought in the object's properties before its name.
fn pinpoint(
    lines: &[String],
    file: &str,
    line: Option<u32>,
    clues: &[&str],
    is_of_value: bool,
) -> Option<(usize, Range<usize>)> {
    let first = line.map(|line| (line as usize).saturating_sub(1).min(lines.len() - 1));
    let candidates = match first {
        Some(first)
            if matches!(&*extension(file), "tmx" | "tsx" | "tx") && !lines[first].trim_end().ends_with("/>") =>
        {
            let is_property =
                |line: &&String| line.trim_start().starts_with("<propert") || line.contains("<editorsettings");
            first..first + 1 + lines[first + 1..].iter().take(FURTHEST).take_while(is_property).count()
        }
        Some(first) => first..first + 1,
        None if matches!(&*extension(file), "ron" | "ini" | "json") => 0..lines.len(),
        None => 0..0,
    };
    let find = |index: usize, clue: &str| {
        let (line, is_in_word) = (&lines[index], |letter: char| letter.is_alphanumeric() || letter == '_');
        let is_whole =
            |&at: &usize| !line[..at].ends_with(is_in_word) && !line[at + clue.len()..].starts_with(is_in_word);
        let mut places = line.match_indices(clue).map(|(at, _)| at);
        places
            .find(is_whole)
            .or_else(|| line.find(clue).filter(|_| !clue.is_ascii()))
            .map(|at| (index, at..at + clue.len()))
    };
    let candidates = candidates.clone().skip(usize::from(is_of_value)).chain(candidates.take(1));
    let found = clues.iter().find_map(|clue| candidates.clone().find_map(|index| find(index, clue)));
    found.or_else(|| {
        first.map(|index| (index, lines[index].len() - lines[index].trim_start().len()..lines[index].len()))
    })
}
