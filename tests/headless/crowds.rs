//! The limits that keep a tick's cost in step with the number of robots.

use crate::support::*;

/// Places ten robots along an arc, well away from the beam.
fn ten(kind: RobotKind, settings: &str) -> (Simulation, Vec<RobotId>) {
    let mut game = lab(&format!("hero.lives=1000 {settings}"));
    let robots = (0..10).map(|place| game.place_robot(kind, polar(400.0, 45.0 + 10.0 * f64::from(place)))).collect();
    (game, robots)
}

#[test]
fn only_the_oldest_prisms_and_bulwarks_have_their_plates_up() {
    for (kind, name) in [(Prism, "prism"), (Bulwark, "bulwark")] {
        let (mut game, _) = ten(kind, &format!("robots.{name}.max_raised=3 robots.{name}.speed=0"));
        game.run_for(1.5);
        let raised: Vec<_> = game.state().robots.iter().map(|robot| robot.plate.is_some()).collect();
        assert_eq!(raised, [[true; 3].as_slice(), &[false; 7]].concat(), "{name}");
    }
}

#[test]
fn snipers_past_the_limit_wait_their_turn() {
    let settings = "robots.sniper.max_lines=3 robots.sniper.speed=0 robots.sniper.reload_seconds=5
        laser.kill_radius=1 laser.halo_width=0 hero.start=[0,-300]";
    let (mut game, snipers) = ten(Sniper, settings);
    let mut waiting: Vec<_> = snipers.iter().map(|&sniper| game.robot(sniper).position).collect();
    game.until(11.0, |state| {
        assert!(state.warnings.len() + state.beams.len() <= 1 + 3, "there is more than the arm and three lines");
        waiting.retain(|&at| state.warnings.iter().all(|line| line.start() != at));
        waiting.is_empty()
    });
}

#[test]
fn blasts_past_the_limit_go_off_in_later_ticks_and_none_is_lost() {
    let mut game = lab("robots.bomber.max_blasts=2 robots.bomber.speed=0
        robots.bomber.blast_radius=300 robots.bomber.blast_damage=16");
    for _ in 0..5 {
        game.place_robot(Bomber, [300.0, 0.0]);
    }
    // Each blast takes 4 from a grunt that stands halfway out.
    let witness = game.place_robot(Grunt, [300.0, 150.0]);
    for health in [22.0, 14.0, 10.0, 10.0] {
        game.step();
        assert_eq!(game.robot(witness).health, health);
    }
}

#[test]
fn a_pack_waits_while_the_arena_is_full_and_the_wave_still_ends() {
    let packs = ["{ robot = 'grunt', count = 10 }"; 6].join(", ");
    let wave = format!("[[waves]]\nname = ''\npattern = 'steady'\nrobots_per_second = 100\npacks = [{packs}]");
    let mut game = campaign(&wave, "spawn.max_robots=25 laser.seconds_per_turn=6 hero.lives=1000");
    let mut most = 0;
    while game.report().outcome.is_none() {
        game.run_for(0.1);
        most = most.max(game.state().robots.len() + game.state().arrivals.len());
    }
    assert!((20..=25).contains(&most), "{most}");
    assert_eq!(game.report().kills.laser_unmarked, 60);
}
