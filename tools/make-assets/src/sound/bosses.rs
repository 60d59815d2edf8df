//! The sounds of the bosses. Each boss has materials of its own, so that the player can tell them apart by ear.
//! Every warning rises, and every opening of a weak point climbs to a high, bright note.

use super::{
    effects::{Effects, after, explosion, melody, repeated, together},
    synth::{Note, Timbre::*, pitch},
};

pub fn all() -> Effects {
    [warden(), twins(), strider(), serpent(), mason(), crown()].concat()
}

/// Gives `count` strokes, `gap` seconds apart. `stroke` is told how far along the row it is, from 0 to 1.
fn row<const N: usize>(count: usize, gap: f32, stroke: impl Fn(f32) -> [Note; N]) -> Vec<Note> {
    (0..count).flat_map(|index| after(index as f32 * gap, stroke(index as f32 / (count - 1) as f32))).collect()
}

/// The Warden is a vault door with a deep bell behind it, and servos that work its iris.
fn warden() -> Effects {
    // These are the partials of a church bell, whose minor third suits the key.
    let bell = |note, seconds: f32| -> Vec<Note> {
        [(0.5, 0.6), (1.0, 1.0), (1.19, 0.7), (1.5, 0.4), (2.0, 0.8), (2.66, 0.4), (4.07, 0.3), (5.43, 0.15)]
            .map(|(ratio, gain)| Sine.note(ratio * pitch(note), seconds / ratio.max(1.0).sqrt()).gain(gain))
            .into()
    };
    let bolt = || vec![Square.note(pitch(45), 0.1).gain(1.2), Square.note(pitch(51), 0.07), Noise.note(2000.0, 0.04)];
    let servo = |from, to, seconds| Square.glide(pitch(from), pitch(to), seconds).bright(2.0).shaped(0.03, 0.3);
    vec![
        (
            "warden_enter",
            [
                bolt(),
                after(0.14, bolt()),
                after(0.28, bolt()),
                vec![servo(52, 64, 0.45).gain(0.5)],
                after(0.45, together(bell(52, 0.9), explosion(55.0, 0.5))),
                after(0.95, bell(45, 1.2)),
            ]
            .concat(),
        ),
        (
            "warden_warn",
            together(
                row(6, 0.09, |along| [Square.note(pitch(45) * (1.0 + along), 0.04).gain(0.6 + 0.4 * along)]),
                [servo(57, 76, 0.6).shaped(0.4, 0.15)],
            ),
        ),
        ("warden_attack", together(bell(57, 0.7), [Sine.glide(130.0, 50.0, 0.25), Noise.note(1500.0, 0.05)])),
        (
            "warden_open",
            [bolt(), vec![servo(64, 81, 0.16)], after(0.07, bell(76, 0.2)), after(0.15, bell(81, 0.4))].concat(),
        ),
        (
            "warden_death",
            [
                together(explosion(55.0, 2.0), bell(57, 1.0)),
                vec![servo(76, 33, 1.6).gain(0.6)],
                after(0.4, together(bell(51, 1.0), bolt())),
                after(0.85, together(bell(45, 1.55), explosion(45.0, 1.2))),
            ]
            .concat(),
        ),
    ]
}

/// The Twins are two growls a fifth apart, with an electric arc between them.
fn twins() -> Effects {
    // A growl is two saws so far out of tune that they beat.
    let growl = |from, to, seconds| {
        [1.0, 1.035].map(|detune| Saw.glide(detune * pitch(from), detune * pitch(to), seconds).shaped(0.03, 0.6))
    };
    let both = |from, to, seconds| [growl(from, to, seconds), growl(from + 7, to + 7, seconds)].concat();
    // The sparks are spaced unevenly, or they would be heard as a pitch.
    let arc = |count: usize| -> Vec<Note> {
        (0..count)
            .map(|index| (index as f32, (index * index % 7) as f32))
            .flat_map(|(index, jitter)| {
                let spark = [Saw.glide(2400.0 + 500.0 * jitter, 700.0, 0.022), Hiss.note(3000.0, 0.012)];
                after(0.035 * index + 0.006 * jitter, spark)
            })
            .collect()
    };
    vec![
        (
            "twins_enter",
            [
                growl(38, 45, 0.6).into(),
                after(0.35, growl(45, 52, 0.55)),
                after(0.8, together(both(45, 45, 1.3), arc(24))),
            ]
            .concat(),
        ),
        (
            "twins_warn",
            together(both(43, 57, 0.6).into_iter().map(|note| note.shaped(0.1, 0.15)).collect(), after(0.2, arc(10))),
        ),
        ("twins_attack", [both(57, 57, 0.6), arc(15), vec![Saw.glide(4000.0, 220.0, 0.1).gain(1.5)]].concat()),
        ("twins_open", [arc(3), both(62, 69, 0.14), after(0.12, both(74, 74, 0.4))].concat()),
        (
            "twins_death",
            [
                together(explosion(70.0, 1.2), growl(64, 35, 1.5)),
                after(0.45, together(explosion(47.0, 1.8), growl(57, 28, 1.85))),
                arc(14),
                after(0.8, arc(8)),
                after(1.4, arc(4)),
            ]
            .concat(),
        ),
    ]
}

/// The Strider is hydraulics and heavy feet.
fn strider() -> Effects {
    let stomp = |seconds| {
        vec![
            Sine.glide(115.0, 32.0, seconds).gain(2.0),
            Triangle.glide(240.0, 60.0, seconds / 2.0),
            Noise.glide(1300.0, 100.0, seconds).gain(1.5),
        ]
    };
    let piston = |from, to, seconds| {
        vec![
            Triangle.glide(pitch(from), pitch(to), seconds).shaped(0.04, 0.4).gain(0.6),
            Noise.glide(8.0 * pitch(from), 8.0 * pitch(to), seconds).shaped(0.02, 0.6).gain(0.5),
        ]
    };
    let step = |seconds| together(piston(55, 67, 0.18), after(0.18, stomp(seconds)));
    let steam = |seconds| Hiss.note(1800.0, seconds).shaped(0.01, 2.0).gain(0.7);
    vec![
        (
            "strider_enter",
            [step(0.4), after(0.45, step(0.4)), after(0.9, step(0.9)), vec![steam(0.7).later(1.35)]].concat(),
        ),
        (
            "strider_warn",
            // The pump takes three strokes to lift the foot.
            row(3, 0.18, |along| {
                let hertz = pitch(50) * (1.0 + along);
                [Triangle.glide(hertz, 1.6 * hertz, 0.17), Noise.glide(3.0 * hertz, 6.0 * hertz, 0.17)]
                    .map(|note| note.shaped(0.03, 0.4).gain(0.9 + 0.1 * along))
            }),
        ),
        ("strider_attack", together(stomp(0.55), [steam(0.35).later(0.17)])),
        (
            "strider_open",
            [piston(57, 81, 0.14), vec![steam(0.3)], after(0.12, melody(Triangle, &[81, 88, 93], 0.05, 0.3))].concat(),
        ),
        (
            "strider_death",
            [
                together(explosion(65.0, 1.6), piston(76, 36, 1.7)),
                after(0.3, stomp(0.3)),
                after(0.6, stomp(0.3)),
                after(0.8, stomp(0.3)),
                after(1.05, together(stomp(1.2), [steam(1.3)])),
            ]
            .concat(),
        ),
        (
            "leg_death",
            [together(piston(72, 45, 0.35), [Square.glide(310.0, 170.0, 0.12), steam(0.4)]), after(0.2, stomp(0.45))]
                .concat(),
        ),
    ]
}

/// The Serpent is breath, a rattle and sliding scales, with almost no pitch.
fn serpent() -> Effects {
    let hiss = |seconds| Hiss.note(3800.0, seconds).shaped(0.08, 0.7);
    let rattle = |count, from: f32, to: f32| {
        row(count, 0.036, |along| {
            let hertz = from + (to - from) * along;
            [Hiss.note(2.0 * hertz, 0.03).gain(0.8), Triangle.note(hertz, 0.03)]
        })
    };
    let scales = |count| {
        row(count, 0.11, |along| [Noise.glide(700.0, 2200.0 + 2000.0 * along, 0.15).shaped(0.07, 1.0).gain(1.4)])
    };
    vec![
        ("serpent_enter", [scales(7), vec![hiss(1.5).later(0.55)], after(0.9, rattle(26, 900.0, 1300.0))].concat()),
        (
            "serpent_warn",
            together(rattle(16, 700.0, 2000.0), [Noise.glide(2000.0, 10_000.0, 0.6).shaped(0.1, 0.15).gain(0.5)]),
        ),
        (
            "serpent_attack",
            vec![
                Noise.glide(10_000.0, 900.0, 0.4).shaped(0.02, 0.8),
                Hiss.note(3800.0, 0.45).gain(0.6),
                Sine.glide(900.0, 110.0, 0.16),
                Triangle.note(700.0, 0.03).gain(1.5).later(0.13),
            ],
        ),
        (
            "serpent_open",
            together(
                rattle(4, 1200.0, 1760.0),
                [
                    hiss(0.4).gain(0.3),
                    Sine.glide(pitch(76), pitch(93), 0.15).shaped(0.02, 0.2),
                    Sine.note(pitch(93), 0.36).later(0.14),
                    Sine.note(pitch(88), 0.36).gain(0.6).later(0.14),
                ],
            ),
        ),
        (
            "serpent_death",
            [
                together(explosion(75.0, 1.0), [hiss(1.5), Noise.glide(10_000.0, 400.0, 2.3).shaped(0.05, 0.6)]),
                after(0.2, rattle(44, 1800.0, 400.0)),
                // The links burst one after another, down the length of the body.
                row(7, 0.22, |along| [Sine.glide(320.0 - 200.0 * along, 50.0, 0.2).gain(1.5)]),
            ]
            .concat(),
        ),
        (
            "link_death",
            together(rattle(7, 1600.0, 700.0), [Hiss.note(3000.0, 0.35).gain(0.7), Sine.glide(420.0, 80.0, 0.18)]),
        ),
    ]
}

/// The Mason is grinding stone and a hammer on rock.
fn mason() -> Effects {
    let hammer = |note| {
        vec![
            Sine.note(pitch(note), 0.2).shaped(0.001, 2.0).gain(0.8),
            Sine.note(2.76 * pitch(note), 0.1).shaped(0.001, 3.0).gain(0.4),
            Triangle.glide(330.0, 190.0, 0.07).gain(0.6),
            Noise.note(3500.0, 0.04).gain(0.35),
        ]
    };
    // Stone catches and slips as it is dragged, so the grinding is a row of uneven scrapes.
    let grind = |count, from: f32, to: f32| {
        row(count, 0.045, |along| {
            let slip = (along * along * 97.0).fract();
            let hertz = (from + (to - from) * along) * (0.85 + 0.3 * slip);
            [Noise.note(hertz, 0.09).gain(1.5), Square.note(hertz / 10.0, 0.07).gain(0.8)]
                .map(|note| note.shaped(0.008, 1.0).later(0.02 * slip))
        })
    };
    let crash = |seconds| {
        vec![
            Noise.glide(1800.0, 250.0, seconds).shaped(0.02, 0.7).gain(1.3),
            Triangle.glide(170.0, 70.0, 0.4).shaped(0.02, 0.8).gain(1.2),
        ]
    };
    let rubble = || -> Vec<Note> {
        [(0.1, 520.0), (0.17, 370.0), (0.21, 610.0), (0.3, 300.0), (0.36, 450.0), (0.46, 260.0)]
            .into_iter()
            .flat_map(|(start, hertz)| after(start, [Triangle.note(hertz, 0.04), Noise.note(4.0 * hertz, 0.03)]))
            .collect()
    };
    vec![
        (
            "mason_enter",
            [
                grind(15, 500.0, 900.0),
                after(0.7, hammer(81)),
                after(0.95, hammer(81)),
                after(1.2, [hammer(76), crash(0.85), rubble()].concat()),
            ]
            .concat(),
        ),
        ("mason_warn", [grind(12, 450.0, 2000.0), after(0.15, hammer(76)), after(0.33, hammer(81))].concat()),
        ("mason_attack", [hammer(69), crash(0.6), rubble()].concat()),
        (
            "mason_open",
            [
                hammer(81),
                after(0.08, hammer(88)),
                after(0.16, together(hammer(93), [81, 93].map(|note| Sine.note(pitch(note), 0.36)))),
            ]
            .concat(),
        ),
        (
            "mason_death",
            [
                together(hammer(69), explosion(50.0, 1.8)),
                grind(42, 1500.0, 300.0),
                after(0.35, together(crash(0.6), rubble())),
                after(0.9, together(crash(1.4), rubble())),
                after(1.45, rubble()),
            ]
            .concat(),
        ),
    ]
}

/// The Crown is glass and a choir.
fn crown() -> Effects {
    let chimes = |notes: &[i32], gap, seconds: f32| -> Vec<Note> {
        let overtones = notes
            .iter()
            .enumerate()
            .map(|(index, &note)| Sine.note(2.32 * pitch(note), seconds / 2.0).gain(0.35).later(index as f32 * gap));
        together(melody(Sine, notes, gap, seconds), overtones)
    };
    // Three voices sing each note, a little out of tune with each other, and slide by `bend` semitones.
    let choir = |notes: &[i32], bend: i32, seconds: f32| -> Vec<Note> {
        let voices = |note| {
            [0.993, 1.0, 1.008].map(|detune| {
                Triangle
                    .glide(detune * pitch(note), detune * pitch(note + bend), seconds)
                    .shaped(seconds / 4.0, 0.5)
                    .gain(0.35)
            })
        };
        notes.iter().copied().flat_map(voices).collect()
    };
    vec![
        ("crown_enter", together(choir(&[57, 64, 72, 76, 83], 0, 2.1), chimes(&[93, 88, 96, 95, 100, 105], 0.18, 0.8))),
        ("crown_warn", together(choir(&[64, 71], 10, 0.6), chimes(&[84, 88, 91, 95, 98, 100], 0.08, 0.12))),
        (
            "crown_attack",
            together(
                chimes(&[100, 93], 0.02, 0.42),
                [Triangle.glide(4200.0, 660.0, 0.22), Hiss.note(7000.0, 0.15).gain(0.6)],
            ),
        ),
        ("crown_open", together(choir(&[69, 76, 85], 0, 0.55), chimes(&[81, 85, 88, 93], 0.05, 0.38))),
        (
            "crown_death",
            [
                together(explosion(48.0, 1.6), [Hiss.note(6000.0, 0.9)]),
                chimes(&[105, 98, 103, 96, 101, 94, 99], 0.035, 0.3),
                choir(&[69, 72, 76, 81], -12, 2.45),
                after(0.5, chimes(&[100, 96, 93, 88, 84, 81], 0.2, 0.7)),
            ]
            .concat(),
        ),
        ("mirror_death", together(melody(Triangle, &[96, 89, 99, 84, 92, 79], 0.04, 0.4), explosion(100.0, 0.5))),
        (
            "mirror_turn",
            together(
                after(0.16, chimes(&[95], 0.0, 0.2)),
                repeated(Triangle.glide(pitch(83), pitch(88), 0.09).shaped(0.04, 0.6).gain(0.6), 2, 0.08),
            ),
        ),
    ]
}
