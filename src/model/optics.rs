//! Follows one straight line of light through plates and fixtures, at one moment.
//!
//! The rules cast their beams and shots with this, and the picture and the bots their forecasts.

use bevy_math::Vec2;

use super::{
    body::{Plate, Position, Serial, Surface},
    deck::Deck,
    fixture::{Fixture, FixtureKind},
    tuning::Tuning,
};
use crate::geometry::{Capsule, Straight};

/// However many lenses a beam passes, its kill radius stays within this factor of the config's.
const WIDEST: f32 = 8.0;
/// An arm's end moves on a curve, so it may dip across a surface this near and come back before it is looked at again.
const DEEPEST_DIP: f32 = 1.0;

/// Something that light does not simply pass.
#[derive(Clone, Copy)]
pub(crate) struct Obstacle {
    pub source: Source,
    pub effect: Effect,
    /// Only a plate moves within a tick.
    ends: [Position; 2],
    /// Light meets a plate, a mirror or a lens at its centre line, so theirs is zero.
    radius: f32,
    /// A circle that holds it for the whole tick.
    centre: Vec2,
    reach: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    /// The body that holds the plate.
    Body(Serial),
    /// The fixture's place on the deck.
    Fixture(usize),
    /// A bastion's wall.
    Snare,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    Stop,
    Reflect,
    /// The kill radius is scaled by this.
    Widen(f32),
    /// The light goes on from this far away.
    Carry(Vec2),
}

impl Obstacle {
    pub fn new(source: Source, effect: Effect, ends: [Position; 2], radius: f32) -> Self {
        let [start, end] = ends;
        let centre = start.now.midpoint(end.now);
        let corners = [start.before, start.now, end.before, end.now];
        let furthest = corners.iter().map(|corner| corner.distance_squared(centre)).fold(0.0, f32::max);
        Self { source, effect, ends, radius, centre, reach: furthest.sqrt() + radius + 0.01 }
    }

    /// A plate that is not up is taken for a mirror.
    pub fn of_plate(holder: Serial, path: &Position, plate: &Plate) -> Self {
        let before = plate.ends(path.before);
        let now = plate.ends(path.now);
        let ends = [0, 1].map(|end| Position { before: before[end], now: now[end] });
        let effect = if plate.surface == Surface::Shield { Effect::Stop } else { Effect::Reflect };
        Self::new(Source::Body(holder), effect, ends, 0.0)
    }

    /// A belt is no obstacle.
    fn of_fixture(place: usize, fixture: &Fixture) -> Option<Self> {
        let (effect, radius) = match fixture.kind {
            FixtureKind::Pillar | FixtureKind::Core => (Effect::Stop, fixture.radius),
            FixtureKind::Mirror => (Effect::Reflect, 0.0),
            FixtureKind::Lens => (Effect::Widen(fixture.scale), 0.0),
            FixtureKind::Portal => (Effect::Carry(fixture.exit - fixture.middle()), fixture.radius),
            FixtureKind::Belt => return None,
        };
        Some(Self::new(Source::Fixture(place), effect, fixture.ends.map(Position::at), radius))
    }

    pub fn holder(&self) -> Option<Serial> {
        if let Source::Body(holder) = self.source { Some(holder) } else { None }
    }

    pub fn is_round(&self) -> bool {
        self.radius > 0.0
    }

    /// How many of its two edges lie to the left of the line of `piece`.
    fn edges_to_left(&self, piece: &Piece, time: f32) -> u32 {
        let [one, other] = self.ends.map(|end| piece.direction.perp_dot(end.during(time) - piece.start));
        u32::from(one.max(other) > -self.radius) + u32::from(one.min(other) > self.radius)
    }

    /// Whether the light of `piece` meets this within a dip of one of its ends that nothing holds.
    fn is_brushed_by(&self, piece: &Piece, time: f32) -> bool {
        let step = piece.direction * DEEPEST_DIP;
        let is_at = |end: Vec2| self.meeting(end - step, piece.direction, 2.0 * DEEPEST_DIP, time).is_some();
        (piece.is_first && is_at(piece.start)) || (piece.stop == Stop::Tip && is_at(piece.end))
    }

    /// How far light from `start` along the unit vector `direction` goes before it meets this, if less than `length`.
    fn meeting(&self, start: Vec2, direction: Vec2, length: f32, time: f32) -> Option<f32> {
        let ends = self.ends.map(|end| end.during(time));
        let distance = match self.effect {
            // A portal swallows light where that passes nearest its middle.
            Effect::Carry(_) => {
                let offset = self.centre - start;
                (direction.perp_dot(offset).abs() <= self.radius).then(|| direction.dot(offset))?
            }
            _ if self.is_round() => {
                let capsule = Capsule { ends, radius: self.radius };
                if capsule.distance(start) < 0.0 { 0.0 } else { capsule.entry(start, direction * length)? * length }
            }
            _ => {
                let [one, other] = ends.map(|end| direction.perp_dot(end - start));
                if one * other > 0.0 || one == other {
                    return None;
                }
                direction.dot(ends[0].lerp(ends[1], one / (one - other)) - start)
            }
        };
        (0.0..length).contains(&distance).then_some(distance)
    }
}

/// A straight piece of light.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub start: Vec2,
    pub end: Vec2,
    /// The factor on the kill radius.
    pub width: f32,
    pub stop: Stop,
    /// A unit vector, which even a piece of no length has.
    direction: Vec2,
    /// It starts where the light was emitted.
    is_first: bool,
}

/// Why a piece ends where it does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stop {
    /// It has gone as far as it was sent.
    Tip,
    /// It was thrown, and has reached the wall.
    Wall,
    /// It was thrown, and has come back to the hub.
    Hub,
    /// The obstacle's place in the list.
    Obstacle(usize),
}

impl Piece {
    pub fn line(&self) -> Straight {
        Straight::segment(self.start, self.end)
    }

    pub fn span(&self) -> Vec2 {
        self.end - self.start
    }
}

/// All that is in the light's way.
#[derive(Clone, Default)]
pub(crate) struct Optics {
    pub obstacles: Vec<Obstacle>,
    /// The deck whose fixtures [`Self::take_up`] put first in the list, and how many those are.
    taken_up: (Deck, usize),
}

impl Optics {
    /// The fixtures that are up.
    pub fn of_deck(deck: &Deck) -> Self {
        Self::of_fixtures(deck, Fixture::is_up)
    }

    /// Leaves only the fixtures of `deck` that are up. They are worked out again only if its layout has changed.
    pub fn take_up(&mut self, deck: &Deck) {
        let (known, count) = &self.taken_up;
        if known.has_layout_of(deck) {
            self.obstacles.truncate(*count);
        } else {
            self.obstacles = Self::of_deck(deck).obstacles;
            self.taken_up = (deck.clone(), self.obstacles.len());
        }
    }

    /// The fixtures as a forecast should take them. What is rising counts already, and a failing pillar no longer does.
    pub fn foreseen(deck: &Deck) -> Self {
        Self::of_fixtures(deck, |fixture| match fixture.kind {
            FixtureKind::Pillar | FixtureKind::Core => fixture.is_up() && !fixture.is_failing(),
            _ => true,
        })
    }

    fn of_fixtures(deck: &Deck, counts: fn(&Fixture) -> bool) -> Self {
        let fixtures = deck.fixtures().iter().enumerate().filter(|(_, fixture)| counts(fixture));
        let obstacles = fixtures.filter_map(|(place, fixture)| Obstacle::of_fixture(place, fixture)).collect();
        Self { obstacles, ..Self::default() }
    }

    /// Replaces `pieces` by those that `line` breaks into, at `time` from 0 to 1 through the tick.
    ///
    /// Light that a mirror or a portal has thrown runs on to the wall or the hub. It is thrown at most
    /// `laser.max_reflections` times, and ends on the next that it meets, so a loop cannot go on for ever.
    pub fn cast(&self, line: Straight, mut width: f32, time: f32, tuning: &Tuning, pieces: &mut Vec<Piece>) {
        pieces.clear();
        let mut start = Vec2::from(line.start());
        let mut tip = Vec2::from(line.end());
        let (mut direction, mut length) = (tip - start).normalize_and_length();
        let mut open_end = Stop::Tip;
        let mut throws = 0;
        // Two lenses that lie across each other must not pass the light back and forth.
        let mut passed: Vec<usize> = Vec::new();
        loop {
            let is_first = pieces.is_empty();
            let Some((place, distance)) = self.first_met(start, direction, length, time, &passed) else {
                pieces.push(Piece { start, end: tip, width, stop: open_end, direction, is_first });
                return;
            };
            let obstacle = &self.obstacles[place];
            let end = start + direction * distance;
            pieces.push(Piece { start, end, width, stop: Stop::Obstacle(place), direction, is_first });
            start = end;
            match obstacle.effect {
                Effect::Stop => return,
                Effect::Widen(scale) => {
                    width = (width * scale).clamp(WIDEST.recip(), WIDEST);
                    length -= distance;
                    passed.push(place);
                    continue;
                }
                _ if throws == tuning.laser.max_reflections => return,
                Effect::Reflect => {
                    let [one, other] = obstacle.ends.map(|end| end.during(time));
                    direction = direction.reflect((other - one).perp().normalize_or(Vec2::X));
                    passed.clear();
                    passed.push(place);
                }
                Effect::Carry(shift) => {
                    start += shift;
                    passed.clear();
                    passed.extend(self.portal_at(obstacle.centre + shift));
                }
            }
            throws += 1;
            (length, open_end) = room_ahead(start, direction, tuning);
            tip = start + direction * length;
        }
    }

    fn portal_at(&self, point: Vec2) -> Option<usize> {
        let is_there =
            |other: &Obstacle| matches!(other.effect, Effect::Carry(_)) && other.centre.distance(point) < 0.01;
        self.obstacles.iter().position(is_there)
    }

    /// Whether a piece may meet or leave something as it goes from one pose to the other, between two times. It may if
    /// it crosses the edge of an obstacle, however narrow, or if one of its ends brushes a surface.
    pub fn may_jump_between(&self, [before, after]: [&Piece; 2], [from, to]: [f32; 2]) -> bool {
        let travel = before.start.distance(after.start).max(before.end.distance(after.end));
        let length = before.span().length();
        let mut near =
            self.near(before.start - before.direction * travel, before.direction, length + 2.0 * travel, travel);
        near.any(|(_, obstacle)| {
            let crosses_edge = obstacle.edges_to_left(before, from) != obstacle.edges_to_left(after, to);
            crosses_edge || obstacle.is_brushed_by(before, from)
        })
    }

    /// The place and the distance of the first obstacle that the light meets.
    #[inline]
    fn first_met(
        &self,
        start: Vec2,
        direction: Vec2,
        mut length: f32,
        time: f32,
        passed: &[usize],
    ) -> Option<(usize, f32)> {
        let mut first = None;
        for (place, obstacle) in self.near(start, direction, length, 0.0) {
            if !passed.contains(&place)
                && let Some(distance) = obstacle.meeting(start, direction, length, time)
            {
                length = distance;
                first = Some((place, distance));
            }
        }
        first
    }

    /// The obstacles, with their places, that may be within `margin` to either side of a line.
    #[inline]
    fn near(&self, start: Vec2, direction: Vec2, length: f32, margin: f32) -> impl Iterator<Item = (usize, &Obstacle)> {
        let middle = start + direction * length / 2.0;
        self.obstacles.iter().enumerate().filter(move |(_, obstacle)| {
            let offset = obstacle.centre - middle;
            // `&` does both comparisons, where `&&` could cost a branch.
            (direction.perp_dot(offset).abs() <= obstacle.reach + margin)
                & (direction.dot(offset).abs() <= obstacle.reach + length / 2.0)
        })
    }
}

/// How far thrown light goes from `start`, and what ends it.
fn room_ahead(start: Vec2, direction: Vec2, tuning: &Tuning) -> (f32, Stop) {
    let to_nearest = -direction.dot(start);
    let half_chord_squared = |radius: f32| radius * radius - direction.perp_dot(start).powi(2);
    let through_hub = half_chord_squared(tuning.arena.hub_radius);
    if to_nearest > 0.0 && through_hub >= 0.0 {
        ((to_nearest - through_hub.sqrt()).max(0.0), Stop::Hub)
    } else {
        ((to_nearest + half_chord_squared(tuning.arena.radius).max(0.0).sqrt()).max(0.0), Stop::Wall)
    }
}
