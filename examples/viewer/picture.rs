//! Loading what is to be shown, and drawing it into an image. The conformance tests use this file too.

use std::{path::Path, time::Duration};
use tallgrass::{
    map::{self, Content, Layer},
    prelude::*,
    render::Gpu,
};

/// Larger pictures are drawn in pieces, as any GPU can draw one of this size.
const PIECE: u32 = 2048;

/// What the command line asks for.
#[derive(Default)]
pub struct Options {
    pub origin: Option<IVec2>,
    pub size: Option<UVec2>,
    pub at_ms: Option<u64>,
    pub frame: Option<usize>,
    pub level: Option<String>,
    pub layer: Option<String>,
    /// Leave out what the editors leave out of an exported image.
    pub exports: bool,
}

pub enum Subject {
    /// One map, or those of a world.
    Maps(Vec<Map>),
    /// An image is a sheet of one frame.
    Sheet(Sheet),
}

impl Subject {
    pub fn load(assets: &mut Assets, file: &str, options: &Options) -> Result<Self> {
        let extension = Path::new(file).extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_map = match extension.as_str() {
            "tmx" | "tmj" | "xml" | "world" | "ldtk" | "ldtkl" | "tsx" | "tsj" | "tx" | "tj" => true,
            "json" => !serde_json::from_str(&assets.text(file)?)
                .is_ok_and(|json: serde_json::Value| json.get("frames").is_some()),
            _ => false,
        };
        if !is_map {
            let sheet = assets.sheet(file)?;
            return match (options.frame, sheet.frames().len()) {
                _ if options.level.is_some() || options.layer.is_some() => {
                    Err(Error::new("--level and --layer are for maps"))
                }
                (Some(frame), count) if frame >= count => {
                    Err(Error::new(format!("there is no frame {frame}: the last is {}", count - 1)))
                }
                _ => Ok(Self::Sheet(sheet)),
            };
        }
        if options.frame.is_some_and(|frame| frame > 0) {
            return Err(Error::new("--frame is for sheets: for a map, use --at-ms"));
        }
        let mut maps = match &options.level {
            Some(level) => vec![Map { position: Vec2::ZERO, ..assets.map(&format!("{file}#{level}"))? }],
            None if options.exports && extension == "ldtk" => vec![Map { position: Vec2::ZERO, ..assets.map(file)? }],
            None => assets.world(file)?,
        };
        if let Some(name) = &options.layer
            && maps.iter().all(|map| map.layer(name).is_err())
        {
            return Err(Error::unknown("layer", name, maps.iter().flat_map(Map::all_layers).map(|layer| &layer.name)));
        }
        for map in &mut maps {
            prepare(&mut map.layers, map.position, options.layer.as_deref(), options.exports);
        }
        Ok(Self::Maps(maps))
    }

    /// All of it, in its own pixels.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Sheet(sheet) => {
                let sizes = sheet.frames().iter().map(|frame| frame.image.size().as_vec2());
                Rect::new(Vec2::ZERO, sizes.fold(Vec2::ONE, Vec2::max))
            }
            Self::Maps(maps) => match maps.as_slice() {
                [map] if map.position == Vec2::ZERO => map.export_bounds,
                _ => maps
                    .iter()
                    .map(|map| Rect::new(map.position + map.bounds.min, map.bounds.size()))
                    .reduce(Rect::union)
                    .unwrap_or_default(),
            },
        }
    }

    /// The picture of a sheet that the options ask for, or else the one at `now`.
    pub fn frame(sheet: &Sheet, options: &Options, now: Duration) -> Image {
        let lengths = || sheet.frames().iter().map(|frame| frame.duration.as_millis());
        let mut left = options.at_ms.map_or(now.as_millis(), u128::from) % lengths().sum::<u128>().max(1);
        let passed = lengths().take_while(|&length| left.checked_sub(length).inspect(|&rest| left = rest).is_some());
        sheet.frames()[options.frame.unwrap_or(passed.count() % sheet.frames().len())].image.clone()
    }

    /// Puts it in a scene, and gives the actor of the sheet or of each map.
    pub fn spawn(&self, scene: &mut Scene, parent: ActorId, options: &Options) -> Vec<ActorId> {
        let maps = match self {
            Self::Maps(maps) => maps,
            Self::Sheet(sheet) => {
                return vec![scene.spawn_under(parent, Actor::sprite(Self::frame(sheet, options, Duration::ZERO)))];
            }
        };
        let mut roots = Vec::new();
        for map in maps {
            let root = scene.spawn_map_under(parent, map);
            scene.actor_mut(root).set_position(map.position);
            roots.push(root);
        }
        let frozen_at = options.at_ms.or(options.exports.then_some(0)).map(Duration::from_millis);
        for actor in scene.actor(parent).descendants().collect::<Vec<_>>() {
            if matches!(scene.actor(actor).shape(), Shape::Tiles(_)) {
                scene.actor_mut(actor).edit_tiles(|tiles| tiles.freeze(frozen_at));
            }
        }
        roots
    }

    /// Draws it on a transparent background.
    pub fn draw(&self, gpu: &mut Gpu, options: &Options) -> Result<Image> {
        let bounds = match self {
            Self::Sheet(sheet) => Rect::new(Vec2::ZERO, Self::frame(sheet, options, Duration::ZERO).size().as_vec2()),
            Self::Maps(_) => self.bounds(),
        };
        let origin = options.origin.map_or(-bounds.min.floor(), |origin| origin.as_vec2());
        let size = options.size.unwrap_or((bounds.max.ceil() - bounds.min.floor()).as_uvec2().max(UVec2::ONE));
        Image::check_size(size).map_err(|error| Error::new(format!("{error}: choose a part with --size")))?;

        let mut scene = Scene::new(size.min(UVec2::splat(PIECE)).as_vec2());
        scene.background = Color::TRANSPARENT;
        let world = scene.spawn(Actor::camera(Camera::default()));
        self.spawn(&mut scene, world, options);
        let (columns, mut pieces) = (size.x.div_ceil(PIECE), Vec::new());
        for piece in 0..columns * size.y.div_ceil(PIECE) {
            let middle = (uvec2(piece % columns, piece / columns) * PIECE).as_vec2() + scene.size() * 0.5 - origin;
            scene.actor_mut(world).edit_camera(|camera| camera.position = middle);
            scene.update()?;
            pieces.push(gpu.screenshot(&mut scene)?);
        }
        Ok(Image::from_fn(size, |at| pieces[(at.y / PIECE * columns + at.x / PIECE) as usize].pixel(at % PIECE)))
    }
}

/// Hides all but the layers called `only`, and for an export, whatever the editor would leave out.
fn prepare(layers: &mut [Layer], position: Vec2, only: Option<&str>, exports: bool) {
    for layer in layers {
        let is_chosen = only == Some(layer.name.as_str());
        let is_editor_only = matches!(layer.content, Content::IntGrid)
            || layer.name == Layer::LEVEL_BACKGROUND && layer.properties.get("exported") == Ok(Some(false));
        layer.visible = match only {
            Some(_) => is_chosen || matches!(layer.content, Content::Group(_)),
            None => layer.visible && !(exports && is_editor_only),
        };
        layer.parallax_origin += position;
        if exports && layer.parallax != Vec2::ONE {
            (layer.parallax, layer.offset, layer.scale) = (Vec2::ONE, layer.offset / layer.scale, Vec2::ONE);
        }
        match &mut layer.content {
            Content::Group(inner) => prepare(inner, position, only.filter(|_| !is_chosen), exports),
            Content::Objects(objects) if exports => {
                objects.retain(|object| matches!(object.shape, map::ObjectShape::Tile(_)))
            }
            _ => {}
        }
    }
}
