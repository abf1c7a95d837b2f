//! The RPG kit, through its public API.

mod world;
