//! A hash of the run's state, to tell whether two runs went the same way.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::{prelude::*, score::Score, waves::Waves};

pub(crate) fn digest(world: &World) -> String {
    let mut hasher = FnvHasher::default();
    let (laser, score) = (world.resource::<Laser>(), world.resource::<Score>());
    let counts =
        [world.resource::<Run>().ticks, world.resource::<Waves>().number.into(), score.points, score.chain.into()];
    for count in counts.into_iter().chain(laser.arms.iter().map(|arm| arm.angle.to_bits())) {
        hasher.write(&count.to_le_bytes());
    }

    let mut entities: Vec<_> = world.iter_entities().filter(|entity| entity.contains::<Position>()).collect();
    entities.sort_by_key(|entity| entity.get::<Serial>().copied());
    let numbers = entities.iter().flat_map(|entity| {
        let (position, hero) = (entity.get::<Position>(), entity.get::<Hero>());
        [
            position.map(|position| position.now.x),
            position.map(|position| position.now.y),
            entity.get::<Health>().map(|health| health.points),
            entity.get::<Mark>().map(Mark::seconds_left),
            hero.map(|hero| hero.charge),
            hero.map(|hero| hero.lives as f32),
        ]
    });
    for number in numbers.flatten().chain([laser.fed, score.multiplier]) {
        hasher.write(&number.to_le_bytes());
    }
    format!("{:016x}", hasher.finish())
}
