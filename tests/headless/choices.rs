//! The choice of an upgrade between waves.

use crate::support::*;

const SETTINGS: &str =
    "upgrades.offers=3 upgrades.choice_seconds=12 laser.seconds_per_turn=6 hero.lives=1000 hero.wave_shield=100";

fn short_waves(count: usize) -> String {
    wave_of_grunts("steady", 1).repeat(count)
}

/// Plays a campaign of this many waves until its first offers appear.
fn at_a_choice(waves: usize, settings: &str) -> Simulation {
    let mut game = campaign(&short_waves(waves), &format!("{SETTINGS} {settings}"));
    game.until(20.0, |state| !state.offers.is_empty());
    game
}

fn walk_into(game: &mut Simulation, offer: usize) {
    for _ in 0..120 * 5 {
        let state = game.state();
        let Some(&goal) = state.offers.get(offer) else {
            game.rest();
            return;
        };
        game.act(|intent| intent.movement = towards(state.hero.position, goal));
        game.step();
    }
    panic!("the offer was never taken");
}

#[test]
fn walking_into_an_offer_takes_that_one_and_starts_the_next_wave() {
    let game = at_a_choice(2, "");
    let taken = [0, 1, 2].map(|offer| {
        let mut game = game.clone();
        walk_into(&mut game, offer);
        let report = game.report();
        assert_eq!(report.wave, 2);
        let levels: Vec<_> = report.upgrades.values().copied().collect();
        assert_eq!(levels, [1]);
        report.upgrades
    });
    assert_ne!(taken[0], taken[1]);
    assert_ne!(taken[1], taken[2]);
    assert_ne!(taken[0], taken[2]);
}

#[test]
fn nothing_hurts_during_a_choice_and_the_laser_is_announced_before_it_lights_again() {
    let mut game = at_a_choice(2, "hero.protection_seconds=0");
    let began = game.state().seconds;
    let deaths_before = game.report().deaths.len();
    // The hero hugs the hub, which the dark arm still points out of.
    let inward = game.state().hero.position.map(|part| -part);
    game.act(|intent| intent.movement = inward);
    let ended = game.until(13.0, |state| state.offers.is_empty());
    assert_near(ended - began, 12.0, 0.02);
    assert_eq!(game.report().deaths.len(), deaths_before);
    assert_eq!(game.state().hero.shield, 100.0);
    assert!(game.report().upgrades.is_empty());

    let announced = game.until(0.1, |state| state.warnings.len() == 1);
    let warning = game.state().warnings[0];
    let lit = game.until(2.0, |state| !state.beams.is_empty());
    assert_near(lit - announced, 1.0, 0.02);
    assert!(between(game.state().beams[0].end(), warning.end()) < 5.0);
    assert!(game.state().beams[0].distance(game.state().hero.position) > 50.0);
}

#[test]
fn a_program_that_never_chooses_reaches_the_end() {
    // A hero who does nothing can last out a rush, but can beat no boss.
    for (mode, outcome) in [(Mode::Arcade, Outcome::Lost), (Mode::Rush, Outcome::Won)] {
        let mut game = Simulation::new(&with(Config::default(), "hero.lives=100000"), Setup::new(mode)).unwrap();
        game.run_for(1500.0);
        assert_eq!(game.report().outcome, Some(outcome), "{mode}");
    }
}

#[test]
fn the_clock_of_a_rush_stops_for_each_choice() {
    let settings = "hero.lives=1000 hero.speed=0 rush.seconds=25 endless.wave_seconds=10
        upgrades.choice_seconds=4 upgrades.pickup_radius=1";
    let mut game = Simulation::new(&with(Config::default(), settings), Setup::new(Mode::Rush)).unwrap();
    game.until(11.0, |state| !state.offers.is_empty());
    assert!(game.state().robots.is_empty());
    assert!(game.state().arrivals.is_empty());
    game.run_for(60.0);
    assert_near(game.report().seconds, 25.0 + 2.0 * 4.0, 0.03);
}

#[test]
fn a_campaign_can_switch_choices_off() {
    let mut game = campaign(&format!("upgrades = false\n{}", short_waves(2)), SETTINGS);
    game.until(20.0, |state| {
        assert!(state.offers.is_empty());
        !state.arrivals.is_empty() && state.seconds > 4.0
    });
    assert_eq!(game.report().wave, 2);

    let error = Campaign::parse(&format!("format = 1\nupgrades = 'no'\n{}", short_waves(1))).unwrap_err();
    assert_contains(&error.to_string(), "true or false");
}

#[test]
fn one_offer_builds_on_what_is_held_until_its_top_level() {
    let mut game = at_a_choice(6, "upgrades.leech.level=1");
    for level in [2, 3, 3] {
        game.until(20.0, |state| !state.offers.is_empty());
        walk_into(&mut game, 0);
        assert_eq!(game.report().upgrades["leech"], level);
    }
    assert_eq!(game.report().upgrades.len(), 2);
}

#[test]
fn the_first_offer_leads_to_a_fusion_which_comes_only_when_both_parts_are_ready() {
    let mut game = at_a_choice(5, "upgrades.fork.level=3 upgrades.fusion_level=2");
    for (upgrade, level) in [("ricochet", 1), ("ricochet", 2), ("web", 1)] {
        game.until(20.0, |state| !state.offers.is_empty());
        assert!(!game.report().upgrades.contains_key("web"));
        walk_into(&mut game, 0);
        assert_eq!(game.report().upgrades[upgrade], level);
    }
    game.until(20.0, |state| !state.offers.is_empty());
    walk_into(&mut game, 0);
    assert_eq!(game.report().upgrades["web"], 1);
    assert_eq!(game.report().upgrades["ricochet"], 3);
}

#[test]
fn what_was_chosen_outlasts_a_new_config_and_a_clone() {
    let mut game = at_a_choice(3, "upgrades.glass.level=1 upgrades.glass.thinning=0.25");
    let mut clone = game.clone();
    for game in [&mut game, &mut clone] {
        walk_into(game, 0);
        game.set_config(&stage("upgrades.glass.level=1 upgrades.glass.thinning=0.1 hero.shield=50"));
        game.run_for(1.0);
        assert_near(game.state().hero.shield, 40.0, 0.01);
    }
    assert_eq!(game.report(), clone.report());
}

#[test]
fn every_player_bot_takes_an_upgrade_after_each_wave() {
    for bot in ["beginner", "novice", "skilled", "expert", "perfect"] {
        let report = json(&format!("sim --mode rush --bot {bot} --set rush.seconds=70 --set hero.lives=100"));
        let levels = report["upgrades"].as_object().unwrap().values().map(|level| level.as_u64().unwrap());
        assert_eq!(levels.sum::<u64>(), 2, "{bot}");
    }
}
