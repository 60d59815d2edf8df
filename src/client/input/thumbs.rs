//! The touchscreen's controls: two floating sticks, each wherever a finger came down, and the buttons.

use bevy::input::InputSystems;

use crate::client::{prelude::*, save::Control};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thumbs>()
        .add_systems(PreUpdate, follow_fingers.after(InputSystems).before(Frame::Command))
        .add_systems(Last, |mut thumbs: ResMut<Thumbs>| thumbs.just_pressed.clear())
        .add_systems(OnExit(Screen::Playing), |mut thumbs: ResMut<Thumbs>| *thumbs = default());
}

#[derive(Resource, Default)]
pub(crate) struct Thumbs {
    pub walking: Option<FloatingStick>,
    pub aiming: Option<FloatingStick>,
    /// The on-screen buttons that were pressed in this frame.
    pub just_pressed: Vec<Control>,
}

/// A stick under a finger. Its base and tip are in the window's logical pixels.
#[derive(Clone, Copy)]
pub(crate) struct FloatingStick {
    finger: u64,
    pub base: Vec2,
    pub tip: Vec2,
}

impl FloatingStick {
    /// A finger this far from the base tilts the stick fully.
    pub const REACH: f32 = 40.0;
    const DEAD_ZONE: f32 = 0.2;

    pub fn new(finger: u64, at: Vec2) -> Self {
        Self { finger, base: at, tip: at }
    }

    /// The stick's tilt as a pad would give it, with y up.
    pub fn tilt(self) -> Vec2 {
        let tilt = (self.tip - self.base) * Vec2::new(1.0, -1.0) / Self::REACH;
        if tilt.length() < Self::DEAD_ZONE { Vec2::ZERO } else { tilt }
    }

    /// Moves the tip. The base is pulled along, so that turning back never takes more than a short move.
    fn moved_to(self, tip: Vec2) -> Self {
        Self { base: tip + (self.base - tip).clamp_length_max(Self::REACH), tip, ..self }
    }
}

/// Moves each stick with its finger. A stick lasts only while the finger is known to be down, however it leaves.
fn follow_fingers(touches: Res<Touches>, mut thumbs: ResMut<Thumbs>) {
    let follow = |stick: FloatingStick| {
        let finger = touches.get_pressed(stick.finger)?;
        Some(stick.moved_to(finger.position()))
    };
    thumbs.walking = thumbs.walking.and_then(follow);
    thumbs.aiming = thumbs.aiming.and_then(follow);
}
