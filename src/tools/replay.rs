//! The `replay` command.

use super::crash::caught;
use crate::{App, Error, Image, Replay, Result, Ticks, render::Gpu};
use image::{
    Delay, Frame, RgbaImage,
    codecs::gif::{GifEncoder, Repeat},
};
use serde::Serialize;
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

/// A GIF counts in hundredths of a second, and this many ticks are just five.
const TICKS_A_FRAME: u32 = 3;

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
    /// How many seconds apart those pictures are
    #[arg(long, value_name = "SECONDS", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=3600))]
    every: u32,
    /// Saves an animation, at 20 frames a second
    #[arg(long, value_name = "OUT.gif")]
    gif: Option<PathBuf>,
    /// Takes no pictures before this tick
    #[arg(long, value_name = "TICK", default_value_t = 0)]
    from: u32,
    /// Stops at this tick
    #[arg(long, value_name = "TICK")]
    to: Option<u32>,
}

pub(super) fn run<G: Default + Serialize + 'static>(app: App<G>, options: &Options) -> Result<()> {
    let mut replay = Replay::load(&options.file)?;
    options.to.into_iter().for_each(|tick| replay.truncate(tick));
    let mut camera = Camera::new(options, replay.ticks())?;
    let is_drawn = options.screenshot.is_some() || options.pictures.is_some() || options.gif.is_some();
    let (mut gpu, mut run) = (is_drawn.then(Gpu::headless).transpose()?, caught(false, || app.start_as_in(&replay))??);
    let played = caught(false, || {
        run.play(&replay, gpu.as_mut(), |run, gpu| {
            let (tick, scene) = (run.replay.ticks().0, &mut run.stack.context_mut().scene);
            gpu.map_or(Ok(()), |gpu| camera.shoot(tick, || gpu.screenshot(scene)))
        })
    });
    let drift = replay.check_course(&run.replay).map_err(|error| error.in_file(options.file.display()));
    if let Err(error) = played.flatten() {
        drift.unwrap_or_else(|drift| eprintln!("error: {drift}"));
        eprintln!("The game fails at tick {}.", run.replay.ticks().0.saturating_sub(1));
        return Err(error);
    }
    if let (Some(gpu), Some(path)) = (&mut gpu, &options.screenshot) {
        gpu.screenshot(&mut run.stack.context_mut().scene)?.save(path)?;
    }
    println!("ticks={} hash={:016x}", run.replay.ticks().0, run.hash()?);
    drift
}

/// Takes the pictures along the way.
struct Camera<'a> {
    options: &'a Options,
    gif: Option<(GifEncoder<File>, &'a Path)>,
}

impl<'a> Camera<'a> {
    fn new(options: &'a Options, length: Ticks) -> Result<Self> {
        if options.from > length.0 {
            return Err(
                Error::new(format!("it ends at tick {}, before `--from`", length.0)).in_file(options.file.display())
            );
        }
        if let Some(folder) = &options.pictures {
            fs::create_dir_all(folder).map_err(blame(folder))?;
        }
        let open = |path: &'a Path| {
            let mut encoder = GifEncoder::new_with_speed(File::create(path).map_err(blame(path))?, 10);
            encoder.set_repeat(Repeat::Infinite).map_err(blame(path)).map(|()| (encoder, path))
        };
        Ok(Self { options, gif: options.gif.as_deref().map(open).transpose()? })
    }

    fn shoot(&mut self, tick: u32, screenshot: impl FnOnce() -> Result<Image>) -> Result<()> {
        let folder =
            self.options.pictures.as_ref().filter(|_| tick.is_multiple_of(self.options.every * Ticks::PER_SECOND));
        let gif = self.gif.as_mut().filter(|_| tick.is_multiple_of(TICKS_A_FRAME));
        if tick < self.options.from || folder.is_none() && gif.is_none() {
            return Ok(());
        }
        let picture = screenshot()?;
        if let Some((encoder, path)) = gif {
            let pixels = RgbaImage::from_raw(picture.size().x, picture.size().y, picture.to_rgba()).unwrap_or_default();
            let delay = Delay::from_numer_denom_ms(1000 * TICKS_A_FRAME, Ticks::PER_SECOND);
            encoder.encode_frame(Frame::from_parts(pixels, 0, 0, delay)).map_err(blame(path))?;
        }
        folder.map_or(Ok(()), |folder| picture.save(folder.join(format!("{:04}.png", tick / Ticks::PER_SECOND))))
    }
}

fn blame<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> Error {
    move |cause| Error::new(cause).in_file(path.display())
}
