//! The scene in which a member becomes another species.

use super::level_up::new_moves;
use crate::{
    Color, Result, Ticks,
    geom::{Vec2, vec2},
    input::Action,
    rpg::{
        RpgGame, Tables,
        scenery::{
            art,
            caption::Caption,
            curtain::{Curtain, hang},
            figure::Figure,
            sparks, stand_ins,
            words::say,
        },
        tables::Species,
    },
    scene::Actor,
    screen::Transition,
    secs,
    state::{Context, Ease, Script, State, Tween},
    ui::{Anchor, Hint, Panel, Place},
};
use std::f32::consts::TAU;

const CHANGE: Ticks = secs(3.5);
const GOLD: Color = Color::rgb(255, 224, 120);

/// Shows a member evolving, and then evolves it, unless the player cancels meanwhile. The result is whether it did.
///
/// It fades in and out by itself. If the screen is dark when it opens, it leaves it dark.
///
/// ```
/// # use tallgrass::{prelude::*, rpg::{Party, screens::EvolutionScreen}};
/// async fn touch_the_stone(s: &Script<Party>) {
///     s.open(EvolutionScreen::new(0, "cindrake").forced()).await;
/// }
/// ```
#[derive(Clone, Debug)]
pub struct EvolutionScreen {
    /// Its place in the party.
    pub member: usize,
    /// The id of the species that it becomes.
    pub into: String,
    /// Whether the player can stop it.
    pub can_cancel: bool,
    curtain: Curtain,
}

impl EvolutionScreen {
    /// The scene for this member and this species.
    pub fn new(member: usize, into: &str) -> Self {
        Self { member, into: into.into(), can_cancel: true, curtain: Curtain::default() }
    }

    /// Makes it one that the player cannot stop.
    #[must_use]
    pub fn forced(self) -> Self {
        Self { can_cancel: false, ..self }
    }

    async fn play<G: RpgGame>(&self, s: &Script<G>) -> Result<bool> {
        let (tables, music) = s.with(|cx| (cx.tables(), cx.audio.playing()));
        let fighter = s.with(|cx| super::member(cx, self.member).cloned())?;
        let (old, new) = (tables.species.find(&fighter.species)?, tables.species.find(&self.into)?);
        let (name, new_name) = s.with(|cx| (cx.fighter_name(&fighter), cx.name_of(new)));
        let values = [("name", name.into()), ("species", new_name.into())];
        let was_dark = s.with(|cx| cx.screen.brightness() == 0.0);
        self.curtain.cover(s, Transition::Fade, if was_dark { Ticks(0) } else { secs(0.25) }).await;
        let [before, after] = s.with(|cx| set_up(cx, &tables, old, new))?;
        let caption = Caption::new(s, false);
        caption.tell("growth-evolving", &values).await;
        s.fade_in(secs(0.25)).await;
        caption.finish().await;
        let has_changed = self.change(s, &before, &after).await;
        s.with(|cx| -> Result<()> {
            let (shown, gone, species) = if has_changed { (&after, &before, new) } else { (&before, &after, old) };
            cx.scene.despawn(gone.stand);
            cx.scene.actor_mut(shown.sprite).set_scale(Vec2::ONE).set_visible(true);
            cx.tween(Tween::flash(shown.sprite, 0.0, secs(0.5)));
            cx.audio.stop_music(secs(0.1));
            species.cry.iter().for_each(|cry| _ = cx.audio.effect(cry));
            if has_changed {
                cx.screen.flash(Color::WHITE, secs(0.5));
                tables.battle.sounds.get("evolved").into_iter().for_each(|file| _ = cx.audio.jingle(file));
                let stars = sparks::burst(&mut cx.assets, shown.area(&cx.scene).center(), GOLD)?;
                cx.scene.spawn(stars);
            }
            Ok(())
        })?;
        if has_changed {
            let growth = s.with(|cx| cx.game.party_mut().evolve(&tables, self.member, &self.into))?;
            s.with(|cx| cx.game.party_mut().members[self.member].shed_misfits(&tables, &mut cx.flags));
            say(s, "growth-evolved", &values).await;
            let name = s.with(|cx| super::member(cx, self.member).map(|fighter| cx.fighter_name(fighter)))?;
            new_moves(s, self.member, &name, &growth).await;
        } else {
            say(s, "growth-stopped", &values).await;
        }
        self.curtain.strike(s).await;
        if was_dark {
            s.with(|cx| cx.audio.restore(&music, secs(0.6)));
        } else {
            self.curtain.lift(s, &music).await;
        }
        Ok(has_changed)
    }

    /// Has the two shapes take turns, faster and faster. Says whether the player let it finish.
    async fn change<G: 'static>(&self, s: &Script<G>, before: &Figure, after: &Figure) -> bool {
        let (old, new) = (before.sprite, after.sprite);
        let (hint, is_gentle) = s.with(|cx| {
            let hint = Hint::new(Action::Cancel, cx.translation.text("growth-stop"));
            let hint = cx.show(Panel::new().child(hint).anchor(Anchor::TopRight)).actor;
            cx.scene.actor_mut(hint).set_hidden(!self.can_cancel);
            (hint, cx.settings.gentle_effects)
        });
        let turns = if is_gentle { 2.5 } else { 9.5 };
        let morph = s.tween(Tween::new(old, CHANGE, move |scene, t| {
            let share = 0.5 - 0.5 * (Ease::In.at(t * 1.2 - 0.2) * turns * TAU).cos();
            let size = Vec2::splat(0.7 + 0.6 * (share - 0.5).abs());
            scene.actor_mut(old).set_flash((t * 6.0).min(1.0)).set_scale(size).set_visible(share < 0.5);
            scene.actor_mut(new).set_scale(size).set_visible(share >= 0.5);
        }));
        s.until(|cx| morph.is_done() || self.can_cancel && cx.input.pressed(Action::Cancel)).await;
        let has_finished = morph.is_done();
        morph.cancel();
        s.with(|cx| cx.scene.despawn(hint));
        has_finished
    }
}

/// Gives the old shape, and the new one, which is hidden.
fn set_up<G: 'static>(cx: &mut Context<G>, tables: &Tables, old: &Species, new: &Species) -> Result<[Figure; 2]> {
    hang(cx, stand_ins::halo(), Color::WHITE);
    let feet = (cx.scene.size() * vec2(0.5, 0.56)).round();
    let motes = sparks::motes(&mut cx.assets, cx.scene.size())?;
    cx.scene.spawn(motes);
    cx.scene.spawn(Actor::sprite(stand_ins::platform()).anchor(Vec2::splat(0.5)).at(feet).opacity(0.7));
    let root = cx.scene.root();
    let mut figure = |species: &Species| {
        let sheet = art::sheet_or_creature(&mut cx.assets, tables, species, species.front.as_ref(), Some(0.0))?;
        Result::<_>::Ok(Figure::spawn(&mut cx.scene, root, sheet, feet, false))
    };
    let figures = [figure(old)?, figure(new)?];
    cx.scene.actor_mut(figures[1].sprite).set_visible(false).set_flash(1.0);
    match &tables.battle.evolution {
        Some(music) => _ = cx.audio.music(music),
        None => cx.audio.stop_music(secs(0.3)),
    }
    old.cry.iter().for_each(|cry| _ = cx.audio.effect(cry));
    Ok(figures)
}

impl<G: RpgGame> State<G, bool> for EvolutionScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.curtain = Curtain::default();
        let scene = self.clone();
        cx.script(async move |s| scene.play(&s).await.map(|has_evolved| s.close(has_evolved)));
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        self.curtain.is_opaque()
    }

    fn runs_while_covered(&self) -> bool {
        true
    }
}
