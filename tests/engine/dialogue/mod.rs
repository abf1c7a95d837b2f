//! Flags, Yarn, and dialogue in a game.

mod commands;
mod faults;
mod flags;
mod language;
mod playing;
mod resuming;
mod tagging;
mod translation;

use tallgrass::{
    flags::{Flags, Value},
    prelude::*,
    story::{
        Dialogue,
        yarn::{Machine, Program, Step},
    },
    testing::Playtest,
};

/// A file whose first node is `Start`, with this body. Its lines start at line 3.
fn start(body: &str) -> String {
    format!("title: Start\n---\n{body}\n===\n")
}

/// What goes in a body to end one node and start another.
fn then(title: &str) -> String {
    format!("\n===\ntitle: {title}\n---\n")
}

fn compile(source: &str) -> Result<Program, Vec<Error>> {
    Program::compile([("test.yarn", source)], &[])
}

/// Reads a dialogue with no game around it.
struct Reading {
    program: Program,
    machine: Machine,
    host: (Flags, Random),
}

impl Reading {
    #[track_caller]
    fn new(body: &str) -> Self {
        let program = compile(&start(body)).unwrap();
        Self { program, machine: Machine::new("Start"), host: (Flags::default(), Random::new(1)) }
    }

    fn next(&mut self) -> Result<String> {
        self.machine.next(&self.program, &mut self.host).and_then(describe)
    }

    fn choose(&mut self, option: usize) -> Result<String> {
        self.machine.choose(option, &self.program, &mut self.host).and_then(describe)
    }

    /// Every stop to the end, taking these options in turn.
    fn rest(&mut self, choices: &[usize]) -> Result<Vec<String>> {
        let (mut stops, mut choices) = (Vec::<String>::new(), choices.iter());
        loop {
            let choice = stops.last().filter(|last| last.starts_with("->")).and_then(|_| choices.next());
            match choice.map(|&option| self.choose(option)).unwrap_or_else(|| self.next())? {
                end if end == "END" => return Ok(stops),
                stop => stops.push(stop),
            }
        }
    }
}

fn describe(step: Step) -> Result<String> {
    Ok(match step {
        Step::Line(line) => line.markup("en")?.text().into(),
        Step::Options(options) => {
            let shown = options
                .iter()
                .map(|it| Ok(format!("{} {}", if it.is_available { "->" } else { "->x" }, it.markup("en")?.text())));
            shown.collect::<Result<Vec<_>>>()?.join(" ")
        }
        Step::Command(command) => {
            format!("<<{}>>", command.words.iter().map(Value::to_string).collect::<Vec<_>>().join("|"))
        }
        Step::End => "END".into(),
    })
}

/// Runs the dialogues in the game's data side by side, as a map does with its events.
struct Stage;

type Game = Vec<Dialogue>;

impl Stage {
    fn each(cx: &mut Context<Game>, advance: fn(&mut Dialogue, &mut Context<Game>) -> tallgrass::story::Progress) {
        let mut dialogues = std::mem::take(&mut cx.game);
        dialogues.iter_mut().for_each(|dialogue| _ = advance(dialogue, cx));
        cx.game = dialogues;
    }
}

impl State<Game> for Stage {
    fn enter(&mut self, cx: &mut Context<Game>) -> Result<()> {
        cx.every(Ticks(1), |cx| Self::each(cx, Dialogue::tick));
        Ok(())
    }

    fn resume(&mut self, cx: &mut Context<Game>) -> Result<()> {
        Self::each(cx, Dialogue::resume);
        Ok(())
    }

    fn runs_while_covered(&self) -> bool {
        true
    }
}

fn app(body: &str, files: &[(&str, &[u8])]) -> App<Game> {
    let files = files.iter().map(|(name, bytes)| (*name, bytes.to_vec()));
    App::new(Stage).assets(Assets::embedded(files.chain([("dialogue/test.yarn", start(body).into_bytes())])))
}

/// A game that has begun `Start`.
#[track_caller]
fn playing(body: &str) -> Playtest<Game> {
    begin(Playtest::new(app(body, &[])), &["Start"])
}

#[track_caller]
fn begin(mut play: Playtest<Game>, nodes: &[&str]) -> Playtest<Game> {
    play.context_mut().game = nodes.iter().map(|node| Dialogue::new(node)).collect();
    play.wait(Ticks(1));
    play
}

/// Confirms until these words are on screen.
#[track_caller]
fn read_to<'a>(play: &'a mut Playtest<Game>, words: &str) -> &'a mut Playtest<Game> {
    for _ in 0..200 {
        if play.sees(words) {
            return play;
        }
        play.press(Action::Confirm);
    }
    panic!("`{words}` never came; the screen says {:?}", play.texts());
}
