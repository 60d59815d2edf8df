//! What the upgrades that lay no snare look like. The wide reaper is the beam itself.

use crate::{client::view::prelude::*, model::Upgrade};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_fittings.in_set(Draw::Hero).run_if(|clock: Res<Clock>| clock.hit_stop.death.is_none()),
    );
}

fn draw_fittings(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    let (Snapshot { tuning, score, .. }, hero) = (&*snapshot, snapshot.hero());
    let (at, rim) = (hero.position.during(clock.tick_fraction), tuning.hero.radius + 24.0);
    let (aim, pen) = (hero.aim, sketch.on(Layer::Low));
    for (upgrade, level) in tuning.upgrades.held() {
        let steps = (0..level).map(|step| step as f32);
        match upgrade {
            Upgrade::SecondWind => {
                steps.for_each(|step| chevron(pen, at - aim * (rim + 8.0 + 7.0 * step), aim, Tone::Hero))
            }
            Upgrade::HotBarrel => {
                let heat = if hero.is_grazing { 1.0 } else { 0.4 };
                pen.glow(at + aim * rim, (14.0 + 7.0 * level as f32) * (0.5 + heat), Tone::Gold.light(heat));
            }
            Upgrade::Leech => {
                let pull = if hero.is_grazing { 1.0 - (2.5 * clock.seconds).fract() } else { 0.0 };
                spokes(2 + level, clock.seconds)
                    .for_each(|out| pen.disc(at + out * (rim + 11.0 + 36.0 * pull), 3.0, Tone::Hero));
            }
            Upgrade::Glass => {
                let corners: Vec<_> = spokes(6, 0.4 * clock.seconds).map(|out| at + out * (rim + 9.0)).collect();
                pen.outline(&corners, 1.0 + 0.5 * level as f32, Tone::White.at(0.7));
            }
            Upgrade::Magnet if score.chain > 0 => {
                let reach = tuning.upgrades.magnet.total(|each| each.radius);
                spokes(36, clock.seconds)
                    .for_each(|out| pen.line(at + out * reach, at + out * (reach - 9.0), 2.0, Tone::Gold.at(0.5)));
            }
            // Rings round the hub, which light up for as long as the bonus plays.
            Upgrade::Encore => {
                let paint = Tone::Gold.at(if score.bonus.is_running() { 0.9 } else { 0.3 });
                steps.for_each(|step| pen.ring(Vec2::ZERO, tuning.arena.hub_radius + 18.0 + 7.0 * step, 2.0, paint));
            }
            _ => {}
        }
    }
}

fn chevron(pen: &mut Pen, tip: Vec2, forward: Vec2, tone: Tone) {
    for wing in [forward.perp(), -forward.perp()] {
        pen.line(tip, tip + wing * 10.0 - forward * 6.0, 2.4, tone);
    }
}
