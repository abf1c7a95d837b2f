//! The sound card. A thread of its own opens and watches it, so the game never waits for it.
//!
//! A browser has no threads to give. There a timer does it, and the browser follows the device.

use super::mixer::{Mixer, Part};
use crate::{Error, Result, geom::Vec2};
use cpal::{
    ErrorKind, FromSample, SampleFormat, SizedSample,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use std::sync::{Arc, Mutex, Once, OnceLock, mpsc};

/// How many ticks pass between attempts to open a device.
#[cfg(not(target_family = "wasm"))]
const RETRY_TICKS: usize = 180;

/// Plays what comes, a list each tick, until the sender is dropped.
#[cfg(not(target_family = "wasm"))]
pub(super) fn spawn(ticks: mpsc::Receiver<Vec<Part>>) {
    if let Err(error) = std::thread::Builder::new().name("sound".into()).spawn(move || serve(ticks, connect, report)) {
        report(Error::new(error));
    }
}

#[cfg(target_family = "wasm")]
pub(super) fn spawn(ticks: mpsc::Receiver<Vec<Part>>) {
    let (mut stream, mut has_tried) = (None, false);
    let feed = move |is_allowed: bool| {
        if is_allowed && !std::mem::replace(&mut has_tried, true) {
            stream = connect().map_err(report).ok();
        }
        stream.take_if(|(_, link)| link.feed(ticks.try_iter()).map_err(report).is_err());
        ticks.try_iter().for_each(drop);
    };
    crate::page::feed_sound(wasm_bindgen::closure::Closure::<dyn FnMut(bool)>::new(feed).into_js_value());
}

fn report(error: Error) {
    log::warn!("no sound, so the game goes on in silence: {error}");
}

/// What a stream shares with the thread that feeds it.
struct Link {
    mixer: Mutex<Mixer>,
    failure: OnceLock<Error>,
}

impl Link {
    fn new(rate: u32) -> Arc<Self> {
        Arc::new(Self { mixer: Mutex::new(Mixer::new(rate)), failure: OnceLock::new() })
    }

    /// Feeds the mixer until the game ends or the device fails.
    fn feed(&self, ticks: impl Iterator<Item = Vec<Part>>) -> Result<()> {
        for parts in ticks {
            self.failure.get().cloned().map_or(Ok(()), Err)?;
            self.mixer.lock().map_err(Error::new)?.follow(parts);
        }
        Ok(())
    }
}

/// Keeps a stream open for as long as ticks come. Each silence is reported once, however long it lasts.
#[cfg(not(target_family = "wasm"))]
fn serve<S>(
    ticks: impl IntoIterator<Item = Vec<Part>>,
    mut connect: impl FnMut() -> Result<(S, Arc<Link>)>,
    mut report: impl FnMut(Error),
) {
    let (mut ticks, mut is_reported) = (ticks.into_iter(), false);
    while let Err(error) = connect().and_then(|(_stream, link)| {
        // A device that opens and then fails at once has not ended the silence.
        link.feed(ticks.by_ref().take(RETRY_TICKS))?;
        is_reported = false;
        link.feed(ticks.by_ref())
    }) {
        if !std::mem::replace(&mut is_reported, true) {
            report(error);
        }
        if ticks.nth(RETRY_TICKS).is_none() {
            break;
        }
    }
}

/// Stops ALSA from printing to standard error from this thread, which it does by the dozen lines when a device fails.
fn hush() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

fn connect() -> Result<(cpal::Stream, Arc<Link>)> {
    hush();
    let device = cpal::default_host().default_output_device().ok_or_else(|| Error::new("there is no device"))?;
    let config = device.default_output_config().map_err(Error::new)?;
    let link = Link::new(config.sample_rate());
    let build = match config.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::I32 => build::<i32>,
        _ => build::<f32>,
    };
    let stream = build(&device, config.config(), link.clone()).map_err(Error::new)?;
    stream.play().map_err(Error::new)?;
    Ok((stream, link))
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    link: Arc<Link>,
) -> Result<cpal::Stream, cpal::Error> {
    let (speakers, watcher, mut mixed) = (usize::from(config.channels).max(1), link.clone(), Vec::new());
    let first_call = Once::new();
    let fill = move |out: &mut [T], _: &cpal::OutputCallbackInfo| {
        first_call.call_once(hush);
        out.fill(T::EQUILIBRIUM);
        mixed.resize(out.len() / speakers, Vec2::ZERO);
        let Ok(()) = link.mixer.lock().map(|mut mixer| mixer.render(&mut mixed)) else { return };
        for (frame, sample) in out.chunks_mut(speakers).zip(&mixed) {
            match frame {
                [left, right, ..] => [*left, *right] = sample.to_array().map(T::from_sample),
                mono => mono.fill(T::from_sample(sample.element_sum() / 2.0)),
            }
        }
    };
    let watch = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            _ = watcher.failure.set(Error::new(error));
        }
    };
    device.build_output_stream(config, fill, watch, None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::RefCell;

    /// Runs a minute of ticks. `plugged_in` says whether there is a device at a tick. Gives the log, and the ticks at
    /// which a stream opened.
    fn minute(plugged_in: impl Fn(usize) -> bool) -> (Vec<String>, Vec<usize>) {
        let (now, open) = (RefCell::new(0), RefCell::new(None::<Arc<Link>>));
        let (mut log, mut opened) = (Vec::new(), Vec::new());
        let ticks = (0..3600).map(|tick| {
            now.replace(tick);
            if let Some(link) = open.borrow_mut().take_if(|_| !plugged_in(tick)) {
                _ = link.failure.set(Error::new("unplugged"));
            }
            Vec::new()
        });
        let connect = || {
            plugged_in(*now.borrow()).then_some(()).ok_or_else(|| Error::new("no device"))?;
            opened.push(*now.borrow());
            Ok(((), open.borrow_mut().insert(Link::new(48_000)).clone()))
        };
        serve(ticks, connect, |error| log.push(error.to_string()));
        assert_eq!(now.into_inner(), 3599, "every tick is taken, so none piles up");
        (log, opened)
    }

    #[test]
    fn no_device_is_one_log_line() {
        assert_eq!(minute(|_| false), (vec!["no device".into()], vec![]));
    }

    #[test]
    fn unplugging_is_one_log_line() {
        assert_eq!(minute(|tick| tick < 600), (vec!["unplugged".into()], vec![0]));
    }

    #[test]
    fn sound_comes_back_with_the_device() {
        let (log, opened) = minute(|tick| !(600..1200).contains(&tick));
        assert_eq!(log, ["unplugged"]);
        assert!(matches!(opened[..], [0, 1200..=1400]), "{opened:?}");
    }
}
