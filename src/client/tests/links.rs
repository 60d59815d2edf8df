//! Launches that come from a link or a share code.

use super::{game::*, workshop::MINE};
use crate::{
    client::{platform::today, run::Play},
    config::{Campaign, Setup},
};

#[test]
fn an_earlier_days_link_says_so_and_its_seed_serves_only_its_own_run() {
    let home = tempdir().unwrap();
    let mut game = Game::new(Launch { seed: Some(20_260_131), ..launch(Some(Mode::Rush)) }, home.path(), 20);
    assert!(game.notices().contains("This is the rush of 2026-01-31, not today's"));
    game.trigger(Play::Again);
    assert_eq!(game.snapshot().setup.seed, 20_260_131);
    // The day may change while the test runs.
    let day = today();
    game.trigger(Play::Mode { mode: Mode::Rush, wave: 1 });
    assert!([day, today()].contains(&game.snapshot().setup.seed));
}

#[test]
fn a_newcomer_with_a_shared_campaign_is_told_what_follows_the_training() {
    let home = tempdir().unwrap();
    let setup = Setup::new(Mode::Arcade).with_campaign(Campaign::parse(MINE).unwrap());
    let mut game = Game::new(Launch { setup, shared_proof: Some(Vec::new()), ..launch(None) }, home.path(), 20);
    game.choose("Play");
    assert!(game.notices().contains("training comes first, and then the campaign that you opened"));
}
