//! The rows of fixtures, bosses and their attacks, both ways. `reel.rs` lists the columns.

use super::{
    cells::{Between, Cell, FINE, HUNDREDTHS, LENGTH, Listed, place, point, steps, time_left},
    reel::Reel,
};
use crate::{
    model::{Attack, AttackShape, Deck, Fixture, FixtureStage, MOST_FIXTURES, Ring, RobotKind, Tuning},
    snapshot::{BossSnapshot, RobotSnapshot, Snapshot, Stance},
};

/// Adds a frame to each of these tracks, and returns how many cells that took.
pub(super) fn shoot(now: &Snapshot, reel: &mut Reel) -> usize {
    let bosses = now
        .bosses
        .iter()
        .map(|boss| [boss.kind.code(), steps(boss.health, FINE), boss.stance.code(), steps(boss.seconds, HUNDREDTHS)]);
    reel.fixtures.add_frame(now.deck.fixtures().iter().zip(0..).map(fixture_row))
        + reel.bosses.add_frame(bosses)
        + reel.attacks.add_frame(now.attacks.iter().zip(0..).map(attack_row))
}

fn fixture_row((fixture, index): (&Fixture, i64)) -> [i64; 16] {
    let [[ax, ay], [bx, by], [exit_x, exit_y]] = [fixture.ends[0], fixture.ends[1], fixture.exit].map(place);
    let (stage, time) = match fixture.stage {
        FixtureStage::Rising(wait) => (0, time_left(wait)),
        FixtureStage::Standing => (1, 0),
        FixtureStage::Sinking(wait) => (2, time_left(wait)),
    };
    let [scale, strength, wear] = [fixture.scale, fixture.strength, fixture.wear].map(|value| steps(value, HUNDREDTHS));
    let [radius, speed] = [fixture.radius, fixture.speed].map(|value| steps(value, LENGTH));
    let (kind, maker) = (fixture.kind.code(), fixture.maker.code());
    [index, kind, ax, ay, bx, by, radius, exit_x, exit_y, scale, speed, strength, wear, maker, stage, time]
}

pub(super) fn deck(between: Between, reel: &Reel) -> Deck {
    Deck::new(reel.fixtures.at(between).take(MOST_FIXTURES).filter_map(fixture).collect())
}

fn fixture(row: [Cell; 16]) -> Option<Fixture> {
    let [_, kind, ax, ay, bx, by, radius, exit_x, exit_y, scale, speed, strength, wear, maker, stage, time] = row;
    Some(Fixture {
        kind: kind.listed()?,
        ends: [point(ax, ay), point(bx, by)],
        radius: radius.length().clamp(1.0, 200.0),
        exit: point(exit_x, exit_y),
        scale: scale.amount(HUNDREDTHS),
        speed: speed.signed(LENGTH),
        strength: strength.amount(HUNDREDTHS),
        wear: wear.fraction(),
        maker: maker.listed()?,
        stage: match stage.whole() {
            0 => FixtureStage::Rising(time.countdown()),
            2 => FixtureStage::Sinking(time.countdown()),
            _ => FixtureStage::Standing,
        },
    })
}

/// A film of format 1 has no rows of bosses, so theirs are made from their bodies. `since_frame` is in seconds.
pub(super) fn bosses(
    between: Between,
    reel: &Reel,
    since_frame: f32,
    robots: &[RobotSnapshot],
    tuning: &Tuning,
) -> Vec<BossSnapshot> {
    if reel.bosses.frames() == 0 {
        let of_body = |body: &RobotSnapshot| BossSnapshot {
            kind: body.kind,
            health: (body.health / tuning.body(body.kind).health).min(1.0),
            stance: if body.can_be_hurt { Stance::Open } else { Stance::Shut },
            seconds: tuning.boss.entrance_seconds,
        };
        return robots.iter().filter(|robot| robot.kind.role().is_boss()).map(of_body).collect();
    }
    let boss = |[kind, health, stance, seconds]: [Cell; 4]| {
        Some(BossSnapshot {
            kind: kind.listed().filter(|kind: &RobotKind| kind.role().is_boss())?,
            health: health.amount(FINE).min(1.0),
            stance: stance.listed()?,
            seconds: seconds.amount(HUNDREDTHS) + since_frame,
        })
    };
    reel.bosses.at(between).filter_map(boss).collect()
}

/// A patch is 0, both ends and its radius. A ring is 1, and then its fields in order.
fn attack_row((attack, index): (&Attack, i64)) -> [i64; 11] {
    let [shape, a, b, c, d, e, f] = match attack.shape {
        AttackShape::Patch { ends, radius } => {
            let [[ax, ay], [bx, by]] = ends.map(place);
            [0, ax, ay, bx, by, steps(radius, LENGTH), 0]
        }
        AttackShape::Ring(Ring { first_radius, speed, half_width, gaps, gap_radians, facing }) => {
            let [radius, speed, half_width] = [first_radius, speed, half_width].map(|value| steps(value, LENGTH));
            [1, radius, speed, half_width, gaps.into(), steps(gap_radians, FINE), steps(facing, FINE)]
        }
    };
    let [age, warning, seconds] = [attack.age, attack.warning_seconds, attack.seconds].map(|time| steps(time, FINE));
    [index, age, warning, seconds, shape, a, b, c, d, e, f]
}

pub(super) fn attacks(between: Between, reel: &Reel, since_frame: f32) -> Vec<Attack> {
    const MOST_ATTACKS: usize = 64;
    let attack = |[_, age, warning, seconds, shape, a, b, c, d, e, f]: [Cell; 11]| Attack {
        shape: match shape.whole() {
            0 => AttackShape::Patch { ends: [point(a, b), point(c, d)], radius: e.length() },
            _ => AttackShape::Ring(Ring {
                first_radius: a.length().max(1.0),
                speed: b.length(),
                half_width: c.length(),
                gaps: d.count().clamp(1, 16),
                gap_radians: e.amount(FINE),
                facing: f.signed(FINE),
            }),
        },
        age: age.signed(FINE) + since_frame,
        warning_seconds: warning.amount(FINE).max(0.01),
        seconds: seconds.amount(FINE),
    };
    reel.attacks.at(between).take(MOST_ATTACKS).map(attack).collect()
}
