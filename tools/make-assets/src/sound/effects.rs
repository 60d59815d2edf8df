//! The sound effects. Pitched ones are in A minor, as the music is.

use fundsp::prelude32::{Wave, lowpass_hz, saw_hz, sine_hz};

use super::synth::{Note, SAMPLE_RATE, Samples, Timbre, Timbre::*, mix, peak, pitch};

/// The name of each effect's file, and the notes that it is made of.
pub type Effects = Vec<(&'static str, Vec<Note>)>;

pub fn all() -> Effects {
    [hero(), laser_and_score(), feats_and_fanfares(), robots(), deaths()].concat()
}

/// The laser's hum, which loops: every pitch fits a whole number of cycles into the two seconds that are kept.
pub fn hum() -> Samples {
    let mut unit =
        (saw_hz(55.0) + saw_hz(110.5) * 0.7 + sine_hz(220.0) * 0.4 + sine_hz(327.0) * 0.2) >> lowpass_hz(900.0, 1.5);
    let wave = Wave::render(SAMPLE_RATE.into(), 3.0, &mut unit);
    let settled = &wave.channel(0)[SAMPLE_RATE as usize..];
    let scale = 0.95 / peak(settled.iter().copied());
    settled.iter().map(|sample| sample * scale).collect()
}

/// The game's mixer counts on each effect staying under a straight line from 1 down to silence.
pub fn render(notes: &[Note]) -> Samples {
    let seconds = notes.iter().map(Note::end).fold(0.0, f32::max);
    let [samples, _] = mix(notes, seconds);
    let scale = 0.9 / peak(samples.iter().copied());
    let fade = |index: usize| 1.0 - index as f32 / samples.len() as f32;
    samples.iter().enumerate().map(|(index, sample)| sample * scale * fade(index)).collect()
}

/// Plays MIDI notes one after another, starting each `gap` seconds after the last.
pub fn melody(timbre: Timbre, notes: &[i32], gap: f32, seconds: f32) -> Vec<Note> {
    notes.iter().enumerate().map(|(index, &note)| timbre.note(pitch(note), seconds).later(index as f32 * gap)).collect()
}

/// Plays a note `count` times, starting each `gap` seconds after the last.
pub fn repeated(note: Note, count: usize, gap: f32) -> Vec<Note> {
    (0..count).map(|index| note.later(index as f32 * gap)).collect()
}

/// Starts all of the notes `seconds` later.
pub fn after(seconds: f32, notes: impl IntoIterator<Item = Note>) -> Vec<Note> {
    notes.into_iter().map(|note| note.later(seconds)).collect()
}

pub fn explosion(hertz: f32, seconds: f32) -> Vec<Note> {
    vec![Noise.glide(40.0 * hertz, 2.0 * hertz, seconds), Sine.glide(1.6 * hertz, 0.4 * hertz, seconds)]
}

pub fn together(mut notes: Vec<Note>, more: impl IntoIterator<Item = Note>) -> Vec<Note> {
    notes.extend(more);
    notes
}

fn hero() -> Effects {
    vec![
        (
            "fire",
            vec![
                Saw.glide(1500.0, 180.0, 0.17).bright(4.0),
                Sine.glide(260.0, 70.0, 0.12),
                Hiss.note(5000.0, 0.04).gain(0.4),
            ],
        ),
        ("hit", vec![Square.glide(520.0, 300.0, 0.07), Noise.note(3000.0, 0.05)]),
        ("mark", melody(Triangle, &[93, 100], 0.03, 0.05)),
        ("dash", vec![Noise.glide(500.0, 7000.0, 0.24).shaped(0.04, 0.8), Sine.glide(220.0, 660.0, 0.16).gain(0.4)]),
        ("touch", vec![Square.glide(150.0, 70.0, 0.26), Saw.glide(212.0, 90.0, 0.22), Noise.note(1800.0, 0.1)]),
        (
            "hero_death",
            together(
                explosion(90.0, 1.3),
                [Saw.glide(880.0, 40.0, 1.2).gain(0.7), Square.glide(932.0, 44.0, 1.1).gain(0.4)],
            ),
        ),
        ("scrap", melody(Sine, &[88, 96], 0.04, 0.09)),
        ("charged", melody(Triangle, &[69, 76, 81, 88], 0.06, 0.3)),
        ("menu_move", vec![Triangle.note(pitch(76), 0.06)]),
        ("menu_choose", melody(Square, &[69, 81], 0.05, 0.1)),
    ]
}

fn laser_and_score() -> Effects {
    vec![
        (
            "chain",
            vec![
                Triangle.note(pitch(57), 0.45),
                Sine.note(pitch(69), 0.35).gain(0.7),
                Square.note(pitch(69), 0.12).gain(0.3),
            ],
        ),
        ("fed", vec![Saw.glide(58.0, 117.0, 0.26).shaped(0.03, 0.7), Square.glide(62.0, 124.0, 0.26).gain(0.5)]),
        (
            "reverse_called",
            vec![Saw.glide(440.0, 55.0, 0.8).shaped(0.02, 0.3), Saw.glide(446.0, 56.0, 0.8).shaped(0.02, 0.3)],
        ),
        (
            "reversed",
            together(
                explosion(70.0, 0.4),
                [57, 64, 69].map(|note| Saw.glide(pitch(note - 12), pitch(note), 0.7).gain(0.5)),
            ),
        ),
        (
            "vent_warning",
            together(
                melody(Square, &[76, 77, 79, 81, 83], 0.14, 0.09)
                    .into_iter()
                    // Each beep is louder than the last, to offset some of the fade that `render` puts on every effect.
                    .zip([0.8, 0.9, 1.0, 1.15, 1.3])
                    .map(|(beep, gain)| beep.bright(3.0).shaped(0.005, 0.4).gain(gain))
                    .collect(),
                [Noise.glide(900.0, 9000.0, 0.7).shaped(0.45, 0.3).gain(0.45)],
            ),
        ),
        (
            "vent_flare",
            // The roar comes in gusts, as a furnace's does, so that it is not taken for a blast.
            (0..7)
                .flat_map(|gust| {
                    [Noise.note(2000.0, 0.15), Saw.note(pitch(45), 0.15).bright(8.0)]
                        .map(|note| note.shaped(0.03, 1.5).later(gust as f32 * 0.075))
                })
                .collect(),
        ),
        ("pattern", melody(Square, &[77, 71, 77, 71], 0.16, 0.2)),
        ("wave", melody(Saw, &[57, 64, 69, 72], 0.11, 0.6)),
        (
            "victory",
            together(
                melody(Saw, &[57, 61, 64, 69, 73, 76], 0.12, 0.5),
                [57, 64, 73, 81].map(|note| Saw.note(pitch(note), 2.2).later(0.75).shaped(0.02, 0.7)),
            ),
        ),
        ("defeat", melody(Triangle, &[64, 60, 57, 52, 45], 0.28, 1.1)),
    ]
}

fn feats_and_fanfares() -> Effects {
    let chord = |notes: [i32; 4], start, seconds| {
        notes.map(|note| Saw.note(pitch(note), seconds).bright(5.0).later(start).gain(0.6))
    };
    let alarm =
        [0.0, 0.7, 1.4].map(|start| Saw.glide(pitch(57), pitch(64), 0.6).shaped(0.05, 0.3).bright(4.0).later(start));
    vec![
        ("reap", together(explosion(80.0, 0.42), [Hiss.note(3000.0, 0.07).gain(0.5)])),
        (
            "ripple",
            together(
                melody(Triangle, &[69, 72, 76, 81, 84, 88, 93], 0.035, 0.5),
                [Sine.glide(110.0, 41.0, 0.6).gain(2.0)],
            ),
        ),
        ("graze", vec![Triangle.note(pitch(81), 0.09), Hiss.note(7000.0, 0.05).gain(0.5)]),
        ("crossed", together(melody(Sine, &[81, 88, 93], 0.04, 0.4), [Noise.glide(9000.0, 600.0, 0.3).gain(0.7)])),
        ("cleared", together(melody(Square, &[69, 72, 76], 0.09, 0.16), chord([64, 69, 76, 81], 0.27, 1.1))),
        (
            "fused",
            [
                // Two lines, one rising and one falling, meet in a chord, as the two upgrades meet in a fusion.
                melody(Square, &[57, 60, 64, 67], 0.07, 0.1),
                melody(Triangle, &[93, 88, 84, 83], 0.07, 0.1),
                chord([57, 69, 76, 84], 0.3, 0.8).into(),
                melody(Sine, &[93, 96, 100, 105], 0.06, 0.35)
                    .into_iter()
                    .map(|note| note.later(0.36).gain(0.5))
                    .collect(),
            ]
            .concat(),
        ),
        (
            "sector",
            together(
                vec![
                    Noise.glide(200.0, 9000.0, 0.9).shaped(0.7, 0.2),
                    Sine.glide(120.0, 33.0, 1.4).later(0.7).gain(2.0),
                ],
                chord([45, 57, 64, 69], 0.7, 1.8),
            ),
        ),
        (
            "boss_alarm",
            together(
                alarm.into(),
                [Saw.note(pitch(33), 2.4).shaped(0.1, 0.4), Saw.note(pitch(34), 2.4).shaped(0.1, 0.4).gain(0.5)],
            ),
        ),
        ("boss_end", together(explosion(42.0, 2.0), chord([45, 52, 57, 64], 0.05, 1.6))),
    ]
}

/// An effect that has a robot's name is for what only that kind does.
fn robots() -> Effects {
    vec![
        ("arrival", vec![Triangle.glide(140.0, 560.0, 0.16).shaped(0.03, 1.0)]),
        ("blast", explosion(75.0, 0.7)),
        ("bite", together(explosion(120.0, 0.35), melody(Square, &[45, 52], 0.05, 0.3))),
        (
            "mite_sting",
            vec![
                Saw.glide(pitch(70), pitch(63), 0.12),
                Saw.glide(pitch(71), pitch(64), 0.12),
                Hiss.note(3000.0, 0.025),
            ],
        ),
        ("boss_phase", together(explosion(55.0, 1.1), melody(Saw, &[33, 39, 45], 0.14, 0.8))),
        (
            "sniper_aim",
            vec![Sine.glide(1100.0, 2400.0, 1.0).shaped(0.02, 0.2), Sine.glide(1112.0, 2440.0, 1.0).shaped(0.02, 0.2)],
        ),
        ("sniper_fire", vec![Saw.glide(2600.0, 110.0, 0.35), Hiss.note(2500.0, 0.25)]),
        ("bulwark_melt", vec![Hiss.note(3500.0, 0.6).shaped(0.05, 1.0), Sine.glide(420.0, 110.0, 0.6)]),
        ("prism_raise", melody(Sine, &[88, 95, 100], 0.05, 0.4)),
        ("winder_dock", melody(Square, &[45, 48, 51, 54, 57, 60], 0.055, 0.04)),
    ]
}

fn deaths() -> Effects {
    vec![
        ("mite_death", vec![Sine.glide(1300.0, 450.0, 0.045), Noise.note(4000.0, 0.012).gain(0.4)]),
        ("grunt_death", explosion(130.0, 0.24)),
        ("skitter_death", together(melody(Square, &[91, 86, 80], 0.035, 0.04), [Noise.glide(7000.0, 900.0, 0.16)])),
        ("wake_rider_death", vec![Saw.glide(900.0, 90.0, 0.32), Noise.glide(5000.0, 400.0, 0.22)]),
        ("bomber_death", vec![Sine.glide(1800.0, 300.0, 0.14), Square.note(62.0, 0.25)]),
        ("sniper_death", together(explosion(170.0, 0.22), [Sine.glide(2400.0, 500.0, 0.4).gain(0.6)])),
        (
            "bulwark_death",
            together(explosion(65.0, 0.55), [Square.note(147.0, 0.4).gain(0.5), Square.note(203.0, 0.35).gain(0.4)]),
        ),
        ("prism_death", together(melody(Sine, &[103, 96, 106, 99, 93], 0.03, 0.25), [Hiss.note(6000.0, 0.3)])),
        ("winder_death", together(melody(Square, &[64, 60, 56, 52, 48], 0.05, 0.05), explosion(110.0, 0.2))),
    ]
}
