//! The sounds of the upgrades and the ships. They play several times a second over the music, so they are short and
//! in A minor, and each has a register, a rhythm or a contour of its own by which the player can tell what just fired.

use super::{
    effects::{Effects, explosion, melody, repeated, together},
    synth::{Timbre::*, pitch},
};

pub fn all() -> Effects {
    [cannon(), dash(), graze(), reverse(), reap(), escort(), bargains(), fusions(), ships()].concat()
}

fn cannon() -> Effects {
    vec![
        ("gear_fork", [72, 81, 88].map(|note| Triangle.glide(pitch(81), pitch(note), 0.11).shaped(0.003, 0.6)).into()),
        ("gear_ricochet", vec![Noise.note(2500.0, 0.015), Sine.glide(pitch(105), pitch(93), 0.19).later(0.015)]),
        (
            "gear_tripwire",
            vec![
                Saw.note(pitch(69), 0.03).bright(3.0),
                Saw.glide(pitch(74), pitch(76), 0.17).bright(6.0).shaped(0.001, 2.5).later(0.05),
            ],
        ),
        ("gear_pierce", repeated(Saw.glide(pitch(76), pitch(79), 0.018).bright(2.0), 7, 0.022)),
        (
            "gear_rail",
            together(
                vec![Sine.glide(pitch(57), pitch(33), 0.08)],
                [0.0, 0.13, 0.26].map(|start| Saw.glide(pitch(93), pitch(57), 0.14).bright(3.0).later(start)),
            ),
        ),
        (
            "gear_tail_gun",
            repeated(Noise.glide(1400.0, 500.0, 0.03), 3, 0.04)
                .into_iter()
                .chain(melody(Square, &[60, 57, 53], 0.04, 0.03))
                .collect(),
        ),
        (
            "gear_harpoon",
            together(
                vec![Sine.glide(pitch(57), pitch(45), 0.06)],
                melody(Square, &[83, 84, 86, 88], 0.035, 0.014).into_iter().map(|click| click.later(0.09)),
            ),
        ),
    ]
}

fn dash() -> Effects {
    vec![
        ("gear_wake", repeated(Hiss.note(2200.0, 0.09).shaped(0.04, 1.0), 2, 0.1)),
        ("gear_second_wind", vec![Sine.note(pitch(76), 0.06), Sine.note(pitch(83), 0.13).gain(1.4).later(0.09)]),
        ("gear_decoy", repeated(Sine.glide(pitch(74), pitch(67), 0.06).shaped(0.01, 0.7), 3, 0.08)),
        ("gear_slingshot", vec![Triangle.glide(pitch(52), pitch(93), 0.17).shaped(0.02, 0.2)]),
        // The partials of Parry are out of tune with each other, as those of struck steel are.
        ("gear_parry", [1.0, 1.58, 2.76, 3.9].map(|ratio| Sine.note(ratio * pitch(86), 0.25 / ratio.sqrt())).into()),
    ]
}

fn graze() -> Effects {
    vec![
        ("gear_hot_barrel", vec![Hiss.note(4500.0, 0.15).gain(0.35), Saw.note(pitch(62), 0.15).bright(1.0)]),
        ("gear_leech", repeated(Sine.glide(pitch(57), pitch(69), 0.06).shaped(0.015, 0.6), 2, 0.085)),
        ("gear_siphon", vec![Sine.glide(pitch(88), pitch(64), 0.24).shaped(0.06, 0.4)]),
        (
            "gear_static",
            [0.0, 0.014, 0.04, 0.052, 0.085]
                .into_iter()
                .flat_map(|start| [Hiss.note(2500.0, 0.01), Square.note(pitch(95), 0.01)].map(|note| note.later(start)))
                .collect(),
        ),
    ]
}

fn reverse() -> Effects {
    vec![
        (
            "gear_backlash",
            vec![
                Noise.glide(400.0, 4000.0, 0.15).shaped(0.14, 0.1).gain(0.4),
                Noise.glide(7000.0, 500.0, 0.1).later(0.15),
                Square.glide(pitch(57), pitch(45), 0.3).bright(4.0).later(0.15),
            ],
        ),
        ("gear_encore", melody(Square, &[72, 76, 79], 0.028, 0.035).into_iter().map(|note| note.bright(2.0)).collect()),
        (
            "gear_brake",
            together(
                vec![Triangle.glide(pitch(91), pitch(86), 0.4).shaped(0.03, 0.6).gain(0.3)],
                [0.0, 0.05, 0.12, 0.22, 0.37].map(|start| Square.note(pitch(43), 0.06).later(start)),
            ),
        ),
    ]
}

fn reap() -> Effects {
    vec![
        ("gear_contagion", melody(Sine, &[71, 79, 72, 81, 74, 83], 0.03, 0.035)),
        (
            "gear_tether",
            vec![
                Square.note(pitch(67), 0.04).bright(2.0),
                Square.glide(pitch(55), pitch(60), 0.1).bright(2.0).shaped(0.01, 0.5).later(0.08),
            ],
        ),
        // Magnet's two pitches are 22 hertz apart, so that they throb.
        ("gear_magnet", [0.0, 22.0].map(|offset| Sine.note(pitch(64) + offset, 0.23).shaped(0.02, 0.3)).into()),
        (
            "gear_cinders",
            [(0.0, 3000.0), (0.07, 1200.0), (0.095, 4500.0), (0.17, 2000.0), (0.21, 3500.0)]
                .map(|(start, hertz)| Noise.note(hertz, 0.012).later(start))
                .into(),
        ),
        ("gear_shrapnel", together(melody(Triangle, &[100, 91, 103, 95, 98], 0.02, 0.025), [Noise.note(900.0, 0.03)])),
    ]
}

fn escort() -> Effects {
    vec![
        (
            "gear_satellite",
            vec![
                Sine.glide(pitch(84), pitch(91), 0.07).shaped(0.02, 0.2),
                Sine.glide(pitch(91), pitch(84), 0.09).shaped(0.003, 0.5).later(0.07),
            ],
        ),
        ("gear_sentry", repeated(Square.glide(pitch(84), pitch(72), 0.028).bright(3.0), 2, 0.055)),
        (
            "gear_bastion",
            vec![
                Triangle.note(pitch(48), 0.2).shaped(0.002, 2.0),
                Sine.note(pitch(67), 0.1).gain(0.6),
                Noise.note(700.0, 0.03),
            ],
        ),
    ]
}

fn bargains() -> Effects {
    vec![
        (
            "gear_wide_reaper",
            [40, 52].map(|note| Saw.glide(pitch(45), pitch(note), 0.45).bright(7.0).shaped(0.12, 0.5)).into(),
        ),
        ("gear_glass", vec![Sine.note(pitch(100), 0.45), Sine.note(pitch(107), 0.3).gain(0.5).later(0.05)]),
        (
            "gear_second_arm",
            [(50, 0.0), (56, 0.24)]
                .map(|(note, start)| Square.note(pitch(note), 0.2 + start / 2.0).shaped(0.01, 0.4).later(start))
                .into(),
        ),
    ]
}

fn fusions() -> Effects {
    vec![
        (
            "gear_web",
            [79, 72, 64, 60]
                .into_iter()
                .zip([0.0, 0.045, 0.09, 0.135])
                .map(|(note, start)| Saw.note(pitch(note), 0.08).bright(3.0).shaped(0.002, 2.5).later(start))
                .collect(),
        ),
        (
            "gear_countersweep",
            vec![
                Saw.glide(pitch(76), pitch(60), 0.1).bright(2.0).shaped(0.02, 0.2),
                Saw.glide(pitch(60), pitch(84), 0.14).bright(2.0).shaped(0.003, 0.3).later(0.1),
            ],
        ),
        ("gear_pyre", vec![Noise.glide(200.0, 3500.0, 0.55).shaped(0.06, 0.7), Sine.glide(pitch(45), pitch(33), 0.25)]),
        (
            "gear_storm",
            together(
                repeated(Saw.glide(pitch(100), pitch(76), 0.035).bright(2.0).gain(0.7), 2, 0.04),
                [Noise.glide(600.0, 150.0, 0.17).gain(3.0).later(0.08)],
            ),
        ),
        (
            "gear_stasis",
            together(
                vec![Hiss.note(8000.0, 0.2).gain(0.3)],
                [81, 83, 88, 95].map(|note| Sine.note(pitch(note), 0.6).shaped(0.1, 0.3).gain(0.5)),
            ),
        ),
        (
            "gear_lance",
            vec![
                Saw.glide(pitch(57), pitch(81), 0.05).shaped(0.003, 0.2).bright(4.0),
                Saw.note(pitch(81), 0.36).bright(5.0).later(0.05),
                Square.note(pitch(57), 0.36).bright(3.0).gain(0.6).later(0.05),
            ],
        ),
    ]
}

fn ships() -> Effects {
    vec![
        (
            "gear_scythe",
            vec![Hiss.note(5500.0, 0.13).shaped(0.04, 1.0), Sine.glide(pitch(96), pitch(103), 0.13).gain(0.4)],
        ),
        ("gear_dart", vec![Triangle.glide(pitch(81), pitch(98), 0.06).shaped(0.003, 0.5)]),
        ("gear_anvil", repeated(Triangle.glide(pitch(52), pitch(57), 0.05).shaped(0.015, 0.6), 4, 0.06)),
        (
            "gear_sower",
            together(
                vec![Sine.note(pitch(88), 0.025).gain(0.5)],
                explosion(95.0, 0.18).into_iter().map(|note| note.later(0.045)),
            ),
        ),
        (
            "gear_aegis",
            [69, 76, 84].map(|note| Triangle.glide(pitch(note - 7), pitch(note), 0.25).shaped(0.04, 0.5)).into(),
        ),
        ("gear_gemini", vec![Triangle.glide(pitch(79), pitch(55), 0.08).shaped(0.003, 0.7)]),
    ]
}
