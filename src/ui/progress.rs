//! Bars that fill.

use super::{Ui, Widget, WidgetId};
use crate::{
    Color, Ticks,
    geom::{Rect, Vec2, vec2},
    state::{Property, Tween},
};
use glam::FloatExt;

/// A bar that is `value / max` full. Any value above 0 shows, and any below `max` leaves a gap.
///
/// ```
/// # use tallgrass::prelude::*;
/// # fn enter(cx: &mut Context) {
/// let hp = cx.show(ProgressBar::new(14.0, 14.0).color(Color::rgb(189, 32, 32)).width(152.0));
/// cx.tween(Tween::progress(hp, 9.0, secs(0.5)));
/// # }
/// ```
pub struct ProgressBar {
    /// How much there is.
    pub value: f32,
    /// How much fills the bar.
    pub max: f32,
    /// A colour in place of the theme's.
    pub color: Option<Color>,
    warnings: Vec<(f32, Color)>,
}

impl ProgressBar {
    /// A bar at `value` out of `max`.
    pub fn new(value: f32, max: f32) -> Self {
        Self { value, max, color: None, warnings: Vec::new() }
    }

    /// In a colour of its own.
    pub fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// In another colour while it is less than `share` full, from 0 to 1. The lowest that applies wins.
    pub fn color_below(mut self, share: f32, color: Color) -> Self {
        self.warnings.push((share, color));
        self.warnings.sort_by(|a, b| a.0.total_cmp(&b.0));
        self
    }
}

impl Widget for ProgressBar {
    fn measure(&mut self, _: &mut Ui, _: Option<f32>) -> Vec2 {
        vec2(48.0, 6.0)
    }

    fn paint(&mut self, ui: &mut Ui) {
        let share = self.value / self.max;
        let warning = self.warnings.iter().find(|warning| share < warning.0).map(|warning| warning.1);
        ui.bar(ui.area(), share, warning.or(self.color).unwrap_or(ui.theme.bar));
    }
}

impl Ui<'_> {
    /// Paints a bar that is `share` full, from 0 to 1.
    pub fn bar(&mut self, area: Rect, share: f32, color: Color) {
        let inside = area.grown(-1.0);
        let Vec2 { x: room, y: height } = inside.size();
        let width = match share {
            1.0.. => room,
            share if share > 0.0 => (room * share).round().min(room - 1.0).max(1.0),
            _ => 0.0,
        };
        self.rect(area, self.theme.outline);
        self.rect(inside, self.theme.trough);
        self.rect(Rect::new(inside.min, vec2(width, height)), color);
        self.rect(Rect::new(inside.min, vec2(width, (height / 3.0).floor())), Color::WHITE.with_alpha(80));
    }
}

impl Tween {
    /// Fills or drains a bar.
    pub fn progress(bar: WidgetId<ProgressBar>, to: f32, duration: Ticks) -> Self {
        let mut start = None;
        let tween = Self::new(bar.actor, duration, move |scene, t| {
            bar.edit(scene, |bar| bar.value = if t == 1.0 { to } else { start.get_or_insert(bar.value).lerp(to, t) });
        });
        tween.taking_over(Property::Progress)
    }
}
