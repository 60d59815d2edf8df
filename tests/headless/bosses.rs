//! The three bosses, and what opens each of them to harm.

use doomsweep::RobotKind;

use crate::support::*;

/// Plays until a boss with three phases and no escort has arrived.
fn fight(name: &str, kind: RobotKind, settings: &str) -> (Simulation, RobotId) {
    let wave = format!("[[waves]]\nname = ''\npattern = 'steady'\nboss = '{name}'\nlater_phases = ['steady', 'twin']");
    let settings = format!("robots.{name}.health=36 hero.start=[0,-200] hero.lives=1000 cannon.range=1000 {settings}");
    let mut game = campaign(&wave, &settings);
    game.until(5.0, |state| state.robots.iter().any(|robot| robot.kind == kind));
    let boss = game.state().robots[0].id;
    (game, boss)
}

/// Fires one shot, and waits for the cannon to reload.
fn shoot_at(game: &mut Simulation, target: RobotId) {
    game.shoot(towards(game.state().hero.position, game.robot(target).position));
    game.run_for(0.4);
}

#[test]
fn the_warden_opens_once_for_each_reverse_and_needs_no_grazing() {
    let (mut game, warden) = fight("warden", Warden, "reverse.graze_rate=0 robots.warden.trickle=0.05");
    for phase in 1..=3 {
        assert_eq!(game.state().boss_phase, phase);
        let health = game.robot(warden).health;
        shoot_at(&mut game, warden);
        assert_eq!(game.robot(warden).health, health);
        game.until(21.0, |state| state.hero.charge == 1.0);
        game.act(|intent| intent.reverse = true);
        game.until(1.0, |state| state.robots[0].can_be_hurt);
        shoot_at(&mut game, warden);
    }
    assert_eq!(game.report().outcome, Some(Outcome::Won));
}

#[test]
fn the_strider_carries_one_arm_and_then_two() {
    let (mut game, strider) = fight("strider", Strider, "robots.strider.speed=45 robots.strider.radius=34");
    assert_eq!(game.state().beams.len(), 1);
    game.until(1.1, |state| state.warnings.len() == 1);
    game.run_for(2.0);
    assert_near(between(game.state().beams[1].start(), game.robot(strider).position), 34.0, 0.01);
    game.set_robot_health(strider, 20.0).unwrap();
    game.until(1.1, |state| state.beams.len() == 3);
}

#[test]
fn the_laser_bites_a_boss_only_while_it_is_marked() {
    let mut game = lab("robots.strider.speed=0 robots.strider.health=500 boss.bite=60
        hero.start=[300,300] laser.change_warning_seconds=10");
    let strider = game.place_robot(Strider, [300.0, 10.0]);
    game.run_for(1.0);
    assert_eq!(game.robot(strider).health, 500.0);
    game.shoot([0.0, -1.0]);
    game.run_for(1.0);
    assert_eq!(game.robot(strider).health, 500.0 - 60.0);
    assert_eq!(game.robot(strider).mark_seconds, 0.0);
}

#[test]
fn the_crown_is_shut_until_its_mirrors_fall_and_then_raises_more() {
    let (mut game, crown) = fight("crown", Crown, "robots.crown.mirrors=3 robots.mirror.health=1");
    game.until(2.0, |state| state.robots.len() == 4);
    for _ in 0..100 {
        if let Some(mirror) = game.state().robots.get(1) {
            assert!(!game.robot(crown).can_be_hurt);
            // A mirror falls only to the beam's bite, and only while it is marked.
            let [x, y] = mirror.position;
            game.set_robot_mark(mirror.id, 1.0).unwrap();
            game.set_laser_degrees(f64::from(y).atan2(f64::from(x)).to_degrees() as f32).unwrap();
            game.run_for(0.1);
        }
    }
    assert!(game.robot(crown).can_be_hurt);
    game.set_laser_degrees(90.0).unwrap();
    shoot_at(&mut game, crown);
    game.until(4.0, |state| state.robots.len() == 5 && !state.robots[0].can_be_hurt);
}

#[test]
fn a_bombers_blast_does_not_hurt_a_boss() {
    let mut game = lab("robots.strider.speed=0 robots.strider.health=500 laser.change_warning_seconds=10");
    let strider = game.place_robot(Strider, [300.0, 60.0]);
    let bomber = game.place_robot(Bomber, [300.0, 0.0]);
    game.run_for(0.1);
    assert!(!game.is_alive(bomber));
    assert_eq!(game.robot(strider).health, 500.0);
}
