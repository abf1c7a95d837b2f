//! Starting a game as far as it will go, and keeping what the checks need of it.

use super::{stand_ins::forgiving, yarn};
use crate::{
    App, Error, Result, Translation,
    error::OrNote,
    field::Location,
    input::{Action, Event},
    rpg::{Party, Tables, tables::FOLDER},
    state::{Context, Stack, StateStack},
    story::{
        Site, Story,
        yarn::{Program, Signature},
    },
    tools::crash::caught,
};
use serde::Serialize;
use std::{mem::swap, rc::Rc};

/// How long Confirm is pressed for, to get from a title screen to the first map.
const OPENING_TICKS: u32 = 300;

/// What is blamed for the place where a game starts.
pub(super) const SAVES: &str = "the game's `Saves`";

/// A game without its own Rust, so that the checks are compiled once and not for each game.
pub(in crate::tools) struct Game {
    /// It has the game's files, fonts, theme, translation and screen size.
    pub cx: Context<Party>,
    pub program: Rc<Program>,
    pub signatures: Vec<Signature>,
    /// If it uses the RPG kit.
    pub tables: Option<Rc<Tables>>,
    /// Without one, the objects of its maps are not events.
    pub has_overworld: bool,
    /// The map and the place that its saves fall back on.
    pub refuge: Option<(String, Location)>,
    /// The id of the map that a new game was seen to open, and the cell.
    pub beginning: Option<(String, Location)>,
    pub actions: Vec<String>,
    pub set_in_rust: Vec<String>,
    pub unread: Unread,
    pub faults: Vec<Error>,
    /// What stops it from starting, which the checks will most likely find too.
    pub opening_faults: Vec<Error>,
}

/// Text that could not be read. What seems to be missing may be in there, and is then no further fault.
#[derive(Default)]
pub(in crate::tools) struct Unread {
    pub yarn: Vec<String>,
    /// The whole of each file of tables that is at fault.
    pub tables: String,
}

impl Unread {
    pub fn yarn_has(&self, word: &str) -> bool {
        self.yarn.iter().any(|line| has_word(line, word))
    }

    /// Whether a fault is about a node whose title could not be read.
    pub fn excuses(&self, fault: &Error) -> bool {
        let node = fault.message().strip_prefix("there is no node `").and_then(|rest| rest.split('`').next());
        node.is_some_and(|node| self.yarn.iter().any(|line| !line.contains("<<") && has_word(line, node)))
    }
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|other| other == word)
}

impl Game {
    pub fn open<G: Default + Serialize + 'static>(app: App<G>) -> Self {
        let (mut cx, mut faults, mut unread) = (Context::new(G::default(), 0), Vec::new(), Unread::default());
        cx.assets = app.assets;
        let sources = yarn::read(&mut cx.assets, app.dialogue.as_deref(), &mut faults);
        let (story, errors) = Story::salvage(sources, app.commands);
        unread.yarn = yarn::lines_at_fault(story.program(), &errors);
        faults.extend(errors);
        let can_run = faults.is_empty();
        faults.extend(story.faults());
        cx.translation = Translation::salvage(&mut cx.assets, &app.language, &mut faults);
        for (code, _) in cx.translation.languages() {
            let is_sheet = |file: &str| file.starts_with(&format!("lang/{code}/")) && file.ends_with(".csv");
            if !faults.iter().any(|fault| fault.file().is_some_and(is_sheet) && !fault.message().contains("another")) {
                faults.extend(story.translation_faults(&cx.translation, code));
            }
        }
        let mut game = Self {
            cx: Context::new(Party::default(), 0),
            program: Rc::new(story.program().clone()),
            signatures: story.commands().signatures().cloned().collect(),
            tables: None,
            has_overworld: false,
            refuge: None,
            beginning: None,
            actions: Vec::new(),
            set_in_rust: app.set_in_rust,
            opening_faults: Vec::new(),
            unread,
            faults,
        };
        if can_run {
            cx.set_story(story);
        }
        let mut failures = Vec::new();
        for step in app.setup {
            caught(true, || step(&mut cx)).or_note(&mut failures);
            cx.take_failure().or_note(&mut failures);
        }
        let in_world = cx.world().faults(&mut cx.assets).into_iter();
        game.faults.extend(in_world.map(|fault| fault.in_file("the game's `World`")));
        let (uses_kit, can_run) = (cx.tables.is_some(), can_run && failures.is_empty());
        game.refuge = cx.refuge().and_then(|overworld| overworld.start());
        game.has_overworld = cx.world.is_some() || game.refuge.is_some();

        let mut stack = Stack::new(cx);
        let opened = caught(true, || {
            (app.first)(&mut stack);
            game.has_overworld |= stack.context().states().contains(&"Overworld");
            play_opening(&mut stack)
        });
        game.opening_faults.extend(opened.flatten().err().filter(|_| can_run));
        game.take_over(stack.context_mut());
        game.go_past(failures, uses_kit, app.theme);
        game
    }

    fn take_over<G: 'static>(&mut self, cx: &mut Context<G>) {
        if let Ok(site) = Site::seen(cx) {
            self.has_overworld = true;
            self.beginning = Some((site.id.clone(), site.field[crate::field::CharacterId::HERO].cell().into()));
        }
        self.actions = cx.input.actions().iter().map(|action| action.name().to_lowercase()).collect();
        self.cx.scene.set_size(cx.scene.size());
        swap(&mut self.cx.assets, &mut cx.assets);
        swap(&mut self.cx.fonts, &mut cx.fonts);
        swap(&mut self.cx.theme, &mut cx.theme);
        swap(&mut self.cx.translation, &mut cx.translation);
    }

    /// Reads the tables and the theme again, where setting the game up stopped at their first faults.
    fn go_past(&mut self, mut failures: Vec<Error>, uses_kit: bool, theme: Option<String>) {
        let assets = &mut self.cx.assets;
        if uses_kit {
            failures.retain(|failure| !failure.file().is_some_and(|file| file.starts_with(FOLDER)));
            let (tables, faults) = Tables::salvage(assets);
            let files: std::collections::BTreeSet<_> = faults.iter().filter_map(Error::file).collect();
            let text = |file| String::from_utf8_lossy(&assets.bytes(file).unwrap_or_default()).into_owned();
            self.unread.tables = files.into_iter().map(text).collect();
            self.faults.extend(faults);
            self.tables = Some(Rc::new(tables));
        }
        let theme = theme.and_then(|path| forgiving(assets, &mut self.faults, |assets| assets.theme(&path)).0);
        theme.into_iter().for_each(|theme| self.cx.theme = theme);
        self.add_unless_known(failures);
    }

    /// Adds those of `faults` that have not been found in another way.
    pub(super) fn add_unless_known(&mut self, faults: Vec<Error>) {
        for fault in faults {
            let is_like = |known: &Error| match fault.file() {
                None | Some(SAVES) => known.message() == fault.message(),
                file => file == known.file() && known.message() == fault.message(),
            };
            if !self.faults.iter().any(is_like) {
                self.faults.push(fault);
            }
        }
    }
}

/// Presses Confirm until a map opens. On the way, a game adds its fonts, and loads the files that its Rust names.
fn play_opening<G: 'static>(stack: &mut Stack<G>) -> Result<()> {
    let confirm = stack.context().input.buttons(Action::Confirm).next();
    for tick in 0..OPENING_TICKS {
        let event = match tick % 20 {
            18 => confirm.map(Event::Press),
            19 => confirm.map(Event::Release),
            _ => None,
        };
        stack.tick(event.as_slice())?;
        if stack.context().site.is_some() || stack.is_empty() {
            break;
        }
    }
    Ok(())
}
