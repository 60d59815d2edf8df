//! A boss's attack is announced, lands, and hurts each hero that is in it once. It spares robots, which are the boss's own.

use crate::{
    model::{Attack, AttackShape},
    rules::{
        events::{AttackAnnounced, BossFell, WaveCleared, WaveEnded},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_any_under_way = |attacks: Res<Attacks>| !attacks.0.is_empty();
    app.init_resource::<Attacks>()
        .track_resource::<Attacks>()
        .add_systems(Tick, land_attacks.in_set(Step::Attack).run_if(is_any_under_way))
        .add_observer(announce_attack)
        .add_observer(call_off_attacks::<BossFell>)
        .add_observer(call_off_attacks::<WaveCleared>)
        .add_observer(call_off_attacks::<WaveEnded>);
}

#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct Attacks(Vec<UnderWay>);

#[derive(Clone, Serialize)]
struct UnderWay {
    attack: Attack,
    by: RobotKind,
    damage: f32,
    struck: Vec<Seat>,
}

impl Attacks {
    pub fn snapshot(&self) -> Vec<Attack> {
        self.0.iter().map(|under_way| under_way.attack).collect()
    }
}

/// Where an attack is seen and heard.
fn place_of(attack: &Attack) -> Vec2 {
    match attack.shape {
        AttackShape::Patch { ends: [start, end], .. } => start.midpoint(end),
        AttackShape::Ring(_) => Vec2::ZERO,
    }
}

fn announce_attack(announced: On<AttackAnnounced>, mut attacks: ResMut<Attacks>, mut cues: MessageWriter<Cue>) {
    let &AttackAnnounced { by, attack, damage } = announced.event();
    attacks.0.push(UnderWay { attack, by, damage, struck: Vec::new() });
    cues.write(Cue::Act { kind: by, act: "warn", at: place_of(&attack) });
}

fn call_off_attacks<E: Event>(_: On<E>, mut attacks: ResMut<Attacks>) {
    attacks.0.clear();
}

fn land_attacks(
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut attacks: ResMut<Attacks>,
    mut heroes: Heroes<(&Position, &mut Health)>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    attacks.0.retain(|under_way| under_way.attack.age < under_way.attack.seconds);
    for UnderWay { attack, by, damage, struck } in &mut attacks.0 {
        let ages = [attack.age, attack.age + tuning.tick_seconds()];
        attack.age = ages[1];
        if ages[0] < 0.0 && ages[1] >= 0.0 {
            cues.write(Cue::Act { kind: *by, act: "attack", at: place_of(attack) });
        }
        for (seat, (path, mut shield)) in heroes.iter_mut() {
            // The aegis cannot dash through an attack, so its raised shield turns one instead.
            let is_exposed = shield.can_be_hurt() && shield.guard() != Guard::Armour;
            if is_exposed && !struck.contains(&seat) && attack.clearance(path, ages) <= 0.0 {
                struck.push(seat);
                let lost = shield.hurt(*damage * run.setup.handicap(&tuning).touch_damage, Cause::Boss);
                event_log.add_damage(seat.into(), lost, Cause::Boss, None);
                cues.write(Cue::Touched { seat, at: path.now });
            }
        }
    }
}
