//! The sounds of the things that stand in the arena.

use super::{
    effects::{Effects, after, explosion, melody, repeated, together},
    synth::{Timbre::*, pitch},
};

pub fn all() -> Effects {
    vec![
        (
            "pillar_melt",
            together(
                vec![
                    Triangle.glide(pitch(57), pitch(33), 0.8).shaped(0.06, 0.7),
                    Noise.glide(2500.0, 200.0, 0.7).shaped(0.08, 1.0),
                ],
                // Bubbles rise through it as it sinks.
                [(0.12, 64), (0.25, 57), (0.34, 60), (0.5, 52)]
                    .map(|(start, note)| Sine.glide(pitch(note), pitch(note + 9), 0.07).later(start)),
            ),
        ),
        (
            "pillar_break",
            [
                explosion(105.0, 0.45),
                vec![Hiss.note(2000.0, 0.08).gain(0.6)],
                after(0.06, melody(Triangle, &[79, 70, 75, 65, 68], 0.055, 0.04)),
            ]
            .concat(),
        ),
        (
            "portal",
            vec![
                Sine.glide(pitch(64), pitch(52), 0.07).shaped(0.015, 0.3),
                Sine.glide(pitch(52), pitch(88), 0.22).shaped(0.02, 0.4).later(0.05),
                Triangle.glide(pitch(59), pitch(95), 0.2).shaped(0.04, 0.6).gain(0.3).later(0.1),
            ],
        ),
        (
            "core_hit",
            together(
                vec![Sine.glide(160.0, 55.0, 0.12)],
                [81, 75].into_iter().zip([0.0, 0.09]).flat_map(|(note, start)| {
                    repeated(Square.note(pitch(note), 0.085).bright(3.0).shaped(0.004, 0.4).later(start), 2, 0.18)
                }),
            ),
        ),
    ]
}
