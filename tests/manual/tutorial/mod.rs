//! Follows docs/tutorial.md on top of the starter. A fenced block goes in the last file that is named before it.
//!
//! Its Rust is kept in `src` beside this file, to be compiled, and must be the same as the page's.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod program;
#[allow(dead_code)]
#[path = "../../../examples/starter/src/main.rs"]
pub mod starter;

use crate::markdown::{code_spans, files, read, root};
use std::collections::BTreeMap;
use tallgrass::{prelude::*, rpg::Party, testing::Playtest, tools::check};

/// The reader's folder.
struct Project(BTreeMap<String, Vec<u8>>);

impl Project {
    /// As it is after that many steps of the tutorial.
    fn after(steps: usize) -> Self {
        let starter = root().join("examples/starter");
        let name = |path: &std::path::Path| path.strip_prefix(&starter).unwrap().to_string_lossy().replace('\\', "/");
        let mut project = Self(files(&starter).iter().map(|it| (name(it), std::fs::read(it).unwrap())).collect());
        for step in page().split("\n## ").skip(1).take(steps) {
            for [prose, block] in step.split("\n```").collect::<Vec<_>>().as_chunks().0 {
                let (language, code) = block.split_once('\n').unwrap();
                if !["sh", "text"].contains(&language) {
                    let file =
                        code_spans(prose).filter(|it| it.starts_with("assets/") || it.starts_with("src/")).last();
                    project.write(file.expect(code), language, &format!("{code}\n"));
                }
            }
        }
        project
    }

    fn text(&self, file: &str) -> String {
        String::from_utf8(self.0.get(file).cloned().unwrap_or_default()).unwrap()
    }

    fn write(&mut self, file: &str, language: &str, code: &str) {
        let mut text = self.text(file);
        match language {
            "xml" if code.starts_with("<object") => text.insert_str(text.find("</objectgroup>").unwrap(), code),
            "xml" => text.insert_str(text.find("</properties>").unwrap(), code),
            "yarn" => text += code,
            _ => text = code.into(),
        }
        self.0.insert(file.into(), text.into());
    }

    fn assets(&self) -> Assets {
        Assets::embedded(self.0.iter().filter_map(|(path, bytes)| Some((path.strip_prefix("assets/")?, bytes.clone()))))
    }
}

fn page() -> String {
    read(&root().join("docs/tutorial.md"))
}

/// The game that the reader ends up with.
pub fn finished() -> App<Party> {
    program::game().assets(Project::after(usize::MAX).assets())
}

#[test]
fn its_rust_is_what_is_compiled_here() {
    for file in ["src/main.rs", "src/tests.rs"] {
        assert_eq!(Project::after(usize::MAX).text(file), read(&root().join("tests/manual/tutorial").join(file)));
    }
}

#[test]
fn the_game_is_sound_after_every_step() {
    // In step 3, Pip asks for a marble that nothing gives until step 4.
    for steps in (1..=page().matches("\n## ").count()).filter(|&steps| steps != 3) {
        let project = Project::after(steps);
        let checked = if project.text("src/main.rs").contains("Rpg") {
            check(program::game().assets(project.assets()))
        } else {
            check(starter::game().assets(project.assets()))
        };
        checked.unwrap_or_else(|faults| panic!("after step {steps}: {faults}"));
    }
}

#[test]
fn the_first_steps_show_in_the_running_game() {
    const MAP: &str = "maps/village.tmx";
    let mut play = Playtest::new(starter::game().assets(Project::after(1).assets()));
    let save = |play: &mut Playtest, steps: usize, file: &str| {
        play.wait(secs(1.0)).edit_file(file, Project::after(steps).text(&format!("assets/{file}")))
    };
    assert!(save(&mut play, 3, MAP).unwrap_err().to_string().contains("no node `Pip`"));
    for file in ["dialogue/village.yarn", MAP, "maps/shop.tmx"] {
        save(&mut play, 5, file).unwrap();
    }
    play.talk_to("chest").talk_to("pip").walk_to("shop_door").walk_to("way_out");
    assert_eq!((play.context().flags.money(), play.hero_cell()), (50, ivec2(11, 7)));
}

#[test]
fn check_says_what_the_page_says_that_it_does() {
    let (mut project, file) = (Project::after(usize::MAX), "assets/dialogue/shop.yarn");
    project.0.insert(file.into(), project.text(file).replace("<<shop general>>", "<<shop generl>>").into());
    let said = check(program::game().assets(project.assets())).unwrap_err().to_string();
    assert!(page().contains(&format!("```text\n{}\n```", said.trim_end())), "{said}");
}
