//! How a system reaches the heroes.

use bevy_ecs::{
    entity::UniqueEntityVec,
    prelude::*,
    query::{IterQueryData, ROQueryItem},
    system::SystemParam,
};

use super::identity::{Hero, Robot};
use crate::model::{Seat, Serial};

/// The heroes' entities, in the order of their seats. Entities differ in a copy of a run, so each copy finds its own.
#[derive(Resource)]
pub(crate) struct Seats(UniqueEntityVec);

impl Seats {
    pub fn find(world: &mut World) -> Self {
        let mut heroes = world.query_filtered::<(Entity, &Serial), With<Hero>>();
        Self(heroes.iter(world).sort::<&Serial>().map(|(hero, _)| hero).collect())
    }

    pub fn entity(&self, seat: Seat) -> Option<Entity> {
        self.0.iter().nth(seat.index()).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, Entity)> {
        Seat::ALL.iter().copied().zip(self.0.iter().copied())
    }
}

/// A `Query` of the heroes that gives each with its seat, in the order of the seats.
///
/// A plain `Query` promises no order, and two heroes who do the same thing in one tick must be served alike in every
/// copy of the run. A `Single` would be worse: Bevy silently skips a system whose `Single` matches twice.
#[derive(SystemParam)]
pub(crate) struct Heroes<'w, 's, Data: IterQueryData + 'static> {
    seats: Res<'w, Seats>,
    query: Query<'w, 's, Data, (With<Hero>, Without<Robot>)>,
}

impl<'s, Data: IterQueryData> Heroes<'_, 's, Data> {
    pub fn iter(&self) -> impl Iterator<Item = (Seat, ROQueryItem<'_, 's, Data>)> {
        Seat::ALL.iter().copied().zip(self.query.iter_many_unique(&self.seats.0))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Seat, Data::Item<'_, 's>)> {
        Seat::ALL.iter().copied().zip(self.query.iter_many_unique_mut(&self.seats.0))
    }

    /// The run must have this seat.
    pub fn get(&self, seat: Seat) -> ROQueryItem<'_, 's, Data> {
        self.query.get(self.seats.0[seat.index()]).expect("a hero keeps all its components")
    }

    /// The run must have this seat.
    pub fn get_mut(&mut self, seat: Seat) -> Data::Item<'_, 's> {
        self.query.get_mut(self.seats.0[seat.index()]).expect("a hero keeps all its components")
    }
}
