use crate::markdown::{code_spans, files, links, prose, read, root, sections};
use std::collections::BTreeSet;
use tallgrass::testing::Playtest;

fn words(prose: &str) -> BTreeSet<&str> {
    code_spans(prose).flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_')).collect()
}

/// The names in each row of the reference's tables under `heading`, and the section that the row links to.
fn rows(heading: &str) -> Vec<(Vec<String>, String)> {
    let all = sections(&read(&root().join("docs/reference.md")));
    let (_, text) = all.iter().find(|(anchor, _)| anchor == heading).unwrap();
    let row = |line: &str| {
        let link = links(line).into_iter().next()?;
        let (file, anchor) = link.split_once('#').unwrap();
        let section = sections(&read(&root().join("docs").join(file))).into_iter().find(|(it, _)| it == anchor);
        Some((code_spans(line).map(String::from).collect(), section.unwrap().1))
    };
    text.lines().filter(|line| line.starts_with('|')).filter_map(row).collect()
}

#[test]
fn it_lists_just_the_stock_commands_and_functions() {
    let story = Playtest::new(crate::game()).context().story();
    for (heading, is_function) in [("yarn-commands", false), ("yarn-functions", true)] {
        let of_kind = story.commands().signatures().filter(|it| it.result.is_some() == is_function);
        let stock: BTreeSet<_> = of_kind.map(|it| it.name.clone()).collect();
        let listed: BTreeSet<_> = rows(heading).into_iter().flat_map(|(names, _)| names).collect();
        let (missing, stale): (Vec<_>, Vec<_>) =
            (stock.difference(&listed).collect(), listed.difference(&stock).collect());
        assert!(
            missing.is_empty() && stale.is_empty(),
            "docs/reference.md#{heading}: add {missing:?}, remove {stale:?}"
        );
    }
}

#[test]
fn each_name_is_in_the_section_that_its_row_links_to() {
    let mut unexplained = Vec::new();
    for (names, section) in ["map-properties", "yarn-commands", "yarn-functions"].into_iter().flat_map(rows) {
        let explained = words(&section);
        unexplained.extend(names.into_iter().filter(|name| !explained.contains(name.as_str())));
    }
    assert!(unexplained.is_empty(), "{unexplained:?}");
}

#[test]
fn the_index_has_every_example() {
    let (index, folder) = (prose(&read(&root().join("docs/examples.md"))), root().join("examples"));
    let listed = words(&index);
    for path in files(&folder).iter().filter(|path| path.extension().is_some_and(|it| it == "rs")) {
        let top = path.strip_prefix(&folder).unwrap().iter().next().unwrap().to_string_lossy();
        let name = top.trim_end_matches(".rs");
        assert!(name == "common" || listed.contains(name), "docs/examples.md lacks `{name}`");
    }
}
