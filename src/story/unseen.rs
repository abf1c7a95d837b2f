//! Runs a node for what it does, with nothing shown and no time passing.

use super::{
    Story,
    commands::{Arguments, COMPUTED_NAME},
    yarn::{Machine, Step},
};
use crate::{Error, Result, state::Context};

/// A dialogue that has stopped this often is taken to be a loop that only a player or time could end.
const MOST_STOPS: u32 = 10_000;

impl<G: 'static> Story<G> {
    /// Lines are passed over, options are picked at random, and no command is waited for.
    pub(crate) fn play_unseen(
        &self,
        cx: &mut Context<G>,
        node: &str,
        is_left_out: &dyn Fn(&str) -> bool,
    ) -> Result<()> {
        let (program, mut machine, mut chosen) = (self.program(), Machine::new(node), None);
        for _ in 0..MOST_STOPS {
            let step = match chosen.take() {
                Some(option) => machine.choose(option, program, &mut self.host(cx))?,
                None => machine.next(program, &mut self.host(cx))?,
            };
            match step {
                Step::End => return Ok(()),
                Step::Line(_) => {}
                Step::Options(options) => {
                    let available = Vec::from_iter((0..options.len()).filter(|&option| options[option].is_available));
                    chosen = cx.random.pick(&available).copied();
                }
                Step::Command(command) => {
                    let (name, words) = (command.words[0].to_string(), &command.words[1..]);
                    let started = match command.has_fixed_name {
                        false => Err(Error::new(COMPUTED_NAME)),
                        true if is_left_out(&name) => Ok(()),
                        true => self.commands().start(cx, &name, Arguments::new(words, machine.event())).map(drop),
                    };
                    started.map_err(|error| machine.locate(program, error))?;
                }
            }
        }
        Err(machine.locate(program, Error::new(format!("`{node}` does not end without a player"))))
    }
}
