//! Small zones, made from text.

use std::io::Cursor;
use tallgrass::{action::*, prelude::*};

pub const EVERYWHERE: Rect = Rect::new(vec2(-1e4, -1e4), vec2(1e5, 1e5));

/// A map of 16-pixel cells: `.` is ground, `g` is marked `grass`, `#` is solid, `~` is solid and low, `|` has a wall on
/// its right, and `/` and `\` have a triangle in their lower right and left halves, by flipping one tile.
pub fn map(rows: &[impl AsRef<str>], objects: &str) -> String {
    let gid = |cell| if cell == '\\' { 6 | 1 << 31 } else { ".g#~|/".find(cell).unwrap() as u32 + 1 };
    let cells: Vec<_> = rows.iter().flat_map(|row| row.as_ref().chars()).map(|cell| gid(cell).to_string()).collect();
    let size = format!(r#"width="{}" height="{}""#, rows[0].as_ref().len(), rows.len());
    format!(
        r#"<map {size} tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>
        <tile id="1" class="grass"/><tile id="2" class="solid"/><tile id="4" class="wall_right"/>
        <tile id="3" class="solid"><properties><property name="low" type="bool" value="true"/></properties></tile>
        <tile id="5"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
        </tileset><layer {size}><data encoding="csv">{}</data></layer><objectgroup name="people">
        {objects}</objectgroup></map>"#,
        cells.join(",")
    )
}

pub fn open_ground(side: usize, objects: &str) -> String {
    map(&vec![".".repeat(side); side], objects)
}

pub fn png(width: u32, height: u32, is_solid: impl Fn(u32, u32) -> bool) -> Vec<u8> {
    let mut bytes = Vec::new();
    let image = image::RgbaImage::from_fn(width, height, |x, y| [255 * u8::from(is_solid(x, y)); 4].into());
    image.write_to(&mut Cursor::new(&mut bytes), image::ImageFormat::Png).unwrap();
    bytes
}

/// Four frames of 8×8, each a full square but the last, which is only its lower right pixel.
const FIGHTER: &str = "[cfg]\nWidth=8\nHeight=8\n[idle]\nFrames=0\n[walk]\nFrames=1,2\n[jab]\nFrames=0,1,2\n\
                       [poke]\nFrames=0,0\n[poke_mask]\nFrames=3,3\n\
                       [sway]\nFrames=0,1,3\nType=PingPong\n[burst]\nFrames=0,1\nType=LinealFree";
const SLICED: &str = r#"{"frames": [{"frame": {"x":0,"y":0,"w":8,"h":8}, "duration": 100}], "meta": {"image": "box.png",
    "slices": [{"name": "hit", "keys": [{"frame": 0, "bounds": {"x":8,"y":2,"w":10,"h":2}}]},
               {"name": "hurt", "keys": [{"frame": 0, "bounds": {"x":0,"y":6,"w":2,"h":2}}]}]}}"#;

pub fn assets(map: &str, kinds: &str, scatter: &str) -> Assets {
    let teams = r#"{"red": ["blue"], "blue": ["red"], "green": []}"#;
    Assets::embedded([
        ("zone.ron", format!("(map: \"map.tmx\", kinds: \"kinds.ron\", scatter: [\n{scatter}])").into_bytes()),
        ("kinds.ron", format!("(teams: {teams}, kinds: {{\n{kinds}}})").into()),
        ("map.tmx", map.into()),
        ("tiles.png", png(96, 16, |_, _| true)),
        ("box.png", png(8, 8, |_, _| true)),
        ("dot.png", png(1, 1, |_, _| true)),
        ("ring.png", png(16, 16, |x, y| x.min(y) == 0 || x.max(y) == 15)),
        ("fighter.png", png(32, 8, |x, y| x < 24 || (x, y) == (31, 7))),
        ("fighter.ini", FIGHTER.into()),
        ("sliced.json", SLICED.into()),
        ("flick.png", png(16, 8, |x, _| x < 8)),
        ("flick.ini", "[cfg]\nWidth=8\nHeight=8\n[idle]\nFrames=0,1\nCadency=1\nType=LinealFree".into()),
        ("sparks.ron", "(burst: 5)".into()),
    ])
}

pub struct Stage {
    pub zone: Zone,
    pub random: Random,
    pub view: Rect,
}

impl Stage {
    pub fn new(map: &str, kinds: &str, scatter: &str, brains: &Brains) -> Self {
        let mut zone = Zone::default();
        zone.open(&mut assets(map, kinds, scatter), "zone.ron", brains, 1).unwrap();
        Self { zone, random: Random::new(1), view: EVERYWHERE }
    }

    /// 320 pixels square.
    pub fn yard(kinds: &str) -> Self {
        Self::new(&open_ground(20, ""), kinds, "", &Brains::default())
    }

    pub fn spawn(&mut self, kind: &str, x: f32, y: f32) -> ThingId {
        self.zone.spawn(kind, vec2(x, y)).unwrap()
    }

    pub fn run(&mut self, ticks: u32) -> Vec<Happening> {
        (0..ticks).flat_map(|_| self.zone.tick(self.view, &mut self.random).unwrap()).collect()
    }

    pub fn walk(&mut self, id: ThingId, way: Vec2, ticks: u32) -> Vec<Happening> {
        let tick = |_| {
            self.thing(id).walk(way);
            self.run(1)
        };
        (0..ticks).flat_map(tick).collect()
    }

    pub fn thing(&mut self, id: ThingId) -> &mut Thing {
        self.zone.get_mut(id).unwrap()
    }

    pub fn at(&self, id: ThingId) -> Vec2 {
        self.zone.get(id).unwrap().position()
    }

    pub fn all(&self, kind: &str) -> Vec<&Thing> {
        self.zone.things().filter(|thing| thing.kind() == kind).collect()
    }

    pub fn saved(&self) -> String {
        ron::to_string(&self.zone).unwrap()
    }
}

pub fn hits(happenings: &[Happening]) -> Vec<(ThingId, Vec2)> {
    let hit = |happening: &Happening| {
        if let Happening::Hit { thing, point, .. } = *happening { Some((thing, point)) } else { None }
    };
    happenings.iter().filter_map(hit).collect()
}
