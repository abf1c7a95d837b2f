//! A browser's `localStorage`, where a file is the key `tallgrass/{game}/{name}` with its bytes in Base64.

use super::Place;
use crate::{Error, Result, page};
use base64::{Engine, prelude::BASE64_STANDARD};

#[derive(Debug)]
struct Browser {
    prefix: String,
}

pub(super) fn for_game(game: &str) -> Result<impl Place + use<>> {
    Ok(Browser { prefix: format!("tallgrass/{game}/") })
}

pub(super) fn program() -> Result<std::path::PathBuf> {
    Ok(page::program().into())
}

impl Browser {
    fn set(&self, name: &str, text: Option<String>) -> Result<()> {
        let refusal = page::write(&format!("{}{name}", self.prefix), text);
        refusal.map_or(Ok(()), |why| Err(Error::new(format!("the browser would not store it: {why}")).in_file(name)))
    }
}

impl Place for Browser {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        // What is not Base64 is a damaged file, which can still be written over.
        let text = page::read(&format!("{}{name}", self.prefix));
        Ok(text.map(|text| BASE64_STANDARD.decode(&text).unwrap_or_else(|_| text.into_bytes())))
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        self.set(name, Some(BASE64_STANDARD.encode(contents)))
    }

    fn remove(&self, name: &str) -> Result<()> {
        self.set(name, None)
    }

    fn names(&self) -> Result<Vec<String>> {
        Ok(page::keys().iter().filter_map(|key| key.strip_prefix(&self.prefix)).map(String::from).collect())
    }
}
