//! The rows of a run of several seats, and of a match, both ways. `reel.rs` lists the columns.

use super::{
    cells::{Between, Cell, FINE, HUNDREDTHS, Listed, steps, time_left},
    reel::Reel,
};
use crate::{
    model::{Beacon, MOST_SEATS, Party, Presence, Seat, SeatChange, Shift, Ship},
    snapshot::{ConsoleSnapshot, HeroSnapshot, RoundReport, RoundsSnapshot, Snapshot},
};

/// Adds a frame to each of these tracks, and returns how many cells that took.
pub(super) fn shoot(now: &Snapshot, reel: &mut Reel) -> usize {
    let seats = now.heroes.iter().filter(|_| now.is_party()).map(seat_row);
    let console = now.rounds.as_ref().zip(now.console).map(|(rounds, console)| {
        [
            0,
            rounds.overseer.index() as i64,
            rounds.count.into(),
            rounds.is_break.into(),
            time_left(rounds.time_left),
            // The budget rounds down, because a pack that is all but paid for must not look ready.
            (f64::from(console.budget) * HUNDREDTHS) as i64,
            time_left(console.cooldown),
            console.next_kind.code(),
            console.next_count.into(),
        ]
    });
    let played = now.rounds.iter().flat_map(|rounds| &rounds.played).zip(0..).map(|(round, index)| {
        let seconds = steps(round.seconds, HUNDREDTHS);
        [index, round.overseer.index() as i64, round.overseer_won.into(), seconds, round.falls.into()]
    });
    let shift = now
        .laser
        .shift
        .map(|shift| [0, steps(shift.factor, FINE), time_left(shift.warning), time_left(shift.time_left)]);
    reel.seats.add_frame(seats)
        + reel.console.add_frame(console)
        + reel.rounds.add_frame(played)
        + reel.shift.add_frame(shift)
}

fn seat_row(hero: &HeroSnapshot) -> [i64; 6] {
    let presence = match hero.presence {
        Presence::Flying => 0,
        Presence::Down(_) => 1,
        Presence::Waiting => 2,
        Presence::Away => 3,
        Presence::Overseeing => 4,
    };
    let beacon = hero.presence.beacon().unwrap_or_default();
    let seconds = steps(beacon.seconds, HUNDREDTHS);
    let rescue = steps(beacon.rescue, HUNDREDTHS);
    [hero.seat.index() as i64, hero.loadout.ship.code(), presence, time_left(beacon.time_left), seconds, rescue]
}

/// Who is in the run at this moment. A solo run's film has no such rows.
pub(super) fn party(between: Between, reel: &Reel) -> Option<Party> {
    let rows = || reel.seats.at(between).take(MOST_SEATS);
    let ships: Vec<Ship> = rows().map(|[_, ship, ..]| ship.listed().unwrap_or_default()).collect();
    let mut party = Party::new(&ships).ok()?;
    for &seat in party.seats() {
        if presence(seat, between, reel) == Presence::Away {
            party.change(SeatChange::Leave(seat)).ok()?;
        }
    }
    Some(party)
}

pub(super) fn presence(seat: Seat, between: Between, reel: &Reel) -> Presence {
    let Some([_, _, presence, time_left, seconds, rescue]) = reel.seats.at(between).nth(seat.index()) else {
        return Presence::Flying;
    };
    match presence.whole() {
        1 => Presence::Down(Beacon {
            time_left: time_left.countdown(),
            seconds: seconds.amount(HUNDREDTHS),
            rescue: rescue.fraction(),
        }),
        2 => Presence::Waiting,
        3 => Presence::Away,
        4 => Presence::Overseeing,
        _ => Presence::Flying,
    }
}

pub(super) fn rounds(between: Between, reel: &Reel, seats: &[Seat]) -> Option<RoundsSnapshot> {
    const MOST_ROUNDS: u32 = 104;
    let seat = |index: Cell| seats.get(index.count() as usize).copied().unwrap_or_default();
    let [_, overseer, count, is_break, time_left, ..] = reel.console.at(between).next()?;
    let round = |[_, overseer, has_won, seconds, falls]: [Cell; 5]| RoundReport {
        overseer: seat(overseer),
        overseer_won: has_won.is_set(),
        seconds: seconds.amount(HUNDREDTHS).into(),
        falls: falls.count().min(u16::MAX.into()),
    };
    Some(RoundsSnapshot {
        overseer: seat(overseer),
        count: count.count().min(MOST_ROUNDS),
        played: reel.rounds.at(between).take(MOST_ROUNDS as usize).map(round).collect(),
        is_break: is_break.is_set(),
        time_left: time_left.countdown(),
    })
}

pub(super) fn console(between: Between, reel: &Reel) -> Option<ConsoleSnapshot> {
    let [.., budget, cooldown, kind, count] = reel.console.at(between).next()?;
    Some(ConsoleSnapshot {
        budget: budget.amount(HUNDREDTHS),
        cooldown: cooldown.countdown(),
        next_kind: kind.listed()?,
        next_count: count.count(),
    })
}

pub(super) fn shift(between: Between, reel: &Reel) -> Option<Shift> {
    let [_, factor, warning, time_left] = reel.shift.at(between).next()?;
    Some(Shift {
        factor: factor.amount(FINE).min(10.0),
        warning: warning.countdown(),
        time_left: time_left.countdown(),
    })
}
