//! The serpent coils round a hero and lunges, and its body blocks the beam. A marked link lets the beam in, which cuts
//! it there. The first link behind a cut leads its own half, and each phase makes the serpent whole again.

use crate::{
    model::{Plate, Surface},
    rules::{
        events::PartRaised,
        prelude::*,
        robots::{
            boss::{Boss, Part, patch_attack},
            targets::Targets,
            turn::Turn,
        },
        waves::Waves,
    },
    snapshot::Stance,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Serpent>()
        .track_component::<Link>()
        .add_systems(Tick, (grow, coil_and_lunge, follow).chain().in_set(Turn(RobotKind::Serpent, Step::Behave)))
        .add_systems(Tick, block_beam.in_set(Turn(RobotKind::Link, Step::Equip)));
}

#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Serpent {
    phases_grown: usize,
    /// The end of a lunge that is announced, and the time until it.
    lunge: Option<(Vec2, Countdown)>,
}

#[derive(Component, Clone, Default, Serialize)]
#[require(Part, Plate)]
pub(super) struct Link;

/// A missing link comes out of the one before it.
fn grow(
    mut commands: Commands,
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    serpent: Single<(&mut Serpent, &Position)>,
    links: Query<(&Part, &Position), With<Link>>,
) {
    let (mut serpent, head) = serpent.into_inner();
    // It can be hurt only at a link, so it never stays without one.
    if serpent.phases_grown > waves.phase && !links.is_empty() {
        return;
    }
    serpent.phases_grown = waves.phase + 1;
    let mut at = head.now;
    for place in 0..tuning.robots.serpent.links {
        match links.iter().find(|(part, _)| part.0 == place) {
            Some((_, link)) => at = link.now,
            None => commands.trigger(PartRaised { kind: RobotKind::Link, at, place }),
        }
    }
}

/// The place to head for from `at`, so as to circle `hero`.
fn next_on_coil(at: Vec2, hero: Vec2, tuning: &Tuning) -> Vec2 {
    /// How far round the circle it looks, in radians.
    const LOOK_AHEAD: f32 = 0.7;
    let onward = Vec2::from_angle(LOOK_AHEAD).rotate((at - hero).normalize_or(Vec2::X));
    hero + onward * tuning.robots.serpent.coil_radius
}

fn coil_and_lunge(
    mut commands: Commands,
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    deck: Res<Deck>,
    heroes: Heroes<&Position>,
    serpent: Single<(&Serial, &mut Serpent, &mut Boss, &Position, &mut Movement)>,
) {
    let numbers = &tuning.robots.serpent;
    let (&serial, mut serpent, mut boss, &Position { now: at, .. }, mut movement) = serpent.into_inner();
    boss.move_on(Stance::Shut, 0.0, Stance::Open);
    boss.move_on(Stance::Reeling, numbers.shut_seconds, Stance::Open);

    if let Some((end, wait)) = &mut serpent.lunge {
        movement.steer(Vec2::ZERO);
        let is_time = wait.tick(&tuning);
        if is_time {
            movement.burst(*end - at, numbers.lunge_seconds, &tuning);
            serpent.lunge = None;
        }
        return;
    }
    // It makes its entrance along the wall.
    let goal = match boss.stance() {
        Stance::Entering => Vec2::from_angle(0.3).rotate(at),
        _ => next_on_coil(at, Targets::of(&heroes).for_robot(serial), &tuning),
    };
    movement.head_for(at, goal);

    let hero = Targets::in_turn(&heroes, boss.attacks(), numbers.attack.warning_seconds / 2.0, &tuning);
    if at.distance(hero) < numbers.lunge && !movement.is_bursting() {
        let is_due = boss.begin_attack(&numbers.attack, &waves, &tuning);
        if is_due {
            let lunge = (hero - at).normalize_or(Vec2::X) * numbers.lunge;
            let end = lunge_end(at, lunge, &deck, &tuning);
            serpent.lunge = Some((end, Countdown::new(numbers.attack.warning_seconds)));
            commands.trigger(patch_attack(RobotKind::Serpent, &numbers.attack, [at, end], numbers.lunge_seconds));
        }
    }
}

/// A lunge stops short at the wall, the hub or a solid, so that the head goes just where it was announced.
fn lunge_end(from: Vec2, lunge: Vec2, deck: &Deck, tuning: &Tuning) -> Vec2 {
    const STEPS: u32 = 24;
    let radius = tuning.body(RobotKind::Serpent).radius;
    let places = (1..=STEPS).map(|step| from + lunge * step as f32 / STEPS as f32);
    let is_clear = |&place: &Vec2| tuning.arena.on_floor(place, radius) == place && !deck.blocks(from, place, radius);
    places.take_while(is_clear).last().unwrap_or(from)
}

fn follow(
    tuning: Res<Tuning>,
    heroes: Heroes<&Position>,
    head: Single<&Position, With<Serpent>>,
    mut links: Query<(&Serial, &Part, &Position, &mut Movement), With<Link>>,
) {
    let spacing = tuning.robots.link.spacing;
    let targets = Targets::of(&heroes);
    // The head is larger than a link, so the first link keeps further back.
    let neck = tuning.body(RobotKind::Serpent).radius - tuning.body(RobotKind::Link).radius;
    let (mut leader, mut gap, mut next_place) = (head.now, spacing + neck.max(0.0), 0);
    let in_order = links.iter_mut().sort_by_key::<(&Part, &Serial), _>(|&(part, &serial)| (part.0, serial));
    for (&serial, &Part(place), &Position { now: at, .. }, mut movement) in in_order {
        if place == next_place {
            let (towards, distance) = (leader - at).normalize_and_length();
            let stride = if distance > gap { towards * (distance - gap) } else { Vec2::ZERO };
            movement.burst(stride, 0.0, &tuning);
            leader = at + stride;
        } else {
            movement.head_for(at, next_on_coil(at, targets.for_robot(serial), &tuning));
            leader = at;
        }
        gap = spacing;
        next_place = place + 1;
    }
}

/// Each link's plate overlaps its neighbours', so that no beam slips between two.
fn block_beam(tuning: Res<Tuning>, mut links: Query<(&Mark, &mut Plate), With<Link>>) {
    for (mark, mut plate) in &mut links {
        let surface = if mark.is_set() { Surface::Down } else { Surface::Shield };
        *plate = Plate { surface, length: 1.25 * tuning.robots.link.spacing, ..Plate::default() };
    }
}
