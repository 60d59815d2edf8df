//! Moves Bevy's input focus through a menu by keys, mouse or pad, and shows where it is.

use bevy::{
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::{DirectionalNavigationMap, DirectionalNavigationPlugin},
    },
    math::CompassOctant,
    platform::collections::HashMap,
    ui::{InteractionDisabled, auto_directional_navigation::AutoDirectionalNavigator},
    ui_widgets::Activate,
};

use super::{
    menu::{AboutKeys, Dial, FirstFocus, Hint, HintLine, Menu, Row, Turned},
    paint::{Fill, Ink},
};
use crate::client::{
    art::Tone,
    display::Layout,
    input::{Actions, Navigate},
    prelude::*,
    states::Trail,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin).add_message::<MenuSound>().init_resource::<LastRows>();
    app.add_systems(PreUpdate, navigate.in_set(Frame::Command))
        .add_systems(Update, (focus_new_menu, remember_row, highlight_focus).chain().in_set(Frame::Present))
        .add_observer(focus_under_pointer::<Move>)
        .add_observer(focus_under_pointer::<Press>)
        .add_observer(|_: On<Activate>, mut sounds: MessageWriter<MenuSound>| _ = sounds.write(MenuSound::Choose));
}

#[derive(Message, Clone, Copy)]
pub(crate) enum MenuSound {
    Move,
    Choose,
}

/// Where the focus last was on each screen, for when Back returns there.
#[derive(Resource, Default)]
struct LastRows(HashMap<Screen, usize>);

type UsableRow = (With<Row>, Without<InteractionDisabled>);

fn navigate(
    mut commands: Commands,
    actions: Actions<Navigate>,
    rows: Query<Has<Dial>, UsableRow>,
    mut navigator: AutoDirectionalNavigator,
    mut sounds: MessageWriter<MenuSound>,
) {
    let Some((entity, is_dial)) = navigator.input_focus().and_then(|row| Some((row, rows.get(row).ok()?))) else {
        return;
    };
    for action in actions.get_just_pressed() {
        match action {
            Navigate::Up | Navigate::Down => {
                let direction = if action == Navigate::Up { CompassOctant::North } else { CompassOctant::South };
                sounds.write_batch(navigator.navigate(direction).map(|_| MenuSound::Move));
            }
            Navigate::Left | Navigate::Right if is_dial => {
                commands.trigger(Turned { entity, steps: if action == Navigate::Left { -1 } else { 1 } });
                sounds.write(MenuSound::Choose);
            }
            Navigate::Left | Navigate::Right => {}
            Navigate::Confirm => commands.trigger(Activate { entity }),
            Navigate::Back => {
                commands.trigger(Goto::Back);
                sounds.write(MenuSound::Choose);
            }
        }
    }
}

fn focus_under_pointer<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    rows: Query<(), UsableRow>,
    mut focus: ResMut<InputFocus>,
    mut sounds: MessageWriter<MenuSound>,
) {
    if rows.contains(pointer.entity) && focus.get() != Some(pointer.entity) {
        focus.set(pointer.entity, FocusCause::Navigated);
        sounds.write(MenuSound::Move);
    }
}

fn focus_new_menu(
    menu: Single<(&Children, Option<&FirstFocus>), Added<Menu>>,
    names: Query<&Name>,
    screen: Res<State<Screen>>,
    trail: Res<Trail>,
    last_rows: Res<LastRows>,
    mut focus: ResMut<InputFocus>,
    mut map: ResMut<DirectionalNavigationMap>,
) {
    let (rows, first) = *menu;
    let named = first.and_then(|first| rows.iter().find(|&row| names.get(row).ok() == first.0.as_ref()));
    let last_row = last_rows.0.get(screen.get()).filter(|_| trail.has_come_back).and_then(|&row| rows.get(row));
    focus.set(named.or(last_row.copied()).unwrap_or(rows[0]), FocusCause::Navigated);
    // Bevy finds the neighbours from the layout, but has to be told that the ends join.
    map.clear();
    map.add_symmetrical_edge(rows[rows.len() - 1], rows[0], CompassOctant::South);
}

fn remember_row(
    rows: Single<&Children, With<Menu>>,
    screen: Res<State<Screen>>,
    focus: Res<InputFocus>,
    mut last_rows: ResMut<LastRows>,
) {
    last_rows.0.extend(rows.iter().position(|row| Some(row) == focus.get()).map(|row| (*screen.get(), row)));
}

fn highlight_focus(
    focus: Res<InputFocus>,
    layout: Res<Layout>,
    family: Query<&Children>,
    mut rows: Query<(Entity, &mut Fill, Option<&Hint>, Has<AboutKeys>, Has<InteractionDisabled>), With<Row>>,
    mut inks: Query<&mut Ink>,
    mut hint_lines: Query<&mut Text, With<HintLine>>,
) {
    for (row, mut fill, hint, is_about_keys, is_disabled) in &mut rows {
        let has_focus = focus.get() == Some(row) && !is_disabled;
        let hint = hint.filter(|_| !(is_about_keys && layout.is_touchscreen()));
        fill.set_if_neq(Fill(Tone::Hero.at(f32::from(has_focus))));
        let mut inks = inks.iter_many_mut(family.iter_descendants(row));
        while let Some(mut ink) = inks.fetch_next() {
            ink.set_if_neq(Ink(if has_focus { Tone::Void } else { Tone::White }.into()));
        }
        for mut line in hint_lines.iter_mut().filter(|_| has_focus) {
            line.set_if_neq(Text::new(hint.map_or("", |hint| hint.0)));
        }
    }
}
