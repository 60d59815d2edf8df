//! Waits for a control's new button. The screen has no menu, so that any button at all can be chosen.

use crate::{
    client::{
        input::{Devices, is_on_device},
        notices::Notice,
        prelude::*,
        save::{Binding, ChangeSettings, Control, Keymap, Settings},
        seats::{Device, Seating},
        ui::kit::*,
    },
    model::Seat,
};

const SECONDS_TO_WAIT: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_rebinding)
        .add_systems(OnEnter(Screen::Rebind), spawn_prompt)
        .add_systems(PreUpdate, await_button.in_set(Frame::Command).run_if(in_state(Screen::Rebind)));
}

/// Opens the screen for this control.
#[derive(Event, Clone)]
pub(super) struct Rebind {
    pub control: Control,
    /// The seat of a party that it is for, with its device. A lone player has none.
    pub seat: Option<(Seat, Device)>,
}

#[derive(Resource)]
struct Rebinding {
    control: Control,
    seat: Option<(Seat, Device)>,
    timer: Timer,
}

#[derive(Component)]
struct PromptText;

fn begin_rebinding(rebind: On<Rebind>, mut commands: Commands) {
    let timer = Timer::from_seconds(SECONDS_TO_WAIT, TimerMode::Once);
    commands.insert_resource(Rebinding { control: rebind.control, seat: rebind.seat, timer });
    commands.trigger(Goto::Open(Screen::Rebind));
}

fn spawn_prompt(mut commands: Commands, rebinding: Res<Rebinding>) {
    let lines =
        children![heading(rebinding.control.to_string()), (PromptText, text(prompt(&rebinding), 28.0, Tone::Hero))];
    commands.spawn(page(Screen::Rebind, 720, children![(header(), lines)]));
}

fn prompt(rebinding: &Rebinding) -> String {
    format!("Press a key or button… {}", rebinding.timer.remaining_secs().ceil())
}

fn await_button(
    mut commands: Commands,
    time: Res<Time<Real>>,
    devices: Res<Devices>,
    settings: Res<Settings>,
    seating: Res<Seating>,
    mut rebinding: ResMut<Rebinding>,
    mut text: Single<&mut Text, With<PromptText>>,
    mut notices: MessageWriter<Notice>,
) {
    rebinding.timer.tick(time.delta());
    text.set_if_neq(Text(prompt(&rebinding)));

    let Some(button) = devices.just_pressed else {
        if rebinding.timer.is_finished() {
            commands.trigger(Goto::Back);
        }
        return;
    };
    let control = rebinding.control;
    // Escape cancels, except that it can be given back to Pause.
    let is_cancelled = button == Binding::Key(KeyCode::Escape) && control != Control::Pause;
    if is_cancelled {
        commands.trigger(Goto::Back);
        return;
    }
    if rebinding.seat.is_some_and(|(_, device)| !is_on_device(button, device, &seating, &settings)) {
        return;
    }
    let keymap = rebinding.seat.map_or(Keymap::MAIN, |(seat, device)| Keymap::of(seating.settings_seat(seat), device));
    if let Some(holder) = settings.bindings_of(keymap).holder(button)
        && holder != control
    {
        notices.write(Notice(format!("{control} has taken {} from {holder}.", devices.name(button))));
    }
    if let Some(holder) = keymap.other_half().and_then(|other| settings.bindings_of(other).holder(button)) {
        notices.write(Notice(format!("The other half of the keyboard now has no key for {holder}.")));
    }
    commands.trigger(ChangeSettings::Bind(keymap, control, button));
    commands.trigger(Goto::Back);
}
