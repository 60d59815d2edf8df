//! Robots. Each kind on the roster has a file of its name, with a `plugin` and a component of its
//! name.

use super::{
    body::{Motion, on_floor},
    boss::Armoured,
    in_order,
    kill_zone::Burn,
    prelude::*,
};
use crate::config::roster::{Role, with_roster};

pub(super) fn plugin(app: &mut App) {
    for step in [Step::Behave, Step::Equip, Step::Aftermath] {
        let turns: Vec<_> = RobotKind::ALL.iter().map(|&kind| Turn(kind, step)).collect();
        in_order(app, &turns);
        for turn in turns {
            app.configure_sets(Tick, turn.in_set(step));
        }
    }
    add_each_kind(app);
}

#[derive(Component)]
#[require(Motion, Mark, Burn)]
pub(crate) struct Robot {
    pub kind: RobotKind,
}

/// A kind's turn within `Behave`, `Equip` or `Aftermath`. Kinds go in roster order, so that a new
/// one needs no ordering of its own.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Turn(RobotKind, Step);

/// Where the hero is, for robots to steer by.
type Prey<'w, 's> = Single<'w, 's, &'static Position, With<Hero>>;

/// The nearest place to `at` where this kind can stand.
pub(crate) fn standing_place(kind: RobotKind, at: Vec2, tuning: &Tuning) -> Vec2 {
    if kind.role() == Role::HubBoss { Vec2::ZERO } else { on_floor(at, tuning.body(kind).radius, tuning) }
}

fn common(kind: RobotKind, at: Vec2, serial: Serial, tuning: &Tuning) -> impl Bundle + use<> {
    let guard = match kind.role() {
        Role::Troop => Guard::None,
        Role::Boss | Role::Part => Guard::Armour,
        Role::HubBoss => Guard::Total,
    };
    (Robot { kind }, serial, Position::at(at), Health::new(tuning.body(kind).health, guard))
}

macro_rules! connect_roster {
    ($(#[$doc:meta] $Kind:ident $name:ident: $role:ident $keys:tt)*) => {
        $(mod $name;)*

        fn add_each_kind(app: &mut App) {
            $(app.add_plugins($name::plugin);)*
        }

        pub(crate) fn spawn(commands: &mut Commands, kind: RobotKind, at: Vec2, serial: Serial, tuning: &Tuning) {
            let common = common(kind, at, serial, tuning);
            let mut robot = match kind {
                $(RobotKind::$Kind => commands.spawn((common, <$name::$Kind as Default>::default())),)*
            };
            if kind.role() != Role::Troop {
                robot.insert(Armoured);
            }
        }
    };
}
with_roster!(connect_roster);

/// What a robot's file needs.
mod prelude {
    pub(super) use super::{
        super::{body::Motion, prelude::*},
        Prey, Turn,
    };
}
