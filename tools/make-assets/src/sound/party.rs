//! The sounds of a party, and of the Overseer.

use super::{
    effects::{Effects, melody, repeated, together},
    synth::{Timbre::*, pitch},
};

pub fn all() -> Effects {
    vec![
        // The line is a plucked string, and goes slack when it is cut.
        ("gear_line", vec![Triangle.note(pitch(81), 0.12).shaped(0.002, 2.0), Sine.note(pitch(88), 0.08).gain(0.4)]),
        ("line_cut", vec![Hiss.note(3500.0, 0.03), Triangle.glide(pitch(81), pitch(55), 0.2).shaped(0.002, 1.2)]),
        (
            "rescue",
            together(
                vec![Sine.glide(pitch(45), pitch(69), 0.3).shaped(0.05, 0.5)],
                melody(Triangle, &[69, 76, 81, 84, 88], 0.07, 0.2),
            ),
        ),
        (
            "pack_drop",
            together(vec![Sine.glide(140.0, 50.0, 0.2)], repeated(Square.note(pitch(52), 0.05).bright(3.0), 3, 0.09)),
        ),
        // Each of these two lasts as long as its warning, and goes the way that the laser's speed will.
        (
            "surge_called",
            [0, 7].map(|up| Saw.glide(pitch(45 + up), pitch(69 + up), 0.7).bright(4.0).shaped(0.05, 0.2)).into(),
        ),
        (
            "brake_called",
            vec![
                Saw.glide(pitch(64), pitch(36), 0.7).bright(3.0).shaped(0.02, 0.4),
                Noise.glide(3000.0, 300.0, 0.6).gain(0.4),
            ],
        ),
    ]
}
