//! The ships' numbers and the ladder, which a run with no window need not earn. `src/rules/hero/tests.rs` has the
//! ships' own rules.

use crate::support::*;

/// A run's report without its digest and its ship's name, which would differ by the ship and the rung alone.
fn report_without_digest(arguments: &str) -> serde_json::Value {
    let mut report = json(&format!("sim --mode endless {arguments}"));
    report["digest"] = serde_json::Value::Null;
    report["heroes"][0]["ship"] = serde_json::Value::Null;
    report
}

#[test]
fn a_ships_factors_scale_the_configs_hero() {
    let played = |arguments: &str| report_without_digest(&format!("--seconds 25 --bot expert {arguments}"));
    // Each row has a ship's factor, the key that the factor scales, and a value for that key.
    let scaled = [
        ("speed", "hero.speed", 260),
        ("shield", "hero.shield", 20),
        ("dash_distance", "dash.distance", 70),
        ("dash_cooldown", "dash.cooldown_seconds", 1),
        ("range", "cannon.range", 200),
        ("reload", "cannon.reload_seconds", 1),
        ("splash", "cannon.splash_width", 28),
        ("pierce", "cannon.pierce", 1),
        ("graze", "reverse.graze_rate", 3),
    ];
    for ship in ["dart", "anvil", "sower", "aegis", "gemini"] {
        let with = |factor_value: u32| {
            let settings = scaled.map(|(factor, key, value)| {
                format!("--set {key}={} --set ships.{ship}.{factor}={factor_value}", 2 * value / factor_value)
            });
            played(&format!("--ship {ship} {}", settings.join(" ")))
        };
        assert_eq!(with(2), with(1), "{ship}");
        assert_ne!(with(1), played(&format!("--ship {ship}")), "{ship}");
    }
}

#[test]
fn each_rung_adds_one_handicap_and_keeps_those_below_it() {
    const EASY_SCRAP: &str = "--set scrap.pickup_radius=1000 --set scrap.shield=5 --set touch.damage=60";
    let handicaps = ["robot_speed", "mark_seconds", "meal_speedup", "scrap_shield", "laser_speed"];
    let all_off = handicaps.map(|handicap| format!("--set ladder.{handicap}=1")).join(" ");
    for (handicap, own_rung) in handicaps.into_iter().zip(1..) {
        // With only this handicap switched on, a run shows whether its rung includes it.
        let only_this = format!("{all_off} --set ladder.score=0 --set ladder.{handicap}=0.1");
        let on_rung = |rung: u32| {
            report_without_digest(&format!("--seconds 30 --wave 7 --bot novice {EASY_SCRAP} --rung {rung} {only_this}"))
        };
        let plain = on_rung(0);
        let handicapped = on_rung(own_rung);
        assert_ne!(handicapped, plain, "{handicap}");
        assert_eq!(on_rung(own_rung - 1), plain, "{handicap}");
        assert_eq!(on_rung(5), handicapped, "{handicap}");
    }
}

#[test]
fn a_rush_takes_no_ship_and_no_rung() {
    for (arguments, says) in [
        ("--mode rush --ship dart", "same for everyone"),
        ("--mode rush --rung 1", "same for everyone"),
        ("--rung 6", "from 0 to 5"),
    ] {
        ask(&format!("sim {arguments}")).assert_failed(2, says);
    }
}
