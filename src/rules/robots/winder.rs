//! The winder docks on the back of the hub, where the arm never comes, and speeds the laser up. A
//! mark knocks it loose and keeps it from docking.

use super::{super::body::on_floor, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, wind.in_set(Turn(RobotKind::Winder, Step::Equip)));
}

#[derive(Component, Default)]
pub(super) struct Winder {
    is_docked: bool,
}

fn wind(
    tuning: Res<Tuning>,
    mut laser: ResMut<Laser>,
    mut winders: Query<(&mut Winder, &mut Position, &mut Motion, &Mark)>,
    mut cues: MessageWriter<Cue>,
) {
    laser.wound = 0.0;
    let radius = tuning.body(RobotKind::Winder).radius;
    let dock = on_floor(-laser.arms[0].direction, radius, &tuning);
    for (mut winder, mut position, mut motion, mark) in &mut winders {
        let may_dock = !mark.is_set() && laser.pattern.suits_winders();
        let was_docked = winder.is_docked;
        winder.is_docked = may_dock && (was_docked || position.now.distance(dock) <= radius);
        if winder.is_docked {
            position.now = dock;
            laser.wound = tuning.robots.winder.speedup;
        }
        if winder.is_docked && !was_docked {
            cues.write(Cue::Act { kind: RobotKind::Winder, act: "dock", at: dock });
        }
        motion.circle_to(position.now, if may_dock { dock } else { position.now });
    }
}
