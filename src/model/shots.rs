//! What the cannon's numbers mean for one shot. The rules, the bots and the laser sight all ask here.

use bevy_math::{FloatExt, Vec2};

use super::{
    beams::LitBeam,
    build::Build,
    deck::Deck,
    loadout::Loadout,
    optics::{Effect, Optics, Stop},
    tuning::{CannonTuning, MarkTuning, Tuning},
    upgrade::Upgrade,
    upgrade_tuning::ForkTuning,
    zones::{Zone, Zones},
};
use crate::geometry::Straight;

/// What a shot can meet, besides the hub and the wall.
#[derive(Clone, Copy)]
pub(crate) struct Cover<'a> {
    pub beams: &'a [LitBeam],
    pub deck: &'a Deck,
}

impl CannonTuning {
    pub fn zones(&self) -> Zones {
        Zones { core_radius: self.direct_radius, halo_width: self.splash_width, falloff: self.falloff }
    }
}

impl ForkTuning {
    /// The directions of the two side shots.
    pub fn aims(&self, aim: Vec2) -> [Vec2; 2] {
        [-self.degrees, self.degrees].map(|degrees| Vec2::from_angle(degrees.to_radians()).rotate(aim))
    }
}

impl MarkTuning {
    /// How long a hit in this zone marks for.
    pub fn seconds_for(&self, zone: Zone) -> f32 {
        match zone {
            Zone::Core => self.seconds,
            Zone::Halo { depth } => self.edge_seconds.lerp(self.seconds, depth),
            Zone::Clear => 0.0,
        }
    }
}

impl Tuning {
    /// A hero's shot from `muzzle` along the unit vector `aim`, as far as the first thing that stops or throws it.
    pub fn shot(&self, loadout: &Loadout, muzzle: Vec2, aim: Vec2, cover: Cover) -> Straight {
        self.flight(muzzle, aim, loadout.cannon.range, cover)
    }

    /// As [`Self::shot`], for one that flies at most `range`.
    pub fn flight(&self, muzzle: Vec2, aim: Vec2, range: f32, cover: Cover) -> Straight {
        self.legs(muzzle, aim, range, cover)[0]
    }

    /// The whole of a flight, off mirrors and through portals. It has at least one leg.
    pub fn legs(&self, muzzle: Vec2, aim: Vec2, mut range: f32, cover: Cover) -> Vec<Straight> {
        let mut optics = Optics::of_deck(cover.deck);
        optics.obstacles.retain(|obstacle| !matches!(obstacle.effect, Effect::Widen(_)));
        let mut pieces = Vec::new();
        optics.cast(Straight::segment(muzzle, muzzle + aim * range), 1.0, 1.0, self, &mut pieces);

        let mut legs = Vec::new();
        for piece in pieces {
            let (direction, full_length) = piece.span().normalize_and_length();
            let full = piece.line();
            let hub = full.inside_disc(self.arena.hub_radius).map(|chord| chord.start());
            let wall = full.inside_disc(self.arena.radius).map(|chord| chord.end()).filter(|&end| end != full.end());
            let stops = cover.beams.iter().filter_map(|beam| full.first_meeting(beam)).chain(hub).chain(wall);
            let length = stops.map(|stop| piece.start.distance(stop.into())).fold(range, f32::min);
            let is_cut_short = length < full_length;
            legs.push(if is_cut_short {
                Straight::segment(piece.start, piece.start + direction * length)
            } else {
                full
            });
            if is_cut_short || !matches!(piece.stop, Stop::Obstacle(_)) {
                break;
            }
            range -= full_length;
        }
        legs
    }

    /// The lines that upgrades add to every `shot`, each with how near it marks.
    pub fn side_shots(
        &self,
        loadout: &Loadout,
        shot: Straight,
        aim: Vec2,
        cover: Cover,
    ) -> Vec<(Upgrade, Straight, f32)> {
        let Build { fork, ricochet, tail_gun, .. } = &loadout.upgrades;
        let muzzle = Vec2::from(shot.start());
        let mut lines = Vec::new();
        if fork.is_held() {
            for forked in fork.aims(aim) {
                lines.push((
                    Upgrade::Fork,
                    self.flight(muzzle, forked, fork.total(|each| each.reach), cover),
                    fork.radius,
                ));
            }
        }
        if ricochet.is_held() {
            let pieces = self.ricochets(shot, aim, ricochet.total(|each| each.reach), cover);
            lines.extend(pieces.into_iter().map(|piece| (Upgrade::Ricochet, piece, ricochet.radius)));
        }
        if tail_gun.is_held() {
            let spray = self.flight(muzzle, -aim, tail_gun.reach, cover);
            lines.push((Upgrade::TailGun, spray, tail_gun.total(|each| each.radius)));
        }
        lines
    }

    /// The pieces of a flight of `reach` on from the end of `shot`, from wall to wall until a beam or the hub stops it.
    fn ricochets(&self, shot: Straight, mut aim: Vec2, mut reach: f32, cover: Cover) -> Vec<Straight> {
        /// A shot along the wall would bounce without end.
        const MOST_PIECES: usize = 4;
        /// A piece that ends this near the wall has struck it. Each starts this far back from where the last ended, so
        /// that whatever stopped that one is met again.
        const MARGIN: f32 = 0.5;
        let mut from = Vec2::from(shot.end()) - aim * MARGIN;
        let mut pieces = Vec::new();
        while pieces.len() < MOST_PIECES {
            let piece = self.flight(from, aim, reach, cover);
            let end = Vec2::from(piece.end());
            pieces.push(piece);
            reach -= from.distance(end);
            if end.length() < self.arena.radius - MARGIN || reach < MARGIN {
                break;
            }
            from = end.clamp_length_max(self.arena.radius - MARGIN);
            aim = aim.reflect(end.normalize());
        }
        pieces
    }
}

impl Loadout {
    /// How squarely this hero's `shot` hits a hull. One across a beam or behind a solid is not hit at all.
    pub fn grade(&self, shot: &Straight, at: Vec2, radius: f32, cover: Cover) -> Zone {
        let zone = self.cannon.zones().at(shot.distance(at) - radius);
        if zone == Zone::Clear {
            return zone;
        }
        let sight = Straight::segment(shot.start(), at);
        let is_across_a_beam = cover.beams.iter().any(|beam| sight.intersection(beam).is_some());
        // The splash spreads from the shot, so it is from there that a solid shelters.
        let is_sheltered = cover.deck.blocks(shot.closest_point(at).into(), at, 0.0);
        if is_across_a_beam || is_sheltered { Zone::Clear } else { zone }
    }
}
