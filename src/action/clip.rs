//! Animations as the rules see them: which picture, hit box and hurt box a thing has at each tick.

use crate::{
    Animation, Color, Image, PlayMode, Result, Sheet, Ticks,
    assets::Frame,
    geom::{Affine2, Direction, Rect, UVec2, Vec2, uvec2},
    scene::Pixels,
};

/// One animation, in each of [`Direction::ALL`].
pub(super) struct Clips([Clip; 8]);

pub(super) struct Clip {
    /// Never empty.
    cels: Vec<Cel>,
    pub mode: PlayMode,
}

pub(super) struct Cel {
    pub image: Image,
    step: usize,
    pub hit: Option<Patch>,
    pub hurt: Option<Patch>,
    /// The first tick after it.
    end: u32,
}

/// Some solid pixels, in the space of a frame.
#[derive(Clone)]
pub(super) struct Patch {
    image: Image,
    to_frame: Affine2,
    pub bounds: Rect,
}

impl Patch {
    fn of_pixels(image: &Image) -> Option<Self> {
        let all = (0..image.size().y).flat_map(|y| (0..image.size().x).map(move |x| uvec2(x, y)));
        let Rect { min, max } = Rect::around(all.filter(|&at| image.pixel(at).a > 0).map(|at| at.as_vec2()))?;
        Some(Self { image: image.clone(), to_frame: Affine2::IDENTITY, bounds: Rect { min, max: max + 1.0 } })
    }

    /// One pixel, stretched.
    fn of_slice(frame: &Frame, name: &str) -> Option<Self> {
        let bounds = frame.slice(name)?.bounds;
        let to_frame = Affine2::from_scale_angle_translation(bounds.size(), 0.0, bounds.min);
        Some(Self { image: Image::from_fn(UVec2::ONE, |_| Color::WHITE), to_frame, bounds })
    }

    /// Where it overlaps another, given how the frame of each lies.
    pub fn contact(&self, place: Affine2, other: &Self, other_place: Affine2) -> Option<Vec2> {
        if !self.bounds.transformed(place).overlaps(other.bounds.transformed(other_place)) {
            return None;
        }
        // Far from the origin, floats are too coarse to tell touching from overlapping.
        let back = Affine2::from_translation(-place.translation);
        let own = Pixels { image: &self.image, to_global: back * place * self.to_frame };
        let other = Pixels { image: &other.image, to_global: back * other_place * other.to_frame };
        Some(own.contact(other)? + place.translation)
    }
}

/// Makes the clips of one sheet.
pub(super) struct Cutter {
    pub sheet: Sheet,
    /// The solid part of each frame.
    pixels: Vec<Option<Patch>>,
}

impl Cutter {
    pub fn new(sheet: Sheet) -> Self {
        Self { pixels: sheet.frames().iter().map(|frame| Patch::of_pixels(&frame.image)).collect(), sheet }
    }

    /// The clips that a thing with no `idle` of its own shows.
    pub fn opening(&self) -> Clips {
        Clips(Direction::ALL.map(|way| self.clip(self.sheet.facing(self.sheet.opening(), way), 0.0, false)))
    }

    /// A `frame_time` of 0 keeps the sheet's. In an attack, a mask is the hit box alone.
    pub fn named(&self, name: &str, frame_time: f32, is_attack: bool) -> Result<Clips> {
        let facings = self.sheet.facings(name)?;
        Ok(Clips(Direction::ALL.map(|way| self.clip(self.sheet.facing(facings, way), frame_time, is_attack))))
    }

    fn clip(&self, animation: &Animation, frame_time: f32, is_attack: bool) -> Clip {
        let (frames, steps) = (self.sheet.frames(), animation.frames.len());
        let back = (1..steps.saturating_sub(1)).rev().filter(|_| animation.mode == PlayMode::PingPong);
        let (has_hit, has_hurt) =
            ["hit", "hurt"].map(|name| frames.iter().any(|frame| frame.slice(name).is_some())).into();
        let (mut seconds, mut end) = (0.0, 0_u32);
        let cel = |step: usize| {
            let (frame, picture) = (&frames[animation.frames[step]], &self.pixels[animation.frames[step]]);
            let mask = animation.masks.get(step).map_or(picture, |&mask| &self.pixels[mask]);
            let body = if is_attack { picture } else { mask };
            let own_time = animation.frame_time.unwrap_or(frame.duration).as_secs_f64();
            seconds += if frame_time > 0.0 { frame_time.into() } else { own_time };
            // Each step gets a tick, so that none of its blows is missed.
            end = ((seconds * f64::from(Ticks::PER_SECOND)).round() as u32).max(end.saturating_add(1));
            let hit = if has_hit { Patch::of_slice(frame, "hit") } else { mask.clone() };
            let hurt = if has_hurt { Patch::of_slice(frame, "hurt") } else { body.clone() };
            Cel { image: frame.image.clone(), step, hit, hurt, end }
        };
        Clip { cels: (0..steps).chain(back).map(cel).collect(), mode: animation.mode }
    }
}

impl Clips {
    pub fn facing(&self, way: Direction) -> &Clip {
        &self.0[way as usize]
    }

    /// How many steps the shortest has.
    pub fn steps(&self) -> usize {
        self.0.iter().filter_map(|clip| clip.cels.iter().map(|cel| cel.step + 1).max()).min().unwrap_or(0)
    }
}

impl Clip {
    /// The ticks that it takes once through.
    pub fn length(&self) -> u32 {
        self.start_of(self.cels.len())
    }

    pub fn start_of(&self, step: usize) -> u32 {
        self.cels[..step].last().map_or(0, |cel| cel.end)
    }

    /// It stays on the last once it is over.
    pub fn at(&self, time: u32) -> &Cel {
        &self.cels[self.cels.partition_point(|cel| cel.end <= time).min(self.cels.len() - 1)]
    }

    /// The same, in its own mode. A loop is `phase` ticks ahead.
    pub fn playing(&self, time: u32, phase: u32) -> &Cel {
        match self.mode {
            PlayMode::Loop | PlayMode::PingPong => self.at(time.wrapping_add(phase) % self.length()),
            PlayMode::Manual => self.at(0),
            PlayMode::Once | PlayMode::OnceThenDespawn => self.at(time),
        }
    }
}
