//! The static files that play a game in a browser.

use super::blame;
use crate::{Error, Result};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::{
    fs,
    hash::Hasher,
    io::{self, Write},
    path::{Path, PathBuf},
    process::Command,
};

/// The custom section of the module that `page.js` finds the game's files in.
const SECTION: &str = "tallgrass-pack";

/// Writes `index.html`, `game.js` and `game.wasm.lzma`, and gives the path of the first.
pub(super) fn write(program: &Path, title: &str, pack: &[u8], folder: &Path) -> Result<PathBuf> {
    let mut module = bind(program, folder)?;
    module.push(0);
    module.extend(with_length(&[&with_length(SECTION.as_bytes()), pack].concat()));
    let (download, page) = (folder.join("game.wasm.lzma"), folder.join("index.html"));
    let bytes = compress(&module).map_err(blame(&download))?;
    fs::write(&download, &bytes).map_err(blame(&download))?;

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
    let about = about.to_string().replace('<', "\\u003c");
    let script = format!("const about = {about};\n{}\n{}", include_str!("lzma.js"), include_str!("page.js"));
    fs::write(&page, include_str!("page.html").replace("// page.js", &script)).map_err(blame(&page))?;
    Ok(page)
}

/// Writes `game.js`, and gives the module that goes with it.
fn bind(program: &Path, folder: &Path) -> Result<Vec<u8>> {
    let mut command = Command::new("wasm-bindgen");
    command.args(["--target", "web", "--no-typescript", "--remove-name-section", "--out-name", "game", "--out-dir"]);
    let advice = "`cargo install wasm-bindgen-cli --version V`, where V is the version of wasm-bindgen in Cargo.lock";
    let status = command.arg(folder).arg(program).status();
    let status =
        status.map_err(|error| Error::new(format!("cannot run wasm-bindgen ({error}): it comes from {advice}")))?;
    if !status.success() {
        return Err(Error::new("wasm-bindgen has refused it").in_file(program.display()));
    }
    let module = folder.join("game_bg.wasm");
    fs::read(&module).and_then(|bytes| fs::remove_file(&module).map(|()| bytes)).map_err(blame(&module))
}

/// In the one form that `lzma.js` reads. Many hosts would send a module as it is, and most of the rest with gzip.
fn compress(module: &[u8]) -> io::Result<Vec<u8>> {
    let options = LzmaOptions { lc: 4, lp: 0, pb: 0, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(module.len() as u64))?;
    writer.write_all(module)?;
    writer.finish()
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
