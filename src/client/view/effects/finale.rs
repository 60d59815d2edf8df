//! A boss's death, and the fireworks of a run that is won.

use super::spawn::Effects;
use crate::{
    client::{art::Pictures, clock::WreckBurst, view::prelude::*},
    model::Ending,
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (burn_wreck, burst_wreck, launch_fireworks).chain().in_set(Draw::Prepare));
}

/// A dying boss shakes ever harder and turns white, while light breaks out of it and blasts cover its hull.
fn burn_wreck(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    sheets: Res<SpriteSheets>,
    pictures: Res<Pictures>,
    mut effects: Effects,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    let Some(wreck) = clock.hit_stop.wreck else { return };
    let radius = snapshot.tuning.body(wreck.kind).radius;
    let at = wreck.at + Vec2::from_angle(clock.seconds * 57.0) * 7.0 * wreck.progress;

    // The crown is drawn from the side, so it topples where the others spin.
    let radians = if wreck.kind == RobotKind::Crown {
        -0.4 * wreck.progress.powi(2)
    } else {
        (-wreck.at).to_angle() + wreck.progress
    };
    let place = Depth::HubBoss.facing(at, radians);
    stamps.put(sheets.robot(wreck.kind, radius, SpriteVariant::Plain, 0.0), place);
    stamps.put_faded(sheets.robot(wreck.kind, radius, SpriteVariant::White, 0.0), place, wreck.progress);

    // Its plates come away one after another.
    let (plate, width) = if wreck.kind == RobotKind::Warden { ("blade", 2.05) } else { ("shard", 1.1) };
    for (order, outward) in spokes(9, 0.0).enumerate() {
        let flight = (1.6 * wreck.progress - 0.6 * jitter(order as f32)).max(0.0);
        if flight > 0.0 || wreck.kind == RobotKind::Warden {
            let place = Depth::HubBoss
                .facing(at + outward * radius * (1.36 + 3.5 * flight * flight), outward.to_angle() + 5.0 * flight);
            stamps.put(pictures.sprite(plate, Vec2::splat(width * radius)), place);
        }
    }

    for ray in 0..(14.0 * wreck.progress) as u32 {
        let direction = Vec2::from_angle(2.4 * ray as f32 + 0.3 * wreck.progress);
        let length = 6.0 * radius * (wreck.progress - ray as f32 / 20.0) * (0.7 + jitter(ray as f32));
        sketch.on(Layer::Low).sliver(at, at + direction * length, 26.0, Tone::White.light(0.5));
    }

    for _ in 0..effects.particles.count_due(7.0, clock.delta) {
        let blast = at + effects.particles.random_vector(2.0 * radius);
        effects.explode(blast, 0.7, None);
        effects.scatter_armour(blast, 4, 420.0);
    }
    effects.shake(0.4 + 0.3 * wreck.progress);
}

fn burst_wreck(snapshot: Res<Snapshot>, mut bursts: MessageReader<WreckBurst>, mut effects: Effects) {
    for wreck in bursts.read() {
        for direction in spokes(6, 0.0) {
            effects.explode(wreck.at + direction * 130.0, 1.3, None);
        }
        effects.explode(wreck.at, 2.8, None);
        effects.scatter_armour(wreck.at, 50, 1300.0);
        effects.burst(wreck.at, 2.0 * snapshot.tuning.arena.radius, 60, Tone::White);
        effects.flashes.start(wreck.at, Tone::Gold, 420.0);
        effects.shake(1.0);
    }
}

fn launch_fireworks(snapshot: Res<Snapshot>, clock: Res<Clock>, mut effects: Effects) {
    const TONES: [Tone; 4] = [Tone::Gold, Tone::Hero, Tone::Gold, Tone::Violet];
    let is_whole_run = snapshot.setup.traits().ending != Ending::OneWave;
    if snapshot.outcome_for_the_room() != Some(Outcome::Won) || !is_whole_run || clock.hit_stop.wreck.is_some() {
        return;
    }
    for _ in 0..effects.particles.count_due(3.5, clock.delta) {
        let at = effects.particles.random_vector(0.9 * snapshot.tuning.arena.radius);
        let tone = TONES[effects.particles.random_between(0.0, 3.99) as usize];
        effects.burst(at, 130.0, 60, tone);
        effects.flashes.start(at, tone, 0.0);
    }
}
