//! A cue as a row: its tick, its kind, a place, and up to six more numbers. The kinds'
//! numbers are format 1's, and later releases may only add to them.

use bevy_math::Vec2;

use super::cells::{Cell, FINE, LENGTH, Listed, SHARE, place, point, steps};
use crate::{
    geometry::Straight,
    snapshot::{Cue, Fatality, Kill},
};

/// The kinds that say nothing more, from number 0.
const PLAIN: [Cue; 9] = [
    Cue::Charged,
    Cue::ReverseCalled,
    Cue::Reversed,
    Cue::PatternAnnounced,
    Cue::WaveBegan,
    Cue::OvertimeBegan,
    Cue::WaveCleared,
    Cue::LessonPassed,
    Cue::BossPhase,
];

pub(super) fn write(tick: u64, cue: Cue) -> [i64; 10] {
    let row = |kind: i64, at: Vec2, more: &[i64]| {
        let mut row = [0; 10];
        let cells = [tick as i64, kind].into_iter().chain(place(at)).chain(more.iter().copied());
        row.iter_mut().zip(cells).for_each(|(slot, cell)| *slot = cell);
        row
    };
    match cue {
        Cue::Crossed(at) => row(20, at, &[]),
        Cue::Touched(at) => row(21, at, &[]),
        Cue::Fed(at) => row(22, at, &[]),
        Cue::Collected(at) => row(23, at, &[]),
        Cue::Withdrawn(at) => row(24, at, &[]),
        Cue::Chosen(at) => row(25, at, &[]),
        Cue::Snared(at) => row(26, at, &[]),
        Cue::Bitten(at) => row(27, at, &[]),
        Cue::Fired(shot) => row(30, shot.start().into(), &place(shot.end())),
        Cue::Hit { at, direct } => row(31, at, &[direct.into()]),
        Cue::Dashed { from, direction } => row(32, from, &[steps(direction.x, SHARE), steps(direction.y, SHARE)]),
        Cue::Grazed(gain) => row(33, Vec2::ZERO, &[steps(gain, FINE)]),
        Cue::HeroDied(Fatality { cause, time, at, beam }) => {
            let [[ax, ay], [bx, by]] = [beam.start(), beam.end()].map(place);
            row(34, at, &[cause.code(), steps(time, SHARE), ax, ay, bx, by])
        }
        Cue::Killed(Kill { kind, at, cause, marked, premium, .. }) => {
            row(35, at, &[kind.code(), cause.code(), marked.into(), steps(premium, SHARE)])
        }
        Cue::Scored { at, points, chain } => row(36, at, &[points as i64, chain.into()]),
        Cue::Arrived { kind, at } => row(37, at, &[kind.code()]),
        Cue::Blast { at, radius } => row(38, at, &[steps(radius, LENGTH)]),
        Cue::Act { kind, act, at } => row(39, at, &[kind.code(), act.code()]),
        Cue::Charged => row(0, Vec2::ZERO, &[]),
        Cue::ReverseCalled => row(1, Vec2::ZERO, &[]),
        Cue::Reversed => row(2, Vec2::ZERO, &[]),
        Cue::PatternAnnounced => row(3, Vec2::ZERO, &[]),
        Cue::WaveBegan => row(4, Vec2::ZERO, &[]),
        Cue::OvertimeBegan => row(5, Vec2::ZERO, &[]),
        Cue::WaveCleared => row(6, Vec2::ZERO, &[]),
        Cue::LessonPassed => row(7, Vec2::ZERO, &[]),
        Cue::BossPhase => row(8, Vec2::ZERO, &[]),
    }
}

/// A kind that this release does not know is left out.
pub(super) fn read([_, kind, x, y, a, b, c, d, e, f]: [Cell; 10]) -> Option<Cue> {
    let at = point(x, y);
    Some(match kind.whole() {
        20 => Cue::Crossed(at),
        21 => Cue::Touched(at),
        22 => Cue::Fed(at),
        23 => Cue::Collected(at),
        24 => Cue::Withdrawn(at),
        25 => Cue::Chosen(at),
        26 => Cue::Snared(at),
        27 => Cue::Bitten(at),
        30 => Cue::Fired(Straight::segment(at, point(a, b))),
        31 => Cue::Hit { at, direct: a.is_set() },
        32 => Cue::Dashed { from: at, direction: Vec2::new(a.signed(SHARE), b.signed(SHARE)).normalize_or(Vec2::X) },
        33 => Cue::Grazed(a.amount(FINE)),
        34 => {
            let beam = Straight::segment(point(c, d), point(e, f));
            Cue::HeroDied(Fatality { cause: a.listed()?, time: b.share(), at, beam })
        }
        35 => Cue::Killed(Kill {
            kind: a.listed()?,
            at,
            cause: b.listed()?,
            marked: c.is_set(),
            premium: d.amount(SHARE),
        }),
        36 => Cue::Scored { at, points: a.whole() as u64, chain: b.count() },
        37 => Cue::Arrived { kind: a.listed()?, at },
        38 => Cue::Blast { at, radius: a.length() },
        39 => Cue::Act { kind: a.listed()?, act: b.listed()?, at },
        plain => *PLAIN.get(usize::try_from(plain).ok()?)?,
    })
}
