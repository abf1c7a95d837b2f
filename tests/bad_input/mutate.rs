//! Ways to damage a file. Most keep its syntax sound, so that the damage reaches what lies behind the parser.

use crate::fuzz::Sample;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::ops::Range;

type Span = Range<usize>;

/// Nothing is repeated to more than this many bytes.
const MAX_GROWTH: usize = 128 << 10;

const NUMBERS: &str = "0 1 -1 2 3 15 16 17 127 128 255 256 1000 4096 32767 32768 65535 65536 1000000 16777217 999999999 \
    -999999999 2147483647 2147483648 -2147483648 4294967295 4294967296 9223372036854775807 -9223372036854775808 \
    18446744073709551615 18446744073709551616 0.0 -0.0 0.5 0.0001 1e-30 1e-45 1e9 1e38 -1e38 1e308 1e999 NaN inf -inf";
const FIELDS: [u64; 14] =
    [0, 1, 2, 0x7f, 0x80, 0xff, 0x100, 0x1000, 0x7fff, 0x8000, 0xffff, 0x7fff_ffff, 0x8000_0000, u64::MAX];
const LETTERS: [&str; 20] = [
    "é", "語", "🌾", "İ", "ß", "\u{301}", "\u{200d}", "\u{202e}", "\u{feff}", "\u{a0}", "\u{2028}", "\0", "\r", "\n",
    "\t", " ", "\\", "\"", "../", "#",
];

pub struct Mutator<'a> {
    rng: Pcg64Mcg,
    samples: &'a [Sample],
    words: &'a [&'a str],
    numbers: Vec<&'static str>,
}

impl<'a> Mutator<'a> {
    pub fn new(seed: u64, samples: &'a [Sample], words: &'a [&'a str]) -> Self {
        Self { rng: Pcg64Mcg::seed_from_u64(!seed), samples, words, numbers: NUMBERS.split(' ').collect() }
    }

    /// A copy with one change, or a few.
    pub fn mutate(&mut self, original: &[u8]) -> Vec<u8> {
        let (mut bytes, is_text) = (original.to_vec(), str::from_utf8(original).is_ok());
        for _ in 0..self.pick(&[1, 1, 1, 1, 2, 2, 3, 6]) {
            let (span, new) = if is_text { self.text_edit(&bytes) } else { self.binary_edit(&bytes) };
            bytes.splice(span, new);
        }
        bytes
    }

    /// A span, and what takes its place.
    fn text_edit(&mut self, text: &[u8]) -> (Span, Vec<u8>) {
        let kind = self.pick(&[lines as fn(&[u8]) -> Vec<Span>, groups, elements, members, names, quoted]);
        let spans = kind(text);
        let (span, other) = (self.span_of(&spans, text), self.span_of(&spans, text));
        match self.rng.random_range(0..24) {
            0..7 => (self.span_of(&numbers(text), text), self.number()),
            7..10 => (span, Vec::new()),
            10 => (span.clone(), self.repeated(&text[span])),
            11 | 12 => (span, text[other].to_vec()),
            13 if span.end <= other.start => {
                (span.start..other.end, [&text[other.clone()], &text[span.end..other.start], &text[span]].concat())
            }
            13 => (other.end..other.end, text[span].to_vec()),
            14..17 => {
                let donor = self.donor();
                let part = donor[self.span_of(&kind(donor), donor)].to_vec();
                (if self.rng.random() { span } else { span.end..span.end }, part)
            }
            17 => self.nest(text, &spans, span),
            18..21 if !self.words.is_empty() => {
                let place = self.pick(&[span.clone(), span.start..span.start, span.end..span.end]);
                let word = self.pick(self.words).as_bytes();
                (place, if self.rng.random_ratio(1, 8) { self.repeated(word) } else { word.to_vec() })
            }
            18..23 => {
                let at = self.rng.random_range(span.start..=span.end);
                (at..at, self.pick(&LETTERS).into())
            }
            _ => self.binary_edit(text),
        }
    }

    /// Puts a span inside itself many times over, in the place of one that it holds.
    fn nest(&mut self, text: &[u8], spans: &[Span], outer: Span) -> (Span, Vec<u8>) {
        let inside: Vec<_> = spans.iter().filter(|it| outer.start < it.start && it.end <= outer.end).cloned().collect();
        let middle = self.rng.random_range(outer.start..=outer.end);
        let inner = if inside.is_empty() { middle..middle } else { self.pick(&inside) };
        let (open, close) = (&text[outer.start..inner.start], &text[inner.end..outer.end]);
        let depth = self.count(open.len() + close.len());
        (outer, [&open.repeat(depth), &text[inner], &close.repeat(depth)].concat())
    }

    fn binary_edit(&mut self, bytes: &[u8]) -> (Span, Vec<u8>) {
        let span = self.any_span(bytes);
        let field = span.start..bytes.len().min(span.start + self.pick(&[1, 1, 2, 2, 4, 4, 8]));
        let old = bytes[field.clone()].iter().rev().fold(0, |all, &byte| all << 8 | u64::from(byte));
        let write = |value: u64| (field.clone(), value.to_le_bytes()[..field.len()].to_vec());
        match self.rng.random_range(0..20) {
            0..7 => write(self.pick(&FIELDS)),
            7..10 => write(old.wrapping_add_signed(self.rng.random_range(-16..=16))),
            10..13 => write(old ^ 1 << self.rng.random_range(0..8)),
            13 => write(self.rng.random_range(0..32)),
            14 => (field.clone(), self.pick(&FIELDS).to_be_bytes()[8 - field.len()..].to_vec()),
            15 => (span, Vec::new()),
            16 => (span.clone(), self.repeated(&bytes[span])),
            17 => (span.start..bytes.len(), Vec::new()),
            _ => {
                let donor = self.donor();
                let part = &donor[self.any_span(donor)];
                (span.start..bytes.len().min(span.start + part.len()), part.to_vec())
            }
        }
    }

    fn number(&mut self) -> Vec<u8> {
        if self.rng.random_ratio(1, 4) {
            return self.rng.random_range(-4..40).to_string().into();
        }
        self.numbers[self.rng.random_range(..self.numbers.len())].into()
    }

    fn repeated(&mut self, part: &[u8]) -> Vec<u8> {
        part.repeat(self.count(part.len()))
    }

    fn count(&mut self, bytes_each: usize) -> usize {
        self.pick(&[2, 2, 2, 2, 3, 3, 5, 20, 40, 150, 1000, 50_000]).min(MAX_GROWTH / bytes_each.max(1)).max(1)
    }

    fn donor(&mut self) -> &'a [u8] {
        &self.samples[self.rng.random_range(..self.samples.len())].1
    }

    fn span_of(&mut self, spans: &[Span], bytes: &[u8]) -> Span {
        if spans.is_empty() { self.any_span(bytes) } else { self.pick(spans) }
    }

    /// Often near the start, where headers are.
    fn any_span(&mut self, bytes: &[u8]) -> Span {
        let reach = self.pick(&[64, 512, usize::MAX, usize::MAX]).min(bytes.len());
        let (start, longest) = (self.rng.random_range(0..=reach), self.pick(&[4, 32, 512]));
        start..bytes.len().min(start + self.rng.random_range(1..=longest))
    }

    fn pick<T: Clone>(&mut self, from: &[T]) -> T {
        from[self.rng.random_range(..from.len())].clone()
    }
}

/// The longest runs of bytes that all `belong`.
fn runs(text: &[u8], belong: impl Fn(u8) -> bool) -> Vec<Span> {
    let mut at = 0;
    let all = text.chunk_by(|&a, &b| belong(a) == belong(b)).map(|run| {
        at += run.len();
        at - run.len()..at
    });
    all.filter(|run| belong(text[run.start])).collect()
}

/// Leaves out the middle of a long list, or a map's cells would take nearly every turn.
fn numbers(text: &[u8]) -> Vec<Span> {
    let mut all = runs(text, |byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte));
    all.retain(|run| text[run.clone()].iter().all(|byte| !byte.is_ascii_alphabetic()));
    all.retain(|run| text[run.end - 1].is_ascii_digit());
    let is_deep_in_list = |i: usize| i >= 8 && all[i].start - all[i - 8].start < 48 && !i.is_multiple_of(64);
    (0..all.len()).filter(|&i| !is_deep_in_list(i)).map(|i| all[i].clone()).collect()
}

fn names(text: &[u8]) -> Vec<Span> {
    let mut all = runs(text, |byte| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii());
    all.retain(|run| !text[run.start].is_ascii_digit());
    all
}

fn lines(text: &[u8]) -> Vec<Span> {
    runs(text, |byte| byte != b'\n').into_iter().map(|line| line.start..text.len().min(line.end + 1)).collect()
}

/// What stands between quotes.
fn quoted(text: &[u8]) -> Vec<Span> {
    let quotes: Vec<_> = (0..text.len()).filter(|&at| text[at] == b'"').collect();
    quotes.chunks_exact(2).map(|pair| pair[0] + 1..pair[1]).collect()
}

/// Brackets of any kind, with what they hold.
fn groups(text: &[u8]) -> Vec<Span> {
    let (mut open, mut found) = (Vec::new(), Vec::new());
    for (at, byte) in text.iter().enumerate() {
        match byte {
            b'(' | b'[' | b'{' | b'<' => open.push(at),
            b')' | b']' | b'}' | b'>' => found.extend(open.pop().map(|start| start..at + 1)),
            _ => {}
        }
    }
    found
}

/// The items of JSON and RON lists, each with its comma; plain numbers aside.
fn members(text: &[u8]) -> Vec<Span> {
    let (mut starts, mut found) = (vec![0], Vec::new());
    for (at, byte) in text.iter().enumerate() {
        match (byte, starts.last_mut()) {
            (b'(' | b'[' | b'{', _) => starts.push(at + 1),
            (b')' | b']' | b'}', _) => _ = starts.pop(),
            (b',', Some(start)) if text[*start..at].trim_ascii().iter().all(u8::is_ascii_digit) => *start = at + 1,
            (b',', Some(start)) => found.push(std::mem::replace(start, at + 1)..at + 1),
            _ => {}
        }
    }
    found
}

/// XML's elements and attributes, and markup from `[a]` to `[/a]`.
fn elements(text: &[u8]) -> Vec<Span> {
    let (mut open, mut found) = (Vec::new(), Vec::new());
    for tag in groups(text) {
        match text[tag.clone()] {
            [_, b'/', ..] => found.extend(open.pop().map(|start| start..tag.end)),
            [.., b'/', _] => found.push(tag),
            [b'<' | b'[', b'a'..=b'z', ..] => open.push(tag.start),
            _ => {}
        }
    }
    for value in quoted(text).into_iter().filter(|value| text[..value.start].ends_with(b"=\"")) {
        let mut before = (value.start.saturating_sub(32)..value.start).rev();
        found.extend(before.find(|&at| text[at] == b' ').map(|start| start..value.end + 1));
    }
    if found.is_empty() { members(text) } else { found }
}
