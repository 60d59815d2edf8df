//! Each tick's events, which must add up to what the state and the report say.

use std::collections::HashMap;

use doomsweep::{Bot, Event, Player, Report};
use serde_json::Value;

use crate::support::*;

/// Applies one tick's events to the robots of `before`, and checks that this gives the robots of `now`.
fn assert_events_explain_health(before: &State, events: &[Event], now: &State) {
    let mut health: HashMap<_, _> = before.robots.iter().map(|robot| (robot.id, robot.health)).collect();
    for event in events {
        match *event {
            Event::Spawn { robot, kind, position, .. } => {
                let spawned = now.robot(robot).unwrap();
                // A part moves in the very tick in which it comes out.
                if !is_part(kind) {
                    assert_eq!(spawned.position, position);
                }
                health.insert(robot, spawned.health);
            }
            Event::Damage { robot: Some(robot), amount, .. } => {
                *health.get_mut(&robot).unwrap() -= amount;
            }
            Event::Kill { robot, cause, .. } => {
                let left = health.remove(&robot).unwrap();
                let may_kill_outright = matches!(cause, Cause::Laser | Cause::Sniper | Cause::Blast | Cause::Robot);
                if !may_kill_outright {
                    assert!(left.abs() < 0.01, "{left} health was left at {event:?}");
                }
            }
            _ => {}
        }
    }
    assert_eq!(health.len(), now.robots.len());
    for robot in &now.robots {
        assert_near(robot.health, health[&robot.id].into(), 0.01);
    }
}

fn assert_events_explain_marks(before: &State, events: &[Event], now: &State) {
    for robot in &now.robots {
        let was_unmarked = before.robot(robot.id).is_some_and(|was| was.mark_seconds == 0.0);
        if was_unmarked && robot.mark_seconds > 0.0 {
            let has_event =
                events.iter().any(|event| matches!(event, Event::Mark { robot: id, .. } if *id == robot.id));
            assert!(has_event, "{robot:?} was marked with no event");
        }
    }
}

/// Checks all the events of a run that began at `first_wave` against its report.
fn assert_events_add_up_to(report: &Report, events: &[Event], first_wave: u32) {
    let mut deaths = Vec::new();
    let mut halo_damage = 0.0;
    let mut cannon_kills = 0;
    let mut marked_laser_kills = 0;
    let mut waves_begun = 0;
    let mut waves_cleared = 0;
    for event in events {
        match *event {
            Event::Death(death) => deaths.push(death),
            Event::Damage { robot: None, amount, cause: Cause::Halo, .. } => halo_damage += f64::from(amount),
            Event::Kill { cause: Cause::Cannon, .. } => cannon_kills += 1,
            Event::Kill { cause: Cause::Laser | Cause::Halo, marked: true, .. } => marked_laser_kills += 1,
            Event::WaveBegan { .. } => waves_begun += 1,
            Event::WaveCleared { .. } => waves_cleared += 1,
            _ => {}
        }
    }
    assert!(!deaths.is_empty());
    assert_eq!(deaths, report.deaths);
    assert_near(halo_damage, report.halo_damage_taken, 0.001);
    assert_eq!(cannon_kills, report.kills.cannon);
    assert_eq!(marked_laser_kills, report.kills.laser_marked);
    assert_eq!(waves_begun, report.wave - first_wave + 1);
    assert!(waves_cleared >= report.wave - first_wave);
}

#[test]
fn events_account_for_every_robot_mark_point_of_health_death_and_wave() {
    let config = with(Config::default(), "hero.lives=99 upgrades.tripwire.level=1 overtime.after_seconds=4");
    for wave in [3, 8, 11] {
        let mut setup = Setup::new(Mode::Arcade);
        setup.wave = wave;
        let mut game = Simulation::new(&config, setup).unwrap();
        let mut player = Bot::Beginner.player();
        let mut before = game.state();
        let mut all_events = Vec::new();
        while before.seconds < 70.0 && game.report().outcome.is_none() {
            game.set_intent(player.steer(&game));
            game.step();
            let events = game.events();
            let now = game.state();
            assert_events_explain_health(&before, &events, &now);
            assert_events_explain_marks(&before, &events, &now);
            all_events.extend(events);
            before = now;
        }
        assert_events_add_up_to(&game.report(), &all_events, wave);
    }
}

#[test]
fn a_kill_says_which_robot_what_did_it_and_from_how_far() {
    let mut game = lab("");
    let unmarked = game.place_robot(Grunt, [200.0, 9.0]);
    let marked = game.place_robot(Grunt, [300.0, -12.0]);
    let in_the_halo = game.place_robot(Grunt, [300.0, 40.0]);
    game.set_robot_health(in_the_halo, 0.01).unwrap();
    game.set_robot_mark(marked, 1.0).unwrap();
    game.step();

    let mut kills = Vec::new();
    for event in game.events() {
        if let Event::Kill { robot, cause, marked, distance, .. } = event {
            kills.push((robot, cause, marked, distance.round()));
        }
    }
    let expected = [
        (unmarked, Cause::Laser, false, 9.0),
        (marked, Cause::Laser, true, 12.0),
        (in_the_halo, Cause::Halo, false, 40.0),
    ];
    assert_eq!(kills, expected);
    assert_eq!(game.clone().events(), game.events());

    game.step();
    assert_eq!(game.events(), []);
}

#[test]
fn sim_writes_events_as_lines_of_json_to_a_file_or_to_standard_output() {
    let home = tempfile::tempdir().unwrap();
    let sim = |options: &str| ask_in(home.path(), &format!("sim --bot novice --seconds 30 --json {options}"));
    let to_file = sim("--events events.jsonl");
    let to_output = sim("--events -");
    assert_eq!(to_file.output, sim("").output);
    assert_eq!(to_output.messages, to_file.output, "the report makes way for the events");
    assert_eq!(to_output.output, std::fs::read_to_string(home.path().join("events.jsonl")).unwrap());

    let lines: Vec<Value> = to_output.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        lines[0].to_string(),
        r#"{"tick":1,"seconds":0.008333,"event":"wave_began","wave":1,"name":"Carousel"}"#
    );

    let report = to_file.json();
    let reported_kills: u64 = report["kills"].as_object().unwrap().values().filter_map(Value::as_u64).sum();
    let kill_lines = lines.iter().filter(|line| line["event"] == "kill").count() as u64;
    assert!(reported_kills > 9);
    assert_eq!(kill_lines, reported_kills);

    sim("--events same --record ./same").assert_status(2);
}
