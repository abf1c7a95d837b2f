//! When each letter of a message appears, and when the message waits for the player.

use crate::{
    Error, Result, Ticks, secs,
    text::{Markup, Tag},
};
use std::ops::Range;

/// How long a wait ignores the player, so that a press meant to hurry the words does not also dismiss them.
const DEAF_TICKS: u32 = 10;

/// What a tag does when the typing reaches it.
#[derive(Clone)]
enum Cue {
    Pause(Ticks),
    Wait,
    /// A factor, and the offset at which it ends.
    Speed(f32, usize),
    Aside(String),
}

#[derive(Default)]
pub(super) struct Typewriter {
    /// By offset, with the next one last.
    cues: Vec<(usize, Cue)>,
    /// The speeds in force and where each ends, innermost last.
    speeds: Vec<(f32, usize)>,
    /// How many bytes of the whole text are showing.
    pub typed: usize,
    /// Time saved up towards the next letter, in ticks.
    credit: f32,
    /// What is left of a pause, in ticks.
    rest: u32,
    /// How long it has been waiting for the player.
    waited: Option<u32>,
    /// Whether that is at the end of the page, rather than at a `[wait/]`.
    pub is_page_done: bool,
    /// Whether the message has a `[nowait/]`.
    pub skips_last_wait: bool,
    /// The last `[aside=...]` that it came to.
    pub aside: Option<String>,
}

/// The page being typed.
pub(super) struct Page<'a> {
    /// All of the message.
    pub text: &'a str,
    pub range: Range<usize>,
    /// Whether the player is asked to press something at its end.
    pub ends_in_wait: bool,
}

fn cue_of(tag: &Tag, text: &str) -> Result<Option<Cue>> {
    Ok(Some(match tag.name.as_str() {
        "pause" if tag.property("pause").is_none() => Cue::Pause(secs(1.0)),
        "pause" => Cue::Pause(secs(tag.value::<u32>()? as f32 / 1000.0)),
        "wait" => Cue::Wait,
        "aside" => Cue::Aside(tag.value()?),
        "instant" => {
            let line_end = text[tag.range.clone()].find('\n').map(|length| tag.range.start + length);
            Cue::Speed(f32::INFINITY, line_end.unwrap_or(tag.range.end))
        }
        "speed" => match tag.value()? {
            factor if factor >= 0.01 => Cue::Speed(factor, tag.range.end),
            _ => return Err(Error::new("`[speed]` must be at least 0.01")),
        },
        _ => return Ok(None),
    }))
}

impl Typewriter {
    pub fn new(markup: &Markup) -> Result<Self> {
        let mut cues = Vec::new();
        for tag in markup.tags().iter().rev() {
            cues.extend(cue_of(tag, markup.text())?.map(|cue| (tag.range.start, cue)));
        }
        Ok(Self { cues, skips_last_wait: markup.tags().iter().any(|tag| tag.name == "nowait"), ..Self::default() })
    }

    pub fn is_waiting(&self) -> bool {
        self.waited.is_some()
    }

    /// Whether it has waited long enough to take a press.
    pub fn is_listening(&self) -> bool {
        self.waited.is_some_and(|ticks| ticks > DEAF_TICKS)
    }

    /// Lets a tick pass, in which `letters` are due.
    pub fn tick(&mut self, page: &Page, letters: f32) {
        if let Some(ticks) = &mut self.waited {
            *ticks = ticks.saturating_add(1);
        } else if self.rest > 0 {
            self.rest -= 1;
        } else {
            self.credit += letters;
            self.run(page, false);
        }
    }

    /// Types up to the next wait, with no pauses.
    pub fn hurry(&mut self, page: &Page) {
        self.rest = 0;
        self.run(page, true);
    }

    /// Ends a wait, and goes on from this offset.
    pub fn resume(&mut self, from: usize) {
        (self.typed, self.waited, self.is_page_done) = (from, None, false);
    }

    fn run(&mut self, page: &Page, is_hurried: bool) {
        let inked = page.range.start + page.text[page.range.clone()].trim_end().len();
        // A tag between two pages belongs to the second.
        let reach = if page.range.end == page.text.len() { usize::MAX } else { page.range.end };
        while self.waited.is_none() && self.rest == 0 {
            if let Some((_, cue)) = self.cues.pop_if(|(at, _)| *at <= self.typed && *at < reach) {
                match cue {
                    Cue::Pause(length) if !is_hurried => self.rest = length.0,
                    Cue::Wait if self.typed < inked || !page.ends_in_wait => self.waited = Some(0),
                    Cue::Pause(_) | Cue::Wait => {}
                    Cue::Speed(factor, end) => self.speeds.push((factor, end)),
                    Cue::Aside(words) => self.aside = Some(words),
                }
            } else if self.typed >= page.range.end {
                (self.waited, self.is_page_done) = (Some(0), true);
            } else {
                self.speeds.retain(|&(_, end)| end > self.typed);
                let is_free = is_hurried || self.typed >= inked;
                let cost = if is_free { 0.0 } else { self.speeds.last().map_or(1.0, |(factor, _)| factor.recip()) };
                if cost > self.credit {
                    return;
                }
                self.credit -= cost;
                self.typed = page.text.ceil_char_boundary(self.typed + 1);
            }
        }
        self.credit = 0.0;
    }
}
