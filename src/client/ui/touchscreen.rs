//! Makes the interface fit fingers: larger targets, and taps that are not drags.

use bevy::{
    input::InputSystems,
    picking::{PickingSystems, pointer::PointerId},
    ui::{InteractionDisabled, Pressed, UiSystems},
    ui_widgets::{Activate, ActivateOnPress, Button},
};

use super::{
    layout::{pinned, sized},
    text::{SetType, TextSize},
};
use crate::client::{
    display::{FINGER, Layout},
    prelude::*,
};

/// A finger that has gone further than this, in logical pixels, is scrolling.
const TAP_SLACK: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, cancel_taps.after(InputSystems).before(PickingSystems::Hover))
        .add_systems(
            PostUpdate,
            (adapt_nodes, wait_for_release).in_set(AdaptToTouchscreen).before(SetType).before(UiSystems::Prepare),
        )
        .add_observer(take_quick_tap);
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct AdaptToTouchscreen;

/// How a node, and the size of the text in it, differ on a touch screen.
#[derive(Component)]
pub(crate) struct ForTouchscreen {
    change: Option<fn(&mut Node, Layout)>,
    text_size: Option<f32>,
    /// What the desktop has, to go back to.
    plain: Option<(Node, Vec<(Entity, f32)>)>,
}

impl ForTouchscreen {
    pub fn node(change: fn(&mut Node, Layout)) -> Self {
        Self { change: Some(change), text_size: None, plain: None }
    }

    pub fn text(size: f32) -> Self {
        Self { change: None, text_size: Some(size), plain: None }
    }

    pub fn with_text(self, size: f32) -> Self {
        Self { text_size: Some(size), ..self }
    }

    pub fn hidden() -> Self {
        Self::node(|node, _| node.display = Display::None)
    }

    /// For a node that has `Display::None` on a desktop.
    pub fn shown() -> Self {
        Self::node(|node, _| node.display = Display::Flex)
    }

    pub fn tall_enough() -> Self {
        Self::node(|node, _| (node.height, node.flex_shrink) = (px(FINGER), 0.0))
    }

    pub fn large_enough() -> Self {
        Self::node(|node, _| (node.width, node.height, node.flex_shrink) = (px(FINGER), px(FINGER), 0.0))
    }

    /// For one of a grid's cards, which lie two abreast in landscape and one in portrait.
    pub fn card() -> Self {
        Self::node(|node, layout| {
            (node.min_height, node.height) = (node.height, auto());
            node.width = percent(if layout == Layout::Portrait { 100 } else { 49 });
        })
    }

    /// It takes the room that its neighbours leave.
    pub fn fluid() -> Self {
        Self::node(|node, _| (node.width, node.height, node.flex_grow) = (auto(), auto(), 1.0))
    }
}

/// Something in the arena for the pointer to pick up. Its `left` and `top` place its middle.
pub(crate) fn handle_box(side: f32) -> impl Bundle {
    let centred = UiTransform::from_translation(Val2::percent(-50, -50));
    (pinned(sized(side, side), [auto(); 4]), centred, ForTouchscreen::large_enough())
}

fn adapt_nodes(
    layout: Res<Layout>,
    family: Query<&Children>,
    mut nodes: Query<(Entity, &mut ForTouchscreen, &mut Node)>,
    mut sizes: Query<&mut TextSize>,
) {
    for (entity, mut touch, mut node) in
        nodes.iter_mut().filter(|(_, touch, _)| touch.is_added() || layout.is_changed())
    {
        if let Some((plain, plain_sizes)) = touch.plain.take() {
            if touch.change.is_some() {
                *node = plain;
            }
            for (text, plain) in plain_sizes {
                sizes.get_mut(text).into_iter().for_each(|mut size| size.0 = plain);
            }
        }
        if layout.is_touchscreen() {
            let mut resize = |text| Some((text, std::mem::replace(&mut sizes.get_mut(text).ok()?.0, touch.text_size?)));
            let plain_sizes = family.iter_descendants(entity).filter_map(&mut resize).collect();
            touch.plain = Some((node.clone(), plain_sizes));
            touch.change.inspect(|change| change(&mut node, *layout));
        }
    }
}

/// A mouse acts as it presses. A finger may be about to scroll, so it acts as it lifts.
fn wait_for_release(mut commands: Commands, layout: Res<Layout>, buttons: Query<(Entity, Ref<Button>)>) {
    for (button, _) in buttons.iter().filter(|(_, button)| button.is_added() || layout.is_changed()) {
        if layout.is_touchscreen() {
            commands.entity(button).remove::<(ActivateOnPress, Pressed)>();
        } else {
            commands.entity(button).insert(ActivateOnPress);
        }
    }
}

fn cancel_taps(mut commands: Commands, touches: Res<Touches>, pressed: Query<Entity, (With<Button>, With<Pressed>)>) {
    if touches.iter().chain(touches.iter_just_released()).any(|touch| touch.distance().length() > TAP_SLACK) {
        pressed.iter().for_each(|button| _ = commands.entity(button).remove::<Pressed>());
    }
}

/// Bevy makes no click of a finger that comes and goes within one frame.
fn take_quick_tap(
    press: On<Pointer<Press>>,
    mut commands: Commands,
    touches: Res<Touches>,
    buttons: Query<(), (With<Button>, Without<ActivateOnPress>, Without<InteractionDisabled>)>,
) {
    if let PointerId::Touch(finger) = press.pointer_id
        && touches.get_released(finger).is_some_and(|touch| touch.distance().length() <= TAP_SLACK)
        && buttons.contains(press.entity)
    {
        commands.trigger(Activate { entity: press.entity });
    }
}
