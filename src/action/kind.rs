//! What all things of one kind have in common, with its files loaded and its names checked.

use super::{
    Agent, Brains,
    clip::{Clips, Cutter},
    combat::LEAST_SHIELD,
    table::{CueRow, KindRow, MoveRow, Source, Table},
};
use crate::{
    Assets, Color, Error, Image, PlayMode, Result, Sheet,
    ai::Brain,
    geom::{Direction, Rect, UVec2, Vec2, vec2},
    scene::Particles,
    secs,
};
use std::{collections::BTreeMap, rc::Rc};

/// Teams are the bits of a `u32`.
const MOST_TEAMS: usize = 32;
/// In seconds, for a projectile that is given none.
const FLIGHT: f32 = 2.0;

#[derive(Default)]
pub(super) struct Kinds {
    by_name: BTreeMap<String, Rc<Kind>>,
    teams: Vec<String>,
    /// How far from its position a thing's picture can reach, and its body, and its light.
    pub reach: f32,
    pub widest: f32,
    pub glow: f32,
    /// The teams that have things which do not act.
    pub still_teams: u32,
}

pub(super) struct Kind {
    pub name: Rc<str>,
    /// Its moves have been taken out.
    pub row: KindRow,
    /// The pixel of a frame that is at a thing's position, less its lift.
    pub feet: Vec2,
    /// Where a frame lies, from a thing's position.
    pub frame: Rect,
    pub idle: Clips,
    pub walk: Option<Clips>,
    pub hurt: Option<Clips>,
    pub moves: BTreeMap<Rc<str>, Move>,
    pub shadow: Option<Image>,
    pub brain: Option<Rc<dyn Brain<Agent>>>,
    /// Its team's bit if it can be hurt, and the bits of those that it can hurt.
    pub team: u32,
    pub foes: u32,
    /// In ticks, or 0 for no end.
    pub life: u32,
    /// Whether a tick has anything to do for one that nobody has touched.
    pub acts: bool,
    pub on_hit: Rc<Cue>,
    pub on_end: Rc<Cue>,
}

impl Kind {
    /// Whether it moves along the ground, by its speed or by a dash.
    pub fn walks(&self) -> bool {
        let dashes = || self.moves.values().any(|a_move| a_move.row.dash > 0.0);
        !self.row.flies && !self.row.solid && (self.row.speed > 0.0 || dashes())
    }

    /// For how many ticks it is invulnerable after a blow.
    pub fn shield(&self) -> u32 {
        secs(self.row.invulnerable).0.max(LEAST_SHIELD)
    }
}

pub(super) struct Move {
    pub row: MoveRow,
    pub clips: Clips,
    pub cue: Rc<Cue>,
}

/// What is seen and heard when something happens.
pub(super) struct Cue {
    pub sound: Option<String>,
    pub particles: Option<Particles>,
}

impl Kinds {
    pub fn load(assets: &mut Assets, path: &str, brains: &Brains) -> Result<Self> {
        let (Table { teams, kinds: rows }, source) = Source::read(assets, path)?;
        let names: Vec<String> = rows.keys().cloned().collect();
        let mut kinds = Self { teams: teams.keys().cloned().collect(), ..Self::default() };
        if let Some(team) = kinds.teams.get(MOST_TEAMS) {
            let fault = format!("there may be {MOST_TEAMS} teams, not {}", teams.len());
            return Err(source.blame(Error::new(fault), "", team));
        }
        let bit = |team: &String| kinds.team(team).map_err(|error| source.blame(error, "", team));
        let foes = teams.values().map(|foes| foes.iter().try_fold(0, |all, foe| Ok(all | bit(foe)?)));
        let foes = foes.collect::<Result<Vec<u32>>>()?;
        for (name, row) in rows {
            let mut loader = Loader { assets, source: &source, name: &name };
            loader.check_names(&row, &names)?;
            let team = loader.optional(&row.team, |_, team| kinds.team(team))?.unwrap_or(0);
            let foes = foes.get(team.trailing_zeros() as usize).copied().unwrap_or(0);
            let kind = loader.kind(row, brains, team, foes)?;
            kinds.add(kind);
        }
        Ok(kinds)
    }

    pub fn get(&self, name: &str) -> Result<&Rc<Kind>> {
        self.by_name.get(name).ok_or_else(|| Error::unknown("kind", name, self.by_name.keys()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    /// The bit of a team.
    pub fn team(&self, name: &str) -> Result<u32> {
        let place = self.teams.iter().position(|team| team == name);
        place.map(|place| 1 << place).ok_or_else(|| Error::unknown("team", name, &self.teams))
    }

    fn add(&mut self, kind: Kind) {
        let Kind { frame, row, .. } = &kind;
        let corner = frame.min.abs().max(frame.max.abs());
        // One more for the rounding of positions.
        self.reach = self.reach.max(1.0 + if row.turns { corner.length() + row.lift } else { corner.max_element() });
        self.widest = self.widest.max(row.radius);
        self.glow = self.glow.max(row.light.map_or(0.0, |light| light.radius));
        self.still_teams |= if kind.acts { 0 } else { kind.team };
        self.by_name.insert(kind.name.to_string(), Rc::new(kind));
    }
}

/// Loads one kind, and puts each fault at its line.
struct Loader<'a> {
    assets: &'a mut Assets,
    source: &'a Source,
    name: &'a str,
}

impl Loader<'_> {
    fn kind(&mut self, mut row: KindRow, brains: &Brains, team: u32, foes: u32) -> Result<Kind> {
        let blank = || Sheet::from_images([Image::from_fn(UVec2::ONE, |_| Color::TRANSPARENT)]);
        let sheet = self.optional(&row.sheet, Assets::sheet)?.map_or_else(blank, Ok)?;
        let cutter = Cutter::new(row.color_key.into_iter().fold(sheet, Sheet::with_color_key));
        let size = cutter.sheet.frames().iter().fold(UVec2::ZERO, |size, frame| size.max(frame.image.size())).as_vec2();
        let feet = row.feet.unwrap_or((size * vec2(0.5, 1.0)).floor());
        let idle =
            self.optional(&row.idle, |_, name| cutter.named(name, 0.0, false))?.unwrap_or_else(|| cutter.opening());
        let [walk, hurt] = ["walk", "hurt"].map(|name| cutter.named(name, 0.0, false).ok());
        let life = match idle.facing(Direction::Down) {
            _ if row.life > 0.0 => secs(row.life).0.max(1),
            clip if clip.mode == PlayMode::OnceThenDespawn => clip.length(),
            _ if row.flies => secs(FLIGHT).0,
            _ => 0,
        };
        self.check_rules(&row, feet)?;
        let moves = std::mem::take(&mut row.moves).into_iter();
        let moves = moves.map(|(name, row)| Ok((name.as_str().into(), self.a_move(&cutter, &name, row)?)));
        Ok(Kind {
            moves: moves.collect::<Result<_>>()?,
            name: self.name.into(),
            frame: Rect::new(-feet - Vec2::Y * row.lift, size),
            shadow: self.optional(&row.shadow, Assets::image)?,
            brain: self.optional(&row.brain, |_, name| brains.get(name))?,
            team: if row.health > 0 { team } else { 0 },
            acts: row.speed > 0.0 || row.brain.is_some() || row.blow.is_some() || life > 0 || !row.collects.is_empty(),
            on_hit: self.cue(&row.on_hit)?,
            on_end: self.cue(&row.on_end)?,
            feet,
            idle,
            walk,
            hurt,
            foes,
            life,
            row,
        })
    }

    fn a_move(&mut self, cutter: &Cutter, name: &str, row: MoveRow) -> Result<Move> {
        let animation = row.animation.as_deref().unwrap_or(name);
        let clips = cutter.named(animation, row.frame_time, row.blow.is_some());
        let clips = clips.map_err(|error| self.source.blame(error, self.name, animation))?;
        if row.step >= clips.steps() {
            let fault = format!("the animation `{animation}` has steps 0 to {}, not {}", clips.steps() - 1, row.step);
            return Err(self.source.blame(Error::new(fault), self.name, name));
        }
        Ok(Move { cue: self.cue(&row.cue)?, clips, row })
    }

    fn cue(&mut self, row: &CueRow) -> Result<Rc<Cue>> {
        self.optional(&row.sound, Assets::sound)?;
        Ok(Rc::new(Cue { sound: row.sound.clone(), particles: self.optional(&row.particles, Assets::particles)? }))
    }

    fn check_names(&self, row: &KindRow, kinds: &[String]) -> Result<()> {
        let launched = row.moves.values().flat_map(|a_move| &a_move.launch);
        let lost = row.drops.keys().chain(&row.collects).chain(launched).find(|name| !kinds.contains(name));
        lost.map_or(Ok(()), |name| Err(self.source.blame(Error::unknown("kind", name, kinds), self.name, name)))
    }

    fn check_rules(&self, row: &KindRow, feet: Vec2) -> Result<()> {
        let strikes = row.blow.is_some() || row.moves.values().any(|a_move| a_move.blow.is_some());
        let fault = match row {
            _ if !feet.abs().cmple(Vec2::splat(Image::MAX_SIDE as f32)).all() => "has `feet` far outside any picture",
            KindRow { solid: true, radius: 0.0, .. } => "is solid, so it needs a `radius`",
            KindRow { solid: true, .. } if row.speed > 0.0 => "is solid, so it cannot have a `speed`",
            KindRow { team: None, .. } if strikes => "deals a blow, so it needs a `team`",
            _ if !row.drops.values().all(|chance| (0.0..=1.0).contains(chance)) => {
                "has a chance in `drops` that is not from 0 to 1"
            }
            _ => return Ok(()),
        };
        Err(self.source.blame(Error::new(format!("`{}` {fault}", self.name)), self.name, self.name))
    }

    /// Loads what a field names, if it is given.
    fn optional<T>(
        &mut self,
        name: &Option<String>,
        load: impl FnOnce(&mut Assets, &str) -> Result<T>,
    ) -> Result<Option<T>> {
        let load = |name| load(self.assets, name).map_err(|error| self.source.blame(error, self.name, name));
        name.as_deref().map(load).transpose()
    }
}
