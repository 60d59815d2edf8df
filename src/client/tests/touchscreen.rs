use bevy::{
    input::touch::TouchPhase::{self, *},
    ui::UiGlobalTransform,
    ui_widgets::{Button, Slider},
    window::{WindowEvent, WindowFocused},
};

use super::game::*;
use crate::client::{display::Framing, live_files::LiveConfig, run::Controls, viewer::Watch};

const SHAPES: [Vec2; 2] = [Vec2::new(360.0, 740.0), Vec2::new(740.0, 360.0)];

fn phone(mode: Option<Mode>, size: Vec2, home: &Path) -> Game {
    let mut game = Game::new(launch(mode), home, 60);
    game.app.world_mut().get_mut::<Window>(game.window).unwrap().resolution.set(size.x, size.y);
    game.send(bevy::window::WindowResized { window: game.window, width: size.x, height: size.y });
    game.touch(9, Started, Vec2::ONE);
    game.touch(9, Ended, Vec2::ONE);
    game.wait(1.0);
    game
}

impl Game {
    fn send_touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let input = TouchInput { phase, position, window: self.window, force: None, id };
        self.send(input);
        self.send(WindowEvent::TouchInput(input));
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send_touch(id, phase, position);
        self.frames(2);
    }

    fn swipe(&mut self, id: u64, from: Vec2, by: Vec2) {
        self.touch(id, Started, from);
        self.touch(id, Moved, from + by / 2.0);
        self.touch(id, Moved, from + by);
    }

    #[track_caller]
    fn touchscreen_words(&mut self, words: &str) {
        let place = self.place_of(words);
        [Started, Ended].into_iter().for_each(|phase| self.touch(7, phase, place));
    }

    /// The boxes on screen of whatever has the component.
    fn boxes<C: Component>(&mut self) -> Vec<Rect> {
        let mut nodes = self.app.world_mut().query_filtered::<(&ComputedNode, &UiGlobalTransform), With<C>>();
        let shown = nodes.iter(self.app.world()).filter(|(node, _)| !node.is_empty());
        shown.map(|(node, place)| Rect::from_center_size(place.translation, node.size)).collect()
    }

    fn steering(&self) -> ([f32; 2], bool) {
        let intent = self.get::<Controls>().intent;
        (intent.movement, intent.fire)
    }
}

#[test]
fn three_fingers_move_aim_and_dash_at_once_with_either_hand() {
    for (size, is_left_handed) in [(SHAPES[0], false), (SHAPES[1], true)] {
        let home = tempdir().unwrap();
        let mut game = phone(Some(Mode::Rush), size, home.path());
        let mut sides = [Vec2::new(80.0, size.y - 60.0), size - 70.0];
        if is_left_handed {
            game.trigger(ChangeSettings::Turn(Setting::LeftHanded, 1));
            sides.reverse();
        }
        game.swipe(1, sides[0], Vec2::X * 60.0);
        game.swipe(2, sides[1], Vec2::NEG_Y * 60.0);
        game.wait(0.5);
        game.touchscreen_words("DASH");
        assert_eq!((game.steering().0, game.get::<Controls>().intent.aim), ([1.0, 0.0], [0.0, 1.0]));
        assert!(game.snapshot().tally.dashes == 1 && game.steering().1);

        let framing = *game.get::<Framing>();
        for button in ["DASH", "REVERSE", "II"].map(|words| game.place_of(words)) {
            let clearance = framing.in_arena(button).length() - game.snapshot().tuning.arena.radius;
            assert!(clearance / framing.arena_scale() > 33.0, "a button at {button} lies on the arena");
        }
    }
}

#[test]
fn nothing_is_left_held_by_a_cancelled_finger_or_a_call() {
    let home = tempdir().unwrap();
    let mut game = phone(Some(Mode::Rush), SHAPES[0], home.path());
    game.send(WindowFocused { window: game.window, focused: true });
    game.swipe(1, Vec2::new(80.0, 680.0), Vec2::NEG_X * 200.0);
    assert_eq!(game.steering().0, [-1.0, 0.0]);
    game.touch(1, Canceled, Vec2::ZERO);
    assert_eq!(game.steering(), ([0.0; 2], false));

    game.swipe(2, Vec2::new(80.0, 680.0), Vec2::X * 50.0);
    game.swipe(3, Vec2::new(280.0, 680.0), Vec2::X * 50.0);
    game.send(WindowFocused { window: game.window, focused: false });
    game.frames(3);
    assert_eq!(game.screen(), Screen::Paused);
    game.touchscreen_words("Resume");
    game.wait(0.5);
    assert_eq!((game.screen(), game.steering()), (Screen::Playing, ([0.0; 2], false)));
    game.touchscreen_words("II");
    assert_eq!(game.screen(), Screen::Paused);
}

#[test]
fn every_target_is_44_pixels_and_no_text_is_tiny_or_off_the_side() {
    use Screen::*;
    let screens =
        [Title, Modes, Practice, HowToPlay, Robots, Scores, DailyBoard, Replays, Feats, Settings, Controls, Credits];
    for size in SHAPES {
        let home = tempdir().unwrap();
        let check = |game: &mut Game| {
            game.frames(4);
            let (screen, scale) = (game.screen(), game.get::<Framing>().ui_scale);
            let targets = [game.boxes::<Button>(), game.boxes::<Slider>()].concat();
            assert!(!targets.is_empty() && targets.iter().all(|at| at.size().min_element() >= 44.0), "{screen:?}");
            let outside = game.boxes::<Text>().into_iter().find(|at| at.min.x < 0.0 || at.max.x > size.x);
            assert_eq!(outside, None, "{screen:?} at {size}");
            let mut texts = game.app.world_mut().query::<(&Text, &TextFont, &ComputedNode)>();
            for (text, font, _) in
                texts.iter(game.app.world()).filter(|(text, _, node)| text.len() > 2 && !node.is_empty())
            {
                assert!(
                    matches!(font.font_size, FontSize::Px(units) if units * scale > 11.9),
                    "{text:?} on {screen:?}"
                );
            }
        };
        let mut game = phone(None, size, home.path());
        for screen in screens.into_iter().chain([SendRuns, Workshop, Paused, LabValues, Ended]) {
            game.trigger(Goto::Swap(screen));
            check(&mut game);
        }
        game.trigger(Watch(super::replays::bot_run(2.0)));
        check(&mut game);
        check(&mut phone(Some(Mode::Lab), size, home.path()));
    }
}

#[test]
fn a_drag_scrolls_a_menu_and_only_a_tap_chooses_from_it() {
    let home = tempdir().unwrap();
    let mut game = phone(None, SHAPES[1], home.path());
    let play = game.place_of("Play");
    assert!(game.place_of("Credits").y > 360.0);
    game.swipe(1, play, Vec2::NEG_Y * 600.0);
    game.touch(1, Ended, play - Vec2::Y * 600.0);
    assert_eq!(game.screen(), Screen::Title);
    game.touchscreen_words("Credits");
    assert_eq!(game.screen(), Screen::Credits);
    // On a slow phone a whole tap may fall within one frame.
    let back = game.place_of("Back");
    game.send_touch(2, Started, back);
    game.touch(2, Ended, back);
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn a_finger_moves_the_labs_slider_and_not_the_hero() {
    let home = tempdir().unwrap();
    let mut game = phone(Some(Mode::Lab), SHAPES[0], home.path());
    let slider = game.boxes::<Slider>().into_iter().min_by(|a, b| a.min.y.total_cmp(&b.min.y)).unwrap();
    game.swipe(1, slider.center(), Vec2::X * 40.0);
    assert_eq!((game.get::<LiveConfig>().unsaved().len(), game.steering().0), (1, [0.0; 2]));
}

fn editing_on_a_phone(size: Vec2, home: &Path) -> Game {
    let mut game = phone(None, size, home);
    ["Workshop", "Edit it"].into_iter().for_each(|row| game.choose(row));
    [Started, Ended].into_iter().for_each(|phase| game.touch(9, phase, Vec2::ONE));
    game.wait(0.5);
    game
}

#[test]
fn a_finger_reaches_every_pack_of_a_timeline_that_is_longer_than_the_screen() {
    let home = tempdir().unwrap();
    let mut game = editing_on_a_phone(SHAPES[0], home.path());
    let tap = |game: &mut Game, x| {
        [Started, Ended].into_iter().for_each(|phase| game.touch(1, phase, Vec2::new(x, 720.0)));
        game.frames(2);
    };
    // Each pair of taps is 44 pixels apart.
    for (x, pack) in [(4.0, "1 of 5"), (48.0, "1 of 5"), (85.0, "2 of 5"), (129.0, "2 of 5")] {
        tap(&mut game, x);
        assert!(game.shows(pack), "{x} is not on pack {pack}");
    }
    game.swipe(2, Vec2::new(200.0, 720.0), Vec2::NEG_X * 190.0);
    game.touch(2, Ended, Vec2::new(10.0, 720.0));
    tap(&mut game, 270.0);
    assert!(game.shows("5 of 5") && !game.shows("Not saved"));

    game.touchscreen_words("+ Pack");
    game.frames(2);
    tap(&mut game, 270.0);
    assert!(game.shows("6 of 6"), "a new pack is brought into view");
}

#[test]
fn the_editors_panel_keeps_its_scroll_when_its_rows_change() {
    let home = tempdir().unwrap();
    let mut game = editing_on_a_phone(SHAPES[1], home.path());
    let top = game.place_of("Edit");
    game.swipe(1, top + Vec2::Y * 100.0, Vec2::NEG_Y * 40.0);
    game.touch(1, Ended, top + Vec2::Y * 60.0);
    let scrolled = game.place_of("Edit");
    assert!(scrolled.y < top.y - 30.0, "from {top} to {scrolled}");
    game.touchscreen_words("+ Pack");
    game.frames(2);
    assert_eq!((game.shows("Its packs"), game.place_of("Edit").y), (true, scrolled.y));
}

#[test]
fn prompts_and_the_layout_follow_the_device_in_use() {
    let home = tempdir().unwrap();
    let mut game = phone(Some(Mode::Training), SHAPES[1], home.path());
    assert!(game.shows_in_arena("Move with your left thumb"));
    game.tap(KeyCode::F24);
    assert!(game.shows_in_arena("Move with WASD"));
    assert!(game.get::<Framing>().ui_scale < 0.4);
}

#[test]
fn a_notice_keeps_off_the_hud_and_the_editors_panel_off_its_timeline() {
    use crate::client::{notices::Notice, ui::kit::Scrolls};
    for size in SHAPES {
        let home = tempdir().unwrap();
        let mut game = phone(Some(Mode::Rush), size, home.path());
        let hud = game.boxes::<Text>();
        game.send(Notice(
            "A notice that is long enough to need the whole width of a phone, and then some more.".into(),
        ));
        game.frames(3);
        let mut texts = game.app.world_mut().query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        let (_, node, place) = texts.iter(game.app.world()).find(|(text, ..)| text.contains("A notice")).unwrap();
        let notice = Rect::from_center_size(place.translation, node.size);
        assert!(hud.iter().all(|text| text.intersect(notice).is_empty()), "{notice:?} at {size}");

        let mut game = editing_on_a_phone(size, home.path());
        let [one, other] = game.boxes::<Scrolls>()[..] else { panic!("there is a panel and a timeline") };
        assert!(one.intersect(other).height() < 1.0, "{one:?} and {other:?}");
        game.move_to("Undo, redo", |game| game.tap(KeyCode::ArrowDown));
        assert!(game.shows("Ctrl+Z"));
        [Started, Ended].into_iter().for_each(|phase| game.touch(9, phase, Vec2::ONE));
        assert!(!game.shows("Ctrl+Z"));
    }
}
