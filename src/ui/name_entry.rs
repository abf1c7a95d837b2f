//! Asking for a name.

use super::{
    Control, Gesture, Response, Ui, Widget,
    menu::Cells,
    painter::{aligned, inset},
};
use crate::{
    geom::{Direction, Rect, Vec2, vec2},
    input::{Action, Typed},
    text::{TextAlign, reaches_on},
};

const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-' ";
/// The space between the field, the letters and the commands.
const GAP: f32 = 4.0;

/// A panel in which the player spells a name: on a grid of letters, or by typing, with an input method too.
///
/// Cancel erases a letter. It yields the name without spaces at its ends, and refuses an empty one.
///
/// ```
/// # use tallgrass::{prelude::*, ui::NameEntry};
/// async fn christen(s: &Script) -> String {
///     s.choose(NameEntry::new("What is your name?").name("Wren").max_letters(8)).await
/// }
/// ```
pub struct NameEntry {
    prompt: String,
    name: String,
    /// What an input method is still composing.
    preedit: String,
    max_letters: usize,
    pages: Vec<Vec<char>>,
    page: usize,
    letters: Cells,
    commands: Cells,
    is_on_commands: bool,
    /// The labels of the commands and the place of the field, as last painted.
    labels: Vec<String>,
    field: Rect,
}

#[derive(Clone, Copy, Debug)]
enum Command {
    More,
    Erase,
    Done,
}

impl NameEntry {
    /// An empty entry under `prompt`, for up to 12 letters.
    pub fn new(prompt: impl Into<String>) -> Self {
        let entry = Self {
            prompt: prompt.into(),
            name: String::new(),
            preedit: String::new(),
            max_letters: 12,
            pages: Vec::new(),
            page: 0,
            letters: Cells::new(0, 1),
            commands: Cells::new(0, 1),
            is_on_commands: false,
            labels: Vec::new(),
            field: Rect::default(),
        };
        entry.alphabet(13, [LATIN])
    }

    /// The name that it starts with, as far as it fits.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The most letters that it takes.
    pub fn max_letters(self, max_letters: usize) -> Self {
        Self { max_letters: max_letters.max(1), ..self }
    }

    /// The letters of the grid, in rows of `columns`. With several pages, a More command turns them.
    pub fn alphabet(mut self, columns: usize, pages: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.pages = pages.into_iter().map(|page| page.as_ref().chars().collect()).collect();
        self.letters = Cells::new(self.pages.iter().map(Vec::len).max().unwrap_or(0), columns);
        self.commands = Cells::new(self.command_list().len(), self.command_list().len());
        self
    }

    fn command_list(&self) -> &'static [Command] {
        &[Command::More, Command::Erase, Command::Done][usize::from(self.pages.len() < 2)..]
    }

    fn letter(&self, index: usize) -> Option<char> {
        self.pages.get(self.page)?.get(index).copied()
    }

    fn cells(&mut self) -> &mut Cells {
        if self.is_on_commands { &mut self.commands } else { &mut self.letters }
    }

    fn write(&mut self, letter: Option<char>) -> Response {
        let has_room = |entry: &Self| entry.name.chars().count() < entry.max_letters;
        let Some(letter) = letter.filter(|&letter| has_room(self) && !reaches_on(letter)) else {
            return Response::Refused;
        };
        self.name.push(letter);
        if !has_room(self) {
            self.go_to_done();
        }
        Response::Changed
    }

    fn go_to_done(&mut self) {
        self.is_on_commands = true;
        self.commands.go_to(usize::MAX);
    }

    fn obey(&mut self, command: Command) -> Response {
        match command {
            Command::More => self.page = (self.page + 1) % self.pages.len(),
            Command::Erase if self.name.pop().is_some() => {}
            Command::Done if !self.name.trim().is_empty() => return Response::Chosen,
            Command::Erase | Command::Done => return Response::Refused,
        }
        Response::Changed
    }

    fn confirm(&mut self) -> Response {
        match self.is_on_commands {
            true => self.obey(self.command_list()[self.commands.cursor]),
            false => self.write(self.letter(self.letters.cursor)),
        }
    }

    /// Goes from the letters to the commands or back, entering on the first row or the last, in the same column.
    fn cross(&mut self, direction: Direction) -> bool {
        let from = *self.cells();
        self.is_on_commands ^= true;
        let to = self.cells();
        let column = ((from.cursor % from.columns) as f32 + 0.5) / from.columns as f32 * to.columns as f32;
        let row = if direction == Direction::Up { to.all_rows().saturating_sub(1) } else { 0 };
        to.go_to(row * to.columns + column as usize);
        true
    }

    /// Puts the cursor on whatever is at `point`. Gives whether that moved it, or `None` if nothing is there.
    fn point_at(&mut self, point: Vec2) -> Option<bool> {
        let command = self.commands.at(point);
        let index = command.or(self.letters.at(point))?;
        let has_crossed = std::mem::replace(&mut self.is_on_commands, command.is_some()) != command.is_some();
        Some(self.cells().go_to(index) || has_crossed)
    }

    fn paint_field(&self, ui: &mut Ui) {
        ui.frame(&ui.theme.button, self.field);
        let inside = inset(self.field, vec2(5.0, 2.0));
        let (name, whole) = (ui.text_size(&self.name).x, format!("{}{}", self.name, self.preedit));
        let end = ui.text_size(&whole).x.min(inside.size().x);
        ui.line(&whole, inside, TextAlign::Start, ui.theme.text.color);
        let underline = Rect::new(vec2(inside.min.x + name, inside.max.y - 1.0), vec2(end - name, 1.0));
        ui.rect(underline, ui.theme.accent);
        ui.rect(Rect::new(inside.min + vec2(end + 1.0, 2.0), vec2(1.0, inside.size().y - 4.0)), ui.theme.accent);
    }
}

impl Widget for NameEntry {
    fn prepare(&mut self, ui: &mut Ui) {
        self.name = self.name.chars().take(self.max_letters).collect();
        self.labels =
            self.command_list().iter().map(|command| ui.translation.word(&format!("{command:?}")).into()).collect();
    }

    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        let line = ui.line_height();
        let command = self.labels.iter().fold(0.0, |width, label| ui.text_size(label).x.max(width));
        let commands = (command + 2.0 * ui.theme.indent()) * self.labels.len() as f32;
        let width = ((line + 3.0) * self.letters.columns as f32).max(commands).max(ui.text_size(&self.prompt).x);
        vec2(width, line * (self.letters.all_rows() + 3) as f32 + 4.0 + 3.0 * GAP) + ui.theme.padding * 2.0
    }

    fn paint(&mut self, ui: &mut Ui) {
        let (inside, line) = (inset(ui.area(), ui.theme.padding), ui.line_height());
        let mut top = inside.min;
        let mut next = |height: f32, gap: f32| {
            top.y += height + gap;
            Rect::new(top - vec2(0.0, height + gap), inside.size().with_y(height))
        };
        ui.frame(&ui.theme.panel, ui.area());
        ui.line(&self.prompt, next(line, 2.0), TextAlign::Center, ui.theme.text.color);
        let field_width = (self.max_letters as f32 * line + 12.0).min(inside.size().x);
        self.field = aligned(vec2(field_width, line + 4.0), next(line + 4.0, GAP), 0.5);
        self.paint_field(ui);
        self.letters.fill(next(line * self.letters.all_rows() as f32, 2.0));
        ui.rect(next(1.0, 3.0), ui.theme.rule());
        self.commands.fill(next(line, 0.0));
        let cursor = self.cursor().unwrap_or_default();
        if self.is_on_commands {
            ui.highlight(cursor);
        } else if ui.is_focused {
            ui.frame(&ui.theme.button, cursor.grown(1.0));
        }
        for (index, letter) in self.letters.in_view().filter_map(|index| Some((index, self.letter(index)?))) {
            let (area, is_current) = (self.letters.rect(index), !self.is_on_commands && index == self.letters.cursor);
            let color = if is_current { ui.theme.accent } else { ui.theme.text.color };
            ui.line(&letter.to_string(), area, TextAlign::Center, color);
            if letter == ' ' {
                ui.rect(Rect::new(area.center().round() + vec2(-3.0, 3.0), vec2(6.0, 1.0)), ui.theme.dim);
            }
        }
        for (index, label) in self.labels.iter().enumerate() {
            ui.line(label, self.commands.rect(index), TextAlign::Center, ui.theme.text.color);
        }
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
        Response::changed_if(match gesture {
            Gesture::Confirm => return self.confirm(),
            Gesture::Cancel => return self.obey(Command::Erase),
            Gesture::Click(point) if self.point_at(point).is_some() => return self.confirm(),
            Gesture::Hover(point) | Gesture::Press(point) => self.point_at(point) == Some(true),
            Gesture::Step(way) => {
                let inwards = if self.is_on_commands { Direction::Up } else { Direction::Down };
                self.cells().step(way) || way == inwards && self.cross(way)
            }
            Gesture::Wrap(way @ (Direction::Up | Direction::Down)) => self.cross(way),
            Gesture::Wrap(way) => self.cells().wrap(way),
            _ => false,
        })
    }

    fn tick(&mut self, ui: &mut Ui) -> Response {
        if ui.is_focused {
            ui.input.accept_text(ui.on_screen(self.field));
        }
        let preedit = if ui.is_focused { ui.input.preedit() } else { "" };
        let mut response = Response::repaint_if(self.preedit != preedit);
        preedit.clone_into(&mut self.preedit);
        for &typed in ui.input.typed().iter().filter(|_| ui.is_focused) {
            response = match typed {
                Typed::Char(letter) => self.write(Some(letter)),
                Typed::Erase => self.obey(Command::Erase),
            };
            // Someone who types expects Enter to finish.
            self.go_to_done();
        }
        if response == Response::Changed && ui.input.pressed(Action::Confirm) { self.confirm() } else { response }
    }

    fn cursor(&self) -> Option<Rect> {
        let cells = if self.is_on_commands { &self.commands } else { &self.letters };
        Some(cells.rect(cells.cursor))
    }

    fn locate(&self, label: &str) -> Option<Rect> {
        let command = self.labels.iter().position(|own| own == label).map(|index| self.commands.rect(index));
        let letter = self.letters.in_view().find(|&index| label.chars().eq(self.letter(index)));
        command.or(letter.map(|index| self.letters.rect(index)))
    }
}

impl Control for NameEntry {
    type Value = String;

    fn value(&self) -> Option<String> {
        Some(self.name.trim().into())
    }
}
