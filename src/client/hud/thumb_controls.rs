//! The sticks and the buttons that are drawn for thumbs.

use bevy::picking::pointer::PointerId;

use crate::client::{
    display::Framing,
    input::{FloatingStick, Thumbs},
    prelude::*,
    save::{Control, Settings},
    ui::kit::*,
};

const BUTTON: f32 = 104.0;
const KNOB: f32 = 64.0;
/// From a bottom corner to where its stick is drawn while no finger holds it.
const REST: Vec2 = Vec2::new(140.0, 115.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Playing), spawn_controls)
        .add_systems(Update, (place_sticks, place_buttons, light_buttons).in_set(Frame::Present));
}

#[derive(Component)]
struct StickPart {
    is_for_aiming: bool,
    is_knob: bool,
}

#[derive(Component)]
struct ThumbButton(Control);

fn spawn_controls(mut commands: Commands) {
    let disc = |side: f32| Node {
        border_radius: BorderRadius::MAX,
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..pinned(sized(side, side), [auto(); 4])
    };
    let stick_part = move |(is_for_aiming, is_knob)| {
        (StickPart { is_for_aiming, is_knob }, disc(if is_knob { KNOB } else { 2.6 * KNOB }), Fill(Tone::Line.into()))
    };
    let button = move |(control, side, words)| {
        let push = move |mut press: On<Pointer<Press>>, mut thumbs: ResMut<Thumbs>| {
            press.propagate(false);
            thumbs.just_pressed.push(control);
        };
        let face = children![text(words, 19.0, Tone::White)];
        (ThumbButton(control), disc(side), Fill(Tone::Line.into()), Pickable::default(), observe(push), face)
    };
    let buttons =
        [(Control::Dash, BUTTON, "DASH"), (Control::Reverse, BUTTON, "REVERSE"), (Control::Pause, FINGER, "II")];
    let parts = Children::spawn((
        SpawnIter([(false, false), (false, true), (true, false), (true, true)].into_iter().map(stick_part)),
        SpawnIter(buttons.into_iter().map(button)),
    ));
    // It lies under all else, so that a finger on the lab's panels is not taken for a stick.
    let surface = (Node { display: Display::None, ..overlay() }, ForTouchscreen::shown(), GlobalZIndex(-1));
    commands.spawn((DespawnOnExit(Screen::Playing), surface, Pickable::default(), observe(take_stick), parts));
}

fn take_stick(press: On<Pointer<Press>>, window: Single<&Window>, settings: Res<Settings>, thumbs: ResMut<Thumbs>) {
    let (PointerId::Touch(finger), at) = (press.pointer_id, press.pointer_location.position) else { return };
    let Thumbs { walking, aiming, .. } = thumbs.into_inner();
    let stick = if (at.x > window.width() / 2.0) == settings.left_handed { walking } else { aiming };
    stick.get_or_insert(FloatingStick::new(finger, at));
}

/// The point that is `inset` from the bottom corner of one thumb.
fn from_corner(is_aiming_side: bool, inset: Vec2, framing: &Framing, settings: &Settings) -> Vec2 {
    let view = framing.view();
    Vec2::new(if is_aiming_side == settings.left_handed { inset.x } else { view.x - inset.x }, view.y - inset.y)
}

fn centre_on(at: Vec2, node: &mut Mut<Node>) {
    let Val::Px(side) = node.width else { return };
    set_place(node, at - side / 2.0);
}

fn place_sticks(
    thumbs: Res<Thumbs>,
    framing: Res<Framing>,
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    mut parts: Query<(&StickPart, &mut Node, &mut Fill)>,
) {
    for (part, mut node, mut fill) in &mut parts {
        let (stick, tone) = if part.is_for_aiming { (thumbs.aiming, Tone::Gold) } else { (thumbs.walking, Tone::Hero) };
        let held_at = stick.map(|stick| if part.is_knob { stick.tip } else { stick.base } / framing.ui_scale);
        centre_on(held_at.unwrap_or(from_corner(part.is_for_aiming, REST, &framing, &settings)), &mut node);
        display_if(stick.is_some() || *stage != Stage::Lab, &mut node);
        let strength = if part.is_knob { 0.5 } else { 0.16 } * if stick.is_some() { 1.0 } else { 0.7 };
        fill.set_if_neq(Fill(tone.at(strength)));
    }
}

/// Dash and reverse belong to the thumb that aims, so that neither ever stops the hero.
fn place_buttons(
    framing: Res<Framing>,
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    mut buttons: Query<(&ThumbButton, &mut Node)>,
) {
    let height = if *stage == Stage::Lab { 56.0 } else { 270.0 };
    for (button, mut node) in &mut buttons {
        let at = match button.0 {
            Control::Dash => from_corner(true, Vec2::new(196.0, height), &framing, &settings),
            Control::Reverse => from_corner(true, Vec2::new(72.0, height), &framing, &settings),
            _ if *stage == Stage::Lab => from_corner(false, Vec2::splat(height), &framing, &settings),
            _ => Vec2::new(framing.view().x - 45.0, 45.0),
        };
        centre_on(at, &mut node);
    }
}

fn light_buttons(snapshot: Res<Snapshot>, mut buttons: Query<(&ThumbButton, &mut Fill)>) {
    for (button, mut fill) in &mut buttons {
        fill.set_if_neq(Fill(match button.0 {
            Control::Dash if !snapshot.hero().dash_cooldown.is_running() => Tone::Hero.at(0.55),
            Control::Reverse if snapshot.hero().charge >= 1.0 => Tone::Gold.at(0.7),
            _ => Tone::Line.at(0.45),
        }));
    }
}
