//! What the real renderer draws.

use std::{
    fs::{self, File},
    ops::Range,
    path::Path,
    thread::sleep,
    time::Duration,
};

use serde_json::json;

use crate::display::*;

/// Measures the beam's core across a column in which nothing else has its red at full.
fn core_width_in_units(picture: &Picture) -> f32 {
    let column = WIDTH / 2 + (300.0 * PIXELS_PER_UNIT) as u32;
    (0..HEIGHT).filter(|&row| picture.pixel(column, row)[0] >= 225).count() as f32 / PIXELS_PER_UNIT
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn the_drawn_core_is_as_wide_as_the_kill_radius_says() {
    let display = Display::start();
    let home = tempfile::tempdir().unwrap();
    let config = home.path().join("doomsweep.toml");
    fs::write(&config, "laser.kill_radius = 14").unwrap();
    let arguments = "--config doomsweep.toml --set laser.seconds_per_turn=600 --set spawn.rest_seconds=60";
    let _game = display.start_game(home.path(), arguments);

    display.await_title();
    display.on_window("windowfocus --sync key Return");
    display.await_picture("a core 28 wide", |picture| (core_width_in_units(picture) - 28.0).abs() < 2.5);
    fs::write(&config, "laser.kill_radius = 40").unwrap();
    display.await_picture("a core 80 wide", |picture| (core_width_in_units(picture) - 80.0).abs() < 2.5);
    display.xdotool("key Escape");
    display.await_picture("the pause menu", |picture| (200..400).any(|row| picture.is_highlighted(700..800, row)));
}

/// The bright edge of the arena's rim and the dark deck inside it, as distances from the hub in the arena's units.
const RIM: Range<u32> = 478..498;
const DECK: Range<u32> = 380..440;

/// The mean of red, green and blue over the upper left of a ring, from 0 to 255. Nothing moves there.
fn brightness(picture: &Picture, ring: Range<u32>) -> f64 {
    let mut levels = Vec::new();
    for radius in ring {
        let pixels = f64::from(radius as f32 * PIXELS_PER_UNIT);
        for degrees in 20..70 {
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            let column = WIDTH / 2 - (pixels * cos) as u32;
            let row = HEIGHT / 2 - (pixels * sin) as u32;
            levels.extend(picture.pixel(column, row).iter().map(|&level| f64::from(level)));
        }
    }
    levels.iter().sum::<f64>() / levels.len() as f64
}

/// Starts a run in which next to nothing happens, with its log in `home`, and waits until the deck has faded in.
fn start_still_scene(display: &Display, home: &Path, has_bloom: bool) -> Process {
    // A software renderer gets no bloom unless the save asks for it, and Auto would drop to Low, which has none.
    let save = json!({ "format": 3, "settings": { "bloom": has_bloom, "graphics": "high" } });
    fs::create_dir(home.join("doomsweep")).unwrap();
    fs::write(home.join("doomsweep/save.json"), save.to_string()).unwrap();
    // This seed picks the first wave that has no fixtures.
    let arguments = "--mode practice --seed 5 --set spawn.rest_seconds=60 \
        --set laser.seconds_per_turn=600 --set laser.start_degrees=-90";
    let log = File::create(home.join("log")).unwrap();
    let game = Process::start(display.game(home, arguments).env_remove("RUST_LOG").stderr(log));

    wait_for("a lit deck that no longer changes", || {
        let before = brightness(&display.picture(), DECK);
        sleep(Duration::from_secs(2));
        before > 20.0 && brightness(&display.picture(), DECK) == before
    });
    game
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn bloom_makes_what_is_bright_glow_leaves_what_is_dark_alone_and_logs_no_error() {
    let picture_with = |has_bloom| {
        let display = Display::start();
        let home = tempfile::tempdir().unwrap();
        let mut game = start_still_scene(&display, home.path(), has_bloom);
        let picture = display.picture();
        let log = fs::read_to_string(home.path().join("log")).unwrap();
        assert_eq!(game.0.try_wait().unwrap(), None, "the game has ended: {log}");
        assert!(!log.contains("ERROR"), "{log}");
        assert!(!log.contains("panicked"), "{log}");
        picture
    };
    let plain = picture_with(false);
    let bloomed = picture_with(true);

    // The glow is gentle: it adds between two and three levels to the rim.
    let gain = |ring: Range<u32>| brightness(&bloomed, ring.clone()) - brightness(&plain, ring);
    assert!((1.0..20.0).contains(&gain(RIM)), "the rim gains {}", gain(RIM));
    assert!(gain(DECK).abs() < 0.5, "the deck gains {}", gain(DECK));
}
