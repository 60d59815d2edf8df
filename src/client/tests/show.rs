//! What the picture makes of a run: its scene cues, its sectors and its level of detail.

use super::game::*;
use crate::{
    bots::Bot,
    client::{
        clock::Clock,
        display::Detail,
        scene::{SceneCue, SectorInView},
    },
    config::Campaign,
};

/// Every scene cue so far.
#[derive(Resource, Default)]
struct Seen(Vec<SceneCue>);

fn record_scene_cues(mut scene_cues: MessageReader<SceneCue>, mut seen: ResMut<Seen>) {
    seen.0.extend(scene_cues.read());
}

fn watched(launch: Launch, home: &Path) -> Game {
    let mut game = Game::new(launch, home, 20);
    game.app.init_resource::<Seen>().add_systems(Last, record_scene_cues);
    game
}

#[test]
fn a_run_shows_each_cleared_wave_boss_and_sector_once_and_a_sector_waits_for_the_wreck() {
    let campaign = "format = 1
        [[waves]]
        name = 'One'
        pattern = 'steady'
        sector = 'eclipse'
        boss = 'strider'
        [[waves]]
        name = 'Two'
        pattern = 'steady'
        packs = [{ robot = 'grunt', count = 1 }]";
    let changes = [("hero.lives", "99"), ("robots.strider.health", "1"), ("upgrades.offers", "0")];
    let mut launch = Launch { bot: Some(Bot::Expert.into()), ..launch_with(Mode::Arcade, &changes) };
    launch.setup.campaign = Campaign::parse(campaign).unwrap();
    let home = tempdir().unwrap();
    let mut game = watched(launch, home.path());
    game.until(|game| game.snapshot().wave.number == 2);
    assert!(game.get::<Clock>().hit_stop.wreck.is_some());
    assert_eq!(**game.get::<SectorInView>(), Sector::Eclipse);
    game.until(|game| game.screen() == Screen::Ended);

    let expected = [
        SceneCue::BossEntered(RobotKind::Strider),
        SceneCue::WaveCleared,
        SceneCue::NewSector(Sector::Orbit),
        SceneCue::WaveCleared,
    ];
    assert_eq!(game.get::<Seen>().0, expected);
    assert!(game.shows("Victory"));
    assert!(game.shows("Longest chain"));
}

#[test]
fn endless_and_rush_pass_through_the_sectors() {
    let home = tempdir().unwrap();
    for (wave, sector) in [(4, Sector::Orbit), (5, Sector::Reactor), (12, Sector::Eclipse), (13, Sector::Orbit)] {
        let mut launch = launch(Some(Mode::Endless));
        launch.setup.wave = wave;
        assert_eq!(**Game::new(launch, home.path(), 20).get::<SectorInView>(), sector, "wave {wave}");
    }

    let mut game = watched(launch_with(Mode::Rush, &[("rush.seconds", "3"), ("hero.lives", "99")]), home.path());
    game.until(|game| game.screen() == Screen::Ended);
    assert_eq!(game.get::<Seen>().0, [SceneCue::NewSector(Sector::Reactor), SceneCue::NewSector(Sector::Eclipse)]);
}

#[test]
fn a_slow_machine_drops_to_low_and_says_so_unless_high_was_chosen() {
    // The dial starts at Auto. One turn is High, and two are Low.
    for (frames_per_second, turns, is_low, is_told) in
        [(10, 0, true, true), (30, 0, false, false), (10, 1, false, false), (30, 2, true, false)]
    {
        let home = tempdir().unwrap();
        let mut game = Game::new(launch(Some(Mode::Practice)), home.path(), frames_per_second);
        game.trigger(ChangeSettings::Turn(Setting::Graphics, turns));
        game.wait(5.0);
        let case = format!("{frames_per_second} frames a second, {turns} turns");
        assert_eq!(*game.get::<Detail>() == Detail::Low, is_low, "{case}");
        assert_eq!(game.notices().contains("now Low"), is_told, "{case}");
        assert_eq!(game.get::<Settings>().graphics == Graphics::Auto, turns == 0, "the drop is never saved");
    }
}
