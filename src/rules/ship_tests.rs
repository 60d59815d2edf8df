//! Each ship's own rule, against a ship that lacks it. The public API cannot choose a ship, so these tests are here.

use crate::{
    config::{Config, Setup},
    intent::Intent,
    model::{Attack, AttackShape, Mode, Party, Ship},
    rules::{events::AttackAnnounced, prelude::*, world::RulesWorld},
};

/// An empty lab, with the arm all but still along +x, and robots that stand where they are put.
fn lab(ship: Ship, hero: [f32; 2], robots: &[[f32; 2]]) -> RulesWorld {
    let text = "lab.robots = 0\nlaser.seconds_per_turn = 600\nrobots.grunt.speed = 0\ncrowd.push_speed = 0\n\
                cannon.pierce = 1\ncannon.knockback = 0";
    let config = Config::default().with_text("test", text).unwrap();
    let mut rules = RulesWorld::new(config, Setup { party: Party::new(&[ship]).unwrap(), ..Setup::new(Mode::Lab) });
    rules.place_hero(Seat::FIRST, hero.into());
    for &at in robots {
        rules.place_robot(RobotKind::Grunt, at.into());
    }
    rules
}

/// Gives `intent` for one tick, and then does nothing for `seconds`.
fn act(rules: &mut RulesWorld, intent: Intent, seconds: f32) {
    rules.set_orders(Seat::FIRST, intent.into());
    rules.tick();
    rules.set_orders(Seat::FIRST, Default::default());
    for _ in 0..Countdown::ticks_in(seconds, rules.tuning()) {
        rules.tick();
    }
}

const FIRE_UP: Intent =
    Intent { movement: [0.0; 2], aim: [0.0, 1.0], fire: true, dash: false, reverse: false, brake: false };
const DASH_UP: Intent = Intent { fire: false, dash: true, ..FIRE_UP };

fn marks(rules: &RulesWorld) -> Vec<bool> {
    rules.snapshot().robots.iter().map(|robot| robot.mark.is_running()).collect()
}

#[test]
fn only_the_scythes_first_shot_after_a_dash_pierces_everything() {
    let row = [[-300.0, 100.0], [-300.0, 160.0], [-300.0, 220.0]];
    for (ship, expected) in [(Ship::Scythe, [true; 3]), (Ship::Gemini, [true, false, false])] {
        let mut rules = lab(ship, [-300.0, -150.0], &row);
        act(&mut rules, DASH_UP, 0.2);
        act(&mut rules, FIRE_UP, 0.0);
        assert_eq!(marks(&rules), expected, "{ship}");
        act(&mut rules, Intent::default(), 4.0);
        act(&mut rules, FIRE_UP, 0.0);
        assert_eq!(marks(&rules), [true, false, false], "{ship}");
    }
}

#[test]
fn the_darts_dash_marks_and_each_mark_shortens_its_cooldown() {
    let after_dash = |ship, robots: &[[f32; 2]]| {
        let mut rules = lab(ship, [-300.0, 0.0], robots);
        act(&mut rules, DASH_UP, 0.0);
        (marks(&rules), rules.snapshot().own_hero().dash_cooldown.seconds_left())
    };
    let beside = [[-260.0, 50.0], [-340.0, 90.0]];
    assert_eq!(after_dash(Ship::Scythe, &beside).0, [false; 2]);
    let (marked, cooldown) = after_dash(Ship::Dart, &beside);
    assert_eq!(marked, [true; 2]);
    let refund = Config::default().tuning.ships.dart.refund_seconds;
    assert!((after_dash(Ship::Dart, &[]).1 - cooldown - 2.0 * refund).abs() < 1e-4);
}

#[test]
fn the_glow_does_not_burn_the_anvil_which_still_grazes_and_dies_in_the_core() {
    for (ship, is_burnt) in [(Ship::Scythe, true), (Ship::Anvil, false)] {
        let mut rules = lab(ship, [300.0, 40.0], &[]);
        act(&mut rules, Intent::default(), 0.5);
        let snapshot = rules.snapshot();
        assert_eq!(snapshot.own_hero().shield < snapshot.own_hero().loadout.shield, is_burnt, "{ship}");
        assert!(snapshot.charge > 0.0, "{ship}");
        rules.place_hero(Seat::FIRST, Vec2::new(300.0, 5.0));
        rules.tick();
        assert_eq!(rules.deaths().len(), 1, "{ship}");
    }
}

#[test]
fn the_sowers_mine_lies_in_wait_and_bursts_once_on_a_robot_that_comes_later() {
    let mut rules = lab(Ship::Sower, [-300.0, -100.0], &[]);
    act(&mut rules, FIRE_UP, 2.0);
    let mine = rules.snapshot().snares[0].middle();
    rules.place_robot(RobotKind::Grunt, mine + Vec2::X * 70.0);
    act(&mut rules, Intent::default(), 0.1);
    assert_eq!(marks(&rules), [false]);
    rules.place_robot(RobotKind::Grunt, mine + Vec2::Y * 20.0);
    act(&mut rules, Intent::default(), 0.1);
    assert_eq!(marks(&rules), [true; 2]);
    assert!(rules.snapshot().snares.is_empty());
}

#[test]
fn the_aegis_stays_put_behind_a_shield_that_stops_the_beam_for_a_while() {
    let mut rules = lab(Ship::Aegis, [300.0, 0.0], &[[420.0, 0.0]]);
    let seconds = rules.tuning().ships.aegis.seconds;
    act(&mut rules, DASH_UP, seconds - 0.05);
    let snapshot = rules.snapshot();
    assert_eq!(snapshot.own_hero().position.now, Vec2::new(300.0, 0.0));
    assert!(snapshot.beams.now[0].end()[0] < 300.0);
    assert_eq!(snapshot.robots.len(), 1);
    assert!(rules.deaths().is_empty());

    act(&mut rules, Intent::default(), 0.1);
    assert_eq!(rules.deaths().len(), 1);
    assert!(rules.snapshot().robots.is_empty());
}

#[test]
fn a_raised_shield_turns_a_bosss_attack_as_a_dash_does() {
    let at = Vec2::new(-300.0, 0.0);
    let shape = AttackShape::Patch { ends: [at; 2], radius: 400.0 };
    let attack = Attack { shape, age: 0.0, warning_seconds: 0.0, seconds: 0.05 };
    for ship in [Ship::Aegis, Ship::Scythe] {
        for (intent, expected_loss) in [(DASH_UP, 0.0), (Intent::default(), 30.0)] {
            let mut rules = lab(ship, at.into(), &[]);
            let whole = rules.snapshot().own_hero().shield;
            rules.world.trigger(AttackAnnounced { by: RobotKind::Warden, attack, damage: 30.0 });
            act(&mut rules, intent, 0.1);
            assert_eq!(whole - rules.snapshot().own_hero().shield, expected_loss, "{ship}");
        }
    }
}

#[test]
fn the_geminis_twin_fires_the_mirror_of_each_shot() {
    for (ship, expected) in [(Ship::Scythe, [true, false]), (Ship::Gemini, [true, true])] {
        let mut rules = lab(ship, [-200.0, 150.0], &[[-200.0, 300.0], [200.0, -300.0]]);
        act(&mut rules, FIRE_UP, 0.0);
        assert_eq!(marks(&rules), expected, "{ship}");
    }
}
