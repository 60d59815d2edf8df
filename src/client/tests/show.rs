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

#[derive(Resource, Default, Deref)]
struct Seen(Vec<SceneCue>);

fn watched(launch: Launch, home: &Path) -> Game {
    let mut game = Game::new(launch, home, 20);
    let record = |mut scene_cues: MessageReader<SceneCue>, mut seen: ResMut<Seen>| seen.0.extend(scene_cues.read());
    game.app.init_resource::<Seen>().add_systems(Last, record);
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
    let mut launch = Launch { bot: Some(Bot::Expert), ..launch(Some(Mode::Arcade)) };
    launch.setup.campaign = Campaign::parse(campaign).unwrap();
    for (key, value) in [("hero.lives", "99"), ("robots.strider.health", "1"), ("upgrades.offers", "0")] {
        launch.config.set(key, value).unwrap();
    }
    let home = tempdir().unwrap();
    let mut game = watched(launch, home.path());
    game.until(|game| game.snapshot().wave.number == 2);
    assert!(game.get::<Clock>().hit_stop.wreck.is_some() && **game.get::<SectorInView>() == Sector::Eclipse);
    game.until(|game| game.screen() == Screen::Ended);

    let expected = [
        SceneCue::BossEntered(RobotKind::Strider),
        SceneCue::WaveCleared,
        SceneCue::NewSector(Sector::Orbit),
        SceneCue::WaveCleared,
    ];
    assert_eq!(**game.get::<Seen>(), expected);
    assert!(game.shows("Victory") && game.shows("Longest chain"));
}

#[test]
fn endless_and_rush_pass_through_the_sectors() {
    let home = tempdir().unwrap();
    for (wave, sector) in [(4, Sector::Orbit), (5, Sector::Reactor), (12, Sector::Eclipse), (13, Sector::Orbit)] {
        let mut launch = launch(Some(Mode::Endless));
        launch.setup.wave = wave;
        assert_eq!(**Game::new(launch, home.path(), 20).get::<SectorInView>(), sector, "wave {wave}");
    }

    let mut launch = launch(Some(Mode::Rush));
    for (key, value) in [("rush.seconds", "3"), ("hero.lives", "99")] {
        launch.config.set(key, value).unwrap();
    }
    let mut game = watched(launch, home.path());
    game.until(|game| game.screen() == Screen::Ended);
    assert_eq!(**game.get::<Seen>(), [Sector::Reactor, Sector::Eclipse].map(SceneCue::NewSector));
}

#[test]
fn a_slow_machine_drops_to_low_and_says_so_unless_high_was_chosen() {
    for (frames_per_second, turns, is_low, is_told) in
        [(10, 0, true, true), (30, 0, false, false), (10, 1, false, false), (30, 2, true, false)]
    {
        let home = tempdir().unwrap();
        let mut game = Game::new(launch(Some(Mode::Practice)), home.path(), frames_per_second);
        game.trigger(ChangeSettings::Turn(Setting::Graphics, turns));
        game.wait(5.0);
        let seen = (*game.get::<Detail>() == Detail::Low, game.notices().contains("now Low"));
        assert_eq!(seen, (is_low, is_told), "{frames_per_second} frames a second, {turns} turns");
        assert_eq!(game.get::<Settings>().graphics == Graphics::Auto, turns == 0, "the drop is never saved");
    }
}
