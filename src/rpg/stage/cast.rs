//! Who is on the screen, and where.

use super::{
    layout::Ground,
    plate::{Form, Plate, Reading},
};
use crate::{
    Color, Image, Sheet,
    geom::{Vec2, vec2},
    rpg::{
        battle::{Side, Who},
        scenery::{caption::panel_height, figure::Figure},
        tables::View,
    },
    scene::{Actor, ActorId, Scene},
    secs,
    state::{Context, Ease, Tween},
    ui::{Anchor, Panel, Place, WidgetId},
};

/// One place on the field, and whoever had it last.
#[derive(Clone)]
pub(super) struct Seat {
    pub who: Who,
    place: usize,
    pub spot: Vec2,
    pub figure: Figure,
    pub plate: WidgetId<Plate>,
    /// `false` once it has fallen, been caught or been called back.
    pub is_standing: bool,
}

/// One side's part of the screen.
#[derive(Clone, Copy)]
pub(super) struct Half {
    pub ground: Ground,
    /// Holds its platform and its fighters, and slides in with them.
    pub group: ActorId,
    /// Holds its plates.
    pub panel: ActorId,
}

pub(super) struct Cast {
    view: View,
    /// Holds both halves and the effects over them.
    pub field: ActorId,
    halves: [Half; 2],
    /// In order of place.
    pub seats: Vec<Seat>,
}

impl Cast {
    /// Spawns an empty field. Its panels are hidden until someone is in them.
    pub fn new<G: 'static>(cx: &mut Context<G>, view: View, (platform, light): (&Image, Color), heroes: usize) -> Self {
        let (screen, margin, field) = (cx.scene.size(), cx.theme.margin, cx.scene.spawn(Actor::group()));
        let (two_lines, three_lines) = (panel_height(cx, 2), panel_height(cx, 3));
        let grounds = if view == View::Side { [Ground::Left, Ground::Right] } else { [Ground::Far, Ground::Near] };
        let halves = grounds.map(|ground| {
            let group = cx.scene.spawn_under(field, Actor::group().y_sort(true));
            if view == View::Facing {
                let platform = Actor::sprite(platform.clone()).color(light).anchor(Vec2::splat(0.5));
                cx.scene.spawn_under(group, platform.at(ground.middle(screen)).z(-1));
            }
            let panel = Panel::new().gap(Vec2::ZERO);
            let panel = cx.show(match ground {
                Ground::Far | Ground::Left => panel.width(152.0).anchor(Anchor::TopLeft),
                Ground::Near => {
                    panel.width(164.0).anchor(Anchor::BottomRight).at(screen - margin - vec2(0.0, two_lines + 2.0))
                }
                Ground::Right => {
                    let panel = panel.width(screen.x - 2.0 * margin - COMMANDS).anchor(Anchor::BottomRight);
                    // As high as the commands beside it, unless there are too many heroes for that.
                    if heroes <= 4 { panel.height(three_lines) } else { panel }
                }
            });
            cx.scene.actor_mut(panel.actor).set_hidden(true);
            Half { ground, group, panel: panel.actor }
        });
        Self { view, field, halves, seats: Vec::new() }
    }

    pub fn half(&self, side: Side) -> Half {
        self.halves[usize::from(side == Side::Party)]
    }

    pub fn seat(&self, who: Who) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.who == who)
    }

    pub fn set_standing(&mut self, who: Who, is_standing: bool) {
        self.seats.iter_mut().filter(|seat| seat.who == who).for_each(|seat| seat.is_standing = is_standing);
    }

    pub fn standing(&self, side: Side) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(move |seat| seat.who.side == side && seat.is_standing)
    }

    /// The place that a fighter has or last had, if nobody has taken it.
    pub fn place_of(&self, who: Who) -> Option<usize> {
        self.seat(who).map(|seat| seat.place)
    }

    /// Puts a fighter in a place, instead of whoever was there. If the place is new, the rest of its side make room.
    pub fn enter<G: 'static>(&mut self, cx: &mut Context<G>, who: Who, place: usize, sheet: Sheet, reading: Reading) {
        let (half, is_own) = (self.half(who.side), who.side == Side::Party);
        let figure = Figure::spawn(&mut cx.scene, half.group, sheet, Vec2::ZERO, self.view == View::Side);
        let form = if half.ground == Ground::Left { Form::Bar } else { Form::Line };
        let plate = Plate { reading, form, is_own, is_active: false, has_mp_column: false };
        let plate = cx.show(match form {
            Form::Bar => plate.under(figure.stand).anchor(Anchor::Top).at(vec2(0.0, 2.0)),
            _ => plate.under(half.panel),
        });
        let old = self.seats.iter().find(|seat| seat.who.side == who.side && seat.place == place).cloned();
        if let Some(old) = old.as_ref().filter(|_| form != Form::Bar) {
            cx.scene.actor_mut(plate.actor).place_behind(old.plate.actor);
        }
        // Fallen foes give up their room to a newcomer, or a troop that keeps calling for help would crowd the field.
        let makes_way =
            |seat: &Seat| seat.place == place || seat.who == who || old.is_none() && !is_own && !seat.is_standing;
        for gone in self.seats.extract_if(.., |seat| seat.who.side == who.side && makes_way(seat)) {
            cx.scene.despawn(gone.plate.actor);
            cx.scene.despawn(gone.figure.stand);
        }
        self.seats.push(Seat { who, place, spot: Vec2::ZERO, figure, plate, is_standing: true });
        self.seats.sort_by_key(|seat| seat.place);
        self.spread(cx, who);
        self.fit_plates(cx, who.side);
    }

    /// Shows a side's panel only while it has someone standing to show. The heroes' stays.
    pub fn show_panel(&self, scene: &mut Scene, side: Side) {
        let half = self.half(side);
        let is_shown = match half.ground {
            Ground::Left => false,
            Ground::Right => true,
            _ => self.standing(side).next().is_some(),
        };
        scene.actor_mut(half.panel).set_hidden(!is_shown);
    }

    fn spread<G: 'static>(&mut self, cx: &mut Context<G>, newcomer: Who) {
        let (ground, screen) = (self.half(newcomer.side).ground, cx.scene.size());
        let seats: Vec<_> = self.seats.iter_mut().filter(|seat| seat.who.side == newcomer.side).collect();
        let count = seats.len();
        for (index, seat) in seats.into_iter().enumerate() {
            let before = seat.spot;
            seat.spot = ground.with_headroom(ground.spot(index, count, screen), seat.figure.height(), screen);
            if seat.who == newcomer || cx.screen.brightness() == 0.0 {
                cx.scene.actor_mut(seat.figure.stand).set_position(seat.spot);
            } else if seat.spot != before {
                cx.tween(Tween::position(seat.figure.stand, seat.spot, secs(0.2)).ease(Ease::Out));
            }
        }
    }

    fn fit_plates<G: 'static>(&self, cx: &mut Context<G>, side: Side) {
        let plates: Vec<_> = self.seats.iter().filter(|seat| seat.who.side == side).map(|seat| seat.plate).collect();
        let has_mp = plates.iter().any(|&plate| cx.widget(plate).is_some_and(|plate| plate.reading.most_mp > 0.0));
        let form = match self.half(side).ground {
            Ground::Left => Form::Bar,
            Ground::Near | Ground::Far if plates.len() == 1 => Form::Card,
            Ground::Right if plates.len() <= 3 => Form::RoomyLine,
            _ => Form::Line,
        };
        for plate in plates {
            cx.edit(plate, |plate| (plate.form, plate.has_mp_column) = (form, has_mp && plate.is_own));
        }
    }
}

/// The width that the menu of commands takes, beside the heroes' panel or over the caption.
pub(super) const COMMANDS: f32 = 140.0;
