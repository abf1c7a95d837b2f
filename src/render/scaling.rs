//! Fitting the game's screen to a window.

use crate::geom::{Rect, UVec2, Vec2};

/// How the game's screen is enlarged to a window. What is left over is black.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scaling {
    /// By the largest whole number that fits, so that every pixel is the same size. A window smaller than the screen
    /// gets [`Scaling::Fit`].
    #[default]
    Whole,
    /// As far as fits, keeping the proportions.
    Fit,
}

impl Scaling {
    /// The pixels of a `window` that show a `screen` of this size.
    pub fn area(self, screen: Vec2, window: UVec2) -> Rect {
        let (screen, window) = (screen.ceil().max(Vec2::ONE), window.as_vec2());
        let fit = (window / screen).min_element();
        let scale = if self == Self::Whole && fit >= 1.0 { fit.floor() } else { fit };
        let size = (screen * scale).round().min(window);
        Rect::new(((window - size) / 2.0).floor(), size)
    }

    /// The point of the `screen` under a pixel of the `window`, or `None` on the bars around it.
    ///
    /// ```
    /// # use tallgrass::{prelude::*, render::Scaling};
    /// let (screen, window) = (vec2(384.0, 216.0), uvec2(1280, 720));
    /// assert_eq!(Scaling::Whole.to_screen(vec2(640.0, 360.0), screen, window), Some(vec2(192.0, 108.0)));
    /// assert_eq!(Scaling::Whole.to_screen(vec2(10.0, 360.0), screen, window), None);
    /// ```
    pub fn to_screen(self, pixel: Vec2, screen: Vec2, window: UVec2) -> Option<Vec2> {
        let area = self.area(screen, window);
        (area.min.cmple(pixel) & pixel.cmplt(area.max)).all().then(|| (pixel - area.min) * screen / area.size())
    }
}
