//! Robots push each other apart, softly: overlap is legal.
//!
//! Robots are sorted into a grid of cells as wide as their spacing, so each looks only at the cells
//! around its own, and at a bounded number of robots there however many pile up.

use std::ops::Range;

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, separate_robots.in_set(Step::Separate));
}

#[derive(Clone, Copy)]
struct Member {
    /// The high bits are the cell, and the low bits the serial, which orders the robots within it.
    key: u64,
    at: Vec2,
    /// The robot's place in the query.
    index: u32,
}

const SERIAL_BITS: u32 = 44;

impl Member {
    /// Two robots on the very same spot part in opposite directions, which differ from pair to pair.
    fn parting_from(&self, other: &Self) -> Vec2 {
        Vec2::from_angle(((self.key ^ other.key) % 64) as f32) * if self.key < other.key { 1.0 } else { -1.0 }
    }

    fn cell(&self) -> u64 {
        self.key >> SERIAL_BITS
    }
}

/// The scratch buffers carry nothing from tick to tick. They are kept so that nothing is allocated.
#[derive(Default)]
struct Scratch {
    members: Vec<Member>,
    /// The ranks of those that push one robot.
    pushers: Vec<usize>,
    pushes: Vec<Vec2>,
}

fn separate_robots(
    tuning: Res<Tuning>,
    mut robots: Query<(&Position, &Serial, &mut Movement), With<Robot>>,
    mut scratch: Local<Scratch>,
) {
    let Scratch { members, pushers, pushes } = &mut *scratch;
    let crowd = &tuning.crowd;
    let per_spacing = crowd.spacing.recip();
    // A border of empty cells keeps neighbours from wrapping around a row.
    let half_width = (tuning.arena.radius / crowd.spacing).ceil() + 1.0;
    let columns = 2 * half_width as u64 + 1;
    members.clear();
    members.extend(robots.iter().zip(0..).map(|((position, serial, _), index)| {
        let cell =
            (position.now * per_spacing + half_width).clamp(Vec2::ONE, Vec2::splat(2.0 * half_width - 1.0)).as_uvec2();
        let cell = u64::from(cell.y) * columns + u64::from(cell.x);
        Member { key: (cell << SERIAL_BITS) | (serial.0 % (1 << SERIAL_BITS)), at: position.now, index }
    }));
    members.sort_unstable_by_key(|member| member.key);

    let most = crowd.neighbours as usize;
    pushers.resize(2 * most, 0);
    pushes.resize(members.len(), Vec2::ZERO);
    // These ranges hold whoever is in the three nearest cells of the robot's row and the rows beside it.
    let mut rows = [(0, 0); 3];
    for (rank, member) in members.iter().enumerate() {
        let away_from = |other: usize| (member.at - members[other].at) * per_spacing;
        let mut count = 0;
        for ((first, last), middle) in
            rows.iter_mut().zip([member.cell(), member.cell() - columns, member.cell() + columns])
        {
            *first += members[*first..].iter().take_while(|other| other.cell() + 1 < middle).count();
            *last += members[*last..].iter().take_while(|other| other.cell() <= middle + 1).count();
            if count < most {
                for other in sample(*first..*last, rank, most + 1) {
                    // Which robots are close cannot be predicted, so this counts them rather than branching.
                    pushers[count] = other;
                    count += usize::from((away_from(other).length_squared() < 1.0) & (other != rank));
                }
            }
        }
        let mut push = Vec2::ZERO;
        for &other in &pushers[..count.min(most)] {
            // The push falls from 1 when their centres meet to 0 when they are a spacing apart.
            let away = away_from(other);
            let squared = away.length_squared();
            push += if squared > 1e-12 {
                away * (squared.sqrt().recip() - 1.0)
            } else {
                member.parting_from(&members[other])
            };
        }
        pushes[member.index as usize] = push.clamp_length_max(1.0) * crowd.push_speed;
    }
    for ((_, _, mut movement), push) in robots.iter_mut().zip(pushes) {
        movement.set_push(*push);
    }
}

/// At most `count` of `ranks`. Each `rank` gets a different stretch, so that no robot pushes everyone.
fn sample(ranks: Range<usize>, rank: usize, count: usize) -> Range<usize> {
    match ranks.len().checked_sub(count) {
        Some(spare) => {
            let start = ranks.start + (rank as u32 % (spare as u32 + 1)) as usize;
            start..start + count
        }
        None => ranks,
    }
}
