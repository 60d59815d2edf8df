//! The deck: the fixtures in play, and how a body gets about among them.

use std::sync::Arc;

use bevy_ecs::resource::Resource;
use bevy_math::{UVec2, Vec2};
use serde::Serialize;

use super::{
    arena::ArenaTuning,
    body::{Hull, Position},
    fixture::{Fixture, FixtureKind},
};
use crate::geometry::Capsule;

/// A set of fixtures is the bits of a `u64`.
pub(crate) const MOST_FIXTURES: usize = 64;
/// A body stops this far short of a solid, so that rounding cannot put it inside.
const SKIN: f32 = 0.02;

#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct Deck {
    fixtures: Vec<Fixture>,
    /// A bare deck has no index.
    #[serde(skip)]
    index: Option<Arc<Index>>,
}

/// Which fixtures are near each square of a grid, so that a body looks only at those.
struct Index {
    near: Vec<u64>,
    half_side: f32,
    solids: u64,
    portals: u64,
    belts: u64,
}

impl Index {
    const SQUARES: usize = 48;
    /// A square lists all that is within this distance of it.
    const REACH: f32 = 20.0;

    fn new(fixtures: &[Fixture]) -> Self {
        let extent = |fixture: &Fixture| fixture.ends[0].length().max(fixture.ends[1].length()) + fixture.radius;
        let half_side = fixtures.iter().map(extent).fold(0.0, f32::max) + Self::REACH;
        let side = 2.0 * half_side / Self::SQUARES as f32;
        let set_of = |holds: &dyn Fn(&Fixture) -> bool| {
            let members = fixtures.iter().enumerate().filter(|(_, fixture)| fixture.is_up() && holds(fixture));
            members.map(|(place, _)| 1 << place).sum()
        };
        let mut near = vec![0; Self::SQUARES * Self::SQUARES];
        for (place, fixture) in fixtures.iter().enumerate().filter(|(_, fixture)| fixture.is_up()) {
            let [start, end] = fixture.ends;
            let margin = if fixture.kind == FixtureKind::Belt { 2.0 * half_side } else { fixture.radius + Self::REACH };
            let [first, last] = [start.min(end) - margin, start.max(end) + margin]
                .map(|corner| ((corner + half_side) / side).as_uvec2().min(UVec2::splat(Self::SQUARES as u32 - 1)));
            for row in first.y..=last.y {
                for column in first.x..=last.x {
                    let middle = (UVec2::new(column, row).as_vec2() + 0.5) * side - half_side;
                    // A square's corner is 0.71 of its side from its middle.
                    if fixture.distance(middle) <= Self::REACH + 0.71 * side {
                        near[row as usize * Self::SQUARES + column as usize] |= 1 << place;
                    }
                }
            }
        }
        Self {
            near,
            half_side,
            solids: set_of(&|fixture| fixture.kind.is_solid()),
            portals: set_of(&|fixture| fixture.kind == FixtureKind::Portal),
            belts: set_of(&|fixture| fixture.kind == FixtureKind::Belt),
        }
    }

    /// The set of all that may be within `distance` of `point`.
    #[inline]
    fn near(&self, point: Vec2, distance: f32) -> u64 {
        if distance > Self::REACH {
            return u64::MAX;
        }
        let square = ((point + self.half_side) * (Self::SQUARES as f32 / 2.0 / self.half_side)).as_uvec2();
        let [column, row] = square.to_array().map(|place| (place as usize).min(Self::SQUARES - 1));
        self.near[row * Self::SQUARES + column]
    }
}

impl Deck {
    /// Any fixtures past the limit are left out.
    pub fn new(mut fixtures: Vec<Fixture>) -> Self {
        fixtures.truncate(MOST_FIXTURES);
        let index = (!fixtures.is_empty()).then(|| Index::new(&fixtures).into());
        Self { fixtures, index }
    }

    pub fn fixtures(&self) -> &[Fixture] {
        &self.fixtures
    }

    /// This is for wear and for countdowns. A fixture that moves, comes or goes needs a new deck.
    pub fn fixtures_mut(&mut self) -> &mut [Fixture] {
        &mut self.fixtures
    }

    pub fn is_bare(&self) -> bool {
        self.fixtures.is_empty()
    }

    pub fn has_solids(&self) -> bool {
        self.index.as_ref().is_some_and(|index| index.solids != 0)
    }

    /// Whether this is a copy of `other`, whatever has worn since.
    pub fn has_layout_of(&self, other: &Self) -> bool {
        self.index.as_ref().map(Arc::as_ptr) == other.index.as_ref().map(Arc::as_ptr)
    }

    /// Those of a kind that are up.
    pub fn of_kind(&self, kind: FixtureKind) -> impl Iterator<Item = &Fixture> + Clone {
        self.fixtures.iter().filter(move |fixture| fixture.kind == kind && fixture.is_up())
    }

    /// The solids that may be within `distance` of `point`.
    #[inline]
    pub fn solids_near(&self, point: Vec2, distance: f32) -> impl Iterator<Item = &Fixture> {
        self.members(self.index.as_ref().map_or(0, |index| index.solids & index.near(point, distance)))
    }

    /// Whether a solid stands between two points, or within `margin` of the way.
    pub fn blocks(&self, from: Vec2, to: Vec2, margin: f32) -> bool {
        let mut solids = self.solids_near(from, f32::INFINITY);
        solids.any(|solid| solid.capsule().grown(margin).entry(from, to - from).is_some())
    }

    /// A place on the floor near `point` where a hull of `radius` touches no solid, if such a place is near.
    pub fn free_place(&self, point: Vec2, radius: f32, arena: &ArenaTuning) -> Vec2 {
        let is_free = |place| self.solids_near(place, radius).all(|solid| solid.distance(place) >= radius);
        let point = arena.on_floor(point, radius);
        if is_free(point) {
            return point;
        }
        // The places that are tried lie on a sunflower's spiral, which goes outward evenly.
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let spiral = (1..2000).map(|step| Vec2::from_angle(GOLDEN_ANGLE * step as f32) * 6.0 * (step as f32).sqrt());
        spiral.map(|offset| arena.on_floor(point + offset, radius)).find(|&place| is_free(place)).unwrap_or(point)
    }

    /// How far the belts carry a body at `point` in `seconds`.
    #[inline]
    pub fn drift(&self, point: Vec2, seconds: f32) -> Vec2 {
        let belts = self.index.as_ref().map_or(0, |index| index.belts & index.near(point, 0.0));
        let Some(belt) = self.members(belts).find(|belt| belt.distance(point) <= 0.0) else { return Vec2::ZERO };
        Vec2::from_angle(belt.speed * seconds / belt.ends[0].length().max(1.0)).rotate(point) - point
    }

    /// The straight path of a body that tries to go `stride` from `from`. It slides along a solid, and never enters one.
    ///
    /// A path ends in a portal that it meets, and the next one starts from the other portal. So the kill zone
    /// measures both parts of the journey, and nothing of the space between.
    #[inline]
    pub fn step(&self, from: Vec2, stride: Vec2, hull: Hull, arena: &ArenaTuning) -> Position {
        let to = arena.on_floor(from + stride, hull.radius);
        let Some(index) = &self.index else { return Position { before: from, now: to } };
        let in_the_way = index.solids | if hull.fits_portals { index.portals } else { 0 };
        let travel = stride.length_squared().max(from.distance_squared(to)).sqrt();
        let near = in_the_way & index.near(from, hull.radius + travel);
        let is_in_reach = |fixture: &Fixture| {
            let reach = fixture.radius + hull.radius + travel;
            fixture.capsule().offset(from).length_squared() <= reach * reach
        };
        if !self.members(near).any(is_in_reach) {
            return Position { before: from, now: to };
        }

        let mut portals = self.members(near & index.portals);
        let from = match portals.find(|portal| portal.distance(from) <= 0.0) {
            Some(portal) => self.way_out(portal, from, hull.radius, arena),
            None => self.free_place(from, hull.radius - SKIN, arena),
        };
        let stride = self.slide(from, stride, hull.radius, arena);
        let mut fraction = 1.0_f32;
        for portal in self.members(in_the_way & index.portals) {
            fraction = fraction.min(portal.capsule().grown(-SKIN).entry(from, stride).unwrap_or(1.0));
        }
        Position { before: from, now: from + stride * fraction }
    }

    /// A body leaves by the side opposite the one that it entered, so that it keeps its course.
    fn way_out(&self, portal: &Fixture, at: Vec2, radius: f32, arena: &ArenaTuning) -> Vec2 {
        let onward = (portal.middle() - at).normalize_or(Vec2::X);
        self.free_place(portal.exit + onward * (portal.radius + 1.0), radius, arena)
    }

    /// What is left of `stride` once it has been turned along the first solid and cut short at any other.
    fn slide(&self, from: Vec2, mut stride: Vec2, radius: f32, arena: &ArenaTuning) -> Vec2 {
        if let Some((fraction, normal)) = self.first_contact(from, stride, radius) {
            stride += normal * (SKIN - stride.dot(normal) * (1.0 - fraction));
        }
        stride = arena.on_floor(from + stride, radius) - from;
        let to_solid = self.first_contact(from, stride, radius).map_or(1.0, |(fraction, _)| fraction);
        // A long stride could otherwise cut through the hub, and so pass a wall that is joined to it.
        let hub = Capsule { ends: [Vec2::ZERO; 2], radius: arena.hub_radius };
        stride *= to_solid.min(hub.entry(from, stride).unwrap_or(1.0));
        // One that is cut short may end with its hull in the hub.
        if hub.distance(from + stride) < radius - 1.0 { Vec2::ZERO } else { stride }
    }

    /// The fraction of `stride` at which a hull first meets a solid, and the way that the solid faces there.
    fn first_contact(&self, from: Vec2, stride: Vec2, radius: f32) -> Option<(f32, Vec2)> {
        let mut first = None;
        for solid in self.solids_near(from, radius + stride.length()) {
            let capsule = solid.capsule().grown(radius);
            if let Some(fraction) = capsule.entry(from, stride)
                && first.is_none_or(|(earliest, _)| fraction < earliest)
            {
                first = Some((fraction, capsule.offset(from + stride * fraction).normalize_or_zero()));
            }
        }
        first
    }

    #[inline]
    fn members(&self, mut set: u64) -> impl Iterator<Item = &Fixture> {
        std::iter::from_fn(move || {
            let lowest = set.trailing_zeros() as usize;
            set &= set.wrapping_sub(1);
            self.fixtures.get(lowest)
        })
    }
}
