//! The two promises: what was written against a release keeps working, and what it stored opens whole.
//! Each release has a folder in `tests/fixtures`. The client's own tests open its save, link, share code and draft, and
//! the board's open its database.

use std::{
    fs,
    path::{Path, PathBuf},
};

use doomsweep::replay::Replay;

use crate::support::*;

#[path = "../fixtures/7cee2eb/program.rs"]
mod first_program;
#[path = "../fixtures/efb0ec2/program.rs"]
mod second_program;

const FIRST: &str = "7cee2eb";
const SECOND: &str = "efb0ec2";

fn folder(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release)
}

#[test]
fn a_program_written_against_each_release_still_works() {
    first_program::run(&folder(FIRST)).unwrap();
    second_program::run(&folder(SECOND)).unwrap();
}

#[test]
fn every_released_config_key_keeps_its_value_or_is_named_as_retired() {
    for release in [FIRST, SECOND] {
        let path = folder(release).join("config.toml");
        let config = Config::load(&path).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        let mut table = "";
        for line in text.lines() {
            match line.split_once(" = ") {
                Some((key, value)) => {
                    let name = format!("{table}.{key}");
                    let is_retired = config.notices().iter().any(|notice| notice.contains(&format!("`{name}`")));
                    let expected = (!is_retired).then(|| value.replace(' ', ""));
                    assert_eq!(config.get(&name), expected, "{release}: {name}");
                }
                None => table = line.trim_matches(['[', ']']),
            }
        }
    }
}

#[test]
fn a_format_1_replay_is_of_rules_2_and_is_whole_when_it_is_written_again() {
    let replay = Replay::load(folder(SECOND).join("run.replay")).unwrap();
    assert_eq!(replay.header().rules, "2");
    assert_eq!(replay.header().seats, 1);
    let again = Replay::from_bytes(&replay.to_bytes()).unwrap();
    assert_eq!(again.header(), replay.header());
    assert_eq!(again.verify(), replay.verify());
    assert_eq!(again.intents().count(), 3600);
}

#[test]
fn a_released_campaign_brings_all_that_it_names() {
    let config = with(Config::default(), "hero.lives=1000 laser.seconds_per_turn=600 spawn.warning_seconds=1");
    let waves = [
        (1, vec![Grunt, Grunt, Skitter, WakeRider, Bomber, Sniper, Bulwark, Prism, Winder]),
        (3, vec![Warden]),
        (2, vec![Strider]),
        (1, vec![Crown]),
    ];
    for ((arms, kinds), wave) in waves.into_iter().zip(1..) {
        let mut setup = Setup::new(Mode::Practice);
        setup.campaign = Campaign::load(folder(FIRST).join("campaign.toml")).unwrap();
        setup.wave = wave;
        let mut game = Simulation::new(&config, setup).unwrap();
        assert_eq!(game.state().beams.len(), arms);
        game.until(6.0, |state| state.robots.iter().map(|robot| robot.kind).eq(kinds.iter().copied()));
    }
}
