//! Every kind of robot. A line here gives it a name, a role and the keys of its config table.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Tuning;

/// Hands the roster to the macro `$use`. A line reads `Kind name: Role { key: type = range }`,
/// where the role brings the keys that all its kinds share.
///
/// Generated waves bring the troops in from the top down.
macro_rules! with_roster {
    ($use:ident) => {
        $use! {
            /// Walks at the hero and ignores the beam.
            Grunt grunt: Troop {}
            /// Runs from the beam; a mark slows it enough to be caught.
            Skitter skitter: Troop { keep_out_radius: f32 = 0..=1000, alarm_seconds: f32 = 0..=60 }
            /// Tails the beam and rams anyone who does the same. A reverse catches it.
            WakeRider wake_rider: Troop { lag_degrees: f32 = 5..=180, wake_degrees: f32 = 0..=360, confusion_seconds: f32 = 0..=30 }
            /// Explodes when it dies. A marked bomber passes its mark on to what the blast reaches.
            Bomber bomber: Troop { blast_radius: f32 = 1..=1000, blast_damage: f32 = 0..=100_000 }
            /// Shows a line across the arena, then fires along it with the laser's kill radius and halo.
            Sniper sniper: Troop { aim_seconds: f32 = 0.1..=10, fire_seconds: f32 = 0.01..=10, reload_seconds: f32 = 0.1..=60 }
            /// Carries a shield that stops the beam and casts a safe shadow.
            Bulwark bulwark: Troop { shield_length: f32 = 1..=400, shield_offset: f32 = 0..=200, melt_seconds: f32 = 0.01..=600, marked_melt_rate: f32 = 1..=1000 }
            /// Reflects the beam, unless it is marked.
            Prism prism: Troop { mirror_length: f32 = 1..=400, tilt_degrees: f32 = 0..=80, post_radius: f32 = 0..=2000 }
            /// Docks on the back of the hub and speeds the laser until it is shot off.
            Winder winder: Troop { speedup: f32 = 0..=2 }
            /// A boss in the hub, which opens only after a reverse.
            Warden warden: HubBoss { open_seconds: f32 = 1..=60, trickle: f32 = 0.01..=10 }
            /// A walking boss that carries a second pivot, with two arms after its first phase.
            Strider strider: Boss { arm_length: f32 = 1..=1000, arm_speed: f32 = -4..=4 }
            /// A boss in the hub, shut while any mirror of its ring stands. Each phase raises a new ring.
            Crown crown: HubBoss { mirrors: u32 = 1..=16 }
            /// A piece of the crown's ring: an armoured prism.
            Mirror mirror: Part { ring_radius: f32 = 0..=2000 }
        }
    };
}
pub(crate) use with_roster;

macro_rules! declare_roster {
    ($(#[doc = $doc:literal] $Kind:ident $name:ident: $Role:ident { $($key:ident: $type:ty = $min:literal..=$max:literal),* })*) => {
        /// A kind of robot. Bosses and their parts are robots too.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum RobotKind {
            $(#[doc = $doc] $Kind,)*
        }

        impl RobotKind {
            pub(crate) const ALL: &[Self] = &[$(Self::$Kind),*];

            /// As config tables, wave files and assets spell it.
            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$Kind => stringify!($name),)* }
            }

            /// One sentence for the player.
            pub(crate) fn description(self) -> &'static str {
                match self { $(Self::$Kind => $doc.trim(),)* }
            }

            pub(crate) fn role(self) -> Role {
                match self { $(Self::$Kind => Role::$Role,)* }
            }
        }

        #[derive(Clone, Debug, Deserialize, JsonSchema)]
        pub(crate) struct Robots {
            $(pub $name: $Kind,)*
        }

        $(
            #[derive(Clone, Debug, Deserialize, JsonSchema)]
            pub(crate) struct $Kind {
                #[serde(flatten)]
                shared: $Role,
                $(#[schemars(range(min = $min, max = $max))] pub $key: $type,)*
            }
        )*

        impl Tuning {
            pub(crate) fn body(&self, kind: RobotKind) -> Body {
                match kind { $(RobotKind::$Kind => self.robots.$name.shared.body(self),)* }
            }
        }
    };
}
with_roster!(declare_roster);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Comes in packs.
    Troop,
    Boss,
    /// A boss that is the hub itself.
    HubBoss,
    /// Raised by a boss.
    Part,
}

impl Role {
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Boss | Self::HubBoss)
    }
}

/// The numbers that every robot has.
#[derive(Clone, Copy)]
pub(crate) struct Body {
    pub health: f32,
    pub speed: f32,
    pub radius: f32,
    pub pack_share: f32,
}

type Boss = Walker;
type Part = Walker;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct Walker {
    #[schemars(range(min = 1, max = 100_000))]
    health: f32,
    #[schemars(range(min = 0, max = 2000))]
    speed: f32,
    #[schemars(range(min = 1, max = 60))]
    radius: f32,
}

impl Walker {
    fn body(&self, _: &Tuning) -> Body {
        Body { health: self.health, speed: self.speed, radius: self.radius, pack_share: 0.0 }
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct Troop {
    #[serde(flatten)]
    walker: Walker,
    #[schemars(range(min = 0, max = 10))]
    pack_share: f32,
}

impl Troop {
    fn body(&self, tuning: &Tuning) -> Body {
        Body { pack_share: self.pack_share, ..self.walker.body(tuning) }
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct HubBoss {
    #[schemars(range(min = 1, max = 100_000))]
    health: f32,
}

impl HubBoss {
    fn body(&self, tuning: &Tuning) -> Body {
        Body { health: self.health, speed: 0.0, radius: tuning.arena.hub_radius, pack_share: 0.0 }
    }
}
