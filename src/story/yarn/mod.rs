//! A compiler and a virtual machine for Yarn 2. They know nothing of the screen.
//!
//! A game seldom needs them: [`Dialogue`](super::Dialogue) runs a node, and shows it.
//!
//! ```
//! # use tallgrass::{flags::Flags, story::yarn::{Machine, Program, Step}, Random};
//! let source = "title: Start\n---\nOwl: {2 + 2} mice.\n===";
//! let program = Program::compile([("owl.yarn", source)], &[]).map_err(|mut errors| errors.remove(0))?;
//! let mut host = (Flags::default(), Random::new(1));
//! let Step::Line(line) = Machine::new("Start").next(&program, &mut host)? else { unreachable!() };
//! assert_eq!(line.markup("en")?.text(), "Owl: 4 mice.");
//! # Ok::<(), tallgrass::Error>(())
//! ```

mod blocks;
mod bookmark;
mod builtins;
mod condition;
mod cursor;
mod evaluate;
mod expression;
mod file;
mod machine;
#[cfg(feature = "tools")]
pub(crate) mod outline;
mod program;
mod signature;
mod statement;
mod step;
mod types;

pub use condition::Condition;
pub use evaluate::Host;
pub use machine::Machine;
pub use program::{Program, SourceLine};
pub use signature::{Count, Parameter, Signature};
pub use step::{Command, Line, Step};

pub(super) use builtins::{to_bool, to_number};
pub(super) use evaluate::{assign, read};
pub(super) use program::Use;
