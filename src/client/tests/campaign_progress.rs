//! What playing a campaign opens: its waves in Practice, and endless after a win.

use super::game::*;
use crate::{config::Campaign, model::Upgrade, snapshot::Outcome};

#[test]
fn practice_offers_the_waves_that_were_met_and_starts_the_one_that_is_chosen() {
    let home = tempdir().unwrap();
    let mut arcade = Game::new(launch(Some(Mode::Arcade)), home.path(), 20);
    arcade.frames(5);
    let met = arcade.snapshot().wave.design.name.clone();
    assert_eq!(met, "Carousel");
    arcade.quit();

    // Left to itself, this seed picks another wave for the slot.
    let mut game = Game::new(Launch { seed: Some(5), ..launch(None) }, home.path(), 20);
    game.choose_each(&["Modes", "Practice"]);
    assert!(!game.mentions("Two stones"));
    game.choose("1   Carousel");
    assert_eq!(game.snapshot().setup.mode, Mode::Practice);
    assert_eq!(game.snapshot().wave.design.name, met);
}

#[test]
fn practice_shows_a_sector_to_a_page_once_every_wave_has_been_met() {
    let home = tempdir().unwrap();
    let mut game = Game::at_title(home.path());
    let names = Campaign::default().waves.iter().map(|wave| wave.name.clone()).collect();
    game.app.world_mut().resource_mut::<Progress>().waves_met = names;
    game.choose_each(&["Modes", "Practice"]);
    assert!(game.mentions("The Twins"));
    assert!(!game.mentions("Stop and go"));
    game.choose_each(&["Page", "Page"]);
    assert_eq!(game.fits(), Ok(()));
    game.choose("12   The Crown");
    assert_eq!(game.snapshot().wave.design.name, "The Crown");
}

#[test]
fn a_win_carries_its_build_on_into_endless() {
    let home = tempdir().unwrap();
    let wave = "format = 2\n[[waves]]\nname = 'Short'\npattern = 'steady'\ngoal = { survive = 1 }\npacks = [{ robot = 'grunt', count = 1 }]";
    let mut launch = launch(Some(Mode::Arcade));
    launch.setup.campaign = Campaign::parse(wave).unwrap();
    launch.setup.carried = vec![Upgrade::Bastion; 2];
    let mut game = Game::new(launch, home.path(), 20);
    game.until(|game| game.screen() == Screen::Ended);
    assert_eq!(game.snapshot().outcome, Some(Outcome::Won));
    game.wait(2.0);

    game.choose("Carry on into endless");
    let snapshot = game.snapshot();
    assert_eq!((snapshot.setup.mode, snapshot.wave.number), (Mode::Endless, 2));
    assert_eq!(snapshot.own_hero().loadout.upgrades.held().collect::<Vec<_>>(), [(Upgrade::Bastion, 2)]);
}
