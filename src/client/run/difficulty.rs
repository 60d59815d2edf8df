//! The difficulty that the menus offer: the saved one, unless an option stands in for it.

use bevy::ecs::system::SystemParam;

use crate::{
    client::{
        launch::Launch,
        prelude::*,
        save::{ChangeSettings, Settings},
    },
    config::Difficulty,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DifficultyOption>().add_observer(drop_option_once_chosen);
}

#[derive(Resource)]
struct DifficultyOption(Option<Difficulty>);

impl FromWorld for DifficultyOption {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<Launch>().difficulty)
    }
}

#[derive(SystemParam)]
pub(crate) struct ChosenDifficulty<'w> {
    option: Res<'w, DifficultyOption>,
    settings: Res<'w, Settings>,
}

impl ChosenDifficulty<'_> {
    pub fn get(&self) -> Difficulty {
        self.option.0.unwrap_or(self.settings.difficulty)
    }
}

fn drop_option_once_chosen(change: On<ChangeSettings>, mut option: ResMut<DifficultyOption>) {
    if let ChangeSettings::Difficulty(_) = *change {
        option.0 = None;
    }
}
