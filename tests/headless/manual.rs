//! Keeps the manual true.

use std::{fs, path::Path};

use serde_json::Value;

use crate::support::*;

/// The rows that the manual's key reference should have for the key or table `name`.
fn reference_rows(name: &str, schema: &Value) -> Vec<String> {
    let Some(keys) = schema["properties"].as_object() else {
        return vec![format!("| `{name}` | {} |", schema["description"].as_str().unwrap())];
    };
    let mut rows = Vec::new();
    for (key, field) in keys {
        rows.extend(reference_rows(format!("{name}.{key}").trim_start_matches('.'), field));
    }
    rows
}

#[test]
fn the_key_reference_lists_every_key_as_the_code_has_it() {
    let expected = reference_rows("", &ask("config schema").json());
    let reference = include_str!("../../docs/tuning.md").split("## Every key").nth(1).unwrap();
    let rows: Vec<_> = reference.lines().filter(|line| line.starts_with("| `")).collect();
    let missing: Vec<_> = expected.iter().filter(|row| !rows.contains(&row.as_str())).collect();
    assert!(missing.is_empty(), "docs/tuning.md is out of date; it lacks {missing:#?}");
    assert_eq!(rows.len(), expected.len(), "docs/tuning.md is out of date; it has rows to spare");
}

/// `docs/architecture.md` shows this test as its example, so the two must change together.
#[test]
fn a_robot_halfway_into_the_halo_takes_a_quarter_of_its_damage() {
    let mut game = lab("laser.outer_radius=100 laser.halo_damage=60");
    let robot = game.place_robot(Grunt, [100.0 + 14.0 + 45.0, 0.0]);
    game.run_for(1.0);
    assert_near(game.robot(robot).health, 30.0 - 15.0, 0.1);
}

#[test]
fn every_file_that_the_manual_links_to_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages: Vec<_> = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.extend([root.join("README.md"), root.join("CHANGELOG.md")]);
    let mut links = 0;
    for page in pages {
        for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let file = rest.split([')', '#']).next().unwrap();
            if !file.is_empty() && !file.starts_with("http") {
                assert!(page.with_file_name(file).exists(), "{} links to {file}", page.display());
                links += 1;
            }
        }
    }
    assert!(links > 50);
}
