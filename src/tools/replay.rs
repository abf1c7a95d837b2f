//! The `replay` command.

use crate::{App, Error, Replay, Result, Ticks, render::Gpu};
use serde::Serialize;
use std::{fs, path::PathBuf};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The recording
    file: PathBuf,
    /// Saves a picture of the last tick
    #[arg(long, value_name = "OUT.png")]
    screenshot: Option<PathBuf>,
    /// Saves a picture of every second into this folder
    #[arg(long, value_name = "DIR")]
    pictures: Option<PathBuf>,
}

pub(super) fn run<G: Default + Serialize + 'static>(app: App<G>, options: &Options) -> Result<()> {
    let replay = Replay::load(&options.file)?;
    let mut gpu = (options.screenshot.is_some() || options.pictures.is_some()).then(Gpu::headless).transpose()?;
    if let Some(folder) = &options.pictures {
        fs::create_dir_all(folder).map_err(|error| Error::new(error).in_file(folder.display()))?;
    }
    let mut run = app.start_as_in(&replay)?;
    run.play(&replay, gpu.as_mut(), |run, gpu| match (gpu, &options.pictures, run.replay.ticks().0) {
        (Some(gpu), Some(folder), tick) if tick.is_multiple_of(Ticks::PER_SECOND) => {
            let name = format!("{:04}.png", tick / Ticks::PER_SECOND);
            gpu.screenshot(&mut run.stack.context_mut().scene)?.save(folder.join(name))
        }
        _ => Ok(()),
    })?;
    if let (Some(gpu), Some(path)) = (&mut gpu, &options.screenshot) {
        gpu.screenshot(&mut run.stack.context_mut().scene)?.save(path)?;
    }
    println!("ticks={} hash={:016x}", run.replay.ticks().0, run.hash()?);
    Ok(())
}
