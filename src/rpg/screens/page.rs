//! What every full screen has: a backdrop, a heading, and a line of help with the way back.

use super::paint::{Chip, SLATE, Sketch, bright, darker, lighter};
use crate::{
    Color, Image, Result, Ticks,
    geom::{Affine2, Direction, Rect, Vec2, uvec2, vec2},
    input::Action,
    rpg::RpgGame,
    scene::{Actor, Collage, Piece},
    state::Context,
    text::{TextAlign, TextStyle},
    ui::{
        Column, Menu, MenuItem, Place, Response, Ui, Widget, WidgetId,
        painter::{cut_bottom, cut_left, cut_right, cut_top, inset},
    },
};

const HEAD: f32 = 20.0;
const FOOT: f32 = 17.0;
/// The space between two panels.
pub(super) const GAP: f32 = 3.0;
/// The room for each arrow that turns the page.
const ARROW: f32 = 16.0;
/// The side of the built-in pattern's tile, in pixels.
const TILE: u32 = 32;

/// The frame of a screen. Widgets are [put](Page::put) on it by their rectangles, which a right-to-left theme mirrors.
#[derive(Clone, Copy, Default)]
pub(super) struct Page {
    root: WidgetId<Column>,
    bands: WidgetId<Bands>,
    /// The room between the heading and the help.
    pub body: Rect,
}

impl Page {
    /// A page with nothing on it, through which the states below show.
    pub fn bare<G: 'static>(cx: &mut Context<G>) -> Self {
        let body = Rect::new(Vec2::ZERO, cx.scene.size()).grown(-cx.theme.margin);
        Self { root: cx.show(Column::new().wide().tall().margin(Vec2::ZERO)), bands: WidgetId::default(), body }
    }

    /// A page under a heading. `color` tells the screens apart, unless the tables have a backdrop for them all.
    pub fn open<G: RpgGame>(cx: &mut Context<G>, heading: String, color: Color) -> Result<Self> {
        let tile = cx.tables().screens.backdrop.as_deref().map(|path| cx.assets.image(path)).transpose()?;
        let ground = darker(color, 0.3).lerp(cx.theme.trough, 0.25);
        wallpaper(cx, tile.unwrap_or_else(|| pattern(ground)));
        let (page, screen) = (Self::bare(cx), Rect::new(Vec2::ZERO, cx.scene.size()));
        let bands = Bands { heading, color: Some(color), can_leave: true, ..Bands::default() };
        let body = Rect { min: page.body.min.with_y(HEAD + GAP), max: page.body.max.with_y(screen.max.y - FOOT - GAP) };
        Ok(Self { bands: page.put(cx, bands, screen), body, ..page })
    }

    /// The same page, on which what is put has a parent of its own.
    pub fn part<G: 'static>(&self, cx: &mut Context<G>) -> Self {
        let root = self.put(cx, Column::new(), Rect::new(Vec2::ZERO, cx.scene.size()));
        cx.scene.actor_mut(root.actor).set_tangible(false);
        Self { root, ..*self }
    }

    pub fn put<G: 'static, W: Widget>(&self, cx: &mut Context<G>, widget: W, area: Rect) -> WidgetId<W> {
        let area = cx.theme.mirrored(area, cx.scene.size().x);
        let size = area.size().max(Vec2::ZERO).round();
        cx.show(widget.at(area.min.round()).width(size.x).height(size.y).under(self.root.actor))
    }

    /// An empty list with as many rows as fit.
    pub fn list<G: 'static>(
        &self,
        cx: &mut Context<G>,
        area: Rect,
        columns: usize,
        row_height: f32,
    ) -> WidgetId<Menu<usize>> {
        self.put(cx, empty_list(area, row_height).columns(columns), area)
    }

    /// Sets the words at the far end of the heading.
    pub fn set_note<G: 'static>(&self, cx: &mut Context<G>, note: String) {
        cx.edit(self.bands, |bands| bands.note = note);
    }

    /// Shows which of several pages this is, between arrows that [turn](Page::turned) to the others.
    pub fn set_number<G: 'static>(&self, cx: &mut Context<G>, index: usize, count: usize) {
        let note = if count > 1 { format!("{}/{count}", index + 1) } else { String::new() };
        cx.edit(self.bands, |bands| (bands.note, bands.has_arrows) = (note, count > 1));
    }

    pub fn set_help<G: 'static>(&self, cx: &mut Context<G>, help: String) {
        cx.edit(self.bands, |bands| bands.help = help);
    }

    pub fn forbid_leaving<G: 'static>(&self, cx: &mut Context<G>) {
        cx.edit(self.bands, |bands| bands.can_leave = false);
    }

    /// Whether the player has pressed cancel, or clicked on Back.
    pub fn is_left<G: 'static>(&self, cx: &mut Context<G>) -> bool {
        let (can_leave, back) = cx.widget(self.bands).map_or((true, None), |bands| (bands.can_leave, bands.back));
        let asks = cx.input.pressed(Action::Cancel) || is_clicked(cx, back);
        if asks {
            cx.sound(if can_leave { Response::Cancelled } else { Response::Refused });
        }
        asks && can_leave
    }

    /// The page of `count` that the player has turned to from `index`, with left or right or a click on an arrow.
    pub fn turned<G: 'static>(&self, cx: &mut Context<G>, index: usize, count: usize) -> Option<usize> {
        let arrows = cx.widget(self.bands)?.arrows.filter(|_| count > 1)?;
        let side = (0..2).find(|&side| cx.input.pressed(sides(cx)[side]) || is_clicked(cx, Some(arrows[side])))?;
        cx.sound(Response::Changed);
        Some((index + [count - 1, 1][side]) % count)
    }
}

pub(super) fn empty_list(area: Rect, row_height: f32) -> Menu<usize> {
    Menu::selection(Vec::<MenuItem<usize>>::new()).rows((area.size().y / row_height) as usize)
}

/// The actions that go back and on, in the order of reading.
pub(super) fn sides<G>(cx: &Context<G>) -> [Action; 2] {
    if cx.theme.right_to_left { [Action::Right, Action::Left] } else { [Action::Left, Action::Right] }
}

fn is_clicked<G>(cx: &Context<G>, area: Option<Rect>) -> bool {
    let pointer = cx.input.pointer();
    pointer.released && area.zip(pointer.position).is_some_and(|(area, point)| area.contains(point))
}

/// Makes a [`Sketch`] show something else.
pub(super) fn redraw<G: 'static>(cx: &mut Context<G>, widget: WidgetId<Sketch>, sketch: Sketch) {
    cx.edit(widget, |old| *old = sketch);
}

/// Covers the screen with copies of `tile`. If it is small they drift, a pixel in every four ticks.
pub(super) fn wallpaper<G: 'static>(cx: &mut Context<G>, tile: Image) {
    let (size, screen) = (tile.size().as_vec2(), cx.scene.size());
    let drifts = size.cmplt(screen / 2.0).all() && !cx.settings.gentle_effects;
    let paper =
        cx.scene.spawn(Actor::new(tiled(&tile, screen + if drifts { size } else { Vec2::ZERO })).tangible(false));
    if drifts {
        cx.every(Ticks(4), move |cx| {
            let next = (cx.scene.actor(paper).position() - 1.0) % size;
            cx.scene.actor_mut(paper).set_position(next);
        });
    }
}

fn tiled(tile: &Image, size: Vec2) -> Collage {
    let (step, count) = (tile.size().as_vec2(), (size / tile.size().as_vec2()).ceil().as_uvec2());
    let places = (0..count.y).flat_map(|row| (0..count.x).map(move |column| uvec2(column, row).as_vec2() * step));
    let piece = |at| Piece { image: tile.clone(), transform: Affine2::from_translation(at), color: Color::WHITE };
    Collage { pieces: places.map(piece).collect(), bounds: Rect::new(Vec2::ZERO, size) }
}

/// Diamonds, with a spark between them.
pub(super) fn pattern(ground: Color) -> Image {
    Image::from_fn(uvec2(TILE, TILE), |at| match at.x.abs_diff(TILE / 2) + at.y.abs_diff(TILE / 2) {
        ..=2 | 30.. => lighter(ground, 0.18),
        3..=12 => lighter(ground, 0.07),
        16 => darker(ground, 0.1),
        _ => ground,
    })
}

/// The heading and the help.
#[derive(Default)]
struct Bands {
    heading: String,
    note: String,
    help: String,
    color: Option<Color>,
    has_arrows: bool,
    can_leave: bool,
    /// The name of the button that goes back, and where on the screen the parts to click were last painted.
    button: String,
    back: Option<Rect>,
    arrows: Option<[Rect; 2]>,
}

impl Bands {
    fn paint_head(&mut self, ui: &mut Ui, mut band: Rect, style: &TextStyle) {
        let color = self.color.unwrap_or(ui.theme.accent);
        ui.rect(cut_bottom(&mut band, 2.0), color);
        let width = (ui.text_size(&self.heading).x + 22.0).clamp(64.0, band.size().x.max(128.0) / 2.0);
        let plate = cut_left(&mut band, width);
        ui.rect(plate, color);
        for step in 0..(plate.size().y / 2.0) as u8 {
            let step = f32::from(step);
            ui.rect(Rect { min: vec2(plate.max.x + step, step * 2.0), max: plate.max + vec2(step + 1.0, 0.0) }, color);
        }
        ui.styled_line(&self.heading, inset(plate, vec2(9.0, 0.0)), TextAlign::Start, style);
        let mut rest = inset(band, vec2(8.0, 0.0));
        let next = cut_right(&mut rest, if self.has_arrows { ARROW } else { 0.0 });
        let width = ui.text_size(&self.note).x.min(rest.size().x);
        ui.styled_line(&self.note, cut_right(&mut rest, width), TextAlign::End, style);
        self.arrows = self.has_arrows.then(|| {
            [(Direction::Left, cut_right(&mut rest, ARROW)), (Direction::Right, next)].map(|(way, area)| {
                ui.arrow(way, area, style.color);
                ui.on_screen(area)
            })
        });
    }

    fn paint_foot(&mut self, ui: &mut Ui, band: Rect, style: &TextStyle) {
        let mut rest = inset(band, vec2(8.0, 1.0));
        self.button = ui.input.prompt(Action::Cancel);
        self.back = self.can_leave.then(|| {
            let (word, button) = (ui.translation.word("Back"), ui.translation.word(&self.button).to_owned());
            let label = cut_right(&mut rest, ui.text_size(word).x + 4.0);
            let cap = cut_right(&mut rest, ui.text_size(&button).x + 8.0);
            ui.styled_line(word, label, TextAlign::End, style);
            Chip { text: button, color: SLATE }.paint(ui, cap);
            rest.max.x -= 6.0;
            ui.on_screen(label.union(cap))
        });
        ui.styled_line(&self.help, rest, TextAlign::Start, style);
    }
}

impl Widget for Bands {
    fn paint(&mut self, ui: &mut Ui) {
        let (mut area, style) = (ui.area(), bright(ui.theme));
        let (head, foot) = (cut_top(&mut area, HEAD), cut_bottom(&mut area, FOOT));
        for band in [head, foot] {
            ui.rect(band, ui.theme.outline.with_alpha(215));
        }
        self.paint_head(ui, head, &style);
        self.paint_foot(ui, foot, &style);
    }

    fn tick(&mut self, ui: &mut Ui) -> Response {
        Response::repaint_if(self.button != ui.input.prompt(Action::Cancel))
    }
}
