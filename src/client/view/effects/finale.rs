//! A boss's death, and the fireworks of a run that is won.

use super::cues::Effects;
use crate::{
    client::{clock::WreckBurst, view::prelude::*},
    model::Ending,
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (burn_wreck, burst_wreck, celebrate).chain().in_set(Draw::Prepare));
}

/// It shakes ever harder, with light breaking out of it and blasts walking over its hull.
fn burn_wreck(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    sheets: Res<SpriteSheets>,
    mut effects: Effects,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    let Some(wreck) = clock.hit_stop.wreck else { return };
    let radius = snapshot.tuning.body(wreck.kind).radius;
    let at = wreck.at + Vec2::from_angle(clock.seconds * 57.0) * 7.0 * wreck.progress;
    let hull = sheets.named(wreck.kind.name());
    stamps.put(hull.pose(radius, SpriteVariant::Plain, 0.0), Depth::HubBoss.facing(at, wreck.progress));
    stamps.put_faded(
        hull.pose(radius, SpriteVariant::White, 0.0),
        Depth::HubBoss.facing(at, wreck.progress),
        wreck.progress,
    );
    for ray in 0..(14.0 * wreck.progress) as u32 {
        let direction = Vec2::from_angle(2.4 * ray as f32 + 0.3 * wreck.progress);
        let length = 6.0 * radius * (wreck.progress - ray as f32 / 20.0) * (0.7 + jitter(ray as f32));
        sketch.on(Layer::Low).sliver(at, at + direction * length, 26.0, Tone::White.light(0.5));
    }
    for _ in 0..effects.particles.due(7.0, clock.delta) {
        let place = at + effects.particles.scatter(2.0 * radius);
        effects.explode(place, 0.7, None);
        effects.scatter_armour(place, 4, 420.0);
    }
    effects.shake(0.4 + 0.3 * wreck.progress);
}

fn burst_wreck(snapshot: Res<Snapshot>, mut bursts: MessageReader<WreckBurst>, mut effects: Effects) {
    for wreck in bursts.read() {
        spokes(6, 0.0).for_each(|direction| effects.explode(wreck.at + direction * 130.0, 1.3, None));
        effects.explode(wreck.at, 2.8, None);
        effects.scatter_armour(wreck.at, 50, 1300.0);
        effects.burst(wreck.at, 2.0 * snapshot.tuning.arena.radius, 60, Tone::White);
        effects.flashes.start(wreck.at, Tone::Gold, 420.0);
        effects.shake(1.0);
    }
}

fn celebrate(snapshot: Res<Snapshot>, clock: Res<Clock>, mut effects: Effects) {
    let is_whole_run = snapshot.setup.traits().ending != Ending::OneWave;
    if snapshot.outcome != Some(Outcome::Won) || !is_whole_run || clock.hit_stop.wreck.is_some() {
        return;
    }
    for _ in 0..effects.particles.due(3.5, clock.delta) {
        let at = effects.particles.scatter(0.9 * snapshot.tuning.arena.radius);
        let tone = [Tone::Gold, Tone::Hero, Tone::Gold, Tone::Violet][effects.particles.between(0.0, 3.99) as usize];
        effects.burst(at, 130.0, 60, tone);
        effects.flashes.start(at, tone, 0.0);
    }
}
