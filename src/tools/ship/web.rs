//! The static files that play a game in a browser.

use super::blame;
use crate::{Error, Result};
use std::{
    fs,
    hash::Hasher,
    path::{Path, PathBuf},
    process::Command,
};

/// The custom section of the module that `page.js` finds the game's files in.
const SECTION: &str = "tallgrass-pack";

/// Writes `index.html`, `game.js` and `game_bg.wasm`, and gives the path of the first.
pub(super) fn write(program: &Path, title: &str, pack: &[u8], folder: &Path) -> Result<PathBuf> {
    bind(program, folder)?;
    let (module, page) = (folder.join("game_bg.wasm"), folder.join("index.html"));
    let mut bytes = fs::read(&module).map_err(blame(&module))?;
    bytes.push(0);
    bytes.extend(with_length(&[&with_length(SECTION.as_bytes()), pack].concat()));
    fs::write(&module, &bytes).map_err(blame(&module))?;

    // In the addresses, so that no cache pairs the files of two builds.
    let mut version = fnv::FnvHasher::default();
    version.write(&bytes);
    let about = serde_json::json!({
        "program": program.file_name().unwrap_or_default().to_string_lossy(),
        "title": title,
        "bytes": bytes.len(),
        "version": format!("{:x}", version.finish()),
    });
    // With no `<`, nothing in a title can end the script that it is in.
    let script = format!("const about = {};\n{}", about.to_string().replace('<', "\\u003c"), include_str!("page.js"));
    fs::write(&page, include_str!("page.html").replace("// page.js", &script)).map_err(blame(&page))?;
    Ok(page)
}

fn bind(program: &Path, folder: &Path) -> Result<()> {
    let mut command = Command::new("wasm-bindgen");
    command.args(["--target", "web", "--no-typescript", "--remove-name-section", "--out-name", "game", "--out-dir"]);
    let advice = "`cargo install wasm-bindgen-cli --version V`, where V is the version of wasm-bindgen in Cargo.lock";
    let status = command.arg(folder).arg(program).status();
    let status =
        status.map_err(|error| Error::new(format!("cannot run wasm-bindgen ({error}): it comes from {advice}")))?;
    if status.success() { Ok(()) } else { Err(Error::new("wasm-bindgen has refused it").in_file(program.display())) }
}

/// `bytes` after their length in LEB128, as WebAssembly writes it.
fn with_length(bytes: &[u8]) -> Vec<u8> {
    let (mut whole, mut length) = (Vec::new(), bytes.len());
    while length >= 0x80 {
        whole.push(length as u8 | 0x80);
        length >>= 7;
    }
    whole.push(length as u8);
    whole.extend(bytes);
    whole
}
