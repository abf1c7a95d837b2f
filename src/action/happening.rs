//! What a tick reports.

use super::ThingId;
use crate::geom::Vec2;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Something that happened in a [`Zone::tick`](super::Zone::tick), which the game may want to answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Happening {
    /// A blow landed.
    Hit {
        /// Who was struck.
        thing: ThingId,
        /// Who struck, or launched what struck.
        by: ThingId,
        /// Where the hit box and the hurt box first overlap.
        point: Vec2,
    },
    /// Something lost the last of its health, and is gone. It follows the `Hit`.
    Died {
        /// Its handle, which is now stale.
        thing: ThingId,
        /// Its kind.
        kind: Rc<str>,
        /// Who killed it.
        by: ThingId,
    },
    /// A pick-up was taken, and is gone.
    Collected {
        /// Its handle, which is now stale.
        thing: ThingId,
        /// Its kind.
        kind: Rc<str>,
        /// Who took it.
        by: ThingId,
    },
    /// A move came to its `step`.
    Performed {
        /// Who is making it.
        thing: ThingId,
        /// Its name.
        name: Rc<str>,
    },
    /// Something that has health came into an area.
    Entered {
        /// Who came.
        thing: ThingId,
        /// The area's name, or else its class.
        area: Rc<str>,
    },
    /// Something that has health went out of an area.
    Left {
        /// Who went.
        thing: ThingId,
        /// The area's name, or else its class.
        area: Rc<str>,
    },
}
