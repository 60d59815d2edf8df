//! What several heroes can do that one cannot: hold a line between them, rescue each other, and come and go.

mod line;
mod rescue;
mod seating;

use bevy_app::App;
pub(super) use seating::change_seat;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((line::plugin, rescue::plugin, seating::plugin));
}
