//! Timing frames, and printing the result.

use std::{
    env, fs,
    time::{Instant, SystemTime},
};
use tallgrass::{Error, Result};

const WARM_UP: usize = 10;

pub struct Clock {
    /// Warm-up included.
    pub frames: usize,
    times_ms: Vec<f64>,
    launched: SystemTime,
    first_frame_ms: f64,
}

impl Clock {
    pub fn new() -> Result<Self> {
        let measured = env::var("FRAMES").map_or(Some(100), |text| text.parse().ok().filter(|&count| count > 0));
        let frames = WARM_UP + measured.ok_or_else(|| Error::new("FRAMES must be a whole number above 0"))?;
        let given =
            env::var("LAUNCHED").ok().and_then(|text| std::time::Duration::try_from_secs_f64(text.parse().ok()?).ok());
        let launched = given.map_or_else(SystemTime::now, |since_epoch| SystemTime::UNIX_EPOCH + since_epoch);
        Ok(Self { frames, times_ms: Vec::with_capacity(frames), launched, first_frame_ms: 0.0 })
    }

    /// Times each call of `frame`, which is given the frame's number.
    pub fn time(&mut self, mut frame: impl FnMut(usize) -> Result<()>) -> Result<()> {
        for number in 0..self.frames {
            let start = Instant::now();
            frame(number)?;
            self.times_ms.push(start.elapsed().as_secs_f64() * 1e3);
            if number == 0 {
                self.first_frame_ms = self.launched.elapsed().unwrap_or_default().as_secs_f64() * 1e3;
            }
        }
        Ok(())
    }

    pub fn report(mut self, workload: &str, n: usize, checksum: &str) {
        let times = &mut self.times_ms[WARM_UP..];
        times.sort_by(f64::total_cmp);
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        println!(
            "{{\"peer\":\"tallgrass\",\"workload\":{workload:?},\"n\":{n},\"driver\":{:?},\"median_ms\":{median:.6},\
             \"mean_ms\":{mean:.6},\"worst_ms\":{worst:.6},\"first_frame_ms\":{:.0},\"rss_mb\":{},\"checksum\":{checksum}}}",
            env::var("DRIVER").unwrap_or_default(),
            self.first_frame_ms,
            peak_memory_mb().map_or("null".into(), |megabytes| megabytes.to_string()),
        );
    }
}

/// Only Linux tells.
fn peak_memory_mb() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(kilobytes.trim().parse::<u64>().ok()? / 1024)
}
