//! How the window behaves on a desktop.

use std::{fs, path::Path, process::Command, thread::sleep, time::Duration};

use crate::display::*;

fn settings_in(home: &Path) -> serde_json::Value {
    save_in(home)["settings"].take()
}

/// The memory that a process has taken for itself, without the files that it has mapped.
fn megabytes_of(process: &Process) -> u32 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id())).unwrap();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    kilobytes.trim().trim_end_matches(" kB").parse::<u32>().unwrap() / 1024
}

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
        assert_eq!(output.status.code(), Some(1), "{error}");
        assert!(error.contains(says), "{error}");
        assert!(error.contains("doomsweep sim"), "{error}");
        assert!(!error.contains("panic"), "{error}");
    }
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn with_no_vulkan_driver_it_draws_with_open_gl() {
    let display = Display::start();
    let home = tempfile::tempdir().unwrap();
    let no_driver = home.path().join("none.json");
    let mut command = display.game(home.path(), "play");
    command.env("VK_ICD_FILENAMES", &no_driver).env("VK_DRIVER_FILES", &no_driver);
    let _game = Process::start(&mut command);
    display.await_title();
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn forty_sizes_cost_little_memory_and_the_last_is_remembered() {
    let display = Display::start();
    let home = tempfile::tempdir().unwrap();
    let game = display.start_game(home.path(), "play");
    display.await_title();
    sleep(Duration::from_secs(5));
    let before = megabytes_of(&game);
    for step in 1..=40 {
        let width = 700 + 14 * step;
        let height = 400 + 8 * step;
        display.on_window(&format!("windowsize {width} {height}"));
        // The save says when the game has seen a size.
        wait_for("the new size", || settings_in(home.path())["window_size"][0] == width);
    }
    wait_for("the memory to come back", || megabytes_of(&game) < before + 50);

    drop(game);
    let _again = display.start_game(home.path(), "play");
    wait_for("the last size", || display.on_window("getwindowgeometry").contains("1260x720"));
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn the_pointer_is_confined_in_a_fight_and_free_in_a_menu() {
    let display = Display::start();
    let home = tempfile::tempdir().unwrap();
    let _game = display.start_game(home.path(), "--mode practice");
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
        let display = Display::start();
        let home = tempfile::tempdir().unwrap();
        let mut game = display.start_game(home.path(), &format!("--mode endless {EASY_KILLS}"));
        display.shrink_and_focus();
        let has_score =
            || fs::read_to_string(home.path().join("doomsweep/save.json")).is_ok_and(|save| save.contains("\"score\""));
        display.fire_until("a score", has_score);
        let kill = format!("kill -{signal} {}", game.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        wait_for("the game to end", || game.0.try_wait().unwrap().is_some());
        assert_eq!(game.0.wait().unwrap().code(), status, "{signal}");
        assert!(has_score(), "{signal}");
    }
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn a_maximised_window_keeps_its_ordinary_size_and_alt_enter_goes_fullscreen() {
    let display = Display::start();
    let home = tempfile::tempdir().unwrap();
    let _window_manager = Process::start(&mut display.command("openbox", ""));
    let wmctrl = |arguments| display.command("wmctrl", arguments).output().unwrap().status.success();
    wait_for("the window manager", || wmctrl("-m"));
    let _game = display.start_game(home.path(), "play");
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
