//! Maps and images, drawn by the viewer's own code on the GPU, against other programs' pictures.

#[path = "../../examples/viewer/picture.rs"]
mod viewer;

use crate::corpus::{self, Case};
use serde::Deserialize;
use tallgrass::{map::Layer, prelude::*, render::Gpu};
use viewer::{Options, Subject};

/// What `index.json` adds for a Tiled map.
#[derive(Deserialize)]
struct TiledCase {
    origin: Option<IVec2>,
    size: Option<UVec2>,
    expected_777ms: Option<String>,
    expected_no_collision: Option<String>,
    #[serde(default)]
    collision_layers: Vec<String>,
}

/// One of LDtk's exports. Paths are relative to the `expected.json` that lists it.
#[derive(Deserialize)]
struct Export {
    level: String,
    layer: Option<String>,
    image: Option<String>,
    mask: Option<String>,
    int_grid: Option<String>,
    #[serde(default)]
    includes_background: bool,
}

#[test]
#[ignore = "needs TALLGRASS_DATA"]
fn tiled() {
    let mut gpu = Gpu::headless().unwrap();
    corpus::check_all(&["tiled"], |assets, case| {
        let more = TiledCase::deserialize(&case.rest).map_err(Error::new)?;
        let mut options = Options { origin: more.origin, size: more.size, ..export() };
        let mut subject = Subject::load(assets, &case.file, &options)?;
        // Two levels for blending, and one pixel in 5,000 for the edges of turned or scaled objects.
        let mut check = |subject: &Subject, options: &Options, expected: &Option<String>| {
            let picture = subject.draw(&mut gpu, options)?;
            expected.iter().try_for_each(|path| compare(&picture, assets, path, 2, 0.0002))
        };
        check(&subject, &options, &case.expected)?;
        if more.expected_777ms.is_some() {
            options.at_ms = Some(777);
            check(&subject, &options, &more.expected_777ms)?;
        }
        if let (Subject::Maps(maps), Some(_)) = (&mut subject, &more.expected_no_collision) {
            maps.iter_mut().for_each(|map| hide(&mut map.layers, &more.collision_layers));
            check(&subject, &Options { at_ms: None, ..options }, &more.expected_no_collision)?;
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs TALLGRASS_DATA"]
fn ldtk() {
    let mut gpu = Gpu::headless().unwrap();
    corpus::check_all(&["ldtk"], |assets, case| {
        for level in assets.world(&case.file)? {
            Subject::Maps(vec![level]).draw(&mut gpu, &export())?;
        }
        let Some(list) = &case.expected else { return Ok(()) };
        let exports: Vec<Export> = corpus::json(assets, list)?;
        exports.iter().try_for_each(|export| check_export(&mut gpu, assets, case, export))
    });
}

#[test]
#[ignore = "needs TALLGRASS_DATA"]
fn image() {
    let mut gpu = Gpu::headless().unwrap();
    corpus::check_all(&["image"], |assets, case| {
        let picture = Subject::load(assets, &case.file, &export())?.draw(&mut gpu, &export())?;
        // The GPU holds colours multiplied by alpha, which rounds them.
        case.expected.iter().try_for_each(|path| compare(&picture, assets, path, 1, 0.0))
    });
}

fn export() -> Options {
    Options { exports: true, ..Options::default() }
}

fn hide(layers: &mut [Layer], names: &[String]) {
    for layer in layers {
        layer.visible &= !names.contains(&layer.name);
        if let tallgrass::map::Content::Group(inner) = &mut layer.content {
            hide(inner, names);
        }
    }
}

fn check_export(gpu: &mut Gpu, assets: &mut Assets, case: &Case, wanted: &Export) -> Result<()> {
    let beside = |name: &str| format!("{}/../{name}", case.expected.as_deref().unwrap_or_default());
    let options = Options { level: Some(wanted.level.clone()), layer: wanted.layer.clone(), ..export() };
    let mut subject = Subject::load(assets, &case.file, &options)?;
    let Subject::Maps(maps) = &mut subject else { return Err(Error::new("this is not a map")) };
    if let (Some(csv), Some(layer)) = (&wanted.int_grid, &wanted.layer) {
        check_int_grid(maps[0].layer(layer)?, &assets.text(&beside(csv))?).map_err(|error| error.in_file(csv))?;
    }
    let Some(image) = &wanted.image else { return Ok(()) };
    if wanted.includes_background {
        add_background(&mut maps[0]);
    } else {
        hide(&mut maps[0].layers, &[Layer::LEVEL_BACKGROUND.into()]);
    }
    let mut picture = subject.draw(gpu, &options)?;
    if let Some(mask) = &wanted.mask {
        let (mask, expected) = (assets.image(&beside(mask))?, assets.image(&beside(image))?);
        let masked = |at| if mask.pixel(at) == Color::WHITE { picture.pixel(at) } else { expected.pixel(at) };
        picture = Image::from_fn(picture.size(), masked);
    }
    compare(&picture, assets, &beside(image), 4, 0.0)
}

fn add_background(level: &mut Map) {
    level.layers.iter_mut().for_each(|layer| layer.visible |= layer.name == Layer::LEVEL_BACKGROUND);
    let image = Image::from_fn(UVec2::ONE, |_| level.background.unwrap_or(Color::TRANSPARENT));
    let content = tallgrass::map::Content::Image { image, repeat: Default::default() };
    level.layers.insert(0, Layer { scale: level.bounds.size(), ..Layer::new("", content) });
}

fn check_int_grid(layer: &Layer, csv: &str) -> Result<()> {
    let values = layer.int_grid.as_ref().ok_or_else(|| Error::new("the layer has no IntGrid"))?;
    for (y, line) in (0..).zip(csv.lines()) {
        for (x, expected) in (0..).zip(line.trim().split_terminator(',')) {
            let value = values.info(ivec2(x, y)).map_or(0, |info| info.id);
            if expected.trim().parse() != Ok(value) {
                return Err(Error::new(format!("cell {x},{y} holds {value}, not {expected}")));
            }
        }
    }
    Ok(())
}

/// Fails if more than a `share` of the pixels differ by more than `levels`, and keeps the picture to be looked at.
fn compare(picture: &Image, assets: &mut Assets, expected: &str, levels: u8, share: f64) -> Result<()> {
    let differing = corpus::differing_pixels(picture, &assets.image(expected)?, levels)?;
    if differing as f64 <= share * f64::from(picture.size().element_product()) {
        return Ok(());
    }
    let kept = format!("{}/{}", env!("CARGO_TARGET_TMPDIR"), expected.replace(['/', '\\'], "-"));
    picture.save(&kept)?;
    Err(Error::new(format!("{differing} pixels differ from {expected}; the picture is in {kept}")))
}
