//! Each tick's events, which must add up to what the state and the report say.

use std::collections::HashMap;

use doomsweep::{Bot, Event, Player};
use serde_json::Value;

use crate::support::*;

#[test]
fn events_account_for_every_robot_mark_point_of_health_death_and_wave() {
    let config = with(Config::default(), "hero.lives=99 upgrades.tripwire.level=1 overtime.after_seconds=4");
    for wave in [3, 8, 11] {
        let mut setup = Setup::new(Mode::Arcade);
        setup.wave = wave;
        let (mut game, mut player) = (Simulation::new(&config, setup).unwrap(), Bot::Beginner.player());
        let (mut before, mut all) = (game.state(), Vec::new());
        while before.seconds < 70.0 && game.report().outcome.is_none() {
            game.set_intent(player.steer(&game));
            game.step();
            let (events, now) = (game.events(), game.state());
            let mut health: HashMap<_, _> = before.robots.iter().map(|robot| (robot.id, robot.health)).collect();
            for event in &events {
                match *event {
                    Event::Spawn { robot, position, .. } => {
                        assert_eq!(now.robot(robot).unwrap().position, position);
                        health.insert(robot, now.robot(robot).unwrap().health);
                    }
                    Event::Damage { robot: Some(robot), amount, .. } => *health.get_mut(&robot).unwrap() -= amount,
                    Event::Kill { robot, cause, .. } => {
                        let left = health.remove(&robot).unwrap();
                        assert!(
                            left.abs() < 0.01 || matches!(cause, Cause::Laser | Cause::Sniper | Cause::Blast),
                            "{event:?}"
                        );
                    }
                    _ => {}
                }
            }
            assert_eq!(health.len(), now.robots.len());
            for robot in &now.robots {
                assert_near(robot.health, health[&robot.id].into(), 0.01);
                let is_newly_marked =
                    robot.mark_seconds > 0.0 && before.robot(robot.id).is_some_and(|was| was.mark_seconds == 0.0);
                assert!(
                    !is_newly_marked
                        || events.iter().any(|event| matches!(event, Event::Mark { robot: id, .. } if *id == robot.id))
                );
            }
            all.extend(events);
            before = now;
        }
        let report = game.report();
        let deaths: Vec<_> =
            all.iter().filter_map(|event| if let Event::Death(death) = event { Some(*death) } else { None }).collect();
        let count = |holds: fn(&Event) -> bool| all.iter().filter(|event| holds(event)).count() as u64;
        let burnt = all.iter().map(|event| match event {
            Event::Damage { robot: None, amount, cause: Cause::Halo, .. } => f64::from(*amount),
            _ => 0.0,
        });
        assert!(!deaths.is_empty() && deaths == report.deaths);
        assert_near(burnt.sum::<f64>(), report.halo_damage_taken, 0.001);
        assert_eq!(count(|event| matches!(event, Event::Kill { cause: Cause::Cannon, .. })), report.kills.cannon);
        let reaps = count(|event| matches!(event, Event::Kill { cause: Cause::Laser | Cause::Halo, marked: true, .. }));
        assert_eq!(reaps, report.kills.laser_marked);
        assert_eq!(count(|event| matches!(event, Event::WaveBegan { .. })), u64::from(report.wave - wave + 1));
        assert!(count(|event| matches!(event, Event::WaveCleared { .. })) >= u64::from(report.wave - wave));
    }
}

#[test]
fn a_kill_says_which_robot_what_did_it_and_from_how_far() {
    let mut game = lab("");
    let robots = [[200.0, 9.0], [300.0, -12.0], [300.0, 40.0]].map(|at| game.place_robot(Grunt, at));
    game.set_robot_health(robots[2], 0.01).unwrap();
    game.set_robot_mark(robots[1], 1.0).unwrap();
    game.step();
    let kills = game.events().into_iter().filter_map(|event| match event {
        Event::Kill { robot, cause, marked, distance, .. } => Some((robot, cause, marked, distance.round())),
        _ => None,
    });
    let expected = [
        (robots[0], Cause::Laser, false, 9.0),
        (robots[1], Cause::Laser, true, 12.0),
        (robots[2], Cause::Halo, false, 40.0),
    ];
    assert_eq!(kills.collect::<Vec<_>>(), expected);
    assert_eq!(game.clone().events(), game.events());
    game.step();
    assert_eq!(game.events(), []);
}

#[test]
fn sim_writes_them_as_lines_of_json_to_a_file_or_to_standard_output() {
    let home = tempfile::tempdir().unwrap();
    let run =
        |more: &str| command(home.path(), &format!("sim --bot novice --seconds 30 --json {more}")).output().unwrap();
    let (to_file, to_output) = (run("--events events.jsonl"), run("--events -"));
    assert_eq!((&to_file.stdout, &to_output.stderr), (&run("").stdout, &to_file.stdout));
    assert_eq!(to_output.stdout, std::fs::read(home.path().join("events.jsonl")).unwrap());

    let lines = String::from_utf8(to_output.stdout).unwrap();
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0].to_string(), r#"{"tick":1,"seconds":0.008333,"event":"wave_began","wave":1}"#);
    let report: Value = serde_json::from_slice(&to_file.stdout).unwrap();
    let kills: u64 = report["kills"].as_object().unwrap().values().filter_map(Value::as_u64).sum();
    assert!(kills > 9 && lines.iter().filter(|line| line["event"] == "kill").count() as u64 == kills);
    assert_eq!(run("--events same --record ./same").status.code(), Some(2));
}
