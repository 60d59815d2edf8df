//! Divides loudness among the effects, because the output is clipped hard if their sum passes 1.

/// Effects get this fraction of full scale, so that they can never crowd out the hum and the music.
pub(super) const EFFECTS_BUDGET: f32 = 0.5;
pub(super) const HUM_BUDGET: f32 = 0.1;
/// The music has the rest, less a margin. A piece's layers together peak at 1 before this is applied.
pub(super) const MUSIC_BUDGET: f32 = 0.98 - EFFECTS_BUDGET - HUM_BUDGET;
const MOST_VOICES: usize = 24;
/// The same sound twice within this time is heard as one.
const LEAST_GAP_SECONDS: f64 = 0.04;
/// An effect that would be no louder than this is not worth a voice.
const LEAST_GAIN: f32 = 0.01;

/// The effects that are sounding.
#[derive(Default)]
pub(super) struct Voices(Vec<Voice>);

struct Voice {
    name: String,
    gain: f32,
    began: f64,
    seconds: f64,
}

impl Voices {
    /// Gives a sound a voice if there is room for it, and returns the gain that it may have.
    pub fn admit(&mut self, name: &str, wanted_gain: f32, seconds: f64, now: f64) -> Option<f32> {
        self.0.retain(|voice| now < voice.began + voice.seconds);
        let has_just_begun = self.0.iter().any(|voice| voice.name == name && now - voice.began < LEAST_GAP_SECONDS);
        if self.0.len() == MOST_VOICES || has_just_begun {
            return None;
        }
        // Taking only part of what is left leaves room for whatever comes next.
        let gain = wanted_gain.min(0.7 * (EFFECTS_BUDGET - self.loudness(now)));
        if gain <= LEAST_GAIN {
            return None;
        }
        self.0.push(Voice { name: name.into(), gain, began: now, seconds });
        Some(gain)
    }

    /// The most that can still be sounding. Every effect's file peaks at 1, and stays under a straight line from
    /// there to silence at its end.
    fn loudness(&self, now: f64) -> f32 {
        self.0.iter().map(|voice| voice.gain * (1.0 - (now - voice.began) / voice.seconds) as f32).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fifty_robot_chain_is_heard_within_the_budget() {
        let mut voices = Voices::default();
        let mut heard = 0;
        for kill in 0..50 {
            let now = f64::from(kill) * 0.02;
            for name in ["chain", "grunt_death", "scrap"] {
                if voices.admit(name, 0.3, 0.5, now).is_some() {
                    heard += 1;
                }
            }
            assert!(voices.loudness(now) <= EFFECTS_BUDGET);
            assert!(voices.0.len() <= MOST_VOICES);
        }
        assert!(heard >= 30, "only {heard} sounds were heard");
    }
}
