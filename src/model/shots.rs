//! What the cannon's numbers mean for one shot. The rules, the bots and the laser sight all ask here.

use bevy_math::{FloatExt, Vec2};

use super::{
    loadout::Loadout,
    roster::RobotKind,
    tuning::{CannonTuning, MarkTuning, Tuning},
    zones::{Zone, Zones},
};
use crate::geometry::Straight;

impl CannonTuning {
    pub fn zones(&self) -> Zones {
        Zones { core_radius: self.direct_radius, halo_width: self.splash_width, falloff: self.falloff }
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
