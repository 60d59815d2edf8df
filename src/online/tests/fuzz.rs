//! Mangles the messages of real visits, in either direction.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::party::*;
use crate::{
    mangle::{mangled, rounds},
    model::Ship,
    online::{
        log::PackedOrders,
        protocol::{Emote, Hello, Holder, MemberId, Message, Steer},
        socket::{Dial, Socket},
    },
};

struct Mangler {
    socket: Box<dyn Socket>,
    is_to_board: bool,
    rng: Xoshiro256PlusPlus,
}

impl Mangler {
    /// Most mangled messages cannot be read at all, so half of the damage is to one byte, which often can.
    fn damage(&mut self, mut message: Vec<u8>, is_due: bool) -> Vec<u8> {
        // The few long messages have the most in them to go wrong.
        if !is_due || !self.rng.random_ratio(1, if message.len() > 40 { 6 } else { 60 }) {
            return message;
        }
        if self.rng.random() {
            return mangled(&message, self.rng.random());
        }
        let place = self.rng.random_range(0..message.len());
        message[place] = *[0, 1, 2, 3, 4, 0x7f, 0xff].choose(&mut self.rng).unwrap();
        message
    }
}

impl Socket for Mangler {
    fn send(&mut self, message: Vec<u8>) {
        let message = self.damage(message, self.is_to_board);
        self.socket.send(message);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        Ok(self.socket.receive()?.map(|message| self.damage(message, !self.is_to_board)))
    }
}

/// Adds a player whose messages are mangled one way.
fn add_mangled(party: &mut Party, is_to_board: bool, seed: u64) -> usize {
    let wire = party.board.wire(0.03);
    let mut sound = wire.dial();
    let dial: Dial = Box::new(move |code| {
        Box::new(Mangler { socket: sound(code), is_to_board, rng: Xoshiro256PlusPlus::seed_from_u64(seed) })
    });
    let guest = Guest::new(dial, visit(None), &[Bot::Beginner]);
    party.machines.push(Machine { guest, wire, is_hidden: false, failure: None });
    party.machines.len() - 1
}

#[test]
fn mangled_messages_either_way_end_in_a_stated_failure_or_none_and_harm_no_other_player() {
    for is_to_board in [true, false] {
        let mut failures = 0;
        for round in 0..rounds(3) {
            let mut party =
                Party::playing(game(Mode::Endless, 2).for_any_party(Some(round)).lasting(12.0), &[0.0, 0.0]);
            for visitor in 0..20 {
                let machine = add_mangled(&mut party, is_to_board, 100 * round + visitor);
                party.wait(0.5);
                let Machine { mut guest, failure, .. } = party.machines.remove(machine);
                failures += usize::from(failure.is_some());
                let member = guest.session.member();
                guest.leave();
                party.machines[0].guest.session.send(&Request::Remove(member));
            }
            assert_eq!(party.finish().ticks, 12 * 120);
            assert!(party.machines.iter().all(|machine| machine.failure.is_none()));
        }
        assert!(failures > 10, "{failures}");
    }
}

fn any_request(rng: &mut Xoshiro256PlusPlus, run: u32, tick: u64) -> Request {
    let seat = *Seat::ALL.choose(rng).unwrap();
    let tick = *[0, tick, tick + 5, tick + 200, u64::MAX].choose(rng).unwrap();
    match rng.random_range(0..14) {
        0 => Request::Time { stamp: rng.random() },
        1 => Request::Digest { run, tick: tick / 120 * 120, digest: rng.random() },
        2 => Request::Sit { device: rng.random_range(0..3) },
        3 => Request::Stand(
            seat,
            Holder::Member { id: MemberId(rng.random_range(1..4)), device: rng.random_range(0..3) },
        ),
        4 => Request::SetShip(seat, Ship::Sower),
        5 => Request::SetReady(seat, rng.random()),
        6 => Request::Emote(Emote::Help),
        7 => Request::Remove(MemberId(rng.random_range(0..4))),
        _ => {
            let ticks = (0..rng.random_range(0..9)).map(|_| vec![(seat, PackedOrders(rng.random()))]).collect();
            Request::Steer(Steer { run, first_tick: tick, ticks, hands_off: rng.random(), has_ended: rng.random() })
        }
    }
}

#[test]
fn any_requests_that_can_be_read_leave_the_others_one_run_that_verifies() {
    for seed in 0..rounds(4) {
        let mode = if seed % 2 == 0 { Mode::Endless } else { Mode::Overseer };
        let mut party =
            Party::playing(game_with(mode, 2, "hero.lives = 99").for_any_party(Some(seed)).lasting(5.0), &[0.0, 0.1]);
        let mut socket = party.board.wire(0.0).dial()(Some(&"TEST".parse().unwrap()));
        socket.send(Hello::new(None).to_bytes());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let run = party.machines[0].guest.session.run().unwrap().number;
        for _ in 0..280 {
            for _ in 0..4 {
                socket.send(any_request(&mut rng, run, party.ticks(0)).to_bytes());
            }
            party.frame();
        }
        assert_eq!(party.finish().ticks, 5 * 120);
        assert_eq!(party.machines[0].guest.seats(), [Seat::FIRST]);
        assert!(party.machines.iter().all(|machine| machine.failure.is_none()));
    }
}
