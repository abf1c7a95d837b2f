//! What a game is made of.

use super::{Replay, Run, Start, run::Sources};
use crate::{
    Assets, Settings, Storage, Translation,
    geom::Vec2,
    input::{Action, Button},
    render::Scaling,
    rpg::{self, Party, Rpg, RpgGame},
    save::{self, Saves},
    settings::SettingsFile,
    state::{Context, Stack, State, StateStack},
    story::{
        self,
        commands::{Commands, Handler, IntoValue, IntoWait},
    },
};
use serde::Serialize;
use std::{hash::BuildHasher, process::ExitCode};

/// A game, ready to [`run`](App::run) in a window or to be given to a [`Playtest`](crate::testing::Playtest).
///
/// ```no_run
/// # use tallgrass::prelude::*;
/// # struct Title;
/// # impl State for Title {}
/// fn main() -> ExitCode {
///     App::new(Title).title("My game").assets(Assets::folder("assets")).run()
/// }
/// ```
#[must_use = "a game does nothing until `App::run` is called"]
pub struct App<G = ()> {
    pub(crate) window: WindowOptions,
    pub(crate) seed: Option<u64>,
    pub(crate) start: Start,
    pub(crate) assets: Assets,
    settings: Settings,
    pub(crate) storage: Option<Storage>,
    /// Finds the party in the game's data, if it has the RPG kit.
    #[cfg_attr(not(feature = "tools"), allow(dead_code))]
    pub(crate) party: Option<fn(&mut G) -> &mut Party>,
    pub(crate) dialogue: Option<String>,
    pub(crate) commands: Commands<G>,
    pub(crate) language: String,
    pub(crate) theme: Option<String>,
    pub(crate) set_in_rust: Vec<String>,
    pub(crate) setup: Vec<Step<Context<G>>>,
    pub(crate) first: Step<Stack<G>>,
}

type Step<T> = Box<dyn FnOnce(&mut T)>;

#[derive(Clone)]
pub(crate) struct WindowOptions {
    pub title: String,
    pub scaling: Scaling,
    pub screen_follows_window: bool,
}

impl<G: Default + Serialize + 'static> App<G> {
    /// A game that starts in the state `first`, with default game data.
    pub fn new<R: 'static>(first: impl State<G, R>) -> Self {
        Self {
            window: WindowOptions { title: "tallgrass".into(), scaling: Scaling::Whole, screen_follows_window: false },
            seed: None,
            start: Start::default(),
            assets: confined(Assets::folder("assets")),
            settings: Settings::default(),
            storage: None,
            party: None,
            dialogue: None,
            commands: Commands::default(),
            language: "en".into(),
            theme: None,
            set_in_rust: Vec::new(),
            setup: Vec::new(),
            first: Box::new(|stack| _ = stack.push(first)),
        }
    }

    /// The window's title.
    pub fn title(mut self, title: &str) -> Self {
        self.window.title = title.into();
        self
    }

    /// The size of the screen in the game's own pixels. The default is 384 by 216.
    pub fn screen(self, size: Vec2) -> Self {
        self.setup(move |cx| cx.scene.set_size(size))
    }

    /// How the screen is enlarged to the window.
    pub fn scaling(mut self, scaling: Scaling) -> Self {
        self.window.scaling = scaling;
        self
    }

    /// Resizes the screen with the window, pixel for pixel, instead of enlarging it. This suits tools more than games.
    pub fn screen_follows_window(mut self) -> Self {
        self.window.screen_follows_window = true;
        self
    }

    /// Where the game's files are. The default is the folder `assets` in the working directory; a game that is to be
    /// shipped says [`assets!`](crate::assets!). It reads nothing outside that folder, whatever path it is given.
    pub fn assets(self, assets: Assets) -> Self {
        Self { assets: confined(assets), ..self }
    }

    /// Reads the look of all widgets from a file: see [`Assets::theme`].
    pub fn theme(mut self, path: &str) -> Self {
        let path = self.theme.insert(path.into()).clone();
        self.setup(move |cx| {
            cx.assets.theme(&path).map(|theme| cx.theme = theme).unwrap_or_else(|error| cx.fail(error))
        })
    }

    /// Where the game's Yarn is: one file, or a folder. The default is the folder `dialogue`, if there is one.
    pub fn dialogue(self, path: &str) -> Self {
        Self { dialogue: Some(path.into()), ..self }
    }

    /// The code of the language that the game's Yarn, tables and maps are written in. The default is `"en"`.
    pub fn written_in(self, language: &str) -> Self {
        Self { language: language.into(), ..self }
    }

    /// Who walks about the game's maps, and what its Rust does there: see [`Overworld`](story::Overworld).
    pub fn world(self, world: story::World<G>) -> Self {
        self.setup(|cx| cx.set_world(world))
    }

    /// Gives the game the RPG kit, in place of [`App::world`]. It reads the tables as the game starts, and gives Yarn
    /// [its commands](rpg::commands). Call [`App::command`] after this to replace one of those.
    pub fn rpg(mut self, rpg: Rpg<G>) -> Self
    where
        G: RpgGame,
    {
        rpg::commands::add_to(&mut self.commands);
        self.party = Some(G::party_mut);
        self.setup(|cx| rpg.install(cx).unwrap_or_else(|error| cx.fail(error)))
    }

    /// Makes a Rust function the Yarn command `<<name ...>>`: see [`commands`](story::commands).
    pub fn command<A>(mut self, name: &str, command: impl Handler<G, A, Output: IntoWait>) -> Self {
        self.commands.add(name, command);
        self
    }

    /// Adds a set of commands and functions at once, from a function such as [`add_to`](crate::rpg::stage::commands::add_to).
    pub fn commands(mut self, add: impl FnOnce(&mut Commands<G>)) -> Self {
        add(&mut self.commands);
        self
    }

    /// Lets Yarn's expressions call a Rust function as `name(...)`.
    pub fn function<A>(mut self, name: &str, function: impl Handler<G, A, Output: IntoValue>) -> Self {
        self.commands.add_function(name, function);
        self
    }

    /// Tells `check` of the flags that only the game's Rust sets, so that it does not report them as never set: variables
    /// such as `"$boss_beaten"` or `"$self_lit"`, and the ids of items.
    pub fn set_in_rust<'a>(mut self, flags: impl IntoIterator<Item = &'a str>) -> Self {
        self.set_in_rust.extend(flags.into_iter().map(|name| name.trim_start_matches('$').to_owned()));
        self
    }

    /// Lets the game be saved, and gives Yarn the commands for that: see [`save`].
    pub fn saves(mut self, saves: Saves<G>) -> Self {
        let install = save::install(saves, &mut self.commands);
        self.setup(install)
    }

    /// Where the player's settings and saves are. A test or a replay ignores it, and has its own in memory.
    ///
    /// The default is [`Storage::for_game`] with the name of the program's file. Name the game yourself before you ship
    /// it, so that renaming the program loses no saves.
    pub fn storage(self, storage: Storage) -> Self {
        Self { storage: Some(storage), ..self }
    }

    /// The settings that hold until the player changes them.
    pub fn settings(self, settings: Settings) -> Self {
        Self { settings, ..self }
    }

    /// Adds a button to an action.
    pub fn bind(self, action: Action, button: impl Into<Button>) -> Self {
        let button = button.into();
        self.setup(move |cx| cx.input.bind(action, button))
    }

    /// Takes a button away from every action, so that a stock one is free for something else.
    pub fn unbind(self, button: impl Into<Button>) -> Self {
        let button = button.into();
        self.setup(move |cx| cx.input.unbind(button))
    }

    /// Fixes the random numbers. Otherwise they differ each time in a window, and a test uses the seed 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Plays the game in a window until that is closed or no state is left. An error is printed, and is exit code 1.
    pub fn run(self) -> ExitCode {
        #[cfg(target_family = "wasm")]
        return as_program(|| super::web::play(self));
        #[cfg(not(target_family = "wasm"))]
        as_program(|| {
            let (window, mut run) = (self.window.clone(), self.start_afresh());
            run.tracer.is_off = true;
            super::window::play(window, &mut run, None)
        })
    }

    pub(crate) fn setup(mut self, step: impl FnOnce(&mut Context<G>) + 'static) -> Self {
        self.setup.push(Box::new(step));
        self
    }

    /// Starts the game for a player, on a seed of its own unless one was fixed.
    pub(crate) fn start_afresh(mut self) -> Run<G> {
        // In a browser, the hasher's keys are the same every time.
        let seed = self.seed.unwrap_or_else(|| std::hash::RandomState::new().hash_one(web_time::SystemTime::now()));
        let storage = self.storage.take().unwrap_or_else(Storage::for_this_program);
        self.start(seed, storage)
    }

    /// Starts the game as it was when `replay` began.
    pub(crate) fn start_as_in(mut self, replay: &Replay) -> crate::Result<Run<G>> {
        self.start = replay.start.clone();
        Ok(self.settings(replay.settings.clone()).start(replay.seed, replay.saves.to_storage()?))
    }

    pub(crate) fn start(self, seed: u64, storage: Storage) -> Run<G> {
        let settings = SettingsFile::open(storage.clone(), self.settings);
        let replay = Replay::new(seed, settings.settings().clone(), &storage, self.start.clone());
        let mut cx = Context::new(G::default(), seed);
        (cx.assets, cx.storage, cx.settings) = (self.assets, storage, settings.settings().clone());
        let story = story::read(&mut cx.assets, self.dialogue.as_deref(), self.start.yarn(), self.commands);
        story.map(|story| cx.set_story(story)).unwrap_or_else(|error| cx.fail(error));
        let translation = Translation::read(&mut cx.assets, &self.language);
        translation.map(|translation| cx.translation = translation).unwrap_or_else(|error| cx.fail(error));
        self.setup.into_iter().for_each(|step| step(&mut cx));
        cx.apply_settings();
        let mut stack = Stack::new(cx);
        self.start.open(&mut stack, self.first).unwrap_or_else(|error| stack.context_mut().fail(error));
        let sources = Sources {
            dialogue: self.dialogue,
            extra_yarn: self.start.yarn(),
            theme: self.theme,
            language: self.language,
        };
        Run::new(stack, replay, settings, sources)
    }
}

fn confined(mut assets: Assets) -> Assets {
    assets.is_confined = true;
    assets
}

/// Runs the whole of a program, and prints its warnings and its error.
pub(crate) fn as_program(main: impl FnOnce() -> crate::Result<()>) -> ExitCode {
    super::warnings::print_unless_logged();
    main().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
