//! Gives a piece's notes their instruments, and mixes its layers.

use fundsp::prelude32::{AudioUnit, reverb_stereo};

use super::{
    pieces::Piece,
    synth::{Note, SAMPLE_RATE, Samples, Timbre::*, mix, pitch},
};

/// The base always plays. The game adds the drums with danger, and the lead with a chain.
pub const LAYERS: [&str; 3] = ["base", "drums", "lead"];

type Stereo = [Samples; 2];

const BARS: usize = 32;
/// The drums repeat sooner than the rest, which keeps their file small.
const DRUM_BARS: usize = 8;
/// The MIDI note of the A that the bass plays.
const LOW_A: i32 = 33;

/// Renders the piece's layers. The game may play any of them together, and counts on their sum never passing 1.
pub fn layers(piece: &Piece) -> Vec<Stereo> {
    let base = render_part(piece, BARS, 0.22, base);
    let drums = render_part(piece, DRUM_BARS, 0.07, drums);
    let lead = render_part(piece, BARS, 0.3, lead);
    let mut layers = if piece.is_layered { vec![base, drums, lead] } else { vec![mix_down(base, &drums, &lead)] };
    // The rest of the range is headroom for what lossy coding adds to the peaks.
    let scale = 0.88 / loudest_sum(&layers);
    for channel in layers.iter_mut().flatten() {
        for sample in channel {
            *sample *= scale;
        }
    }
    layers
}

/// Makes the single layer of a piece that is not layered.
fn mix_down(mut base: Stereo, drums: &Stereo, lead: &Stereo) -> Stereo {
    for (channel, samples) in base.iter_mut().enumerate() {
        for (index, sample) in samples.iter_mut().enumerate() {
            *sample += 0.4 * looped(&drums[channel], index);
            *sample += 0.5 * lead[channel][index];
        }
    }
    base
}

/// The highest level that the layers can reach together. The first layer is as long as any.
fn loudest_sum(layers: &[Stereo]) -> f32 {
    let mut loudest: f32 = 0.0;
    for (channel, samples) in layers[0].iter().enumerate() {
        for index in 0..samples.len() {
            let sum: f32 = layers.iter().map(|layer| looped(&layer[channel], index).abs()).sum();
            loudest = loudest.max(sum);
        }
    }
    loudest
}

fn looped(samples: &[f32], index: usize) -> f32 {
    samples[index % samples.len()]
}

/// One bar of a piece, counted from 0.
struct Bar<'a> {
    piece: &'a Piece,
    number: usize,
}

impl Bar<'_> {
    /// A step is a sixteenth note, and a whole number of samples so that the layers stay together.
    fn step_seconds(&self) -> f32 {
        (15.0 * SAMPLE_RATE as f32 / self.piece.beats_a_minute).round() / SAMPLE_RATE as f32
    }

    fn section(&self) -> usize {
        self.number / 8
    }

    fn is_bridge(&self) -> bool {
        self.section() == 2
    }

    fn is_chorus(&self) -> bool {
        self.section() % 2 == 1
    }

    /// The pitch that is `degree` steps of the scale above the root of this bar's chord.
    fn hertz(&self, degree: i32, octave: i32) -> f32 {
        let root = i32::from(self.piece.chords[self.section()].as_bytes()[self.number % 8] - b'0');
        // High chords go down an octave, which keeps each voice in its range.
        let degree = degree + if root > 3 { root - 7 } else { root };
        pitch(LOW_A + 12 * (octave + degree.div_euclid(7)) + self.piece.scale[degree.rem_euclid(7) as usize])
    }

    /// Calls `voice` with the degree and the seconds of each note in `symbols`, and places what it gives in this bar.
    fn play<const N: usize>(&self, symbols: &str, voice: impl Fn(i32, f32) -> [Note; N]) -> Vec<Note> {
        assert_eq!(symbols.len(), 16, "{symbols}");
        let mut notes = Vec::new();
        for (step, symbol) in symbols.char_indices() {
            if !symbol.is_alphanumeric() {
                continue;
            }
            let degree = symbol.to_digit(10).unwrap_or(0) as i32;
            let held_steps = symbols[step + 1..].chars().take_while(|&next| next == '-').count();
            let seconds = (1 + held_steps) as f32 * self.step_seconds();
            let start = (16 * self.number + step) as f32 * self.step_seconds();
            notes.extend(voice(degree, seconds).map(|note| note.later(start)));
        }
        notes
    }

    fn tune(&self) -> &'static str {
        let bars = if self.is_chorus() { self.piece.chorus } else { self.piece.verse };
        bars.split(' ').nth(self.number % 8).expect("a tune has eight bars")
    }

    /// A note with echoes that bounce from side to side.
    fn echoed(&self, note: Note, gain: f32) -> [Note; 3] {
        [
            note.gain(gain).panned(0.0),
            note.gain(gain * 0.4).panned(-0.8).later(3.0 * self.step_seconds()),
            note.gain(gain * 0.18).panned(0.8).later(6.0 * self.step_seconds()),
        ]
    }
}

fn base(bar: &Bar) -> Vec<Note> {
    [bass(bar), pad(bar), arpeggio(bar), soft_tune(bar)].concat()
}

fn bass(bar: &Bar) -> Vec<Note> {
    let is_sparse = bar.is_bridge() && bar.number % 8 < 4;
    let symbols = if is_sparse { "0-------0-------" } else { bar.piece.bass };
    bar.play(symbols, |degree, seconds| {
        let hertz = bar.hertz(degree, 0);
        let seconds = seconds + 0.06;
        [
            Saw.note(hertz, seconds).bright(2.6 * bar.piece.brightness).gain(0.34).shaped(0.006, 0.6),
            Sine.note(2.0 * hertz, seconds).gain(0.22).shaped(0.006, 0.6),
        ]
    })
}

/// The chord is held for the whole bar, a little flat on the left and a little sharp on the right.
fn pad(bar: &Bar) -> Vec<Note> {
    let mut notes = Vec::new();
    for degree in [0, 2, 4, 8] {
        for (detune, pan) in [(0.996, -0.9), (1.004, 0.9)] {
            notes.extend(bar.play("0---------------", |_, seconds| {
                let note = Saw.note(bar.hertz(degree, 2) * detune, 1.25 * seconds);
                [note.bright(0.7 * bar.piece.brightness).shaped(0.35, 0.5).gain(0.075).panned(pan)]
            }));
        }
    }
    notes
}

fn arpeggio(bar: &Bar) -> Vec<Note> {
    if bar.number < 4 {
        return Vec::new();
    }
    let octave = if bar.is_bridge() { 3 } else { 2 };
    bar.play(bar.piece.arpeggio, |degree, _| {
        bar.echoed(Square.note(bar.hertz(degree, octave), 0.15).bright(bar.piece.brightness), 0.1)
    })
}

fn soft_tune(bar: &Bar) -> Vec<Note> {
    if bar.is_bridge() {
        return Vec::new();
    }
    bar.play(bar.tune(), |degree, seconds| bar.echoed(Triangle.note(bar.hertz(degree, 3), seconds + 0.25), 0.22))
}

fn drums(bar: &Bar) -> Vec<Note> {
    let Piece { kick, snare, hat, .. } = *bar.piece;
    let mut notes =
        bar.play(kick, |_, _| [Sine.glide(150.0, 38.0, 0.19).gain(0.75), Noise.note(2500.0, 0.015).gain(0.12)]);
    notes.extend(bar.play(snare, |_, _| {
        [Noise.glide(8000.0, 2600.0, 0.19).gain(0.22), Triangle.glide(230.0, 160.0, 0.09).gain(0.3)]
    }));
    notes.extend(bar.play(hat, |_, _| [Hiss.note(8000.0, 0.04).gain(0.17).panned(0.5)]));
    notes.extend(bar.play("..x...x...x...x.", |_, _| [Hiss.note(6500.0, 0.11).gain(0.1).panned(-0.5)]));
    if bar.number == 0 {
        notes.extend(bar.play("x...............", |_, _| [Hiss.note(4000.0, 1.4).gain(0.16).panned(-0.3)]));
    } else if bar.number % 4 == 3 {
        let tom = |size: i32, _| {
            [Sine.glide(110.0 + 24.0 * size as f32, 70.0, 0.16).gain(0.4).panned(0.25 * size as f32 - 0.7)]
        };
        let fill = if bar.number == 7 { "........55443211" } else { ".............5.2" };
        notes.extend(bar.play(fill, tom));
    }
    notes
}

fn lead(bar: &Bar) -> Vec<Note> {
    let saw = |hertz, seconds: f32| Saw.note(hertz, seconds + 0.04).shaped(0.012, 0.45).bright(4.0);
    let mut notes = bar.play(bar.tune(), |degree, seconds| bar.echoed(saw(bar.hertz(degree, 3), seconds), 0.22));
    // A second voice sings a sixth below in a chorus, and an octave below elsewhere.
    let below = if bar.is_chorus() { 5 } else { 7 };
    notes.extend(bar.play(bar.tune(), |degree, seconds| {
        [(0.995, -0.7), (1.005, 0.7)]
            .map(|(detune, pan)| saw(bar.hertz(degree - below, 3) * detune, seconds).gain(0.12).panned(pan))
    }));
    notes
}

/// Renders `bars` bars of one part, with reverb, as a loop.
fn render_part(piece: &Piece, bars: usize, reverb_gain: f32, part: fn(&Bar) -> Vec<Note>) -> Stereo {
    let notes: Vec<_> = (0..bars).flat_map(|number| part(&Bar { piece, number })).collect();
    let step_seconds = Bar { piece, number: 0 }.step_seconds();
    let [mut left, mut right] = mix(&notes, 16.0 * bars as f32 * step_seconds);

    let reverb: &mut dyn AudioUnit = &mut reverb_stereo(18.0, 2.2, 0.6);
    reverb.set_sample_rate(SAMPLE_RATE.into());
    let mut wet = [0.0; 2];
    // The end goes through first, so that its echoes are there at the start and the loop has no seam.
    let length = left.len();
    for index in length - 6 * SAMPLE_RATE as usize..length {
        reverb.tick(&[left[index], right[index]], &mut wet);
    }
    // Rounding off the peaks lets the whole piece be louder.
    let blend = |dry: f32, wet: f32| (1.3 * (dry + reverb_gain * wet)).tanh();
    for (left, right) in left.iter_mut().zip(&mut right) {
        reverb.tick(&[*left, *right], &mut wet);
        *left = blend(*left, wet[0]);
        *right = blend(*right, wet[1]);
    }
    [left, right]
}
