//! The files listed in `corpus/index.json`, and comparing pictures with their references.

use serde::Deserialize;
use std::path::PathBuf;
use tallgrass::{Assets, Error, Image, Result};

/// One file to load. Paths are relative to the corpus.
#[derive(Deserialize)]
pub struct Case {
    pub kind: String,
    pub file: String,
    pub expected: Option<String>,
    /// The fields that only some kinds have.
    #[serde(flatten)]
    pub rest: serde_json::Value,
}

/// The files in one folder of the test data.
pub fn data(folder: &str) -> Assets {
    let data = std::env::var_os("TALLGRASS_DATA").expect("TALLGRASS_DATA should name the folder of test data");
    Assets::folder(PathBuf::from(data).join(folder))
}

/// Runs `check` on every case of these kinds, and then fails if any did.
pub fn check_all(kinds: &[&str], mut check: impl FnMut(&mut Assets, &Case) -> Result<()>) {
    let mut assets = data("corpus");
    let mut cases: Vec<Case> = json(&mut assets, "index.json").unwrap();
    cases.retain(|case| kinds.contains(&case.kind.as_str()));
    let failure = |case: &Case| check(&mut assets, case).err().map(|error| error.in_file(&case.file).to_string());
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    println!("{} of {} cases pass", cases.len() - failures.len(), cases.len());
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

pub fn json<T: serde::de::DeserializeOwned>(assets: &mut Assets, path: &str) -> Result<T> {
    serde_json::from_str(&assets.text(path)?).map_err(|error| Error::new(error).in_file(path))
}

/// How many pixels differ by more than `levels` in a channel, once colours are multiplied by alpha and rounded.
pub fn differing_pixels(actual: &Image, expected: &Image, levels: u8) -> Result<usize> {
    if actual.size() != expected.size() {
        return Err(Error::new(format!("the picture is {}, not {}", actual.size(), expected.size())));
    }
    let seen = |pixel: &[u8], i: usize| (i32::from(pixel[i]) * if i == 3 { 255 } else { pixel[3].into() } + 127) / 255;
    let differs = |(a, b): &(&[u8], &[u8])| (0..4).any(|i| (seen(a, i) - seen(b, i)).abs() > i32::from(levels));
    Ok(actual.to_rgba().chunks(4).zip(expected.to_rgba().chunks(4)).filter(differs).count())
}
