//! Asking the player what each member will do.

use super::{
    cast::COMMANDS,
    cursor::{Cursor, Mark},
    show::Show,
};
use crate::{
    Result,
    rpg::{
        Refusal, RpgGame,
        battle::{BattleAction, Side, Who},
        scenery::caption::panel_height,
        screens::MemberPicker,
        tables::Target,
    },
    ui::{Anchor, Menu, MenuItem, Place, Response},
};

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Act(BattleAction),
    Moves,
    Items,
    Switch,
    Back,
}

impl<G: RpgGame> Show<G> {
    /// Goes on asking until the battle has taken an action for this member, or has gone back to the one before.
    pub(super) async fn take_order(&self, who: Who) -> Result<()> {
        self.caption.finish().await;
        self.mark_active(who, true);
        self.step_forward(who).await;
        let mut start = 0;
        loop {
            let commands = self.commands(who);
            let command = self.ask_command(who, &commands, start).await;
            start = commands.iter().position(|other| other.1 == command).unwrap_or(0);
            let action = match command {
                Command::Back if self.battle.borrow_mut().back() => break,
                Command::Back => None,
                Command::Act(action) => self.aim(who, action).await,
                Command::Moves => self.pick_move(who).await,
                Command::Items => self.pick_item(who).await?,
                Command::Switch => {
                    self.pick_member(who, "battle-pick-switch", false, |it| BattleAction::Switch(it.index)).await
                }
            };
            let Some(action) = action else { continue };
            let chosen = self.s.with(|cx| self.battle.borrow_mut().choose(action, &cx.flags));
            match chosen {
                Ok(()) => break,
                Err(refusal) => self.refuse(refusal).await,
            }
        }
        self.caption.set(String::new());
        self.mark_active(who, false);
        self.step_back().await;
        Ok(())
    }

    /// There is no backing out of this.
    pub(super) async fn take_replacement(&self, who: Who) {
        self.caption.finish().await;
        let reserves = self.battle.borrow().targets(who, BattleAction::Switch(0));
        let action = match reserves[..] {
            [only] => Some(BattleAction::Switch(only.index)),
            _ => self.pick_member(who, "battle-pick-next", true, |it| BattleAction::Switch(it.index)).await,
        };
        // A game's own picker may let anyone through. The battle then asks again.
        if let Some(Err(refusal)) = action.map(|it| self.s.with(|cx| self.battle.borrow_mut().choose(it, &cx.flags))) {
            self.refuse(refusal).await;
        }
    }

    fn commands(&self, who: Who) -> Vec<(&'static str, Command)> {
        let run = ("battle-run", Command::Act(BattleAction::Flee));
        if !self.is_side_view() {
            let (fight, bag) = (("battle-fight", Command::Moves), ("battle-bag", Command::Items));
            return vec![fight, bag, ("battle-party", Command::Switch), run];
        }
        let attack = self.battle.borrow().basic_move(who).map(|key| Command::Act(BattleAction::Move(key, None)));
        let has_reserves = !self.battle.borrow().targets(who, BattleAction::Switch(0)).is_empty();
        let all = [
            attack.map(|attack| ("battle-attack", attack)),
            Some(("battle-skill", Command::Moves)),
            Some(("battle-item", Command::Items)),
            Some(("battle-guard", Command::Act(BattleAction::Guard))),
            has_reserves.then_some(("battle-swap", Command::Switch)),
            Some(run),
        ];
        all.into_iter().flatten().collect()
    }

    async fn ask_command(&self, who: Who, commands: &[(&str, Command)], start: usize) -> Command {
        let prompt = if self.is_side_view() { None } else { Some(self.plain_name(who)) };
        self.caption.set(prompt.map(|name| self.format("battle-prompt", &[("name", name.into())])).unwrap_or_default());
        let has_moves = !self.moves_of(who).is_empty();
        let item = |&(key, command): &(&str, Command)| {
            MenuItem::new(self.format(key, &[]), command).enabled(command != Command::Moves || has_moves)
        };
        let mut menu = Menu::new(commands.iter().map(item)).columns(2).starting_at(start);
        if self.battle.borrow().active(Side::Party).next() != Some(who) {
            menu = menu.on_cancel(Command::Back);
        }
        let (rows, corner) = if self.is_side_view() { (3, Anchor::BottomLeft) } else { (2, Anchor::BottomRight) };
        let height = self.s.with(|cx| panel_height(cx, rows));
        self.caption.ask(menu.rows(rows.into()).width(COMMANDS).height(height).anchor(corner)).await
    }

    /// Gives a move or an item its target, asking if there is a choice. `None` if the player backs out.
    pub(super) async fn aim(&self, who: Who, action: BattleAction) -> Option<BattleAction> {
        let (kind, prompt) = match action {
            BattleAction::Move(key, _) => (self.tables.moves[key].target, "battle-pick-move-target"),
            BattleAction::Item(key, _) => (self.tables.items[key].target, "battle-pick-item-target"),
            _ => return Some(action),
        };
        let aimed = |target| match action {
            BattleAction::Move(key, _) => BattleAction::Move(key, Some(target)),
            BattleAction::Item(key, _) => BattleAction::Item(key, Some(target)),
            other => other,
        };
        let targets = self.battle.borrow().targets(who, action);
        let is_in_sight = |&it: &Who| self.standing(it).is_some() || self.is_hero(it) && self.seat(it).is_some();
        match targets[..] {
            [] => Some(action),
            _ if !kind.is_chosen() => Some(action),
            [only] if kind == Target::Foe || self.battle.borrow().team(who.side).count() == 1 => Some(aimed(only)),
            [only] if kind == Target::Ally && matches!(action, BattleAction::Move(..)) => Some(aimed(only)),
            _ if targets.iter().all(is_in_sight)
                && (self.is_side_view() || matches!(action, BattleAction::Move(..)) || kind.is_hostile()) =>
            {
                self.point(prompt, &targets, who).await.map(aimed)
            }
            _ => self.pick_member(who, prompt, false, aimed).await,
        }
    }

    async fn point(&self, prompt: &str, targets: &[Who], user: Who) -> Option<Who> {
        let mark = |&it: &Who| Some(Mark { name: self.plain_name(it), area: self.area(&self.seat(it)?) });
        let marks = targets.iter().map(mark).collect::<Option<Vec<_>>>()?;
        // Help starts on whoever needs it most.
        let need = |&index: &usize| {
            let fighter = &self.battle.borrow()[targets[index]];
            if targets[index].side == user.side {
                u64::from(fighter.hp) * 100 / u64::from(fighter.max_hp.max(1))
            } else {
                0
            }
        };
        let start = (0..targets.len()).min_by_key(need)?;
        self.caption.set(if self.is_side_view() { String::new() } else { self.format(prompt, &[]) });
        let cursor = self.s.with(|cx| Cursor::new(marks, start, &cx.theme, cx.scene.size()));
        self.caption.ask(cursor).await.map(|index| targets[index])
    }

    /// Opens the party, and gives the action for the one who is picked.
    async fn pick_member(
        &self,
        who: Who,
        prompt: &str,
        is_forced: bool,
        action: impl Fn(Who) -> BattleAction,
    ) -> Option<BattleAction> {
        let picker = self.s.with(|cx| {
            let battle = self.battle.borrow();
            let reason = |it| Some(cx.refusal_text(battle.check(who, action(it), &cx.flags).err()?));
            let reasons: Vec<_> = battle.team(Side::Party).map(reason).collect();
            let picker =
                MemberPicker::new(cx.translation.text(prompt)).refusing(move |index, _| reasons[index].clone());
            picker.among(battle.team(Side::Party).map(|it| battle.fighter(it)))
        });
        let picked = self.s.open(if is_forced { picker.forced() } else { picker }).await;
        picked.map(|index| action(Who::member(index)))
    }

    pub(super) async fn refuse(&self, refusal: Refusal) {
        self.s.with(|cx| cx.sound(Response::Refused));
        self.caption.tell_text(self.s.with(|cx| cx.refusal_text(refusal))).await;
        self.caption.finish().await;
    }

    fn mark_active(&self, who: Who, is_active: bool) {
        if let Some(seat) = self.seat(who) {
            self.s.with(|cx| cx.edit(seat.plate, |plate| plate.is_active = is_active));
        }
    }
}
