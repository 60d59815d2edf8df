//! Runs of several heroes in the window, and a picture that stops while they do not.

use super::game::*;
use crate::{
    bots::Team,
    client::{
        clock::Clock,
        run::LiveRun,
        viewer::{Transport, Watch},
    },
    config::{Config, Setup},
    replay::Recorder,
    simulation::Simulation,
};

fn setup_for(team: Team, mode: Mode) -> Setup {
    let mut setup = Setup::new(mode);
    setup.set_seats(team.seats().len()).unwrap();
    setup
}

fn played_by(team: &str, mode: Mode, settings: &str, home: &Path) -> Game {
    let team = team.parse().unwrap();
    let config = Config::default().with_text("test", settings).unwrap();
    Game::new(Launch { bot: Some(team), setup: setup_for(team, mode), config, ..launch(Some(mode)) }, home, 60)
}

fn confirmed_ticks(game: &Game) -> u64 {
    game.get::<LiveRun>().snapshot().ticks
}

/// The tick of each cue that has been published.
#[derive(Resource, Default)]
struct CueTicks(Vec<u64>);

#[test]
fn bots_play_together_as_they_do_with_no_window_and_each_cue_is_sent_once() {
    let home = tempdir().unwrap();
    let mut game = played_by("expert+novice+skilled", Mode::Rush, "rush.seconds = 15", home.path());
    let listen = |mut cues: MessageReader<TimedCue>, mut ticks: ResMut<CueTicks>| {
        ticks.0.extend(cues.read().map(|timed| timed.tick));
    };
    game.app.init_resource::<CueTicks>().add_systems(Last, listen);
    game.wait(1.0);
    for number in ["1", "2", "3"] {
        assert!(game.shows_in_arena(number));
    }
    game.until(|game| game.screen() == Screen::Ended);

    let Launch { config, setup, bot, .. } = game.get::<Launch>().clone();
    let mut headless = Simulation::new(&config, setup).unwrap();
    let mut expected = Vec::new();
    let mut listen_headless = |run: &Simulation| expected.extend(run.snapshot().cues.iter().map(|_| run.ticks()));
    headless.watch(bot.unwrap(), 15.0, &mut listen_headless);
    listen_headless(&headless);
    assert_eq!(game.get::<LiveRun>().report(), headless.report());

    // The first few frames had passed before anything listened.
    let after_start = |ticks: &[u64]| ticks.iter().copied().filter(|&tick| tick > 20).collect::<Vec<_>>();
    assert!(expected.len() > 100);
    assert_eq!(after_start(&game.get::<CueTicks>().0), after_start(&expected));
}

#[test]
fn a_death_stops_a_solo_run_but_among_several_heroes_only_the_picture_which_then_catches_up() {
    let home = tempdir().unwrap();
    for (team, rules_go_on) in [("idle", false), ("idle+idle", true)] {
        let mut game = played_by(team, Mode::Endless, "hero.lives = 9\nhero.spacing = 300", home.path());
        game.until(|game| game.get::<Clock>().hit_stop.death.is_some());
        assert_eq!(game.get::<Clock>().hit_stop.is_frozen_on_death(), !rules_go_on, "{team}");
        let shown = game.snapshot().ticks;
        let confirmed = confirmed_ticks(&game);
        game.frames(1);
        assert_eq!(game.snapshot().ticks, shown, "{team}");
        assert_eq!(game.mentions_in_arena("from its middle"), !rules_go_on, "{team}");
        assert_eq!(confirmed_ticks(&game) > confirmed, rules_go_on, "{team}");

        game.until(|game| game.snapshot().ticks > shown + 90);
        assert_eq!(game.snapshot().ticks, confirmed_ticks(&game), "{team}");
        // A later stop must not draw the hero back where it died.
        assert!(game.get::<Clock>().hit_stop.death.is_none_or(|death| !death.is_in_view()), "{team}");
    }
}

#[test]
fn slow_motion_never_leaves_the_picture_more_than_half_a_second_behind() {
    let home = tempdir().unwrap();
    let settings = "hero.lives = 99\nboss.bite = 100000";
    let team = "expert+expert".parse().unwrap();
    let config = Config::default().with_text("test", settings).unwrap();
    let setup = Setup { wave: 8, ..setup_for(team, Mode::Arcade) };
    let mut game = Game::new(Launch { bot: Some(team), setup, config, ..launch(Some(Mode::Arcade)) }, home.path(), 60);
    game.until(|game| game.get::<Clock>().hit_stop.wreck.is_some());

    let start = confirmed_ticks(&game);
    let mut most_behind = 0;
    for _ in 0..120 {
        game.frames(1);
        most_behind = most_behind.max(confirmed_ticks(&game) - game.snapshot().ticks);
    }
    assert!((239..=241).contains(&(confirmed_ticks(&game) - start)));
    assert!((55..=61).contains(&most_behind), "{most_behind}");
}

#[test]
fn taking_over_a_replay_of_two_gives_the_player_the_watched_seat_and_a_bot_the_other() {
    for (own, other) in [(0, 1), (1, 0)] {
        take_over(own, other);
    }
}

fn take_over(own: usize, other: usize) {
    let team = "expert+novice".parse().unwrap();
    let mut recorder = Recorder::new(&Config::default(), setup_for(team, Mode::Arcade)).unwrap();
    recorder.play_team(team, 10.0);
    let home = tempdir().unwrap();
    let mut game = Game::at_title(home.path());
    game.trigger(Watch::new(recorder.replay()));
    game.frames(2);
    game.trigger(Transport::Seek(0.5));
    game.turn_to("Seat", &format!("Player {}", own + 1));
    game.trigger(Transport::TakeOver);
    game.frames(2);
    let places = |game: &Game| game.snapshot().heroes.iter().map(|hero| hero.position.now).collect::<Vec<_>>();
    let before = places(&game);
    let ticks = game.snapshot().ticks;
    game.key(KeyCode::KeyA, ButtonState::Pressed);
    game.until(|game| game.snapshot().ticks >= ticks + 10);
    assert!(places(&game)[own].x < before[own].x - 15.0);
    assert_eq!(places(&game)[own].y, before[own].y);
    game.until(|game| game.snapshot().ticks >= ticks + 200);
    assert!(places(&game)[other].distance(before[other]) > 10.0);

    // A new run of the player's own has one seat again.
    game.trigger(crate::client::run::Play::Afresh);
    assert_eq!(game.snapshot().heroes.len(), 1);
}
