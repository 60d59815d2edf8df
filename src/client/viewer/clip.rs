//! Turns pictures of the arena into a GIF, which any chat program plays, and keeps that within a size.
//!
//! Each frame holds only the pixels that have changed by more than some tolerance. A frame that would take more than
//! its share of the size is made again with a larger tolerance, so no fight is too busy to fit.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

/// The picture is this many pixels each way.
pub(super) const SIDE: u16 = 480;
pub(super) const FRAMES_A_SECOND: u16 = 20;
pub(super) const SECONDS: u16 = 10;
pub(super) const FRAMES: usize = (FRAMES_A_SECOND * SECONDS) as usize;
/// Chat programs take 8 MB, and what is spare covers each frame's own header and palette.
const MOST_PIXEL_BYTES: usize = 7_500_000;
/// The first frame is whole, so the clip may run this many frames' shares ahead of its budget.
const FRAMES_OF_CREDIT: usize = 12;
/// The most that a channel can change without being drawn again, from the finest to one at which nothing is.
const TOLERANCES: [u8; 9] = [6, 10, 15, 22, 32, 48, 72, 128, 255];
/// The last of a palette's 256 entries stands for a pixel that has not changed.
const UNCHANGED: u8 = 255;

/// Red, green, blue and alpha.
type Pixel = [u8; 4];

pub(super) struct Clip {
    encoder: Encoder<Vec<u8>>,
    /// What each pixel was when it was last drawn. It is empty before the first frame.
    drawn: Vec<Pixel>,
    frames: usize,
    pixel_bytes: usize,
}

impl Clip {
    pub fn new() -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), SIDE, SIDE, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, drawn: Vec::new(), frames: 0, pixel_bytes: 0 })
    }

    pub fn frames(&self) -> usize {
        self.frames
    }

    /// `pixels` is a picture of [`SIDE`] by [`SIDE`], row by row.
    pub fn add_frame(&mut self, pixels: &[Pixel]) -> Result<(), EncodingError> {
        let changes = self.changes_in(pixels);
        let palette = palette_for(pixels, &changes);
        let index_of = |(pixel, &change): (&Pixel, &u8)| {
            if change > TOLERANCES[0] { palette.index_of(pixel) as u8 } else { UNCHANGED }
        };
        let indices: Vec<_> = pixels.iter().zip(&changes).map(index_of).collect();
        let budget = MOST_PIXEL_BYTES * (self.frames + 1 + FRAMES_OF_CREDIT) / (FRAMES + FRAMES_OF_CREDIT);

        let mut frame = Frame::default();
        let mut tolerance_used = 0;
        for tolerance in TOLERANCES {
            frame = compressed_frame(&indices, &changes, tolerance);
            tolerance_used = tolerance;
            if self.pixel_bytes + frame.buffer.len() <= budget {
                break;
            }
        }
        frame.palette = Some(palette.color_map_rgb());
        self.encoder.write_lzw_pre_encoded_frame(&frame)?;
        self.pixel_bytes += frame.buffer.len();
        self.frames += 1;

        self.drawn.resize(pixels.len(), Pixel::default());
        for ((drawn, pixel), &change) in self.drawn.iter_mut().zip(pixels).zip(&changes) {
            if change > tolerance_used {
                *drawn = *pixel;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    /// How far each pixel is from what is drawn there, in the channel that differs most.
    fn changes_in(&self, pixels: &[Pixel]) -> Vec<u8> {
        if self.drawn.is_empty() {
            return vec![u8::MAX; pixels.len()];
        }
        let change =
            |(old, new): (&Pixel, &Pixel)| (0..3).map(|channel| old[channel].abs_diff(new[channel])).fold(0, u8::max);
        self.drawn.iter().zip(pixels).map(change).collect()
    }
}

/// The colours are learnt from the pixels that have changed, and from a few of the rest, so that there are enough.
fn palette_for(pixels: &[Pixel], changes: &[u8]) -> NeuQuant {
    const ONE_IN: usize = 4;
    const SAMPLING: i32 = 8;
    let is_wanted = |&(index, _): &(usize, &Pixel)| changes[index] > TOLERANCES[0] || index % ONE_IN == 0;
    let wanted: Vec<_> = pixels.iter().enumerate().filter(is_wanted).map(|(_, &pixel)| pixel).collect();
    NeuQuant::new(SAMPLING, UNCHANGED.into(), wanted.as_flattened())
}

fn compressed_frame(indices: &[u8], changes: &[u8], tolerance: u8) -> Frame<'static> {
    let kept = indices.iter().zip(changes).map(|(&index, &change)| if change > tolerance { index } else { UNCHANGED });
    let mut frame = Frame {
        width: SIDE,
        height: SIDE,
        // A GIF counts in hundredths of a second.
        delay: 100 / FRAMES_A_SECOND,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: kept.collect(),
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    frame
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    const PIXELS: usize = SIDE as usize * SIDE as usize;

    #[test]
    fn a_player_shows_each_picture_as_it_was_given() {
        let picture = |step: usize| -> Vec<Pixel> {
            let is_in_bar = |index: usize| index % SIDE as usize / 40 == step;
            (0..PIXELS).map(|index| if is_in_bar(index) { [255, 31, 69, 255] } else { [20, 26, 64, 255] }).collect()
        };
        let mut clip = Clip::new().unwrap();
        for step in 0..3 {
            clip.add_frame(&picture(step)).unwrap();
        }
        let bytes = clip.finish().unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&bytes[..]).unwrap();
        let mut screen = vec![Pixel::default(); PIXELS];
        for step in 0..3 {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            for (shown, pixel) in screen.iter_mut().zip(frame.buffer.as_chunks().0).filter(|(_, pixel)| pixel[3] > 0) {
                *shown = *pixel;
            }
            let error =
                screen.as_flattened().iter().zip(picture(step).as_flattened()).map(|(a, b)| a.abs_diff(*b)).max();
            assert!(error < Some(12), "frame {step} is out by {error:?}");
        }
    }

    #[test]
    fn even_noise_keeps_to_its_share_of_eight_megabytes() {
        const TRIED: usize = 8;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut clip = Clip::new().unwrap();
        for _ in 0..TRIED {
            let noise: Vec<_> = (0..PIXELS).map(|_| [rng.random(), rng.random(), rng.random(), 255]).collect();
            clip.add_frame(&noise).unwrap();
        }
        let share = 8_000_000 * (TRIED + FRAMES_OF_CREDIT) / (FRAMES + FRAMES_OF_CREDIT);
        assert!((share / 2..share).contains(&clip.finish().unwrap().len()));
    }
}
