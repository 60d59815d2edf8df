//! A match of Overseer.

use doomsweep::{
    Bot, Seat,
    replay::{Recorder, Replay},
};

use crate::{seats::*, support::*};

/// The laser turns by 10° a second, and is far from the heroes for the first several.
const NUMBERS: &str = "laser.seconds_per_turn=36 hero.protection_seconds=0
    overseer.rounds=5 overseer.round_seconds=10 overseer.break_seconds=2 overseer.pointer_speed=500
    overseer.warning_seconds=0.7 overseer.cooldown_seconds=4 overseer.surge_speed=2 overseer.surge_seconds=1.5
    overseer.brake_speed=0.2 overseer.brake_seconds=1.5 overseer.most_packs=3 overseer.drop_seconds=0.5
    overseer.meal_refund=0.5 overseer.feeding=1 overseer.max_speedup=1
    overseer.one.lives=2 overseer.one.pack=4 overseer.one.refill_seconds=4 overseer.two.lives=1";

fn match_of(seats: usize, settings: &str) -> Simulation {
    Simulation::new(&stage(&format!("{NUMBERS} {settings}")), with_seats(Mode::Overseer, seats)).unwrap()
}

/// Puts a hero in the beam, which is lit by then.
fn fell(game: &mut Simulation, seat: Seat) {
    game.until(2.0, |state| !state.beams.is_empty());
    let angle = degrees(&game.state(), 0);
    game.place_seat_hero(seat, polar(300.0, angle)).unwrap();
    game.step();
}

#[test]
fn each_move_changes_nothing_until_its_warning_is_over_and_then_ends_by_itself() {
    let moves: [(fn(&mut Intent), f64); 3] = [
        (|intent| intent.dash = true, 7.0 + 30.0 + 8.0),
        (|intent| intent.brake = true, 7.0 + 3.0 + 8.0),
        (|intent| intent.reverse = true, 7.0 - 23.0),
    ];
    for (call, after_three_seconds) in moves {
        let mut game = match_of(2, "");
        game.act(call);
        game.run_for(0.69);
        assert_near(degrees(&game.state(), 0), 6.9, 0.15);
        game.run_for(2.31);
        assert_near((degrees(&game.state(), 0) - after_three_seconds + 180.0).rem_euclid(360.0), 180.0, 0.4);
    }
}

#[test]
fn a_move_in_the_cooldown_is_ignored() {
    let mut game = match_of(2, "");
    game.act(|intent| intent.brake = true);
    game.run_for(3.0);
    game.act(|intent| intent.dash = true);
    game.run_for(3.0);
    assert_near(degrees(&game.state(), 0), 60.0 - 12.0, 0.4);
}

#[test]
fn the_overseer_s_reverse_does_not_starve_the_laser_and_a_hero_s_does() {
    for (seat, fed) in [(Seat::FIRST, 0.03), (Seat::SECOND, 0.0)] {
        let mut game = match_of(2, "reverse.relief=1");
        game.place_robot(Grunt, [300.0, 0.0]);
        game.set_hero_charge(1.0).unwrap();
        tell(&mut game, seat, |intent| intent.reverse = true);
        game.run_for(2.0);
        assert!(game.state().beams[0].end()[1] < 0.0);
        assert_near(game.state().laser_speedup, fed, 1e-4);
    }
}

#[test]
fn a_pack_is_announced_at_the_pointer_and_paid_for_and_the_budget_refills() {
    let mut game = match_of(2, "");
    game.place_hero([0.0, 200.0]).unwrap();
    game.act(|intent| intent.movement = [0.0, 1.0]);
    game.run_for(0.2);
    game.act(|intent| intent.fire = true);
    game.run_for(0.7);
    let state = game.state();
    assert!(state.robots.is_empty());
    assert_eq!(state.arrivals.len(), 4);
    assert!(state.arrivals.iter().all(|&at| between(at, [0.0, 300.0]) < 50.0));
    assert_near(state.budget, 0.9 / 4.0, 0.01);
    // The button is still held, and the second pack comes as soon as it is paid for.
    game.until(1.0, |state| state.arrivals.is_empty());
    game.until(4.0, |state| !state.arrivals.is_empty());
    assert_near(game.state().seconds, 4.0, 0.03);
}

#[test]
fn only_unmarked_meals_refill_the_budget() {
    for (mark_seconds, refund) in [(0.0, 0.125), (3.0, 0.0)] {
        let mut game = match_of(2, "overseer.one.refill_seconds=600");
        let robot = game.place_robot(Grunt, [300.0, 0.0]);
        game.set_robot_mark(robot, mark_seconds).unwrap();
        game.step();
        assert_near(game.state().budget, 1.0 + refund, 1e-3);
    }
}

#[test]
fn the_pointer_is_not_a_hero_to_the_beam_or_the_robots() {
    let mut game = match_of(2, "robots.grunt.speed=50");
    game.place_hero([300.0, 0.0]).unwrap();
    let robots = [0, 1].map(|_| game.place_robot(Grunt, [0.0, -300.0]));
    game.run_for(1.0);
    assert!(game.report().deaths.is_empty());
    assert!(robots.iter().all(|&robot| game.robot(robot).position[0] < -25.0));
}

#[test]
fn the_overseer_wins_a_round_with_the_last_life_and_the_next_seat_starts_afresh() {
    let mut game = match_of(2, "");
    game.place_robot(Grunt, [0.0, -300.0]);
    fell(&mut game, Seat::SECOND);
    assert!(game.report().rounds.is_empty());
    fell(&mut game, Seat::SECOND);
    let round = game.report().rounds[0];
    assert_eq!((round.overseer, round.overseer_won, round.falls), (Seat::FIRST, true, 2));

    assert_near(game.until(3.0, |state| state.overseer == Some(Seat::SECOND)), 2.0, 0.02);
    let state = game.state();
    assert_eq!(game.report().deaths.len(), 2);
    assert_eq!([state.heroes[0].is_flying, state.heroes[1].is_flying], [true, false]);
    assert_eq!((state.hero.lives, state.hero.shield, state.budget), (2, 100.0, 1.0));
    assert!(state.robots.is_empty());
    assert!(state.beams.is_empty());
    game.step();
    assert_eq!(game.state().warnings.len(), 1);
}

#[test]
fn two_heroes_lose_a_round_only_when_both_are_down() {
    let mut game = match_of(3, "");
    fell(&mut game, Seat::SECOND);
    assert!(game.report().rounds.is_empty());
    fell(&mut game, Seat::THIRD);
    assert!(game.report().rounds[0].overseer_won);
}

#[test]
fn every_seat_oversees_equally_often_and_heroes_who_last_win() {
    for (seats, turns) in [(2, 3), (3, 2), (4, 1)] {
        let mut game = match_of(seats, "overseer.round_seconds=2");
        game.run_for(60.0);
        let report = game.report();
        let overseers: Vec<_> = report.rounds.iter().map(|round| round.overseer).collect();
        assert_eq!(overseers, game.seats().repeat(turns));
        assert!(report.rounds.iter().all(|round| !round.overseer_won && round.seconds == 2.0));
        // A draw is no win for the first seat.
        assert_eq!(report.outcome, Some(Outcome::Lost));
    }
}

#[test]
fn between_equal_wins_the_quicker_overseer_takes_the_match() {
    for (delays, outcome) in [([2.0, 4.0], Outcome::Won), ([4.0, 2.0], Outcome::Lost)] {
        let mut game = match_of(2, "overseer.rounds=2 overseer.one.lives=1");
        for (hero, delay) in [Seat::SECOND, Seat::FIRST].into_iter().zip(delays) {
            game.run_for(delay);
            fell(&mut game, hero);
            game.run_for(2.1);
        }
        assert_eq!(game.report().outcome, Some(outcome));
    }
}

#[test]
fn bots_play_both_sides_and_the_match_is_recorded_and_filmed() {
    let config = with(Config::default(), "overseer.rounds=3 overseer.round_seconds=15");
    let mut recorder = Recorder::new(&config, with_seats(Mode::Overseer, 3)).unwrap();
    let [mut first, mut second, mut third] = [Bot::Expert, Bot::Novice, Bot::Skilled].map(Bot::player);
    recorder.play_together(&mut [&mut first, &mut second, &mut third], 100.0).unwrap();
    let report = recorder.simulation().report();
    assert_eq!(report.rounds.len(), 3);
    assert!(report.arrivals.len() > 1);
    assert!(report.heroes.iter().all(|hero| hero.kills.laser_marked > 0));

    let replay = Replay::from_bytes(&recorder.replay().to_bytes()).unwrap();
    assert_eq!(replay.verify().unwrap(), report);
    assert!(replay.intents().any(|intent| intent.dash));
    let mut playback = replay.play().unwrap();
    playback.seek(report.seconds - 5.0).unwrap();
    assert!(!playback.is_exact());
    assert_eq!(playback.state().overseer, Some(Seat::THIRD));
}

#[test]
fn a_brake_is_part_of_the_proof() {
    let mut recorder = Recorder::new(&Config::default(), Setup::new(Mode::Overseer)).unwrap();
    let mut brake = |_: &State| {
        let mut intent = Intent::default();
        intent.brake = true;
        intent
    };
    recorder.play(&mut brake, 3.0);
    let replay = Replay::from_bytes(&recorder.replay().to_bytes()).unwrap();
    assert!(replay.intents().all(|intent| intent.brake));
    assert_eq!(replay.verify().unwrap(), recorder.simulation().report());
}

#[test]
fn one_bot_on_the_command_line_plays_against_its_like() {
    let short = "--mode overseer --set overseer.rounds=2 --set overseer.round_seconds=8";
    let alone = json(&format!("sim --bot expert {short}"));
    assert_eq!(alone, json(&format!("sim --bot expert+expert {short}")));
    assert_eq!(alone["rounds"][1]["overseer"], 1);
    let study = json(&format!("balance --bot idle --runs 2 {short} --set overseer.one.lives=1"));
    assert_eq!(study["rows"][0]["overseer_share"], 1.0);
}
