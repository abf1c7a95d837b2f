//! Where fighters stand. The numbers are for a screen of 384 by 216, and stretch with any other.

use crate::geom::{Vec2, vec2};

const SCREEN: Vec2 = vec2(384.0, 216.0);

/// A part of the ground that one side has to itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ground {
    /// The player's platform, at the front on the left.
    Near,
    /// The foes' platform, at the back on the right.
    Far,
    /// The foes' half of a side view.
    Left,
    /// The heroes' half.
    Right,
}

impl Ground {
    /// Where the feet of one of `count` fighters are.
    pub fn spot(self, index: usize, count: usize, screen: Vec2) -> Vec2 {
        let gaps = count.saturating_sub(1) as f32;
        let from_middle = index as f32 - gaps / 2.0;
        let along = |step: f32, room: f32| from_middle * step.min(room / gaps.max(1.0));
        let zigzag = match index % 2 {
            _ if count < 2 => 0.0,
            0 => -1.0,
            _ => 1.0,
        };
        let spot = match self {
            Self::Near => vec2(104.0 + along(56.0, 136.0), 158.0 + 4.0 * zigzag),
            Self::Far => vec2(282.0 + along(56.0, 132.0), 92.0 + (4.0 + gaps.min(5.0)) * zigzag),
            Self::Left if count < 2 => vec2(112.0, 138.0),
            Self::Left => vec2(120.0 - along(60.0, 164.0), 127.0 + 17.0 * zigzag),
            Self::Right => vec2(304.0 + along(30.0, 92.0), 126.0 + along(22.0, 50.0)),
        };
        (spot * screen / SCREEN).round()
    }

    /// Brings one who is too tall for `spot` forward, as far as there is ground.
    pub fn with_headroom(self, spot: Vec2, height: f32, screen: Vec2) -> Vec2 {
        let (ceiling, front) = match self {
            Self::Far => (0.0, 104.0),
            Self::Left => (28.0, 148.0),
            Self::Near | Self::Right => return spot,
        };
        spot.with_y(spot.y.max((ceiling + height).min(front * screen.y / SCREEN.y)).round())
    }

    /// The middle of its platform.
    pub fn middle(self, screen: Vec2) -> Vec2 {
        self.spot(0, 1, screen)
    }

    /// 1 if its fighters look to the right, and -1 if to the left.
    pub fn forward(self) -> f32 {
        if matches!(self, Self::Near | Self::Left) { 1.0 } else { -1.0 }
    }
}

#[test]
fn any_number_stand_apart_and_on_the_screen() {
    for ground in [Ground::Near, Ground::Far, Ground::Left, Ground::Right] {
        for count in 1..=12 {
            let spots: Vec<_> = (0..count).map(|index| ground.spot(index, count, SCREEN)).collect();
            assert!(spots.iter().all(|spot| (32.0..=352.0).contains(&spot.x) && (64.0..=164.0).contains(&spot.y)));
            assert!(spots.windows(2).all(|pair| pair[0].distance(pair[1]) > 7.0), "{ground:?} {count}");
        }
    }
}
