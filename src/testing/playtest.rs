//! A game that a test plays as a player would.

use crate::{
    App, Image, Replay, Result, Storage, Ticks,
    app::Run,
    audio::Mixer,
    input::{Device, Event},
    render::Gpu,
    scene::Scene,
    state::{Context, StateStack},
};
use serde::Serialize;

/// How long [`Playtest::wait_until`] waits: ten minutes of game time.
const PATIENCE: u32 = 600 * Ticks::PER_SECOND;

/// A game under test. It runs as fast as it can, and needs a GPU only for [`Playtest::screenshot`].
///
/// Every method panics, at the test's own line, if the game gives an error.
///
/// ```
/// # use tallgrass::{prelude::*, testing::Playtest};
/// struct Counter;
///
/// impl State<u32> for Counter {
///     fn update(&mut self, cx: &mut Context<u32>) -> Result<()> {
///         cx.game += u32::from(cx.input.pressed(Action::Confirm));
///         Ok(())
///     }
/// }
///
/// let mut play = Playtest::new(App::new(Counter));
/// play.press(Action::Confirm).wait(secs(1.0)).press(Action::Confirm);
/// assert_eq!(*play.game(), 2);
/// ```
pub struct Playtest<G = ()> {
    pub(super) run: Run<G>,
    gpu: Option<Gpu>,
    allows_faults: bool,
    /// Made when a file is first edited.
    #[cfg(feature = "tools")]
    reloader: Option<crate::tools::Reloader>,
    /// What the test is playing with.
    pub(super) device: Device,
    /// With the tick that it has rendered up to.
    pub(super) mixer: Option<(Ticks, Mixer)>,
    pub(super) fight: Option<Fight<G>>,
}

/// Finishes any battle that has cut in on a goal, and says whether there was one.
type Fight<G> = fn(&mut Playtest<G>) -> Result<bool>;

impl<G: Default + Serialize + 'static> Playtest<G> {
    /// Starts the game. Its first state has entered, and no tick has run.
    #[track_caller]
    pub fn new(app: App<G>) -> Self {
        Self::with_storage(app, Storage::memory())
    }

    /// Starts the game with the files of an earlier test, as a player who comes back the next day. Take a clone of that
    /// test's `context().storage`, and drop the test first, which is how it quits.
    #[track_caller]
    pub fn with_storage(app: App<G>, storage: Storage) -> Self {
        let seed = app.seed.unwrap_or(0);
        Self::started(app.start(seed, storage))
    }

    #[track_caller]
    fn started(run: Run<G>) -> Self {
        let mut play = Self {
            run,
            gpu: None,
            allows_faults: false,
            #[cfg(feature = "tools")]
            reloader: None,
            device: Device::Keyboard,
            mixer: None,
            fight: None,
        };
        play.context_mut().audio.log = Some(Vec::new());
        expect(play.context_mut().take_failure());
        play
    }

    /// Starts the game and plays a recording to its end. It panics, with the tick, if that drifts.
    #[track_caller]
    pub fn replaying(app: App<G>, replay: &Replay) -> Self {
        let mut play = Self::started(expect(app.start_as_in(replay)));
        let played = play.run.play(replay, None, |_, _| Ok(())).and_then(|()| play.first_fault());
        expect(replay.check_course(&play.run.replay).and(played));
        play
    }

    /// Lets time pass.
    #[track_caller]
    pub fn wait(&mut self, duration: Ticks) -> &mut Self {
        for _ in 0..duration.0 {
            expect(self.run.tick(self.gpu.as_mut()).and_then(|()| self.first_fault()));
            #[cfg(feature = "tools")]
            self.reloader.iter_mut().for_each(|reloader| reloader.catch_up(&mut self.run));
        }
        self
    }

    /// Has the game see other contents in a file, as live reload would if it were saved so. Nothing is written.
    ///
    /// # Errors
    /// If this or an earlier edit is at fault. The game then goes on with the last good version.
    #[cfg(feature = "tools")]
    pub fn edit_file(&mut self, path: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let reloader = self.reloader.get_or_insert_with(|| crate::tools::Reloader::new(&mut self.run));
        reloader.take(&mut self.run, self.gpu.as_mut(), [(crate::assets::tidy(path), Some(contents.as_ref().into()))]);
        reloader.faults.first().cloned().map_or(Ok(()), Err)
    }

    /// Lets the game go on after a [reported](Context::report) fault, as it would for a player, instead of failing.
    /// [`Context::take_faults`] gives them.
    pub fn allow_faults(mut self) -> Self {
        self.allows_faults = true;
        self
    }

    fn first_fault(&self) -> Result<()> {
        self.context().faults.first().filter(|_| !self.allows_faults).cloned().map_or(Ok(()), Err)
    }

    /// Lets time pass until `condition` holds, and panics if ten minutes of it are not enough.
    #[track_caller]
    pub fn wait_until(&mut self, mut condition: impl FnMut(&Self) -> bool) -> &mut Self {
        for _ in 0..PATIENCE {
            if condition(self) {
                return self;
            }
            self.wait(Ticks(1));
        }
        panic!("waited ten minutes of game time in vain; the states are {:?}", self.states());
    }

    /// Queues any event for the next tick.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.run.send(event);
        self
    }

    /// The game's own data.
    pub fn game(&self) -> &G {
        &self.context().game
    }

    /// The scene, with the top state's root.
    pub fn scene(&self) -> &Scene {
        &self.context().scene
    }

    /// The context, as the top state sees it.
    pub fn context(&self) -> &Context<G> {
        self.run.stack.context()
    }

    /// The context, to set a situation up. What is done through it is not in the [`replay`](Self::replay).
    pub fn context_mut(&mut self) -> &mut Context<G> {
        self.run.stack.context_mut()
    }

    /// The names of the open states, bottom first.
    pub fn states(&self) -> Vec<&'static str> {
        self.run.stack.states()
    }

    /// The name of the top state, or `""` once the game has ended.
    pub fn top(&self) -> &'static str {
        self.run.stack.top().unwrap_or_default()
    }

    /// The screen as the player would see it, through the real renderer. From then on, saves get thumbnails.
    #[track_caller]
    pub fn screenshot(&mut self) -> Image {
        let gpu = match &mut self.gpu {
            Some(gpu) => gpu,
            none => none.insert(expect(Gpu::headless())),
        };
        expect(gpu.screenshot(&mut self.run.stack.context_mut().scene))
    }

    /// A recording of the test so far.
    pub fn replay(&self) -> &Replay {
        &self.run.replay
    }

    /// A digest of the game's data, its open states and its random numbers, as the `replay` command prints it.
    #[track_caller]
    pub fn hash(&self) -> u64 {
        expect(self.run.hash())
    }
}

#[track_caller]
pub(super) fn expect<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("the game failed: {error}"),
    }
}
