//! Reading past a file that is missing or damaged.

use crate::{Assets, Error, Result, assets::extension, tools::formats::Format};
use std::io::Cursor;

/// The side of a picture that stands in for a tileset's, in pixels.
const BLANK: u32 = 1024;
const BLANK_TILESET: &str = r#"<tileset name="" tilewidth="8" tileheight="8"><image source="/blank.png"/></tileset>"#;

/// Reads something again and again, each time with a stand-in for one more of the files that it needs, so that a missing
/// picture hides no other fault. It also says whether all was read that is not just a picture or a sound.
pub(super) fn forgiving<T>(
    assets: &mut Assets,
    faults: &mut Vec<Error>,
    mut read: impl FnMut(&mut Assets) -> Result<T>,
) -> (Option<T>, bool) {
    let mut is_whole = true;
    let value = loop {
        let error = match read(assets) {
            Ok(value) => break Some(value),
            Err(error) => error,
        };
        let file = error.file().filter(|file| !assets.stand_ins.contains_key(*file)).unwrap_or_default().to_owned();
        // What a stand-in brings about is no fault of the game's.
        faults.extend(is_whole.then_some(error));
        let in_other_case = assets.real_path(&file).ok().filter(|real| *real != file);
        let stand_in = match (in_other_case.and_then(|real| assets.bytes(&real).ok()), Format::of(&file)) {
            (Some(bytes), _) => bytes,
            (None, Some(Format::Picture)) => blank().into(),
            (None, Some(Format::Sound)) => Vec::new().into(),
            _ if matches!(&*extension(&file), "tsx" | "tsj") => {
                is_whole = false;
                assets.stand_ins.insert("/blank.png".into(), blank().into());
                BLANK_TILESET.as_bytes().into()
            }
            _ => break None,
        };
        assets.stand_ins.insert(file, stand_in);
    };
    assets.stand_ins.clear();
    (value, is_whole)
}

fn blank() -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    // Writing to memory cannot fail, and if it did the stand-in would merely not decode.
    _ = image::GrayImage::new(BLANK, BLANK).write_to(&mut bytes, image::ImageFormat::Png);
    bytes.into_inner()
}
