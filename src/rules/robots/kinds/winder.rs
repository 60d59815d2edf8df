//! The winder docks on the back of the hub, where the arm never comes, and speeds the laser up. A
//! mark knocks it loose and keeps it from docking.

use crate::rules::{
    laser::{Boost, Laser},
    prelude::*,
    robots::turn::Turn,
    waves::Waves,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Winder>().add_systems(Tick, dock_and_wind.in_set(Turn(RobotKind::Winder, Step::Equip)));
}

#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Winder {
    is_docked: bool,
}

fn dock_and_wind(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    waves: Res<Waves>,
    deck: Res<Deck>,
    mut boost: ResMut<Boost>,
    mut winders: Query<(&Robot, &mut Winder, &mut Position, &mut Movement, &Mark)>,
    mut cues: MessageWriter<Cue>,
) {
    boost.0 = 0.0;
    for (robot, mut winder, mut position, mut movement, mark) in &mut winders {
        let radius = robot.hull(&tuning).radius;
        let dock = tuning.arena.on_floor(-laser.arms[0].direction, radius);
        let may_dock = !mark.is_set() && laser.pattern.suits_winders() && !waves.is_overtime;
        let is_way_clear = !deck.blocks(position.before, dock, radius);
        let was_docked = winder.is_docked;
        winder.is_docked = may_dock && is_way_clear && (was_docked || position.now.distance(dock) <= radius);
        if winder.is_docked {
            position.now = dock;
            boost.0 = tuning.robots.winder.speedup;
        }
        if winder.is_docked && !was_docked {
            cues.write(Cue::Act { kind: RobotKind::Winder, act: "dock", at: dock });
        }
        movement.circle_to(position.now, if may_dock { dock } else { position.now });
    }
}
