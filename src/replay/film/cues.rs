//! A cue as a row: its tick, its kind, a place, and up to six more numbers. The kinds'
//! numbers are frozen, and later releases may only add to them.

use bevy_math::Vec2;

use super::cells::{Cell, FINE, HUNDREDTHS, LENGTH, Listed, ends, gear_code, place, point, steps, with_seat};
use crate::{
    geometry::Straight,
    model::{LitBeam, Seat},
    snapshot::{Cue, Fatality, Kill},
};

pub(super) fn write(tick: u64, cue: Cue) -> [i64; 10] {
    let row = |kind: i64, at: Vec2, more: &[i64]| {
        let [x, y] = place(at);
        let mut row = [tick as i64, with_seat(kind, cue.seat()), x, y, 0, 0, 0, 0, 0, 0];
        row[4..4 + more.len()].copy_from_slice(more);
        row
    };
    match cue {
        Cue::Crossed { at, .. } => row(20, at, &[]),
        Cue::Touched { at, .. } => row(21, at, &[]),
        Cue::Fed(at) => row(22, at, &[]),
        Cue::Collected { at, .. } => row(23, at, &[]),
        Cue::Withdrawn(at) => row(24, at, &[]),
        Cue::Chosen { upgrade, at, .. } => row(25, at, &[upgrade.is_some().into(), upgrade.map_or(0, Listed::code)]),
        Cue::Bitten { at, .. } => row(27, at, &[]),
        Cue::Fired { shot, .. } => row(30, shot.start().into(), &place(shot.end())),
        Cue::Hit { at, direct, .. } => row(31, at, &[direct.into()]),
        Cue::Dashed { from, direction, .. } => {
            row(32, from, &[steps(direction.x, HUNDREDTHS), steps(direction.y, HUNDREDTHS)])
        }
        Cue::Grazed { charge, .. } => row(33, Vec2::ZERO, &[steps(charge, FINE)]),
        Cue::HeroDied(Fatality { cause, time, at, beam, .. }) => {
            // Zeros stand for no beam.
            let [ax, ay, bx, by] = beam.map(|beam| ends(beam.line)).unwrap_or_default();
            row(34, at, &[cause.code(), steps(time, HUNDREDTHS), ax, ay, bx, by])
        }
        Cue::Killed(Kill { kind, at, cause, marked_by }) => {
            row(35, at, &[kind.code(), cause.code(), marked_by.is_some().into()])
        }
        Cue::Scored { seat, at, points, chain } => row(36, at, &[points as i64, chain.into(), seat.is_none().into()]),
        Cue::Arrived { kind, at } => row(37, at, &[kind.code()]),
        Cue::Blast { at, radius } => row(38, at, &[steps(radius, LENGTH)]),
        Cue::Act { kind, act, at } => row(39, at, &[kind.code(), act.code()]),
        Cue::Worked { gear, at, .. } => row(40, at, &[gear_code(gear)]),
        Cue::PillarFell { at, has_melted } => row(41, at, &[has_melted.into()]),
        Cue::Teleported { at, .. } => row(42, at, &[]),
        Cue::CoreHit(at) => row(43, at, &[]),
        Cue::Rescued { at, .. } => row(44, at, &[]),
        Cue::Entered { at, .. } => row(45, at, &[]),
        Cue::LineCut(at) => row(46, at, &[]),
        Cue::PackDropped(at) => row(47, at, &[]),
        Cue::MoveCalled(called) => row(48, Vec2::ZERO, &[called.code()]),
        Cue::RoundEnded => row(11, Vec2::ZERO, &[]),
        Cue::Charged => row(0, Vec2::ZERO, &[]),
        Cue::ReverseCalled { .. } => row(1, Vec2::ZERO, &[]),
        Cue::Reversed => row(2, Vec2::ZERO, &[]),
        Cue::PatternAnnounced => row(3, Vec2::ZERO, &[]),
        Cue::WaveBegan => row(4, Vec2::ZERO, &[]),
        Cue::OvertimeBegan => row(5, Vec2::ZERO, &[]),
        Cue::WaveCleared => row(6, Vec2::ZERO, &[]),
        Cue::LessonPassed => row(7, Vec2::ZERO, &[]),
        Cue::BossPhase => row(8, Vec2::ZERO, &[]),
        Cue::VentWarned => row(9, Vec2::ZERO, &[]),
        Cue::VentFlared => row(10, Vec2::ZERO, &[]),
    }
}

/// A kind that this release does not know is left out.
pub(super) fn read([_, kind, x, y, a, b, c, d, e, f]: [Cell; 10], seats: &[Seat]) -> Option<Cue> {
    let (kind, seat) = kind.split_seat(seats);
    let at = point(x, y);
    Some(match kind.whole() {
        0 => Cue::Charged,
        1 => Cue::ReverseCalled { seat },
        2 => Cue::Reversed,
        3 => Cue::PatternAnnounced,
        4 => Cue::WaveBegan,
        5 => Cue::OvertimeBegan,
        6 => Cue::WaveCleared,
        7 => Cue::LessonPassed,
        8 => Cue::BossPhase,
        9 => Cue::VentWarned,
        10 => Cue::VentFlared,
        11 => Cue::RoundEnded,
        20 => Cue::Crossed { seat, at },
        21 => Cue::Touched { seat, at },
        22 => Cue::Fed(at),
        23 => Cue::Collected { seat, at },
        24 => Cue::Withdrawn(at),
        25 => Cue::Chosen { seat, upgrade: b.listed().filter(|_| a.is_set()), at },
        // Format 1 has this for a robot that any snare has caught.
        26 => Cue::Hit { seat, at, direct: false },
        27 => Cue::Bitten { seat, at },
        30 => Cue::Fired { seat, shot: Straight::segment(at, point(a, b)) },
        31 => Cue::Hit { seat, at, direct: a.is_set() },
        32 => Cue::Dashed {
            seat,
            from: at,
            direction: Vec2::new(a.signed(HUNDREDTHS), b.signed(HUNDREDTHS)).normalize_or(Vec2::X),
        },
        33 => Cue::Grazed { seat, charge: a.amount(FINE) },
        34 => {
            let is_lit = [c, d, e, f].iter().any(|cell| cell.is_set());
            let beam = is_lit.then(|| LitBeam { line: Straight::segment(point(c, d), point(e, f)), widening: 0.0 });
            Cue::HeroDied(Fatality { seat, cause: a.listed()?, time: b.fraction(), at, beam })
        }
        35 => Cue::Killed(Kill { kind: a.listed()?, at, cause: b.listed()?, marked_by: c.is_set().then_some(seat) }),
        36 => Cue::Scored { seat: (!c.is_set()).then_some(seat), at, points: a.whole() as u64, chain: b.count() },
        37 => Cue::Arrived { kind: a.listed()?, at },
        38 => Cue::Blast { at, radius: a.length() },
        39 => Cue::Act { kind: a.listed()?, act: b.listed()?, at },
        40 => Cue::Worked { seat, gear: a.gear()?, at },
        41 => Cue::PillarFell { at, has_melted: a.is_set() },
        42 => Cue::Teleported { seat, at },
        43 => Cue::CoreHit(at),
        44 => Cue::Rescued { seat, at },
        45 => Cue::Entered { seat, at },
        46 => Cue::LineCut(at),
        47 => Cue::PackDropped(at),
        48 => Cue::MoveCalled(a.listed()?),
        _ => return None,
    })
}
