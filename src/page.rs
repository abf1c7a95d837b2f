//! What a game in a browser asks of the page around it. The other half is `tools/ship/page.js`.

use std::borrow::Cow;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = tallgrass)]
extern "C" {
    /// The name of the program that was shipped.
    pub(crate) fn program() -> String;
    /// The game's files, packed.
    pub(crate) fn pack() -> Vec<u8>;
    /// What the address gives as `?seed=`.
    pub(crate) fn seed() -> Option<String>;

    /// Says which state is on top. The first call takes the loading indicator away.
    pub(crate) fn show(state: &str);
    /// Covers the game with the news that it has ended, and the error if there was one.
    pub(crate) fn end(error: Option<String>);
    /// Writes to the browser's console.
    pub(crate) fn print(line: &str);
    /// Whether the tab is hidden, or the game covered.
    #[wasm_bindgen(js_name = isPaused)]
    pub(crate) fn is_paused() -> bool;
    /// Whether this is a phone or a tablet.
    #[wasm_bindgen(js_name = isHandheld)]
    pub(crate) fn is_handheld() -> bool;
    /// Whether the browser has ended or refused full screen since the last call.
    #[wasm_bindgen(js_name = hasLostFullscreen)]
    pub(crate) fn has_lost_fullscreen() -> bool;

    /// Labels the touch controls. `json` is a list of `[place, action, its name for the player, the mark on its button]`.
    /// Actions that share a button share a place.
    #[wasm_bindgen(js_name = setControls)]
    pub(crate) fn set_controls(json: &str);
    /// The places of the controls that are held, or were tapped since the last call.
    pub(crate) fn touched() -> Vec<u32>;

    /// Calls `feed` many times a frame, with whether the player has yet done anything that lets a page make sound.
    #[cfg(feature = "audio")]
    #[wasm_bindgen(js_name = feedSound)]
    pub(crate) fn feed_sound(feed: JsValue);

    /// The keys of `localStorage`. Storage that is refused is empty.
    pub(crate) fn keys() -> Vec<String>;
    pub(crate) fn read(key: &str) -> Option<String>;
    /// Sets or removes a key, and gives the reason if it cannot.
    pub(crate) fn write(key: &str, text: Option<String>) -> Option<String>;

    /// `TextDecoder`. If it is strict, it gives nothing for bytes that are not of that encoding.
    fn decode(bytes: &[u8], encoding: &str, is_strict: bool) -> Option<String>;
}

/// What `encoding_rs::UTF_8.decode` gives, without its tables for Chinese, Japanese and Korean: 120 kB of each download.
pub(crate) fn text_of(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let encoding = encoding_rs::Encoding::for_bom(bytes).map_or("UTF-8", |(encoding, _)| encoding.name());
    match decode(bytes, encoding, true) {
        Some(text) => (text.into(), false),
        None => (decode(bytes, encoding, false).unwrap_or_default().into(), true),
    }
}
