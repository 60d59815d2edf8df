//! Keeps a press that was meant for the fight from choosing a row of the menu that follows.

use bevy::{
    ecs::system::SystemParam, input_focus::InputFocusSystems, picking::PickingSystems, ui::InteractionDisabled,
};
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::ActionState};

use crate::client::{
    prelude::*,
    save::{Binding, Control, Settings},
    ui::kit::Menu,
};

/// How long the end menu waits, which is longer than the gap between two taps of someone who is hammering a button.
const QUIET_SECONDS: f32 = 0.8;
/// A pause is expected, so only a tap that was already on its way needs to be waited out.
const QUIET_SECONDS_AT_A_PAUSE: f32 = 0.4;
const TAPPED_CONTROLS: [Control; 3] = [Control::Fire, Control::Dash, Control::Reverse];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tapping>().add_systems(
        PreUpdate,
        (hold_end_menu, follow_tapping, hold_pause_menu.run_if(in_state(Screen::Paused)))
            .chain()
            .after(InputManagerSystem::Update)
            // The rows must be off before Bevy hands them the press.
            .before(InputFocusSystems::Dispatch)
            .before(PickingSystems::Hover),
    );
}

/// A menu whose rows stay off until the fight's controls have been left alone for [`QUIET_SECONDS`].
#[derive(Component)]
pub(super) struct Settling {
    quiet: Timer,
}

impl Settling {
    pub fn new(follows_a_fight: bool) -> Self {
        let mut quiet = Timer::from_seconds(QUIET_SECONDS, TimerMode::Once);
        if !follows_a_fight {
            quiet.finish();
        }
        Self { quiet }
    }
}

/// A burst of taps that began in the fight.
#[derive(Resource, Default)]
struct Tapping {
    seconds_left: f32,
}

fn hold_end_menu(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    devices: Query<&ActionState<Control>>,
    keys: Res<ButtonInput<KeyCode>>,
    touches: Res<Touches>,
    menu: Single<(&mut Settling, &Children)>,
    mut switches: RowSwitches,
) {
    let (mut settling, rows) = menu.into_inner();
    let is_fighting =
        touches.any_just_pressed() || devices.iter().any(|buttons| !buttons.get_just_pressed().is_empty());
    // Bevy's buttons answer to Space. While it is a control it never chooses here, however late it comes.
    let is_space_a_control = settings.bindings.holder(Binding::Key(KeyCode::Space)).is_some();
    let is_space_pressed = is_space_a_control && keys.just_pressed(KeyCode::Space);
    if (is_fighting && !settling.quiet.is_finished()) || is_space_pressed {
        settling.quiet.reset();
    } else {
        settling.quiet.tick(time.delta());
    }
    switches.set(rows, settling.quiet.is_finished());
}

/// Starts a burst at each tap in the fight, and keeps it going for as long as the taps go on in a menu.
fn follow_tapping(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    devices: Query<&ActionState<Control>>,
    mut tapping: ResMut<Tapping>,
) {
    let is_tapped = devices.iter().any(|buttons| TAPPED_CONTROLS.iter().any(|control| buttons.just_pressed(control)));
    tapping.seconds_left = (tapping.seconds_left - time.delta_secs()).max(0.0);
    if is_tapped && (*screen == Screen::Playing || tapping.seconds_left > 0.0) {
        tapping.seconds_left = QUIET_SECONDS_AT_A_PAUSE;
    }
}

fn hold_pause_menu(tapping: Res<Tapping>, rows: Single<&Children, With<Menu>>, mut switches: RowSwitches) {
    switches.set(&rows, tapping.seconds_left == 0.0);
}

/// Turns rows on and off. Bevy's widgets ignore an entity that has `InteractionDisabled`.
#[derive(SystemParam)]
struct RowSwitches<'w, 's> {
    commands: Commands<'w, 's>,
    disabled: Query<'w, 's, (), With<InteractionDisabled>>,
}

impl RowSwitches<'_, '_> {
    fn set(&mut self, rows: &Children, is_on: bool) {
        for row in rows.iter() {
            let is_disabled = self.disabled.contains(row);
            if is_on && is_disabled {
                self.commands.entity(row).remove::<InteractionDisabled>();
            } else if !is_on && !is_disabled {
                self.commands.entity(row).insert(InteractionDisabled);
            }
        }
    }
}
