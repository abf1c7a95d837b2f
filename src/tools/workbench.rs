//! What the tools add to a game in a window.

use super::reload::{Reloader, Watch};
use crate::{
    Color, Error, Result,
    app::{Aide, Run},
    geom::{UVec2, Vec2, vec2},
    input::{Event, Input},
    render::Gpu,
    scene::{Actor, ActorId, Scene},
    text::{Fonts, TextStyle},
};
use serde::Serialize;

/// No more of the errors than this is shown. All of them are printed.
const MOST_LINES: usize = 12;
const MARGIN: f32 = 6.0;

pub(super) struct Workbench {
    reloader: Reloader,
    watch: Option<Watch>,
    /// What is drawn over the game. It is no part of it, so it changes no replay.
    scene: Scene,
    fonts: Fonts,
    banner: ActorId,
    /// What the banner says, and the size that it was made for.
    shown: (Vec<Error>, Vec2),
}

impl Workbench {
    pub fn new<G: 'static>(run: &mut Run<G>) -> Self {
        let (root, reloader) =
            (run.stack.context().assets.root().map(Box::<std::path::Path>::from), Reloader::new(run));
        let watch = root.filter(|root| root.is_dir()).map(|root| Watch::new(&root, &reloader));
        let watch = watch.and_then(|watch| watch.inspect_err(|error| log::warn!("{error}")).ok());
        let mut scene = Scene::default();
        scene.background = Color::TRANSPARENT;
        Self { reloader, watch, scene, fonts: Fonts::default(), banner: ActorId::NONE, shown: Default::default() }
    }

    fn show_faults(&mut self) {
        let size = self.scene.size();
        if (&self.shown.0, self.shown.1) == (&self.reloader.faults, size) {
            return;
        }
        self.reloader.faults.iter().filter(|it| !self.shown.0.contains(it)).for_each(|it| eprintln!("error: {it}"));
        self.shown = (self.reloader.faults.clone(), size);
        self.scene.despawn(self.banner);
        if self.shown.0.is_empty() {
            return;
        }
        let all: String = self.shown.0.iter().map(|fault| format!("{fault}\n")).collect();
        let lines = all.lines().take(MOST_LINES).chain(["The last good version stays in use."]);
        let style = TextStyle { width: Some((size.x - 2.0 * MARGIN).max(1.0)), ..TextStyle::default() };
        let text = self.fonts.layout(&Vec::from_iter(lines).join("\n"), &style);
        let band =
            Actor::rect(vec2(size.x, text.size().y + 2.0 * MARGIN)).color(Color::rgb(120, 20, 36).with_alpha(235));
        self.banner = self.scene.spawn(band.z(i32::MAX));
        self.scene.spawn_under(self.banner, Actor::new(text).at(Vec2::splat(MARGIN)));
    }
}

impl<G: Serialize + 'static> Aide<G> for Workbench {
    fn sift(&mut self, _: &mut Vec<Event>) {}

    fn typing(&self) -> Option<&Input> {
        None
    }

    fn pace(&mut self, due: u32) -> Option<u32> {
        Some(due)
    }

    fn between_frames(&mut self, run: &mut Run<G>, gpu: &mut Gpu, window: UVec2) -> Result<()> {
        let edits = self.watch.as_mut().map(Watch::edits).unwrap_or_default();
        if !edits.is_empty() {
            self.reloader.take(run, Some(gpu), edits);
        }
        self.reloader.catch_up(run);
        // The built-in font is crisp only at whole scales.
        self.scene.set_size((window / (window.y / 320).max(1)).max(UVec2::ONE).as_vec2());
        self.show_faults();
        self.scene.update()
    }

    fn overlay(&mut self) -> Option<&mut Scene> {
        self.scene.contains(self.banner).then_some(&mut self.scene)
    }
}
