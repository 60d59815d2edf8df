//! Follows one beam through the obstacles in its way, for the whole of a tick.
//!
//! `model/optics.rs` says what pieces a beam breaks into at one moment. While it keeps the same pieces, each of their
//! ends moves smoothly, and is swept as a [`Stretch`]. But a beam jumps when it meets or leaves an obstacle, and a jump
//! must not sweep the space between. So the tick is cut into slices, finer around each jump, and across a jump only
//! what is lit on both sides of it is swept.

use std::mem::swap;

use super::emitter::Emitter;
use crate::{
    geometry::Stretch,
    model::{Beam, BeamKind, BeamPath, LitBeam, Optics, Piece, Serial, Stop, Tuning},
};

/// The most that either end of a piece travels in one sweep.
const LONGEST_STRIDE: f32 = 12.0;
/// The same for an end that runs over something round, where a longer chord would cut too deep.
const LONGEST_ROUND_STRIDE: f32 = 4.0;
/// The most that an arm's tip travels in a slice that holds a jump.
const SHORTEST_STRIDE: f32 = 0.125;

/// The tracer's buffers carry nothing from tick to tick. They are kept so that little is allocated.
#[derive(Default)]
pub(super) struct Tracer {
    pub optics: Optics,
    /// For each obstacle, the fraction of the tick for which a beam has ended on it.
    pub struck: Vec<f32>,
    /// The bodies whose mirrors make a beam a boss's.
    pub boss_parts: Vec<Serial>,
    /// The pieces at the start of the slice in hand, and at its end.
    before: Vec<Piece>,
    after: Vec<Piece>,
    /// For each piece of `before`, the time up to which it has been swept, and its pose then. One sweep takes in as
    /// many slices as it can, since every body near it must be measured against each.
    unswept: Vec<(f32, Piece)>,
}

impl Tracer {
    /// Sweeps `emitter` across the tick, and returns its final pieces.
    pub fn follow(&mut self, emitter: &Emitter, swept: &mut Vec<Beam>, tuning: &Tuning) -> &[Piece] {
        let travel = emitter.path.travel();
        let longest = (LONGEST_STRIDE / travel).min(1.0);
        // A plate or a far reflection may move while the arm all but stands still.
        let shortest = (SHORTEST_STRIDE / travel).min(1.0 / 32.0);
        self.optics.cast(emitter.path.at(0.0), emitter.width, 0.0, tuning, &mut self.before);
        self.unswept.clear();
        self.unswept.extend(self.before.iter().map(|&piece| (0.0, piece)));
        let mut from = 0.0_f32;
        let mut slice = longest;
        while from < 1.0 {
            let to = (from + slice).min(1.0);
            self.optics.cast(emitter.path.at(to), emitter.width, to, tuning, &mut self.after);
            let first_jump = self.before.iter().zip(&self.after).position(|(before, after)| {
                !self.is_smooth(before, after) || self.optics.may_jump_between([before, after], [from, to])
            });
            if first_jump.is_some() && to - from > shortest {
                slice = (to - from) / 2.0;
                continue;
            }
            let steady = first_jump.unwrap_or(self.before.len());
            for place in 0..self.before.len() {
                if place >= steady || !self.is_smooth(&self.unswept[place].1, &self.after[place]) {
                    swept.push(self.sweep_up_to(from, place, emitter, tuning));
                }
            }
            self.finish_slice([from, to], steady, emitter, swept, tuning);
            if first_jump.is_some() {
                // While a jump lies ahead it is within the next short slice, and once it is past nothing is.
                slice = longest;
            }
            swap(&mut self.before, &mut self.after);
            from = to;
        }
        for place in 0..self.before.len() {
            swept.push(self.sweep_up_to(1.0, place, emitter, tuning));
        }
        &self.before
    }

    fn is_smooth(&self, before: &Piece, after: &Piece) -> bool {
        // A slice of an arm is as long as this limit, give or take rounding.
        const LONGEST: f32 = LONGEST_STRIDE + 0.01;
        let longest_at_end = match before.stop {
            Stop::Obstacle(place) if self.optics.obstacles[place].is_round() => LONGEST_ROUND_STRIDE,
            Stop::Hub => LONGEST_ROUND_STRIDE,
            _ => LONGEST,
        };
        before.stop == after.stop
            && before.start.distance_squared(after.start) <= LONGEST * LONGEST
            && before.end.distance_squared(after.end) <= longest_at_end * longest_at_end
    }

    /// The sweep of the piece at `place` in `before`, from where it was left up to `time`.
    fn sweep_up_to(&mut self, time: f32, place: usize, emitter: &Emitter, tuning: &Tuning) -> Beam {
        let (since, pose) = self.unswept[place];
        self.unswept[place] = (time, self.before[place]);
        // A piece that is lit only between two jumps is still lethal for that instant.
        let during = [since.min(1.0 - f32::EPSILON), time.max(since + f32::EPSILON).min(1.0)];
        self.sweep(place, [&pose, &self.before[place]], during, emitter, tuning)
    }

    /// Notes what the beam has struck, and sweeps across the jump of any pieces after the first `steady`.
    fn finish_slice(
        &mut self,
        during: [f32; 2],
        steady: usize,
        emitter: &Emitter,
        swept: &mut Vec<Beam>,
        tuning: &Tuning,
    ) {
        for (place, (before, after)) in self.before.iter().zip(&self.after).enumerate() {
            if place >= steady {
                swept.push(self.sweep(place, [before, after], during, emitter, tuning));
            }
            // What lies beyond is swept only if the beam was on the same obstacle for the whole slice.
            let Stop::Obstacle(obstacle) = before.stop else { break };
            if after.stop != before.stop {
                break;
            }
            self.struck[obstacle] += during[1] - during[0];
        }
        self.unswept.truncate(steady);
        self.unswept.extend(self.after.iter().skip(steady).map(|&piece| (during[1], piece)));
    }

    /// The piece at `place` in `before`, as it goes from one pose to the other.
    fn sweep(&self, place: usize, poses: [&Piece; 2], during: [f32; 2], emitter: &Emitter, tuning: &Tuning) -> Beam {
        let [before, after] = poses;
        let holder = |piece: &Piece| match piece.stop {
            Stop::Obstacle(obstacle) => self.optics.obstacles[obstacle].holder(),
            _ => None,
        };
        let earlier = &self.before[..place];
        let origin = earlier.last().map_or(emitter.owner, holder);
        let is_thrown_by_boss = earlier.iter().filter_map(holder).any(|holder| self.boss_parts.contains(&holder));
        let kind = if is_thrown_by_boss { BeamKind::Boss } else { emitter.kind };

        let shorter = if after.span().length_squared() < before.span().length_squared() { after } else { before };
        let path = if place == 0 && before.stop == Stop::Tip && after.stop == Stop::Tip {
            emitter.path.part(during)
        } else {
            let mut ends = poses.map(|piece| [piece.start, piece.end]);
            if !self.is_smooth(before, after) {
                ends = ends.map(|[start, end]| [start, start.move_towards(end, shorter.span().length())]);
            }
            BeamPath::Stretch(Stretch::new(ends[0], ends[1]))
        };
        Beam::new(path, during, kind, LitBeam::of_piece(before, tuning).widening, [origin, holder(shorter)])
    }
}
