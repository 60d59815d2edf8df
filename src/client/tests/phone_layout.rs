//! How the interface is laid out on a phone, held either way.

use bevy::{
    ui::UiGlobalTransform,
    ui_widgets::{Button, Slider},
};

use super::{
    devices::{LANDSCAPE, PORTRAIT},
    game::*,
    menus::MENUS,
    replays::bot_run,
    touchscreen::editing_on_a_phone,
};
use crate::client::{display::Framing, notices::Notice, ui::kit::Scrolls, viewer::Watch};

fn assert_suits_a_phone(game: &mut Game, size: Vec2) {
    game.frames(4);
    let place = format!("{:?} at {size}", game.screen());

    let targets = [game.boxes::<Button>(), game.boxes::<Slider>()].concat();
    assert!(!targets.is_empty(), "{place}");
    for target in targets {
        assert!(target.size().min_element() >= 44.0, "{target:?} on {place}");
    }

    let off_the_side = game.boxes::<Text>().into_iter().find(|text| text.min.x < 0.0 || text.max.x > size.x);
    assert_eq!(off_the_side, None, "{place}");
    assert_eq!(game.fits(), Ok(()), "{place}");

    let ui_scale = game.get::<Framing>().ui_scale;
    let mut texts = game.app.world_mut().query::<(&Text, &TextFont, &ComputedNode)>();
    for (text, font, node) in texts.iter(game.app.world()) {
        if text.len() > 2 && !node.is_empty() {
            assert!(matches!(font.font_size, FontSize::Px(units) if units * ui_scale > 11.9), "{text:?} on {place}");
        }
    }
}

#[test]
fn every_target_is_44_pixels_and_no_text_is_tiny_or_off_the_side() {
    for size in [PORTRAIT, LANDSCAPE] {
        let home = tempdir().unwrap();
        let mut game = Game::on_a_phone(None, size, home.path());
        for screen in MENUS {
            game.trigger(Goto::Swap(screen));
            assert_suits_a_phone(&mut game, size);
        }
        game.trigger(Watch::new(bot_run(2.0)));
        assert_suits_a_phone(&mut game, size);
        assert_suits_a_phone(&mut Game::on_a_phone(Some(Mode::Lab), size, home.path()), size);
    }
}

#[test]
fn prompts_and_the_layout_follow_the_device_in_use() {
    let home = tempdir().unwrap();
    let mut game = Game::on_a_phone(Some(Mode::Training), LANDSCAPE, home.path());
    assert!(game.shows_in_arena("Move with your left thumb"));
    game.tap(KeyCode::F24);
    assert!(game.shows_in_arena("Move with WASD"));
    assert!(game.get::<Framing>().ui_scale < 0.4);
}

#[test]
fn a_notice_keeps_off_the_hud() {
    for size in [PORTRAIT, LANDSCAPE] {
        let home = tempdir().unwrap();
        let mut game = Game::on_a_phone(Some(Mode::Rush), size, home.path());
        let hud = game.boxes::<Text>();
        let long = "A notice that is long enough to need the whole width of a phone, and then some more.";
        game.send(Notice(long.into()));
        game.frames(3);
        let mut texts = game.app.world_mut().query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        let (_, node, place) = texts.iter(game.app.world()).find(|(text, ..)| text.contains(long)).unwrap();
        let notice = Rect::from_center_size(place.translation, node.size);
        assert!(hud.iter().all(|text| text.intersect(notice).is_empty()), "{notice:?} at {size}");
        assert_eq!(game.fits(), Ok(()), "at {size}");
    }
}

#[test]
fn the_editors_panel_keeps_off_its_timeline_and_names_keys_only_to_a_keyboard() {
    for size in [PORTRAIT, LANDSCAPE] {
        let home = tempdir().unwrap();
        let mut game = editing_on_a_phone(size, home.path());
        let [one, other] = game.boxes::<Scrolls>()[..] else { panic!("there is a panel and a timeline") };
        assert!(one.intersect(other).height() < 1.0, "{one:?} and {other:?}");
        assert_eq!(game.fits(), Ok(()), "at {size}");

        game.move_down_to("Undo");
        assert!(game.shows("Ctrl+Z"));
        game.take_up_the_touchscreen();
        assert!(!game.mentions("Ctrl+Z"));
    }
}
