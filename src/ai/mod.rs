//! Deciding what a creature does, and finding its way.
//!
//! A [`StateMachine`] or a [`Tree`] is a [`Brain`]: a definition, which any number of creatures share. Each of them has a
//! [`Mind`] of its own, which is small, can be saved, and reads as text. [`Steering`] turns a decision into a way to go.

mod machine;
mod mind;
mod mode;
mod node;
mod path;
mod steering;
mod tree;

pub use machine::StateMachine;
pub use mind::{Brain, Mind, Status};
pub use mode::Mode;
pub use node::Node;
pub use path::{Ground, find_path};
pub use steering::Steering;
pub use tree::Tree;

type Deed<C> = Box<dyn Fn(&mut C)>;
type Test<C> = Box<dyn Fn(&mut C) -> bool>;
type Work<C> = Box<dyn Fn(&mut C) -> Status>;

/// Whether a saved field has its default, and so can be left out.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
