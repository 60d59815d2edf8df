//! The order in which the picture is made, and what lies on top of what. Scenery and effects come
//! first, so they can never hide a hazard.

use crate::client::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use Draw::*;
    app.configure_sets(
        Update,
        (Prepare, Place, Effects, Warnings, Robots, Beams, Hero, Overlays, Commit).chain().in_set(Frame::Present),
    );
}

/// The steps of drawing a frame. Within one layer of the sketch, later shapes cover earlier ones.
///
/// A system set names a group of systems, so that the groups can be ordered once, here, and each file only has to say
/// which group its systems are in.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Draw {
    /// Effects start and move on, before anything is drawn.
    Prepare,
    Place,
    Effects,
    Warnings,
    Robots,
    Beams,
    Hero,
    Overlays,
    /// What has been asked for is handed to Bevy's renderer.
    Commit,
}

/// The depths, from back to front. A variant's number is its `z`, and in 2D Bevy draws a larger `z` over a smaller.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    Scenery,
    Trusses,
    Rim,
    Floor,
    /// What is set into the floor: portals, and a boss in the hub.
    HubBoss,
    Fire,
    Sparks,
    Words,
    Low,
    Fixtures,
    Bosses,
    Robots,
    Air,
    Hub,
    Nozzle,
    Eye,
    Hero,
    Top,
    Labels,
}

impl Depth {
    pub fn at(self, point: Vec2) -> Transform {
        Transform::from_translation(point.extend(self as u8 as f32))
    }

    pub fn facing(self, point: Vec2, radians: f32) -> Transform {
        self.at(point).with_rotation(Quat::from_rotation_z(radians))
    }
}
