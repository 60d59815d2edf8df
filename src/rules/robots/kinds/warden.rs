//! The warden is the hub, shut until the laser is reversed.

use crate::rules::{events::ChargeGranted, laser::Laser, prelude::*, robots::turn::Turn, waves::Waves};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Warden>().add_systems(Tick, open_after_reverse.in_set(Turn(RobotKind::Warden, Step::Equip)));
}

#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Warden {
    open: Countdown,
    phase: usize,
}

fn open_after_reverse(
    mut commands: Commands,
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    waves: Res<Waves>,
    mut wardens: Query<(&mut Warden, &mut Health)>,
    mut cues: MessageWriter<Cue>,
) {
    let numbers = &tuning.robots.warden;
    for (mut warden, mut health) in &mut wardens {
        warden.open.tick(&tuning);
        if warden.phase != waves.phase {
            *warden = Warden { phase: waves.phase, ..Warden::default() };
        }
        if laser.has_just_reversed() {
            warden.open = Countdown::new(numbers.open_seconds);
            cues.write(Cue::Act { kind: RobotKind::Warden, act: "open", at: Vec2::ZERO });
        }
        health.set_guard(if warden.open.is_running() { Guard::Armour } else { Guard::Total });
        commands.trigger(ChargeGranted(numbers.trickle * tuning.tick_seconds()));
    }
}
