//! The game's words in the player's language.

mod bounds;
mod language;
mod sheet;

pub(crate) use sheet::{Row, Sheet};

use crate::{
    Assets, Error, Result,
    error::OrNote,
    flags::Value,
    text::{Markup, Values, inert},
};
use fluent_bundle::{FluentArgs, FluentValue};
use language::Language;
use std::cell::OnceCell;

/// The folder that holds a folder for each language.
pub(crate) const FOLDER: &str = "lang";
/// Every word of the stock widgets and screens, in English.
const STOCK_WORDS: &str = include_str!("stock.ftl");
/// Every message of the RPG kit, in English. Only a game that has the folder [`KIT_FOLDER`] is asked to translate them.
const KIT_MESSAGES: &str = concat!(
    include_str!("../rpg/words/stage.ftl"),
    "\n",
    include_str!("../rpg/words/screens.ftl"),
    "\n",
    include_str!("../rpg/words/world.ftl"),
);
const KIT_FOLDER: &str = "tables";

/// The game's words in each of its languages: `cx.translation`. It follows `cx.settings.language`.
///
/// Each folder in `lang`, such as `lang/pt-BR`, has [Fluent](https://projectfluent.org) files and a sheet of
/// dialogue. What a language lacks comes from another form of it, such as `pt`, and then from the game's own language.
///
/// ```
/// # use tallgrass::{Assets, Translation};
/// let french = "found = { $count ->\n [one] Une herbe\n *[other] { $count } herbes\n}";
/// let mut assets = Assets::embedded([("lang/fr/game.ftl", french.as_bytes())]);
/// let mut translation = Translation::read(&mut assets, "en")?;
/// translation.set_language(Some("fr"));
/// assert_eq!(translation.format("found", &[("count", 3.into())]), "3 herbes");
/// # Ok::<(), tallgrass::Error>(())
/// ```
pub struct Translation {
    /// The first is the one that the game is written in.
    languages: Vec<Language>,
    wanted: Option<String>,
    /// The languages to try, in order. It ends with the game's own.
    chain: Vec<usize>,
    /// The kit's English, parsed when a message is first missing from the game's own files.
    kit: OnceCell<Language>,
    uses_kit: bool,
}

/// English, with no files.
impl Default for Translation {
    fn default() -> Self {
        Self {
            languages: vec![Language::english()],
            wanted: None,
            chain: vec![0],
            kit: OnceCell::new(),
            uses_kit: false,
        }
    }
}

impl Translation {
    /// Reads the folder `lang`, if there is one. The game's Yarn, tables and maps are written in `own_language`.
    pub fn read(assets: &mut Assets, own_language: &str) -> Result<Self> {
        let mut faults = Vec::new();
        let translation = Self::salvage(assets, own_language, &mut faults);
        faults.into_iter().next().map_or(Ok(translation), Err)
    }

    /// All that can be read. The rest is noted.
    pub(crate) fn salvage(assets: &mut Assets, own_language: &str, faults: &mut Vec<Error>) -> Self {
        let mut languages = vec![Language::new(own_language).or_note(faults).unwrap_or_else(Language::english)];
        let folders = if assets.has(FOLDER) { assets.list(FOLDER).or_note(faults) } else { None };
        for folder in folders.unwrap_or_default() {
            let code = folder.rsplit('/').next().unwrap_or_default();
            if crate::assets::extension(code) == "ftl" {
                faults.push(Error::new("this belongs in a language's folder, such as `lang/fr`").in_file(&folder));
            }
            if code.contains('.') {
                continue;
            }
            let Some(language) = Language::new(code).map_err(|error| error.in_file(&folder)).or_note(faults) else {
                continue;
            };
            let index = languages.iter().position(|other| other.id == language.id).unwrap_or(languages.len());
            languages.extend((index == languages.len()).then_some(language));
            languages[index].read(assets, &folder, faults);
        }
        Self { languages, uses_kit: assets.has(KIT_FOLDER), ..Self::default() }
    }

    /// The code of the language in use.
    pub fn language(&self) -> &str {
        &self.languages[self.chain[0]].code
    }

    /// The code of each language, the game's own first, and its name in itself: its `language-name` message.
    pub fn languages(&self) -> impl Iterator<Item = (&str, String)> {
        self.languages.iter().map(|language| (language.code.as_str(), language.name()))
    }

    /// Switches to the nearest language to `code`, or with `None` to the game's own. In a game, set
    /// `cx.settings.language` instead: that is stored, and replays record it.
    pub fn set_language(&mut self, code: Option<&str>) {
        self.wanted = code.map(String::from);
        self.chain = code.map_or(vec![0], |code| self.chain_for(code));
    }

    /// The key for something with an id, such as `item-strong_tonic`. Fluent's keys are plain ASCII, so a space or a sign
    /// in the id becomes `-`, and any other letter `u` and its code: `thé vert` is `thue9-vert`.
    pub fn key(kind: &str, id: &str) -> String {
        let spell = |letter: char| match letter {
            _ if letter.is_ascii_alphanumeric() || letter == '_' => letter.into(),
            _ if letter.is_ascii() => String::from("-"),
            _ => format!("u{:x}", u32::from(letter)),
        };
        format!("{kind}-{}", String::from_iter(id.chars().map(spell)))
    }

    /// The message with this key, such as `"title-start"`, or `"item-potion.description"` for an attribute. If no
    /// language has it, this is the key itself.
    pub fn text(&self, key: &str) -> String {
        self.text_or(key, key)
    }

    /// Like [`Translation::text`], for a name or a description that is `written` in a table or a map.
    pub fn text_or(&self, key: &str, written: &str) -> String {
        self.find(key, None).map_or_else(|| written.into(), |(text, _)| text)
    }

    /// Like [`Translation::text`], with values for the message's `{ $name }`s.
    pub fn format(&self, key: &str, values: &[(&str, Value)]) -> String {
        self.find(key, Some(&arguments(values, |_, text| inert(text)))).map_or_else(|| key.into(), |(text, _)| text)
    }

    /// Like [`Translation::format`], for a message that has tags or a speaker. Each value stays text.
    pub fn markup(&self, key: &str, values: &[(&str, Value)]) -> Result<Markup> {
        let Some((text, language)) = self.find(key, Some(&arguments(values, stand_in))) else { return Ok(key.into()) };
        let values: Values = values.iter().map(|(_, value)| value).collect();
        let markup = Markup::parse_with(&text, &values.language(language));
        markup.map_err(|error| Error::new(format!("{error}, in the message `{key}` of `{language}`")))
    }

    /// What stock widgets and screens say for their `english`. "Text speed" is the message `ui-text-speed`.
    pub fn word<'a>(&'a self, english: &'a str) -> &'a str {
        let parts = english.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
        let key = parts.fold(String::from("ui"), |key, part| key + "-" + &part.to_ascii_lowercase());
        let is_english = self.languages[self.chain[0]].is_english();
        let mut languages = self.in_order().filter(|language| !is_english || language.is_english());
        languages.find_map(|language| language.word(&key)).unwrap_or(english)
    }

    /// The keys that the game's own language has, or that stock screens use, and that a player of `code` would not
    /// see translated.
    pub fn missing(&self, code: &str) -> Vec<String> {
        let chain = self.translating(code);
        let is_english = Language::new(code).is_ok_and(|language| language.is_english());
        let stock = Language::stock(&self.stock_messages()).keys.into_iter();
        let mut keys: Vec<_> = stock.filter(|_| !is_english).chain(self.languages[0].keys.clone()).collect();
        keys.sort();
        keys.dedup();
        keys.retain(|key| chain.iter().all(|language| !language.has(key)));
        keys
    }

    /// Whether a player of `code` would see this message translated.
    #[cfg(feature = "tools")]
    pub(crate) fn has_in(&self, code: &str, key: &str) -> bool {
        self.translating(code).iter().any(|language| language.has(key))
    }

    /// The key of each message in the game's own language.
    #[cfg(feature = "tools")]
    pub(crate) fn own_keys(&self) -> &[String] {
        &self.languages[0].keys
    }

    /// The Fluent source of all that this game's stock screens can say.
    pub(crate) fn stock_messages(&self) -> String {
        if self.uses_kit { format!("{STOCK_WORDS}\n{KIT_MESSAGES}") } else { STOCK_WORDS.into() }
    }

    /// The translation of a line of dialogue for the player, and the code of the language that it is in.
    pub(crate) fn line(&self, id: &str) -> Option<(&Row, &str)> {
        self.in_order().find_map(|language| Some((language.lines.get(id)?, language.code.as_str())))
    }

    /// The translation of a line for a player of `code`.
    pub(crate) fn line_in(&self, code: &str, id: &str) -> Option<&Row> {
        self.translating(code).into_iter().find_map(|language| language.lines.get(id))
    }

    /// A language's code as it is usually written: `pt-BR` for `pt_br`.
    #[cfg(feature = "tools")]
    pub(crate) fn code(written: &str) -> Result<String> {
        Language::new(written).map(|language| language.code)
    }

    /// Whether `code` is the game's own language, or a regional form of it.
    pub(crate) fn is_own(&self, code: &str) -> bool {
        Language::new(code).is_ok_and(|language| language.id.language == self.languages[0].id.language)
    }

    pub(crate) fn own_language(&self) -> &str {
        &self.languages[0].code
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.languages[self.chain[0]].id.character_direction() == unic_langid::CharacterDirection::RTL
    }

    pub(crate) fn follows(&self, code: &Option<String>) -> bool {
        self.wanted == *code
    }

    fn in_order(&self) -> impl Iterator<Item = &Language> {
        self.chain.iter().map(|&index| &self.languages[index])
    }

    fn find(&self, key: &str, arguments: Option<&FluentArgs>) -> Option<(String, &str)> {
        // For a player who reads English, the kit's comes before the language that the game is written in.
        let is_english = self.languages[self.chain[0]].is_english();
        let is_first = |language: &&Language| !is_english || language.is_english();
        let kit = std::iter::once_with(|| self.kit.get_or_init(|| Language::stock(KIT_MESSAGES)));
        let mut all = self.in_order().filter(is_first).chain(kit).chain(self.in_order().filter(|it| !is_first(it)));
        all.find_map(|language| Some((language.format(key, arguments)?, language.code.as_str())))
    }

    /// The languages in which a player of `code` can read, as against those they merely fall back on.
    fn translating(&self, code: &str) -> Vec<&Language> {
        let Ok(wanted) = Language::new(code) else { return Vec::new() };
        let chain = self.chain_for(code).into_iter().map(|index| &self.languages[index]);
        chain.filter(|language| language.id.language == wanted.id.language).collect()
    }

    /// The language itself, then the same with no region, then its other regions, and last the game's own.
    fn chain_for(&self, code: &str) -> Vec<usize> {
        let Ok(wanted) = code.parse::<unic_langid::LanguageIdentifier>() else { return vec![0] };
        let id = |index: usize| &self.languages[index].id;
        let mut chain: Vec<_> =
            (0..self.languages.len()).filter(|&index| id(index).language == wanted.language).collect();
        chain.sort_by_key(|&index| {
            (*id(index) != wanted, id(index).script != wanted.script, id(index).region.is_some())
        });
        chain.truncate(chain.iter().position(|&index| index == 0).unwrap_or(chain.len()));
        chain.push(0);
        chain
    }
}

fn arguments<'a>(values: &'a [(&'a str, Value)], text: fn(usize, &str) -> String) -> FluentArgs<'a> {
    let convert = |index, value: &Value| match value {
        Value::Bool(is_on) => FluentValue::from(is_on.to_string()),
        // By way of its text, so that it shows as it does in Yarn.
        Value::Number(_) => FluentValue::from(value.to_string().parse::<f64>().unwrap_or_default()),
        Value::String(string) => FluentValue::from(text(index, string)),
    };
    values.iter().enumerate().map(|(index, (name, value))| (*name, convert(index, value))).collect()
}

/// Only what could be the key of a variant goes through Fluent. The rest waits until the markup has been read.
fn stand_in(index: usize, text: &str) -> String {
    let is_key = !text.is_empty() && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    if is_key { text.into() } else { format!("{{{index}}}") }
}

#[test]
fn the_stock_messages_parse_and_no_key_is_there_twice() {
    let mut english = Language::english();
    assert_eq!(english.add_messages(format!("{STOCK_WORDS}\n{KIT_MESSAGES}"), "stock"), []);
    assert_eq!(english.index(), []);
}
