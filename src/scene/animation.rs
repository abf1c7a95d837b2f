//! Actors that play the animations of a [`Sheet`].

use super::{Actor, ActorId, ActorMut, ActorRef, Scene, player::Player, slots::Slot, transforms::Local};
use crate::{Animation, Error, Result, Sheet, assets::Frame, geom::Direction};
use std::{mem::take, panic::Location, sync::Arc};

/// The fastest that an animation may be played, which bounds the steps taken in a tick.
const MAX_SPEED: f32 = 100.0;
/// How many updates an event waits to be taken. It needs two when its state is uncovered late in a tick.
const EVENT_LIFE: u8 = 2;

/// An animation came to a step that [`Sheet::with_event`] marked. See [`Scene::take_frame_events`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameEvent {
    /// Who was playing it.
    pub actor: ActorId,
    /// The name of the event.
    pub name: Arc<str>,
}

#[derive(Default)]
pub(super) struct Animations {
    /// Packed, so that a tick costs only what is animated.
    players: Vec<(Slot, Player)>,
    /// By slot, the place in `players`.
    places: Vec<Option<u32>>,
    /// Each with the number of updates that it has waited.
    events: Vec<(FrameEvent, u8)>,
    /// Scratch space for one update: the places of the players whose step is over.
    due: Vec<usize>,
}

impl Animations {
    fn insert(&mut self, slot: Slot, player: Player) {
        self.places.resize(self.places.len().max(slot as usize + 1), None);
        self.places[slot as usize] = Some(self.players.len() as u32);
        self.players.push((slot, player));
    }

    #[inline]
    pub fn remove(&mut self, slot: Slot) -> Option<Player> {
        let place = self.places.get_mut(slot as usize)?.take()?;
        let (_, player) = self.players.swap_remove(place as usize);
        if let Some((moved, _)) = self.players.get(place as usize) {
            self.places[*moved as usize] = Some(place);
        }
        Some(player)
    }

    #[inline]
    fn place(&self, slot: Slot) -> Option<usize> {
        self.places.get(slot as usize)?.map(|place| place as usize)
    }
}

impl Actor {
    /// A sprite that plays the animations of `sheet`. It starts with `idle`, or else with the first; a sheet that has
    /// none loops through all its frames.
    ///
    /// ```
    /// # use tallgrass::{Animation, prelude::*};
    /// # let mut scene = Scene::default();
    /// # let image = Image::from_fn(uvec2(64, 16), |_| Color::WHITE);
    /// # let sheet = Sheet::grid(&image, uvec2(16, 16))?.with_animations([Animation::new("walk_left", 0..4)])?;
    /// let hero = scene.spawn(Actor::animated(&sheet).anchor(vec2(0.5, 1.0)));
    /// scene.actor_mut(hero).play("walk").face(Direction::Left);
    /// scene.update()?;
    /// assert_eq!(scene.actor(hero).animation().unwrap().name, "walk_left");
    /// # Ok::<(), tallgrass::Error>(())
    /// ```
    pub fn animated(sheet: &Sheet) -> Self {
        let player = Player::new(sheet);
        let sprite = Self::sprite(player.frame().image.clone());
        Self { player: Some(Box::new(player)), ..sprite }
    }
}

impl ActorMut<'_> {
    /// Starts the animation `name`, unless it is the one that the actor has already, finished or not.
    pub fn play(&mut self, name: &str) -> &mut Self {
        self.animate(|player| player.play(name))
    }

    /// Turns the actor. Its animation carries on from the same step in the version drawn for that direction.
    pub fn face(&mut self, direction: Direction) -> &mut Self {
        self.animate(|player| Ok(player.face(direction)))
    }

    /// Plays the animation again from its first step.
    pub fn restart(&mut self) -> &mut Self {
        self.set_step(0)
    }

    /// Goes to a step of the animation, counted from 0. This is what moves a [manual](crate::PlayMode::Manual) one.
    pub fn set_step(&mut self, step: usize) -> &mut Self {
        self.animate(|player| player.go_to(step).map(|()| true))
    }

    /// Sets how fast the actor's animations run, from 0 to 100 times their own pace.
    pub fn set_animation_speed(&mut self, speed: f32) -> &mut Self {
        self.animate(|player| {
            if !(0.0..=MAX_SPEED).contains(&speed) {
                return Err(Error::new(format!("an animation's speed must be 0 to {MAX_SPEED}, and {speed} is not")));
            }
            player.set_speed(speed);
            Ok(false)
        })
    }

    /// Makes the actor [animated](Actor::animated) with this sheet, unless it is already. It keeps its facing.
    pub fn set_sheet(&mut self, sheet: &Sheet) -> &mut Self {
        self.apply(|scene, slot| {
            if scene.animations.place(slot).is_none() {
                scene.start_animating(slot, Player::new(sheet));
            }
        })
        .animate(|player| Ok(player.set_sheet(sheet)))
    }

    /// `change` says whether another frame may now be due on screen.
    #[inline]
    fn animate(&mut self, change: impl FnOnce(&mut Player) -> Result<bool>) -> &mut Self {
        self.attempt(|scene, slot| {
            let place = scene.animations.place(slot);
            let place = place.ok_or_else(|| Error::new("this actor has no sheet: spawn it with `Actor::animated`"))?;
            if change(&mut scene.animations.players[place].1)? {
                scene.show_frame(place);
            }
            Ok(())
        })
    }
}

impl<'a> ActorRef<'a> {
    /// The animation that the actor plays, in the version for the way that it faces.
    pub fn animation(self) -> Option<&'a Animation> {
        self.player().map(Player::animation)
    }

    /// The step that its animation is on, counted from 0.
    pub fn step(self) -> Option<usize> {
        self.player().map(Player::step)
    }

    /// The frame that its animation shows, with that frame's slices.
    pub fn frame(self) -> Option<&'a Frame> {
        self.player().map(Player::frame)
    }

    /// The way that the actor was last told to [face](ActorMut::face). At first it is down.
    pub fn facing(self) -> Direction {
        self.player().map(Player::facing).unwrap_or_default()
    }

    /// Whether its animation has been through to the end once, or has no end to wait for, being manual or absent.
    pub fn animation_finished(self) -> bool {
        self.player().is_none_or(Player::has_finished)
    }

    /// A number that changes whenever an animation is started on this actor.
    pub(crate) fn animation_run(self) -> Option<u32> {
        self.player().map(Player::run)
    }

    fn player(self) -> Option<&'a Player> {
        let animations = &self.scene.animations;
        animations.place(self.slot).map(|place| &animations.players[place].1)
    }
}

impl Scene {
    /// The frame events of the living actors under [`Scene::root`] since the last call, oldest first.
    ///
    /// Call it every tick: an event waits while its actor is paused, but otherwise lasts only two.
    pub fn take_frame_events(&mut self) -> Vec<FrameEvent> {
        let mut events = take(&mut self.animations.events);
        let is_here = |(event, _): &mut (FrameEvent, u8)| {
            self.contains(event.actor) && self.tree.lineage(event.actor.slot).any(|slot| slot == self.root)
        };
        let taken = events.extract_if(.., is_here).map(|(event, _)| event).collect();
        self.animations.events = events;
        taken
    }

    /// Plays `name` from its start on behalf of `caller`, if the actor is alive, and gives the number of that run.
    pub(crate) fn play_anew(&mut self, actor: ActorId, name: &str, caller: &'static Location) -> Option<u32> {
        ActorMut { slot: self.live(actor).ok(), scene: self, caller }.play(name).restart();
        self.get(actor)?.animation_run()
    }

    pub(super) fn update_animations(&mut self) {
        if self.animations.players.is_empty() && self.animations.events.is_empty() {
            return;
        }
        drop(self.fresh());
        let (Animations { players, events, due, .. }, transforms) = (&mut self.animations, self.transforms.get_mut());
        let is_running = |slot: Slot| !transforms.globals[slot as usize].is_paused();
        events.retain_mut(|(event, age)| {
            *age += u8::from(is_running(event.actor.slot));
            *age < EVENT_LIFE
        });
        for (place, (slot, player)) in players.iter_mut().enumerate() {
            if is_running(*slot) && player.tick() {
                due.push(place);
            }
        }
        let mut due = take(due);
        due.drain(..).for_each(|place| self.advance(place));
        self.animations.due = due;
    }

    fn advance(&mut self, place: usize) {
        let actor = self.id(self.animations.players[place].0);
        let Animations { players, events, .. } = &mut self.animations;
        let player = &mut players[place].1;
        player.advance(|name| events.push((FrameEvent { actor, name: name.clone() }, 0)));
        if player.is_spent() {
            self.actor_mut(actor).despawn_later();
        } else {
            self.show_frame(place);
        }
    }

    pub(super) fn start_animating(&mut self, slot: Slot, player: Player) {
        self.local_mut(slot).set(Local::EXTRAS, true);
        self.animations.insert(slot, player);
        self.show_frame(self.animations.players.len() - 1);
    }

    /// For an actor that is given a shape of its own.
    #[inline]
    pub(super) fn stop_animating(&mut self, slot: Slot) {
        if self.animations.remove(slot).is_some_and(|player| player.owns_mask) {
            self.extras.entry(slot).collision_mask = None;
        }
    }

    fn show_frame(&mut self, place: usize) {
        let (slot, player) = &mut self.animations.players[place];
        let (slot, image, mask) = (*slot, player.frame().image.clone(), player.mask().cloned());
        if std::mem::replace(&mut player.owns_mask, mask.is_some()) || mask.is_some() {
            self.extras.entry(slot).collision_mask = mask;
        }
        self.reshape(slot, image.into());
    }
}
