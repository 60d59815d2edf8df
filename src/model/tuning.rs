//! The config as types. The range on a field is both its validation and its JSON Schema.
//!
//! `assets/doomsweep.toml` gives each key's meaning, unit and default.

use bevy_ecs::resource::Resource;
use bevy_math::FloatExt;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    arena::ArenaTuning,
    body::Hull,
    boss_tuning::BossTuning,
    build::Upgrades,
    fixture_tuning::FixtureTuning,
    ladder::Ladder,
    mode::{Ending, Mode},
    party_tuning::{OverseerTuning, TogetherTuning},
    robot_tuning::Body,
    roster::{RobotKind, Robots},
    ship::Ships,
    zones::{Falloff, Zone, Zones},
};

// The rules and their snapshot hold this as `in_force.rs` leaves it. A `pub(super)` key is one that differs from hero
// to hero, and is read from a `Loadout`.
#[derive(Resource, Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Tuning {
    pub laser: LaserTuning,
    pub arena: ArenaTuning,
    pub vent: VentTuning,
    pub fixtures: FixtureTuning,
    pub hero: HeroTuning,
    pub touch: TouchTuning,
    pub(super) dash: DashTuning,
    pub(super) cannon: CannonTuning,
    pub mark: MarkTuning,
    pub reverse: ReverseTuning,
    pub score: ScoreTuning,
    pub scrap: ScrapTuning,
    pub crowd: CrowdTuning,
    pub spawn: SpawnTuning,
    pub overtime: OvertimeTuning,
    pub endless: EndlessTuning,
    pub rush: RushTuning,
    pub together: TogetherTuning,
    pub overseer: OverseerTuning,
    pub lab: LabTuning,
    pub training: TrainingTuning,
    pub boss: BossTuning,
    pub simulation: SimulationTuning,
    pub difficulty: Difficulties,
    pub ladder: Ladder,
    pub ships: Ships,
    pub upgrades: Upgrades,
    pub robots: Robots,
}

impl Tuning {
    pub fn tick_seconds(&self) -> f32 {
        1.0 / self.simulation.tick_rate as f32
    }

    /// Sums that run over many ticks need the extra precision.
    pub fn exact_tick_seconds(&self) -> f64 {
        1.0 / f64::from(self.simulation.tick_rate)
    }

    /// Why no robot can ever arrive in this mode, if none can. Other modes still work, so it is no error.
    pub fn why_nothing_arrives(&self, mode: Mode) -> Option<String> {
        let SpawnTuning { rest_seconds, warning_seconds, .. } = self.spawn;
        if mode.traits().ending != Ending::Clock {
            return None;
        }
        let reason = if rest_seconds > self.endless.wave_seconds {
            format!("each wave is over (`endless.wave_seconds` is {})", self.endless.wave_seconds)
        } else if rest_seconds + warning_seconds > self.rush.seconds {
            format!("the run is over (`rush.seconds` is {})", self.rush.seconds)
        } else {
            return None;
        };
        Some(format!(
            "no robot can ever arrive in {mode}: {reason} before its first pack lands (`spawn.rest_seconds` is {rest_seconds})"
        ))
    }

    /// A bomber's blast fades as a shot's splash does.
    pub fn blast_zones(&self) -> Zones {
        Zones { core_radius: 0.0, halo_width: self.robots.bomber.blast_radius, falloff: self.cannon.falloff }
    }

    /// The config's own, before any ship or upgrade changes it.
    pub fn hero_speed(&self) -> f32 {
        self.hero.speed
    }

    pub fn hero_hull(&self) -> Hull {
        Hull { radius: self.hero.radius, fits_portals: true }
    }

    #[inline]
    pub fn body(&self, kind: RobotKind) -> Body {
        self.robots.body(kind, self.arena.hub_radius)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Direction {
    Counterclockwise,
    Clockwise,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct LaserTuning {
    #[schemars(range(min = 0.05, max = 200))]
    pub kill_radius: f32,
    #[schemars(range(min = 0, max = 400))]
    pub halo_width: f32,
    #[schemars(range(min = 0, max = 100_000))]
    pub halo_damage: f32,
    pub falloff: Falloff,
    #[schemars(range(min = 0.1, max = 600))]
    pub seconds_per_turn: f32,
    pub direction: Direction,
    #[schemars(range(min = -360, max = 360))]
    pub start_degrees: f32,
    #[schemars(range(min = 1, max = 4000))]
    pub outer_radius: f32,
    #[schemars(range(min = 0, max = 1))]
    pub unmarked_meal_speedup: f32,
    #[schemars(range(min = 0, max = 1))]
    pub marked_meal_slowdown: f32,
    #[schemars(range(min = 0, max = 20))]
    pub max_speedup: f32,
    #[schemars(range(min = 0, max = 10))]
    pub digestion: f32,
    #[schemars(range(min = 0, max = 20))]
    pub runaway_speedup: f32,
    #[schemars(range(min = 0, max = 10))]
    pub runaway_rate: f32,
    #[schemars(range(min = 0.1, max = 10))]
    pub change_warning_seconds: f32,
    #[schemars(range(min = 0.1, max = 3))]
    pub forecast_seconds: f32,
    #[schemars(range(min = 0, max = 16))]
    pub max_reflections: u32,
    /// This is no key. It is the length of the arm that a bargain adds, as a fraction of a full one.
    #[serde(skip)]
    pub second_arm: f32,
}

impl LaserTuning {
    /// Whether a laser that meals have sped up by `fed` gains speed by itself.
    pub fn runs_away_at(&self, fed: f32) -> bool {
        fed > self.runaway_speedup
    }

    /// How far `speedup` is on the way to the worst that feeding does, from 0 to 1.
    pub fn fullness(&self, speedup: f32) -> f32 {
        (speedup / self.runaway_speedup.min(self.max_speedup).max(f32::EPSILON)).min(1.0)
    }

    pub fn zones(&self) -> Zones {
        Zones { core_radius: self.kill_radius, halo_width: self.halo_width, falloff: self.falloff }
    }

    /// Zero outside the halo, including the kill zone, where there is death instead.
    pub fn halo_damage_per_second(&self, distance: f32) -> f32 {
        match self.zones().at(distance) {
            Zone::Halo { depth } => self.halo_damage * self.falloff.at(depth),
            Zone::Core | Zone::Clear => 0.0,
        }
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct VentTuning {
    #[schemars(range(min = 0, max = 2000))]
    pub radius: f32,
    #[schemars(range(min = 0.1, max = 600))]
    pub heat_seconds: f32,
    #[schemars(range(min = 0.1, max = 600))]
    pub cool_seconds: f32,
    #[schemars(range(min = 0.1, max = 10))]
    pub warning_seconds: f32,
    #[schemars(range(min = 0.05, max = 10))]
    pub flare_seconds: f32,
    #[schemars(range(min = 0, max = 100_000))]
    pub damage: f32,
    #[schemars(range(min = 0, max = 1))]
    pub heat_kept: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct HeroTuning {
    pub start: [f32; 2],
    #[schemars(range(min = 0, max = 400))]
    pub spacing: f32,
    #[schemars(range(min = 1, max = 40))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub(super) speed: f32,
    #[schemars(range(min = 1, max = 1_000_000))]
    pub lives: u32,
    #[schemars(range(min = 1, max = 100_000))]
    pub(super) shield: f32,
    #[schemars(range(min = 0, max = 60))]
    pub protection_seconds: f32,
    #[schemars(range(min = 0, max = 100_000))]
    pub wave_shield: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct TouchTuning {
    #[schemars(range(min = 0, max = 100_000))]
    pub damage: f32,
    #[schemars(range(min = 0, max = 10))]
    pub grace_seconds: f32,
    #[schemars(range(min = 0, max = 400))]
    pub bounce: f32,
    #[schemars(range(min = 0, max = 1))]
    pub multiplier_kept: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct DashTuning {
    #[schemars(range(min = 0, max = 1000))]
    pub distance: f32,
    #[schemars(range(min = 0.01, max = 2))]
    pub seconds: f32,
    #[schemars(range(min = 0, max = 30))]
    pub cooldown_seconds: f32,
    #[schemars(range(min = 0, max = 1))]
    pub buffer_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct CannonTuning {
    #[schemars(range(min = 50, max = 4000))]
    pub range: f32,
    #[schemars(range(min = 0.02, max = 10))]
    pub reload_seconds: f32,
    #[schemars(range(min = 1, max = 100_000))]
    pub pierce: u32,
    #[schemars(range(min = 0.5, max = 200))]
    pub direct_radius: f32,
    #[schemars(range(min = 1, max = 100_000))]
    pub direct_damage: f32,
    #[schemars(range(min = 0, max = 400))]
    pub knockback: f32,
    #[schemars(range(min = 0, max = 400))]
    pub splash_width: f32,
    #[schemars(range(min = 0, max = 100_000))]
    pub splash_damage: f32,
    pub falloff: Falloff,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct MarkTuning {
    #[schemars(range(min = 0.1, max = 60))]
    pub seconds: f32,
    #[schemars(range(min = 0, max = 60))]
    pub edge_seconds: f32,
    #[schemars(range(min = 0, max = 1))]
    pub speed: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ReverseTuning {
    #[schemars(range(min = 0, max = 100))]
    pub(super) graze_rate: f32,
    #[schemars(range(min = 0, max = 60))]
    pub warm_up_seconds: f32,
    #[schemars(range(min = 0.1, max = 10))]
    pub warning_seconds: f32,
    #[schemars(range(min = 0, max = 1))]
    pub relief: f32,
    #[schemars(range(min = 0, max = 60))]
    pub bonus_seconds: f32,
    #[schemars(range(min = 1, max = 100))]
    pub bonus: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ScoreTuning {
    #[schemars(range(min = 0, max = 100_000))]
    pub cannon_kill: u32,
    #[schemars(range(min = 0, max = 100_000))]
    pub laser_kill: u32,
    #[schemars(range(min = 0, max = 1_000_000))]
    pub boss_kill: u32,
    #[schemars(range(min = 0, max = 60))]
    pub chain_seconds: f32,
    #[schemars(range(min = 1, max = 1000))]
    pub max_multiplier: f32,
    #[schemars(range(min = 0, max = 1))]
    pub multiplier_kept: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ScrapTuning {
    #[schemars(range(min = 0, max = 1000))]
    pub drift_speed: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub barren_radius: f32,
    #[schemars(range(min = 0, max = 1000))]
    pub pickup_radius: f32,
    #[schemars(range(min = 0, max = 60))]
    pub fireproof_seconds: f32,
    #[schemars(range(min = 0.1, max = 120))]
    pub seconds: f32,
    #[schemars(range(min = 0, max = 100_000))]
    pub shield: f32,
    #[schemars(range(min = 0, max = 100))]
    pub multiplier: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct CrowdTuning {
    #[schemars(range(min = 10, max = 200))]
    pub spacing: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub push_speed: f32,
    #[schemars(range(min = 0, max = 16))]
    pub neighbours: u32,
    #[schemars(range(min = 0.01, max = 2))]
    pub shove_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct SpawnTuning {
    #[schemars(range(min = 0.1, max = 10))]
    pub warning_seconds: f32,
    #[schemars(range(min = 0, max = 1000))]
    pub hero_distance: f32,
    #[schemars(range(min = 1, max = 100))]
    pub hero_clearance: f32,
    #[schemars(range(min = 0.1, max = 30))]
    pub patience_seconds: f32,
    #[schemars(range(min = 0, max = 500))]
    pub wall_margin: f32,
    #[schemars(range(min = 0, max = 350))]
    pub lead_degrees: f32,
    #[schemars(range(min = 0, max = 60))]
    pub rest_seconds: f32,
    #[schemars(range(min = 1, max = 100_000))]
    pub max_robots: u32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct OvertimeTuning {
    #[schemars(range(min = 1, max = 3600))]
    pub after_seconds: f32,
    #[schemars(range(min = 1, max = 3600))]
    pub boss_seconds: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub speed: f32,
    #[schemars(range(min = 0, max = 10))]
    pub laser_speedup: f32,
    #[schemars(range(min = 1, max = 3600))]
    pub meltdown_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct EndlessTuning {
    #[schemars(range(min = 5, max = 600))]
    pub wave_seconds: f32,
    #[schemars(range(min = 1, max = 100))]
    pub waves_per_tooth: u32,
    #[schemars(range(min = 0, max = 1))]
    pub pressure_per_wave: f32,
    #[schemars(range(min = 0, max = 1))]
    pub pressure_per_tooth: f32,
    #[schemars(range(min = 0.1, max = 100))]
    pub first_robots_per_second: f32,
    #[schemars(range(min = 0.1, max = 100))]
    pub last_robots_per_second: f32,
    #[schemars(range(min = 0.1, max = 4))]
    pub first_laser_speed: f32,
    #[schemars(range(min = 0, max = 2))]
    pub laser_speedup: f32,
    #[schemars(range(min = 0.1, max = 4))]
    pub first_robot_speed: f32,
    #[schemars(range(min = 0, max = 2))]
    pub robot_speedup: f32,
    #[schemars(range(min = 1, max = 200))]
    pub min_pack: u32,
    #[schemars(range(min = 1, max = 100_000))]
    pub max_robots: u32,
    #[schemars(range(min = 1, max = 200))]
    pub max_pack: u32,
    #[schemars(range(min = 0, max = 1))]
    pub specialist_chance: f32,
    #[schemars(range(min = 0, max = 1))]
    pub formation_chance: f32,
    #[schemars(range(min = 0, max = 10))]
    pub mites: f32,
    #[schemars(range(min = 0, max = 20))]
    pub new_kinds_per_wave: f32,
    #[schemars(range(min = 0, max = 20))]
    pub new_patterns_per_wave: f32,
    #[schemars(range(min = 0, max = 1))]
    pub fixture_chance: f32,
    #[schemars(range(min = 0, max = 1000))]
    pub waves_per_boss: u32,
    #[schemars(range(min = 0.01, max = 10))]
    pub boss_health: f32,
    #[schemars(range(min = 0, max = 1))]
    pub boss_escort: f32,
}

impl EndlessTuning {
    /// Beyond this pressure nothing gets faster.
    pub const TOP_PRESSURE: f32 = 4.0;

    pub fn has_boss(&self, wave: u32) -> bool {
        self.waves_per_boss > 0 && wave.is_multiple_of(self.waves_per_boss)
    }

    /// Arrivals that rise with the pressure go on rising past 1, and those that fall stop there.
    pub fn robots_per_second(&self, pressure: f32) -> f32 {
        let rate = self.first_robots_per_second.lerp(self.last_robots_per_second, pressure);
        rate.max(self.first_robots_per_second.min(self.last_robots_per_second))
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct RushTuning {
    #[schemars(range(min = 1, max = 3600))]
    pub seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct LabTuning {
    #[schemars(range(min = 0, max = 100_000))]
    pub robots: u32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct TrainingTuning {
    #[schemars(range(min = 0.1, max = 4))]
    pub laser_speed: f32,
    #[schemars(range(min = 0.1, max = 4))]
    pub robot_speed: f32,
    #[schemars(range(min = 1, max = 20))]
    pub robots: u32,
    #[schemars(range(min = 0.1, max = 60))]
    pub mark_seconds: f32,
    #[schemars(range(min = 0, max = 100_000))]
    pub mending: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub walk: f32,
    #[schemars(range(min = 0, max = 30))]
    pub reading_seconds: f32,
    #[schemars(range(min = 0, max = 30))]
    pub linger_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct SimulationTuning {
    #[schemars(range(min = 20, max = 1000))]
    pub tick_rate: u32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Difficulties {
    pub easy: Handicap,
    pub hard: Handicap,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Handicap {
    #[schemars(range(min = 0.1, max = 4))]
    pub laser_speed: f32,
    #[schemars(range(min = 0.1, max = 4))]
    pub robot_speed: f32,
    #[schemars(range(min = 0, max = 10))]
    pub touch_damage: f32,
    #[schemars(range(min = 0, max = 100))]
    pub extra_lives: u32,
}
