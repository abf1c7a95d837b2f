//! Colours.

use crate::{Error, Result};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// An sRGB colour with straight (not premultiplied) alpha. Files write it `"#rrggbb"` or `"#rrggbbaa"`.
///
/// ```
/// # use tallgrass::Color;
/// assert_eq!("#bd2020".parse(), Ok(Color::rgb(189, 32, 32)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, bytemuck::Pod, bytemuck::Zeroable)]
#[serde(try_from = "String", into = "String")]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Alpha: 0 is transparent and 255 opaque.
    pub a: u8,
}

impl Color {
    /// Opaque white: as a tint, it changes nothing.
    pub const WHITE: Self = Self::rgb(255, 255, 255);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// No colour at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with alpha.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// This colour with another alpha.
    #[must_use]
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// The colour `t` of the way, from 0 to 1, to `other`.
    #[must_use]
    pub fn lerp(self, other: Self, t: f32) -> Self {
        self.zip(other, |a, b| (f32::from(a) + (f32::from(b) - f32::from(a)) * t).round() as u8)
    }

    /// Red, green and blue multiplied by alpha, as the GPU holds them.
    pub(crate) fn premultiplied(self) -> Self {
        self * Self::rgb(self.a, self.a, self.a)
    }

    #[inline]
    fn zip(self, other: Self, mix: impl Fn(u8, u8) -> u8) -> Self {
        Self::rgba(mix(self.r, other.r), mix(self.g, other.g), mix(self.b, other.b), mix(self.a, other.a))
    }
}

/// Tints one colour by another, channel by channel.
impl std::ops::Mul for Color {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| ((u16::from(a) * u16::from(b) + 127) / 255) as u8)
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|b| b.is_ascii_hexdigit()));
        let number = digits.and_then(|digits| Some((digits.len(), u32::from_str_radix(digits, 16).ok()?)));
        let [r, g, b, a] = match number {
            Some((6, rgb)) => (rgb << 8 | 255).to_be_bytes(),
            Some((8, rgba)) => rgba.to_be_bytes(),
            _ => return Err(Error::new(format!("`{text}` is not a colour: write #rrggbb or #rrggbbaa"))),
        };
        Ok(Self { r, g, b, a })
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)?;
        if self.a == 255 { Ok(()) } else { write!(f, "{:02x}", self.a) }
    }
}

impl TryFrom<String> for Color {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Color> for String {
    fn from(color: Color) -> Self {
        color.to_string()
    }
}
