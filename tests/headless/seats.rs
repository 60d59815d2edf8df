//! Runs of two, three and four heroes.

use doomsweep::{
    Bot, Event, Player, Seat,
    replay::{Recorder, Replay},
};

use crate::support::*;

pub fn with_seats(mode: Mode, seats: usize) -> Setup {
    let mut setup = Setup::new(mode);
    setup.set_seats(seats).unwrap();
    setup
}

/// A run with a hero at each of these places.
pub fn heroes_at(mut setup: Setup, places: &[Point], settings: &str) -> Simulation {
    setup.set_seats(places.len()).unwrap();
    let mut game = Simulation::new(&stage(settings), setup).unwrap();
    for (&seat, &place) in Seat::ALL.iter().zip(places) {
        game.place_seat_hero(seat, place).unwrap();
    }
    game
}

pub fn lab_with(places: &[Point], settings: &str) -> Simulation {
    heroes_at(Setup::new(Mode::Lab), places, settings)
}

/// As [`lab_with`], but with scrap and waves, of which there are two of one grunt each.
pub fn arcade_with(places: &[Point], settings: &str) -> Simulation {
    let mut setup = Setup::new(Mode::Arcade);
    setup.campaign = Campaign::parse(&format!("format = 1\n{0}\n{0}", wave_of_grunts("steady", 1))).unwrap();
    heroes_at(setup, places, &format!("spawn.rest_seconds=60 hero.protection_seconds=0 {settings}"))
}

pub fn tell(game: &mut Simulation, seat: Seat, change: impl FnOnce(&mut Intent)) {
    let mut intent = Intent::default();
    change(&mut intent);
    game.set_seat_intent(seat, intent).unwrap();
}

fn fire_up(intent: &mut Intent) {
    intent.aim = [0.0, 1.0];
    intent.fire = true;
}

const APART: [Point; 4] = [[-400.0, 0.0], [-300.0, -200.0], [-200.0, 0.0], [-100.0, -200.0]];

#[test]
fn heroes_start_apart_and_the_first_where_the_config_says() {
    let heroes = Simulation::new(&Config::default(), with_seats(Mode::Arcade, 4)).unwrap().state().heroes;
    assert_eq!(heroes[0].position, [-150.0, -150.0]);
    for (index, hero) in heroes.iter().enumerate() {
        assert_eq!(hero.seat.index(), index);
        for other in &heroes[..index] {
            assert!(between(hero.position, other.position) > 60.0);
        }
    }
}

#[test]
fn a_run_has_one_to_four_seats_and_refuses_any_other() {
    let mut setup = Setup::new(Mode::Lab);
    assert_contains(&setup.set_seats(0).unwrap_err().to_string(), "from 1 to 4 seats, not 0");
    assert_contains(&setup.set_seats(5).unwrap_err().to_string(), "not 5");
    assert_eq!(setup.seats(), [Seat::FIRST]);

    let mut game = lab_with(&APART[..2], "");
    assert_contains(&game.set_seat_intent(Seat::THIRD, Intent::default()).unwrap_err().to_string(), "the run has 2");
    let [mut first, mut second, mut third] = [Bot::Idle; 3].map(Bot::player);
    assert!(game.play_together(&mut [&mut first, &mut second, &mut third], 1.0).is_err());
    assert_eq!(game.report().ticks, 0);
}

#[test]
fn each_seat_has_its_own_orders_and_its_own_dash() {
    let mut game = lab_with(&APART, "");
    game.act(|intent| intent.movement = [0.0, 1.0]);
    for seat in [Seat::THIRD, Seat::FOURTH] {
        tell(&mut game, seat, |intent| {
            intent.aim = [0.0, -1.0];
            intent.dash = true;
        });
        game.run_for(0.25);
    }
    let state = game.state();
    assert_eq!(state.hero, state.heroes[0]);
    for (index, moved) in [130.0, 0.0, -130.0, -130.0].into_iter().enumerate() {
        assert_near(state.heroes[index].position[1] - APART[index][1], moved, 0.1);
    }
}

#[test]
fn a_mark_and_the_kill_that_follows_say_whose_they_are() {
    let mut game = lab_with(&APART, "");
    let robot = game.place_robot(Grunt, [-200.0, 150.0]);
    tell(&mut game, Seat::THIRD, fire_up);
    game.step();
    assert_eq!(game.robot(robot).marked_by, Some(Seat::THIRD));
    let events = game.events();
    assert!(matches!(events[0], Event::Damage { cause: Cause::Cannon, seat: Some(Seat::THIRD), .. }), "{events:?}");
    assert!(matches!(events[1], Event::Mark { seat: Seat::THIRD, .. }), "{events:?}");

    let [x, y] = game.robot(robot).position;
    game.set_laser_degrees(f64::from(y).atan2(x.into()).to_degrees() as f32).unwrap();
    game.step();
    assert!(game.events().iter().any(|event| matches!(event, Event::Kill { seat: Some(Seat::THIRD), .. })));
    let reaped: Vec<_> = game.report().heroes.iter().map(|hero| hero.kills.laser_marked).collect();
    assert_eq!(reaped, [0, 0, 1, 0]);
}

#[test]
fn an_upgrade_and_its_snares_are_one_hero_s_own() {
    let mut game = lab_with(&[[-400.0, 0.0], [0.0, -400.0], [0.0, 400.0]], "");
    game.set_seat_upgrade(Seat::SECOND, "tether", 1).unwrap();
    game.set_seat_upgrade(Seat::THIRD, "glass", 3).unwrap();
    let on_first_line = game.place_robot(Grunt, [-200.0, 0.0]);
    let on_second_line = game.place_robot(Grunt, [0.0, -200.0]);
    game.run_for(0.1);
    assert_eq!(game.robot(on_first_line).marked_by, None);
    assert_eq!(game.robot(on_second_line).marked_by, Some(Seat::SECOND));

    let heroes = game.state().heroes;
    assert_eq!(heroes[1].shield, 100.0);
    assert!(heroes[2].shield < 90.0);
    let report = game.report();
    assert!(report.upgrades.is_empty());
    assert_eq!(report.heroes[1].upgrades["tether"], 1);
}

#[test]
fn robots_are_dealt_out_evenly_among_the_heroes() {
    let places = [[-450.0, 0.0], [-250.0, 250.0], [-100.0, 0.0], [-250.0, -250.0]];
    for seats in 2..=4 {
        let mut game = lab_with(&places[..seats], "robots.grunt.speed=50");
        for _ in 0..12 {
            game.place_robot(Grunt, [-250.0, 0.0]);
        }
        game.run_for(1.0);
        for place in &places[..seats] {
            let distance = between([-250.0, 0.0], *place);
            let robots = game.state().robots;
            let hunters = robots.iter().filter(|robot| between(robot.position, *place) < distance - 49.0);
            assert_eq!(hunters.count(), 12 / seats, "{seats} seats, {place:?}");
        }
    }
}

/// Gives each hero's shield and scrap after a robot is reaped at (300, 0), with every hero within reach of its scrap.
fn after_one_piece_of_scrap(places: &[Point]) -> Vec<(f32, u64)> {
    let mut game =
        arcade_with(places, "scrap.pickup_radius=200 scrap.drift_speed=0 scrap.barren_radius=0 laser.halo_width=0");
    for &seat in game.seats() {
        game.set_seat_shield(seat, 50.0).unwrap();
    }
    let robot = game.place_robot(Grunt, [300.0, 0.0]);
    game.set_robot_mark(robot, 3.0).unwrap();
    game.step();
    let state = game.state();
    assert!(state.scrap.is_empty());
    assert_near(state.multiplier, 1.05, 1e-6);
    state.heroes.iter().zip(game.report().heroes).map(|(hero, report)| (hero.shield, report.scrap_collected)).collect()
}

#[test]
fn one_piece_of_scrap_that_several_reach_in_a_tick_goes_once_to_the_nearest() {
    let without = (50.0, 0);
    let with = (55.0, 1);
    assert_eq!(after_one_piece_of_scrap(&[[300.0, 150.0], [300.0, -100.0]]), [without, with]);
    let four = [[300.0, 190.0], [300.0, -150.0], [300.0, 120.0], [300.0, -60.0]];
    assert_eq!(after_one_piece_of_scrap(&four), [without, without, without, with]);
    let tied = [[300.0, 150.0], [300.0, 100.0], [300.0, -100.0]];
    assert_eq!(after_one_piece_of_scrap(&tied), [without, with, without]);
}

#[test]
fn a_death_says_whose_it_is_and_leaves_the_others_alone() {
    let mut game = arcade_with(&[APART[0], [300.0, 0.0], APART[2]], "");
    game.set_seat_shield(Seat::THIRD, 20.0).unwrap();
    game.step();
    let state = game.state();
    assert_eq!(state.heroes[2].shield, 20.0);
    assert_eq!(state.heroes[2].position, APART[2]);

    let report = game.report();
    assert_eq!(report.deaths[0].seat, Seat::SECOND);
    assert_eq!(report.heroes.iter().map(|hero| hero.deaths.len()).collect::<Vec<_>>(), [0, 1, 0]);
    let lines = serde_json::json!(game.events());
    assert!(lines.as_array().unwrap().iter().any(|line| line["event"] == "death" && line["seat"] == 1), "{lines}");
}

#[test]
fn heroes_who_come_back_in_one_tick_come_back_apart() {
    let mut game = arcade_with(&[100.0, 200.0, 300.0, 400.0].map(|x| [x, 0.0]), "hero.lives=9 together.down_seconds=0");
    game.step();
    let heroes = game.state().heroes;
    assert_eq!(heroes[0].lives, 5);
    for (index, hero) in heroes.iter().enumerate() {
        assert!(heroes[..index].iter().all(|other| between(hero.position, other.position) >= 70.0));
    }
}

#[test]
fn two_who_call_a_reverse_in_one_tick_turn_the_laser_once() {
    let mut game = arcade_with(&APART[..3], "laser.seconds_per_turn=36");
    game.set_hero_charge(1.0).unwrap();
    tell(&mut game, Seat::SECOND, |intent| intent.reverse = true);
    tell(&mut game, Seat::THIRD, |intent| intent.reverse = true);
    game.run_for(2.7);
    assert_eq!(game.state().hero.charge, 0.0);
    assert_near(degrees(&game.state(), 0), 7.0 - 20.0, 0.3);
}

/// Clears the first wave, and gives each seat's offers once they can be taken.
pub fn until_offers(game: &mut Simulation) -> Vec<Vec<Point>> {
    game.until(5.0, |state| !state.robots.is_empty());
    let [x, y] = game.state().robots[0].position;
    game.set_laser_degrees(f64::from(y).atan2(x.into()).to_degrees() as f32).unwrap();
    game.until(1.0, |state| !state.offers.is_empty());
    game.step();
    game.seats().iter().map(|&seat| game.seat_state(seat).unwrap().offers).collect()
}

pub const CHOOSING: &str = "spawn.rest_seconds=0 hero.protection_seconds=60 upgrades.offers=3 upgrades.arming_seconds=0 \
    upgrades.choice_seconds=5";

#[test]
fn each_hero_takes_one_of_its_own_offers_and_the_fight_waits_for_the_last() {
    let mut game = arcade_with(&[[0.0, -400.0]; 3], CHOOSING);
    let offers = until_offers(&mut game);
    assert!(offers.iter().all(|own| own.len() == 3));
    game.place_seat_hero(Seat::FIRST, offers[0][0]).unwrap();
    game.place_seat_hero(Seat::SECOND, offers[2][0]).unwrap();
    game.step();
    game.place_seat_hero(Seat::FIRST, offers[0][1]).unwrap();
    game.place_seat_hero(Seat::THIRD, offers[2][2]).unwrap();
    game.step();
    assert_eq!(game.seat_state(Seat::SECOND).unwrap().offers, offers[1]);
    assert!(game.state().beams.is_empty());

    game.place_seat_hero(Seat::SECOND, offers[1][1]).unwrap();
    game.until(1.1, |state| !state.beams.is_empty());
    assert!(game.report().heroes.iter().all(|hero| hero.upgrades.values().sum::<u32>() == 1));
}

#[test]
fn no_offer_appears_under_its_hero() {
    for degrees in (90..180).step_by(5) {
        for radius in [290.0, 340.0, 395.0] {
            let place = polar(radius, degrees.into());
            let mut game = arcade_with(&[place, [0.0, -400.0]], CHOOSING);
            assert_eq!(until_offers(&mut game)[0].len(), 3, "{place:?}");
            assert!(game.report().upgrades.is_empty(), "{place:?}");
        }
    }
}

#[test]
fn a_dark_laser_has_no_beam_and_a_hero_who_never_chooses_holds_nobody_up_for_good() {
    let mut game = arcade_with(&[[0.0, -400.0]; 2], CHOOSING);
    let offers = until_offers(&mut game);
    assert!(game.state().beams.is_empty());
    game.place_hero(offers[0][0]).unwrap();
    game.until(6.2, |state| !state.beams.is_empty());
    assert!(game.report().heroes[1].upgrades.is_empty());
}

pub fn play_bots(game: &mut Simulation, seconds: f64) {
    let mut bots: Vec<_> = game.seats().iter().map(|_| Bot::Skilled.player()).collect();
    let mut players: Vec<&mut dyn Player> = bots.iter_mut().map(|bot| bot as &mut dyn Player).collect();
    game.play_together(&mut players, seconds).unwrap();
}

#[test]
fn a_clone_and_a_restored_checkpoint_play_on_as_the_original_does() {
    let config =
        with(Config::default(), "hero.lives=50 upgrades.decoy.level=1 upgrades.magnet.level=3 endless.wave_seconds=12");
    for seats in 2..=4 {
        let mut setup = with_seats(Mode::Rush, seats);
        setup.wave = 9;
        let mut game = Simulation::new(&config, setup).unwrap();
        play_bots(&mut game, 8.0);
        let mut clone = game.clone();
        // A checkpoint brings its own seats, whatever the run that takes it had.
        let mut restored = lab("");
        restored.restore(&game.checkpoint());
        for copy in [&mut game, &mut clone, &mut restored] {
            play_bots(copy, 15.0);
        }
        assert!(game.report().heroes.iter().all(|hero| hero.kills.laser_marked > 0), "{seats} seats");
        assert_eq!(clone.report(), game.report(), "{seats} seats");
        assert_eq!(restored.report(), game.report(), "{seats} seats");
    }
}

#[test]
fn a_replay_records_every_seat() {
    let mut recorder = Recorder::new(&Config::default(), with_seats(Mode::Rush, 3)).unwrap();
    let mut walk_left = |_: &State| {
        let mut intent = Intent::default();
        intent.movement = [-1.0, 0.0];
        intent
    };
    recorder.play_together(&mut [&mut Bot::Expert.player(), &mut Bot::Novice.player(), &mut walk_left], 9.0).unwrap();
    let replay = Replay::from_bytes(&recorder.replay().to_bytes()).unwrap();
    assert_eq!((replay.header().format, replay.header().seats), (2, 3));
    assert_eq!(replay.verify().unwrap(), recorder.simulation().report());
    assert_eq!(replay.proof_alone().rerecord(|_| {}).unwrap().to_bytes(), replay.to_bytes());
    assert!(replay.seat_intents(Seat::THIRD).all(|intent| intent.movement == [-1.0, 0.0]));
    assert_eq!(replay.seat_intents(Seat::THIRD).count(), replay.intents().count());
    assert_eq!(replay.seat_intents(Seat::FOURTH).count(), 0);
}

#[test]
fn sim_and_balance_fill_a_seat_for_each_bot() {
    let report = json("sim --bot expert+novice --ship dart+anvil --seconds 30");
    let heroes = report["heroes"].as_array().unwrap();
    assert_eq!(heroes.iter().map(|hero| &hero["ship"]).collect::<Vec<_>>(), ["dart", "anvil"]);
    assert!(heroes.iter().all(|hero| hero["kills"]["laser_marked"].as_u64() > Some(0)), "{report}");
    assert_eq!(json("sim --seconds 1")["heroes"].as_array().unwrap().len(), 1);

    let pair = json("sim --bot Expert+Novice --seconds 50");
    let study = json("balance --bot expert+novice,expert --runs 1 --seconds 50");
    let rows = &study["rows"];
    assert_eq!(rows[0]["bot"], "expert+novice");
    assert_eq!(rows[0]["score"]["median"].as_f64(), pair["score"].as_f64());
    assert_ne!(rows[1]["score"], rows[0]["score"]);
}

#[test]
fn a_bad_team_is_refused_with_its_cause() {
    ask("sim --bot idle+idle+idle+idle+idle").assert_failed(2, "from 1 to 4 seats, not 5");
    ask("sim --bot expert+").assert_failed(2, "a name is missing");
    ask("sim --bot expert+novise").assert_failed(2, "`novise` is not one of");
    ask("sim --bot expert --ship dart+anvil").assert_failed(2, "one for each bot");
    ask("sim --mode rush --bot idle+idle --ship scythe+dart").assert_failed(2, "takes no ship");
}
