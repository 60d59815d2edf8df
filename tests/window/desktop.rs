//! How the window behaves on a desktop.

use std::{fs, process::Command, thread::sleep, time::Duration};

use crate::display::*;

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn with_no_graphics_adapter_or_a_dead_display_it_says_so() {
    let display = Display::start();
    // A stopped server would not do for the dead display, because the next test's server takes its number.
    for (name, value, says) in
        [("WGPU_BACKEND", "metal", "no graphics adapter"), ("DISPLAY", "unix/:9999", "no display")]
    {
        let output = display.command(env!("CARGO_BIN_EXE_doomsweep"), "play").env(name, value).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1)
                && error.contains(says)
                && error.contains("doomsweep sim")
                && !error.contains("panic"),
            "{error}"
        );
    }
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn with_no_vulkan_driver_it_draws_with_open_gl() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let no_drivers = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, home.path().join("none.json")));
    let _game = Process(display.game(home.path(), "play").envs(no_drivers).spawn().unwrap());
    display.await_title();
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn forty_sizes_cost_little_memory_and_the_last_is_remembered() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let game = Process(display.game(home.path(), "play").spawn().unwrap());
    let megabytes = || {
        let status = fs::read_to_string(format!("/proc/{}/status", game.0.id())).unwrap();
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
        kilobytes.trim().trim_end_matches(" kB").parse::<u32>().unwrap() / 1024
    };
    // The save says when the game has seen a size.
    let resize = |width: u32, height: u32| {
        display.on_window(&format!("windowsize {width} {height}"));
        let saved = || {
            serde_json::from_slice::<serde_json::Value>(&fs::read(home.path().join("doomsweep/save.json")).ok()?).ok()
        };
        wait_for("the new size", || saved().is_some_and(|save| save["settings"]["window_size"][0] == width));
    };
    display.await_title();
    sleep(Duration::from_secs(5));
    let before = megabytes();
    (1..=40).for_each(|step| resize(700 + 14 * step, 400 + 8 * step));
    wait_for("the memory to come back", || megabytes() < before + 50);

    drop(game);
    let _again = Process(display.game(home.path(), "play").spawn().unwrap());
    wait_for("the last size", || display.on_window("getwindowgeometry").contains("1260x720"));
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn the_pointer_is_confined_in_a_fight_and_free_in_a_menu() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let _game = Process(display.game(home.path(), "--mode practice").spawn().unwrap());
    display.shrink_and_focus();
    let gets_out = || display.xdotool("mousemove 100 100 mousemove 1000 600 getmouselocation").starts_with("x:1000 ");
    wait_for("the pointer to be confined", || !gets_out());
    display.xdotool("key Escape");
    wait_for("the pointer to be free", gets_out);
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn a_score_outlives_any_signal() {
    for (signal, status) in [("INT", Some(0)), ("TERM", Some(0)), ("KILL", None)] {
        let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
        let mut game = Process(display.game(home.path(), &format!("--mode endless {EASY_KILLS}")).spawn().unwrap());
        display.shrink_and_focus();
        let has_score =
            || fs::read_to_string(home.path().join("doomsweep/save.json")).is_ok_and(|save| save.contains("\"score\""));
        display.fire_until("a score", has_score);
        assert!(
            Command::new("sh").args(["-c", &format!("kill -{signal} {}", game.0.id())]).status().unwrap().success()
        );
        wait_for("the game to end", || game.0.try_wait().unwrap().is_some());
        assert!(game.0.wait().unwrap().code() == status && has_score(), "{signal}");
    }
}

fn settings_in(home: &std::path::Path) -> serde_json::Value {
    let save = fs::read(home.join("doomsweep/save.json")).unwrap_or_default();
    serde_json::from_slice::<serde_json::Value>(&save).unwrap_or_default()["settings"].take()
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn a_maximised_window_keeps_its_ordinary_size_and_alt_enter_goes_fullscreen() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let _window_manager = Process(display.command("openbox", "").spawn().unwrap());
    let wmctrl = |arguments| display.command("wmctrl", arguments).output().unwrap().status.success();
    wait_for("the window manager", || wmctrl("-m"));
    let _game = Process(display.game(home.path(), "play").spawn().unwrap());
    display.await_title();
    let ordinary = serde_json::json!([500, 300]);
    assert!(wmctrl("-r Doomsweep -b remove,maximized_vert,maximized_horz"));
    display.on_window("windowsize 500 300");
    wait_for("the ordinary size", || settings_in(home.path())["window_size"] == ordinary);
    assert!(wmctrl("-r Doomsweep -b add,maximized_vert,maximized_horz"));
    wait_for("it to be maximised", || settings_in(home.path())["maximised"] == true);

    display.on_window("windowactivate --sync");
    display.xdotool("key alt+Return");
    wait_for("fullscreen", || display.on_window("getwindowgeometry").contains("1280x720"));
    wait_for("the setting", || settings_in(home.path())["fullscreen"] == true);
    assert_eq!(settings_in(home.path())["window_size"], ordinary);
}
