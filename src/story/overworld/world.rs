//! What is the same on all of a game's maps.

use crate::{
    Assets, Color, Image, Result, Sheet,
    field::{FieldView, Look, Traits, pace_at},
    geom::{IVec2, uvec2},
    input::Action,
    state::{Context, ScriptEnd},
    ui::Anchor,
};
use std::rc::Rc;

type Hook<G, T = ()> = Box<dyn Fn(&mut Context<G>, T) -> Result<()>>;

/// Who the hero is, and where a game's own Rust comes into an [`Overworld`](super::Overworld). Give it to
/// [`App::world`](crate::App::world).
///
/// A hook may push a state, or start a [script](Context::script), during which the player has no control.
///
/// ```
/// # use tallgrass::prelude::*;
/// # struct Ambush; impl State for Ambush {}
/// # struct PauseMenu; impl State for PauseMenu {}
/// let world = World::new("people/hero.png")
///     .on_action(Action::Menu, |cx| _ = cx.push(PauseMenu))
///     .on_step(|cx, cell| {
///         if cx.field()?.terrain.has(cell, "grass") && cx.random.chance(0.1) {
///             cx.script(async |s| s.run(Ambush).await);
///         }
///         Ok(())
///     });
/// ```
#[must_use = "give it to `App::world`"]
pub struct World<G = ()> {
    hero: Option<String>,
    speed: f32,
    shadow: Option<String>,
    balloons: Option<String>,
    covers: Vec<(String, String)>,
    pub(super) run: Option<Action>,
    pub(super) timer: Option<Anchor>,
    pub(super) step_sounds: Vec<(String, String)>,
    pub(super) bump_sound: Option<String>,
    pub(super) jump_sound: Option<String>,
    pub(crate) spotted_sound: Option<String>,
    pub(super) glow: f32,
    pub(super) on_tick: Vec<Hook<G>>,
    /// For the RPG kit: called before the map is drawn, when a save has been loaded, and to sum a save up.
    pub(crate) on_show: Vec<Hook<G>>,
    pub(crate) on_load: Vec<Hook<G>>,
    pub(crate) describe: fn(&Context<G>) -> String,
    pub(super) on_enter: Vec<Hook<G>>,
    pub(super) on_step: Vec<Hook<G, IVec2>>,
    pub(crate) on_action: Vec<(Action, Hook<G>)>,
}

/// A hero who is a plain block, and no hooks.
impl<G> Default for World<G> {
    fn default() -> Self {
        Self {
            hero: None,
            speed: 4.0,
            shadow: None,
            balloons: None,
            covers: Vec::new(),
            run: Some(Action::Cancel),
            timer: Some(Anchor::TopRight),
            step_sounds: Vec::new(),
            bump_sound: None,
            jump_sound: None,
            spotted_sound: None,
            glow: 48.0,
            on_tick: Vec::new(),
            on_show: Vec::new(),
            on_load: Vec::new(),
            describe: |_| String::new(),
            on_enter: Vec::new(),
            on_step: Vec::new(),
            on_action: Vec::new(),
        }
    }
}

impl<G: 'static> World<G> {
    /// A world whose hero looks like this sheet: see [`Look::sheet`].
    pub fn new(hero: &str) -> Self {
        Self { hero: Some(hero.into()), ..Self::default() }
    }

    /// How many cells a second the hero walks. The default is 4.
    pub fn speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// What the player holds to go twice as fast, if anything. The default is [`Action::Cancel`].
    pub fn run_with(self, action: impl Into<Option<Action>>) -> Self {
        Self { run: action.into(), ..self }
    }

    /// Where the [timer](crate::flags::Flags::timer) is shown while it runs, if anywhere. The default is the top right.
    pub fn timer_at(self, anchor: impl Into<Option<Anchor>>) -> Self {
        Self { timer: anchor.into(), ..self }
    }

    /// A picture to lay under everyone who walks.
    pub fn shadow(self, image: &str) -> Self {
        Self { shadow: Some(image.into()), ..self }
    }

    /// A sheet whose frames take the place of the built-in balloons, in the order of
    /// [`Balloon::ALL`](crate::field::Balloon::ALL).
    pub fn balloons(self, sheet: &str) -> Self {
        Self { balloons: Some(sheet.into()), ..self }
    }

    /// A sheet to play in front of the feet of anyone in a cell with this [mark](crate::field::Terrain).
    pub fn cover(mut self, mark: &str, sheet: &str) -> Self {
        self.covers.push((mark.into(), sheet.into()));
        self
    }

    /// A sound for the player's steps into cells with this mark. Its pitch varies a little.
    pub fn step_sound(mut self, mark: &str, sound: &str) -> Self {
        self.step_sounds.push((mark.into(), sound.into()));
        self
    }

    /// A sound for walking into something, which repeats at a walking pace.
    pub fn bump_sound(self, sound: &str) -> Self {
        Self { bump_sound: Some(sound.into()), ..self }
    }

    /// A sound for the player's jumps over ledges.
    pub fn jump_sound(self, sound: &str) -> Self {
        Self { jump_sound: Some(sound.into()), ..self }
    }

    /// A sound for when an event with `sight` spots the hero.
    pub fn spotted_sound(self, sound: &str) -> Self {
        Self { spotted_sound: Some(sound.into()), ..self }
    }

    /// The radius in pixels of the light round the hero on a `dark` map, until a script changes it. The default is 48.
    pub fn glow(self, radius: f32) -> Self {
        Self { glow: radius.max(0.0), ..self }
    }

    /// Calls `hook` in each tick that the map runs for, under a message too.
    pub fn on_tick<T: ScriptEnd>(mut self, hook: impl Fn(&mut Context<G>) -> T + 'static) -> Self {
        self.on_tick.push(Box::new(move |cx, ()| hook(cx).into_result()));
        self
    }

    /// Calls `hook` each time that a map has been spawned, from a save too. It is the place to add actors.
    pub fn on_enter<T: ScriptEnd>(mut self, hook: impl Fn(&mut Context<G>) -> T + 'static) -> Self {
        self.on_enter.push(Box::new(move |cx, ()| hook(cx).into_result()));
        self
    }

    /// Calls `hook` with the cell in which a step of the hero has ended, unless that was in a cutscene or set off an
    /// event.
    pub fn on_step(mut self, hook: impl Fn(&mut Context<G>, IVec2) -> Result<()> + 'static) -> Self {
        self.on_step.push(Box::new(hook));
        self
    }

    /// Calls `hook` when the player presses `action`, once the hero's step has ended. For [`Action::Confirm`], that is
    /// only if no event answers.
    pub fn on_action<T: ScriptEnd>(mut self, action: Action, hook: impl Fn(&mut Context<G>) -> T + 'static) -> Self {
        self.on_action.push((action, Box::new(move |cx, ()| hook(cx).into_result())));
        self
    }

    pub(super) fn hero(&self, assets: &mut Assets) -> Result<Traits> {
        let look = match &self.hero {
            Some(sheet) => Look::sheet(assets, sheet)?,
            None => Look::Sheet(Sheet::from_images([Image::from_fn(uvec2(10, 14), |_| Color::WHITE)])?),
        };
        Ok(Traits { look, pace: pace_at(self.speed)?, ..Traits::default() })
    }

    /// What is wrong with each of the files that it names.
    #[cfg(feature = "tools")]
    pub(crate) fn faults(&self, assets: &mut Assets) -> Vec<crate::Error> {
        let mut all = vec![self.hero(assets).map(drop)];
        all.extend(self.shadow.iter().map(|path| assets.image(path).map(drop)));
        let sheets = self.covers.iter().map(|(_, sheet)| sheet).chain(&self.balloons);
        all.extend(sheets.map(|path| assets.sheet(path).map(drop)));
        let steps = self.step_sounds.iter().map(|(_, sound)| sound);
        let sounds = steps.chain(&self.bump_sound).chain(&self.jump_sound).chain(&self.spotted_sound);
        all.extend(sounds.map(|path| assets.sound(path).map(drop)));
        all.into_iter().filter_map(Result::err).collect()
    }

    pub(super) fn dress(&self, view: &mut FieldView, assets: &mut Assets) -> Result<()> {
        view.shadow = self.shadow.as_ref().map(|path| assets.image(path)).transpose()?;
        if let Some(sheet) = &self.balloons {
            view.balloons
                .iter_mut()
                .zip(assets.sheet(sheet)?.frames())
                .for_each(|(own, frame)| *own = frame.image.clone());
        }
        for (mark, sheet) in &self.covers {
            view.covers.push((mark.clone(), assets.sheet(sheet)?));
        }
        Ok(())
    }
}

impl<G: 'static> Context<G> {
    /// Sets the [`World`] of each [`Overworld`](super::Overworld) that opens from now on.
    pub(crate) fn set_world(&mut self, world: World<G>) {
        self.world = Some(Rc::new(world));
    }

    pub(crate) fn world(&self) -> Rc<World<G>> {
        self.world.clone().and_then(|world| world.downcast().ok()).unwrap_or_default()
    }
}
