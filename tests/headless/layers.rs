//! Holds the source tree to the map in `docs/architecture.md`. The compiler keeps graphics out of the
//! rules and their components out of the client, but it does not mind circles.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    process::Command,
};

/// The text of each module's file, by a path such as `crate::rules::tick`.
type Files = BTreeMap<String, String>;

/// Each module, with the modules that it declares or imports from.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut files = Files::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate", &mut files);
    files.keys().map(|module| (module.clone(), imports_of(module, &files))).collect()
}

fn imports_of(module: &str, files: &Files) -> BTreeSet<String> {
    let before_the_tests = files[module].split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = before_the_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect();

    let mut imports = BTreeSet::new();
    for after_use in code.split("use ").skip(1) {
        let tree = after_use.split(';').next().unwrap().replace(' ', "");
        imports.extend(expand(&tree).iter().filter_map(|path| resolve(module, path, files)));
    }
    let children = files.keys().filter(|other| parent(other) == module);
    imports.extend(children.cloned());
    imports.remove(module);
    imports
}

fn read_modules(folder: &Path, module: &str, files: &mut Files) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = if ["lib", "mod"].contains(&name) { module.into() } else { format!("{module}::{name}") };
        if path.is_dir() {
            read_modules(&path, &own, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.insert(own, fs::read_to_string(path).unwrap());
        }
    }
}

/// Turns `a::{b,c::{d,e}}` into `a::b`, `a::c::d` and `a::c::e`.
fn expand(tree: &str) -> Vec<String> {
    let mut paths = Vec::new();
    let mut prefixes = vec![String::new()];
    for part in tree.split_inclusive(['{', ',', '}']) {
        let path = format!("{}{}", prefixes.last().unwrap(), part.trim_end_matches(['{', ',', '}']));
        if part.ends_with('{') {
            prefixes.push(path);
            continue;
        }
        if !path.ends_with("::") {
            paths.push(path);
        }
        if part.ends_with('}') && prefixes.len() > 1 {
            prefixes.pop();
        }
    }
    paths
}

fn parent(module: &str) -> &str {
    module.rsplit_once("::").map_or("", |(parent, _)| parent)
}

/// The module that holds what `path` names when it is written in `from`, if that module is one of ours.
fn resolve(from: &str, path: &str, files: &Files) -> Option<String> {
    if let Some(rest) = path.strip_prefix("super::") {
        let rest = if rest.starts_with("super::") { rest.into() } else { format!("{}::{rest}", parent(from)) };
        return resolve(parent(from), &rest, files);
    }
    let mut module = path;
    while !module.is_empty() {
        if files.contains_key(module) {
            return Some(module.into());
        }
        module = parent(module);
    }
    None
}

#[test]
fn no_file_imports_itself_by_way_of_others() {
    let mut left = imports();
    assert!(left["crate::rules::world"].contains("crate::rules::tick"), "imports are not being found");
    // Take away, one at a time, the files that import none that is left. The rest lie on a circle or above one.
    while let Some((free, _)) = left.iter().find(|(_, imports)| imports.iter().all(|used| !left.contains_key(used))) {
        let free = free.clone();
        left.remove(&free);
    }
    assert!(left.is_empty(), "there is a circle among {:#?}", left.keys());
}

#[test]
fn each_folder_imports_only_from_those_before_it_and_only_a_simulation_uses_the_rules() {
    let order = [
        "geometry",
        "files",
        "packing",
        "model",
        "config",
        "intent",
        "snapshot",
        "rules",
        "bots",
        "simulation",
        "studies",
        "replay",
        "online",
        "client",
        "cli",
    ];
    let place = |module: &str| order.iter().position(|folder| module.split("::").nth(1) == Some(folder));
    let is_in = |module: &str, folder| place(module).is_some_and(|place| order[place] == folder);
    for (module, imports) in imports().iter().filter(|(module, _)| place(module).is_some()) {
        for used in imports {
            assert!(place(used) <= place(module), "{module} imports {used}");
            if is_in(used, "rules") {
                assert!(is_in(module, "rules") || is_in(module, "simulation"), "{module} imports {used}");
            }
        }
    }
}

#[test]
fn without_the_window_no_crate_is_for_graphics_sound_or_devices_or_needs_a_system_library() {
    let arguments = "tree --locked --offline --no-default-features --edges normal,build --prefix none --format {p}";
    let output = Command::new(env!("CARGO")).args(arguments.split(' ')).output().unwrap();
    let tree = String::from_utf8(output.stdout).unwrap();
    let crates: BTreeSet<_> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(crates.contains("bevy_ecs"), "{}", String::from_utf8_lossy(&output.stderr));
    for unwanted in ["bevy", "bevy_input", "bevy_time", "wgpu", "winit", "cpal", "gilrs", "pkg-config", "cc"] {
        assert!(!crates.contains(unwanted), "{unwanted}");
    }
}
