//! As much of Markdown as the manual uses.

use std::{
    fs,
    path::{Path, PathBuf},
};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files in a folder and the folders inside it, sorted.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

pub fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The README and every page under `docs`.
pub fn pages() -> Vec<PathBuf> {
    let docs = files(&root().join("docs")).into_iter().filter(|path| path.extension().is_some_and(|it| it == "md"));
    docs.chain([root().join("README.md")]).collect()
}

/// A page without its fenced blocks.
pub fn prose(page: &str) -> String {
    page.split("\n```").step_by(2).collect()
}

/// What is between backticks.
pub fn code_spans(prose: &str) -> impl Iterator<Item = &str> {
    prose.split('`').skip(1).step_by(2)
}

/// Where its links and pictures lead.
pub fn links(page: &str) -> Vec<String> {
    let words: String = prose(page).split('`').step_by(2).collect();
    words.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0.to_owned())).collect()
}

/// The anchor of each heading, as GitHub makes it, and the prose from there to the next heading.
pub fn sections(page: &str) -> Vec<(String, String)> {
    let mut sections: Vec<(String, String)> = Vec::new();
    for line in prose(page).lines() {
        if let Some(heading) = line.strip_prefix('#').and_then(|rest| rest.trim_start_matches('#').strip_prefix(' ')) {
            let anchor = heading.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
            sections.push((anchor.replace(' ', "-"), String::new()));
        } else if let Some((_, text)) = sections.last_mut() {
            text.extend([line, "\n"]);
        }
    }
    sections
}
