//! Names and descriptions that the kit's screens cut short. It opens the real screens on each record, in each language.

use super::{
    Game,
    words::{self, Phrases},
};
use crate::{
    Error, Random, Ticks,
    flags::Flags,
    input::{Action, Event},
    rpg::{
        Fighter, KnownMove, Party, Tables,
        battle::Opponent,
        screens::{
            BagScreen, EquipScreen, FieldMenu, IndexScreen, PartyScreen, QuestScreen, ShopScreen, SummaryScreen, Title,
        },
        stage::BattleScreen,
        tables::{MenuEntry, View},
    },
    secs,
    state::{Context, Stack, State, StateStack},
    tools::crash::caught,
};
use std::{collections::BTreeSet, mem::replace, rc::Rc};

/// A battle has asked for an order by then.
const OPENING: Ticks = secs(10.0);

pub(super) fn check(mut game: Game, phrases: &Phrases) -> Game {
    let Some(tables) = game.tables.clone() else { return game };
    let written = words::in_tables(&game);
    for (index, (code, own)) in phrases.iter().enumerate() {
        game.cx.set_tables(tables.clone());
        game.cx.settings.language = Some(code.clone());
        game.cx.fonts.cut_short = Some(Vec::new());
        let mut tour = Tour {
            stack: Stack::new(replace(&mut game.cx, Context::new(Party::default(), 0))),
            tables: tables.clone(),
        };
        // Tables that are at fault may have links that lead nowhere.
        let outcome = caught(true, || tour.see_all());
        game.faults.extend(outcome.err().filter(|_| game.unread.tables.is_empty()));
        tour.stack.clear();
        std::mem::swap(&mut game.cx, tour.stack.context_mut());
        for cut in BTreeSet::from_iter(game.cx.fonts.cut_short.take().unwrap_or_default()) {
            let (translation, start) = (&game.cx.translation, cut.lines().next().unwrap_or_default());
            let error = Error::new(format!("`{start}` does not fit its box in the stock screens: shorten it"));
            if let Some(phrase) = own.iter().find(|phrase| translation.text(&phrase.key) == cut) {
                game.faults.push(phrase.place.with_message(error));
            } else if let Some(text) = written.iter().find(|text| index == 0 && text.words == cut) {
                let fault = text.locate(&mut game, error);
                game.faults.push(fault);
            }
        }
    }
    game
}

struct Tour {
    stack: Stack<Party>,
    tables: Rc<Tables>,
}

impl Tour {
    fn see_all(&mut self) {
        let (tables, mut random) = (self.tables.clone(), Random::new(0));
        let has = |entry| tables.screens.menu.contains(&entry);
        // In a game of heroes, species are only foes, unless an index lists them.
        let heroes = tables.heroes.ids().map(|id| Fighter::hero(&tables, id, None, &mut random));
        let mut fighters: Vec<_> = heroes.flatten().collect();
        let species = tables.index().filter(|_| tables.heroes.is_empty() || has(MenuEntry::Index));
        fighters.extend(species.flat_map(|species| Fighter::new(&tables, &species.id, level(&tables), &mut random)));
        for party in fighters.chunks(tables.rules.party_size.max(1)).rev() {
            self.party().members = party.to_vec();
            self.see(PartyScreen::new(), 0);
            (0..party.len()).for_each(|index| self.see(SummaryScreen::new(index), 0));
        }
        let learnt =
            fighters.iter().filter_map(|fighter| tables.species.get(&fighter.species)).flat_map(|it| &it.moves);
        // Whoever can be caught may come with any move.
        let any = tables.moves.ids().filter(|_| tables.heroes.is_empty());
        let moves: BTreeSet<_> = learnt.map(|(_, learnt)| learnt.id()).chain(any).collect();
        let moves: Vec<_> = moves.into_iter().map(|id| KnownMove { id: id.into(), spent: 0 }).collect();
        for (some, fighter) in moves.chunks(moves_shown(&tables)).zip(fighters.iter().cycle()) {
            self.see(
                SummaryScreen::new(0).among([Fighter { moves: some.to_vec(), ..fighter.clone() }]),
                some.len() - 1,
            );
        }
        self.see_battles(&fighters, &moves);
        for item in tables.items.ids() {
            self.stack.context_mut().flags = Flags::default();
            self.stack.context_mut().flags.add_items(item, 1);
            self.see(BagScreen::new(), 0);
        }
        tables.shops.iter().for_each(|shop| self.see(ShopScreen::new(&shop.id), shop.items.len().saturating_sub(1)));
        if has(MenuEntry::Index) {
            self.party().caught = tables.index().map(|species| species.id.clone()).collect();
            self.see(IndexScreen::new(), tables.index().count().saturating_sub(1));
        }
        for (quest, (step, _)) in
            tables.quests.iter().flat_map(|quest| quest.steps.iter().map(move |step| (quest, step)))
        {
            self.party().quests.clear();
            self.party().set_quest_step(&quest.id, step);
            self.see(QuestScreen::new(), 0);
        }
        if has(MenuEntry::Equip) {
            self.see(EquipScreen::new(), 0);
        }
        self.see(FieldMenu::new(), 0);
        self.see(Title::new(""), 0);
    }

    /// Has each species be the foe once, while the `fighters` take turns to face it and to list the `moves`.
    fn see_battles(&mut self, fighters: &[Fighter], moves: &[KnownMove]) {
        let (tables, mut random) = (self.tables.clone(), Random::new(0));
        let foes = tables.index().flat_map(|it| Fighter::new(&tables, &it.id, level(&tables), &mut random));
        let (foes, parties) = (Vec::from_iter(foes), fighters.chunks(tables.rules.on_field.max(1)));
        let lists = moves.chunks(moves_shown(&tables));
        let (moves_label, items_label) = match tables.battle.view {
            View::Side => ("battle-skill", "battle-item"),
            _ => ("battle-fight", "battle-bag"),
        };
        let (rounds, mut lists) = (foes.len().max(parties.len()).max(lists.len()), lists);
        for (round, (foe, party)) in (0..rounds).zip(foes.iter().cycle().zip(parties.cycle())) {
            self.party().members = party.to_vec();
            self.party().members[0].moves = lists.next().unwrap_or_default().to_vec();
            self.see(BattleScreen::new(Opponent::wild(foe.clone())), 0);
            self.open_list(moves_label, 0);
            if round == 0 {
                tables.items.ids().for_each(|item| self.stack.context_mut().flags.add_items(item, 1));
                self.open_list(items_label, tables.items.len());
            }
        }
    }

    /// Waits for a battle's command with this key, moves down the list that it opens, and backs out.
    fn open_list(&mut self, key: &str, steps: usize) {
        let label = self.stack.context().translation.text(key);
        let mut command = || {
            self.tick(&[]);
            self.stack.context().spot_of(&label)
        };
        let Some(command) = (0..OPENING.0).find_map(|_| command()) else { return };
        self.tick(&[Event::Point(Some(command.area.center()))]);
        self.press(Action::Confirm);
        (0..steps).for_each(|_| self.press(Action::Down));
        self.press(Action::Cancel);
    }

    fn party(&mut self) -> &mut Party {
        &mut self.stack.context_mut().game
    }

    /// Opens a screen, and moves its cursor down this many times.
    fn see<R: 'static>(&mut self, screen: impl State<Party, R>, steps: usize) {
        self.stack.clear();
        self.stack.push(screen);
        self.tick(&[]);
        (0..steps).for_each(|_| self.press(Action::Down));
    }

    fn press(&mut self, action: Action) {
        let Some(button) = self.stack.context().input.buttons(action).next() else { return };
        self.tick(&[Event::Press(button)]);
        self.tick(&[Event::Release(button)]);
    }

    fn tick(&mut self, events: &[Event]) {
        // What a screen could fail on is a file that the tables name, which has been reported.
        _ = self.stack.tick(events);
    }
}

/// One of two digits, as most of a game's are.
fn level(tables: &Tables) -> u32 {
    tables.rules.most_level.min(10)
}

/// How many moves are listed at a time, so that no scroll bar takes room from them.
fn moves_shown(tables: &Tables) -> usize {
    tables.rules.most_moves.clamp(1, 4)
}
