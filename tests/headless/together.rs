//! What a party has that a lone hero does not: the line, rescue, larger packs, and players who come and go.

use doomsweep::{
    Bot, Seat,
    replay::{Recorder, Replay},
};

use crate::{seats::*, support::*};

/// The arm lies along +x, so a hero who is put here dies at once.
const IN_THE_BEAM: Point = [300.0, 0.0];
const FAR_OFF: Point = [-300.0, 0.0];
const BESIDE_THE_BEACON: Point = [300.0, 60.0];

fn flying(game: &Simulation) -> Vec<bool> {
    game.state().heroes.iter().map(|hero| hero.is_flying).collect()
}

/// A pair of whom the second has just gone down.
fn with_one_down(settings: &str) -> Simulation {
    let mut game = arcade_with(&[FAR_OFF, IN_THE_BEAM], &format!("laser.halo_width=0 {settings}"));
    game.step();
    // The arm is turned away, so that a hero can come back where it fell.
    game.set_laser_degrees(90.0).unwrap();
    assert!(game.state().heroes[1].is_down);
    game
}

#[test]
fn the_line_marks_what_it_crosses_for_the_nearer_hero_until_it_is_stretched_too_far() {
    for (reach, marks) in [(310, [Some(Seat::FIRST), Some(Seat::SECOND), None]), (290, [None; 3])] {
        let mut game = lab_with(&[[-300.0, 150.0], [-300.0, -150.0]], &format!("together.line_reach={reach}"));
        let robots = [[-300.0, 70.0], [-280.0, -70.0], [-270.0, 0.0]].map(|at| game.place_robot(Grunt, at));
        game.run_for(0.1);
        assert_eq!(robots.map(|robot| game.robot(robot).marked_by), marks, "{reach}");
    }
}

#[test]
fn a_beam_cuts_the_line_which_mends_a_while_after_it_has_passed() {
    let mut game = lab_with(&[[300.0, 140.0], [300.0, -140.0]], "together.line_reach=300");
    game.step();
    assert!(game.state().lines.is_empty());
    game.set_laser_degrees(180.0).unwrap();
    assert_near(game.until(2.0, |state| state.lines.len() == 2), 1.0, 0.02);
}

#[test]
fn a_partner_who_stays_beside_a_beacon_for_a_second_in_all_brings_it_back_for_nothing() {
    let mut game = with_one_down("");
    for place in [BESIDE_THE_BEACON, FAR_OFF] {
        game.place_hero(place).unwrap();
        game.run_for(0.6);
    }
    game.place_hero(BESIDE_THE_BEACON).unwrap();
    assert_near(game.until(1.0, |state| state.heroes[1].is_flying), 1.6, 0.02);

    let hero = game.state().heroes[1];
    assert_eq!((hero.position, hero.shield, hero.lives), (IN_THE_BEAM, 50.0, 3));
    let heroes = game.report().heroes;
    assert_eq!([heroes[0].rescues, heroes[1].rescues], [1, 0]);
    assert_near(heroes[1].seconds_down, 1.6, 0.05);
}

#[test]
fn a_beacon_that_nobody_comes_to_costs_a_life_after_its_time() {
    let mut game = with_one_down("");
    assert_near(game.until(6.0, |state| state.heroes[1].is_flying), 5.0, 0.02);
    let hero = game.state().heroes[1];
    assert_eq!((hero.shield, hero.lives), (100.0, 2));
}

#[test]
fn a_beacon_neither_acts_nor_is_hunted_nor_dies_again() {
    let mut game = with_one_down("robots.grunt.speed=50");
    tell(&mut game, Seat::SECOND, |intent| {
        intent.movement = [0.0, -1.0];
        intent.aim = [0.0, -1.0];
        intent.fire = true;
        intent.dash = true;
    });
    game.set_laser_degrees(0.0).unwrap();
    let robots = [0, 1].map(|_| game.place_robot(Grunt, [300.0, -150.0]));
    game.run_for(1.0);
    assert_eq!(game.state().heroes[1].position, IN_THE_BEAM);
    assert_eq!(game.report().deaths.len(), 1);
    for robot in robots.map(|robot| game.robot(robot)) {
        assert_eq!(robot.marked_by, None);
        assert!(robot.position[0] < 260.0, "{robot:?}");
    }
}

#[test]
fn with_no_life_to_spare_the_run_is_lost_when_the_beacon_runs_out() {
    let mut game = with_one_down("hero.lives=1");
    game.run_for(8.0);
    assert_eq!(game.report().outcome, Some(Outcome::Lost));
    assert_near(game.report().seconds, 5.0, 0.02);
}

#[test]
fn each_fall_shortens_the_later_beacons_of_its_wave() {
    let mut game = with_one_down("hero.lives=9 together.two.fatigue_seconds=2");
    for seconds in [5.0, 3.0, 1.0] {
        let fell_at = game.state().seconds;
        assert_near(game.until(6.0, |state| state.heroes[1].is_flying) - fell_at, seconds, 0.02);
        game.place_seat_hero(Seat::SECOND, polar(300.0, degrees(&game.state(), 0))).unwrap();
        game.step();
    }
    assert_eq!(flying(&game), [true, true]);
    assert_eq!(game.state().hero.lives, 5);
}

#[test]
fn when_all_are_down_one_life_brings_one_back_at_once() {
    let mut game = arcade_with(&[100.0, 200.0, 300.0, 400.0].map(|x| [x, 0.0]), "");
    game.step();
    assert_eq!(flying(&game), [true, false, false, false]);
    assert_eq!(game.state().hero.lives, 2);
}

#[test]
fn a_cleared_wave_brings_the_fallen_back_for_nothing_and_with_offers() {
    let mut game = arcade_with(&[FAR_OFF, IN_THE_BEAM], &format!("{CHOOSING} hero.protection_seconds=0"));
    game.step();
    assert_eq!(flying(&game), [true, false]);
    assert_eq!(until_offers(&mut game)[1].len(), 3);
    assert_eq!(flying(&game), [true, true]);
    assert_eq!(game.state().hero.lives, 3);
}

#[test]
fn packs_grow_with_the_party_and_health_does_not() {
    let settings = "together.two.packs=1.5 together.three.packs=2 together.four.packs=3";
    for (seats, robots) in [(1, 10), (2, 15), (3, 20), (4, 30)] {
        let mut setup = with_seats(Mode::Arcade, seats);
        setup.campaign = Campaign::parse(&format!("format = 1\n{}", wave_of_grunts("steady", 10))).unwrap();
        let mut game = Simulation::new(&stage(&format!("{settings} laser.outer_radius=60")), setup).unwrap();
        game.run_for(4.0);
        assert_eq!(game.state().robots.len(), robots);
        assert!(game.state().robots.iter().all(|robot| robot.health == 30.0));
    }
}

#[test]
fn the_laser_is_hungrier_for_a_party_in_each_wave_and_a_fall_relieves_it() {
    let mut setup = Setup::new(Mode::Endless);
    setup.wave = 3;
    let settings = "together.calm_waves=1 together.two.hunger=2 together.two.fall_relief=0.75 hero.protection_seconds=0 endless.fixture_chance=0 \
        endless.new_patterns_per_wave=0";
    for (places, fed) in [(&[FAR_OFF][..], 0.03), (&[FAR_OFF; 2], 0.12)] {
        let mut game = heroes_at(setup.clone(), places, settings);
        game.place_robot(Grunt, IN_THE_BEAM);
        game.step();
        assert_near(game.state().laser_speedup, fed, 1e-4);
        if places.len() == 2 {
            game.place_seat_hero(Seat::SECOND, IN_THE_BEAM).unwrap();
            game.step();
            assert_near(game.state().laser_speedup, 0.03, 1e-4);
        }
    }
}

#[test]
fn a_newcomer_enters_when_the_wave_is_over_with_a_partner_s_upgrades_and_offers_of_its_own() {
    let mut game = arcade_with(&[[0.0, -400.0]; 2], CHOOSING);
    game.set_upgrade("fork", 2).unwrap();
    game.run_for(0.1);
    game.join(Seat::THIRD, "anvil").unwrap();
    game.run_for(0.1);
    assert_eq!(flying(&game), [true, true, false]);

    let offers = until_offers(&mut game);
    assert_eq!(flying(&game), [true; 3]);
    assert_eq!(offers[2].len(), 3);
    let newcomer = &game.report().heroes[2];
    assert_eq!((newcomer.ship.as_str(), newcomer.upgrades["fork"]), ("anvil", 2));
}

#[test]
fn a_leaver_holds_up_no_choice_and_takes_its_bargain_with_it() {
    let mut game = arcade_with(&[[0.0, -400.0]; 2], CHOOSING);
    game.set_seat_upgrade(Seat::SECOND, "wide_reaper", 1).unwrap();
    let offers = until_offers(&mut game);
    game.place_hero(offers[0][1]).unwrap();
    game.leave(Seat::SECOND).unwrap();
    game.until(1.1, |state| !state.beams.is_empty());
    assert_eq!(flying(&game), [true, false]);
    assert_eq!(game.state().kill_radii[0], 14.0);
}

#[test]
fn the_run_goes_on_when_the_only_hero_in_the_fight_leaves() {
    let mut game = with_one_down("");
    game.place_robot(Grunt, [0.0, -300.0]);
    game.leave(Seat::FIRST).unwrap();
    game.step();
    assert_eq!(flying(&game), [false, true]);
    assert_eq!(game.state().hero.lives, 2);
}

#[test]
fn a_seat_that_cannot_be_taken_or_left_is_refused_with_its_cause() {
    let mut game = arcade_with(&[FAR_OFF; 2], "");
    let refusal = |result: Result<(), doomsweep::SceneError>| result.unwrap_err().to_string();
    assert_contains(&refusal(game.join(Seat::SECOND, "dart")), "is taken");
    assert_contains(&refusal(game.join(Seat::FOURTH, "dart")), "an earlier seat");
    assert_contains(&refusal(game.join(Seat::THIRD, "raft")), "`raft` is not one of");
    assert_contains(&refusal(game.leave(Seat::THIRD)), "nobody has");
    game.leave(Seat::FIRST).unwrap();
    assert_contains(&refusal(game.leave(Seat::SECOND)), "the last player");
    for (mode, seats) in [(Mode::Arcade, 1), (Mode::Rush, 2), (Mode::Overseer, 2)] {
        let mut closed = Simulation::new(&Config::default(), with_seats(mode, seats)).unwrap();
        assert_contains(&refusal(closed.join(Seat::ALL[seats], "dart")), "come and go only");
    }
}

#[test]
fn a_replay_has_everyone_who_came_and_went() {
    let config = with(Config::default(), "endless.wave_seconds=6 hero.lives=50");
    let mut recorder = Recorder::new(&config, with_seats(Mode::Endless, 2)).unwrap();
    let play = |recorder: &mut Recorder, seconds| {
        let mut bots: Vec<_> = recorder.simulation().seats().iter().map(|_| Bot::Expert.player()).collect();
        let mut players: Vec<_> = bots.iter_mut().map(|bot| bot as &mut dyn doomsweep::Player).collect();
        recorder.play_together(&mut players, seconds).unwrap();
    };
    play(&mut recorder, 5.0);
    recorder.join(Seat::THIRD, "dart").unwrap();
    recorder.join(Seat::FOURTH, "sower").unwrap();
    recorder.leave(Seat::FIRST).unwrap();
    assert!(recorder.join(Seat::THIRD, "anvil").is_err());
    recorder.step();
    play(&mut recorder, 25.0);
    recorder.join(Seat::FIRST, "gemini").unwrap();
    play(&mut recorder, 3.0);

    let report = recorder.simulation().report();
    assert!(report.heroes[2].kills.laser_marked > 0);
    let replay = Replay::from_bytes(&recorder.replay().to_bytes()).unwrap();
    assert_eq!(replay.verify().unwrap(), report);
    assert_eq!(replay.proof_alone().rerecord(|_| {}).unwrap().to_bytes(), replay.to_bytes());

    // A jump shows the film, and taking over plays the proof.
    let mut playback = replay.play().unwrap();
    playback.seek(25.0).unwrap();
    assert!(!playback.is_exact());
    let on_film: Vec<_> = playback.state().heroes.iter().map(|hero| hero.is_flying).collect();
    assert_eq!(on_film, flying(&playback.take_over().unwrap()));
    assert_eq!((on_film.len(), on_film[0]), (4, false));
}

#[test]
fn a_checkpoint_from_before_a_join_has_the_seats_that_it_had() {
    let mut game = Simulation::new(&Config::default(), with_seats(Mode::Arcade, 2)).unwrap();
    let start = game.checkpoint();
    let join_and_play = |game: &mut Simulation| {
        game.join(Seat::THIRD, "dart").unwrap();
        play_bots(game, 8.0);
        game.report()
    };
    let first = join_and_play(&mut game);
    game.restore(&start);
    assert_eq!(game.seats().len(), 2);
    assert_eq!(join_and_play(&mut game), first);
}

#[test]
fn a_bot_comes_to_the_rescue_and_a_loner_does_not() {
    for (bot, rescues) in [(Bot::Skilled, 1), (Bot::Loner, 0)] {
        let mut game = with_one_down("together.down_seconds=20");
        game.place_hero([-100.0, -300.0]).unwrap();
        game.play(&mut bot.player(), 6.0);
        assert_eq!(game.report().heroes[0].rescues, rescues, "{bot}");
    }
}

#[test]
fn two_bots_hold_a_longer_line_than_two_loners() {
    let length_held = |bot: Bot| {
        let mut game = Simulation::new(&Config::default(), with_seats(Mode::Endless, 2)).unwrap();
        let [mut first, mut second] = [bot; 2].map(Bot::player);
        let mut length = 0.0;
        for _ in 0..120 {
            game.play_together(&mut [&mut first, &mut second], 0.5).unwrap();
            length += game.state().lines.iter().map(|half| between(half.start(), half.end())).sum::<f64>();
        }
        length
    };
    let [together, apart] = [Bot::Skilled, Bot::Loner].map(length_held);
    assert!(together > 1.2 * apart, "{together} against {apart}");
}
