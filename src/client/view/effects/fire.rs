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

/// The fires and their scorch marks, with the oldest first.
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
    pub fn ignite(&mut self, at: Vec2, width: f32, victim: Option<RobotKind>) {
        if self.0.len() == MOST_FIRES {
            self.0.pop_front();
        }
        self.0.push_back(Fire { at, width, victim, age: 0.0 });
    }

    /// The place of each fire that is still alight, and how much of its life is left.
    pub fn burning(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let newest = self.0.iter().rev().take(MOST_BURNING);
        newest.map(|fire| (fire.at, 1.0 - fire.progress())).filter(|&(_, left)| left > 0.0)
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
    let most_burning = if *detail == Detail::High { MOST_BURNING } else { MOST_BURNING / 2 };
    let first_burning = fires.0.len().saturating_sub(most_burning);
    for (index, fire) in fires.0.iter_mut().enumerate() {
        if *detail == Detail::High {
            fire.draw_scorch(sketch.on(Layer::Floor));
        }
        if index >= first_burning && fire.progress() < 1.0 {
            match fire.victim {
                Some(kind) if fire.age < FLASH_SECONDS => {
                    fire.draw_flash(kind, &snapshot, &settings, &sheets, &mut stamps)
                }
                _ => fire.draw_fireball(&settings, &sheets, &mut stamps),
            }
        }
        fire.age += clock.delta;
    }
}

impl Fire {
    /// How far the fire has burnt. It is out at 1, and then only its scorch mark is left.
    fn progress(&self) -> f32 {
        self.age / BURN_SECONDS
    }

    fn draw_scorch(&self, pen: &mut Pen) {
        let strength = 2.0 * (1.0 - self.age / SCORCH_SECONDS).min(0.45);
        pen.glow(self.at, 0.3 * self.width, Tone::Void.at(strength));
    }

    fn draw_flash(
        &self,
        victim: RobotKind,
        snapshot: &Snapshot,
        settings: &Settings,
        sheets: &SpriteSheets,
        stamps: &mut Stamps,
    ) {
        let variant = if settings.reduced_flashes { SpriteVariant::Gold } else { SpriteVariant::White };
        let sprite = sheets.robot(victim, 1.25 * snapshot.tuning.body(victim).radius, variant, 0.0);
        let towards_hero = snapshot.own_hero().position.now - self.at;
        stamps.put(sprite, Depth::Robots.facing(self.at, towards_hero.to_angle()));
    }

    fn draw_fireball(&self, settings: &Settings, sheets: &SpriteSheets, stamps: &mut Stamps) {
        let progress = self.progress();
        // The first quarter of the frames are white-hot, so reduced flashes leave them out.
        let shown_progress = if settings.reduced_flashes { progress.max(0.25) } else { progress };
        let frame = (FRAMES * shown_progress) as u32;
        let width = 1.3 * self.width * (0.5 + 0.5 * ease_out(2.5 * progress));
        // The fire's position seeds its angle, so no two fireballs look alike.
        let angle = self.at.x + 0.5 * progress;
        stamps.put(sheets.named("fireball").sprite(frame, width), Depth::Fire.facing(self.at, angle));
    }
}
