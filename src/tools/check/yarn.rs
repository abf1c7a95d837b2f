//! Reading Yarn so that one slip in it is one fault.

use crate::{
    Assets, Error,
    error::OrNote,
    story::{yarn::Program, yarn_files},
};

/// The name and the text of each file, with the starts and ends of its nodes mended.
pub(super) fn read(assets: &mut Assets, folder: Option<&str>, faults: &mut Vec<Error>) -> Vec<(String, String)> {
    let paths = yarn_files(assets, folder).or_note(faults).unwrap_or_default();
    let read = |path: String| {
        let text = assets.text(&path).or_note(faults);
        let text = text.unwrap_or_else(|| String::from_utf8_lossy(&assets.bytes(&path).unwrap_or_default()).into());
        let text =
            mend(&text, |message, line| faults.push(Error::new(message).in_file(&path).at_line(line as u32 + 1)));
        (path, text)
    };
    paths.into_iter().map(read).collect()
}

/// The source of the lines that could not be compiled.
pub(super) fn lines_at_fault(program: &Program, errors: &[Error]) -> Vec<String> {
    let mut lines = Vec::new();
    for (name, source) in program.files() {
        let numbers: Vec<_> =
            errors.iter().filter(|error| error.file() == Some(name)).filter_map(Error::line).collect();
        if !numbers.is_empty() {
            let all: Vec<_> = source.lines().collect();
            lines
                .extend(numbers.iter().filter_map(|&number| all.get(number as usize - 1).map(|&line| line.to_owned())));
        }
    }
    lines
}

/// Puts in each missing `---` and `===`, without moving any line. To Yarn, a node with no `===` swallows the next, and one
/// with no `---` has a fault on every line.
fn mend(text: &str, mut fault: impl FnMut(&str, usize)) -> String {
    let mut lines: Vec<_> = text.replace("\r\n", "\n").split(['\n', '\r']).map(String::from).collect();
    let starts = |line: &str, start: &str| line.trim_start().starts_with(start);
    let is_made_of = |line: &str, sign: char| !line.trim().is_empty() && line.trim().chars().all(|other| other == sign);
    let mut is_in_body = false;
    for index in 0..lines.len() {
        if starts(&lines[index], "title:") {
            let next_mark = lines[index..].iter().find(|line| starts(line, "---") || starts(line, "==="));
            let has_body = next_mark.is_some_and(|line| starts(line, "---"));
            if is_in_body && has_body {
                let last = lines[..index].iter().rposition(|line| !line.trim().is_empty()).unwrap_or(index);
                let is_slip = is_made_of(&lines[last], '=');
                fault(
                    "the node above this has no end: write `===` after its last line",
                    if is_slip { last } else { index },
                );
                if is_slip {
                    lines[last].clear();
                }
                lines[index].insert_str(0, "===");
                is_in_body = false;
            } else if !is_in_body && !has_body {
                let is_header = |line: &String| {
                    line.split_once(':')
                        .is_some_and(|(key, _)| key.starts_with(char::is_lowercase) && !key.contains(' '))
                };
                let Some(first) = (index + 1..lines.len()).find(|&at| !is_header(&lines[at])) else { break };
                fault("this node has no start: write `---` after its headers", first);
                lines[first] =
                    if is_made_of(&lines[first], '-') { "---".into() } else { format!("---{}", lines[first]) };
            }
        } else if starts(&lines[index], if is_in_body { "===" } else { "---" }) {
            is_in_body = !is_in_body;
        }
    }
    lines.join("\n")
}
