//! What the tools add to a game in a window.

use super::{
    banner::Banner,
    inspector::{Inspector, Sample},
    reload::{Reloader, Watch},
};
use crate::{
    Result,
    app::{Aide, Run},
    geom::UVec2,
    input::{Event, Input},
    render::Gpu,
    scene::Scene,
};
use serde::Serialize;
use std::time::Instant;

pub(super) struct Workbench {
    reloader: Reloader,
    watch: Option<Watch>,
    /// Its scene is what is drawn over the game, the banner too.
    inspector: Inspector,
    banner: Banner,
    /// When this frame's ticks began.
    began: Instant,
}

impl Workbench {
    pub fn new<G: 'static>(run: &mut Run<G>) -> Self {
        let (root, reloader) =
            (run.stack.context().assets.root().map(Box::<std::path::Path>::from), Reloader::new(run));
        let watch = root.filter(|root| root.is_dir()).map(|root| Watch::new(&root, &reloader));
        let watch = watch.and_then(|watch| watch.inspect_err(|error| log::warn!("{error}")).ok());
        Self { reloader, watch, inspector: Inspector::new(), banner: Banner::default(), began: Instant::now() }
    }
}

impl<G: Serialize + 'static> Aide<G> for Workbench {
    fn sift(&mut self, events: &mut Vec<Event>) {
        self.inspector.sift(events);
    }

    fn typing(&self) -> Option<&Input> {
        self.inspector.typing()
    }

    fn pace(&mut self, due: u32) -> Option<u32> {
        self.began = Instant::now();
        self.inspector.pace(due)
    }

    fn between_frames(&mut self, run: &mut Run<G>, gpu: &mut Gpu, window: UVec2) -> Result<()> {
        let sample = Sample { tick: self.began.elapsed(), draw: gpu.draw_time, stats: gpu.stats() };
        let edits = self.watch.as_mut().map(Watch::edits).unwrap_or_default();
        if !edits.is_empty() {
            self.reloader.take(run, Some(gpu), edits);
        }
        self.reloader.catch_up(run);
        self.inspector.look(run, window, gpu.scaling, sample)?;
        let room = self.inspector.beside_panel();
        self.banner.show(self.inspector.context(), &self.reloader.faults, room);
        Ok(())
    }

    fn overlay(&mut self) -> Option<&mut Scene> {
        (self.banner.is_up() || self.inspector.is_open()).then(|| &mut self.inspector.context().scene)
    }
}
