//! Another run's hero: the ghost in a rush, or the recorded one beside a what-if. It is a pale outline with
//! its name on it, in none of the hero's colour, and lies under everything that matters.

use crate::client::{run::Ghost, view::prelude::*, viewer::Viewing};

const NAME_SIZE: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_ghost.in_set(Draw::Place));
}

fn draw_ghost(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    stage: Res<State<Stage>>,
    ghost: Res<Ghost>,
    viewing: Option<Res<Viewing>>,
    framing: Res<Framing>,
    mut sketch: ResMut<Sketch>,
    mut labels: ResMut<Labels>,
) {
    let recorded =
        viewing.as_ref().filter(|viewing| viewing.what_if.is_some()).map(|viewing| viewing.recorded.snapshot().hero());
    let now = snapshot.fought_seconds - f64::from(1.0 - clock.tick_fraction) * snapshot.tuning.exact_tick_seconds();
    let is_racing = *stage == Stage::Run && snapshot.choice.offers.is_empty();
    let (at, aim, name) = match (recorded, ghost.at(now.max(0.0))) {
        (Some(hero), _) => (hero.position.during(clock.tick_fraction), hero.aim, "RECORDED"),
        (_, Some((print, true))) if is_racing => (print.at, print.aim, "GHOST"),
        _ => return,
    };
    // It fades as it nears the hero, so that it never muddles the spot that matters most.
    let clearance = at.distance(snapshot.hero().position.during(clock.tick_fraction));
    let paint = Tone::Dim.at(0.75 * ((clearance - 20.0) / 60.0).clamp(0.0, 1.0));
    let corners = [(1.5, 0.0), (-1.0, 1.1), (-0.4, 0.0), (-1.0, -1.1)]
        .map(|corner| at + aim.rotate(corner.into()) * snapshot.tuning.hero.radius);
    sketch.on(Layer::Floor).outline(&corners, 2.0, paint);
    let below = at - Vec2::Y * (1.5 * snapshot.tuning.hero.radius + framing.legible(NAME_SIZE));
    labels.put_at_depth(Depth::Words, name.into(), below, NAME_SIZE, paint);
}
