//! The state that plays a battle.

use super::{cast::Cast, show::Show};
use crate::{
    Color, Result, Ticks,
    geom::Direction,
    rpg::{
        RpgGame,
        battle::{Battle, Opponent, Outcome, Prompt, Side},
        scenery::{
            art,
            curtain::{Curtain, hang},
            stand_ins,
        },
        screens::EvolutionScreen,
    },
    screen::Transition,
    secs,
    state::{Context, Script, State},
};

/// A whole battle: the transition in, the player's choices, the rewards, and the way back to the screen below and its
/// music. A loss heals nobody: what it leads to is up to whoever opened it.
///
/// ```
/// # use tallgrass::{prelude::*, rpg::{Fighter, Party, battle::{Opponent, Outcome}, stage::BattleScreen}};
/// async fn ambush(s: &Script<Party>) -> Result<()> {
///     let vole = s.with(|cx| Fighter::new(&cx.tables(), "vole", 5, &mut cx.random))?;
///     if s.open(BattleScreen::new(Opponent::wild(vole)).backdrop("battle/cave.png")).await == Outcome::Lost {
///         s.with(|cx| {
///             let tables = cx.tables();
///             cx.game.heal(&tables);
///         });
///     }
///     Ok(())
/// }
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[must_use = "a battle does nothing until it is opened"]
pub struct BattleScreen {
    /// Whom it is against.
    pub opponent: Opponent,
    /// See [`BattleScreen::backdrop`].
    pub backdrop: Option<String>,
    /// See [`BattleScreen::platform`].
    pub platform: Option<String>,
    /// See [`BattleScreen::light`].
    pub light: Option<Color>,
    /// See [`BattleScreen::music`].
    pub music: Option<String>,
    /// See [`BattleScreen::victory`].
    pub victory: Option<String>,
    /// See [`BattleScreen::dark_after_loss`].
    pub is_dark_after_loss: bool,
    curtain: Curtain,
}

impl BattleScreen {
    /// A battle that looks and sounds as the tables' `battle` section says.
    pub fn new(opponent: Opponent) -> Self {
        Self { opponent, ..Self::default() }
    }

    /// The picture behind the fighters, unless the trainer or the troop has its own.
    pub fn backdrop(self, path: impl Into<String>) -> Self {
        Self { backdrop: Some(path.into()), ..self }
    }

    /// The ground under each side, in the facing view.
    pub fn platform(self, path: impl Into<String>) -> Self {
        Self { platform: Some(path.into()), ..self }
    }

    /// Tints the backdrop and the platforms, as for night, unless the trainer or the troop has a backdrop of its own.
    pub fn light(self, color: Color) -> Self {
        Self { light: Some(color), ..self }
    }

    /// The music, unless the trainer or the troop has its own.
    pub fn music(self, path: impl Into<String>) -> Self {
        Self { music: Some(path.into()), ..self }
    }

    /// The music after a win.
    pub fn victory(self, path: impl Into<String>) -> Self {
        Self { victory: Some(path.into()), ..self }
    }

    /// Has a loss close it with the screen still black and no music, so that the party can wake somewhere else.
    pub fn dark_after_loss(self) -> Self {
        Self { is_dark_after_loss: true, ..self }
    }

    async fn play<G: RpgGame>(self, s: &Script<G>) -> Result<Outcome> {
        let (tables, music_before) = s.with(|cx| (cx.tables(), cx.audio.playing()));
        let battle = s.with(|cx| Battle::new(&tables, cx.game.party(), self.opponent.clone()));
        let look = &tables.battle;
        let (own_music, own_backdrop, usual_music, transition) = match (battle.trainer(), battle.troop()) {
            (Some(it), _) => (&it.music, &it.backdrop, &look.trainer_music, Transition::Wipe(Direction::Right)),
            (_, Some(it)) => (&it.music, &it.backdrop, &None, Transition::Dissolve),
            _ => (&None, &None, &None, Transition::Iris),
        };
        let music = [own_music, &self.music, usual_music, &look.music].into_iter().flatten().next();
        let backdrop = [own_backdrop, &self.backdrop, &look.backdrop].into_iter().flatten().next();
        let (backdrop, platform) = s.with(|cx| {
            // `NAME_platform.png` goes with `NAME.png`, which lets a foe's own backdrop bring its ground.
            let matching = backdrop.and_then(|path| path.rsplit_once('.')).map(|(a, b)| format!("{a}_platform.{b}"));
            let matching = matching.filter(|path| cx.assets.has(path));
            let given = self.platform.as_ref().filter(|_| own_backdrop.is_none() || matching.is_none());
            let platform = given.or(matching.as_ref()).or(look.platform.as_ref());
            let backdrop = art::image_or(&mut cx.assets, backdrop, stand_ins::backdrop)?;
            look.sounds.get("encounter").into_iter().for_each(|file| _ = cx.audio.effect(file));
            music.into_iter().for_each(|file| _ = cx.audio.music(file));
            cx.audio.stop_ambience(secs(0.5));
            art::image_or(&mut cx.assets, platform, stand_ins::platform).map(|platform| (backdrop, platform))
        })?;
        for _ in 0..2 {
            s.flash(Color::WHITE.with_alpha(200), Ticks(10)).await;
        }
        self.curtain.cover(s, transition, secs(0.35)).await;
        let cast = s.with(|cx| {
            let light = self.light.filter(|_| own_backdrop.is_none()).unwrap_or(Color::WHITE);
            hang(cx, backdrop, light);
            Cast::new(cx, look.view, (&platform, light), battle.team(Side::Party).count().min(tables.rules.on_field))
        });
        let show = Show::new(s, battle, cast);
        show.open(&show.advance()).await?;
        loop {
            let prompt = show.battle.borrow().prompt();
            match prompt {
                Prompt::Advance => show.play(&show.advance()).await?,
                Prompt::Action(who) => show.take_order(who).await?,
                Prompt::Replacement(who) => show.take_replacement(who).await,
                Prompt::Over(_) => break,
            }
        }
        let spoils = show.close(self.victory.as_ref().or(look.victory.as_ref())).await?;
        s.with(|cx| cx.audio.stop_music(secs(0.4)));
        self.curtain.strike(s).await;
        for (member, into) in spoils.gains.iter().filter_map(|gain| Some((gain.member, gain.evolves_into.as_ref()?))) {
            s.with(|cx| cx.audio.stop_jingle(secs(0.2)));
            s.open(EvolutionScreen::new(member, into)).await;
        }
        if spoils.outcome != Outcome::Lost || !self.is_dark_after_loss {
            self.curtain.lift(s, &music_before).await;
        }
        Ok(spoils.outcome)
    }
}

impl<G: RpgGame> State<G, Outcome> for BattleScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.curtain = Curtain::default();
        let screen = self.clone();
        cx.script(async move |s| screen.play(&s).await.map(|outcome| s.close(outcome)));
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        self.curtain.is_opaque()
    }

    /// Fighters go on moving under a troop's dialogue.
    fn runs_while_covered(&self) -> bool {
        true
    }
}
