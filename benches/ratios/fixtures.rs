//! What many arms and fixtures add to a tick.

use std::f32::consts::TAU;

use doomsweep::{Campaign, Checkpoint, Mode, RobotKind, Setup, Simulation};

use crate::support::{config, medians, seconds_of};

const MOMENTS: usize = 24;
/// So few ticks are played from each moment that the crowd stays the same on both sides.
const TICKS: u32 = 30;

/// The point at `radius`, and `turns` round the hub.
fn polar(radius: f32, turns: f32) -> [f32; 2] {
    (bevy_math::Vec2::from_angle(TAU * turns) * radius).into()
}

/// Eight pillars, four walls, six mirrors, six lenses, six portals and two belts.
fn thirty_two_fixtures() -> String {
    let mut list = String::from("{ kind = 'belt', at = [0.5, 0] }, { kind = 'belt', at = [0.9, 0] },");
    for (kind, count, radius, is_long) in [
        ("pillar", 8, 0.62, false),
        ("pillar", 4, 0.78, true),
        ("mirror", 6, 0.9, true),
        ("lens", 6, 0.3, false),
        ("portal", 6, 0.45, false),
    ] {
        for place in 0..count {
            let turns = (place as f32 + radius) / count as f32;
            let far_end =
                if is_long { format!(", to = {:?}", polar(radius - 0.1, turns + 0.03)) } else { String::new() };
            list += &format!("{{ kind = '{kind}', at = {:?}{far_end} }},", polar(radius, turns));
        }
    }
    list
}

/// Checkpoints over a turn of the laser, each with `robots` grunts on the same spots.
fn scene(arms: u32, fixtures: &str, robots: usize) -> (Simulation, Vec<Checkpoint>) {
    let arms: String = (0..arms).map(|arm| format!("{{ start_degrees = {} }},", 45 * arm)).collect();
    let text = format!(
        "format = 2\npatterns.own.arms = [{arms}]\n[[waves]]\nname = ''\npattern = 'own'\n\
         goal = {{ survive = 3600 }}\nfixtures = [{fixtures}]"
    );
    let mut setup = Setup::new(Mode::Arcade);
    setup.campaign = Campaign::parse(&text).unwrap();
    // The laser is not sped up by what it eats, so that it turns alike on both sides.
    let config = config(0, &[("hero.protection_seconds", "60"), ("laser.unmarked_meal_speedup", "0")]);
    let mut game = Simulation::new(&config, setup).unwrap();
    let mut checkpoints = Vec::new();
    for _ in 0..MOMENTS {
        game.run_for(0.25);
        let empty = game.checkpoint();
        top_up(&mut game, robots, &mut 0);
        checkpoints.push(game.checkpoint());
        game.restore(&empty);
    }
    (game, checkpoints)
}

/// Places robots on a spiral until there are this many. `placed` counts those that have been placed so far.
fn top_up(game: &mut Simulation, robots: usize, placed: &mut usize) {
    for _ in game.state().robots.len()..robots {
        let radius = 100.0 + 360.0 * ((*placed % robots) as f32 / robots as f32).sqrt();
        game.place_robot(RobotKind::Grunt, polar(radius, 0.382 * *placed as f32));
        *placed += 1;
    }
}

/// Eight arms eat far more, so the dead are replaced after each tick. Only the ticks are timed.
fn seconds_a_tick((game, checkpoints): &mut (Simulation, Vec<Checkpoint>), robots: usize) -> f64 {
    let mut seconds = 0.0;
    for checkpoint in &*checkpoints {
        game.restore(checkpoint);
        let mut placed = robots;
        for _ in 0..TICKS {
            seconds += seconds_of(|| game.step());
            top_up(game, robots, &mut placed);
        }
    }
    seconds / (MOMENTS as f64 * f64::from(TICKS))
}

pub fn compare_decks() {
    for robots in [60, 150, 1000] {
        let mut bare = scene(1, "", robots);
        let mut full = scene(8, &thirty_two_fixtures(), robots);
        let [bare, full, ratio] = medians(15, || {
            let [bare, full] = [&mut bare, &mut full].map(|scene| 1e6 * seconds_a_tick(scene, robots));
            [bare, full, full / bare]
        });
        println!("{robots} robots, eight arms and 32 fixtures: {full:.1} µs a tick against {bare:.1}, so {ratio:.2}×");
    }
}
