//! What `cargo install` finds in the repository.

use std::process::Command;

use serde_json::{Value, json};

#[test]
fn the_game_is_the_only_binary_so_installing_from_git_needs_no_package_name() {
    let output = Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version=1"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let binaries: Vec<_> = packages
        .iter()
        .flat_map(|package| package["targets"].as_array().unwrap())
        .filter(|target| target["kind"] == json!(["bin"]))
        .map(|target| &target["name"])
        .collect();
    assert_eq!(binaries, ["doomsweep"]);
}
