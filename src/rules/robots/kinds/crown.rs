//! The crown is the hub. Its ring of mirrors throws the beam across the deck, and it fires lances between them.
//!
//! A marked mirror turns to face the hub, so the beam comes back at the crown. That is a bite, and it breaks the mirror.

use std::f32::consts::TAU;

use crate::{
    model::{Plate, Surface},
    rules::{
        events::PartRaised,
        prelude::*,
        robots::{
            boss::{BLOW_SECONDS, Bite, Boss, Part, patch_attack},
            targets::Targets,
            turn::Turn,
        },
        waves::Waves,
    },
    snapshot::Stance,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Crown>()
        .track_component::<Mirror>()
        .add_systems(Tick, (keep_ring, fire_lances).chain().in_set(Turn(RobotKind::Crown, Step::Behave)))
        .add_systems(Tick, hold_mirrors.in_set(Turn(RobotKind::Mirror, Step::Equip)))
        .add_systems(Tick, take_back_beam.in_set(Turn(RobotKind::Crown, Step::Bite)));
}

#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Crown {
    /// How far its ring has turned, in radians.
    turn: f32,
}

#[derive(Component, Clone, Default, Serialize)]
#[require(Part, Plate)]
pub(super) struct Mirror {
    is_in_place: bool,
    is_turned: bool,
    /// The mirror is previewed for a while before it reflects, and again whenever it swings back.
    seconds_raised: f32,
    /// It has sent the beam back, and breaks when this runs out.
    burning: Option<Countdown>,
}

/// The ring has one more mirror in each phase. One that is missing comes out of the crown, and flies to its place.
fn keep_ring(
    mut commands: Commands,
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    crown: Single<(&mut Crown, &mut Boss)>,
    mut mirrors: Query<(&Part, &mut Mirror, &Position, &Mark, &mut Movement)>,
) {
    /// A mirror covers the ring's radius in this long, on the way to its place.
    const FLIGHT_SECONDS: f32 = 1.2;
    let (mut crown, mut boss) = crown.into_inner();
    let ring_radius = tuning.robots.mirror.ring_radius.max(1.0);
    let count = tuning.robots.crown.mirrors + waves.phase as u32;
    crown.turn = (crown.turn - tuning.body(RobotKind::Mirror).speed * tuning.tick_seconds() / ring_radius) % TAU;
    let direction_of = |place: u32| Vec2::from_angle(crown.turn + TAU * place as f32 / count as f32);

    boss.move_on(Stance::Reeling, tuning.robots.crown.shut_seconds, Stance::Shut);
    let is_any_marked = mirrors.iter().any(|(_, _, _, mark, _)| mark.is_set());
    if is_any_marked {
        boss.move_on(Stance::Shut, 0.0, Stance::Open);
    } else {
        boss.move_on(Stance::Open, 0.0, Stance::Shut);
    }

    if boss.stance() != Stance::Reeling {
        for place in (0..count).filter(|&place| mirrors.iter().all(|(part, ..)| part.0 != place)) {
            commands.trigger(PartRaised { kind: RobotKind::Mirror, at: direction_of(place), place });
        }
    }
    let longest_stride = ring_radius / FLIGHT_SECONDS * tuning.tick_seconds();
    for (&Part(place), mut mirror, position, _, mut movement) in &mut mirrors {
        let goal = tuning.arena.on_floor(direction_of(place) * ring_radius, tuning.body(RobotKind::Mirror).radius);
        mirror.is_in_place = position.now.distance(goal) <= longest_stride;
        movement.burst((goal - position.now).clamp_length_max(longest_stride), 0.0, &tuning);
    }
}

/// Each phase fires one lance more, from the hub to the wall: where a hero is heading, and to either side of that.
fn fire_lances(
    mut commands: Commands,
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    heroes: Heroes<&Position>,
    mut boss: Single<&mut Boss, With<Crown>>,
) {
    const SPREADS: [f32; 3] = [0.0, 0.6, -0.6];
    let numbers = &tuning.robots.crown.attack;
    let is_due = boss.begin_attack(numbers, &waves, &tuning);
    if !is_due {
        return;
    }
    let aim = Targets::in_turn(&heroes, boss.attacks(), numbers.warning_seconds / 2.0, &tuning).normalize_or(Vec2::X);
    for radians in SPREADS.into_iter().take(waves.phase + 1) {
        let outward = Vec2::from_angle(radians).rotate(aim);
        let ends = [outward * tuning.arena.hub_radius, outward * tuning.arena.radius];
        commands.trigger(patch_attack(RobotKind::Crown, numbers, ends, 2.0 * BLOW_SECONDS));
    }
}

fn hold_mirrors(
    tuning: Res<Tuning>,
    mut mirrors: Query<(&Serial, &mut Mirror, &Position, &Mark, &mut Plate, &mut Health)>,
    mut cues: MessageWriter<Cue>,
) {
    let numbers = &tuning.robots.mirror;
    let warning = tuning.laser.change_warning_seconds;
    for (_, mut mirror, position, mark, mut plate, mut health) in mirrors.iter_mut().sort::<&Serial>() {
        if let Some(time_left) = &mut mirror.burning {
            time_left.tick(&tuning);
            if !time_left.is_running() {
                mirror.burning = None;
                health.wound(1.0, tuning.boss.bite, Cause::Blast);
            }
        }
        let was_turned = mirror.is_turned;
        mirror.is_turned = mark.is_set() || mirror.burning.is_some();
        if mirror.is_turned && !was_turned {
            cues.write(Cue::Act { kind: RobotKind::Mirror, act: "turn", at: position.now });
        }
        let has_swung_back = was_turned && !mirror.is_turned;
        let is_held = mirror.is_in_place && !has_swung_back;
        mirror.seconds_raised = if is_held { mirror.seconds_raised + tuning.tick_seconds() } else { 0.0 };
        // A turned mirror sends the beam back along the arm, where there is one already, so it needs no preview.
        let (surface, tilt) = match mirror.is_turned {
            true if mirror.is_in_place => (Surface::Mirror, 0.0),
            _ => (Surface::of_mirror(mirror.seconds_raised, warning), numbers.tilt_degrees.to_radians()),
        };
        *plate = Plate { surface, length: numbers.length, tilt, ..Plate::default() };
    }
}

fn take_back_beam(
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    crown: Single<(&Serial, &Position), With<Crown>>,
    mut mirrors: Query<(&Serial, &mut Mirror, &Mark)>,
    mut bites: MessageWriter<Bite>,
) {
    let (&crown, hub) = crown.into_inner();
    // A thrown beam ends on the hub, give or take rounding.
    let reach = tuning.arena.hub_radius + 1.0;
    for (&serial, mut mirror, mark) in mirrors.iter_mut().sort::<&Serial>() {
        let Some(seat) = mark.owner() else { continue };
        let mut thrown = beams.threats(crown, hub, reach).filter(|(_, beam)| beam.origin() == Some(serial));
        if thrown.any(|(_, beam)| beam.first_contact(hub, reach - beam.widening).is_some()) {
            mirror.burning = Some(Countdown::new(tuning.robots.crown.burn_seconds));
            bites.write(Bite { boss: RobotKind::Crown, seat, at: Vec2::ZERO });
            return;
        }
    }
}
