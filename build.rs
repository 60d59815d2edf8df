//! The assets are embedded, so a new or changed one must rebuild the game.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
