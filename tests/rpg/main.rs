//! The RPG kit, through its public API.

mod rules;
mod screens;
mod stage;
mod world;

use std::rc::Rc;
use tallgrass::rpg::tables::Tables;

/// Tables with a little of everything, which name no other file.
const TABLES: &str = include_str!("tables.ron");

/// The shared tables with these `rules` in place of their own, and a file of `more` sections.
fn tables_with(rules: &str, more: &str) -> Rc<Tables> {
    let shared = TABLES.replace("formulas: Standard, party_size: 6, on_field: 1", rules);
    Rc::new(Tables::parse([("tables/shared.ron", shared), ("tables/more.ron", format!("({more})"))]).unwrap())
}

fn tables() -> Rc<Tables> {
    tables_with("", "")
}
