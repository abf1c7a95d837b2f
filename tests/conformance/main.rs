//! Compares the engine with other programs' results, on data that is not part of this repository.
//!
//! ```sh
//! TALLGRASS_DATA=DIR cargo test --release --test conformance -- --ignored [FILTER]
//! ```

mod actors;
mod aseprite;
mod corpus;
mod pictures;
mod screen;
mod yarn;
