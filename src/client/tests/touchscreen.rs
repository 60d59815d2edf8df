//! Playing, and working the menus, the lab and the editor, with fingers.

use bevy::{
    input::touch::TouchPhase::{Canceled, Ended, Started},
    ui_widgets::Slider,
    window::WindowFocused,
};

use super::{
    devices::{LANDSCAPE, PORTRAIT},
    game::*,
};
use crate::{
    client::{display::Framing, live_files::LiveConfig, run::Controls},
    intent::Intent,
};

fn intent(game: &Game) -> Intent {
    game.get::<Controls>()[Seat::FIRST].intent
}

#[track_caller]
fn assert_nothing_is_held(game: &Game) {
    assert_eq!(intent(game).movement, [0.0, 0.0]);
    assert!(!intent(game).fire);
}

pub(super) fn editing_on_a_phone(size: Vec2, home: &Path) -> Game {
    let mut game = Game::on_a_phone(None, size, home);
    game.choose_each(&["Workshop", "Edit it"]);
    game.take_up_the_touchscreen();
    game.wait(0.5);
    game
}

#[test]
fn three_fingers_move_aim_and_dash_at_once_with_either_hand() {
    for (size, is_left_handed) in [(PORTRAIT, false), (LANDSCAPE, true)] {
        let home = tempdir().unwrap();
        let mut game = Game::on_a_phone(Some(Mode::Rush), size, home.path());
        let mut walking_thumb = Vec2::new(80.0, size.y - 60.0);
        let mut aiming_thumb = size - 70.0;
        if is_left_handed {
            game.trigger(ChangeSettings::Turn(Setting::LeftHanded, 1));
            std::mem::swap(&mut walking_thumb, &mut aiming_thumb);
        }
        game.swipe(1, walking_thumb, Vec2::X * 60.0);
        game.swipe(2, aiming_thumb, Vec2::NEG_Y * 60.0);
        game.wait(0.5);
        game.finger_tap_on("DASH");
        assert_eq!(intent(&game).movement, [1.0, 0.0]);
        assert_eq!(intent(&game).aim, [0.0, 1.0]);
        assert!(intent(&game).fire);
        assert_eq!(game.snapshot().tally.dashes, 1);

        let framing = *game.get::<Framing>();
        for button in ["DASH", "REVERSE", "II"] {
            let clearance = framing.in_arena(game.place_of(button)).length() - game.snapshot().tuning.arena.radius;
            assert!(clearance / framing.arena_scale() > 33.0, "{button} lies on the arena");
        }
    }
}

#[test]
fn nothing_is_left_held_by_a_cancelled_finger_or_a_call() {
    let home = tempdir().unwrap();
    let mut game = Game::on_a_phone(Some(Mode::Rush), PORTRAIT, home.path());
    game.send(WindowFocused { window: game.window, focused: true });
    game.swipe(1, Vec2::new(80.0, 680.0), Vec2::NEG_X * 200.0);
    assert_eq!(intent(&game).movement, [-1.0, 0.0]);
    game.finger(1, Canceled, Vec2::ZERO);
    assert_nothing_is_held(&game);

    game.swipe(2, Vec2::new(80.0, 680.0), Vec2::X * 50.0);
    game.swipe(3, Vec2::new(280.0, 680.0), Vec2::X * 50.0);
    game.send(WindowFocused { window: game.window, focused: false });
    game.frames(3);
    assert_eq!(game.screen(), Screen::Paused);
    game.finger_tap_on("Resume");
    game.wait(0.5);
    assert_eq!(game.screen(), Screen::Playing);
    assert_nothing_is_held(&game);
    game.finger_tap_on("II");
    assert_eq!(game.screen(), Screen::Paused);
}

#[test]
fn a_drag_scrolls_a_menu_and_only_a_tap_chooses_from_it() {
    let home = tempdir().unwrap();
    let mut game = Game::on_a_phone(None, LANDSCAPE, home.path());
    let play = game.place_of("Play");
    assert!(game.place_of("More").y > 360.0);
    assert!(!game.shows("Settings"));
    game.swipe(1, play, Vec2::NEG_Y * 600.0);
    game.finger(1, Ended, play - Vec2::Y * 600.0);
    assert_eq!(game.screen(), Screen::Title);
    assert!(game.shows("Settings"));
    game.finger_tap_on("More");
    assert_eq!(game.screen(), Screen::More);
    game.finger_tap_on("Replays");

    // On a slow phone a whole tap may fall within one frame.
    let back = game.place_of("Back");
    game.send_finger(2, Started, back);
    game.finger(2, Ended, back);
    assert_eq!(game.screen(), Screen::More);
}

#[test]
fn a_finger_moves_the_labs_slider_and_not_the_hero() {
    let home = tempdir().unwrap();
    let mut game = Game::on_a_phone(Some(Mode::Lab), PORTRAIT, home.path());
    let highest_slider = game.boxes::<Slider>().into_iter().min_by(|a, b| a.min.y.total_cmp(&b.min.y)).unwrap();
    game.swipe(1, highest_slider.center(), Vec2::X * 40.0);
    assert_eq!(game.get::<LiveConfig>().unsaved().len(), 1);
    assert_eq!(intent(&game).movement, [0.0, 0.0]);
}

#[test]
fn a_finger_reaches_every_pack_of_a_timeline_that_is_longer_than_the_screen() {
    let home = tempdir().unwrap();
    let mut game = editing_on_a_phone(PORTRAIT, home.path());
    let tap_timeline = |game: &mut Game, x| {
        game.finger_tap(1, Vec2::new(x, 720.0));
        game.frames(2);
    };
    // Each pair of taps is 44 pixels apart.
    for (x, pack) in [(4.0, "1 of 5"), (48.0, "1 of 5"), (85.0, "2 of 5"), (129.0, "2 of 5")] {
        tap_timeline(&mut game, x);
        assert!(game.shows(pack), "{x} is not on pack {pack}");
    }
    game.swipe(2, Vec2::new(200.0, 720.0), Vec2::NEG_X * 190.0);
    game.finger(2, Ended, Vec2::new(10.0, 720.0));
    tap_timeline(&mut game, 270.0);
    assert!(game.shows("5 of 5"));
    assert!(!game.mentions("Not saved"));

    game.finger_tap_on("+ Pack");
    game.frames(2);
    tap_timeline(&mut game, 270.0);
    assert!(game.shows("6 of 6"), "a new pack is brought into view");
}

#[test]
fn the_editors_panel_keeps_its_scroll_when_its_rows_change() {
    let home = tempdir().unwrap();
    let mut game = editing_on_a_phone(LANDSCAPE, home.path());
    let top = game.place_of("Undo");
    game.swipe(1, top + Vec2::Y * 100.0, Vec2::NEG_Y * 40.0);
    game.finger(1, Ended, top + Vec2::Y * 60.0);
    let scrolled = game.place_of("Undo");
    assert!(scrolled.y < top.y - 30.0, "from {top} to {scrolled}");
    game.finger_tap_on("+ Pack");
    game.frames(2);
    assert!(game.mentions("Which pack"));
    assert_eq!(game.place_of("Undo").y, scrolled.y);
}
