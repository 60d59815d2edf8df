//! Clones and digests, which both have to cover everything that decides how a run goes on.

use crate::support::*;

/// Uses every control in a way that depends only on the tick, so that a run and its clone get the same intents.
fn play(game: &mut Simulation, ticks: std::ops::Range<u32>) {
    for tick in ticks {
        if tick % 7 == 0 {
            game.act(|intent| {
                intent.movement = polar(1.0, f64::from(tick) * 0.6);
                intent.aim = polar(1.0, f64::from(tick) * 4.0);
                intent.fire = true;
                intent.dash = tick % 91 == 0;
                intent.reverse = true;
            });
        }
        game.step();
    }
}

fn assert_clones_play_on_alike(mode: Mode, wave: u32, must_meet: RobotKind) {
    let mut setup = Setup::new(mode);
    setup.wave = wave;
    assert_clones_of_setup_play_on_alike(setup, must_meet);
}

fn assert_clones_of_setup_play_on_alike(setup: Setup, must_meet: RobotKind) {
    const TICKS_BETWEEN_CLONES: u32 = 701;

    let config = with(Config::default(), "hero.lives=1000 reverse.graze_rate=20");
    let Setup { mode, wave, .. } = setup;
    let mut original = Simulation::new(&config, setup).unwrap();
    let mut has_met = false;
    for round in 0..4 {
        let start = round * TICKS_BETWEEN_CLONES;
        let end = start + TICKS_BETWEEN_CLONES;
        has_met |= original.state().robots.iter().any(|robot| robot.kind == must_meet);

        let mut clone = original.clone();
        assert_eq!(clone.state(), original.state());
        assert_eq!(clone.report(), original.report());

        play(&mut original, start..end);
        assert_ne!(clone.report().digest, original.report().digest, "a clone is a run of its own");

        play(&mut clone, start..end);
        assert_eq!(clone.state(), original.state(), "{mode} {wave}, from tick {start}");
        assert_eq!(clone.report(), original.report(), "{mode} {wave}, from tick {start}");
    }
    assert!(has_met, "{mode} {wave} was never cloned with a {must_meet:?} alive");
}

#[test]
fn a_clone_taken_in_mid_wave_plays_on_identically_in_every_mode() {
    assert_clones_play_on_alike(Mode::Arcade, 2, Grunt);
    assert_clones_play_on_alike(Mode::Endless, 13, Grunt);
    assert_clones_play_on_alike(Mode::Rush, 9, Grunt);
    assert_clones_play_on_alike(Mode::Practice, 11, Grunt);
    assert_clones_play_on_alike(Mode::Lab, 1, Grunt);
}

#[test]
fn a_clone_taken_in_a_boss_fight_plays_on_identically() {
    for boss in [Warden, Twins, Strider, Serpent, Mason, Crown] {
        assert_clones_of_setup_play_on_alike(setup_of_wave(&format!("The {boss:?}"), Mode::Arcade), boss);
    }
}

#[test]
fn a_clone_taken_among_fixtures_plays_on_identically() {
    for name in ["Colonnade", "Breakwater", "Two treads", "Hold the core", "Periscope"] {
        assert_clones_of_setup_play_on_alike(setup_of_wave(name, Mode::Arcade), Grunt);
    }
}

/// Checks that the digest tells apart two runs that look alike now, but will not stay so.
#[track_caller]
fn assert_digests_differ(a: &Simulation, b: &Simulation) {
    assert_eq!(a.state().hero, b.state().hero);
    assert_ne!(a.report().digest, b.report().digest);
}

#[test]
fn the_digest_covers_a_robots_kind() {
    let facing = |kind| {
        let mut game = lab("robots.bomber.health=30");
        game.place_robot(kind, [0.0, 300.0]);
        game
    };
    assert_digests_differ(&facing(Grunt), &facing(Bomber));
}

#[test]
fn the_digest_covers_the_cannons_timer() {
    let reloading = |seconds: u32| {
        let mut game = lab(&format!("cannon.reload_seconds={seconds}"));
        game.shoot([0.0, 1.0]);
        game
    };
    assert_digests_differ(&reloading(1), &reloading(2));
}

#[test]
fn the_digest_covers_a_snipers_timer() {
    let reloading = |seconds: u32| {
        let mut game = lab(&format!("robots.sniper.reload_seconds={seconds}"));
        game.place_robot(Sniper, [0.0, 300.0]);
        game.step();
        game
    };
    assert_digests_differ(&reloading(1), &reloading(2));
}

#[test]
fn the_digest_covers_a_pack_that_is_still_to_come() {
    let awaiting = |count| campaign(&wave_of_grunts("steady", count), "");
    assert_digests_differ(&awaiting(3), &awaiting(4));
}

#[test]
fn the_digest_covers_a_press_that_is_still_to_be_used() {
    let pressing = |dash| {
        let mut game = lab("");
        game.act(|intent| intent.dash = dash);
        game
    };
    assert_digests_differ(&pressing(false), &pressing(true));
}

#[test]
fn the_digest_covers_the_random_generator() {
    // Each grunt lands on a spot of its own, and taking it away again leaves only the generator changed.
    let filled_and_emptied = |settings| {
        let mut game = lab(settings);
        game.step();
        game.set_config(&stage(""));
        game.step();
        game
    };
    let one = filled_and_emptied("lab.robots=20");
    let other = filled_and_emptied("lab.robots=20 spawn.hero_clearance=100");
    assert_eq!(one.state(), other.state());
    assert_digests_differ(&one, &other);
}
