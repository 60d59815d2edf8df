//! What the cannon's numbers mean for one shot. The rules, the bots and the laser sight all ask here.

use bevy_math::{FloatExt, Vec2};

use super::{
    build::Build,
    loadout::Loadout,
    roster::RobotKind,
    tuning::{CannonTuning, MarkTuning, Tuning},
    upgrade::Upgrade,
    upgrade_tuning::ForkTuning,
    zones::{Zone, Zones},
};
use crate::geometry::Straight;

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
    /// A hero's shot from `muzzle` along the unit vector `aim`, as far as the first thing that stops it.
    pub fn shot(&self, loadout: &Loadout, muzzle: Vec2, aim: Vec2, beams: &[Straight]) -> Straight {
        self.flight(muzzle, aim, loadout.cannon.range, beams)
    }

    /// As [`Self::shot`], for one that flies at most `range`.
    pub fn flight(&self, muzzle: Vec2, aim: Vec2, range: f32, beams: &[Straight]) -> Straight {
        let full = Straight::segment(muzzle, muzzle + aim * range);
        let hub = full.inside_disc(self.arena.hub_radius).map(|chord| chord.start());
        let wall = full.inside_disc(self.arena.radius).map(|chord| chord.end());
        let stops = beams.iter().filter_map(|beam| full.first_meeting(beam)).chain(hub).chain(wall);
        let length = stops.map(|stop| muzzle.distance(stop.into())).fold(range, f32::min);
        Straight::segment(muzzle, muzzle + aim * length)
    }

    /// The lines that upgrades add to every `shot`, each with how near it marks.
    pub fn side_shots(
        &self,
        loadout: &Loadout,
        shot: Straight,
        aim: Vec2,
        beams: &[Straight],
    ) -> Vec<(Upgrade, Straight, f32)> {
        let Build { fork, ricochet, tail_gun, .. } = &loadout.upgrades;
        let muzzle = Vec2::from(shot.start());
        let mut lines = Vec::new();
        if fork.is_held() {
            for forked in fork.aims(aim) {
                lines.push((
                    Upgrade::Fork,
                    self.flight(muzzle, forked, fork.total(|each| each.reach), beams),
                    fork.radius,
                ));
            }
        }
        if ricochet.is_held() {
            let pieces = self.ricochets(shot, aim, ricochet.total(|each| each.reach), beams);
            lines.extend(pieces.into_iter().map(|piece| (Upgrade::Ricochet, piece, ricochet.radius)));
        }
        if tail_gun.is_held() {
            let spray = self.flight(muzzle, -aim, tail_gun.reach, beams);
            lines.push((Upgrade::TailGun, spray, tail_gun.total(|each| each.radius)));
        }
        lines
    }

    /// The pieces of a flight of `reach` on from the end of `shot`, from wall to wall until a beam or the hub stops it.
    fn ricochets(&self, shot: Straight, mut aim: Vec2, mut reach: f32, beams: &[Straight]) -> Vec<Straight> {
        /// A shot along the wall would bounce without end.
        const MOST_PIECES: usize = 4;
        /// A piece that ends this near the wall has struck it. Each starts this far back from where the last ended, so
        /// that whatever stopped that one is met again.
        const MARGIN: f32 = 0.5;
        let mut from = Vec2::from(shot.end()) - aim * MARGIN;
        let mut pieces = Vec::new();
        while pieces.len() < MOST_PIECES {
            let piece = self.flight(from, aim, reach, beams);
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

    /// How squarely a hero's `shot` hits a robot. One across a beam from the hero is not hit at all.
    pub fn grade(&self, loadout: &Loadout, shot: &Straight, kind: RobotKind, at: Vec2, beams: &[Straight]) -> Zone {
        let zone = loadout.cannon.zones().at(shot.distance(at) - self.body(kind).radius);
        let sight = Straight::segment(shot.start(), at);
        if zone != Zone::Clear && beams.iter().any(|beam| sight.intersection(beam).is_some()) {
            return Zone::Clear;
        }
        zone
    }
}
