//! How a system reaches the heroes.

use bevy_ecs::{
    entity::UniqueEntityVec,
    prelude::*,
    query::{IterQueryData, ROQueryItem},
    system::SystemParam,
};

use super::identity::{Hero, Robot};
use crate::model::{Presence, Seat, Serial};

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

/// A `Query` of the heroes that are flying, which gives each with its seat, in the order of the seats.
///
/// A plain `Query` promises no order, and two heroes who do the same thing in one tick must be served alike in every
/// copy of the run. A `Single` would be worse: Bevy silently skips a system whose `Single` matches twice.
#[derive(SystemParam)]
pub(crate) struct Heroes<'w, 's, Data: IterQueryData + 'static> {
    seats: Res<'w, Seats>,
    query: Query<'w, 's, (&'static Presence, Data), (With<Hero>, Without<Robot>)>,
}

impl<'s, Data: IterQueryData> Heroes<'_, 's, Data> {
    pub fn iter(&self) -> impl Iterator<Item = (Seat, ROQueryItem<'_, 's, Data>)> {
        self.iter_all().filter_map(|(seat, presence, data)| presence.is_flying().then_some((seat, data)))
    }

    /// As [`Self::iter`], with those that are not flying too.
    pub fn iter_all(&self) -> impl Iterator<Item = (Seat, Presence, ROQueryItem<'_, 's, Data>)> {
        let heroes = Seat::ALL.iter().copied().zip(self.query.iter_many_unique(&self.seats.0));
        heroes.map(|(seat, (&presence, data))| (seat, presence, data))
    }

    /// The first hero that is flying, or the first seat's if none is.
    pub fn first(&self) -> ROQueryItem<'_, 's, Data> {
        self.get(self.iter().next().map_or(Seat::FIRST, |(seat, _)| seat))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Seat, Data::Item<'_, 's>)> {
        let heroes = Seat::ALL.iter().copied().zip(self.query.iter_many_unique_mut(&self.seats.0));
        heroes.filter_map(|(seat, (presence, data))| presence.is_flying().then_some((seat, data)))
    }

    /// The run must have this seat, whose hero need not be flying.
    pub fn get(&self, seat: Seat) -> ROQueryItem<'_, 's, Data> {
        self.query.get(self.seats.0[seat.index()]).expect("a hero keeps all its components").1
    }

    /// The run must have this seat, whose hero need not be flying.
    pub fn get_mut(&mut self, seat: Seat) -> Data::Item<'_, 's> {
        self.query.get_mut(self.seats.0[seat.index()]).expect("a hero keeps all its components").1
    }
}
