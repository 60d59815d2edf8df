//! Keeps the manual true.

use serde_json::Value;

use crate::support::*;

fn reference_rows(name: &str, schema: &Value) -> Vec<String> {
    match schema["properties"].as_object() {
        Some(keys) => keys
            .iter()
            .flat_map(|(key, field)| reference_rows(format!("{name}.{key}").trim_start_matches('.'), field))
            .collect(),
        None => vec![format!("| `{name}` | {} |", schema["description"].as_str().unwrap())],
    }
}

#[test]
fn the_key_reference_lists_every_key_as_the_code_has_it() {
    let expected = reference_rows("", &serde_json::from_slice(&run("config schema").stdout).unwrap());
    let reference = include_str!("../../docs/tuning.md").split("## Every key").nth(1).unwrap();
    let rows: Vec<_> = reference.lines().filter(|line| line.starts_with("| `")).collect();
    let missing: Vec<_> = expected.iter().filter(|row| !rows.contains(&row.as_str())).collect();
    assert!(missing.is_empty() && rows.len() == expected.len(), "docs/tuning.md is out of date; it lacks {missing:#?}");
}

/// `docs/architecture.md` shows this one.
#[test]
fn a_robot_halfway_into_the_halo_takes_a_quarter_of_its_damage() {
    let mut game = lab("laser.outer_radius=100 laser.halo_damage=60");
    let robot = game.place_robot(Grunt, [100.0 + 14.0 + 45.0, 0.0]);
    game.run_for(1.0);
    assert_near(game.robot(robot).health, 30.0 - 15.0, 0.1);
}
