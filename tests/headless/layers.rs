//! Holds the source tree to `docs/architecture.md`.

use std::{fs, path::Path};

fn assert_free_of(path: &Path, words: &[String]) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| assert_free_of(&entry.unwrap().path(), words));
    }
    let text = fs::read_to_string(path).unwrap();
    for word in words {
        assert!(!text.contains(word), "{} names {word}", path.display());
    }
}

fn folder(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name)
}

#[test]
fn rules_and_geometry_know_nothing_of_pictures_sound_devices_files_or_clocks() {
    let words = [
        "Sprite",
        "Transform",
        "Window",
        "KeyCode",
        "Gamepad",
        "Audio",
        "Asset",
        "Instant",
        "Time<",
        "<Time>",
        "std::fs",
        "std::time",
    ];
    for name in ["rules", "geometry"] {
        assert_free_of(&folder(name), &words.map(String::from));
    }
}

#[test]
fn imports_point_one_way() {
    let layers = ["geometry", "config", "rules", "bots", "headless", "client", "cli"];
    for (index, layer) in layers.iter().enumerate() {
        assert_free_of(
            &folder(layer),
            &layers[index + 1..]
                .iter()
                .flat_map(|later| [" ", "{", "::"].map(|before| format!("{before}{later}::")))
                .collect::<Vec<_>>(),
        );
    }
}
