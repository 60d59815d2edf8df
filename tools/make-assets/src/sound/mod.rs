//! Lists the sounds. Effects are mono, since the game places them; the music is stereo.

mod arrangement;
mod bosses;
mod effects;
mod fixtures;
mod gear;
mod party;
mod pieces;
mod synth;

use std::{cell::LazyCell, rc::Rc};

use synth::encode;

use crate::Recipe;

pub fn recipes() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for (name, notes) in [effects::all(), gear::all(), bosses::all(), fixtures::all(), party::all()].concat() {
        recipes.push(Recipe::new(format!("sounds/{name}.ogg"), move || encode(&[effects::render(&notes)], 0.2)));
    }
    recipes.push(Recipe::new("music/hum.ogg", || encode(&[with_run_up(&effects::hum())], 0.4)));
    for piece in pieces::ALL {
        // A piece's layers are mixed together and only once, when the first of them is wanted.
        let layers = Rc::new(LazyCell::new(|| arrangement::layers(piece)));
        let count = if piece.is_layered { arrangement::LAYERS.len() } else { 1 };
        for (index, name) in arrangement::LAYERS.into_iter().enumerate().take(count) {
            let layers = layers.clone();
            let make = move || {
                let [left, right] = &layers[index];
                encode(&[with_run_up(left), with_run_up(right)], 0.0)
            };
            recipes.push(Recipe::new(format!("music/{}_{name}.ogg", piece.name), make));
        }
    }
    recipes
}

/// Vorbis smears the two ends of a file, which would click at a loop's seam. So a loop has a quarter of
/// a second of itself before and after it, and the game repeats only what lies between.
fn with_run_up(samples: &[f32]) -> Vec<f32> {
    let margin = synth::SAMPLE_RATE as usize / 4;
    [&samples[samples.len() - margin..], samples, &samples[..margin]].concat()
}
