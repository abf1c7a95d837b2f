//! A folder with an image for each frame.

use super::{Animation, Sheet, facing::words, load::PICTURES};
use crate::{
    Assets, Error, Result,
    assets::{
        files::{extension, stem},
        limits::{Budget, Limit},
    },
};

pub(super) fn load(assets: &mut Assets, folder: &str) -> Result<Sheet> {
    let paths = assets.list(folder)?;
    // macOS leaves a hidden `._name.png` beside each file that it copies to a foreign disk.
    let is_frame = |path: &&String| PICTURES.contains(&extension(path).as_str()) && !stem(path).starts_with('.');
    let mut files: Vec<_> = paths.iter().filter(is_frame).map(|path| (name_and_number(stem(path)), path)).collect();
    if files.is_empty() {
        return Err(Error::new("there are no images in this folder"));
    }
    Limit::Frames.check(files.len())?;
    files.sort();

    let (mut images, mut animations, budget) = (Vec::new(), Vec::new(), Budget::default());
    for run in files.chunk_by(|((a, _), _), ((b, _), _)| a == b) {
        let ((name, _), _) = &run[0];
        animations.push(Animation::new(name, images.len()..images.len() + run.len()));
        for (_, path) in run {
            images.push(assets.image_within(path, &budget)?);
        }
    }
    Sheet::from_images(images)?.with_animations(animations)
}

/// Takes the last number out of a file's name: `walk_se_01` and `walk_01_se` are both frame 1 of `walk_se`.
fn name_and_number(stem: &str) -> (String, u64) {
    let words = words(stem);
    let number = words.iter().enumerate().rev().find_map(|(i, word)| Some((i, stem[word.clone()].parse().ok()?)));
    let Some((place, number)) = number else { return (stem.into(), 0) };
    let before = words[..place].last().map(|word| &stem[..word.end]);
    let after = words.get(place + 1).map(|word| &stem[word.start..]);
    (before.into_iter().chain(after).collect::<Vec<_>>().join("_"), number)
}
