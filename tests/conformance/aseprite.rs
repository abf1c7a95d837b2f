//! Aseprite files and JSON exports, against what Aseprite itself exported.

use crate::corpus::{self, Case};
use serde::Deserialize;
use std::fmt::Debug;
use tallgrass::{Animation, PlayMode, prelude::*, render::Gpu};

#[derive(Deserialize)]
struct Expected {
    size: [u32; 2],
    frames: usize,
    durations_ms: Vec<u128>,
    tags: Vec<Tag>,
    frame_images: Vec<String>,
}

#[derive(Deserialize)]
struct Tag {
    name: String,
    from: usize,
    to: usize,
    direction: String,
    #[serde(default)]
    repeat: usize,
}

#[test]
#[ignore = "needs TALLGRASS_DATA"]
fn aseprite() {
    let mut gpu = Gpu::headless().unwrap();
    corpus::check_all(&["aseprite", "aseprite-json"], |assets, case| check(&mut gpu, assets, case));
}

fn check(gpu: &mut Gpu, assets: &mut Assets, case: &Case) -> Result<()> {
    let sheet = assets.sheet(&case.file)?;
    let Some(path) = &case.expected else { return Ok(()) };
    let expected: Expected = corpus::json(assets, path)?;
    let frames = sheet.frames();
    same("the size", frames[0].image.size().to_array(), expected.size)?;
    same("the frame count", frames.len(), expected.frames)?;
    same("the durations", frames.iter().map(|frame| frame.duration.as_millis()).collect(), expected.durations_ms)?;
    let tags: Vec<_> = expected.tags.iter().filter_map(|tag| tag.animation(frames.len())).collect();
    same("the animations", sheet.animations(), &tags)?;
    for (frame, name) in frames.iter().zip(&expected.frame_images) {
        let reference = assets.image(&format!("{path}/../{name}"))?;
        let mut scene = Scene::new(frame.image.size().as_vec2());
        scene.background = Color::TRANSPARENT;
        scene.spawn(Actor::sprite(frame.image.clone()));
        // The GPU holds colours multiplied by alpha, which rounds them on the way in and on the way out.
        let unlike = corpus::differing_pixels(&gpu.screenshot(&mut scene)?, &reference, 2)?;
        same(&format!("the count of pixels unlike {name}"), unlike, 0)?;
    }
    Ok(())
}

fn same<T: PartialEq + Debug>(what: &str, actual: T, expected: T) -> Result<()> {
    if actual == expected { Ok(()) } else { Err(Error::new(format!("{what}: {actual:?}, not {expected:?}"))) }
}

impl Tag {
    /// What playing the part of this tag that has frames should show, worked out step by step.
    fn animation(&self, frame_count: usize) -> Option<Animation> {
        let span = self.to.min(frame_count - 1).checked_sub(self.from)?;
        let (bounces, passes) = (self.direction.starts_with("ping") && span > 0, self.repeat.max(1));
        let steps = if bounces { span * passes + 1 } else { (span + 1) * passes };
        let along = |step: usize| if bounces { span - span.abs_diff(step % (2 * span)) } else { step % (span + 1) };
        let frame =
            |step| self.from + if self.direction.ends_with("reverse") { span - along(step) } else { along(step) };
        let endless = if self.direction.starts_with("ping") { PlayMode::PingPong } else { PlayMode::Loop };
        let mode = if self.repeat == 0 { endless } else { PlayMode::Once };
        Some(Animation::new(&self.name, (0..steps).map(frame)).mode(mode))
    }
}
