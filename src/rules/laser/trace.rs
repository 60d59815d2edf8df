//! Gathers the plates and the fixtures that are in the light's way, and has each emitted beam followed through them.

use super::{emitter::Emitter, slices::Tracer, turning::Laser};
use crate::{
    model::{Beam, BeamKind, Effect, LitBeam, Obstacle, Optics, Plate, Role, Source, Surface, Upgrade, Warning},
    rules::{prelude::*, snares::Snares},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Emitter>().add_message::<Warning>().add_message::<FixtureStruck>();
    app.track_resource::<Beams>().track_component::<Plate>().add_systems(Tick, trace_beams.in_set(Step::TraceBeams));
}

/// A beam has ended on the fixture at this place on the deck, for this fraction of the tick.
#[derive(Message)]
pub(crate) struct FixtureStruck {
    pub place: usize,
    pub fraction: f32,
}

fn trace_beams(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    snares: Res<Snares>,
    deck: Res<Deck>,
    mut emitters: ResMut<Messages<Emitter>>,
    mut announced: ResMut<Messages<Warning>>,
    mut strikes: MessageWriter<FixtureStruck>,
    beams: ResMut<Beams>,
    mut plates: Query<(&Serial, &Position, &mut Plate, Option<&Robot>)>,
    mut tracer: Local<Tracer>,
) {
    let tracer = &mut *tracer;
    let Beams { swept, now, warnings } = beams.into_inner();
    swept.clear();
    now.clear();
    warnings.clear();
    warnings.extend(announced.drain());

    tracer.optics.take_up(&deck);
    let fixtures = tracer.optics.obstacles.len();
    let mut mirrors = Vec::new();
    tracer.boss_parts.clear();
    for (&serial, path, plate, robot) in plates.iter().filter(|(_, _, plate, _)| plate.surface != Surface::Down) {
        if plate.is_up() {
            tracer.optics.obstacles.push(Obstacle::of_plate(serial, path, plate));
        }
        if plate.surface != Surface::Shield {
            mirrors.push((serial, *path, *plate));
        }
        if robot.is_some_and(|robot| robot.kind.role() == Role::Part) {
            tracer.boss_parts.push(serial);
        }
    }
    tracer.optics.obstacles[fixtures..].sort_unstable_by_key(Obstacle::holder);
    for wall in snares.iter().filter(|snare| snare.is(Upgrade::Bastion)) {
        tracer.optics.obstacles.push(Obstacle::new(Source::Snare, Effect::Stop, wall.ends.map(Position::at), 0.0));
    }
    tracer.struck.clear();
    tracer.struck.resize(tracer.optics.obstacles.len(), 0.0);

    for emitter in emitters.drain() {
        // A sniper has followed its own line through the fixtures, and no plate stops it.
        if emitter.kind == BeamKind::Sniper || tracer.optics.obstacles.is_empty() {
            let beam = LitBeam::new(emitter.path.at(1.0), emitter.width, &tuning);
            swept.push(Beam::new(emitter.path, [0.0, 1.0], emitter.kind, beam.widening, [emitter.owner, None]));
            now.push(beam);
        } else {
            let pieces = tracer.follow(&emitter, swept, &tuning);
            now.extend(pieces.iter().map(|piece| LitBeam::of_piece(piece, &tuning)));
        }
    }

    for (obstacle, &fraction) in tracer.optics.obstacles.iter().zip(&tracer.struck) {
        if let Source::Fixture(place) = obstacle.source
            && fraction > 0.0
        {
            strikes.write(FixtureStruck { place, fraction: fraction.min(1.0) });
        }
    }
    for (&serial, _, mut plate, _) in plates.iter_mut().filter(|(_, _, plate, _)| plate.is_up()) {
        let place = tracer.optics.obstacles.iter().position(|obstacle| obstacle.holder() == Some(serial));
        plate.struck = place.map_or(0.0, |place| tracer.struck[place].min(1.0));
    }
    mirrors.sort_unstable_by_key(|&(serial, ..)| serial);
    for (serial, path, plate) in mirrors {
        preview_reflections(&mut tracer.optics, serial, &path, &plate, &laser, warnings, &tuning);
    }
}

/// Warns of what each arm will throw off the middle of a robot's mirror, even one that is not up yet.
fn preview_reflections(
    optics: &mut Optics,
    holder: Serial,
    path: &Position,
    plate: &Plate,
    laser: &Laser,
    warnings: &mut Vec<Warning>,
    tuning: &Tuning,
) {
    let mut pieces = Vec::new();
    let standing = optics.obstacles.len();
    if !plate.is_up() {
        optics.obstacles.push(Obstacle::of_plate(holder, path, plate));
    }
    let [one, other] = plate.ends(path.now);
    let middle = one.midpoint(other);
    for arm in &laser.arms {
        let seconds = arm.seconds_until(middle, one.distance(middle));
        if seconds.is_finite() {
            let direction = (middle - arm.pivot).normalize_or(Vec2::X);
            let line = Straight::segment(arm.pivot + direction * arm.inner, middle + direction);
            optics.cast(line, arm.width, 1.0, tuning, &mut pieces);
            warnings.extend(pieces.iter().skip(1).map(|piece| Warning::of(LitBeam::of_piece(piece, tuning), seconds)));
        }
    }
    optics.obstacles.truncate(standing);
}
