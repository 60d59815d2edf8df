//! Hiding the viewer's controls, and exporting a clip. With no renderer, a test hands over the photographs itself.

use bevy::{
    asset::RenderAssetUsages,
    render::{
        render_resource::{Extent3d, TextureDimension, TextureFormat},
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};

use super::{game::*, replays::bot_run};
use crate::{
    bots::Bot,
    client::{
        display::Framing,
        run::{LiveRun, Play},
        viewer::{Filming, Transport},
    },
    config::Trial,
};

fn paused_at(fraction: f32, home: &Path) -> Game {
    let mut game = Game::new(Launch { replay: Some(bot_run(30.0)), ..launch(None) }, home, 60);
    game.trigger(Transport::PlayOrPause);
    game.trigger(Transport::Seek(fraction));
    game
}

fn is_filming(game: &Game) -> bool {
    game.app.world().contains_resource::<Filming>()
}

/// Gives a grey picture for each photograph that is asked for, and returns the game time of each.
fn photograph_until_done(game: &mut Game) -> Vec<f64> {
    let size = Extent3d { width: 1280, height: 720, ..default() };
    let grey =
        Image::new_fill(size, TextureDimension::D2, &[99; 4], TextureFormat::Bgra8UnormSrgb, RenderAssetUsages::all());
    let mut times = Vec::new();
    game.until(is_filming);
    while is_filming(game) {
        game.frames(1);
        let seconds = game.snapshot().seconds;
        let world = game.app.world_mut();
        let asked: Vec<_> = world.query_filtered::<Entity, With<Screenshot>>().iter(world).collect();
        for entity in asked {
            world.trigger(ScreenshotCaptured { entity, image: grey.clone() });
            world.despawn(entity);
            times.push(seconds);
        }
    }
    game.frames(2);
    times
}

#[test]
fn the_controls_hide_and_come_back_and_the_arena_takes_the_middle_meanwhile() {
    let home = tempdir().unwrap();
    let mut game = paused_at(0.5, home.path());
    for way_back in [KeyCode::KeyH, KeyCode::Escape, KeyCode::Enter] {
        game.choose("Hide the controls");
        game.wait(1.0);
        assert!(!game.mentions("Take over"));
        assert_eq!(game.get::<Framing>().centre(), Vec2::ZERO);
        game.tap(way_back);
        assert!(game.shows("Take over"), "{way_back:?}");
        assert!(game.shows("Paused"), "{way_back:?}");
    }
}

#[test]
#[ignore = "encodes two whole clips; scripts/test runs it"]
fn a_clip_is_of_the_ten_seconds_round_the_moment_or_of_the_best_chain() {
    let home = tempdir().unwrap();
    let mut game = paused_at(0.5, home.path());
    game.choose("Export a clip");
    let times = photograph_until_done(&mut game);
    assert_eq!(times.len(), 200);
    assert!((10.0..10.2).contains(&times[0]), "{}", times[0]);
    // A hit-stop takes a little of the ten seconds.
    assert!((19.0..20.2).contains(&times[199]), "{}", times[199]);
    assert!((game.snapshot().seconds - 15.0).abs() < 0.01);
    assert!(game.shows("Take over"));

    let file = fs::read_dir(home.path().join("exports")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(file.extension().unwrap(), "gif");
    let decoder = gif::Decoder::new(fs::File::open(file).unwrap()).unwrap();
    let hundredths: u16 = decoder.into_iter().map(|frame| frame.unwrap().delay).sum();
    assert_eq!(hundredths, 1000);

    game.trigger(Play::Trial(&Trial::all()[0]));
    game.play_as(Bot::Skilled);
    let last_link = game.get::<LiveRun>().best_chain_ticks as f64 / 120.0;
    game.choose("Clip the best chain");
    let times = photograph_until_done(&mut game);
    // The run's seconds are a sum of ticks, and may be a rounding error short.
    let filmed = times[0]..times[199] + 0.001;
    assert!(filmed.contains(&last_link), "{last_link} is not in {filmed:?}");
}

#[test]
fn a_clip_that_is_stopped_writes_nothing_and_gives_the_clock_back() {
    let home = tempdir().unwrap();
    let mut game = paused_at(0.5, home.path());
    game.choose("Export a clip");
    game.frames(30);
    game.tap(KeyCode::Escape);
    game.frames(2);
    assert_eq!(game.screen(), Screen::Viewer);
    assert!(game.shows("No clip was made: it was stopped"));
    assert!(!home.path().join("exports").exists());
    assert!(game.get::<Time<Real>>().delta_secs() < 0.02);
}
