//! Overlap and ray tests between convex shapes. They run in `f64`, so that touching stays touching far from the origin.

use super::edges;
use glam::{Affine2, DMat2, DVec2, Vec2};
use smallvec::SmallVec;

/// An overlap must be deeper than this: touching is not colliding.
const TOUCH: f64 = 1e-6;

/// A convex shape, already moved to where it is compared.
pub(crate) enum Convex {
    /// Vertices, in either winding.
    Polygon(SmallVec<[DVec2; 8]>),
    /// The unit circle, stretched by `axes`.
    Ellipse { center: DVec2, axes: DMat2 },
}

impl Convex {
    pub fn polygon(vertices: &[Vec2], transform: Affine2) -> Self {
        let transform = transform.as_daffine2();
        Self::Polygon(vertices.iter().map(|vertex| transform.transform_point2(vertex.as_dvec2())).collect())
    }

    pub fn circle(radius: f32, transform: Affine2) -> Self {
        Self::Ellipse {
            center: transform.translation.as_dvec2(),
            axes: transform.matrix2.as_dmat2() * f64::from(radius),
        }
    }

    /// The shortest move of `other` that frees it from this shape, or `None` if they do not overlap.
    pub fn penetration(&self, other: &Self) -> Option<Vec2> {
        let mut search = Search { a: self, b: other, direction: DVec2::X, depth: f64::INFINITY };
        search.separating_axes()?;
        if self.is_oval() || other.is_oval() {
            search.refine()?;
        }
        Some((search.direction * search.depth).as_vec2())
    }

    /// Where the segment from `from` to `from + along` enters, as a fraction of it, and the outward normal there.
    /// A segment that starts inside does not enter.
    pub fn entry(&self, from: DVec2, along: DVec2) -> Option<(f64, DVec2)> {
        let (fraction, normal) = match self {
            Self::Polygon(vertices) => polygon_entry(vertices, from, along)?,
            Self::Ellipse { center, axes } => {
                let to_circle = axes.inverse();
                let (from, along) = (to_circle * (from - center), to_circle * along);
                let nearest = -from.dot(along) / along.length_squared();
                let half_chord = ((1.0 - (from + along * nearest).length_squared()) / along.length_squared()).sqrt();
                let fraction = nearest - half_chord;
                (fraction, to_circle.transpose() * (from + along * fraction))
            }
        };
        (0.0..=1.0).contains(&fraction).then(|| (fraction, normal.normalize_or_zero()))
    }

    /// The point that lies farthest along `direction`.
    fn support(&self, direction: DVec2) -> DVec2 {
        match self {
            Self::Polygon(vertices) => {
                let farthest = vertices.iter().max_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction)));
                farthest.copied().unwrap_or_default()
            }
            Self::Ellipse { center, axes } => center + *axes * (axes.transpose() * direction).normalize_or_zero(),
        }
    }

    /// Whether this is an ellipse that is not a circle.
    fn is_oval(&self) -> bool {
        let Self::Ellipse { axes: DMat2 { x_axis: x, y_axis: y }, .. } = self else { return false };
        (x.length_squared() - y.length_squared()).abs() + x.dot(*y).abs() > 1e-6 * x.length_squared()
    }
}

fn polygon_entry(vertices: &[DVec2], from: DVec2, along: DVec2) -> Option<(f64, DVec2)> {
    let winding = edges(vertices).map(|(a, b)| (a - vertices[0]).perp_dot(b - a)).sum::<f64>().signum();
    let (mut enter, mut leave, mut entered_by) = (f64::NEG_INFINITY, f64::INFINITY, DVec2::ZERO);
    for (a, b) in edges(vertices) {
        let normal = (a - b).perp() * winding;
        let (outside, speed) = (normal.dot(from - a), normal.dot(along));
        if speed < 0.0 && -outside / speed > enter {
            (enter, entered_by) = (-outside / speed, normal);
        } else if speed > 0.0 {
            leave = leave.min(-outside / speed);
        } else if speed == 0.0 && outside > 0.0 {
            return None;
        }
    }
    (enter <= leave).then_some((enter, entered_by))
}

/// Looks for the direction in which `b` leaves `a` soonest. Each step gives `None` once the two are seen to be apart.
struct Search<'a> {
    a: &'a Convex,
    b: &'a Convex,
    direction: DVec2,
    depth: f64,
}

impl Search<'_> {
    /// Tries one unit direction, and gives the farthest point that way of the shapes' Minkowski difference.
    fn measure(&mut self, direction: DVec2) -> Option<DVec2> {
        let point = self.a.support(direction) - self.b.support(-direction);
        let depth = point.dot(direction);
        if depth < self.depth {
            (self.direction, self.depth) = (direction, depth);
        }
        (depth > TOUCH).then_some(point)
    }

    fn axis(&mut self, axis: DVec2) -> Option<()> {
        let axis = axis.normalize_or(DVec2::X);
        self.measure(axis).and(self.measure(-axis)).map(drop)
    }

    /// Tries every axis that can be the answer for polygons and circles.
    fn separating_axes(&mut self) -> Option<()> {
        for pair in [(self.a, self.b), (self.b, self.a)] {
            match pair {
                (Convex::Polygon(vertices), _) => edges(vertices).try_for_each(|(a, b)| self.axis((b - a).perp()))?,
                (Convex::Ellipse { center, .. }, Convex::Polygon(vertices)) => {
                    let offsets = vertices.iter().map(|vertex| vertex - center);
                    self.axis(offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?)?;
                }
                (Convex::Ellipse { center, .. }, Convex::Ellipse { center: other, .. }) => self.axis(other - center)?,
            }
        }
        Some(())
    }

    /// An oval has no finite list of axes. This grows a polygon inside the Minkowski difference, always at the edge
    /// nearest the origin: that edge bounds the depth from below, and each measured direction bounds it from above.
    fn refine(&mut self) -> Option<()> {
        const MOST_STEPS: usize = 120;
        let mut inside = SmallVec::<[DVec2; MOST_STEPS + 4]>::new();
        for direction in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
            inside.push(self.measure(direction)?);
        }
        for _ in 0..MOST_STEPS {
            let sides = edges(&inside).enumerate().filter_map(|(i, (a, b))| {
                let normal = (a - b).perp().try_normalize()?;
                Some((i, normal, normal.dot(a)))
            });
            let (i, normal, at_least) = sides.min_by(|a, b| a.2.total_cmp(&b.2))?;
            if self.depth - at_least < 1e-7 {
                break;
            }
            let point = self.measure(normal)?;
            inside.insert(i + 1, point);
        }
        Some(())
    }
}
