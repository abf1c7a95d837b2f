//! What is put into markup.

use super::PAGE_BREAK;
use crate::{Error, Result};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use std::{collections::BTreeMap, fmt::Display};
use unic_langid::LanguageIdentifier;

/// The values for the `{name}`s and `{0}`s of some [`Markup`](super::Markup), and the language that it is in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Values {
    named: BTreeMap<String, String>,
    language: Option<String>,
    /// Whether the real values are not known, so that a `[select]` need not have a case for these.
    pub(super) are_stand_ins: bool,
}

impl Values {
    /// No values, in English.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives a name, or a number, its value. What would turn the page, or reverse the words around it, is left out.
    #[must_use]
    pub fn with(mut self, name: impl Display, value: impl Display) -> Self {
        self.named.insert(name.to_string(), inert(&value.to_string()));
        self
    }

    /// Sets the language whose rules `[plural]` and `[ordinal]` follow, such as `"pl"` or `"pt-PT"`.
    #[must_use]
    pub fn language(mut self, code: &str) -> Self {
        self.language = Some(code.into());
        self
    }

    pub(super) fn into_stand_ins(self) -> Self {
        Self { are_stand_ins: true, ..self }
    }

    pub(super) fn get(&self, name: &str) -> Result<&str> {
        self.named.get(name).map(String::as_str).ok_or_else(|| Error::unknown("value", name, self.named.keys()))
    }

    /// Unicode's name for the form that the language uses with this number.
    pub(super) fn plural_form(&self, number: &str, kind: PluralRuleType) -> Result<&'static str> {
        let code = self.language.as_deref().unwrap_or("en");
        let unknown = || Error::new(format!("there are no plural rules for the language `{code}`"));
        let full: LanguageIdentifier = code.parse().map_err(|_| unknown())?;
        let bare = LanguageIdentifier::from_parts(full.language, None, None, &[]);
        let find = |kind| PluralRules::create(full.clone(), kind).or_else(|_| PluralRules::create(bare.clone(), kind));
        // Many languages have rules for counting and none for ranking: their ordinals have one form.
        let Ok(rules) = find(kind) else {
            return find(PluralRuleType::CARDINAL).map(|_| "other").map_err(|_| unknown());
        };
        Ok(match rules.select(number).map_err(|_| Error::new(format!("`{number}` is not a number")))? {
            PluralCategory::ZERO => "zero",
            PluralCategory::ONE => "one",
            PluralCategory::TWO => "two",
            PluralCategory::FEW => "few",
            PluralCategory::MANY => "many",
            PluralCategory::OTHER => "other",
        })
    }
}

/// Whether a character acts on the text that follows it: a page break, or a bidirectional embedding, override or isolate.
pub(crate) fn reaches_on(letter: char) -> bool {
    matches!(letter, PAGE_BREAK | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A player's text, as it can be put among other words.
pub(crate) fn inert(text: &str) -> String {
    text.replace(reaches_on, "")
}

/// The values of `{0}`, `{1}` and so on.
impl<T: Display> FromIterator<T> for Values {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        values.into_iter().enumerate().fold(Self::new(), |all, (index, value)| all.with(index, value))
    }
}
