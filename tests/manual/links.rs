use crate::markdown::{links, pages, read, sections};
use std::path::Path;

fn resolves(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    target.exists() && (anchor.is_empty() || sections(&read(&target)).iter().any(|(it, _)| it == anchor))
}

#[test]
fn every_link_and_anchor_resolves() {
    let mut broken = Vec::new();
    for page in pages() {
        let relative = links(&read(&page)).into_iter().filter(|link| !link.contains("://"));
        broken.extend(relative.filter(|link| !resolves(&page, link)).map(|link| format!("{}: {link}", page.display())));
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn a_broken_link_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("a.md");
    let text =
        "# A troop's `events`\n[1](#a-troops-events) [`2`](a.md#no) ![3](b.png) `[4](code)`\n```\n# No\n[5](c)\n```\n";
    std::fs::write(&page, text).unwrap();
    assert_eq!(links(text).iter().map(|link| resolves(&page, link)).collect::<Vec<_>>(), [true, false, false]);
}
