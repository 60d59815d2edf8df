//! What a run earns, and its figures.

mod points;
mod scrap;
mod tally;

use bevy_app::App;
pub(super) use points::Score;
pub(super) use scrap::Scrap;
pub(super) use tally::RunFigures;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((points::plugin, scrap::plugin, tally::plugin));
}
