//! Tile layers made in code, and grids.

use crate::{
    picture::{GREEN, RED, gpu, pixels, plain},
    seeded,
};
use proptest::prelude::*;
use std::collections::BTreeMap;
use tallgrass::{
    Tile, TileLayer,
    map::{Grid, Orientation, Stagger},
    prelude::*,
};

fn red_and_green() -> [Image; 2] {
    [RED, GREEN].map(|color| plain(uvec2(4, 4), color))
}

fn grids() -> impl Strategy<Value = Grid> {
    (0..4_usize, any::<[bool; 2]>(), 4..20_u32, 4..20_u32, 0..3_u32).prop_map(
        |(kind, [columns, even], width, height, side)| {
            let stagger = Stagger { columns, even };
            let orientations = [
                Orientation::Orthogonal,
                Orientation::Isometric { rows: side },
                Orientation::Staggered(stagger),
                Orientation::Hexagonal { stagger, side: side * 2 },
            ];
            Grid { orientation: orientations[kind], tile_size: uvec2(width, height) * 2 }
        },
    )
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_layer_holds_what_was_last_set(edits in prop::collection::vec((-20..20, -20..20, 0..3_u32, any::<[bool; 4]>()), 0..200)) {
        let (mut layer, mut model) = (TileLayer::new(red_and_green(), uvec2(4, 4)), BTreeMap::new());
        let untouched = layer.clone();
        for (x, y, index, [flip_x, flip_y, flip_diagonal, turn_120]) in edits {
            let tile = (index < 2).then_some(Tile { index, flip_x, flip_y, flip_diagonal, turn_120 });
            layer.set(ivec2(x, y), tile).unwrap();
            model.insert([x, y], tile);
        }
        for (&cell, &tile) in &model {
            prop_assert_eq!(layer.get(cell.into()), tile);
            prop_assert!(tile.is_none() || layer.bounds().contains(layer.grid().cell_rect(cell.into()).max));
        }
        prop_assert_eq!(layer.iter().count(), model.values().flatten().count());
        prop_assert_eq!(untouched.iter().count(), 0);
    }

    #[test]
    fn the_middle_of_a_cell_is_in_that_cell(grid in grids(), x in -50..50, y in -50..50, dx in -0.24..0.24_f32, dy in -0.24..0.24_f32) {
        let rect = grid.cell_rect(ivec2(x, y));
        prop_assert_eq!(grid.cell_at(rect.center() + rect.size() * vec2(dx, dy)), ivec2(x, y));
    }
}

#[test]
fn a_tile_or_a_cell_out_of_range_is_an_error() {
    let mut layer = TileLayer::new(red_and_green(), uvec2(4, 4));
    assert!(layer.set(IVec2::ZERO, Some(Tile::new(2))).is_err() && layer.set(IVec2::MIN, Some(Tile::new(0))).is_err());
    assert_eq!((layer.iter().count(), layer.get(IVec2::MAX)), (0, None));
}

#[test]
fn a_large_layer_costs_what_the_screen_holds_at_any_zoom() {
    let half = |cell: IVec2| Some(Tile::new(u32::from(cell.x >= 512)));
    let layer = TileLayer::from_fn(red_and_green(), uvec2(1024, 1024), uvec2(4, 4), half).unwrap();
    for zoom in [1.0, 0.1, 0.01] {
        let (mut scene, mut gpu) = (Scene::new(vec2(32.0, 32.0)), gpu());
        let world = scene.spawn(Actor::camera(Camera { position: Vec2::splat(2048.0), zoom, ..Camera::default() }));
        scene.spawn_under(world, Actor::new(layer.clone()));
        let picture = gpu.screenshot(&mut scene).unwrap();
        // A sampled cell is about two pixels wide, so the border may move by that.
        assert!(
            pixels(&picture).all(|(at, color)| (color == RED && at.x < 19) || (color == GREEN && at.x > 13)),
            "at {zoom}"
        );
        assert!(gpu.stats().quads < 20_000, "{} quads at {zoom}", gpu.stats().quads);
    }
}
