//! Layer blend modes, rounded as Aseprite rounds them. The formulas are those of W3C "Compositing and Blending".

use crate::Color;
use glam::{DVec3, IVec3, IVec4, Vec3Swizzles, Vec4Swizzles, ivec4};

/// How a layer's colour is mixed with the colour below it. Each function takes the one below first.
#[derive(Clone, Copy)]
pub(super) enum Blend {
    Normal,
    /// Channel by channel, from 0 to 255.
    Channels(fn(i32, i32) -> i32),
    /// As a whole, from 0 to 1.
    Colors(fn(DVec3, DVec3) -> DVec3),
}

impl Blend {
    /// The mode that has this number in a file.
    pub fn numbered(number: u16) -> Option<Self> {
        Some(match number {
            0 => Self::Normal,
            1 => Self::Channels(scale),
            2 => Self::Channels(screen),
            3 => Self::Channels(overlay),
            4 => Self::Channels(i32::min),
            5 => Self::Channels(i32::max),
            6 => Self::Channels(color_dodge),
            7 => Self::Channels(color_burn),
            8 => Self::Channels(hard_light),
            9 => Self::Channels(soft_light),
            10 => Self::Channels(|below, top| (below - top).abs()),
            11 => Self::Channels(|below, top| below + top - 2 * scale(below, top)),
            12 => Self::Colors(|below, top| with_luminosity(with_saturation(top, below), below)),
            13 => Self::Colors(|below, top| with_luminosity(with_saturation(below, top), below)),
            14 => Self::Colors(|below, top| with_luminosity(top, below)),
            15 => Self::Colors(with_luminosity),
            16 => Self::Channels(|below, top| (below + top).min(255)),
            17 => Self::Channels(|below, top| (below - top).max(0)),
            18 => Self::Channels(divide),
            _ => return None,
        })
    }

    #[inline]
    pub fn over(self, below: Color, top: Color, opacity: i32) -> Color {
        let alpha = scale(top.a.into(), opacity);
        match self {
            _ if alpha == 0 => below,
            _ if below.a == 0 => top.with_alpha(alpha as u8),
            Self::Normal if alpha == 255 => top,
            _ => {
                let [below, top] =
                    [below, top].map(|Color { r, g, b, a }| ivec4(r.into(), g.into(), b.into(), a.into()));
                let [r, g, b, a] = self.mix(below, top.xyz(), alpha).to_array().map(|channel| channel as u8);
                Color { r, g, b, a }
            }
        }
    }

    fn mix(self, below: IVec4, top: IVec3, alpha: i32) -> IVec4 {
        let total = alpha + below.w - scale(below.w, alpha);
        let cover = |color: IVec3| below.xyz() + (color - below.xyz()) * alpha / total;
        let blended = cover(match self {
            Self::Normal => return cover(top).extend(total),
            Self::Channels(mix) => IVec3::from_array([0, 1, 2].map(|i| mix(below[i], top[i]))),
            Self::Colors(mix) => (mix(below.xyz().as_dvec3() / 255.0, top.as_dvec3() / 255.0) * 255.0).as_ivec3(),
        });
        // The less there is below, the more the layer shows its own colour.
        let towards_blended = |color: IVec3, amount| color + (blended - color).map(|gap| scale(gap, amount));
        towards_blended(towards_blended(cover(top), below.w), scale(below.w, alpha)).extend(total)
    }
}

/// `value * by / 255`, rounded.
#[inline]
pub(super) fn scale(value: i32, by: i32) -> i32 {
    let product = value * by + 128;
    (product + (product >> 8)) >> 8
}

fn divide(below: i32, top: i32) -> i32 {
    match below {
        0 => 0,
        _ if below >= top => 255,
        _ => (below * 255 + top / 2) / top,
    }
}

fn screen(below: i32, top: i32) -> i32 {
    below + top - scale(below, top)
}

fn overlay(below: i32, top: i32) -> i32 {
    hard_light(top, below)
}

fn color_dodge(below: i32, top: i32) -> i32 {
    divide(below, 255 - top)
}

fn color_burn(below: i32, top: i32) -> i32 {
    255 - divide(255 - below, top)
}

fn hard_light(below: i32, top: i32) -> i32 {
    if top < 128 { scale(below, 2 * top) } else { screen(below, 2 * top - 255) }
}

fn soft_light(below: i32, top: i32) -> i32 {
    let [below, top] = [below, top].map(|channel| f64::from(channel) / 255.0);
    let lit = if below <= 0.25 { ((16.0 * below - 12.0) * below + 4.0) * below } else { below.sqrt() };
    let room = if top <= 0.5 { below * (1.0 - below) } else { lit - below };
    ((below + (2.0 * top - 1.0) * room) * 255.0).round() as i32
}

fn luminosity(color: DVec3) -> f64 {
    color.dot(DVec3::new(0.3, 0.59, 0.11))
}

/// `color` made as bright as `model`, then drawn towards grey until it is in range.
fn with_luminosity(color: DVec3, model: DVec3) -> DVec3 {
    let mut color = color + (luminosity(model) - luminosity(color));
    let (grey, least, most) = (luminosity(color), color.min_element(), color.max_element());
    if least < 0.0 {
        color = grey + (color - grey) * grey / (grey - least);
    }
    if most > 1.0 {
        color = grey + (color - grey) * (1.0 - grey) / (most - grey);
    }
    color
}

/// `color` made as saturated as `model`.
fn with_saturation(color: DVec3, model: DVec3) -> DVec3 {
    let spread = |color: DVec3| color.max_element() - color.min_element();
    let mut result = DVec3::ZERO;
    if spread(color) > 0.0 {
        result = (color - color.min_element()) * spread(model) / spread(color);
        // The division may round this down, which would cost a whole level.
        result[2 - color.zyx().max_position()] = spread(model);
    }
    // Where neighbouring channels tie for the least, Aseprite leaves the first as it was, and artists see that.
    if let Some(first) = (0..2).find(|&i| color[i] == color[i + 1] && color[i] == color.min_element()) {
        result[first] = color[first];
    }
    result
}
