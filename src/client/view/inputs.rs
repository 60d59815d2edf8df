//! Shows what the player's hands were doing in a replay: two sticks, three buttons, and an arrow beside the hero.

use super::prelude::*;
use crate::client::viewer::Viewing;

/// A press lasts one tick, so it is shown for this long.
const PRESS_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    let is_shown = |viewing: Option<Res<Viewing>>| viewing.is_some_and(|viewing| viewing.shows_inputs);
    app.add_systems(Update, draw_inputs.in_set(Draw::Overlays).run_if(is_shown));
}

fn draw_inputs(
    viewing: Res<Viewing>,
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    framing: Res<Framing>,
    mut sketch: ResMut<Sketch>,
    mut labels: ResMut<Labels>,
) {
    let replay = viewing.recorded.replay();
    let press_ticks = (PRESS_SECONDS / snapshot.tuning.tick_seconds()) as u64;
    let recent_ticks = snapshot.ticks.saturating_sub(press_ticks)..snapshot.ticks;
    let recent: Vec<_> = recent_ticks.map(|ticks| replay.orders_after(ticks, snapshot.own_seat)).collect();
    let latest = recent.last().copied().unwrap_or_default();
    let walk = latest.direction().unwrap_or_default() * latest.throttle();
    let aim = latest.aim().unwrap_or_default();

    let zoom = framing.zoom;
    let pen = sketch.on(Layer::Top);
    let hero = snapshot.own_hero().position.during(clock.tick_fraction);
    pen.sliver(hero + walk * 44.0 * zoom, hero + walk * 100.0 * zoom, 18.0 * zoom, Tone::White.into());

    // The sticks and buttons lie on a plate, in a corner that the round arena leaves free.
    let on_plate = |x: f32, y: f32| Vec2::new(410.0 + x, 440.0 + y) * zoom;
    pen.line(on_plate(-92.0, 0.0), on_plate(92.0, 0.0), 132.0 * zoom, Tone::Void.at(0.9));

    for (name, x, tilt) in [("MOVE", -42.0, walk), ("AIM", 42.0, aim)] {
        let middle = on_plate(x, 22.0);
        pen.ring(middle, 30.0 * zoom, 2.0 * zoom, Tone::Dim);
        pen.disc(middle + tilt * 24.0 * zoom, 9.0 * zoom, Tone::Hero);
        labels.put(name.into(), middle - Vec2::Y * 44.0 * zoom, 16.0, Tone::Dim);
    }

    let buttons = [
        ("FIRE", -66.0, latest.fire),
        ("DASH", -16.0, recent.iter().any(|orders| orders.dash)),
        ("REVERSE", 52.0, recent.iter().any(|orders| orders.reverse)),
    ];
    for (name, x, is_down) in buttons {
        let tone = if is_down { Tone::Gold } else { Tone::Line };
        labels.put(name.into(), on_plate(x, -50.0), 16.0, tone);
    }
}
