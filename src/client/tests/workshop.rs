use super::game::*;
use crate::{
    client::{
        display::Framing,
        live_files::{LiveCampaign, LiveConfig},
        platform::Host,
        run::LiveRun,
    },
    config::{Campaign, Config},
    replay::Replay,
};

pub(super) const MINE: &str = "# Mine.\nformat = 1\n\n[[waves]]\nname = \"One\" # for now\npattern = \"steady\"\n\
    packs = [{ robot = \"grunt\", count = 4 }, { robot = \"sniper\", count = 4 }]\n";

pub(super) fn with_my_campaign(mode: Option<Mode>, home: &Path) -> Game {
    let (path, mut launch, mut host): (_, _, Host) = (home.join("mine.toml"), launch(mode), host(home));
    fs::write(&path, MINE).unwrap();
    // A death would hold up the next tick.
    launch.config.set("hero.protection_seconds", "60").unwrap();
    (launch.setup.campaign, host.campaign_path) = (Campaign::load(&path).unwrap(), Some(path));
    Game::on_host(launch, host, 20)
}

pub(super) fn editing(home: &Path) -> Game {
    let mut game = with_my_campaign(None, home);
    ["Workshop", "Edit it"].into_iter().for_each(|row| game.choose(row));
    game.wait(0.3);
    game
}

pub(super) fn saved(game: &mut Game, home: &Path) -> Campaign {
    game.choose("Save");
    Campaign::load(home.join("mine.toml")).unwrap()
}

fn drag(game: &mut Game, from: Vec2, to: Vec2) {
    game.point_at(from);
    game.left_button(ButtonState::Pressed);
    [0.3, 0.7, 1.0].into_iter().for_each(|share| game.point_at(from.lerp(to, share)));
    game.left_button(ButtonState::Released);
}

pub(super) fn on_screen(game: &Game, point: Vec2) -> Vec2 {
    game.get::<Framing>().in_interface(point) * game.get::<Framing>().ui_scale
}

#[test]
fn a_saved_campaign_file_restarts_the_wave_and_a_broken_one_changes_nothing() {
    let home = tempdir().unwrap();
    let mut game = with_my_campaign(Some(Mode::Practice), home.path());
    game.until(|game| !game.snapshot().robots.is_empty());
    for harmless in [MINE.replace("steady", "stedy"), MINE.replace("# Mine", "# Still mine")] {
        fs::write(home.path().join("mine.toml"), &harmless).unwrap();
        game.wait(0.4);
        assert!(
            game.snapshot().wave.seconds > 2.0 && game.shows("did you mean `steady`") == harmless.contains("stedy")
        );
    }
    fs::write(home.path().join("mine.toml"), MINE.replace("steady", "twin").replace("grunt", "bomber")).unwrap();
    game.wait(0.4);
    assert!(
        game.snapshot().wave.seconds < 0.4
            && game.snapshot().robots.is_empty()
            && game.notices().contains("starts again")
    );
    game.until(|game| !game.snapshot().robots.is_empty());
    assert_eq!((game.snapshot().robots[0].kind, game.snapshot().laser.arms.len()), (RobotKind::Bomber, 2));

    game.tap(KeyCode::Escape);
    game.quit();
    let file = fs::read_dir(home.path().join("replays")).unwrap().next().unwrap().unwrap();
    assert_eq!(Replay::load(file.path()).unwrap().verify(), Ok(game.get::<LiveRun>().report()));
}

#[test]
fn arms_and_pivots_are_dragged_while_the_pattern_turns_and_each_drag_is_one_undo() {
    let home = tempdir().unwrap();
    let mut game = editing(home.path());
    let angle = game.snapshot().laser.arms[0].angle;
    let [hub, aside] = [Vec2::ZERO, Vec2::new(96.0, -144.0)].map(|point| on_screen(&game, point));
    drag(&mut game, hub, aside);
    assert!(game.snapshot().laser.arms[0].angle > angle && game.shows("Pivot x") && game.fits());
    assert_eq!(saved(&mut game, home.path()).pattern("steady_2").arms[0].pivot, [0.2, -0.3]);

    let (arm, wanted) = (game.snapshot().laser.arms[0], Vec2::new(-150.0, -144.0));
    let tip = arm.line().inside_disc(0.92 * 480.0).unwrap().end().into();
    let [tip, goal] = [tip, wanted].map(|point| on_screen(&game, point));
    drag(&mut game, tip, goal);
    assert!(wanted.distance(game.snapshot().laser.arms[0].line().end().into()) < 20.0);

    game.key(KeyCode::ControlLeft, ButtonState::Pressed);
    (0..2).for_each(|_| game.tap(KeyCode::KeyZ));
    game.key(KeyCode::ControlLeft, ButtonState::Released);
    assert_eq!(*saved(&mut game, home.path()).texts[1], *MINE);
}

#[test]
fn packs_are_added_and_moved_on_the_timeline_and_the_wave_is_named_rated_played_and_saved() {
    let home = tempdir().unwrap();
    let mut game = editing(home.path());
    game.choose("Name");
    game.type_text("\u{8}\u{8} \"Él\" \n");
    game.click("+ Pack");
    game.turn_to("Robot", "bomber");
    drag(&mut game, Vec2::new(1100.0, 700.0), Vec2::new(40.0, 700.0));
    game.choose("Bots rate it");
    assert!((0..20_000).any(|_| (game.frames(1), game.shows("skilled: ")).1) && game.shows("deaths in"));

    game.tap(KeyCode::KeyP);
    game.until(|game| !game.snapshot().robots.is_empty());
    assert_eq!((game.screen(), game.snapshot().robots[0].kind), (Screen::Playing, RobotKind::Bomber));
    game.tap(KeyCode::KeyP);
    game.frames(2);
    let expected = MINE.replace("\"One\"", "'O \"Él\"'").replace("[{", "[{ robot = \"bomber\", count = 6 }, {");
    assert_eq!(*saved(&mut game, home.path()).texts[1], expected);
}

#[test]
fn unsaved_work_outlives_the_game_another_campaign_and_a_file_that_changed_meanwhile() {
    let home = tempdir().unwrap();
    let speed_in = |name: &str| Campaign::load(home.path().join("campaigns").join(name)).unwrap().waves[0].laser_speed;
    let mut game = editing(home.path());
    game.turn_to("Laser speed", "1.1");
    fs::write(home.path().join("mine.toml"), MINE.replace("One", "Theirs")).unwrap();
    assert_eq!(saved(&mut game, home.path()).waves[0].name, "Theirs");
    assert!(speed_in("campaign.toml") == 1.1 && game.notices().contains("has changed meanwhile"));
    game.turn_to("Laser speed", "1.25");
    game.wait(1.0);
    drop(game);

    let mut game = Game::at_title(home.path());
    ["Workshop", "Go on editing"].into_iter().for_each(|row| game.choose(row));
    game.frames(2);
    assert!(game.shows("1.25") && game.shows("Not saved"));
    game.tap(KeyCode::Escape);
    game.choose("New campaign");
    assert_eq!((game.screen(), speed_in("unsaved.toml")), (Screen::Editor, 1.25));
}

#[test]
fn a_shared_code_and_dropped_files_come_into_force_and_can_be_put_away() {
    let [theirs, mine] = [(); 2].map(|()| tempdir().unwrap());
    let mut author = with_my_campaign(None, theirs.path());
    author.drop_file(&theirs.path().join("thick.toml"), "\u{feff}[laser]\r\nkill_radius = 33\r\n");
    ["Workshop", "Share it"].into_iter().for_each(|row| author.choose(row));
    let code = fs::read(theirs.path().join("exports/doomsweep-share-code.txt")).unwrap();

    let mut game = Game::at_title(mine.path());
    game.drop_file(&mine.path().join("bad.toml"), MINE.replace("4", "400"));
    assert!(game.notices().contains("bad.toml:7: `waves[1].packs[1].count` must be"), "{}", game.notices());
    game.drop_file(&mine.path().join("code.txt"), code);
    ["Workshop", "Play it"].into_iter().for_each(|row| game.choose(row));
    let Snapshot { tuning, wave, setup, .. } = game.snapshot();
    assert!(
        tuning.laser.kill_radius == 33.0
            && wave.design.name == "One"
            && game.get::<LiveRun>().table(setup).unwrap().category.custom
    );

    game.tap(KeyCode::Escape);
    fs::write(mine.path().join("doomsweep.toml"), "# Nothing.").unwrap();
    ["Title", "Workshop", "Back to my own rules"].into_iter().for_each(|row| game.choose(row));
    assert!(
        game.get::<LiveConfig>().config == Config::default()
            && game.get::<LiveCampaign>().campaign == Campaign::default()
    );
    for name in ["Lighthouses", "Clockwork", "Moons"] {
        game.turn_to("Campaign", name);
        game.choose("Edit it");
        game.frames(2);
        assert!(game.shows("1 of 4") && game.fits(), "{name}");
        game.tap(KeyCode::Escape);
    }
}
