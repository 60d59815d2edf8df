//! What steers the seats that this machine sends orders for.

use crate::{
    bots::{Bot, Pilot},
    intent::Orders,
    model::{MOST_SEATS, Seat},
    online::protocol::{Holder, MemberId, RoomView},
    simulation::Simulation,
    snapshot::Snapshot,
};

/// This bot flies for anyone who is away.
const STAND_IN: Bot = Bot::Skilled;

/// What is at the controls of one of this machine's own seats.
#[derive(Clone, Copy, Default)]
pub(crate) enum Hands {
    Person(Orders),
    Bot(Bot),
    /// Its person is in a menu, or has lost their pad.
    #[default]
    Off,
}

/// The orders that this machine gives in one tick, by seat.
pub(super) type OwnOrders = [Option<Orders>; MOST_SEATS];

#[derive(Default)]
pub(super) struct Steering([Option<Steerer>; MOST_SEATS]);

enum Steerer {
    Person(Orders),
    /// The pilot is made at its first tick, since it needs a snapshot.
    Bot {
        bot: Bot,
        pilot: Option<Box<Pilot>>,
        held: Orders,
    },
}

impl Steering {
    /// Takes up this frame's hands for the member's own seats, and a bot for each other seat that the room has
    /// given it.
    pub fn follow(&mut self, view: &RoomView, member: MemberId, own_hands: &[Hands; MOST_SEATS]) {
        for &seat in Seat::ALL {
            let hands = match view.place(seat) {
                Some(place) if place.member() == Some(member) => Some(own_hands[seat.index()]),
                Some(place) if place.steerer == Some(member) => match place.holder {
                    Holder::Bot(bot) => Some(Hands::Bot(bot)),
                    Holder::Member { .. } => Some(Hands::Off),
                },
                _ => None,
            };
            let before = self.0[seat.index()].take();
            self.0[seat.index()] = hands.map(|hands| match hands {
                Hands::Person(orders) => Steerer::Person(orders),
                Hands::Bot(bot) => Steerer::keeping(before, bot),
                Hands::Off => Steerer::keeping(before, STAND_IN),
            });
        }
    }

    pub fn has_person(&self, seat: Seat) -> bool {
        matches!(self.0[seat.index()], Some(Steerer::Person(_)))
    }

    pub fn is_steered(&self, seat: Seat) -> bool {
        self.0[seat.index()].is_some()
    }

    /// The orders for the next tick of `game`. A bot that needs a look refills `snapshot`.
    pub fn next_orders(&mut self, game: &Simulation, snapshot: &mut Snapshot) -> OwnOrders {
        let mut all = OwnOrders::default();
        let mut is_fresh = false;
        for &seat in game.seats() {
            let held = match &mut self.0[seat.index()] {
                None => continue,
                Some(Steerer::Person(held)) => held,
                Some(Steerer::Bot { bot, pilot, held }) => {
                    if !is_fresh && pilot.as_ref().is_none_or(|pilot| pilot.looks_at(game.seconds())) {
                        game.update_snapshot(snapshot);
                        is_fresh = true;
                    }
                    let pilot = pilot.get_or_insert_with(|| Pilot::new(bot.mind(), seat, snapshot).into());
                    if let Some(intent) = pilot.steer(game.seconds(), snapshot) {
                        *held = intent.into();
                    }
                    held
                }
            };
            all[seat.index()] = Some(*held);
            *held = held.without_presses();
        }
        all
    }
}

impl Steerer {
    /// A bot that was already flying keeps what it has seen.
    fn keeping(before: Option<Self>, wanted: Bot) -> Self {
        match before {
            Some(same @ Self::Bot { bot, .. }) if bot == wanted => same,
            _ => Self::Bot { bot: wanted, pilot: None, held: Orders::default() },
        }
    }
}
