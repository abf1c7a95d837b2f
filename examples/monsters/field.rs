//! The hamlet and the meadow: walking, talking, and what rustles in the grass.

use crate::{
    FADE, Game,
    battle::{Battle, Outcome},
    panels::{Side, Status},
    rules::{Monster, Species},
};
use serde::Deserialize;
use tallgrass::{Animation, PlayMode, prelude::*, state::Task};

const WALK: Ticks = secs(0.5);
const RUN: Ticks = secs(0.25);
const ENCOUNTER_CHANCE: f32 = 0.1;

/// The properties of a person or a sign in the map.
#[derive(Deserialize)]
struct Speaker {
    says: String,
    sheet: Option<String>,
    #[serde(default)]
    facing: Direction,
    #[serde(default)]
    heals: bool,
    #[serde(skip)]
    cell: IVec2,
    #[serde(skip)]
    person: Option<ActorId>,
}

pub struct Field {
    map: Map,
    start: IVec2,
    speakers: Vec<Speaker>,
    people: ActorId,
    hero: ActorId,
    step: Option<Task>,
    /// The pause after a bump, so that pushing against a wall thuds at a walking pace.
    bump: Task,
    /// The blades over the hero's legs in the cell being left, and in the one being entered.
    blades: [ActorId; 2],
    rustle: Sheet,
}

impl Field {
    pub fn load(assets: &mut Assets, path: &str) -> Result<Self> {
        let map = assets.map(path)?;
        let cell = |object: &tallgrass::map::Object| map.grid.cell_at(object.bounds().center());
        let speakers = map.objects().filter(|object| matches!(object.class.as_str(), "person" | "sign"));
        let speakers = speakers.map(|object| Ok(Speaker { cell: cell(object), ..object.properties.read()? }));
        let rustle = Animation::new("rustle", [1, 2, 1, 2, 0]).mode(PlayMode::Once).frame_time(secs(0.1));
        Ok(Self {
            start: cell(map.object("start")?),
            speakers: speakers.collect::<Result<_>>()?,
            people: ActorId::NONE,
            hero: ActorId::NONE,
            step: None,
            bump: Task::default(),
            blades: [ActorId::NONE; 2],
            rustle: Sheet::grid(&assets.image("tiles/grass_front.png")?, uvec2(16, 16))?.with_animations([rustle])?,
            map,
        })
    }

    /// Whether any tile in the cell has this property turned on.
    fn has(&self, property: &str, cell: IVec2) -> Result<bool> {
        let mut tiles = self.map.all_layers().filter_map(|layer| layer.tiles()?.info(cell));
        tiles.try_fold(false, |found, tile| Ok(found || tile.properties.get(property)? == Some(true)))
    }

    fn speaker_at(&self, cell: IVec2) -> Option<&Speaker> {
        self.speakers.iter().find(|speaker| speaker.cell == cell)
    }

    fn is_open(&self, cell: IVec2) -> Result<bool> {
        let is_on_map = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.map.size.as_ivec2()).all();
        Ok(is_on_map && self.speaker_at(cell).is_none() && !self.has("solid", cell)?)
    }

    fn walk(&mut self, cx: &mut Context<Game>, direction: Direction) -> Result<()> {
        let next = cx.game.cell + direction.step();
        if !self.is_open(next)? {
            cx.scene.actor_mut(self.hero).play("idle").face(direction);
            if self.bump.is_done() {
                cx.audio.effect("sound/bump.wav");
                self.bump = cx.after(WALK, |_| ());
            }
            return Ok(());
        }
        let pace = if cx.input.held(Action::Cancel) { RUN } else { WALK };
        cx.scene.actor_mut(self.hero).play("walk").face(direction).set_animation_speed(WALK.0 as f32 / pace.0 as f32);
        cx.game.cell = next;
        self.step = Some(cx.tween(Tween::position(self.hero, feet(&self.map, next), pace)));
        self.blades = [self.blades[1], ActorId::NONE];
        if self.has("grass", next)? {
            cx.audio.effect("sound/rustle.wav").pitch(cx.cosmetic.range(0.9..1.1));
            // A little lower than the feet, so that y-sorting puts the blades in front of them.
            let blades = Actor::animated(&self.rustle).center(vec2(8.0, 16.25));
            self.blades[1] = cx.scene.spawn_under(self.people, blades.at(feet(&self.map, next) + vec2(0.0, 0.25)));
        }
        Ok(())
    }

    fn talk(&self, cx: &mut Context<Game>) {
        let facing = cx.scene.actor(self.hero).facing();
        let Some(speaker) = self.speaker_at(cx.game.cell + facing.step()) else { return };
        if let Some(person) = speaker.person {
            cx.scene.actor_mut(person).face(facing.opposite());
        }
        if speaker.heals {
            heal(cx, speaker.says.clone());
        } else {
            let says = speaker.says.clone();
            cx.script(async move |s| s.say(says).await);
        }
    }

    fn encounter(&self, cx: &mut Context<Game>) -> Result<()> {
        let (species, level) = (Species::pick(&mut cx.assets, &mut cx.random)?, cx.random.range(2..=6));
        let battle = Battle::new(Monster::new(species, level, &mut cx.random));
        let (hero, blades, home, home_feet) = (self.hero, self.blades[1], self.start, feet(&self.map, self.start));
        let meadow = cx.audio.playing();
        cx.audio.stop_music(secs(0.2));
        cx.audio.stop_ambience(FADE);
        cx.audio.effect("sound/encounter.ogg");
        cx.script(async move |s| {
            s.fade_out(Color::WHITE, FADE).await;
            let has_lost = s.run(battle).await == Outcome::Lost;
            if has_lost {
                s.with(|cx| {
                    cx.game.cell = home;
                    cx.scene.despawn(blades);
                    cx.scene.actor_mut(hero).set_position(home_feet).face(Direction::Down);
                });
            }
            s.with(|cx| cx.audio.restore(&meadow, FADE));
            s.fade_in(FADE).await;
            if has_lost {
                s.with(|cx| {
                    let name = cx.game.partner.name();
                    heal(cx, format!("You carry {name} home. One nap and two suppers later, it is as good as new."));
                });
            }
        });
        Ok(())
    }
}

impl State<Game> for Field {
    fn enter(&mut self, cx: &mut Context<Game>) -> Result<()> {
        cx.audio.music("sound/field.ogg");
        cx.audio.ambience("sound/meadow.ogg").fade(FADE);
        let world = cx.scene.spawn(Actor::camera(Camera { bounds: Some(self.map.bounds), ..Camera::default() }));
        cx.scene.spawn_map_under(world, &self.map);
        self.people = cx.scene.find(&self.map.layer("people")?.name).unwrap_or(world);
        cx.scene.actor_mut(self.people).set_y_sort(true);
        cx.game.cell = self.start;
        self.hero = spawn_person(cx, self.people, "people/hero.png", feet(&self.map, self.start))?;
        cx.scene.actor_mut(world).edit_camera(|camera| camera.follow = Some(self.hero));

        for speaker in &mut self.speakers {
            if let Some(sheet) = &speaker.sheet {
                let person = spawn_person(cx, self.people, sheet, feet(&self.map, speaker.cell))?;
                cx.scene.actor_mut(person).face(speaker.facing);
                speaker.person = Some(person);
            }
        }

        let name = cx.game.partner.name().to_owned();
        cx.script(async move |s| {
            s.fade_in(FADE).await;
            s.say(format!(
                "A {name} has followed you home and eaten your lunch. It seems you are partners now. \
                 Take it east to the tall grass. Hold X to run, and press Tab to give it a rest."
            ))
            .await;
        });
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<Game>) -> Result<()> {
        if self.step.take_if(|step| step.is_done()).is_some() {
            cx.scene.despawn(self.blades[0]);
            if self.has("grass", cx.game.cell)? && cx.random.chance(ENCOUNTER_CHANCE) {
                cx.scene.actor_mut(self.hero).play("idle");
                return self.encounter(cx);
            }
        }
        if self.step.is_some() {
            return Ok(());
        }
        let (talks, rests) = (cx.input.pressed(Action::Confirm), cx.input.pressed(Action::Menu));
        if let Some(direction) = cx.input.step().filter(|_| !talks && !rests) {
            return self.walk(cx, direction);
        }
        cx.scene.actor_mut(self.hero).play("idle");
        if talks {
            self.talk(cx);
        } else if rests {
            heal(cx, format!("{} flops down for a nap, and wakes up full of beans.", cx.game.partner.name()));
        }
        Ok(())
    }
}

/// Where someone in this cell stands.
fn feet(map: &Map, cell: IVec2) -> Vec2 {
    let area = map.grid.cell_rect(cell);
    vec2(area.center().x, area.max.y)
}

/// The sheet has a row for each of down, left, right and up, and in each: a step, standing, and the other step.
fn spawn_person(cx: &mut Context<Game>, parent: ActorId, sheet: &str, feet: Vec2) -> Result<ActorId> {
    let rows = [Direction::Down, Direction::Left, Direction::Right, Direction::Up].into_iter().zip([0, 3, 6, 9]);
    let animations = rows.flat_map(|(facing, first)| {
        let walk = Animation::new("walk", first..first + 3).mode(PlayMode::PingPong).frame_time(secs(0.15));
        [walk.facing(facing), Animation::new("idle", [first + 1]).facing(facing)]
    });
    let sheet = Sheet::grid(&cx.assets.image(sheet)?, uvec2(16, 24))?.with_animations(animations)?;
    let person = cx.scene.spawn_under(parent, Actor::animated(&sheet).anchor(vec2(0.5, 1.0)).at(feet));
    let shadow = Actor::sprite(cx.assets.image("people/shadow.png")?).center(vec2(7.0, 4.0)).at(feet).z(-1);
    let shadow = cx.scene.spawn_under(parent, shadow);
    cx.scene.actor_mut(shadow).attach_to(person);
    Ok(person)
}

/// Shows the partner's HP bar filling up, and then a message.
fn heal(cx: &mut Context<Game>, message: String) {
    let status = Status::show(cx, &cx.game.partner.clone(), Side::Partner);
    cx.game.partner.heal();
    cx.audio.jingle("sound/heal.ogg");
    let full = cx.game.partner.hp;
    cx.script(async move |s| {
        status.run_hp_to(&s, full).await;
        s.say(message).await;
        s.with(|cx| cx.scene.despawn(status.actor));
    });
}
