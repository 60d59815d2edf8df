//! In a replay, what the player's hands were doing: two sticks and three buttons, and the way of the walk.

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
    let (replay, zoom, pen) = (viewing.recorded.replay(), framing.zoom, sketch.on(Layer::Top));
    let lately = (PRESS_SECONDS / snapshot.tuning.tick_seconds()) as u64;
    let recent = || (snapshot.ticks.saturating_sub(lately)..snapshot.ticks).map(|ticks| replay.orders_after(ticks));
    let orders = recent().next_back().unwrap_or_default();
    let walk = orders.direction().unwrap_or_default() * orders.throttle();

    let hero = snapshot.hero().position.during(clock.tick_fraction);
    pen.sliver(hero + walk * 44.0 * zoom, hero + walk * 100.0 * zoom, 18.0 * zoom, Tone::White.into());

    // They lie in the corner that the round arena leaves free.
    let place = |x: f32, y: f32| Vec2::new(410.0 + x, 440.0 + y) * zoom;
    pen.line(place(-92.0, 0.0), place(92.0, 0.0), 132.0 * zoom, Tone::Void.at(0.9));
    for (name, middle, tilt) in
        [("MOVE", place(-42.0, 22.0), walk), ("AIM", place(42.0, 22.0), orders.aim().unwrap_or_default())]
    {
        pen.ring(middle, 30.0 * zoom, 2.0 * zoom, Tone::Dim);
        pen.disc(middle + tilt * 24.0 * zoom, 9.0 * zoom, Tone::Hero);
        labels.put(name.into(), middle - Vec2::Y * 44.0 * zoom, 16.0, Tone::Dim);
    }
    let buttons = [
        ("FIRE", -66.0, orders.fire),
        ("DASH", -16.0, recent().any(|orders| orders.dash)),
        ("REVERSE", 52.0, recent().any(|orders| orders.reverse)),
    ];
    for (name, x, is_down) in buttons {
        labels.put(name.into(), place(x, -50.0), 16.0, if is_down { Tone::Gold } else { Tone::Line });
    }
}
