//! The large lights: ripples through the deck's seams, and wide glows. All of them pass through here,
//! which keeps them to fewer than three a second (WCAG 2.3.1), or none with reduced flashes.

use crate::client::view::prelude::*;

const GAP_SECONDS: f32 = 0.4;
const RIPPLE_SECONDS: f32 = 1.1;
const GLOW_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Flashes>().add_systems(Update, draw_flashes.in_set(Draw::Effects));
}

#[derive(Resource, Default)]
pub(crate) struct Flashes {
    shown: Vec<Flash>,
    /// No flash may start for this many more seconds.
    cooldown: f32,
}

struct Flash {
    at: Vec2,
    tone: Tone,
    glow_radius: f32,
    age: f32,
}

impl Flashes {
    /// Starts a ripple from `at`, with a glow there unless the radius is 0. A flash that comes too soon is dropped.
    pub fn start(&mut self, at: Vec2, tone: Tone, glow_radius: f32) {
        if self.cooldown <= 0.0 {
            self.shown.push(Flash { at, tone, glow_radius, age: 0.0 });
            self.cooldown = GAP_SECONDS;
        }
    }

    /// What the ripples add to the light at `point`, in an arena of this radius.
    pub fn light_at(&self, point: Vec2, arena_radius: f32) -> impl Iterator<Item = Paint> {
        self.shown.iter().map(move |flash| {
            let progress = flash.age / RIPPLE_SECONDS;
            // The light rises steeply ahead of the ripple's crest, and falls away gently behind it.
            let behind_crest = 1.7 * progress - point.distance(flash.at) / arena_radius;
            let height = (1.0 + 12.0 * behind_crest).min(1.0 - 3.2 * behind_crest);
            flash.tone.light((1.0 - progress * progress) * height)
        })
    }

    fn advance(&mut self, seconds: f32, are_reduced: bool) {
        if are_reduced {
            self.shown.clear();
            self.cooldown = GAP_SECONDS;
            return;
        }
        self.cooldown -= seconds;
        for flash in &mut self.shown {
            flash.age += seconds;
        }
        self.shown.retain(|flash| flash.age < RIPPLE_SECONDS);
    }
}

fn draw_flashes(clock: Res<Clock>, settings: Res<Settings>, mut flashes: ResMut<Flashes>, mut sketch: ResMut<Sketch>) {
    flashes.advance(clock.delta, settings.reduced_flashes);
    for flash in &flashes.shown {
        if flash.glow_radius > 0.0 && flash.age < GLOW_SECONDS {
            let strength = 0.8 * (1.0 - flash.age / GLOW_SECONDS);
            sketch.on(Layer::Low).glow(flash.at, flash.glow_radius, flash.tone.light(strength));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frames, at 240 a second, in which a flash starts when one is asked for in every frame.
    fn starts(are_reduced: bool) -> Vec<u32> {
        let mut flashes = Flashes::default();
        let mut starts = Vec::new();
        for frame in 0..1000 {
            flashes.advance(1.0 / 240.0, are_reduced);
            flashes.start(Vec2::ZERO, Tone::Gold, 100.0);
            if flashes.shown.iter().any(|flash| flash.age == 0.0) {
                starts.push(frame);
            }
        }
        starts
    }

    #[test]
    fn no_second_holds_more_than_three_large_flashes_and_reduced_flashes_has_none() {
        let usual = starts(false);
        assert!(usual.len() > 3, "too few flashes to judge: {usual:?}");
        for four in usual.windows(4) {
            assert!(four[3] - four[0] > 240, "four flashes in a second: {four:?}");
        }
        assert!(starts(true).is_empty());
    }
}
