//! A running game to a file, and back.

use super::{Saves, Summary, file::SaveFile, missing, parts::Part, rules::Opener};
use crate::{
    Assets, Error, Random, Result, Ticks,
    audio::Playing,
    flags::Flags,
    screen::Screen,
    state::{Context, Stack, StateStack},
    ui::Backlog,
};

/// How long the music takes to change to that of a loaded game.
const MUSIC_FADE: Ticks = Ticks(30);

/// A save that has been read whole, so that going on from it cannot fail half way.
pub(super) struct Snapshot<G> {
    pub played: Ticks,
    /// What the save names that the game no longer has.
    pub missing: Vec<String>,
    game: G,
    flags: Flags,
    screen: Screen,
    audio: Playing,
    /// For the rules, and for looks.
    random: (Random, Random),
    open: Opener<G>,
    enters_as_new: bool,
}

/// Writes down the game, whose home state is at `depth`.
pub(super) fn capture<G: 'static>(
    saves: &Saves<G>,
    cx: &Context<G>,
    depth: usize,
    mut summary: Summary,
) -> Result<SaveFile> {
    let mut file = SaveFile::new(saves.version());
    saves.home.write(cx, &mut file, &mut summary)?;
    (saves.summary)(cx, &mut summary);
    (saves.write_game)(&cx.game, &mut file)?;
    // Some serde attributes write what they cannot read, and such a save must not replace a good one.
    (saves.read_game)(&file).map_err(|error| Error::new(format!("this save would not load: {error}")))?;

    // A loaded game has no other state, so their effects are handed down as if they had closed.
    let mut screen = cx.screen.clone();
    (0..cx.states().len()).rev().filter(|&other| other != depth).for_each(|other| screen.state_closed(other));
    screen.write(&mut file)?;
    summary.write(&mut file)?;
    cx.flags.write(&mut file)?;
    missing::note_declared(cx, &mut file)?;
    cx.audio.playing().write(&mut file)?;
    (cx.random.clone(), cx.cosmetic.clone()).write(&mut file)?;
    Ok(file)
}

impl<G: 'static> Snapshot<G> {
    pub fn read(saves: &Saves<G>, cx: &mut Context<G>, mut file: SaveFile) -> Result<Self> {
        let mut flags = Flags::read(&file)?;
        for migrate in saves.migrations.iter().skip(file.get::<usize>("version")?.saturating_sub(1)) {
            migrate(&mut file, &mut flags)?;
        }
        let mut missing = missing::in_dialogue(cx, &file, &flags);
        let open = saves.home.read(cx, &mut file, &mut missing)?;
        let mut snapshot = Self {
            played: Summary::read(&file)?.played,
            game: (saves.read_game)(&file)?,
            flags,
            screen: Part::read(&file)?,
            audio: Part::read(&file)?,
            random: Part::read(&file)?,
            open,
            enters_as_new: saves.home.enters_as_new(),
            missing,
        };
        snapshot.screen.end_impossible();
        snapshot.fit_to_files(&mut cx.assets);
        Ok(snapshot)
    }

    /// Asking for a file that a patch has removed, or for a loop that it has cut short, would end the game.
    fn fit_to_files(&mut self, assets: &mut Assets) {
        let mut note = |file: &str| self.missing.push(format!("the file `{file}`"));
        for playing in [&mut self.audio.music, &mut self.audio.ambience] {
            playing.take_if(|track| {
                assets.sound(&track.file).map(|it| track.fit(&it)).map_err(|_| note(&track.file)).is_err()
            });
        }
        self.screen.retain_pictures(|file| assets.image(file).map_err(|_| note(file)).is_ok());
    }

    pub fn resume(self, stack: &mut Stack<G>) {
        let set_the_scene = |cx: &mut Context<G>| {
            (cx.screen, (cx.random, cx.cosmetic)) = (self.screen.clone(), self.random.clone());
            cx.audio.stop_jingle(Ticks(0));
            cx.audio.restore(&self.audio, MUSIC_FADE);
        };
        stack.clear();
        stack.at_once(|cx| {
            (cx.game, cx.backlog) = (self.game, Backlog::default());
            cx.flags.restore(self.flags);
            cx.widgets.memory.clear();
            // A piece that is playing already would carry on, and not go back to where it had been.
            cx.audio.restore(&Playing::default(), MUSIC_FADE);
            set_the_scene(cx);
            (self.open)(cx);
        });
        if self.enters_as_new {
            stack.at_once(set_the_scene);
        }
    }
}
