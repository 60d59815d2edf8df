//! Follows each emitted beam through the shields and mirrors in its way.
//!
//! A beam jumps when it meets or leaves a plate, and a jump must not sweep the space between. So
//! the tick is cut into slices, finer around each jump, and only what is lit at both ends of a
//! slice is swept across it.

use std::mem::swap;

use bevy_math::ops;

use super::{emitter::Emitter, turning::Laser};
use crate::{
    geometry::Sweep,
    model::{Beam, BeamKind, Plate, Surface, Upgrade, Warning},
    rules::{prelude::*, snares::Snares},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Emitter>().add_message::<Warning>().track_resource::<Beams>().track_component::<Plate>();
    app.add_systems(Tick, trace_beams.in_set(Step::TraceBeams));
}

/// The most that an arm's tip travels in one slice.
const LONGEST_SLICE: f32 = 8.0;
/// Slices around a jump are this many times shorter.
const REFINEMENT: f32 = 32.0;
/// A piece is swept at its shorter length; a change of more than this counts as a jump.
const LENGTH_TOLERANCE: f32 = 1.0;

struct Obstacle {
    /// A bastion's wall has no holder.
    holder: Option<(Serial, Entity)>,
    surface: Surface,
    ends: [Position; 2],
    struck: f32,
}

/// A straight piece of a beam at one moment.
#[derive(Clone, Copy)]
struct Piece {
    start: Vec2,
    end: Vec2,
    /// The obstacle that it ends on.
    stop: Option<usize>,
}

impl Piece {
    fn span(&self) -> Vec2 {
        self.end - self.start
    }

    fn line(&self) -> Straight {
        Straight::segment(self.start, self.end)
    }

    fn follows_smoothly(&self, earlier: &Self) -> bool {
        self.stop == earlier.stop && (self.span().length() - earlier.span().length()).abs() <= LENGTH_TOLERANCE
    }
}

/// The tracer's buffers carry nothing from tick to tick. They are kept so that nothing is allocated.
#[derive(Default)]
struct Tracer {
    obstacles: Vec<Obstacle>,
    before: Vec<Piece>,
    after: Vec<Piece>,
}

fn trace_beams(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    snares: Res<Snares>,
    mut emitters: ResMut<Messages<Emitter>>,
    mut announced: ResMut<Messages<Warning>>,
    beams: ResMut<Beams>,
    mut plates: Query<(Entity, &Serial, &Position, &mut Plate)>,
    mut tracer: Local<Tracer>,
) {
    tracer.obstacles.clear();
    for (entity, &serial, holder, plate) in plates.iter().filter(|(.., plate)| plate.surface != Surface::Down) {
        let before = plate.ends(holder.before);
        let now = plate.ends(holder.now);
        let ends = [0, 1].map(|end| Position { before: before[end], now: now[end] });
        tracer.obstacles.push(Obstacle { holder: Some((serial, entity)), surface: plate.surface, ends, struck: 0.0 });
    }
    tracer.obstacles.sort_unstable_by_key(|obstacle| obstacle.holder);
    for wall in snares.iter().filter(|snare| snare.is(Upgrade::Bastion)) {
        let ends = wall.ends.map(Position::at);
        tracer.obstacles.push(Obstacle { holder: None, surface: Surface::Shield, ends, struck: 0.0 });
    }

    let Beams { swept, now, warnings } = beams.into_inner();
    swept.clear();
    now.clear();
    warnings.clear();
    warnings.extend(announced.drain());
    for emitter in emitters.drain() {
        if emitter.kind == BeamKind::Sniper || tracer.obstacles.is_empty() {
            swept.push(Beam::new(emitter.sweep(), [0.0, 1.0], emitter.kind, [emitter.owner, None]));
            now.push(emitter.sweep().at(1.0));
        } else {
            tracer.follow(&emitter, swept, &tuning);
            now.extend(tracer.before.iter().map(Piece::line));
        }
    }
    tracer.preview_reflections(&laser, warnings, &tuning);
    for obstacle in &tracer.obstacles {
        if let Some((_, entity)) = obstacle.holder
            && let Ok((.., mut plate)) = plates.get_mut(entity)
        {
            plate.struck = obstacle.struck.min(1.0);
        }
    }
}

impl Tracer {
    /// Sweeps `emitter` across the tick, leaving its final pieces in `self.before`.
    fn follow(&mut self, emitter: &Emitter, swept: &mut Vec<Beam>, tuning: &Tuning) {
        let sweep = emitter.sweep();
        let longest = (LONGEST_SLICE / sweep.travel()).min(1.0);
        self.cast(sweep.at(0.0), 0.0, None, tuning);
        swap(&mut self.before, &mut self.after);
        let mut from = 0.0_f32;
        let mut slice = longest;
        while from < 1.0 {
            let to = (from + slice).min(1.0);
            self.cast(sweep.at(to), to, None, tuning);
            let is_smooth = self.after.iter().zip(&self.before).all(|(after, before)| after.follows_smoothly(before));
            if !is_smooth && slice > longest / REFINEMENT {
                slice /= 2.0;
                continue;
            }
            self.sweep_slice(emitter, [from, to], swept);
            swap(&mut self.before, &mut self.after);
            from = to;
            slice = (slice * 2.0).min(longest);
        }
    }

    fn sweep_slice(&mut self, emitter: &Emitter, during: [f32; 2], swept: &mut Vec<Beam>) {
        let mut origin = emitter.owner;
        for (bounce, (before, after)) in self.before.iter().zip(&self.after).enumerate() {
            let shorter = if after.span().length() < before.span().length() { after } else { before };
            let line = Straight::segment(
                before.start,
                before.start + before.span().normalize_or_zero() * shorter.span().length(),
            );
            let sweep = if bounce == 0 {
                emitter.carry(line, during)
            } else {
                let radians = ops::atan2(before.span().perp_dot(after.span()), before.span().dot(after.span()));
                Sweep::new(line, before.start, radians).shifted(after.start - before.start)
            };
            let stopper = shorter.stop.and_then(|index| self.obstacles[index].holder).map(|(serial, _)| serial);
            swept.push(Beam::new(sweep, during, emitter.kind, [origin, stopper]));
            // What lies beyond is swept only if the beam was on the same plate for the whole slice.
            let Some(index) = before.stop else { break };
            if after.stop != before.stop {
                break;
            }
            self.obstacles[index].struck += during[1] - during[0];
            origin = stopper;
        }
    }

    /// Puts into `self.after` the pieces that `line` breaks into at `time`. The obstacle `rising`
    /// reflects even if it is not up yet.
    fn cast(&mut self, mut line: Straight, time: f32, rising: Option<usize>, tuning: &Tuning) {
        self.after.clear();
        let mut just_left = None;
        for _ in 0..=tuning.laser.max_reflections {
            let start = Vec2::from(line.start());
            let is_in_the_way = |&(index, obstacle): &(usize, &Obstacle)| {
                Some(index) != just_left && (obstacle.surface != Surface::Rising || Some(index) == rising)
            };
            let hits = self.obstacles.iter().enumerate().filter(is_in_the_way).filter_map(|(index, obstacle)| {
                let [a, b] = obstacle.ends.map(|end| end.during(time));
                Some((index, Vec2::from(line.first_meeting(&Straight::segment(a, b))?), b - a))
            });
            let Some((index, end, along)) =
                hits.min_by(|a, b| a.1.distance_squared(start).total_cmp(&b.1.distance_squared(start)))
            else {
                self.after.push(Piece { start, end: line.end().into(), stop: None });
                return;
            };
            self.after.push(Piece { start, end, stop: Some(index) });
            if self.obstacles[index].surface == Surface::Shield {
                return;
            }
            let direction =
                (Vec2::from(line.end()) - start).normalize_or_zero().reflect(along.perp().normalize_or(Vec2::X));
            line = Straight::segment(end, end + direction * 2.0 * tuning.arena.radius);
            just_left = Some(index);
        }
    }

    /// Warns of what each arm will throw off the middle of each mirror that it can reach.
    fn preview_reflections(&mut self, laser: &Laser, warnings: &mut Vec<Warning>, tuning: &Tuning) {
        for index in 0..self.obstacles.len() {
            let Obstacle { surface, ends: [a, b], .. } = self.obstacles[index];
            if surface == Surface::Shield {
                continue;
            }
            let middle = a.now.midpoint(b.now);
            for arm in &laser.arms {
                let seconds = arm.seconds_until(middle, a.now.distance(middle));
                if seconds.is_finite() {
                    let direction = (middle - arm.pivot).normalize_or(Vec2::X);
                    self.cast(
                        Straight::segment(arm.pivot + direction * arm.inner, middle + direction),
                        1.0,
                        Some(index),
                        tuning,
                    );
                    warnings.extend(self.after.iter().skip(1).map(|piece| Warning { line: piece.line(), seconds }));
                }
            }
        }
    }
}
