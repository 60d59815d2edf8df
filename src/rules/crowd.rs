//! Robots push each other apart, softly: overlap is legal.
//!
//! They are sorted into a grid of cells as wide as their spacing, so each looks only at the cells
//! around its own, and at a bounded number of robots there however many pile up.

use super::{body::Motion, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, spread_crowd.in_set(Step::Jostle));
}

#[derive(Clone, Copy)]
struct Member {
    /// The cell, above the serial that orders robots within it.
    key: u64,
    at: Vec2,
    /// Its place in the query.
    index: u32,
}

const SERIAL_BITS: u32 = 44;

impl Member {
    /// For two on the very same spot: opposite ways, and not the same for every pair.
    fn parting_from(&self, other: &Self) -> Vec2 {
        Vec2::from_angle(((self.key ^ other.key) % 64) as f32) * if self.key < other.key { 1.0 } else { -1.0 }
    }

    fn cell(&self) -> u64 {
        self.key >> SERIAL_BITS
    }
}

/// Kept between ticks so that nothing is allocated.
#[derive(Default)]
struct Scratch {
    members: Vec<Member>,
    pushes: Vec<Vec2>,
}

fn spread_crowd(
    tuning: Res<Tuning>,
    mut robots: Query<(&Position, &Serial, &mut Motion), With<Robot>>,
    mut scratch: Local<Scratch>,
) {
    let Scratch { members, pushes } = &mut *scratch;
    let (crowd, per_spacing) = (&tuning.crowd, tuning.crowd.spacing.recip());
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

    pushes.resize(members.len(), Vec2::ZERO);
    // For the robot's own row and those above and below: who is in the three nearest cells.
    let mut rows = [(0, 0); 3];
    for (rank, member) in members.iter().enumerate() {
        let (mut push, mut pushers) = (Vec2::ZERO, 0);
        for ((first, last), middle) in
            rows.iter_mut().zip([member.cell(), member.cell() - columns, member.cell() + columns])
        {
            *first += members[*first..].iter().take_while(|other| other.cell() + 1 < middle).count();
            *last += members[*last..].iter().take_while(|other| other.cell() <= middle + 1).count();
            for other in sample(&members[*first..*last], rank, crowd.neighbours as usize + 1) {
                let away = (member.at - other.at) * per_spacing;
                let squared = away.length_squared();
                if pushers == crowd.neighbours {
                    break;
                } else if squared < 1.0 && other.key != member.key {
                    // From 1 when they touch centres to 0 a spacing apart.
                    push += if squared > 1e-12 {
                        away * (squared.sqrt().recip() - 1.0)
                    } else {
                        member.parting_from(other)
                    };
                    pushers += 1;
                }
            }
        }
        pushes[member.index as usize] = push.clamp_length_max(1.0) * crowd.push_speed;
    }
    for ((_, _, mut motion), push) in robots.iter_mut().zip(pushes) {
        motion.push = *push;
    }
}

/// At most `count` of `members`; a different stretch for each `rank`, so no robot pushes everyone.
fn sample(members: &[Member], rank: usize, count: usize) -> &[Member] {
    match members.len().checked_sub(count) {
        Some(spare) => &members[(rank as u32 % (spare as u32 + 1)) as usize..][..count],
        None => members,
    }
}
