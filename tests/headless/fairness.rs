//! Tests that the game gives a player a chance, and the search for deaths in which it gave none.

use crate::support::*;

fn wave(number: u32, settings: &str) -> Simulation {
    let mut setup = Setup::new(Mode::Practice);
    setup.wave = number;
    setup.seed = number.into();
    Simulation::new(&with(Config::default(), settings), setup).unwrap()
}

/// Dashes towards the first place where a robot is about to land.
fn try_to_be_landed_on(game: &mut Simulation, state: &State) {
    let [to_x, to_y] = state.arrivals.first().copied().unwrap_or_default();
    let [from_x, from_y] = state.hero.position;
    game.act(|intent| {
        intent.movement = [to_x - from_x, to_y - from_y];
        intent.dash = true;
    });
}

#[test]
fn robots_are_announced_and_never_land_on_the_hero_or_in_a_kill_zone() {
    for number in 1..=12 {
        let mut game = wave(number, "laser.kill_radius=14 spawn.warning_seconds=0.8");
        let mut before = game.state();
        let mut announced = Vec::new();
        let mut landed = 0;
        for _ in 0..120 * 20 {
            try_to_be_landed_on(&mut game, &before);
            game.step();
            let state = game.state();
            for &place in state.arrivals.iter().filter(|place| !before.arrivals.contains(place)) {
                announced.push((place, state.seconds));
            }
            for robot in state.robots.iter().filter(|robot| before.robot(robot.id).is_none() && !is_part(robot.kind)) {
                landed += 1;
                let was_announced =
                    announced.iter().any(|&(place, seconds)| place == robot.position && state.seconds - seconds > 0.78);
                assert!(was_announced, "wave {number}");
                let is_boss = [Warden, Twins, Strider, Serpent, Mason, Crown].contains(&robot.kind);
                if !is_boss {
                    assert!(between(robot.position, state.hero.position) > 50.0, "wave {number}");
                    assert!(state.beams.iter().all(|beam| beam.distance(robot.position) > 14.0), "wave {number}");
                }
            }
            before = state;
        }
        assert!(landed > 5, "wave {number}");
    }
}

#[test]
fn a_respawn_is_never_into_a_beams_path() {
    for pattern in ["steady", "ratchet", "pendulum", "gapped", "twin", "wanderer", "scissors"] {
        let mut game =
            arena(pattern, "laser.seconds_per_turn=6 hero.protection_seconds=2 hero.lives=1000 hero.start=[0,400]");
        for lives in (993..1000).rev() {
            game.act(|intent| intent.movement = polar(1.0, f64::from(lives) * 100.0));
            game.until(15.0, |state| state.hero.lives == lives);
            let state = game.state();
            assert!(state.beams.iter().all(|beam| beam.distance(state.hero.position) > 60.0), "{pattern}");
            game.act(|_| {});
            game.run_for(2.6);
            assert_eq!(game.state().hero.lives, lives, "{pattern} left no time to move");
        }
    }
}

#[test]
fn every_wave_can_be_won_even_with_no_grazing() {
    for (name, slot) in arcade_waves() {
        // One win shows that it can be done, so the bot may be unlucky twice.
        let is_won = setups_of_wave(&name, Mode::Practice).take(3).any(|Setup { seed, .. }| {
            let run =
                format!("sim --mode practice --wave {slot} --seed {seed} --bot expert --set reverse.graze_rate=0");
            json(&run)["outcome"] == "won"
        });
        assert!(is_won, "{name}");
    }
}

#[test]
fn a_wave_ends_even_with_a_short_arm() {
    for slot in 1..=12 {
        let run = json(&format!("sim --mode practice --wave {slot} --bot expert --set laser.outer_radius=200"));
        assert_ne!(run["outcome"], "timeout", "wave {slot}");
    }
}

#[test]
fn the_search_for_an_escape_names_a_death_only_if_the_hero_could_do_nothing() {
    let study = "balance --fairness --mode endless --bots idle --runs 2 --seed 7 --seconds 60";
    let free = &json(study)["rows"][0]["fairness"];
    assert_eq!(free["deaths"], 6);
    assert_eq!(free["escape_share"], 1.0);

    let rooted = "--set hero.speed=0 --set dash.distance=0 --set dash.seconds=0.01 --set touch.damage=0";
    let trapped = &json(&format!("{study} {rooted}"))["rows"][0]["fairness"];
    let death = &json(&format!("sim --mode endless --bot idle --seed 8 {rooted}"))["deaths"][2];
    let expected = serde_json::json!({ "seed": 8, "wave": death["wave"], "name": "", "seconds": death["seconds"], "cause": death["cause"] });
    assert_eq!(trapped["escape_share"], 0.0);
    assert_eq!(trapped["no_escape"][5], expected);

    let table = String::from_utf8(run(&format!("{study} {rooted}")).stdout).unwrap();
    assert!(table.contains("no escape for idle: seed 8, wave"), "{table}");
}
