//! Keeps the hands that were fighting a moment ago from choosing in the menu that follows.

use bevy::{input_focus::InputFocusSystems, picking::PickingSystems, ui::InteractionDisabled};
use leafwing_input_manager::plugin::InputManagerSystem;

use crate::client::{
    input::Actions,
    prelude::*,
    save::{Binding, Control, Settings},
};

/// This is longer than the gap between two taps of someone who is hammering a button.
const QUIET_SECONDS: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    // The rows must be off before Bevy hands them the press.
    let before_presses = hold_rows.before(InputFocusSystems::Dispatch).before(PickingSystems::Hover);
    app.add_systems(PreUpdate, before_presses.after(InputManagerSystem::Update));
}

/// A menu whose rows stay off until the fight's controls have been left alone for a moment.
#[derive(Component)]
pub(super) struct Settling(Timer);

impl Settling {
    pub fn new(follows_a_fight: bool) -> Self {
        let mut timer = Timer::from_seconds(QUIET_SECONDS, TimerMode::Once);
        if !follows_a_fight {
            timer.finish();
        }
        Self(timer)
    }
}

fn hold_rows(
    mut commands: Commands,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    buttons: Actions<Control>,
    keys: Res<ButtonInput<KeyCode>>,
    touches: Res<Touches>,
    menu: Single<(&mut Settling, &Children)>,
    disabled: Query<(), With<InteractionDisabled>>,
) {
    let (mut settling, rows) = menu.into_inner();
    let is_fighting = touches.any_just_pressed() || !buttons.get_just_pressed().is_empty();
    // Bevy's buttons answer to Space. While it is a control it never chooses here, however late it comes.
    let is_space_a_control = settings.bindings.holder(Binding::Key(KeyCode::Space)).is_some();
    if (is_fighting && !settling.0.is_finished()) || (is_space_a_control && keys.just_pressed(KeyCode::Space)) {
        settling.0.reset();
    } else {
        settling.0.tick(time.delta());
    }
    for row in rows.iter().filter(|&row| disabled.contains(row) == settling.0.is_finished()) {
        if settling.0.is_finished() {
            commands.entity(row).remove::<InteractionDisabled>();
        } else {
            commands.entity(row).insert(InteractionDisabled);
        }
    }
}
