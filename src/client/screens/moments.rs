//! At the end of a party's run, a card for each player with the thing that they did best.

use crate::{
    client::{
        art::{SpriteSheets, seat_tone},
        prelude::*,
        ui::kit::*,
    },
    model::{Presence, Seat},
    snapshot::{HeroSnapshot, HeroTally, RoundsSnapshot},
};

struct Moment {
    seat: Seat,
    title: &'static str,
    detail: String,
}

/// Something that a hero can be known for.
struct Honour {
    title: &'static str,
    /// What is counted, for one of them and for more.
    units: [&'static str; 2],
    count: fn(&HeroTally) -> u64,
}

const HONOURS: [Honour; 6] = [
    Honour { title: "Lifesaver", units: ["rescue", "rescues"], count: |own| own.rescues.into() },
    Honour { title: "Reaper", units: ["robot reaped", "robots reaped"], count: |own| own.kills.laser_marked },
    Honour {
        title: "Giant-killer",
        units: ["bite out of a boss", "bites out of bosses"],
        count: |own| own.bites.into(),
    },
    Honour {
        title: "Daredevil",
        units: ["dash through a beam", "dashes through beams"],
        count: |own| own.crossings.into(),
    },
    Honour { title: "Dynamo", units: ["reverse charged", "reverses charged"], count: |own| own.grazed as u64 },
    Honour { title: "Scavenger", units: ["piece of scrap", "pieces of scrap"], count: |own| own.scrap_collected },
];

/// No two heroes get the same honour. Each goes by a hero's part of the party's total, and the largest parts go first.
fn honours(heroes: &[&HeroSnapshot], seconds: f64) -> Vec<Moment> {
    let mut claims = Vec::new();
    for honour in &HONOURS {
        let total: u64 = heroes.iter().map(|hero| (honour.count)(&hero.tally)).sum();
        for hero in heroes {
            let count = (honour.count)(&hero.tally);
            if count > 0 {
                let detail = format!("{} {}", with_commas(count), honour.units[usize::from(count > 1)]);
                claims.push((count as f64 / total as f64, Moment { seat: hero.seat, title: honour.title, detail }));
            }
        }
    }
    claims.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let mut moments: Vec<Moment> = Vec::new();
    for (_, claim) in claims {
        if moments.iter().all(|given| given.seat != claim.seat && given.title != claim.title) {
            moments.push(claim);
        }
    }
    for hero in heroes {
        if moments.iter().all(|given| given.seat != hero.seat) {
            let detail = format!("Stood by the party for {}", minutes_and_seconds(seconds));
            moments.push(Moment { seat: hero.seat, title: "Wingmate", detail });
        }
    }
    moments.sort_by_key(|moment| moment.seat);
    moments
}

/// In a match each card gives a place, and the winner's comes first.
fn places(rounds: &RoundsSnapshot, snapshot: &Snapshot) -> Vec<Moment> {
    let seats = snapshot.setup.seats();
    let standing = |seat| rounds.standing(seat, snapshot.tuning.overseer.round_seconds);
    let place_of = |seat| seats.iter().filter(|&&other| standing(other) > standing(seat)).count();
    let mut moments = Vec::new();
    for &seat in seats {
        let own = standing(seat);
        let detail = format!(
            "Won {} of {} rounds\nFelled {} as the laser, {:.2} s to spare",
            own.wins, rounds.count, own.falls_dealt, own.seconds_to_spare
        );
        moments.push(Moment { seat, title: ["First", "Second", "Third", "Fourth"][place_of(seat)], detail });
    }
    moments.sort_by_key(|moment| place_of(moment.seat));
    moments
}

/// The cards of all who were there at the end, in a box that wraps. A solo run has none.
pub(super) fn cards(snapshot: &Snapshot, sheets: &SpriteSheets) -> impl Bundle + use<> {
    let is_there = |hero: &&HeroSnapshot| !matches!(hero.presence, Presence::Away | Presence::Waiting);
    let heroes: Vec<_> = snapshot.heroes.iter().filter(is_there).collect();
    let moments = match &snapshot.rounds {
        Some(rounds) => places(rounds, snapshot),
        None if snapshot.is_party() => honours(&heroes, snapshot.seconds),
        None => Vec::new(),
    };
    let card = |Moment { seat, title, detail }| {
        let ship = (sized(84.0, 84.0), sheets.ship(snapshot.hero(seat).loadout.ship).icon(), upright());
        let words = (column(4.0), children![lettering(title, 32.0, Tone::Gold), text(detail, 19.0, Tone::White)]);
        let node = Node {
            width: px(520),
            max_width: percent(100),
            padding: UiRect::all(px(12)),
            border_radius: BorderRadius::all(px(10)),
            justify_content: JustifyContent::Start,
            ..row(8.0)
        };
        (node, Fill(Tone::Void.at(0.92)), children![seat_badge(seat, 44.0, seat_tone(seat)), ship, words])
    };
    let cards: Vec<_> = moments.into_iter().map(card).collect();
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(10),
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..row(10.0)
    };
    (node, Children::spawn(SpawnIter(cards.into_iter())))
}
