//! The end of a battle, and what it brought.

use super::show::Show;
use crate::{
    Result,
    rpg::{
        Joined, RpgGame,
        battle::{Gain, Outcome, Side, Spoils, Who},
        screens::{LevelUp, Nickname},
    },
    secs,
    state::{Ease, Tween},
};

impl<G: RpgGame> Show<G> {
    /// Gives the party what the battle brought, and tells of it.
    pub(super) async fn close(&self, victory: Option<&String>) -> Result<Spoils> {
        let battle = self.battle.borrow().clone();
        let spoils = self.s.with(|cx| battle.finish(cx.game.party_mut(), &mut cx.flags, &mut cx.random));
        let music = match spoils.outcome {
            Outcome::Won | Outcome::Caught => victory,
            Outcome::Lost => self.tables.battle.defeat.as_ref(),
            Outcome::Fled => None,
        };
        music.into_iter().for_each(|file| self.s.with(|cx| _ = cx.audio.music(file).once()));
        match spoils.outcome {
            Outcome::Won | Outcome::Caught => self.celebrate(&spoils).await?,
            Outcome::Lost => self.caption.say(self.format("battle-lost", &[])).await,
            Outcome::Fled => {}
        }
        for &joined in &spoils.caught {
            self.welcome(joined).await;
        }
        self.caption.finish().await;
        Ok(spoils)
    }

    async fn celebrate(&self, spoils: &Spoils) -> Result<()> {
        let s = &self.s;
        for seat in self.cast.borrow().standing(Side::Party) {
            if !s.with(|cx| seat.figure.pose(&mut cx.scene, "win")) {
                s.tween(seat.figure.hop(8.0, secs(0.25)));
            }
        }
        if let Some(name) = self.trainer_name() {
            self.caption.tell("battle-beat-trainer", &[("name", name.into())]).await;
            if let Some(picture) = self.keeper(Side::Foes)? {
                let (wings, spot) = (self.wings(Side::Foes), s.with(|cx| cx.scene.actor(picture.stand).position()));
                s.with(|cx| _ = cx.scene.actor_mut(picture.stand).set_position(wings));
                s.tween(Tween::position(picture.stand, spot, secs(0.4)).ease(Ease::Out)).await;
            }
            let words = self.battle.borrow().trainer().map(|trainer| s.with(|cx| cx.defeat_text(trainer)));
            if let Some(words) = words.filter(|words| !words.is_empty()) {
                self.caption.say(words).await;
            }
        }
        if self.is_side_view() {
            let xp = spoils.gains.iter().map(|gain| gain.xp).max().unwrap_or(0);
            self.caption.tell("battle-won", &[("xp", xp.into())]).await;
            s.wait(self.caption.time(1.1)).await;
        } else {
            for gain in &spoils.gains {
                self.fill_bar(gain).await;
            }
        }
        self.list_loot(spoils).await;
        if self.is_side_view() && spoils.gains.iter().any(|gain| !gain.levels.is_empty()) {
            self.caption.clear().await;
            s.with(|cx| _ = cx.scene.actor_mut(self.cast.borrow().half(Side::Party).panel).set_hidden(true));
            for (gain, growth) in spoils.gains.iter().flat_map(|gain| gain.levels.iter().map(move |it| (gain, it))) {
                self.step_forward(Who::member(gain.member)).await;
                s.open(LevelUp::new(gain.member, growth.clone())).await;
                self.step_back().await;
            }
        }
        Ok(())
    }

    /// Runs a member's XP bar through each level that it gained. One who is not on the field only tells of its levels.
    async fn fill_bar(&self, gain: &Gain) {
        let (s, who) = (&self.s, Who::member(gain.member));
        let Some(fighter) = s.with(|cx| cx.game.party().members.get(gain.member).cloned()) else { return };
        let is_seen = self.standing(who).is_some();
        if is_seen {
            let name = s.with(|cx| cx.fighter_name(&fighter));
            self.caption.tell("battle-xp", &[("name", name.into()), ("xp", gain.xp.into())]).await;
        }
        let run_to = async |share: f32| {
            if is_seen {
                let time = self.caption.time(0.45);
                self.sound("xp", None);
                self.run_bar(who, |reading| &mut reading.xp, share, time);
                s.wait(time).await;
            }
        };
        for growth in &gain.levels {
            run_to(1.0).await;
            self.caption.clear().await;
            let most_hp = growth.after[self.tables.hp] as f32;
            self.edit(who, |reading| {
                let hp = (reading.hp + most_hp - reading.most_hp).min(fighter.hp as f32);
                (reading.level, reading.xp, reading.hp, reading.most_hp) = (growth.level, 0.0, hp, most_hp);
            });
            s.open(LevelUp::new(gain.member, growth.clone())).await;
        }
        run_to(fighter.xp / fighter.xp_needed(&self.tables)).await;
    }

    async fn list_loot(&self, spoils: &Spoils) {
        if spoils.money > 0 {
            self.caption.tell("battle-money", &[("money", self.s.with(|cx| cx.money_text(spoils.money)).into())]).await;
        }
        for item in self.tables.items.iter() {
            let count = spoils.items.iter().filter(|&id| *id == item.id).count() as u32;
            if count > 0 {
                let name = self.s.with(|cx| cx.name_of(item));
                self.caption.tell("battle-found", &[("item", name.into()), ("count", count.into())]).await;
            }
        }
    }

    async fn welcome(&self, joined: Joined) {
        let s = &self.s;
        let Some(mut fighter) = s.with(|cx| cx.game.party_mut().joined_mut(joined).cloned()) else { return };
        self.caption.clear().await;
        fighter.nickname = s.open(Nickname::new(s.with(|cx| cx.fighter_name(&fighter)))).await;
        let name = s.with(|cx| cx.fighter_name(&fighter));
        s.with(|cx| cx.game.party_mut().joined_mut(joined).map(|it| it.nickname = fighter.nickname));
        match joined {
            Joined::Party(_) => self.caption.tell("battle-joined", &[("name", name.into())]).await,
            Joined::Storage(_) => self.caption.say(self.format("battle-stored", &[("name", name.into())])).await,
        }
    }
}
