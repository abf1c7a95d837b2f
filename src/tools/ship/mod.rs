//! A copy of the program with the game's files inside it.

mod web;

use crate::{App, Assets, Error, Result, Storage, assets::pack_length};
use serde::Serialize;
use std::{
    fs, io,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The folder to write it in
    folder: PathBuf,
    /// Ships this build of the game and not the running one, such as one for another system, or a .wasm for the web
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
}

pub(super) fn run<G: Default + Serialize + 'static>(mut app: App<G>, reads_pack: bool, options: Options) -> Result<()> {
    if !reads_pack {
        return Err(Error::new(
            "this game would not look inside its program: give `App::assets` a `tallgrass::assets!`",
        ));
    }
    let (title, pack) = (app.window.title.clone(), pack(&mut app.assets, &options.folder)?);
    let mut trial = app.assets(Assets::unpacked(&pack)?).start(0, Storage::memory());
    trial.tick(None).inspect_err(|_| eprintln!("The game does not start from the files in its folder alone."))?;
    write(&title, &pack, options)
}

fn pack(assets: &mut Assets, destination: &Path) -> Result<Vec<u8>> {
    fs::create_dir_all(destination).map_err(blame(destination))?;
    let root = assets.root().and_then(|root| root.canonicalize().ok());
    if root.zip(destination.canonicalize().ok()).is_some_and(|(root, destination)| destination.starts_with(root)) {
        return Err(Error::new("this is among the game's files: ship to another folder").in_file(destination.display()));
    }
    assets.pack()
}

fn write(title: &str, pack: &[u8], Options { folder, program }: Options) -> Result<()> {
    if program.is_none() && cfg!(debug_assertions) {
        log::warn!("this is a debug build, which is large and slow: ship with `cargo run --release`");
    }
    let program = program.map_or_else(std::env::current_exe, Ok)?;
    let bytes = fs::read(&program).map_err(blame(&program))?;
    let is_for_web = bytes.starts_with(b"\0asm");
    let path =
        if is_for_web { web::write(&program, title, pack, &folder) } else { fuse(&program, bytes, pack, &folder) }?;
    println!("wrote {}", path.display());
    Ok(())
}

fn fuse(program: &Path, mut bytes: Vec<u8>, pack: &[u8], folder: &Path) -> Result<PathBuf> {
    let path = folder.join(program.file_name().unwrap_or_default());
    if path.canonicalize().ok() == program.canonicalize().ok() {
        return Err(Error::new("this is the program itself: ship to another folder").in_file(path.display()));
    }
    // A program that was shipped before gives up its old files.
    bytes.truncate(bytes.len().saturating_sub(pack_length(&bytes).unwrap_or(0)));
    bytes.extend(pack);
    let permissions = fs::metadata(program).map_err(blame(program))?.permissions();
    let written = crate::storage::replace(&path, &bytes).and_then(|()| fs::set_permissions(&path, permissions));
    written.map_err(blame(&path))?;
    Ok(path)
}

fn blame(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::new(error).in_file(path.display())
}
