//! The oracle's own account of where light goes at one moment.

use bevy_math::DVec2;

use crate::model::{Fixture, FixtureKind, Serial, Surface, Tuning};

/// A reflection of this length leaves the default arena, wherever it starts.
const REFLECTION_LENGTH: f64 = 2000.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub start: DVec2,
    pub end: DVec2,
}

impl Segment {
    fn span(self) -> DVec2 {
        self.end - self.start
    }

    pub fn distance(self, point: DVec2) -> f64 {
        let direction = self.span().normalize_or_zero();
        let along = (point - self.start).dot(direction).clamp(0.0, self.start.distance(self.end));
        point.distance(self.start + direction * along)
    }

    /// Where `other` crosses this segment, from 0 at its start to 1 at its end.
    fn crossing(self, other: Self) -> Option<f64> {
        let offset = other.start - self.start;
        let determinant = self.span().perp_dot(other.span());
        let along_self = offset.perp_dot(other.span()) / determinant;
        let along_other = offset.perp_dot(self.span()) / determinant;
        let is_on_both = (0.0..=1.0).contains(&along_self) && (0.0..=1.0).contains(&along_other);
        is_on_both.then_some(along_self)
    }

    /// Where it crosses a circle, going in and coming out, in the same measure. They may lie beyond its ends.
    fn circle_crossings(self, centre: DVec2, radius: f64) -> Option<[f64; 2]> {
        let offset = self.start - centre;
        let [a, b, c] =
            [self.span().length_squared(), 2.0 * offset.dot(self.span()), offset.length_squared() - radius * radius];
        let discriminant = b * b - 4.0 * a * c;
        (discriminant >= 0.0).then(|| [-1.0, 1.0].map(|sign| (-b + sign * discriminant.sqrt()) / (2.0 * a)))
    }

    fn until(self, along: f64) -> Self {
        Self { start: self.start, end: self.start + self.span() * along }
    }
}

/// A plate or a fixture, where it stands in one sub-step.
pub(super) struct Thing {
    holder: Option<Serial>,
    pub kind: FixtureKind,
    segment: Segment,
    radius: f64,
    scale: f64,
    exit: DVec2,
}

impl Thing {
    /// A shield does what a pillar of no thickness would.
    pub fn plate(holder: Serial, surface: Surface, segment: Segment) -> Self {
        let kind = if surface == Surface::Shield { FixtureKind::Pillar } else { FixtureKind::Mirror };
        Self { holder: Some(holder), kind, segment, radius: 0.0, scale: 1.0, exit: DVec2::ZERO }
    }

    pub fn fixture(fixture: &Fixture) -> Self {
        let [start, end] = fixture.ends.map(|end| end.as_dvec2());
        let (radius, scale) = (fixture.radius.into(), fixture.scale.into());
        Self {
            holder: None,
            kind: fixture.kind,
            segment: Segment { start, end },
            radius,
            scale,
            exit: fixture.exit.as_dvec2(),
        }
    }

    /// Where `beam` meets it, from 0 at the beam's start to 1 at its end.
    fn meeting(&self, beam: Segment) -> Option<f64> {
        let Segment { start, end } = self.segment;
        let along = match self.kind {
            FixtureKind::Belt => None,
            FixtureKind::Mirror | FixtureKind::Lens => beam.crossing(self.segment),
            FixtureKind::Portal => {
                beam.circle_crossings(start, self.radius).map(|[enters, leaves]| enters.midpoint(leaves))
            }
            _ if self.segment.distance(beam.start) < self.radius => Some(0.0),
            FixtureKind::Pillar | FixtureKind::Core => {
                let side = self.segment.span().normalize_or_zero().perp() * self.radius;
                let sides = [side, -side].map(|side| beam.crossing(Segment { start: start + side, end: end + side }));
                let caps =
                    [start, end].map(|centre| beam.circle_crossings(centre, self.radius).map(|[enters, _]| enters));
                sides.into_iter().chain(caps).flatten().filter(|&along| along >= 0.0).reduce(f64::min)
            }
        };
        along.filter(|along| (0.0..=1.0).contains(along))
    }
}

/// One straight piece of a beam. A piece spares the holders of the plates at its two ends.
#[derive(Debug)]
pub(super) struct Piece {
    pub segment: Segment,
    pub kill_radius: f64,
    /// The kind of fixture that it has just left, and the kind that it ends on.
    pub fixtures: [Option<FixtureKind>; 2],
    pub holders: [Option<Serial>; 2],
}

/// Follows a beam from thing to thing, until it is stopped or has been thrown as often as it can be.
pub(super) fn cast(mut beam: Segment, mut width: f64, things: &[Thing], tuning: &Tuning) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut left: Option<&Thing> = None;
    let mut throws = 0;
    loop {
        let others = things.iter().filter(|&thing| left.is_none_or(|left| !std::ptr::eq(left, thing)));
        let first =
            others.filter_map(|thing| Some((thing.meeting(beam)?, thing))).min_by(|(a, _), (b, _)| a.total_cmp(b));
        let ends = [left, first.map(|(_, thing)| thing)];
        let segment = beam.until(first.map_or(1.0, |(along, _)| along));
        pieces.push(Piece {
            segment,
            kill_radius: width * f64::from(tuning.laser.kill_radius),
            fixtures: ends.map(|end| end.filter(|thing| thing.holder.is_none()).map(|thing| thing.kind)),
            holders: ends.map(|end| end?.holder),
        });
        let Some((_, thing)) = first else { return pieces };

        left = Some(thing);
        let (start, direction) = match thing.kind {
            FixtureKind::Lens => {
                width = (width * thing.scale).clamp(0.125, 8.0);
                beam.start = segment.end;
                continue;
            }
            _ if throws == tuning.laser.max_reflections => return pieces,
            FixtureKind::Mirror => {
                let mirror = thing.segment.span().normalize();
                (segment.end, 2.0 * mirror * beam.span().dot(mirror) - beam.span())
            }
            FixtureKind::Portal => {
                left =
                    things.iter().find(|other| other.kind == FixtureKind::Portal && other.segment.start == thing.exit);
                (segment.end + thing.exit - thing.segment.start, beam.span())
            }
            _ => return pieces,
        };
        throws += 1;
        beam = thrown(start, direction, tuning);
    }
}

/// A beam that is thrown from `start` ends at the hub or the wall.
fn thrown(start: DVec2, direction: DVec2, tuning: &Tuning) -> Segment {
    let beam = Segment { start, end: start + direction.normalize() * REFLECTION_LENGTH };
    let at_hub = beam.circle_crossings(DVec2::ZERO, tuning.arena.hub_radius.into());
    let at_wall = beam.circle_crossings(DVec2::ZERO, tuning.arena.radius.into());
    match (at_hub, at_wall) {
        (Some([enters, leaves]), _) if enters + leaves > 0.0 => beam.until(enters.max(1e-9)),
        (_, Some([_, leaves])) => beam.until(leaves.max(1e-9)),
        _ => beam.until(1e-9),
    }
}
