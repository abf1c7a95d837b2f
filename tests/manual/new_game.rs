//! The script behind `./dev new`. `./dev package` also builds what it makes.

use crate::markdown::{files, read, root};
use std::{fs, path::Path, process::Command};

/// What it complains of, if it fails.
fn new(from: &Path, folder: &str) -> Result<(), String> {
    let output =
        Command::new("bash").arg(root().join("scripts/new.sh")).arg(folder).current_dir(from).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output.stderr).into()) }
}

#[test]
fn it_makes_a_package_that_cargo_accepts_in_any_folder() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("empty")).unwrap();
    let folders = [
        ("my games/The \"Big\" Quest!", "the-big-quest"),
        ("2048/", "game-2048"),
        ("tallgrass", "game-tallgrass"),
        ("草", "game"),
        ("empty/.", "empty"),
    ];
    for (folder, name) in folders {
        new(home.path(), folder).unwrap();
        let game = home.path().join(folder);
        let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
        let output = Command::new(env!("CARGO")).args(arguments).current_dir(&game).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let package = &serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["packages"][0];
        assert_eq!(package["name"], name);
        let engine = Path::new(package["dependencies"][0]["path"].as_str().unwrap());
        assert_eq!(engine.canonicalize().unwrap(), root().canonicalize().unwrap());
        assert!(read(&game.join("src/main.rs")).contains(&format!("for_game(\"{name}\")")));
        tallgrass::tools::check(
            crate::tutorial::starter::game().assets(tallgrass::Assets::folder(game.join("assets"))),
        )
        .unwrap();
    }
}

#[test]
fn it_leaves_a_folder_that_is_in_use_alone() {
    let home = tempfile::tempdir().unwrap();
    let notes = home.path().join(".notes");
    fs::write(&notes, "mine").unwrap();
    assert!(new(home.path(), ".").unwrap_err().contains("is not empty"));
    assert!(new(home.path(), ".notes").unwrap_err().contains("is a file"));
    assert!(new(home.path(), "--help").unwrap_err().contains("usage"));
    assert_eq!((read(&notes), files(home.path())), ("mine".into(), vec![notes]));
}
