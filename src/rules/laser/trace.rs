//! Follows each emitted beam through the plates and the fixtures in its way, for the whole of a tick.
//!
//! `model/optics.rs` says what pieces a beam breaks into at one moment. While it keeps the same pieces, each of their
//! ends moves smoothly, and is swept as a [`Stretch`]. But a beam jumps when it meets or leaves an obstacle, and a jump
//! must not sweep the space between. So the tick is cut into slices, finer around each jump, and across a jump only
//! what is lit on both sides of it is swept.

use std::mem::{swap, take};

use super::{emitter::Emitter, turning::Laser};
use crate::{
    geometry::Stretch,
    model::{
        Beam, BeamKind, BeamPath, Effect, LitBeam, Obstacle, Optics, Piece, Plate, Role, Source, Stop, Surface,
        Upgrade, Warning,
    },
    rules::{prelude::*, snares::Snares},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Emitter>().add_message::<Warning>().add_message::<FixtureStruck>();
    app.track_resource::<Beams>().track_component::<Plate>().add_systems(Tick, trace_beams.in_set(Step::TraceBeams));
}

/// The most that either end of a piece travels in one slice.
const LONGEST_STRIDE: f32 = 12.0;
/// The same for an end that runs over something round, where a longer chord would cut too deep.
const LONGEST_ROUND_STRIDE: f32 = 4.0;
/// The most that an arm's tip travels in a slice that holds a jump.
const SHORTEST_STRIDE: f32 = 0.25;

/// A beam has ended on the fixture at this place on the deck, for this fraction of the tick.
#[derive(Message)]
pub(crate) struct FixtureStruck {
    pub place: usize,
    pub fraction: f32,
}

/// The tracer's buffers carry nothing from tick to tick. They are kept so that little is allocated.
#[derive(Default)]
struct Tracer {
    optics: Optics,
    /// For each obstacle, the fraction of the tick for which a beam has ended on it.
    struck: Vec<f32>,
    /// The bodies whose mirrors make a beam a boss's.
    boss_parts: Vec<Serial>,
    before: Vec<Piece>,
    after: Vec<Piece>,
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
            tracer.follow(&emitter, swept, &tuning);
            now.extend(tracer.before.iter().map(|piece| LitBeam::of_piece(piece, &tuning)));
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
        tracer.preview_reflections(serial, &path, &plate, &laser, warnings, &tuning);
    }
}

impl Tracer {
    /// Sweeps `emitter` across the tick, leaving its final pieces in `self.before`.
    fn follow(&mut self, emitter: &Emitter, swept: &mut Vec<Beam>, tuning: &Tuning) {
        let travel = emitter.path.travel();
        let longest = (LONGEST_STRIDE / travel).min(1.0);
        // A plate or a far reflection may move while the arm all but stands still.
        let shortest = (SHORTEST_STRIDE / travel).min(1.0 / 32.0);
        let mut before = take(&mut self.before);
        let mut after = take(&mut self.after);
        self.optics.cast(emitter.path.at(0.0), emitter.width, 0.0, tuning, &mut before);
        let mut from = 0.0_f32;
        let mut slice = longest;
        while from < 1.0 {
            let to = (from + slice).min(1.0);
            self.optics.cast(emitter.path.at(to), emitter.width, to, tuning, &mut after);
            let has_jump = before
                .iter()
                .zip(&after)
                .any(|(before, after)| before.edges_to_left != after.edges_to_left || !self.is_smooth(before, after));
            if has_jump && to - from > shortest {
                slice = (to - from) / 2.0;
                continue;
            }
            self.sweep_slice(emitter, [&before, &after], [from, to], swept, tuning);
            if has_jump {
                // What is lit on only one side of a jump may be in no other slice.
                self.sweep_slice(emitter, [&before, &before], [from, from + f32::EPSILON], swept, tuning);
                self.sweep_slice(emitter, [&after, &after], [to - f32::EPSILON, to], swept, tuning);
                // While a jump lies ahead it is within the next short slice, and once it is past nothing is.
                slice = longest;
            }
            swap(&mut before, &mut after);
            from = to;
        }
        self.before = before;
        self.after = after;
    }

    fn is_smooth(&self, before: &Piece, after: &Piece) -> bool {
        let longest = match before.stop {
            Stop::Obstacle(place) if self.optics.obstacles[place].is_round() => LONGEST_ROUND_STRIDE,
            Stop::Hub => LONGEST_ROUND_STRIDE,
            // A slice of an arm is as long as this limit, give or take rounding.
            _ => LONGEST_STRIDE + 0.01,
        };
        before.stop == after.stop && before.end.distance_squared(after.end) <= longest * longest
    }

    fn sweep_slice(
        &mut self,
        emitter: &Emitter,
        pieces: [&[Piece]; 2],
        during: [f32; 2],
        swept: &mut Vec<Beam>,
        tuning: &Tuning,
    ) {
        let [before, after] = pieces;
        let is_whole_arm = |pieces: &[Piece]| pieces[0].stop == Stop::Tip;
        if is_whole_arm(before) && is_whole_arm(after) {
            let path = emitter.path.part(during);
            let widening = LitBeam::of_piece(&before[0], tuning).widening;
            swept.push(Beam::new(path, during, emitter.kind, widening, [emitter.owner, None]));
            return;
        }
        let mut origin = emitter.owner;
        let mut kind = emitter.kind;
        for (before, after) in before.iter().zip(after) {
            let mut poses = [before, after].map(|piece| [piece.start, piece.end]);
            let shorter = if after.span().length_squared() < before.span().length_squared() { after } else { before };
            if !self.is_smooth(before, after) {
                poses = poses.map(|[start, end]| [start, start.move_towards(end, shorter.span().length())]);
            }
            let stopper = match shorter.stop {
                Stop::Obstacle(place) => self.optics.obstacles[place].holder(),
                _ => None,
            };
            let path = BeamPath::Stretch(Stretch::new(poses[0], poses[1]));
            swept.push(Beam::new(path, during, kind, LitBeam::of_piece(before, tuning).widening, [origin, stopper]));

            // What lies beyond is swept only if the beam was on the same obstacle for the whole slice.
            let Stop::Obstacle(place) = before.stop else { break };
            if after.stop != before.stop {
                break;
            }
            self.struck[place] += during[1] - during[0];
            origin = stopper;
            if stopper.is_some_and(|holder| self.boss_parts.contains(&holder)) {
                kind = BeamKind::Boss;
            }
        }
    }

    /// Warns of what each arm will throw off the middle of a robot's mirror, even one that is not up yet.
    fn preview_reflections(
        &mut self,
        holder: Serial,
        path: &Position,
        plate: &Plate,
        laser: &Laser,
        warnings: &mut Vec<Warning>,
        tuning: &Tuning,
    ) {
        let standing = self.optics.obstacles.len();
        if !plate.is_up() {
            self.optics.obstacles.push(Obstacle::of_plate(holder, path, plate));
        }
        let [one, other] = plate.ends(path.now);
        let middle = one.midpoint(other);
        for arm in &laser.arms {
            let seconds = arm.seconds_until(middle, one.distance(middle));
            if seconds.is_finite() {
                let direction = (middle - arm.pivot).normalize_or(Vec2::X);
                let line = Straight::segment(arm.pivot + direction * arm.inner, middle + direction);
                self.optics.cast(line, arm.width, 1.0, tuning, &mut self.after);
                warnings.extend(
                    self.after.iter().skip(1).map(|piece| Warning::of(LitBeam::of_piece(piece, tuning), seconds)),
                );
            }
        }
        self.optics.obstacles.truncate(standing);
    }
}
