//! Text that is typed out a page at a time.

use super::{
    Message, Position,
    typewriter::{Page, Typewriter},
};
use crate::{
    Color, Ticks,
    geom::{Rect, Vec2, vec2},
    text::{Text, TextAlign, TextStyle},
    ui::{
        Anchor, Control, Gesture, Layout, Length, Response, Theme, Ui, Widget,
        painter::{cut_left, cut_right, inset},
    },
};

/// The widget that shows a [`Message`]. It wraps the words, types them out and turns the pages, and after the last
/// one it is [chosen](crate::state::Context::chosen). [`Script::say`](crate::state::Script::say) is the usual way to
/// show one; show it yourself for a caption, or for talk that does not stop the game.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Textbox};
/// # fn enter(cx: &mut Context) {
/// let caption = cx.show(Textbox::new("What will Cindlet do?").passive());
/// cx.edit(caption, |textbox| textbox.set_message("Cindlet attacks!"));
/// # }
/// ```
#[derive(Default)]
pub struct Textbox {
    message: Message,
    lines: Option<usize>,
    is_passive: bool,
    /// Whether a prompt follows the last page, in place of a wait.
    pub(super) leads_to_prompt: bool,
    /// Whether it has made way for that prompt.
    is_over: bool,
    typewriter: Typewriter,
    pages: Vec<Text>,
    page: usize,
    /// The style and the number of lines that `pages` were made for.
    paged_for: Option<(TextStyle, usize)>,
    /// The name plate, or nothing, as last painted.
    pub(super) plate: Vec2,
    age: Ticks,
}

impl Textbox {
    /// A box for a message, or for a string or markup.
    pub fn new(message: impl Into<Message>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    /// How many lines make a page, in place of [`Theme::message_lines`].
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: Some(lines), ..self }
    }

    /// Shows the first page at once and takes no input, for a message that cannot be dismissed.
    pub fn passive(self) -> Self {
        Self { is_passive: true, ..self }
    }

    /// Shows another message, from its start.
    pub fn set_message(&mut self, message: impl Into<Message>) {
        *self = Self { lines: self.lines, is_passive: self.is_passive, ..Self::new(message) };
    }

    /// As much of the message as has been typed, earlier pages included.
    pub fn typed(&self) -> &str {
        &self.message.text.text()[..self.typewriter.typed]
    }

    pub(super) fn aside(&self) -> Option<&str> {
        self.typewriter.aside.as_deref()
    }

    fn lines_in(&self, theme: &Theme) -> usize {
        self.lines.unwrap_or(theme.message_lines).max(1)
    }

    fn is_last_page(&self) -> bool {
        self.page + 1 >= self.pages.len()
    }

    fn ends_in_wait(&self) -> bool {
        !self.is_last_page() || !(self.leads_to_prompt || self.typewriter.skips_last_wait)
    }

    /// Whether a press would now take it further.
    fn wants_press(&self) -> bool {
        self.typewriter.is_listening() && (!self.typewriter.is_page_done || self.ends_in_wait())
    }

    fn type_with(&mut self, step: impl FnOnce(&mut Typewriter, &Page)) {
        let (text, shown) = (self.message.text.text(), &self.pages[self.page]);
        let end = if self.is_last_page() { text.len() } else { shown.offset + shown.as_str().len() };
        let page = Page { text, range: shown.offset..end, ends_in_wait: self.ends_in_wait() };
        step(&mut self.typewriter, &page);
    }

    /// Hurries the typing, ends a wait or turns the page.
    fn press(&mut self) -> Response {
        if !self.typewriter.is_waiting() {
            self.type_with(Typewriter::hurry);
            return Response::Repaint;
        } else if !self.wants_press() {
            return Response::Ignored;
        } else if !self.typewriter.is_page_done {
            self.typewriter.resume(self.typewriter.typed);
        } else if self.is_last_page() {
            return Response::Chosen;
        } else {
            self.page += 1;
            self.typewriter.resume(self.pages[self.page].offset);
        }
        Response::Changed
    }

    fn read_on(&mut self, ui: &Ui) -> Response {
        let before = (self.typewriter.typed, self.wants_press());
        self.type_with(|typewriter, page| typewriter.tick(page, ui.settings.text_speed.factor()));
        if self.typewriter.is_page_done && !self.ends_in_wait() {
            // A prompt comes up after the same short delay as a wait, and for the same reason.
            self.is_over = !self.leads_to_prompt || self.typewriter.is_listening();
            if self.is_over {
                return Response::Chosen;
            }
        }
        match if ui.is_focused && ui.input.is_confirm_held_long() { self.press() } else { Response::Ignored } {
            Response::Ignored if before != (self.typewriter.typed, self.wants_press()) => Response::Repaint,
            response => response,
        }
    }

    /// Pages the text, unless that is done. When the theme or the screen changes, the reader's place is kept.
    fn paginate(&mut self, ui: &mut Ui, width: f32) {
        let wanted = (
            TextStyle { width: Some(width.max(1.0)), ..self.message.background.text_style(ui) },
            self.lines_in(ui.theme),
        );
        if self.paged_for.as_ref() == Some(&wanted) {
            return;
        }
        if self.paged_for.is_none() {
            self.typewriter = Typewriter::new(&self.message.text).unwrap_or_else(|error| self.message.fail(ui, error));
        }
        let typed = self.typewriter.typed;
        // A reader who is between two pages is on the first, unless they have turned it.
        let reached = typed + usize::from(self.pages.get(self.page).is_some_and(|page| page.offset == typed));
        self.pages = self.message.lay_out(ui, &wanted.0).pages(wanted.1);
        self.paged_for = Some(wanted);
        self.page = self.pages.partition_point(|page| page.offset < reached).saturating_sub(1);
        if self.typewriter.is_page_done || typed < self.pages[self.page].offset {
            self.typewriter.resume(typed.max(self.pages[self.page].offset));
        }
    }

    fn plate_size(&self, ui: &mut Ui) -> Vec2 {
        self.message.name().map_or(Vec2::ZERO, |name| ui.text_size(name) + ui.theme.padding * vec2(2.0, 1.5)).floor()
    }

    /// Paints the name plate, and gives the area that is left for the window.
    fn paint_plate(&mut self, ui: &mut Ui) -> Rect {
        self.plate = self.plate_size(ui).min(ui.size);
        let window = ui.size - vec2(0.0, self.plate.y);
        let is_below = self.message.position == Position::Top;
        if let Some(name) = self.message.name() {
            let plate = Rect::new(vec2(0.0, if is_below { window.y } else { 0.0 }), self.plate);
            self.message.background.paint(ui, plate);
            ui.line(name, inset(plate, ui.theme.padding.with_y(0.0)), TextAlign::Start, ui.theme.accent);
        }
        Rect::new(vec2(0.0, if is_below { 0.0 } else { self.plate.y }), window)
    }
}

impl Widget for Textbox {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        let portrait = self.message.portrait.as_ref().map_or(Vec2::ZERO, |image| image.size().as_vec2());
        let height = portrait.y.max(ui.line_height() * self.lines_in(ui.theme) as f32) + self.plate_size(ui).y;
        vec2(portrait.x + 64.0, height) + ui.theme.padding * 2.0
    }

    fn paint(&mut self, ui: &mut Ui) {
        let window = self.paint_plate(ui);
        self.message.background.paint(ui, window);
        let (mut inside, arrow) = (inset(window, ui.theme.padding), ui.theme.more.size().as_vec2());
        if let Some(portrait) = &self.message.portrait {
            ui.image(portrait, cut_left(&mut inside, portrait.size().x as f32), Color::WHITE);
            inside.min.x += ui.theme.gap.x;
        }
        let corner = cut_right(&mut inside, arrow.x).max;
        self.paginate(ui, inside.size().x);
        let page = &self.pages[self.page];
        let typed = if self.is_passive { usize::MAX } else { self.typewriter.typed - page.offset };
        let area = Rect::new(inside.min, page.size());
        ui.shape(page.frame(typed, ui.motion_clock(self.age)), area, Color::WHITE);
        ui.words.push((page.as_str().into(), area));
        if self.wants_press() {
            ui.image(&ui.theme.more, Rect::new(corner - arrow, arrow), Color::WHITE);
        }
    }

    fn layout(&self, _: &Theme) -> Layout {
        let anchor = match self.message.position {
            Position::Top => Anchor::Top,
            Position::Middle => Anchor::Center,
            Position::Bottom => Anchor::Bottom,
        };
        Layout { anchor: Some(anchor), width: Some(Length::Fill), ..Layout::default() }
    }

    fn is_focusable(&self) -> bool {
        !self.is_passive && !self.is_over
    }

    fn is_message(&self) -> bool {
        true
    }

    fn tick(&mut self, ui: &mut Ui) -> Response {
        let Some(is_animated) = self.pages.get(self.page).map(Text::is_animated) else { return Response::Ignored };
        self.age.0 = self.age.0.wrapping_add(1);
        match if self.is_focusable() { self.read_on(ui) } else { Response::Ignored } {
            Response::Ignored if is_animated && !ui.settings.gentle_effects => Response::Repaint,
            response => response,
        }
    }

    fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
        match gesture {
            _ if self.pages.is_empty() => Response::Ignored,
            Gesture::Confirm | Gesture::Click(_) | Gesture::ClickOutside => self.press(),
            Gesture::Cancel if self.typewriter.is_waiting() => self.press(),
            _ => Response::Ignored,
        }
    }
}

impl Control for Textbox {
    type Value = ();

    fn value(&self) -> Option<()> {
        Some(())
    }
}
