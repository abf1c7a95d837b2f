//! Stand-ins for the typographer's marks that pixel fonts lack.

use super::markup::PAGE_BREAK;
use std::borrow::Cow;

/// A string as it is shaped, and the way back to the offsets of the string that it was made from.
pub(super) struct Shown<'a> {
    pub text: Cow<'a, str>,
    source: &'a str,
    /// The offsets in the source and in `text` just after each replacement.
    joints: Vec<(usize, usize)>,
}

impl<'a> Shown<'a> {
    /// Replaces control characters, and each mark that has a plain form and that the font at its offset lacks.
    pub fn new(source: &'a str, font_has: impl Fn(usize, char) -> bool) -> Self {
        let (mut text, mut joints, mut done) = (String::new(), Vec::new(), 0);
        for (at, letter) in source.char_indices() {
            let form = match letter {
                // A page break has ended the line already.
                '\n' => source[..at].trim_end_matches('\r').ends_with(PAGE_BREAK).then_some(""),
                _ => plain_form(letter).filter(|_| letter.is_control() || !font_has(at, letter)),
            };
            let Some(form) = form else { continue };
            text.extend([&source[done..at], form]);
            done = at + letter.len_utf8();
            joints.push((done, text.len()));
        }
        let text = if joints.is_empty() { source.into() } else { (text + &source[done..]).into() };
        Self { text, source, joints }
    }

    /// The offset in the source for an offset in the shown text. Within a replacement, that of the mark replaced.
    pub fn to_source(&self, at: usize) -> usize {
        let next = self.joints.partition_point(|joint| joint.1 <= at);
        let (from, to) = self.joints[..next].last().copied().unwrap_or_default();
        let limit = self.joints.get(next).map_or(self.source.len(), |joint| joint.0 - 1);
        self.source.floor_char_boundary((from + at - to).min(limit))
    }

    /// The offset in the shown text for that of a letter in the source.
    pub fn to_shown(&self, at: usize) -> usize {
        let next = self.joints.partition_point(|joint| joint.0 <= at);
        let (from, to) = self.joints[..next].last().copied().unwrap_or_default();
        to + at - from
    }
}

#[inline]
pub(super) fn plain_form(letter: char) -> Option<&'static str> {
    Some(match letter {
        ' '..='~' => return None,
        '\t' => "    ",
        '\u{b}' | PAGE_BREAK | '\u{85}' => "\n",
        _ if letter.is_control() => "",
        '‘' | '’' | '‛' | '′' | 'ʼ' | 'ʻ' => "'",
        '“' | '”' | '„' | '‟' | '″' => "\"",
        '‚' => ",",
        '‹' => "<",
        '›' => ">",
        '‐' | '‒' | '–' | '−' | '⁃' => "-",
        // The word joiner keeps the hyphen from ending a line.
        '\u{2011}' => "-\u{2060}",
        '—' | '―' => "--",
        '…' => "...",
        '•' | '‣' | '∙' | '◦' => "·",
        '†' | '‡' => "+",
        '⁄' => "/",
        '\u{2000}'..='\u{2006}' | '\u{2008}'..='\u{200a}' | '\u{205f}' => " ",
        '\u{2007}' | '\u{202f}' => "\u{a0}",
        '™' => "TM",
        '№' => "No.",
        '‰' => "%o",
        '←' => "<-",
        '→' => "->",
        '≤' => "<=",
        '≥' => ">=",
        'ƒ' => "f",
        'ˆ' => "^",
        '˜' => "~",
        'ﬀ' => "ff",
        'ﬁ' => "fi",
        'ﬂ' => "fl",
        'ﬃ' => "ffi",
        'ﬄ' => "ffl",
        'Ș' => "Ş",
        'ș' => "ş",
        'Ț' => "Ţ",
        'ț' => "ţ",
        'ẞ' => "SS",
        _ => return None,
    })
}
