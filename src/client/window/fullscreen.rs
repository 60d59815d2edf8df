//! Keeps the fullscreen setting and the window in step.

use crate::client::{
    input::{Actions, Shortcut},
    platform::{is_fullscreen, set_fullscreen},
    prelude::*,
    save::{ChangeSettings, Control, Setting, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, toggle_fullscreen.in_set(Frame::Command).run_if(not(in_state(Screen::Rebind))))
        .add_systems(Update, follow_setting.in_set(Frame::Present));
}

fn toggle_fullscreen(mut commands: Commands, buttons: Actions<Control>, mut shortcuts: MessageReader<Shortcut>) {
    let has_shortcut = shortcuts.read().any(|&shortcut| shortcut == Shortcut::Fullscreen);
    if has_shortcut || buttons.just_pressed(&Control::Fullscreen) {
        commands.trigger(ChangeSettings::Turn(Setting::Fullscreen, 1));
    }
}

fn follow_setting(
    mut commands: Commands,
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
    mut applied: Local<bool>,
) {
    if *applied != settings.fullscreen {
        *applied = settings.fullscreen;
        set_fullscreen(&mut window, settings.fullscreen);
    } else if is_fullscreen(&window) != settings.fullscreen {
        // A browser has refused fullscreen, or has left it by itself, so the setting follows the window.
        commands.trigger(ChangeSettings::Turn(Setting::Fullscreen, 1));
    }
}
