//! What the rules see in a part of a zone, for the inspector to draw.

use super::Zone;
use crate::geom::{Rect, Vec2};

/// All in the pixels of the map.
#[derive(Default)]
pub(crate) struct Survey {
    /// The corners of the boxes that deal a blow just now.
    pub hit_boxes: Vec<[Vec2; 4]>,
    pub hurt_boxes: Vec<[Vec2; 4]>,
    /// The ends of each, and whether it is low.
    pub walls: Vec<([Vec2; 2], bool)>,
    /// The middle and the radius of each thing, and whether it is solid.
    pub footprints: Vec<(Vec2, f32, bool)>,
}

impl Survey {
    pub(super) fn of(zone: &Zone, area: Rect) -> Self {
        let walls = zone.walls.edges.near(area).filter(|edge| edge.from != edge.to);
        let mut survey = Self { walls: walls.map(|it| ([it.from, it.to], it.is_low)).collect(), ..Self::default() };
        for thing in zone.slots_in(area.grown(zone.kinds.reach)).map(|slot| &zone.things[slot]) {
            let cel = thing.cel(zone.ledger.clock);
            let corners = |bounds: Rect| bounds.corners().map(|corner| thing.placement().transform_point2(corner));
            survey.hit_boxes.extend(cel.hit.iter().filter(|_| thing.blow().is_some()).map(|it| corners(it.bounds)));
            survey.hurt_boxes.extend(cel.hurt.iter().filter(|_| thing.health() > 0).map(|it| corners(it.bounds)));
            survey.footprints.push((thing.position, thing.kind.row.radius, thing.kind.row.solid));
        }
        survey
    }
}
