//! A marked kill, frame by frame: a white flash, a burst, a fireball, smoke, and a scorch on the deck.

use std::collections::VecDeque;

use crate::client::view::prelude::*;

const MOST_FIRES: usize = 40;
/// Only the newest fires are drawn as fireballs, and light the deck.
const MOST_BURNING: usize = 12;
const FLASH_SECONDS: f32 = 0.05;
const BURN_SECONDS: f32 = 0.8;
const SCORCH_SECONDS: f32 = 6.0;
const FRAMES: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fires>()
        .add_systems(Update, draw_fires.in_set(Draw::Effects))
        .add_observer(|_: On<SceneCut>, mut fires: ResMut<Fires>| fires.0.clear());
}

/// Oldest first.
#[derive(Resource, Default)]
pub(crate) struct Fires(VecDeque<Fire>);

struct Fire {
    at: Vec2,
    /// The fireball's width when it has spread.
    width: f32,
    /// The robot whose white shape shows first.
    victim: Option<RobotKind>,
    age: f32,
}

impl Fires {
    pub fn light(&mut self, at: Vec2, width: f32, victim: Option<RobotKind>) {
        self.0.drain(..self.0.len().saturating_sub(MOST_FIRES - 1));
        self.0.push_back(Fire { at, width, victim, age: 0.0 });
    }

    /// The place of each fire that is still alight, and how much of its life is left.
    pub fn burning(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let newest = self.0.iter().rev().take(MOST_BURNING);
        newest.map(|fire| (fire.at, 1.0 - fire.age / BURN_SECONDS)).filter(|&(_, left)| left > 0.0)
    }
}

fn draw_fires(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    settings: Res<Settings>,
    detail: Res<Detail>,
    sheets: Res<SpriteSheets>,
    mut fires: ResMut<Fires>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    fires.0.retain(|fire| fire.age < SCORCH_SECONDS);
    let first_burning =
        fires.0.len().saturating_sub(if *detail == Detail::High { MOST_BURNING } else { MOST_BURNING / 2 });
    for (index, fire) in fires.0.iter_mut().enumerate() {
        let Fire { at, width, victim, age } = *fire;
        fire.age += clock.delta;
        if *detail == Detail::High {
            sketch.on(Layer::Floor).glow(at, 0.3 * width, Tone::Void.at(2.0 * (1.0 - age / SCORCH_SECONDS).min(0.45)));
        }
        let share = age / BURN_SECONDS;
        match victim {
            _ if share >= 1.0 || index < first_burning => {}
            Some(kind) if age < FLASH_SECONDS => {
                let variant = if settings.reduced_flashes { SpriteVariant::Gold } else { SpriteVariant::White };
                let shape = sheets.named(kind.name()).pose(1.25 * snapshot.tuning.body(kind).radius, variant, 0.0);
                stamps.put(shape, Depth::Robots.facing(at, (snapshot.hero().position.now - at).to_angle()));
            }
            _ => {
                // The first quarter of the frames are white-hot.
                let frame = FRAMES * if settings.reduced_flashes { share.max(0.25) } else { share };
                let ball =
                    sheets.named("fireball").sprite(frame as u32, 1.3 * width * (0.5 + 0.5 * ease_out(2.5 * share)));
                stamps.put(ball, Depth::Fire.facing(at, at.x + 0.5 * share));
            }
        }
    }
}
