//! The six bosses: what opens each of them to harm, and how each attacks.

use doomsweep::{Bot, Event};

use crate::support::*;

const BOSSES: [(&str, RobotKind); 6] = [
    ("warden", Warden),
    ("twins", Twins),
    ("strider", Strider),
    ("serpent", Serpent),
    ("mason", Mason),
    ("crown", Crown),
];

fn boss_wave(bosses: &str) -> Setup {
    let mut setup = Setup::new(Mode::Arcade);
    setup.campaign =
        Campaign::parse(&format!("format = 2\n[[waves]]\nname = ''\npattern = 'steady'\nboss = {bosses}")).unwrap();
    setup
}

/// Plays until a boss with no escort has made its entrance. It has three bites of health, and so one for each phase.
fn fight(kind: RobotKind, settings: &str) -> (Simulation, RobotId) {
    let (name, _) = BOSSES.into_iter().find(|&(_, boss)| boss == kind).unwrap();
    let settings = format!(
        "robots.{name}.health=180 boss.bite=60 boss.entrance_seconds=2 hero.start=[0,-200] hero.lives=1000 cannon.range=1000 {settings}"
    );
    let mut game = Simulation::new(&stage(&settings), boss_wave(&format!("'{name}'"))).unwrap();
    game.until(5.0, |state| state.robots.iter().any(|robot| robot.kind == kind));
    let boss = game.state().robots[0].id;
    game.run_for(1.9);
    assert!(game.state().robots.iter().all(|robot| !robot.can_be_hurt), "{name} can be hurt as it enters");
    game.run_for(0.2);
    (game, boss)
}

fn all_of(game: &Simulation, kind: RobotKind) -> Vec<RobotState> {
    game.state().robots.into_iter().filter(|robot| robot.kind == kind).collect()
}

/// Fires one shot, and waits for the cannon to reload.
fn shoot_at(game: &mut Simulation, target: RobotId) {
    game.shoot(towards(game.state().hero.position, game.robot(target).position));
    game.run_for(0.4);
}

/// Turns the laser onto a robot, and plays a few ticks.
fn point_laser_at(game: &mut Simulation, target: RobotId) {
    let [x, y] = game.robot(target).position;
    game.set_laser_degrees(f64::from(y).atan2(f64::from(x)).to_degrees() as f32).unwrap();
    game.run_for(0.05);
}

fn mark_and_bite(game: &mut Simulation, target: RobotId) {
    game.set_robot_mark(target, 1.0).unwrap();
    point_laser_at(game, target);
}

#[test]
fn the_warden_opens_once_for_each_reverse_and_needs_no_grazing() {
    let settings =
        "reverse.graze_rate=0 robots.warden.trickle=0.05 robots.warden.attack_damage=0 robots.warden.burn_seconds=1";
    let (mut game, warden) = fight(Warden, settings);
    for phase in 1..=3 {
        assert_eq!(game.state().boss_phase, phase);
        shoot_at(&mut game, warden);
        assert_eq!(game.robot(warden).mark_seconds, 0.0);
        game.until(21.0, |state| state.hero.charge == 1.0);
        game.act(|intent| intent.reverse = true);
        game.until(1.0, |state| state.robots[0].can_be_hurt);
        let health = game.robot(warden).health;
        shoot_at(&mut game, warden);
        assert_eq!(game.robot(warden).health, health, "the cannon hurt it");
        game.run_for(0.7);
    }
    assert_eq!(game.report().outcome, Some(Outcome::Won));
}

#[test]
fn the_wardens_ring_hurts_once_unless_the_hero_is_in_a_gap() {
    for tick_rate in [20, 120] {
        let shields = (0..24).map(|step| {
            let settings = format!(
                "simulation.tick_rate={tick_rate} laser.outer_radius=56 robots.warden.attack_seconds=600 robots.warden.ring_speed=2000
                robots.warden.attack_damage=40 robots.warden.gaps=4 robots.warden.gap_degrees=34.3 robots.warden.attack_radius=9"
            );
            let (mut game, _) = fight(Warden, &settings);
            game.place_hero(polar(240.0, 3.75 * f64::from(step))).unwrap();
            game.run_for(2.0);
            game.state().hero.shield
        });
        // At this radius the arcs' round ends leave 30 degrees of each 90 free.
        let (spared, hurt): (Vec<_>, Vec<_>) = shields.partition(|&shield| shield == 100.0);
        assert_eq!(spared.len(), 8);
        assert_eq!(hurt, [60.0; 16]);
    }
}

#[test]
fn the_twins_open_in_turn_and_have_one_health() {
    let (mut game, first) = fight(Twins, "robots.twins.speed=60 robots.twins.rage_seconds=2");
    let second = all_of(&game, Twin)[0].id;
    let open = |game: &Simulation| [first, second].map(|twin| game.robot(twin).can_be_hurt);
    assert_eq!(open(&game), [true, false]);
    mark_and_bite(&mut game, second);
    assert_eq!(game.robot(first).health, 180.0);
    mark_and_bite(&mut game, first);
    assert_eq!(open(&game), [false, false]);
    game.run_for(2.1);
    assert_eq!(open(&game), [false, true]);
    mark_and_bite(&mut game, second);
    assert_eq!(game.robot(first).health, 60.0);
}

#[test]
fn the_twins_beam_is_announced_and_kills_what_it_passes_even_between_two_ticks() {
    let settings = "simulation.tick_rate=20 laser.kill_radius=0.05 laser.halo_damage=0 laser.outer_radius=56
        robots.twins.speed=400 robots.twins.calm_speed=1 robots.twins.lit_seconds=600 touch.damage=0 hero.speed=0 hero.start=[0,-300]";
    let (mut game, first) = fight(Twins, settings);
    assert_eq!(game.state().warnings.len(), 1);
    assert_eq!(game.state().beams.len(), 1);
    game.until(1.0, |state| state.beams.len() == 2);
    assert_near(
        between(game.state().beams[1].start(), game.robot(first).position),
        game.robot(first).radius.into(),
        0.01,
    );
    game.until(20.0, |state| state.hero.lives < 1000);
    let death = game.report().deaths[0];
    assert_eq!(death.cause, Cause::Boss);
    assert!(death.distance <= 0.05);
}

#[test]
fn the_strider_falls_only_with_every_leg_marked_and_its_arms_then_go_dark() {
    let (mut game, strider) = fight(Strider, "robots.strider.speed=0 robots.strider.attack_damage=0");
    game.until(1.1, |state| state.beams.len() == 3);
    for leg in all_of(&game, Leg) {
        assert!(!game.robot(strider).can_be_hurt);
        game.set_robot_mark(leg.id, 5.0).unwrap();
        game.run_for(0.1);
    }
    assert_eq!(game.state().beams.len(), 1);
    point_laser_at(&mut game, strider);
    assert_eq!(game.robot(strider).health, 180.0, "the laser bit it with no mark");
    mark_and_bite(&mut game, strider);
    assert_eq!(game.robot(strider).health, 120.0);
    assert!(!game.robot(strider).can_be_hurt);
}

#[test]
fn the_serpent_blocks_the_beam_until_it_is_cut_at_a_marked_link_and_both_halves_go_on() {
    let (mut game, head) =
        fight(Serpent, "robots.serpent.health=600 robots.serpent.links=12 robots.serpent.attack_seconds=600");
    game.run_for(1.0);
    let links = all_of(&game, Link);
    point_laser_at(&mut game, links[5].id);
    assert!(from_centre(game.state().beams[0].end()) < from_centre(game.robot(links[5].id).position) + 1.0);
    assert_eq!(all_of(&game, Link).len(), 12);

    for link in &links {
        game.set_robot_mark(link.id, 1.0).unwrap();
    }
    game.run_for(0.1);
    assert_eq!(all_of(&game, Link).len(), 11);
    assert_eq!(game.robot(head).health, 540.0);
    let ends = [head, links[11].id].map(|end| game.robot(end));
    game.run_for(2.0);
    for end in ends {
        assert!(between(game.robot(end.id).position, end.position) > 50.0);
    }
}

#[test]
fn the_mason_is_shut_until_a_bombers_blast_breaks_its_cover() {
    let (mut game, mason) = fight(Mason, "robots.mason.rubble=0 robots.bomber.speed=0 robots.mason.bomber_seconds=600");
    game.until(1.1, |state| state.fixtures.len() == 3);
    mark_and_bite(&mut game, mason);
    assert_eq!(game.robot(mason).health, 180.0);
    assert!(!game.robot(mason).can_be_hurt);

    // The beam now ends on the cover, so a bomber in front of that goes off at once.
    let [x, y] = game.state().beams[0].end();
    game.place_robot(Bomber, [0.9 * x, 0.9 * y]);
    game.until(0.1, |state| state.robot(mason).unwrap().can_be_hurt);
    game.until(1.1, |state| state.fixtures.is_empty());
    assert_eq!(game.robot(mason).health, 180.0, "the blast hurt it");
    mark_and_bite(&mut game, mason);
    assert_eq!(game.robot(mason).health, 120.0);
    game.until(5.0, |state| state.fixtures.len() == 3);
}

#[test]
fn a_marked_mirror_sends_the_beam_back_at_the_crown_and_breaks() {
    let (mut game, crown) =
        fight(Crown, "robots.crown.mirrors=5 robots.crown.shut_seconds=2 robots.crown.attack_damage=0");
    game.run_for(1.0);
    let mirror = all_of(&game, Mirror)[0].id;
    point_laser_at(&mut game, mirror);
    assert!(from_centre(game.state().beams[1].end()) > 200.0);
    assert_eq!(game.robot(crown).health, 180.0);

    mark_and_bite(&mut game, mirror);
    assert_near(from_centre(game.state().beams[1].end()), 56.0, 0.01);
    assert_eq!(game.robot(crown).health, 120.0);
    game.until(1.0, |state| state.robot(mirror).is_none());
    game.until(2.0, |state| state.robots.len() == 1 + 6);
}

#[test]
fn each_boss_hurts_a_hero_who_stands_still_with_an_attack_of_its_own() {
    for (name, kind) in BOSSES {
        let (mut game, _) = fight(
            kind,
            "laser.outer_radius=56 laser.halo_damage=0 touch.damage=0 hero.start=[100,-280] robots.bomber.blast_damage=0",
        );
        game.run_for(30.0);
        let deaths = game.report().deaths;
        assert!(deaths.iter().any(|death| death.cause == Cause::Boss), "{name}: {deaths:?}");
    }
}

#[test]
fn an_expert_beats_each_boss_in_three_phases_by_bites_alone_and_nothing_shut_is_ever_marked() {
    for (name, kind) in BOSSES {
        let config = with(Config::default(), "hero.lives=99 simulation.tick_rate=40");
        let mut game = Simulation::new(&config, boss_wave(&format!("'{name}'"))).unwrap();
        let mut expert = Bot::Expert.player();
        let mut boss = None;
        while game.report().outcome.is_none() {
            game.play(&mut expert, 0.1);
            for robot in game.state().robots.into_iter().filter(|robot| robot.health > 0.0) {
                assert!(robot.can_be_hurt || robot.mark_seconds == 0.0, "{robot:?}");
                boss = boss.or((robot.kind == kind).then_some(robot.id));
            }
            for event in game.events() {
                if let Event::Damage { robot, cause, .. } = event {
                    assert!(robot.is_none() || robot != boss || cause == Cause::Laser, "{event:?}");
                }
            }
        }
        assert_eq!(game.report().outcome, Some(Outcome::Won), "{name}");
        assert_eq!(game.state().boss_phase, 3, "{name}");
    }
}

#[test]
fn a_wave_with_two_bosses_goes_on_until_both_have_fallen_and_then_gives_a_life() {
    let settings =
        "hero.lives=50 hero.protection_seconds=60 boss.lives=1 robots.twins.health=60 robots.serpent.health=60";
    let mut game = Simulation::new(&stage(settings), boss_wave("['twins', 'serpent']")).unwrap();
    game.run_for(8.0);
    let twins = all_of(&game, Twins)[0].id;
    game.place_robot(Grunt, [-100.0, -100.0]);
    while game.is_alive(twins) {
        mark_and_bite(&mut game, twins);
    }
    assert!(all_of(&game, Twin).is_empty());
    assert_eq!(game.report().outcome, None);
    assert_eq!(game.state().hero.lives, 50);
    for link in all_of(&game, Link) {
        if game.is_alive(link.id) {
            mark_and_bite(&mut game, link.id);
        }
    }
    assert_eq!(game.report().outcome, Some(Outcome::Won));
    assert_eq!(game.state().hero.lives, 51);
}
