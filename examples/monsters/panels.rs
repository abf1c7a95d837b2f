//! The boxes that show a monster's numbers.

use crate::{
    Game,
    rules::{Monster, Stats},
};
use tallgrass::{prelude::*, ui::Grid};

const BAR_TIME: Ticks = secs(0.5);
const WIDTH: f32 = 152.0;
const AMBER: Color = Color::rgb(251, 181, 74);
const RED: Color = Color::rgb(220, 79, 63);
const BLUE: Color = Color::rgb(85, 174, 230);
/// The top of the message box, which panels stay above.
const FLOOR: f32 = 148.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Partner,
    Wild,
}

/// A monster's name, level and HP; and the partner's XP too.
#[derive(Clone, Copy)]
pub struct Status {
    pub actor: ActorId,
    level: WidgetId<Label>,
    hp: WidgetId<ProgressBar>,
    hp_text: WidgetId<Label>,
    xp: WidgetId<ProgressBar>,
}

impl Status {
    pub fn show(cx: &mut Context<Game>, monster: &Monster, side: Side) -> Self {
        let level = cx.show(Label::new(""));
        let hp = cx.show(ProgressBar::new(0.0, 1.0).color_below(0.5, AMBER).color_below(0.2, RED).wide());
        let hp_text = cx.show(Label::new("").align(TextAlign::End).width(34.0));
        let xp = cx.show(ProgressBar::new(0.0, 1.0).color(BLUE).height(4.0));
        let heading = Row::new().child(Label::new(monster.name()).wide()).child(level);
        let panel = Panel::new().child(heading).child(Row::new().child(hp).child(hp_text)).child(xp);
        let panel = panel.gap(vec2(4.0, 0.0)).width(WIDTH);
        let panel = cx.show(match side {
            Side::Partner => panel.anchor(Anchor::BottomRight).at(vec2(378.0, FLOOR)),
            Side::Wild => panel.anchor(Anchor::TopLeft),
        });
        cx.scene.actor_mut(xp.actor).set_hidden(side == Side::Wild);
        let status = Self { actor: panel.actor, level, hp, hp_text, xp };
        status.set(cx, monster);
        cx.edit(xp, |bar| bar.value = monster.xp);
        status
    }

    /// Shows the monster as it is now, with an empty XP bar.
    pub fn set(self, cx: &mut Context<Game>, monster: &Monster) {
        cx.edit(self.level, |label| label.text = format!("Lv {}", monster.level));
        cx.edit(self.hp, |bar| (bar.value, bar.max) = (monster.hp as f32, monster.stats.hp as f32));
        cx.edit(self.hp_text, |label| label.text = format!("{}/{}", monster.hp, monster.stats.hp));
        cx.edit(self.xp, |bar| (bar.value, bar.max) = (0.0, monster.xp_needed()));
    }

    /// Runs the HP bar, and the number beside it, to a new value.
    pub async fn run_hp_to(self, s: &Script<Game>, hp: u32) {
        let bar = s.tween(Tween::progress(self.hp, hp as f32, BAR_TIME));
        s.until(|cx| {
            let text = cx.widget(self.hp).map(|bar| format!("{}/{}", bar.value.round(), bar.max));
            cx.edit(self.hp_text, |label| label.text = text.unwrap_or_default());
            bar.is_done()
        })
        .await;
    }

    /// Fills the XP bar as far as the monster's XP goes.
    pub fn xp_to(self, monster: &Monster) -> Tween {
        Tween::progress(self.xp, monster.xp.min(monster.xp_needed()), BAR_TIME)
    }
}

/// A table of old + gain = new for each stat.
pub fn show_gains(cx: &mut Context<Game>, now: Stats, gains: Stats) -> ActorId {
    let number = |value: u32| Label::new(value.to_string()).align(TextAlign::End);
    let rows = Stats::NAMES.into_iter().zip(now.values()).zip(gains.values()).flat_map(|((name, now), gain)| {
        let gained = if gain > 0 { number(gain).accent() } else { number(gain).dim() };
        [Label::new(name), number(now - gain), Label::new("+").dim(), gained, Label::new("=").dim(), number(now)]
    });
    let table = Grid::new(6).children(rows).gap(vec2(8.0, 0.0));
    cx.show(Panel::new().child(table).width(WIDTH).anchor(Anchor::TopRight).at(vec2(378.0, 24.0))).actor
}
