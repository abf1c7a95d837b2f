//! The workloads that other engines are timed on, through the public API with default settings.
//!
//! ```sh
//! cargo bench --bench versus -- WORKLOAD N
//! ```
//!
//! It prints one line of JSON. `docs/performance.md` describes the workloads and the variables that it reads.

mod clock;
mod drawing;
mod driver;
mod noop;
mod numbers;
mod picking;
mod text;
mod transform;

use clock::Clock;
use tallgrass::prelude::*;

const WORKLOADS: &str = "{all_dirty,sparse,still,churn}/{wide,bushy,deep,rigs}, \
    {pick_still,pick_moving}[/mixed,/clusters], sprites, ysort, offscreen, tilemap, text";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let chosen = match arguments.as_slice() {
        [] => Some(("sprites", 1000)),
        [workload, n] => n.parse().ok().filter(|&n| n > 0).map(|n| (workload.as_str(), n)),
        _ => None,
    };
    match chosen.and_then(|(workload, n)| run(workload, n)) {
        Some(Ok(())) => ExitCode::SUCCESS,
        Some(Err(error)) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        None => {
            eprintln!("usage: versus WORKLOAD N, where N is above 0 and WORKLOAD is one of {WORKLOADS}");
            ExitCode::from(2)
        }
    }
}

/// Gives `None` for an unknown workload.
fn run(workload: &str, n: usize) -> Option<Result<()>> {
    let mut clock = match Clock::new() {
        Ok(clock) => clock,
        Err(error) => return Some(Err(error)),
    };
    let (family, variant) = workload.split_once('/').unwrap_or((workload, ""));
    let checksum = match (family, variant) {
        ("all_dirty" | "sparse" | "still" | "churn", "wide" | "bushy" | "deep" | "rigs") => {
            transform::run(family, variant, n, &mut clock)
        }
        ("pick_still" | "pick_moving", "" | "mixed" | "clusters") => {
            picking::run(family == "pick_moving", variant, n, &mut clock)
        }
        ("sprites", "") => drawing::sprites(n, false, &mut clock),
        ("ysort", "") => drawing::sprites(n, true, &mut clock),
        ("offscreen", "") => drawing::offscreen(n, &mut clock),
        ("tilemap", "") => drawing::tilemap(n, &mut clock),
        ("text", "") => text::run(n, &mut clock),
        _ => return None,
    };
    Some(checksum.map(|checksum| clock.report(workload, n, &checksum)))
}
