//! The species that the player has seen and caught.

use super::{
    entry::Entry,
    glyphs, lens,
    page::{Page, redraw},
    paint::{self, Chip, SLATE, Sketch, chips, paragraph, rule},
    split::Split,
};
use crate::{
    Color, Image, Result,
    geom::{Rect, vec2},
    rpg::{RpgGame, tables::Species},
    state::{Context, State, StateStack},
    text::TextAlign,
    ui::{
        Anchor, Place, Ui,
        painter::{cut_right, cut_top, inset},
    },
};

const COLOR: Color = Color::rgb(196, 76, 72);
const ROW: f32 = 16.0;
/// What turns a picture into a silhouette.
const SHADOW: Color = Color::rgba(0, 0, 0, 225);
/// The name of the actor that [`Context::show_species`] spawns.
const FRAME: &str = "species frame";

/// Lists every species. One that is unseen is a silhouette, one that is seen has its name, and one that has been caught
/// has its description too.
#[derive(Default)]
pub struct IndexScreen(Split);

impl IndexScreen {
    /// The screen, ready to be opened.
    pub fn new() -> Self {
        Self::default()
    }

    fn describe<G: RpgGame>(&self, cx: &mut Context<G>, index: usize) {
        let tables = cx.tables();
        let Some(species) = tables.index().nth(index) else { return };
        let mut plate = Plate::of(cx, species);
        let (is_seen, is_caught) = known(cx, species);
        if !is_seen {
            plate = Plate { name: cx.translation.text("index-unknown"), elements: Vec::new(), tint: SHADOW, ..plate };
        }
        let has_cry = is_seen && species.cry.is_some();
        self.0.page.set_help(cx, if has_cry { cx.translation.text("index-help") } else { String::new() });
        let words = match (is_seen, is_caught) {
            (_, true) => cx.description_of(species),
            (true, _) => cx.translation.text("index-only-seen"),
            _ => cx.translation.text("index-unseen"),
        };
        redraw(cx, self.0.detail, Sketch::panel(move |ui, inside| plate.paint_with(ui, inside, &words, is_caught)));
    }
}

/// Whether the species has been seen, and caught.
fn known<G: RpgGame>(cx: &Context<G>, species: &Species) -> (bool, bool) {
    let is_caught = cx.game.party().caught.contains(&species.id);
    (is_caught || cx.game.party().seen.contains(&species.id), is_caught)
}

/// A species' picture, over its name and its elements.
struct Plate {
    name: String,
    picture: Option<Image>,
    elements: Vec<Chip>,
    tint: Color,
}

impl Plate {
    fn of<G: 'static>(cx: &mut Context<G>, species: &Species) -> Self {
        let (picture, elements) = (lens::image(cx, &species.front), lens::element_chips(cx, species));
        Self { name: cx.name_of(species), picture, elements, tint: Color::WHITE }
    }

    /// Cuts its room off the top of `inside`.
    fn paint(&self, ui: &mut Ui, inside: &mut Rect, height: f32) {
        let color = self.elements.first().map_or(SLATE, |element| element.color);
        let stage = inset(cut_top(inside, height), vec2(0.0, 3.0));
        paint::exhibit(ui, self.picture.as_ref(), &self.name, stage, color, self.tint);
        let mut line = cut_top(inside, 15.0);
        let width = self.elements.iter().map(|chip| chip.width(ui) + 2.0).sum::<f32>().min(line.size().x * 0.6);
        chips(ui, &self.elements, cut_right(&mut line, width), 1.0);
        ui.line(&self.name, line, TextAlign::Start, ui.theme.accent);
    }

    fn paint_with(&self, ui: &mut Ui, mut inside: Rect, words: &str, is_caught: bool) {
        let height = inside.size().y - 20.0 - 4.0 * ui.line_height();
        self.paint(ui, &mut inside, height);
        rule(ui, &mut inside);
        match is_caught {
            true => paragraph(ui, words, &mut inside, TextAlign::Start, ui.theme.text.color),
            false => paint::notice(ui, words, inside),
        }
    }
}

impl<G: RpgGame> State<G> for IndexScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        let (tables, page) = (cx.tables(), Page::open(cx, cx.translation.text("menu-index"), COLOR)?);
        self.0 = Split::open(cx, page, Vec::new(), 0.41, ROW);
        let marks = [glyphs::image(&glyphs::DOT, SLATE), glyphs::image(&glyphs::STAR, glyphs::GOLD)];
        let (mut entries, mut seen, mut caught) = (Vec::new(), 0.0, 0.0);
        for (species, number) in tables.index().zip(1..) {
            let (is_seen, is_caught) = known(cx, species);
            (seen, caught) = (seen + f64::from(is_seen), caught + f64::from(is_caught));
            let name = if is_seen { cx.name_of(species) } else { cx.translation.text("index-unknown") };
            let icon = Some(Some(marks[usize::from(is_caught)].clone()));
            entries.push(Entry { icon, ..Entry::new(name) }.numbered(number).dim_if(!is_seen));
        }
        let counts = [("seen", seen.into()), ("caught", caught.into()), ("all", (entries.len() as f64).into())];
        page.set_note(cx, cx.translation.format("index-counts", &counts));
        self.0.fill(cx, entries, Some(0), "index-empty");
        self.describe(cx, 0);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        let tables = cx.tables();
        if self.0.page.is_left(cx) {
            cx.pop();
        } else if let Some(index) = cx.changed(self.0.list) {
            self.describe(cx, index);
        } else if let Some(species) = cx.chosen(self.0.list).and_then(|index| tables.index().nth(index))
            && known(cx, species).0
        {
            lens::cry(cx, &species.id);
        }
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}

impl<G: 'static> Context<G> {
    /// Shows a species' picture, name and elements in a frame of the running state, clear of the message window, and
    /// plays its cry. It takes the place of the last one.
    pub fn show_species(&mut self, id: &str) -> Result<()> {
        let tables = self.tables();
        let plate = Plate::of(self, tables.species.find(id)?);
        self.hide_species();
        lens::cry(self, id);
        let size = vec2(136.0, 97.0) + self.theme.padding * 2.0;
        let frame = Sketch::panel(move |ui, mut inside| plate.paint(ui, &mut inside, 82.0));
        let frame = self.show(frame.width(size.x).height(size.y).anchor(Anchor::Top).margin(vec2(0.0, 20.0)));
        self.scene.actor_mut(frame.actor).set_name(FRAME);
        Ok(())
    }

    /// Takes away the frame of [`Context::show_species`], if it is there.
    pub fn hide_species(&mut self) {
        if let Some(frame) = self.scene.find(FRAME) {
            self.scene.despawn(frame);
        }
    }
}
