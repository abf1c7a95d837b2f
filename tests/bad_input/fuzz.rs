//! Feeds a parser damaged copies of good files, and fails if one makes it panic, hang or take over 2 GiB.
//!
//! | Variable | Does |
//! | --- | --- |
//! | `FUZZ_SECONDS` | Runs each target for that much processor time, rather than for its usual cases |
//! | `FUZZ_SEED` | Tries other cases |
//! | `FUZZ_SAMPLES` | Names a folder of more samples, of which a target takes those with its own samples' extensions |
//!
//! The case being tried is always in `target/tmp/fuzz/NAME/current`, so it outlasts a stack overflow.

use crate::mutate::Mutator;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    env, fs,
    io::{Seek, Write},
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{Once, mpsc},
    thread,
    time::{Duration, Instant},
};
use tallgrass::Result;

const MAX_MEMORY: u64 = 2 << 30;
/// So long that a busy machine is not taken for a hang.
const HANG: Duration = Duration::from_secs(120);
/// Larger files would leave time for few cases.
const MAX_SAMPLE_BYTES: u64 = 512 << 10;
/// How many mutants are kept, to be damaged further.
const POOL: usize = 256;
/// How the panic starts by which a `Playtest` gives its game's error.
const FAILED: &str = "the game failed: ";

/// A file's path and its bytes.
pub type Sample = (String, Vec<u8>);

/// One parser's samples, and how hard it is tried.
pub struct Fuzz<'a> {
    /// Names the folder that failing cases are written to.
    pub name: &'a str,
    /// Files that load, and that use as much of the format as they can.
    pub samples: Vec<Sample>,
    /// Keywords and signs of the format, which are put in at random.
    pub words: &'a [&'a str],
    /// How many cases a plain `cargo test` tries: about a second's worth.
    pub cases: u64,
}

impl Fuzz<'_> {
    /// Calls `target` with a sample's path and damaged bytes, over and over. An error is a fine answer.
    pub fn run(self, mut target: impl FnMut(&str, &[u8]) -> Result<()>) {
        let Self { name, mut samples, words, cases } = self;
        for (path, bytes) in &samples {
            target(path, bytes).unwrap_or_else(|error| panic!("the sample {path} must load: {error}"));
        }
        if let Some(folder) = env::var_os("FUZZ_SAMPLES") {
            let extensions: Vec<_> = samples.iter().map(|(path, _)| extension(path)).collect();
            let more = files_in(folder, &Vec::from_iter(extensions.iter().map(String::as_str)));
            samples.extend(more.into_iter().filter(|(path, bytes)| target(path, bytes).is_ok()));
        }
        let (seconds, seed) = (variable("FUZZ_SECONDS"), variable("FUZZ_SEED").unwrap_or(1));
        let (mut rng, mut mutator) = (Pcg64Mcg::seed_from_u64(seed), Mutator::new(seed, &samples, words));
        let mut bench = Bench::new(name);
        let (mut pool, mut refusals, mut faults) = (Vec::<Sample>::new(), BTreeSet::new(), BTreeMap::new());
        let mut costs = BTreeMap::<String, u64>::new();
        let (mut tried, mut loaded, mut slowest) = (0, 0, Duration::ZERO);
        while seconds.map_or(tried < cases, |seconds| bench.spent().as_secs() < seconds) {
            let from = if pool.is_empty() || rng.random() { &samples } else { &pool };
            // Or the few samples that are slow to load would take nearly all the time.
            let choices = [(); 4].map(|()| &from[rng.random_range(..from.len())]);
            let (path, original) = choices.into_iter().min_by_key(|(path, _)| costs.get(path)).unwrap();
            let (bytes, start) = (mutator.mutate(original), bench.spent());
            let outcome = bench.attempt(&bytes, || target(path, &bytes));
            let time = bench.spent() - start;
            if time > slowest {
                slowest = time;
                bench.keep("slowest", path, &bytes);
            }
            tried += 1;
            // Allocations differ a little between machines, and a plain run must try the same cases on all of them.
            *costs.entry(path.clone()).or_default() +=
                seconds.map_or(0, |_| bench.bytes_allocated.min(16 << 20)) + 65_536;
            let is_promising = match outcome {
                Ok(Ok(())) => {
                    loaded += 1;
                    true
                }
                Ok(Err(error)) => refusals.insert(gist(error.message())),
                Err(Fault { place, message }) => {
                    let number = faults.len() + 1;
                    faults.entry(place.clone()).or_insert_with(|| {
                        let fails =
                            |it: &[u8]| bench.attempt(it, || target(path, it)).is_err_and(|it| it.place == place);
                        let small = shrink(bytes.clone(), fails);
                        let file = bench.keep(&format!("fault-{number}"), path, &small);
                        let report = format!("{place}: {message}\n  on {}, made from {path}", file.display());
                        println!("{report}");
                        report
                    });
                    false
                }
            };
            // Mutants that are slow or large would breed more such, and crowd out the rest.
            if is_promising && bench.bytes_allocated < 16 << 20 && bytes.len() < original.len() + 2048 {
                pool.push((path.clone(), bytes));
                if pool.len() > POOL {
                    pool.swap_remove(rng.random_range(..POOL));
                }
            }
        }
        let (time, kinds) = (bench.spent(), refusals.len());
        println!(
            "{name}: {tried} cases in {time:.1?}, {loaded} loaded, {kinds} kinds of refusal, slowest {slowest:.1?}"
        );
        assert!(faults.is_empty(), "{}", Vec::from_iter(faults.into_values()).join("\n"));
        assert!(loaded * 50 >= tried, "only {loaded} of {tried} cases loaded, so little of the parser was tried");
    }
}

/// Gives the error that ends a game under test, for a target in which that is a fine answer. Other panics still count.
pub fn or_failure<T>(play: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(play)).map_err(|_| {
        let failure = PANICS.with_borrow_mut(|panics| panics.as_mut()?.pop_if(|it| it.message.starts_with(FAILED)));
        tallgrass::Error::new(failure.map(|it| it.message.replace(FAILED, "")).unwrap_or_default())
    })
}

/// The small files with any of these extensions in a folder and the folders inside it, in order.
pub fn files_in(folder: impl AsRef<Path>, extensions: &[&str]) -> Vec<Sample> {
    let mut found = Vec::new();
    for entry in fs::read_dir(std::path::absolute(folder).unwrap()).unwrap().map(Result::unwrap) {
        let (path, about) = (entry.path().to_string_lossy().into_owned(), entry.metadata().unwrap());
        if about.is_dir() {
            found.extend(files_in(path, extensions));
        } else if extensions.contains(&&*extension(&path)) && about.len() <= MAX_SAMPLE_BYTES {
            found.push((path, fs::read(entry.path()).unwrap()));
        }
    }
    found.sort();
    found
}

fn extension(path: &str) -> String {
    Path::new(path).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn variable(name: &str) -> Option<u64> {
    env::var(name).ok().map(|text| text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

/// A message without its numbers and quoted parts.
fn gist(message: &str) -> String {
    message.split(['`', '"', '\'']).step_by(2).flat_map(str::chars).filter(char::is_ascii_alphabetic).take(40).collect()
}

/// Cuts ever smaller parts out of a case, for as long as it `fails`.
fn shrink(mut bytes: Vec<u8>, mut fails: impl FnMut(&[u8]) -> bool) -> Vec<u8> {
    let (start, mut step) = (Instant::now(), bytes.len() / 2);
    while step > 0 {
        let mut at = 0;
        while at + step <= bytes.len() && start.elapsed().as_secs() < 5 {
            let shorter = [&bytes[..at], &bytes[at + step..]].concat();
            if fails(&shorter) { bytes = shorter } else { at += step }
        }
        step /= 2;
    }
    bytes
}

struct Fault {
    /// Faults in one place count as one.
    place: String,
    message: String,
}

thread_local! {
    /// While a case runs, a panic is noted here rather than printed.
    static PANICS: RefCell<Option<Vec<Fault>>> = const { RefCell::new(None) };
}

/// Runs one case at a time, and watches it.
struct Bench {
    folder: PathBuf,
    current: fs::File,
    heartbeat: mpsc::Sender<()>,
    started: (Instant, Option<Duration>),
    /// By the last case.
    bytes_allocated: u64,
}

impl Bench {
    fn new(name: &str) -> Self {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let usual = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                let place = info.location().map(ToString::to_string).unwrap_or_default();
                let message = info.payload_as_str().unwrap_or_default().to_owned();
                let fault =
                    Fault { place: place + &message.strip_prefix(FAILED).map(gist).unwrap_or_default(), message };
                PANICS.with_borrow_mut(|panics| panics.as_mut().map_or_else(|| usual(info), |all| all.push(fault)));
            }));
        });
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fuzz").join(name);
        fs::create_dir_all(&folder).unwrap();
        let (path, (heartbeat, beats)) = (folder.join("current"), mpsc::channel());
        let current = fs::File::create(&path).unwrap();
        thread::spawn(move || {
            while beats.try_iter().count() > 0 || beats.recv_timeout(HANG).is_ok() {
                thread::sleep(Duration::from_secs(1));
            }
            if beats.try_recv() == Err(mpsc::TryRecvError::Empty) {
                // A thread cannot be stopped, and what `eprintln!` prints in a test is lost with the process.
                _ = writeln!(std::io::stderr(), "no answer after {HANG:?} to {}", path.display());
                std::process::exit(1);
            }
        });
        Self { folder, current, heartbeat, started: (Instant::now(), processor_time()), bytes_allocated: 0 }
    }

    fn attempt(&mut self, bytes: &[u8], target: impl FnOnce() -> Result<()>) -> Result<Result<()>, Fault> {
        self.current.rewind().and_then(|()| self.current.write_all(bytes)).unwrap();
        self.current.set_len(bytes.len() as u64).unwrap();
        self.heartbeat.send(()).unwrap();
        PANICS.set(Some(Vec::new()));
        let mut result = None;
        let memory = allocation_counter::measure(|| result = panic::catch_unwind(AssertUnwindSafe(target)).ok());
        self.bytes_allocated = memory.bytes_total;
        // A panic in this crate counts even if the target has caught it. One in a library counts only if it gets out.
        let counts = |fault: &Fault| result.is_none() || fault.place.starts_with("src");
        match PANICS.take().and_then(|panics| panics.into_iter().find(counts)) {
            Some(fault) => Err(fault),
            None if memory.bytes_max > MAX_MEMORY => {
                Err(Fault { place: "memory".into(), message: format!("{} MiB were held", memory.bytes_max >> 20) })
            }
            None => Ok(result.unwrap()),
        }
    }

    fn keep(&self, name: &str, sample: &str, bytes: &[u8]) -> PathBuf {
        let path = self.folder.join(name).with_extension(extension(sample));
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Processor time where the system tells it, and otherwise time by the clock.
    fn spent(&self) -> Duration {
        let (clock, processor) = self.started;
        processor_time().zip(processor).map_or_else(|| clock.elapsed(), |(now, then)| now - then)
    }
}

/// Of this thread, on Linux, which counts user and system time in hundredths of a second.
fn processor_time() -> Option<Duration> {
    let stat = fs::read_to_string("/proc/thread-self/stat").ok()?;
    let counts = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2);
    Some(Duration::from_millis(10 * counts.map(|count| count.parse::<u64>().ok()).sum::<Option<u64>>()?))
}

#[test]
#[should_panic = "fault-1.txt, made from count.txt"]
fn a_panic_is_found_and_its_case_is_named() {
    let samples = vec![("count.txt".into(), b"count = 3".to_vec())];
    Fuzz { name: "harness", samples, words: &[], cases: 300 }.run(|_, bytes| {
        assert!(!bytes.ends_with(b"-1"));
        Ok(())
    });
}
