//! `check`, on small games with faults planted in them.

mod files;
mod kit;
mod maps;
mod scripts;
mod words;

use crate::games::{files, map, yarn};
use tallgrass::{prelude::*, tools};

const ROOM: [&str; 3] = ["@....", ".e.d.", "....s"];

/// A game's files.
#[derive(Clone)]
struct Files(Vec<(String, Vec<u8>)>);

impl Files {
    fn new(maps: &[String], nodes: &[&str]) -> Self {
        Self(files(maps, &yarn(nodes)))
    }

    /// One room, whose `elder` runs the node `Elder`.
    fn saying(nodes: &[&str]) -> Self {
        Self::new(&[map(&ROOM, &["elder; script=Elder", "seat"])], nodes)
    }

    fn with(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.0.retain(|(other, _)| other != path);
        self.0.push((path.into(), contents.into()));
        self
    }

    fn get(&self, path: &str) -> Vec<u8> {
        self.0.iter().find(|(other, _)| other == path).unwrap().1.clone()
    }

    fn edit(self, path: &str, old: &str, new: &str) -> Self {
        let text = String::from_utf8(self.get(path)).unwrap();
        assert!(text.contains(old), "{path} has no `{old}`");
        self.with(path, text.replacen(old, new, 1))
    }

    fn game(self) -> App {
        App::new(Overworld::new("a")).assets(Assets::embedded(self.0))
    }

    #[track_caller]
    fn has(self, wanted: &[&str]) {
        has(self.game(), wanted);
    }
}

/// Asserts that the game has just these faults, each written `file:line: some of its words`.
#[track_caller]
fn has<G: Default + serde::Serialize + 'static>(game: App<G>, wanted: &[&str]) {
    let report = tools::check(game).err();
    let found: Vec<_> = report.iter().flat_map(|report| report.faults()).map(Error::to_string).collect();
    let is_like = |(found, wanted): (&String, &&str)| {
        let (place, words) = wanted.split_once(": ").unwrap();
        found.starts_with(&format!("{place}: ")) && found.contains(words)
    };
    assert!(found.len() == wanted.len() && found.iter().zip(wanted).all(is_like), "{}", found.join("\n"));
}

#[test]
fn a_report_shows_the_line_of_the_very_property() {
    let door = "<property name=\"to\" value=\"b\"/>";
    let files = Files::new(&[map(&ROOM, &["door; to=b"]), map(&ROOM, &[])], &[]);
    let report =
        tools::check(files.edit("maps/a.tmx", door, "\n<property name=\"to\" value=\"bb\"/>\n").game()).unwrap_err();
    let lines = [
        "error: there is no map `bb`; did you mean `b`?",
        " --> maps/a.tmx:3:28",
        "  |",
        "3 | <property name=\"to\" value=\"bb\"/>",
        "  |                            ^^",
    ];
    assert_eq!(report.to_string().trim_end(), lines.join("\n"));
}

#[test]
fn faults_of_every_kind_are_found_at_once() {
    let maps = [
        map(&ROOM, &["elder; script=Elder; trigger=tuoch; facing=lfet", "door; to=c; spot=sat"]),
        "<map".into(),
        map(&ROOM, &["seat"]),
    ];
    Files::new(
        &maps,
        &[
            "Elder: <<if $a >>> | <<endif>> | <<sound bell.ogg>> | <<if $b>> | <<endif>>",
            "Other: <<set $c to >> | {$c + 1}",
        ],
    )
    .with("lang/en/game.ftl", "one = {\ntwo = 2\n")
    .has(&[
        "dialogue/story.yarn:3: `$a` is read",
        "dialogue/story.yarn:5: bell.ogg",
        "dialogue/story.yarn:6: `$b` is read",
        "dialogue/story.yarn:11: expected",
        "lang/en/game.ftl:2: ",
        "maps/a.tmx:2: did you mean `touch`",
        "maps/a.tmx:2: did you mean `left`",
        "maps/a.tmx:3: did you mean `seat`",
        "maps/b.tmx:1: ",
    ]);
}
