//! The code keeps to the table of layers in `docs/architecture.md`.

use crate::markdown::{code_spans, files, read, root, sections};
use std::collections::{BTreeMap, BTreeSet};

/// The one pair that the page says use each other.
const CYCLE: [&str; 2] = ["state", "ui"];

/// Each module's row, counted from the top.
fn rows() -> BTreeMap<String, usize> {
    let page = sections(&read(&root().join("docs/architecture.md")));
    let (_, layers) = page.iter().find(|(anchor, _)| anchor == "layers").unwrap();
    let cells = layers.lines().filter_map(|line| line.split('|').nth(1));
    cells.enumerate().flat_map(|(row, cell)| code_spans(cell).map(move |name| (name.to_owned(), row))).collect()
}

/// The first name of each path in what follows a `::`, such as `a` and `d` for `{a::{b, c}, d}`.
fn heads(tree: &str) -> Vec<&str> {
    let name = |at: usize| tree[at..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    let (mut names, mut depth) = (vec![name(0)], 0);
    for (at, letter) in tree.char_indices() {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        match (depth, letter) {
            (0, _) => break,
            (1, '{' | ',') => names.push(name(at + 1)),
            _ => {}
        }
    }
    names
}

/// Each module, with each other that its code names, directly or through what the crate's root exports.
fn uses(rows: &BTreeMap<String, usize>) -> BTreeSet<(String, String)> {
    let (source, mut uses) = (root().join("src"), BTreeSet::new());
    let lib = read(&source.join("lib.rs"));
    let exports: Vec<_> = lib.lines().filter_map(|line| line.strip_prefix("pub use ")).collect();
    let home = |name: &str| {
        let export = exports.iter().find(|line| line.split(|c: char| !c.is_alphanumeric()).any(|word| word == name));
        Some(export.map_or(name, |line| heads(line)[0]).to_owned()).filter(|module| rows.contains_key(module))
    };
    for file in files(&source).iter().filter(|file| file.extension().is_some_and(|it| it == "rs")) {
        let module = file.strip_prefix(&source).unwrap().iter().next().unwrap().to_str().unwrap().replace(".rs", "");
        if module == "lib" {
            continue;
        }
        assert!(rows.contains_key(&module), "`{module}` is not in the table");
        let text = read(file);
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        let code: String = lines.filter_map(|line| line.split("//").next()).collect();
        let named = code.split("crate::").skip(1).flat_map(heads).filter(|name| !name.is_empty()).filter_map(home);
        uses.extend(named.filter(|other| *other != module).map(|other| (module.clone(), other)));
    }
    uses
}

#[test]
fn no_module_uses_one_above_it_or_closes_a_cycle() {
    let rows = rows();
    let mut uses = uses(&rows);
    assert!(uses.contains(&("render".into(), "assets".into())), "`render` uses `crate::Image`");
    let upward: Vec<_> = uses.iter().filter(|(user, used)| rows[used] < rows[user]).collect();
    assert!(upward.is_empty(), "{upward:?}");

    uses.retain(|(user, used)| [user, used] != CYCLE);
    while let Some(end) = uses.iter().find(|(_, used)| uses.iter().all(|(user, _)| user != used)).cloned() {
        uses.remove(&end);
    }
    assert!(uses.is_empty(), "there is a cycle among {uses:?}");
}
