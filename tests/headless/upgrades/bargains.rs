//! The bargains, which make the fight harder for more score.

use super::scenes::*;
use crate::support::*;

#[test]
fn a_wide_reaper_scores_more_and_kills_the_hero_too() {
    let reaper = |level, settings| holding("wide_reaper", level, "widening=0.25 score=0.5", settings);
    for (level, score, lives) in [(0, 0, 3), (1, 0, 3), (2, 200, 2)] {
        let mut game = reaper(level, "hero.start=[300,200] cannon.knockback=0");
        game.place_robot(Grunt, [300.0, 20.0]);
        game.shoot([0.0, -1.0]);
        assert_eq!(game.report().score, score, "level {level}");

        let mut grazer = reaper(level, "hero.start=[300,20]");
        grazer.step();
        assert_eq!(grazer.state().hero.lives, lives, "level {level}");
    }
}

#[test]
fn glass_trades_shield_for_longer_chains() {
    for (level, shield, seconds) in [(0, 100.0, 1.0), (2, 70.0, 2.0)] {
        let mut game = holding("glass", level, "thinning=0.15 chain=0.5", "hero.start=[300,200] cannon.knockback=0");
        game.place_robot(Grunt, [300.0, 10.0]);
        game.shoot([0.0, -1.0]);
        assert_near(game.state().hero.shield, shield, 0.01);
        let chain_ended = game.until(3.0, |state| state.chain == 0);
        assert_near(chain_ended, seconds, 0.02);
    }
}

#[test]
fn a_second_arm_stands_opposite_the_first_kills_the_hero_too_and_scores_more() {
    for (level, lives, score) in [(1, 3, 150), (3, 2, 250)] {
        let mut game = holding("second_arm", level, "reach=0.25 score=0.5", "");
        reap(&mut game, Grunt);
        assert_near(between(game.state().beams[1].end(), [-56.0 - 106.0 * level as f32, 0.0]), 0.0, 0.1);
        assert_eq!(game.state().hero.lives, lives, "level {level}");
        assert_eq!(game.report().score, score, "level {level}");
    }
}
