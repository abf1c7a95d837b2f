//! A game's dialogue, together with the commands that it can use.

use super::{
    commands::{Commands, flag_read_by},
    yarn::{Condition, Host, Program, Use},
};
use crate::{
    Assets, Error, Random, Result, Translation,
    assets::extension,
    flags::{EventId, Flag, Flags, Value},
    state::Context,
    text::Markup,
};
use std::rc::Rc;

/// Where a game's Yarn is, unless it says otherwise.
const FOLDER: &str = "dialogue";
/// How many faults one error lists.
const MOST_LISTED: usize = 20;

/// All of a game's Yarn, compiled, and the [`Commands`] that it can use. [`App`](crate::App) makes it, and
/// [`Context::story`] gives it.
///
/// ```
/// # use tallgrass::story::{Story, commands::Commands};
/// let source = "title: Well\n---\n<<give_itme bucket>>\n===";
/// let story = Story::<()>::compile([("well.yarn", source)], Commands::default()).map_err(|mut all| all.remove(0))?;
/// assert!(story.faults()[0].message().contains("did you mean `give_item`?"));
/// # Ok::<(), tallgrass::Error>(())
/// ```
pub struct Story<G = ()> {
    program: Program,
    commands: Commands<G>,
}

impl<G: 'static> Story<G> {
    /// Compiles pairs of a file's name and its text, or gives every fault in them.
    pub fn compile(
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
        commands: Commands<G>,
    ) -> Result<Self, Vec<Error>> {
        Ok(Self { program: Program::compile(files, &commands.function_signatures())?, commands })
    }

    /// Like [`Story::compile`], but it keeps all that could be read. That is fit to be checked, and not to be played.
    #[cfg(feature = "tools")]
    pub(crate) fn salvage(files: Vec<(String, String)>, commands: Commands<G>) -> (Self, Vec<Error>) {
        let (program, errors) = Program::salvage(files, &commands.function_signatures());
        (Self { program, commands }, errors)
    }

    fn empty(commands: Commands<G>) -> Self {
        let no_files: [(&str, &str); 0] = [];
        Self { program: Program::compile(no_files, &commands.function_signatures()).unwrap_or_default(), commands }
    }

    /// Compiles a `.yarn` file, or all those in a folder and the folders inside it.
    pub fn read(assets: &mut Assets, path: &str, commands: Commands<G>) -> Result<Self, Vec<Error>> {
        Self::compile(sources(assets, path).map_err(|error| vec![error])?, commands)
    }

    /// The compiled Yarn.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The commands and functions that it can use.
    pub fn commands(&self) -> &Commands<G> {
        &self.commands
    }

    /// What compiles but would fail when reached: unknown nodes, commands and functions, wrong arguments, and broken
    /// markup.
    pub fn faults(&self) -> Vec<Error> {
        let mut lost = 0;
        self.program.check_uses(|name| match name {
            Use::Command(words) => self.commands.check(&words),
            Use::Function(name) => self.commands.check_function(name),
            Use::Node(title) if self.program.has_node(title) => Ok(()),
            Use::Node(title) => {
                lost += 1;
                Err(Error::another_unknown(lost - 1, "node", title, self.program.nodes()))
            }
            Use::Markup(text, value_count) => Markup::check(text, value_count),
        })
    }

    /// The lines that a player of `language` would not see rightly translated: those with no translation, those that
    /// have changed since, and those whose translation has broken markup.
    pub fn translation_faults(&self, translation: &Translation, language: &str) -> Vec<Error> {
        let lines = self.program.lines().filter(|_| !translation.is_own(language));
        let faults = lines.filter_map(|line| {
            let Some(row) = line.id.and_then(|id| translation.line_in(language, id)) else {
                let error = Error::new(format!("this line has no translation into `{language}`"));
                return Some(error.in_file(line.file).at_line(line.line));
            };
            let has_changed = row.is_stale || row.source.as_ref().is_some_and(|source| source != line.text);
            let stale = || has_changed.then(|| Error::new(format!("`{}` has changed since it was translated", row.id)));
            Markup::check(&row.text, line.values.len()).err().or_else(stale).map(|error| row.locate(error))
        });
        faults.collect()
    }

    /// Compiles what could follow `<<if`, such as `$bridge_mended and not $self_paid and has_item("pass")`.
    pub fn condition(&self, source: &str) -> Result<Condition> {
        self.program.condition(source)
    }

    /// Whether a condition holds for `event`, whose self switches are its `$self_` variables.
    pub fn holds(&self, condition: &Condition, cx: &mut Context<G>, event: &EventId) -> Result<bool> {
        condition.holds(&self.program, &mut self.host(cx), event)
    }

    /// The flags whose [changes](Flags::changes) can change a condition, or `None` if something else can too.
    pub fn flags_of(&self, condition: &Condition, event: &EventId) -> Option<Vec<Flag>> {
        condition.flags(event, flag_read_by)
    }

    pub(super) fn host<'a>(&'a self, cx: &'a mut Context<G>) -> impl Host {
        GameHost { commands: &self.commands, cx }
    }
}

struct GameHost<'a, G> {
    commands: &'a Commands<G>,
    cx: &'a mut Context<G>,
}

impl<G: 'static> Host for GameHost<'_, G> {
    fn flags(&mut self) -> &mut Flags {
        &mut self.cx.flags
    }

    fn random(&mut self) -> &mut Random {
        &mut self.cx.random
    }

    fn call(&mut self, function: &str, arguments: &[Value], event: &EventId) -> Result<Value> {
        self.commands.call(self.cx, function, arguments, event)
    }
}

impl<G: 'static> Context<G> {
    /// The game's dialogue. With none, it still has the stock commands.
    pub fn story(&self) -> Rc<Story<G>> {
        let story = self.story.clone().and_then(|story| story.downcast().ok());
        story.unwrap_or_else(|| Rc::new(Story::empty(Commands::default())))
    }

    /// Puts other dialogue in the place of the game's. Running [`Dialogue`](super::Dialogue)s find their places in it.
    pub(crate) fn set_story(&mut self, story: Story<G>) {
        self.flags.declare(story.program.variables.clone());
        self.story = Some(Rc::new(story));
    }
}

/// The story of a starting game, with one more file if there is `extra`. Only the default folder may be missing.
pub(crate) fn read<G: 'static>(
    assets: &mut Assets,
    path: Option<&str>,
    extra: Option<(String, String)>,
    commands: Commands<G>,
) -> Result<Story<G>> {
    let files = path.or(assets.has(FOLDER).then_some(FOLDER)).map(|path| sources(assets, path)).transpose()?;
    Story::compile(files.into_iter().flatten().chain(extra), commands).map_err(as_one)
}

/// The name and the text of each file.
fn sources(assets: &mut Assets, path: &str) -> Result<Vec<(String, String)>> {
    paths(assets, path)?.into_iter().map(|path| Ok((path.clone(), assets.text(&path)?))).collect()
}

fn as_one(mut errors: Vec<Error>) -> Error {
    if errors.len() == 1 {
        return errors.remove(0);
    }
    let listed: Vec<_> = errors.iter().take(MOST_LISTED).map(Error::to_string).collect();
    Error::new(format!("the dialogue has {} faults, starting with:\n{}", errors.len(), listed.join("\n")))
}

/// The paths of the Yarn of a game that names this file or folder, or none.
#[cfg(feature = "tools")]
pub(crate) fn yarn_files(assets: &mut Assets, path: Option<&str>) -> Result<Vec<String>> {
    path.or(assets.has(FOLDER).then_some(FOLDER)).map_or(Ok(Vec::new()), |path| paths(assets, path))
}

fn paths(assets: &mut Assets, path: &str) -> Result<Vec<String>> {
    if extension(path) == "yarn" { Ok(vec![path.into()]) } else { assets.find_all(path, "yarn") }
}
