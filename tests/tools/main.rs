//! The tools, each tried on small games with a fault planted in them.

#![allow(missing_docs)]

mod balance;
mod check;
mod games;
mod monkey;
mod reload;
mod replays;
mod tiled;
