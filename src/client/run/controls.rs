//! From the player's actions to the hero's intent.

use crate::{
    client::{
        clock::{Clock, PlayerReady},
        display::{Cursor, Layout},
        input::{Actions, FloatingStick, Stick, Thumbs},
        prelude::*,
        save::{Control, Settings},
    },
    intent::Intent,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_systems(
            PreUpdate,
            (read_controls, end_wait).chain().in_set(Frame::Command).run_if(in_state(Screen::Playing)),
        )
        .add_systems(FixedUpdate, use_up_presses.in_set(Ticking::Follow))
        .add_systems(OnExit(Screen::Playing), |mut controls: ResMut<Controls>| controls.intent = default());
}

/// A frame may hold no tick or several, so a press waits here until a tick uses it up.
#[derive(Resource, Default)]
pub(crate) struct Controls {
    pub intent: Intent,
    /// The mouse has moved since keys or a stick last aimed.
    pub is_aiming_by_mouse: bool,
    is_shot_waiting: bool,
}

fn read_controls(
    buttons: Actions<Control>,
    sticks: Actions<Stick>,
    thumbs: Res<Thumbs>,
    layout: Res<Layout>,
    cursor: Res<Cursor>,
    settings: Res<Settings>,
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    mut controls: ResMut<Controls>,
) {
    let held = |four: [Control; 4]| {
        let [up, left, down, right] = four.map(|control| f32::from(buttons.pressed(&control)));
        Vec2::new(right - left, up - down)
    };
    let mut walking_stick = sticks.axis_pair(&Stick::Left);
    let mut aiming_stick = sticks.axis_pair(&Stick::Right);
    if settings.bindings.swap_sticks {
        std::mem::swap(&mut walking_stick, &mut aiming_stick);
    }
    let walking_thumb = thumbs.walking.map_or(Vec2::ZERO, FloatingStick::tilt);
    let aiming_thumb = thumbs.aiming.map_or(Vec2::ZERO, FloatingStick::tilt);
    // With keys or a thumb, to aim is to fire.
    let firing_aim = held(Control::AIMS) + aiming_thumb;
    let mut aim = firing_aim + aiming_stick;
    controls.is_aiming_by_mouse =
        aim == Vec2::ZERO && !layout.is_touchscreen() && (controls.is_aiming_by_mouse || cursor.has_just_moved);
    if controls.is_aiming_by_mouse
        && let Some(at) = cursor.at
    {
        aim = at - snapshot.own_hero().position.now;
    }
    if settings.auto_aim {
        aim = to_nearest_target(&snapshot).unwrap_or(aim);
    }

    let is_firing =
        settings.auto_fire || firing_aim != Vec2::ZERO || (buttons.pressed(&Control::Fire) && !cursor.is_busy);
    controls.is_shot_waiting =
        is_firing || (controls.is_shot_waiting && !clock.hit_stop.is_frozen() && clock.waiting.is_none());
    // A press made at these times would take effect much later, and by surprise.
    let ignores_presses = clock.hit_stop.is_frozen_on_death() || clock.has_just_begun_waiting();
    let was_pressed =
        |control| (buttons.just_pressed(&control) || thumbs.just_pressed.contains(&control)) && !ignores_presses;
    controls.intent = Intent {
        movement: (held(Control::MOVES) + walking_stick + walking_thumb).into(),
        aim: aim.normalize_or(controls.intent.aim.into()).into(),
        fire: controls.is_shot_waiting,
        dash: controls.intent.dash || was_pressed(Control::Dash),
        reverse: controls.intent.reverse || was_pressed(Control::Reverse),
    };
}

fn end_wait(mut commands: Commands, controls: Res<Controls>, clock: Res<Clock>) {
    let has_moved = controls.intent.movement != [0.0; 2] || controls.intent.dash;
    if has_moved && clock.waiting.is_some() && !clock.has_just_begun_waiting() {
        commands.trigger(PlayerReady);
    }
}

fn to_nearest_target(snapshot: &Snapshot) -> Option<Vec2> {
    let hero = snapshot.own_hero().position.now;
    let is_in_sight = |at| {
        let is_across_a_beam =
            snapshot.beams.now.iter().any(|beam| Straight::segment(hero, at).intersection(beam).is_some());
        !is_across_a_beam && !snapshot.deck.blocks(hero, at, 0.0)
    };
    let targets = snapshot.robots.iter().filter(|robot| robot.can_be_hurt && is_in_sight(robot.position.now));
    targets.map(|robot| robot.position.now - hero).min_by(|a, b| a.length().total_cmp(&b.length()))
}

fn use_up_presses(mut controls: ResMut<Controls>) {
    controls.intent = controls.intent.without_presses();
    controls.is_shot_waiting = false;
}
