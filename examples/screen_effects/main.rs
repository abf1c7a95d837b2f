//! The effects of `cx.screen`, in four pages. Each page is a file beside this one.

#[path = "../common/mod.rs"]
mod common;
mod fades;
mod pictures;
mod transitions;
mod weather;

use common::Village;
use tallgrass::prelude::*;

/// What the keys do, and the function that does it.
type Page = (&'static str, fn(&mut Context, usize));

const PAGES: [Page; 4] = [
    (fades::KEYS, fades::press),
    (weather::KEYS, weather::press),
    (pictures::KEYS, pictures::press),
    (transitions::KEYS, transitions::press),
];

#[derive(Default)]
struct Gallery {
    page: usize,
    village: Village,
}

impl State for Gallery {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        cx.screen.clear();
        self.village = Village::spawn(cx)?;
        let keys = PAGES[self.page].0;
        common::caption(cx, &format!("{keys}\nArrows walk    Tab next page ({} of {})", self.page + 1, PAGES.len()));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        self.village.walk(cx);
        if let Some(number) = common::number(cx) {
            PAGES[self.page].1(cx, number);
        } else if cx.input.pressed(Action::Menu) {
            cx.replace(Self { page: (self.page + 1) % PAGES.len(), ..Self::default() });
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    common::run("Screen effects", Gallery::default())
}
