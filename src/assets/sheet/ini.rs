//! A grid described by an ini file: `[cfg]` gives the cells, and each other section an animation.

use super::{Animation, PlayMode, Sheet};
use crate::{
    Assets, Error, Result,
    assets::{
        document::read_text,
        files::{beside, stem},
        limits::{Budget, Limit},
    },
};
use glam::uvec2;
use std::{collections::BTreeMap, time::Duration};

const CFG_KEYS: [&str; 5] = ["Method", "Width", "Height", "Image", "ColorKey"];
const ANIMATION_KEYS: [&str; 3] = ["Frames", "Type", "Cadency"];
const TYPES: [(&str, PlayMode); 5] = [
    ("Manual", PlayMode::Manual),
    ("Circular", PlayMode::Loop),
    ("PingPong", PlayMode::PingPong),
    ("Lineal", PlayMode::Once),
    ("LinealFree", PlayMode::OnceThenDespawn),
];
/// `Cadency` counts the ticks of the library that made this format, which ran 100 to the second.
const CADENCY_UNIT: Duration = Duration::from_millis(10);

pub(super) fn load(assets: &mut Assets, path: &str) -> Result<Sheet> {
    let budget = Budget::default();
    let text = read_text(assets, path, &budget)?;
    let mut sections = sections(&text, path, &budget)?;
    let cfg =
        sections.remove("cfg").ok_or_else(|| Error::new("there is no [cfg] section with `Width` and `Height`"))?;
    let sheet = grid(assets, &cfg)?;

    let mut in_order: Vec<_> = sections.iter().collect();
    in_order.sort_by_key(|(_, section)| section.line);
    let mut animations = Vec::new();
    for (key, section) in in_order {
        match key.strip_suffix("_mask") {
            None => animations.push(animation(section, sections.get(&format!("{key}_mask")), sheet.frames().len())?),
            Some(owner) if sections.contains_key(owner) => {}
            Some(owner) => return Err(section.blame(Error::unknown("section to mask called", owner, sections.keys()))),
        }
    }
    sheet.with_animations(animations)
}

fn grid(assets: &mut Assets, cfg: &Section) -> Result<Sheet> {
    cfg.optional("Method", |method| choose("method", method, [("Fix", ())]))?;
    let cell = uvec2(cfg.required("Width", number)?, cfg.required("Height", number)?);
    let mut image = match cfg.optional("Image", |image| assets.image(&beside(cfg.path, image)))? {
        Some(image) => image,
        None => {
            let twin = assets.twin_picture(cfg.path);
            assets.image(&twin.unwrap_or_else(|| beside(cfg.path, &format!("{}.png", stem(cfg.path)))))?
        }
    };
    if let Some(key) = cfg.optional("ColorKey", str::parse)? {
        image = image.with_color_key(key);
    }
    Sheet::grid(&image, cell).map_err(|error| cfg.blame(error))
}

fn animation(section: &Section, masks: Option<&Section>, frame_count: usize) -> Result<Animation> {
    let checked = |animation: Animation| animation.check(frame_count).map(|()| animation);
    let mut animation = section.required("Frames", |list| checked(Animation::new(section.name, numbers(list)?)))?;
    animation.mode = section.optional("Type", |name| choose("type", name, TYPES))?.unwrap_or_default();
    animation.frame_time = section.optional("Cadency", number)?.map(|ticks| CADENCY_UNIT * ticks.max(1));
    match masks {
        Some(masks) => masks.required("Frames", |list| checked(animation.masks(numbers(list)?))),
        None => Ok(animation),
    }
}

fn number(text: &str) -> Result<u32> {
    text.parse().map_err(|_| Error::new(format!("`{text:.40}` is not a whole number from 0 to {}", u32::MAX)))
}

fn numbers(list: &str) -> Result<Vec<usize>> {
    list.split_terminator(',').map(|item| Ok(number(item.trim())? as usize)).collect()
}

/// The value that goes with `name`, in any letter case.
fn choose<T: Copy, const N: usize>(kind: &str, name: &str, known: [(&str, T); N]) -> Result<T> {
    let found = known.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
    found.map(|(_, value)| *value).ok_or_else(|| {
        let names = known.map(|(name, _)| name).join(", ");
        Error::new(format!("there is no {kind} `{name}`: write one of {names}"))
    })
}

struct Section<'a> {
    path: &'a str,
    name: &'a str,
    line: u32,
    /// Each key's value and line.
    values: BTreeMap<&'static str, (&'a str, u32)>,
}

impl<'a> Section<'a> {
    fn add(&mut self, key: &str, value: &'a str, line: u32) -> Result<()> {
        let key = if self.name.eq_ignore_ascii_case("cfg") {
            choose("key", key, CFG_KEYS.map(|key| (key, key)))?
        } else {
            choose("key", key, ANIMATION_KEYS.map(|key| (key, key)))?
        };
        match self.values.insert(key, (value.trim_matches(['"', '\'']), line)) {
            Some((_, first)) => Err(Error::new(format!("`{key}` is already given on line {first}"))),
            None => Ok(()),
        }
    }

    fn optional<T>(&self, key: &str, read: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        let Some(&(value, line)) = self.values.get(key).filter(|(value, _)| !value.is_empty()) else { return Ok(None) };
        read(value).map(Some).map_err(|error| error.in_file(self.path).at_line(line))
    }

    fn required<T>(&self, key: &str, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        self.optional(key, read)?.ok_or_else(|| self.blame(Error::new(format!("[{}] has no `{key}`", self.name))))
    }

    fn blame(&self, error: Error) -> Error {
        error.in_file(self.path).at_line(self.line)
    }
}

/// The sections by their names in lower case. Ini libraries forget the line of each value, which errors need.
fn sections<'a>(text: &'a str, path: &'a str, budget: &Budget) -> Result<BTreeMap<String, Section<'a>>> {
    let mut sections = BTreeMap::<String, Section>::new();
    let (mut current, mut count) = (None, 0);
    for (line, row) in (1..).zip(text.lines().flat_map(|row| row.split('\r'))) {
        let blame = |error: Error| error.in_file(path).at_line(line);
        // After a value, a `#` with no space behind it is a colour.
        let row = [";", "# "].iter().fold(row, |row, mark| row.split(mark).next().unwrap_or(row)).trim();
        if row.is_empty() || row.starts_with('#') {
            continue;
        }
        if let Some(name) = row.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map(str::trim) {
            let section =
                sections.entry(name.to_lowercase()).or_insert(Section { path, name, line, values: [].into() });
            if section.line != line {
                return Err(blame(Error::new(format!("[{name}] is already given on line {}", section.line))));
            }
            current = Some(section);
            // Each animation may have a second section, for its masks.
            count += 1;
            Limit::Animations.check(count / 2).map_err(blame)?;
        } else if let Some(((key, value), section)) = row.split_once('=').zip(current.as_mut()) {
            if key.trim().eq_ignore_ascii_case("Frames") {
                budget.spend(Limit::Steps, value.bytes().filter(|&byte| byte == b',').count() + 1).map_err(blame)?;
            }
            section.add(key.trim(), value.trim(), line).map_err(blame)?;
        } else {
            return Err(blame(Error::new("expected a `[section]`, or a `key=value` inside one")));
        }
    }
    Ok(sections)
}
