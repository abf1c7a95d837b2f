//! What the tiles of a map let a walker do.

use super::WAYS;
use crate::{
    Error, Map, Result, TileLayer,
    geom::{Direction, IVec2, Rect, Vec2, vec2},
    map::{Object, Orientation, Properties, TileInfo},
};
use std::{fmt, sync::Arc};

/// The marks that the rules know, each standing for the bit at its place. Walls and ledges are in the order of `WAYS`.
#[rustfmt::skip]
pub(crate) const MARKS: [&str; 12] = [
    "wall_down", "wall_left", "wall_right", "wall_up",
    "ledge_down", "ledge_left", "ledge_right", "ledge_up",
    "solid", "counter", "ice", "bridge",
];
const LEDGES: u16 = 0xf0;
const SOLID: u16 = 1 << 8;
const COUNTER: u16 = 1 << 9;
const ICE: u16 = 1 << 10;
const BRIDGE: u16 = 1 << 11;

fn wall(way: Direction) -> u16 {
    WAYS.iter().position(|&other| other == way).map_or(0, |place| 1 << place)
}

fn ledge(way: Direction) -> u16 {
    wall(way) << 4
}

/// The cells of a map, as one who walks on them finds them.
///
/// A tile has a *mark* if it, or its layer, has a true property, a class, an LDtk tag or an IntGrid name that says so.
/// A cell has the marks of all its tiles, in hidden layers too.
///
/// | Mark | Meaning |
/// | --- | --- |
/// | `solid` | It cannot be entered. |
/// | `wall_up`, `wall_down`, `wall_left`, `wall_right` | That side cannot be crossed, either way. |
/// | `ledge_up`, `ledge_down`, `ledge_left`, `ledge_right` | It is jumped over in that direction, and blocks the others. |
/// | `ice` | Whoever steps on it slides on. |
/// | `counter` | It is solid, and one can talk across it. |
/// | `bridge` | The tiles under it do not count. |
///
/// ```
/// # use tallgrass::{field::Terrain, prelude::*};
/// # let map = r#"<map width="3" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16"
/// # tileheight="16"><tile id="0" class="ledge_right"><image source="ledge.png"/></tile></tileset>
/// # <layer width="3" height="1"><data encoding="csv">0,1,0</data></layer></map>"#;
/// # let picture = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/starter/assets/people/shadow.png"));
/// # let mut assets = Assets::embedded([("lane.tmx", map.as_bytes()), ("ledge.png", picture)]);
/// let terrain = Terrain::new(&assets.map("lane.tmx")?)?; // three cells, with a ledge in the middle
/// assert!(terrain.has(ivec2(1, 0), "ledge_right"));
/// assert_eq!(terrain.passage(ivec2(0, 0), Direction::Right), Some(ivec2(2, 0)));
/// assert_eq!(terrain.passage(ivec2(2, 0), Direction::Left), None);
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone)]
pub struct Terrain {
    tile_size: Vec2,
    /// The first cell, and the one past the last.
    cells: (IVec2, IVec2),
    /// From the top down.
    floors: Vec<Floor>,
}

impl fmt::Debug for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Terrain")
            .field("tile_size", &self.tile_size)
            .field("cells", &self.cells)
            .finish_non_exhaustive()
    }
}

#[derive(Clone)]
struct Floor {
    /// The place of its layer in [`Map::all_layers`].
    layer: usize,
    is_on: bool,
    tiles: TileLayer,
    class: String,
    properties: Properties,
    /// The known marks of the layer, and of each tile in its tileset.
    marks: u16,
    tile_marks: Arc<[u16]>,
}

impl Terrain {
    /// Reads the marks of an orthogonal map.
    pub fn new(map: &Map) -> Result<Self> {
        if map.grid.orientation != Orientation::Orthogonal {
            return Err(map.properties.locate(Error::new("characters walk only on orthogonal maps")));
        }
        let (mut floors, mut by_tileset) = (Vec::new(), rustc_hash::FxHashMap::default());
        for (place, layer) in map.all_layers().enumerate() {
            for tiles in layer.tiles().into_iter().chain(&layer.int_grid) {
                let first_tile = tiles.tileset().tiles().next().map(std::ptr::from_ref);
                let marks_of = |tile: &TileInfo| known_marks(&tile.class, &tile.properties);
                let tile_marks: Arc<[u16]> = match by_tileset.get(&first_tile) {
                    Some(known) => Arc::clone(known),
                    None => tiles.tileset().tiles().map(marks_of).collect::<Result<_>>()?,
                };
                by_tileset.insert(first_tile, tile_marks.clone());
                let (class, properties) = (layer.class.clone(), layer.properties.clone());
                let marks = known_marks(&class, &properties)?;
                floors.push(Floor {
                    layer: place,
                    is_on: true,
                    tiles: tiles.clone(),
                    class,
                    properties,
                    marks,
                    tile_marks,
                });
            }
        }
        floors.reverse();
        let cells = (map.grid.cell_at(map.bounds.min), map.grid.cell_at(map.bounds.max));
        Ok(Self { tile_size: map.grid.tile_size.as_vec2(), cells, floors })
    }

    /// Whether a cell is on the map.
    pub fn contains(&self, cell: IVec2) -> bool {
        cell.cmpge(self.cells.0).all() && cell.cmplt(self.cells.1).all()
    }

    /// Whether one can stand in a cell.
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.marks(cell) & (SOLID | COUNTER | LEDGES) == 0
    }

    /// Where a step from a cell ends: in the next one, or beyond a ledge. `None` if the tiles forbid it.
    pub fn passage(&self, from: IVec2, way: Direction) -> Option<IVec2> {
        let next = from + way.step();
        let (here, there) = (self.marks(from), self.marks(next));
        if !WAYS.contains(&way) || here & wall(way) != 0 || there & wall(way.opposite()) != 0 {
            return None;
        }
        if there & ledge(way) != 0 {
            return Some(next + way.step()).filter(|&beyond| self.is_open(beyond));
        }
        (there & (SOLID | COUNTER | LEDGES) == 0).then_some(next)
    }

    /// Whether a cell has a mark, which may be one of the game's own, such as `grass`.
    pub fn has(&self, cell: IVec2, mark: &str) -> bool {
        self.stack(cell).any(|(floor, tile)| floor.has(tile, mark))
    }

    /// Whether a vehicle that travels on `mark` can be in a cell: a tile there has it, and none over that is solid.
    pub fn carries(&self, cell: IVec2, mark: &str) -> bool {
        let verdict = |(floor, tile): (&Floor, &TileInfo)| {
            let is_marked = floor.has(tile, mark);
            (is_marked || floor.marks_at(cell) & (SOLID | COUNTER) != 0).then_some(is_marked)
        };
        self.contains(cell) && self.stack(cell).find_map(verdict) == Some(true)
    }

    /// The properties of the tiles in a cell, from the top down, each followed by those of its layer.
    pub fn properties(&self, cell: IVec2) -> impl Iterator<Item = &Properties> {
        self.stack(cell).flat_map(|(floor, tile)| [&tile.properties, &floor.properties])
    }

    /// The pixel at which the feet of someone in this cell are: the middle of its lower side.
    pub fn feet(&self, cell: IVec2) -> Vec2 {
        (cell.as_vec2() + vec2(0.5, 1.0)) * self.tile_size
    }

    /// The cell that an object stands in: the one that holds a point, or the foot of anything larger.
    pub fn cell_of(&self, object: &Object) -> IVec2 {
        let bounds = object.bounds();
        let foot = bounds.center().with_y(bounds.center().y.max(bounds.max.y - self.tile_size.y / 2.0));
        self.near((foot / self.tile_size).floor())
    }

    /// The first of the cells that are at least half under an object along both axes, and how many they are each way.
    /// For a small object it is the one that it stands in.
    pub fn area_of(&self, object: &Object) -> (IVec2, IVec2) {
        let Rect { min, max } = object.bounds();
        let [first, end] = [min, max].map(|corner| self.near((corner / self.tile_size).round()));
        let is_wide = end.cmpgt(first);
        (IVec2::select(is_wide, first, self.cell_of(object)), (end - first).max(IVec2::ONE))
    }

    /// Has the layer at this place in [`Map::all_layers`] count, or not.
    pub fn set_layer_on(&mut self, layer: usize, is_on: bool) {
        self.floors.iter_mut().filter(|floor| floor.layer == layer).for_each(|floor| floor.is_on = is_on);
    }

    /// Whether one can talk across a cell.
    pub(crate) fn is_counter(&self, cell: IVec2) -> bool {
        self.marks(cell) & COUNTER != 0
    }

    /// The sides of a cell that are walls, or `None` if it is not [open](Self::is_open).
    pub(crate) fn walled_sides(&self, cell: IVec2) -> Option<impl Iterator<Item = Direction>> {
        let marks = Some(self.marks(cell)).filter(|marks| marks & (SOLID | COUNTER | LEDGES) == 0)?;
        Some(WAYS.into_iter().filter(move |&way| marks & 0xf != 0 && marks & wall(way) != 0))
    }

    /// Whether a cell is a ledge that is jumped over in this direction.
    #[cfg(feature = "tools")]
    pub(crate) fn is_ledge(&self, cell: IVec2, way: Direction) -> bool {
        self.marks(cell) & ledge(way) != 0
    }

    /// The tiles that count in a cell, from the top down.
    pub(crate) fn tiles(&self, cell: IVec2) -> impl Iterator<Item = &TileInfo> {
        self.stack(cell).map(|(_, tile)| tile)
    }

    /// A quick [`Terrain::has`], for asking about many cells. `None` if no tile or layer has the mark.
    pub(crate) fn finder(&self, mark: &str) -> Option<impl Fn(IVec2) -> bool + use<'_>> {
        let has = |class, properties| is_marked(class, properties, mark) == Ok(true);
        let tiles = self.floors.iter().flat_map(|floor| floor.tiles.tileset().tiles());
        let tiles = tiles.filter(|tile| has(&tile.class, &tile.properties)).map(std::ptr::from_ref);
        let tiles: rustc_hash::FxHashSet<_> = tiles.collect();
        let layers = self.floors.iter().filter(|floor| has(&floor.class, &floor.properties));
        let layers: Vec<_> = layers.map(|floor| floor.layer).collect();
        (!tiles.is_empty() || !layers.is_empty()).then_some(move |cell| {
            self.stack(cell)
                .any(|(floor, tile)| layers.contains(&floor.layer) || tiles.contains(&std::ptr::from_ref(tile)))
        })
    }

    /// What the marks of its tiles and layers may be called, for suggesting one.
    pub(crate) fn mark_names(&self) -> impl Iterator<Item = &str> {
        let tiles = self.floors.iter().flat_map(|floor| floor.tiles.tileset().tiles());
        let tiles = tiles.map(|tile| (&tile.class, &tile.properties));
        let all = tiles.chain(self.floors.iter().map(|floor| (&floor.class, &floor.properties)));
        all.flat_map(|(class, properties)| properties.names().chain([class.as_str()]))
    }

    pub(crate) fn is_ice(&self, cell: IVec2) -> bool {
        self.marks(cell) & ICE != 0
    }

    /// Brings a cell that is far off the map to just beyond its edge, where sums cannot overflow.
    pub(super) fn near(&self, cell: Vec2) -> IVec2 {
        cell.as_ivec2().max(self.cells.0 - 1).min(self.cells.1)
    }

    fn marks(&self, cell: IVec2) -> u16 {
        if !self.contains(cell) {
            return SOLID;
        }
        let mut marks = 0;
        for floor in self.floors.iter().filter(|floor| floor.is_on) {
            marks |= floor.marks_at(cell);
            if marks & BRIDGE != 0 {
                break;
            }
        }
        marks
    }

    /// The tiles that count in a cell, from the top down.
    fn stack(&self, cell: IVec2) -> impl Iterator<Item = (&Floor, &TileInfo)> {
        let floors = self.floors.iter().filter(|floor| floor.is_on);
        let uncovered = floors.scan(false, move |is_covered, floor| {
            (!std::mem::replace(is_covered, floor.marks_at(cell) & BRIDGE != 0)).then_some(floor)
        });
        uncovered.filter_map(move |floor| Some((floor, floor.tiles.info(cell)?)))
    }
}

impl Floor {
    fn has(&self, tile: &TileInfo, mark: &str) -> bool {
        let has = |class, properties| is_marked(class, properties, mark) == Ok(true);
        has(&tile.class, &tile.properties) || has(&self.class, &self.properties)
    }

    fn marks_at(&self, cell: IVec2) -> u16 {
        self.tiles.get(cell).and_then(|tile| self.tile_marks.get(tile.index as usize)).map_or(0, |own| own | self.marks)
    }
}

fn known_marks(class: &str, properties: &Properties) -> Result<u16> {
    (0..).zip(MARKS).try_fold(0, |all, (bit, mark)| Ok(all | u16::from(is_marked(class, properties, mark)?) << bit))
}

pub(crate) fn is_marked(class: &str, properties: &Properties, mark: &str) -> Result<bool> {
    let tags: Vec<&str> = properties.get("tags").ok().flatten().unwrap_or_default();
    let is_named = tags.into_iter().chain([class]).any(|name| name.eq_ignore_ascii_case(mark));
    Ok(is_named || properties.get(mark)? == Some(true))
}
