//! A battle as it is being shown. The other files here each add one part of the showing.

use super::{
    cast::{Cast, Seat},
    plate::Reading,
};
use crate::{
    Error, Result, Ticks,
    geom::Rect,
    rpg::{
        RpgGame, Tables,
        battle::{Battle, BattleEvent, Side, Who},
        scenery::{caption::Caption, words::Values},
        screens::paint::{Chip, SLATE},
        tables::{Species, Status, View},
    },
    scene::Actor,
    state::{Context, Script, Tween, name_of},
};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

/// The name of the actor that holds the show, for Yarn's commands to find.
const HOLDER: &str = "battle";

/// No borrow of a cell spans an `await`, because a troop's event reaches in from another script.
pub(super) struct Show<G> {
    pub s: Script<G>,
    pub tables: Rc<Tables>,
    pub battle: Rc<RefCell<Battle>>,
    pub cast: RefCell<Cast>,
    pub caption: Caption<G>,
    /// The hero who is not in their place.
    pub stepped_out: Cell<Option<Who>>,
}

impl<G: RpgGame> Show<G> {
    pub fn new(s: &Script<G>, battle: Battle, cast: Cast) -> Rc<Self> {
        let tables = battle.tables().clone();
        let caption = Caption::new(s, tables.battle.view == View::Side);
        let (battle, cast, stepped_out) = (Rc::new(battle.into()), cast.into(), Cell::new(None));
        let show = Rc::new(Self { s: s.clone(), tables, battle, cast, caption, stepped_out });
        s.with(|cx| cx.scene.spawn(Actor::group().name(HOLDER).data(show.clone())));
        show
    }

    /// The show of the running state.
    pub fn of(cx: &Context<G>) -> Result<Rc<Self>> {
        let show = cx.scene.find(HOLDER).and_then(|holder| cx.scene.actor(holder).data::<Rc<Self>>());
        show.cloned().ok_or_else(|| Error::new("this works only in a troop's event, during a battle"))
    }

    /// The show of the battle screen, whatever covers it.
    pub fn open_in(cx: &Context<G>) -> Option<&Rc<Self>> {
        let holder = cx.scene.get(cx.root_named(name_of::<super::BattleScreen>())?)?.find(HOLDER)?;
        cx.scene.actor(holder).data()
    }

    pub fn advance(&self) -> Vec<BattleEvent> {
        self.s.with(|cx| self.battle.borrow_mut().advance(&mut cx.flags, &mut cx.random).to_vec())
    }

    pub fn is_side_view(&self) -> bool {
        self.tables.battle.view == View::Side
    }

    pub fn is_gentle(&self) -> bool {
        self.s.with(|cx| cx.settings.gentle_effects)
    }

    pub fn seat(&self, who: Who) -> Option<Seat> {
        self.cast.borrow().seat(who).cloned()
    }

    pub fn standing(&self, who: Who) -> Option<Seat> {
        self.seat(who).filter(|seat| seat.is_standing)
    }

    pub fn area(&self, seat: &Seat) -> Rect {
        self.s.with(|cx| seat.figure.area(&cx.scene))
    }

    pub fn species(&self, who: Who) -> Option<&Species> {
        self.battle.borrow()[who].species.map(|key| &self.tables.species[key])
    }

    /// A fighter's name. Foes of one species who fight side by side get a letter each.
    pub fn plain_name(&self, who: Who) -> String {
        self.s.with(|cx| self.name_in(cx, who))
    }

    /// The same from outside the script.
    pub fn name_in(&self, cx: &Context<G>, who: Who) -> String {
        let battle = self.battle.borrow();
        let name = cx.fighter_name(&battle.fighter(who));
        let is_crowd = who.side == Side::Foes && (battle.trainer().is_none() || self.tables.rules.on_field > 1);
        let alike = battle.team(who.side).filter(|&other| battle[other].species == battle[who].species);
        if !is_crowd || alike.clone().count() < 2 {
            return name;
        }
        let number = alike.take_while(|&other| other != who).count();
        let letter = ('A'..='Z').nth(number).map_or_else(|| (number + 1).to_string(), String::from);
        cx.translation.format("battle-lettered", &[("name", name.into()), ("letter", letter.into())])
    }

    /// What messages call a fighter. In the facing view both sides may have the same species, so a foe's name says so.
    pub fn name(&self, who: Who) -> String {
        let key = match self.battle.borrow().trainer() {
            _ if who.side == Side::Party || self.is_side_view() => return self.plain_name(who),
            Some(_) => "battle-foe-name",
            None => "battle-wild-name",
        };
        self.format(key, &[("name", self.plain_name(who).into())])
    }

    pub fn trainer_name(&self) -> Option<String> {
        self.battle.borrow().trainer().map(|trainer| self.s.with(|cx| cx.name_of(trainer)))
    }

    pub fn format(&self, key: &str, values: Values) -> String {
        self.s.with(|cx| cx.translation.format(key, values))
    }

    /// Shows a message whose `$name` is this fighter's.
    pub async fn tell(&self, key: &str, who: Who, values: Values<'_>) {
        self.caption.tell(key, &[values, &[("name", self.name(who).into())]].concat()).await;
    }

    pub fn tag(&self, status: &Status) -> (String, Chip) {
        let text = self.s.with(|cx| cx.short_name(status));
        (status.id.clone(), Chip { text, color: status.color.unwrap_or(SLATE) })
    }

    /// Changes a fighter's plate, if it has one.
    pub fn edit(&self, who: Who, edit: impl FnOnce(&mut Reading)) {
        if let Some(seat) = self.seat(who) {
            self.s.with(|cx| cx.edit(seat.plate, |plate| edit(&mut plate.reading)));
        }
    }

    /// Runs one of a plate's bars, and its number, to a new value.
    pub fn run_bar(&self, who: Who, bar: fn(&mut Reading) -> &mut f32, to: f32, time: Ticks) {
        let (Some(Seat { plate, .. }), mut from) = (self.seat(who), None) else { return };
        self.s.tween(Tween::new(plate.actor, time, move |scene, t| {
            plate.edit(scene, |plate| {
                let value = bar(&mut plate.reading);
                *value = to + (*from.get_or_insert(*value) - to) * (1.0 - t);
            });
        }));
    }

    /// Plays one of the tables' `sounds`, if they have it.
    pub fn sound(&self, name: &str, from: Option<Who>) {
        self.play_file(self.tables.battle.sounds.get(name), from);
    }

    /// Plays an effect from a fighter's side of the screen.
    pub fn play_file(&self, file: Option<&String>, from: Option<Who>) {
        self.play_pitched(file, from, 1.0);
    }

    pub fn cry(&self, who: Who, pitch: f32) {
        self.play_pitched(self.species(who).and_then(|species| species.cry.as_ref()), Some(who), pitch);
    }

    fn play_pitched(&self, file: Option<&String>, from: Option<Who>, pitch: f32) {
        let pan = from.map_or(0.0, |who| -0.25 * self.cast.borrow().half(who.side).ground.forward());
        file.into_iter().for_each(|file| self.s.with(|cx| _ = cx.audio.effect(file).pan(pan).pitch(pitch)));
    }

    pub fn jingle(&self, file: Option<&String>) {
        file.into_iter().for_each(|file| self.s.with(|cx| _ = cx.audio.jingle(file)));
    }
}
