//! Times loading map files, pictures included: `cargo bench --bench load_map -- FILE...`

use std::time::Instant;
use tallgrass::{Assets, Result};

const RUNS: usize = 11;

fn main() -> Result<()> {
    // Cargo adds `--bench` to the arguments.
    for file in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            // New assets each time, so that no picture is remembered.
            let (mut assets, start) = (Assets::folder("."), Instant::now());
            let _map = assets.map(&file)?;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
        }
        let first = times[0];
        times.sort_by(f64::total_cmp);
        println!("first {first:7.2} ms   median {:7.2} ms   {file}", times[RUNS / 2]);
    }
    Ok(())
}
