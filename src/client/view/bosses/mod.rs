//! Draws the bosses: their bodies and parts, their weak points, their damage, and what teaches their tricks.

mod bodies;
mod damage;
mod pointers;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let has_boss = |snapshot: Res<Snapshot>| !snapshot.bosses.is_empty();
    app.init_resource::<bodies::Poses>()
        .add_systems(Update, bodies::draw_bosses.in_set(Draw::Robots).run_if(has_boss))
        .add_systems(Update, pointers::point_at_trick.in_set(Draw::Warnings).run_if(has_boss))
        .add_observer(|_: On<SceneCut>, mut poses: ResMut<bodies::Poses>| *poses = default());
}
