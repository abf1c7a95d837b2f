//! The inspector: a panel over the running game, and marks on it.
//!
//! It is a [`Stack`] of its own, and only reads the game's. An edit is a [`Nudge`], which a replay holds.

mod actors;
mod flags;
mod marks;
mod overlays;
mod pages;
mod panel;
mod routing;
mod subject;
#[cfg(test)]
mod tests;
mod widgets;

pub(super) use pages::Sample;

use crate::{
    Color, Result,
    app::{Nudge, Run},
    geom::{Affine2, Rect, UVec2, Vec2},
    render::Scaling,
    scene::{Actor, ActorId, Shape},
    state::{Context, Stack, State, StateStack},
};
use actors::Tree;
use flags::{Editor, Field};
use marks::Marks;
use panel::Board;
use routing::Router;
use serde::Serialize;
use std::collections::VecDeque;
use subject::Subject;

/// How many times as fast the game runs in fast-forward.
const FAST: u32 = 8;
/// The overlay's pixels grow by one of the window's for each this many that it is high.
const HEIGHT_PER_SCALE: u32 = 480;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    States,
    Actors,
    Flags,
    Scripts,
    Ai,
    Frame,
}

/// What a key or a click asks of the inspector.
#[derive(Clone, Debug, PartialEq)]
enum Act {
    OpenOrClose,
    Pause,
    Step,
    Fast,
    Shapes,
    Walls,
    SwapSides,
    /// Shows a page, or folds it away if it is showing.
    Turn(Page),
    Fold(ActorId),
    Select(ActorId),
    /// Selects what is drawn at a pixel of the window.
    Pick(Vec2),
    Edit(Field),
}

/// What the buttons have turned on.
#[derive(Clone, Copy, Default)]
struct Switches {
    is_open: bool,
    is_paused: bool,
    is_fast: bool,
    shows_shapes: bool,
    shows_walls: bool,
    is_on_left: bool,
    page: Option<Page>,
}

pub(super) struct Inspector {
    stack: Stack,
    switches: Switches,
    router: Router,
    board: Board,
    /// The actor that draws the marks.
    canvas: ActorId,
    marks: Marks,
    tree: Tree,
    editor: Editor,
    samples: VecDeque<Sample>,
    /// Single steps that are still to be taken.
    steps: u32,
    /// From the pixels of the window to those of the overlay, and from those of the game's screen.
    from_window: Affine2,
    from_screen: Affine2,
}

/// The one state of the overlay's stack, which is there to own its widgets.
struct Desk;

impl State for Desk {}

impl Inspector {
    pub fn new() -> Self {
        let mut stack = Stack::new(Context::new((), 0));
        stack.push(Desk);
        let cx = stack.context_mut();
        (cx.scene.background, cx.theme) = (Color::TRANSPARENT, panel::theme());
        Self {
            canvas: cx.scene.spawn(Actor::group().tangible(false).z(-1)),
            stack,
            switches: Switches { page: Some(Page::States), ..Switches::default() },
            router: Router::default(),
            board: Board::default(),
            marks: Marks::new(),
            tree: Tree::default(),
            editor: Editor::default(),
            samples: VecDeque::new(),
            steps: 0,
            from_window: Affine2::IDENTITY,
            from_screen: Affine2::IDENTITY,
        }
    }

    pub fn is_open(&self) -> bool {
        self.switches.is_open
    }

    /// The part of the overlay that is beside the panel, or all of it if that would be little.
    pub fn beside_panel(&self) -> Rect {
        let scene = &self.stack.context().scene;
        let all = Rect::new(Vec2::ZERO, scene.size());
        match self.board.area(scene).filter(|panel| panel.size().x < all.max.x / 2.0) {
            Some(panel) if self.switches.is_on_left => Rect { min: panel.max.with_y(0.0).ceil(), ..all },
            Some(panel) => Rect { max: all.max.with_x(panel.min.x.floor()), ..all },
            None => all,
        }
    }

    /// That of the overlay.
    pub fn context(&mut self) -> &mut Context {
        self.stack.context_mut()
    }

    /// How many ticks the game is to run when the clock says `due`, or `None` while it stands still.
    pub fn pace(&mut self, due: u32) -> Option<u32> {
        match self.switches {
            Switches { is_paused: true, .. } => Some(std::mem::take(&mut self.steps)).filter(|&steps| steps > 0),
            Switches { is_fast: true, .. } => Some(due * FAST),
            _ => Some(due),
        }
    }

    /// Acts on the input since the last frame, and shows the game as it now is.
    pub fn look<G: Serialize + 'static>(
        &mut self,
        run: &mut Run<G>,
        window: UVec2,
        scaling: Scaling,
        sample: Sample,
    ) -> Result<()> {
        let scene = &mut run.stack.context_mut().scene;
        scene.is_inspected = self.is_open();
        self.fit(window, scaling.area(scene.size(), window), scene.size());
        if self.is_open() {
            let nudges = self.show(&Subject::of(run), sample)?;
            run.nudges.extend(nudges);
        }
        Ok(())
    }

    /// `shown` is the part of the window that the game's screen fills.
    fn fit(&mut self, window: UVec2, shown: Rect, screen: Vec2) {
        if window.min_element() == 0 || shown.size().min_element() <= 0.0 {
            return;
        }
        let size = (window / (window.y / HEIGHT_PER_SCALE).max(1)).max(UVec2::ONE).as_vec2();
        if self.context().scene.size() != size {
            self.context().scene.set_size(size);
        }
        let onto = |area: Rect, size: Vec2| Affine2::from_scale_angle_translation(area.size() / size, 0.0, area.min);
        self.from_window = onto(Scaling::Whole.area(size, window), size).inverse();
        self.from_screen = self.from_window * onto(shown, screen);
    }

    fn show(&mut self, game: &Subject, sample: Sample) -> Result<Vec<Nudge>> {
        if !self.switches.is_paused {
            pages::keep(&mut self.samples, sample);
        }
        self.stack.tick(&std::mem::take(&mut self.router.events))?;
        let clicked = self.board.clicked(self.stack.context_mut());
        for act in std::mem::take(&mut self.router.acts).into_iter().chain(clicked) {
            match act {
                Act::Fold(actor) => self.tree.fold(actor),
                Act::Select(actor) => self.tree.select(game, actor),
                Act::Pick(pixel) => {
                    self.tree.pick(game, (self.from_screen.inverse() * self.from_window).transform_point2(pixel));
                }
                Act::Edit(field) => self.editor.begin(field, &game.flags),
                other => self.switch(&other),
            }
        }
        self.fill_board(game);
        self.draw_marks(game);
        let cx = self.context();
        cx.lay_out_widgets();
        cx.scene.update()?;
        Ok(self.editor.take_nudges(&game.flags))
    }

    /// Carries out an act that needs no sight of the game.
    fn switch(&mut self, act: &Act) {
        let now = &mut self.switches;
        match *act {
            Act::OpenOrClose => {
                (now.is_open, now.is_paused, now.is_fast) = (!now.is_open, false, false);
                self.editor.cancel();
                self.samples.clear();
                let scene = &mut self.stack.context_mut().scene;
                self.board.remove(scene);
                scene.actor_mut(self.canvas).set_shape(Shape::None);
            }
            Act::Pause => (now.is_paused, now.is_fast, self.steps) = (!now.is_paused, false, 0),
            Act::Step => (now.is_paused, now.is_fast, self.steps) = (true, false, self.steps + 1),
            Act::Fast => (now.is_paused, now.is_fast) = (false, !now.is_fast),
            Act::Shapes => now.shows_shapes ^= true,
            Act::Walls => now.shows_walls ^= true,
            Act::SwapSides => now.is_on_left ^= true,
            Act::Turn(page) => {
                now.page = Some(page).filter(|_| now.page != Some(page));
                self.editor.cancel();
            }
            Act::Fold(_) | Act::Select(_) | Act::Pick(_) | Act::Edit(_) => {}
        }
    }

    fn fill_board(&mut self, game: &Subject) {
        let (cx, board) = (self.stack.context_mut(), &mut self.board);
        board.prepare(cx, self.switches);
        let lines = match self.switches.page {
            None => Vec::new(),
            Some(Page::States) => pages::states(game),
            Some(Page::Flags) => self.editor.lines(game),
            Some(Page::Scripts) => pages::scripts(game),
            Some(Page::Ai) => pages::minds(game, self.tree.selected),
            Some(Page::Frame) => {
                board.show_graph(cx, &self.samples);
                pages::frame(game, &self.samples)
            }
            Some(Page::Actors) => {
                let (details, sought) = (actors::properties(game, self.tree.selected), self.tree.list(game));
                board.show_details(cx, details);
                return board.show_list(cx, self.tree.len(), sought, |index| self.tree.line(game, index));
            }
        };
        board.show_list(cx, lines.len(), None, |index| lines[index].clone());
    }

    fn draw_marks(&mut self, game: &Subject) {
        let (cx, marks, now) = (self.stack.context_mut(), &mut self.marks, self.switches);
        marks.begin(self.from_screen, game.scene.size());
        if now.shows_walls {
            overlays::passability(marks, game);
        }
        if now.shows_shapes {
            overlays::shapes(marks, game);
        }
        if now.page == Some(Page::Ai) {
            overlays::thoughts(marks, game);
        }
        if matches!(now.page, Some(Page::Actors | Page::Ai | Page::States)) {
            overlays::selection(marks, game, self.tree.selected);
        }
        let collage = marks.finish(&mut cx.fonts);
        cx.scene.actor_mut(self.canvas).set_clip(Some(collage.bounds)).set_shape(collage);
    }
}
