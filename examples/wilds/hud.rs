//! Hearts, arrows, beacons, the boss's health, and the pointer that shows the way.

use super::{Game, quest::BEACONS};
use tallgrass::{
    action::{Thing, ThingId},
    prelude::*,
};

const HEARTS: usize = 6;

#[derive(Default)]
pub struct Hud {
    hearts: [ActorId; HEARTS],
    beacons: [ActorId; BEACONS],
    pointer: ActorId,
    arrows: WidgetId<Label>,
    goal: WidgetId<Label>,
    boss: WidgetId<Column>,
    boss_health: WidgetId<ProgressBar>,
    /// The frames of the hearts and of the beacons.
    icons: Vec<Sheet>,
}

impl Hud {
    pub fn new(cx: &mut Context<Game>) -> Result<Self> {
        let cut = |(path, size)| Sheet::grid(&cx.assets.image(path)?, size);
        let icons = [("ui/hearts.png", uvec2(9, 9)), ("ui/beacons.png", uvec2(11, 13))].into_iter().map(cut);
        let icons = icons.collect::<Result<_>>()?;
        let mut slot = |x: f32, y: f32| cx.scene.spawn(Actor::group().at(vec2(x, y)));
        let hearts = std::array::from_fn(|heart| slot(6.0 + 10.0 * heart as f32, 6.0));
        let beacons = std::array::from_fn(|beacon| slot(341.0 + 13.0 * beacon as f32, 4.0));
        cx.scene.spawn(Actor::sprite(cx.assets.image("ui/arrows.png")?).at(vec2(6.0, 19.0)));
        let boss_health = cx.show(ProgressBar::new(1.0, 1.0).color(Color::rgb(220, 79, 63)).width(160.0));
        let name = Label::new("The Cairn").align(TextAlign::Center).wide();
        Ok(Self {
            pointer: cx.scene.spawn(Actor::sprite(cx.assets.image("ui/pointer.png")?).anchor(Vec2::splat(0.5))),
            arrows: cx.show(Label::new("").at(vec2(18.0, 16.0))),
            goal: cx.show(Label::new("").anchor(Anchor::TopRight).at(vec2(378.0, 18.0))),
            boss: cx.show(Column::new().child(name).child(boss_health).gap(Vec2::ONE).anchor(Anchor::Bottom)),
            icons,
            hearts,
            beacons,
            boss_health,
        })
    }

    pub fn show(&self, cx: &mut Context<Game>, hero: ThingId, view: Rect) {
        let Game { zone, quest, arrows, time, .. } = &cx.game;
        let health = zone.get(hero).map_or(0, Thing::health) as usize;
        let hearts = (0..).zip(self.hearts).map(|(n, actor)| (actor, 0, 2 - health.saturating_sub(2 * n).min(2)));
        let beacons = (0..).zip(self.beacons).map(|(n, actor)| (actor, 1, usize::from(n < quest.lit)));
        for (actor, sheet, frame) in hearts.chain(beacons) {
            cx.scene.actor_mut(actor).set_shape(self.icons[sheet].frames()[frame].image.clone());
        }

        let (goal, place) = if health > 0 { quest.goal(zone) } else { Default::default() };
        let way = place.filter(|&place| !view.contains(place)).map(|place| place - view.center());
        let mut pointer = cx.scene.actor_mut(self.pointer);
        pointer.set_visible(way.is_some());
        if let Some(way) = way {
            // It keeps clear of the words at the top and the bottom.
            let reach = view.size() / 2.0 - vec2(16.0, 46.0) + (time % 40).abs_diff(20) as f32 / 5.0;
            let position = view.size() / 2.0 + way * (reach / way.abs()).min_element();
            pointer.set_position(position.round()).set_rotation(way.to_angle());
        }

        let boss = quest.boss(zone).map(|boss| boss.health() as f32 / boss.max_health() as f32);
        cx.scene.actor_mut(self.boss.actor).set_hidden(boss.is_none());
        for (label, text) in [(self.arrows, arrows.to_string()), (self.goal, goal)] {
            if cx.widget(label).is_some_and(|label| label.text != text) {
                cx.edit(label, |label| label.text = text);
            }
        }
        boss.into_iter().for_each(|share| cx.edit(self.boss_health, |bar| bar.value = share));
    }
}
