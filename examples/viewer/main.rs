//! Shows a Tiled map or world, an LDtk project, a sprite sheet or an image; or draws one into a PNG file.
//!
//! ```sh
//! cargo run --release --example viewer -- examples/monsters/assets/maps/nettlewick.tmx
//! ```

mod picture;
mod window;

use clap::Parser;
use picture::{Options, Subject};
use std::str::FromStr;
use tallgrass::{prelude::*, render::Gpu};

/// Shows a map, a sprite sheet or an image. Drag or use the arrow keys to pan, and the wheel or + and - to zoom.
#[derive(Parser)]
struct Arguments {
    /// A Tiled map or world, an LDtk project, a sprite sheet or an image
    file: String,
    /// Draw one picture into this file, as the editor would export it, and open no window
    #[arg(long, value_name = "OUT.png")]
    out: Option<String>,
    /// The pixel of the picture where the map's 0,0 lies
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = origin)]
    origin: Option<IVec2>,
    /// The size of the picture [default: the whole map, level, frame or image]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<UVec2>,
    /// Stop animations this many milliseconds in
    #[arg(long, value_name = "N")]
    at_ms: Option<u64>,
    /// Show this frame of a sheet, counted from 0
    #[arg(long, value_name = "N")]
    frame: Option<usize>,
    /// Show this level of an LDtk project, or this map of a Tiled world
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Show only this layer of a map, even if it is hidden
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let file = arguments.file.replace('\\', "/");
    run(arguments).unwrap_or_else(|error| {
        eprintln!("error: {}", if error.file().is_some() { error } else { error.in_file(file) });
        ExitCode::FAILURE
    })
}

fn run(Arguments { file, out, origin, size, at_ms, frame, level, layer }: Arguments) -> Result<ExitCode> {
    let options = Options { origin, size, at_ms, frame, level, layer, exports: out.is_some() };
    let subject = Subject::load(&mut Assets::folder("."), &file, &options)?;
    let Some(out) = out else { return Ok(window::show(&file, subject, options)) };
    subject.draw(&mut Gpu::headless()?, &options)?.save(out)?;
    Ok(ExitCode::SUCCESS)
}

fn origin(text: &str) -> Result<IVec2, &'static str> {
    pair(text, &[',']).map(IVec2::from).ok_or("write two whole numbers, such as 64,-32")
}

fn size(text: &str) -> Result<UVec2, &'static str> {
    let size = pair(text, &['x', 'X']).map(UVec2::from).filter(|size| size.min_element() > 0);
    size.ok_or("write two whole numbers above 0, such as 640x480")
}

fn pair<T: FromStr>(text: &str, separators: &[char]) -> Option<[T; 2]> {
    let (x, y) = text.split_once(separators)?;
    Some([x.trim().parse().ok()?, y.trim().parse().ok()?])
}
