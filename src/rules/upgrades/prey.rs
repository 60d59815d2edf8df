//! How an upgrade that aims by itself finds a robot.

use bevy_ecs::system::SystemParam;

use crate::{model::Role, rules::prelude::*};

#[derive(SystemParam)]
pub(super) struct Prey<'w, 's> {
    robots: Query<'w, 's, (&'static Robot, &'static Serial, &'static Position, &'static Mark)>,
}

impl Prey<'_, '_> {
    /// Where the troops are that have a mark, or else have none. The oldest comes first, in every copy of the run.
    pub fn places(&self, is_marked: bool) -> Vec<Vec2> {
        let mut troops = Vec::new();
        for (robot, &serial, position, mark) in &self.robots {
            if robot.kind.role() == Role::Troop && mark.is_set() == is_marked {
                troops.push((serial, position.now));
            }
        }
        troops.sort_unstable_by_key(|&(serial, _)| serial);
        troops.into_iter().map(|(_, at)| at).collect()
    }
}

/// Takes out of `places` the nearest to `from`, unless none is within `reach`.
pub(super) fn take_nearest(places: &mut Vec<Vec2>, from: Vec2, reach: f32) -> Option<Vec2> {
    let distances = places.iter().map(|place| place.distance_squared(from)).enumerate();
    let (index, squared) = distances.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    (squared <= reach * reach).then(|| places.remove(index))
}
