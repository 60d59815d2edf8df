//! One small subtractive voice, from which every sound is built.

use fundsp::prelude32::{AudioUnit, Wave, dc, highpass_hz, lfo, lowpass, noise, pass, saw, sine, square, triangle};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use crate::Result;

pub const SAMPLE_RATE: u32 = 32_000;
pub type Samples = Vec<f32>;

#[derive(Clone, Copy)]
pub enum Timbre {
    Sine,
    Triangle,
    Square,
    Saw,
    /// A note of noise takes its pitch as the cutoff of a low-pass filter.
    Noise,
    /// A hiss is noise with everything below its pitch filtered out.
    Hiss,
}

#[derive(Clone, Copy)]
pub struct Note {
    timbre: Timbre,
    /// The pitch glides from the first of these to the second.
    hertz: [f32; 2],
    start: f32,
    seconds: f32,
    gain: f32,
    /// How many seconds the note takes to reach full volume.
    attack: f32,
    /// How fast the note dies away: 1 is a straight line, and more is a pluck.
    decay: f32,
    /// Where the filter opens to, as a multiple of the pitch.
    brightness: f32,
    /// Where the note is heard, from -1 at the left to 1 at the right.
    pan: f32,
}

impl Timbre {
    pub fn note(self, hertz: f32, seconds: f32) -> Note {
        Note {
            timbre: self,
            hertz: [hertz; 2],
            start: 0.0,
            seconds,
            gain: 1.0,
            attack: 0.003,
            decay: 1.5,
            brightness: 10.0,
            pan: 0.0,
        }
    }

    pub fn glide(self, from: f32, to: f32, seconds: f32) -> Note {
        Note { hertz: [from, to], ..self.note(from, seconds) }
    }
}

/// The pitch of a MIDI note number, in hertz.
pub fn pitch(note: i32) -> f32 {
    fundsp::math::midi_hz(note as f32)
}

impl Note {
    pub fn later(self, seconds: f32) -> Self {
        Self { start: self.start + seconds, ..self }
    }

    pub fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub fn shaped(self, attack: f32, decay: f32) -> Self {
        Self { attack, decay, ..self }
    }

    pub fn bright(self, brightness: f32) -> Self {
        Self { brightness, ..self }
    }

    pub fn end(&self) -> f32 {
        self.start + self.seconds
    }

    fn render(self) -> Wave {
        let Self { hertz: [from, to], seconds, gain, attack, decay, brightness, .. } = self;
        let remaining = move |time: f32| (1.0 - time / seconds).max(0.0);
        let hertz = move |time: f32| to * (from / to).powf(remaining(time));
        let volume = || lfo(move |time: f32| gain * (time / attack).min(1.0) * remaining(time).powf(decay));
        // In `fundsp`, `a >> b` feeds `a` into `b`, and `a | b` sets them side by side as the inputs of what follows.
        let filter = |opening: f32| {
            (pass() | lfo(move |time: f32| (hertz(time) * (1.0 + opening * remaining(time))).min(13_000.0)) | dc(1.0))
                >> lowpass()
        };
        let mut unit: Box<dyn AudioUnit> = match self.timbre {
            Timbre::Sine => Box::new((lfo(hertz) >> sine()) * volume()),
            Timbre::Triangle => Box::new((lfo(hertz) >> triangle()) * volume()),
            Timbre::Square => Box::new((lfo(hertz) >> square() >> filter(brightness)) * volume()),
            Timbre::Saw => Box::new((lfo(hertz) >> saw() >> filter(brightness)) * volume()),
            Timbre::Noise => Box::new((noise() >> filter(0.0)) * volume() * 2.0),
            Timbre::Hiss => Box::new((noise() >> highpass_hz(from, 0.7)) * volume()),
        };
        Wave::render(SAMPLE_RATE.into(), seconds.into(), &mut *unit)
    }
}

/// Mixes notes into a left and a right channel. What runs past the end comes round to the start, so
/// that a loop has no seam.
pub fn mix(notes: &[Note], seconds: f32) -> [Samples; 2] {
    let length = (seconds * SAMPLE_RATE as f32).round() as usize;
    let mut left = vec![0.0; length];
    let mut right = vec![0.0; length];
    for note in notes {
        let first = (note.start * SAMPLE_RATE as f32).round() as usize;
        for (offset, sample) in note.render().channel(0).iter().enumerate() {
            let index = (first + offset) % length;
            left[index] += sample * (1.0 - note.pan).sqrt();
            right[index] += sample * (1.0 + note.pan).sqrt();
        }
    }
    [left, right]
}

pub fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(f32::abs).fold(0.0, f32::max)
}

/// Gives an Ogg Vorbis file. `quality` is from -0.1 to 1.
pub fn encode(channels: &[Samples], quality: f32) -> Result<Vec<u8>> {
    const BLOCK: usize = 4096;
    let channel_count = u8::try_from(channels.len())?.try_into()?;
    // A fixed serial number keeps the files the same from run to run.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(SAMPLE_RATE.try_into()?, channel_count, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality: quality })
        .build()?;
    for start in (0..channels[0].len()).step_by(BLOCK) {
        let blocks = channels.iter().map(|samples| &samples[start..samples.len().min(start + BLOCK)]);
        encoder.encode_audio_block(blocks.collect::<Vec<_>>())?;
    }
    Ok(encoder.finish()?)
}
