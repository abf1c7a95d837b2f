//! Each file here has the Rust of the page that it is named after, among whatever that needs to compile.

#![allow(unused)]

#[rustfmt::skip]
mod action;
#[rustfmt::skip]
mod ai;
#[rustfmt::skip]
mod battle_screen;
#[rustfmt::skip]
mod battles;
#[rustfmt::skip]
mod dialogue;
#[rustfmt::skip]
mod events;
#[rustfmt::skip]
mod field;
#[rustfmt::skip]
mod rpg;
#[rustfmt::skip]
mod saves;
#[rustfmt::skip]
mod screens;

use crate::markdown::{files, read, root};

#[test]
fn the_rust_of_a_page_is_what_is_compiled_here() {
    let unindented = |code: &str| code.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    for file in files(&root().join("tests/manual/blocks")).iter().filter(|file| !file.ends_with("mod.rs")) {
        let name = format!("docs/{}.md", file.file_stem().unwrap().to_string_lossy().replace('_', "-"));
        let (page, compiled) = (read(&root().join(&name)), unindented(&read(file)));
        let blocks: Vec<_> = page.split("\n```").filter_map(|block| block.strip_prefix("rust\n")).collect();
        assert!(!blocks.is_empty(), "{name} has no Rust");
        for block in blocks {
            assert!(compiled.contains(&unindented(block)), "{} lacks this, from {name}:\n{block}", file.display());
        }
    }
}
