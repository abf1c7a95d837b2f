//! Aseprite's tags, which its own files and its JSON exports both hold.

use super::{Animation, PlayMode};
use crate::{Result, assets::Limit};

pub(super) struct Tag {
    pub name: String,
    pub from: u16,
    pub to: u16,
    pub direction: TagDirection,
    /// How many passes to make, each way of a ping-pong being one. 0 is without end.
    pub repeat: u32,
}

#[derive(Clone, Copy)]
pub(super) enum TagDirection {
    Forward,
    Reverse,
    PingPong,
    PingPongReverse,
}

pub(super) fn animations(tags: Vec<Tag>) -> Result<Vec<Animation>> {
    let steps = tags.iter().map(|tag| (tag.from..=tag.to).len() as u64 * u64::from(tag.repeat.max(1)));
    Limit::Steps.check(steps.fold(0, u64::saturating_add))?;
    Ok(tags.into_iter().map(animation).collect())
}

/// A counted repeat is written out in full, and so is played once.
fn animation(tag: Tag) -> Animation {
    use TagDirection::*;
    let bounces = matches!(tag.direction, PingPong | PingPongReverse);
    let mut pass: Vec<usize> = (tag.from..=tag.to).map(usize::from).collect();
    if matches!(tag.direction, Reverse | PingPongReverse) {
        pass.reverse();
    }
    let mode = match tag.repeat {
        0 if bounces => PlayMode::PingPong,
        0 => PlayMode::Loop,
        _ => PlayMode::Once,
    };
    let mut animation = Animation::new(tag.name, pass.iter().copied()).mode(mode);
    for _ in 1..tag.repeat {
        let turns = bounces && pass.len() > 1;
        if turns {
            pass.reverse();
        }
        animation.frames.extend(&pass[usize::from(turns)..]);
    }
    animation
}
