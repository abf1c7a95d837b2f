//! Maps through the GPU. Each letter is a pixel of the tileset.

use super::{tiled::encode, *};
use crate::picture::{is_near, shoot};

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;
const TURN_120: u32 = 1 << 28;

/// One tile, four pixels by two, in cells of two by two.
const WIDE: &str = r#"<tileset firstgid="1" tilewidth="4" tileheight="2"><image source="tiles.png"/></tileset>"#;

fn with_layer(size: [u32; 2], attributes: &str, tileset: &str, cells: &str) -> String {
    tmx(size, attributes, &format!("{tileset}{}", csv_layer("", cells)))
}

#[test]
fn the_diagonal_flip_comes_first() {
    let flips = [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y];
    let gids: Vec<_> =
        [0, DIAGONAL].iter().flat_map(|diagonal| flips.map(|flip| (1 | flip | diagonal).to_string())).collect();
    assert_eq!(drawn(&with_layer([8, 1], "", TILESET, &gids.join(","))), ["abbaijjiaiiabjjb", "ijjiabbabjjbaiia"]);
}

#[test]
fn a_large_tile_stands_on_the_bottom_left_of_its_cell() {
    assert_eq!(
        drawn(&with_layer([2, 2], "", WIDE, &format!("0,0,{},0", 1 | DIAGONAL))),
        ["ai..", "bj..", "ck..", "dl.."]
    );
    let offset = WIDE.replace("<image", r#"<tileoffset x="-1" y="1"/><image"#);
    assert_eq!(drawn(&with_layer([3, 2], "", &offset, "0,1,0,0,0,0")), ["......", ".abcd.", ".ijkl.", "......"]);
}

#[test]
fn a_large_tile_shows_when_its_cell_is_far_out_of_view() {
    let mut rows = vec![".".repeat(900); 900];
    rows[0].replace_range(899.., "z");
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    let map = with_layer([1, 1], "", r#"<tileset><tile id="0"><image source="big.png"/></tile></tileset>"#, "1");
    let mut assets = files_and_images(&[("map.tmx", &map)], &[("big.png", &rows)]);
    let corner = Options { origin: Some(ivec2(-899, 898)), size: Some(uvec2(2, 1)), ..Options::default() };
    assert_eq!(letters(&export(&mut assets, "map.tmx", corner)), ["z."]);
}

#[test]
fn the_render_order_decides_which_tile_is_on_top() {
    let top_row = |order| drawn(&with_layer([3, 1], &format!(r#"renderorder="{order}""#), WIDE, "1,2,0")).remove(0);
    assert_eq!([top_row("right-down"), top_row("left-up")], ["abefgh", "abcdgh"]);
    let tall = format!("{},{}", 1 | DIAGONAL, 2 | DIAGONAL);
    let top_row = |order| drawn(&with_layer([1, 2], &format!(r#"renderorder="{order}""#), WIDE, &tall)).remove(0);
    assert_eq!([top_row("left-down"), top_row("right-up")], ["em", "ck"]);
}

#[test]
fn each_orientation_puts_cells_where_tiled_does() {
    let map = |attributes: &str| {
        let layer = csv_layer("", "1,2,3,4");
        drawn(&format!(r#"<map width="2" height="2" tilewidth="4" tileheight="4" {attributes}>{TILESET}{layer}</map>"#))
    };
    let place = |picture: &[String], letter| {
        picture.iter().enumerate().find_map(|(y, row)| Some([row.find(letter)?, y - 2])).unwrap()
    };
    let cases = [
        (r#"orientation="isometric""#, [[2, 0], [4, 2], [0, 2], [2, 4]]),
        (r#"orientation="staggered" staggeraxis="y" staggerindex="odd""#, [[0, 0], [4, 0], [2, 2], [6, 2]]),
        (r#"orientation="staggered" staggeraxis="x" staggerindex="even""#, [[0, 2], [2, 0], [0, 6], [2, 4]]),
        (
            r#"orientation="hexagonal" hexsidelength="2" staggeraxis="y" staggerindex="even""#,
            [[2, 0], [6, 0], [0, 3], [4, 3]],
        ),
        (
            r#"orientation="hexagonal" hexsidelength="2" staggeraxis="x" staggerindex="odd""#,
            [[0, 0], [3, 2], [0, 4], [3, 6]],
        ),
    ];
    for (attributes, expected) in cases {
        let picture = map(attributes);
        assert_eq!(['a', 'c', 'e', 'g'].map(|letter| place(&picture, letter)), expected, "{attributes}");
    }
}

#[test]
fn on_a_hexagonal_map_the_two_turns_make_half_a_circle() {
    let map = with_layer([1, 1], r#"orientation="hexagonal""#, TILESET, &(1 | DIAGONAL | TURN_120).to_string());
    assert_eq!(drawn(&map), ["ji", "ba"]);
}

#[test]
fn chunks_at_negative_coordinates_are_in_place() {
    let chunks = r#"<chunk x="-1" y="-1" width="1" height="1">1</chunk><chunk x="0" y="0" width="1" height="1">2</chunk>
        <chunk x="-100000" y="100000" width="1" height="1">3</chunk>"#;
    let map = |attributes: &str| {
        let text =
            tmx([1, 1], &format!(r#"infinite="1" {attributes}"#), &format!("{TILESET}{}", csv_layer("", chunks)));
        let middle = Options { origin: Some(ivec2(2, 2)), size: Some(uvec2(4, 4)), ..Options::default() };
        letters(&export(&mut files(&[("map.tmx", &text)]), "map.tmx", middle))
    };
    assert_eq!(map(""), ["ab..", "ij..", "..cd", "..kl"]);
    assert_eq!(map(r#"orientation="hexagonal" hexsidelength="2""#), [".ab.", ".ij.", "..cd", "..kl"]);
}

#[test]
fn tiles_can_be_fitted_to_the_grid() {
    let map = |fill| {
        let tileset = WIDE.replace("firstgid", &format!(r#"tilerendersize="grid" fillmode="{fill}" firstgid"#));
        drawn(&format!(
            r#"<map width="1" height="1" tilewidth="4" tileheight="4">{tileset}{}</map>"#,
            csv_layer("", "1")
        ))
    };
    assert_eq!(map("stretch"), ["abcd", "abcd", "ijkl", "ijkl"]);
    assert_eq!(map("preserve-aspect-fit"), ["....", "abcd", "ijkl", "...."]);
}

#[test]
fn collections_take_parts_of_images_embedded_data_and_colour_keys() {
    let data = encode(&*png(&["xy", "zx"]));
    let tileset = format!(
        r#"<tileset><tile id="7" x="3" y="0" width="2" height="2"><image source="tiles.png"/></tile>
        <tile id="2"><image format="png" trans="78c864"><data encoding="base64">{data}</data></image></tile></tileset>"#
    );
    assert_eq!(drawn(&with_layer([2, 1], "", &tileset, "8,3")), ["de.y", "lmz."]);
}

#[test]
fn an_animation_changes_frame_just_after_each_duration_in_layers_and_objects() {
    let frames = r#"<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile>"#;
    let tileset = TILESET.replace(
        "</tileset>",
        &format!(r#"{frames}</tileset><objectgroup><object gid="1" x="2" y="2"/></objectgroup>"#),
    );
    let mut assets = files(&[("map.tmx", &with_layer([2, 1], "", &tileset, "1,0"))]);
    for (at_ms, expected) in [(0, "cdcd"), (100, "cdcd"), (101, "efef"), (150, "efef"), (151, "cdcd")] {
        assert_eq!(
            letters(&export(&mut assets, "map.tmx", Options { at_ms: Some(at_ms), ..Options::default() }))[0],
            expected
        );
    }

    let (mut scene, mut gpu) = (Scene::new(vec2(4.0, 2.0)), gpu());
    scene.spawn_map(&assets.map("map.tmx").unwrap());
    for tick in 1..=10 {
        scene.update().unwrap();
        let expected = if (7..=9).contains(&tick) { "efef" } else { "cdcd" };
        assert_eq!(letters(&gpu.screenshot(&mut scene).unwrap())[0], expected, "at tick {tick}");
    }
}

#[test]
fn tile_objects_are_aligned_flipped_turned_and_stretched() {
    let object = |alignment: &str, attributes: &str| {
        let tileset = TILESET.replace("firstgid", &format!(r#"objectalignment="{alignment}" firstgid"#));
        drawn(&tmx([2, 2], "", &format!(r#"{tileset}<objectgroup><object x="2" y="2" {attributes}/></objectgroup>"#)))
            .join(" ")
    };
    assert_eq!(object("unspecified", r#"gid="1""#), "..ab ..ij .... ....");
    assert_eq!(object("center", &format!(r#"gid="{}""#, 1 | FLIP_X)), ".... .ba. .ji. ....");
    assert_eq!(object("topright", r#"gid="1" rotation="90""#), "ia.. jb.. .... ....");
    assert_eq!(object("top", r#"gid="1" width="3" height="2""#).matches(['a', 'b']).count(), 3);
    assert_eq!(object("bottom", r#"gid="1" width="4" height="2""#), "aabb iijj .... ....");
    assert_eq!(object("center", r#"gid="1" visible="0""#), ".... .... .... ....");
}

#[test]
fn a_stretched_object_takes_the_columns_that_tiled_takes() {
    let tileset = r#"<tileset tilewidth="8" tileheight="1"><image source="tiles.png"/></tileset>"#;
    let row = |place: &str| {
        drawn(&tmx([7, 1], "", &format!(r#"{tileset}<objectgroup><object gid="1" y="1" {place}/></objectgroup>"#)))
            .remove(0)
    };
    assert_eq!(row(r#"x="2" width="4""#), "..aceg........");
    assert_eq!(row(r#"x="2.25" width="11.3""#), "..aabcddeffghh");
}

#[test]
fn objects_are_drawn_from_the_top_down_unless_the_layer_says_otherwise() {
    let objects = r#"<object gid="1" y="3"/><object gid="2" y="2"/>"#;
    let column = |order| {
        drawn(&tmx([1, 2], "", &format!(r#"{TILESET}<objectgroup draworder="{order}">{objects}</objectgroup>"#)))
            .concat()
    };
    assert_eq!([column("topdown"), column("index")], ["cdabij..", "cdklij.."]);
}

#[test]
fn an_image_layer_repeats_both_ways_from_its_offset() {
    let map =
        tmx([6, 2], "", r#"<imagelayer offsetx="2" offsety="1" repeatx="1"><image source="tiles.png"/></imagelayer>"#);
    assert_eq!(drawn(&map)[..4], ["..............", "ghabcdefghabcd", "opijklmnopijkl", ".............."]);
}

#[test]
fn a_group_hands_down_its_offset_opacity_tint_and_visibility() {
    let layer = csv_layer(r##"name="in" offsety="1" opacity="0.5" tintcolor="#ff80ff""##, "1");
    let map = |attributes| {
        tmx(
            [1, 1],
            "",
            &format!(r##"{TILESET}<group offsetx="1" opacity="0.5" tintcolor="#ffff00" {attributes}>{layer}</group>"##),
        )
    };
    let picture = export(&mut files(&[("map.tmx", &map(""))]), "map.tmx", Options::default());
    let (corner, inside) = (picture.pixel(UVec2::ZERO), picture.pixel(UVec2::ONE));
    assert!(corner.a == 0 && is_near(inside * Color::rgb(64, 64, 64), Color::rgba(24, 25, 0, 64)), "{inside}");

    let hidden = map(r#"visible="0""#);
    assert_eq!(drawn(&hidden), ["...", "...", "..."]);
    let only = Options { layer: Some("in".into()), ..Options::default() };
    assert_eq!(export(&mut files(&[("map.tmx", &hidden)]), "map.tmx", only).pixel(UVec2::ONE), inside);
}

#[test]
fn parallax_is_measured_from_the_maps_origin_and_left_out_of_an_export() {
    let layers = format!(r#"{TILESET}<group parallaxx="0.5">{}</group>"#, csv_layer(r#"parallaxx="0.5""#, "0,0,1,0"));
    let text = tmx([4, 1], r#"parallaxoriginx="4""#, &layers);
    assert_eq!(drawn(&text)[0], "....ab..");
    for (x, expected) in [(4.0, "....ab.."), (8.0, "...ab...")] {
        let mut scene = Scene::new(vec2(8.0, 2.0));
        scene.background = Color::TRANSPARENT;
        let world = scene.spawn(Actor::camera(Camera { position: vec2(x, 1.0), ..Camera::default() }));
        scene.spawn_map_under(world, &load(&text).unwrap());
        assert_eq!(letters(&shoot(&mut scene))[0], expected);
    }
}

#[test]
fn a_game_finds_layers_and_objects_by_name() {
    let sign = r#"<object name="sign" x="10" y="20" width="100" height="40"><text halign="center" valign="bottom">Inn</text></object>"#;
    let objects = format!(
        r#"<objectgroup name="people"><object name="chest" gid="1" x="4" y="2"/><object name="zone"/>{sign}</objectgroup>"#
    );
    let text = tmx([1, 1], "", &format!("{TILESET}{}{objects}", csv_layer(r#"name="ground""#, "1")));
    let mut scene = Scene::default();
    scene.spawn_map(&load(&text).unwrap());
    assert_eq!((scene.actor_at(vec2(5.0, 1.0)), scene.find("zone")), (scene.find("chest"), None));
    let words = scene.actor(scene.find("sign").unwrap());
    let area = words.bounds().unwrap();
    assert!(
        words.parent() == scene.find("people") && (area.center().x - 60.0).abs() <= 0.5 && area.max.y == 60.0,
        "{area:?}"
    );

    let ground = scene.find("ground").unwrap();
    assert!(letters(&shoot(&mut scene))[0].starts_with("ab"));
    scene.actor_mut(ground).set_tile(IVec2::ZERO, Some(tallgrass::Tile::new(3)));
    assert!(letters(&shoot(&mut scene))[0].starts_with("gh"));
    scene.actor_mut(ground).set_tile(IVec2::ZERO, Some(tallgrass::Tile::new(4)));
    assert!(scene.update().is_err());
}

#[test]
fn a_picture_larger_than_one_piece_is_joined_up() {
    let map = tmx([1100, 1], "", r#"<imagelayer repeatx="1"><image source="tiles.png"/></imagelayer>"#);
    assert_eq!(drawn(&map), TILES.map(|row| row.repeat(275)));
}
