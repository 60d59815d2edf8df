//! Who may do what in a room, and how each refusal reaches the player.

use super::party::*;
use crate::{
    config::ShareCode,
    intent::{Intent, Orders},
    model::Ship,
    online::{
        log::{Entry, LogReader, PackedOrders},
        protocol::{Emote, Hello, Message, Reply, Steer},
        room::RoomSettings,
        session::News,
    },
    simulation::RULES_VERSION,
};

/// A host and a friend, who have a seat each and are not ready.
fn two_in_a_lobby() -> Party {
    let mut party = Party::default();
    party.add(visit(Some(game(Mode::Arcade, 2).for_any_party(None))), &[], 0.0);
    party.add(visit(None), &[], 0.0);
    for machine in 0..2 {
        party.send(machine, Request::Sit { device: 0 });
    }
    party
}

fn refusal(party: &Party, machine: usize) -> Refusal {
    match party.machines[machine].failure.clone() {
        Some(Failure::Refused(refusal)) => refusal,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_run_starts_only_when_every_seat_is_ready_and_a_change_of_game_asks_again() {
    let mut party = two_in_a_lobby();
    party.send(0, Request::SetReady(Seat::FIRST, true));
    party.send(0, Request::SetReady(Seat::SECOND, true));
    party.wait(3.0);
    assert!(!party.view(0).is_playing);

    party.send(1, Request::SetReady(Seat::SECOND, true));
    party.send(0, Request::SetGame(game(Mode::Endless, 2)));
    party.wait(3.0);
    assert!(!party.view(0).is_playing);

    party.send(0, Request::SetReady(Seat::FIRST, true));
    party.send(1, Request::SetReady(Seat::SECOND, true));
    party.wait(2.0);
    assert_eq!(party.machines[1].guest.recorder().unwrap().snapshot().setup.mode, Mode::Endless);
}

#[test]
fn a_player_who_has_dropped_holds_up_no_run_that_has_enough_without_them() {
    let mut party = two_in_a_lobby();
    party.machines[1].wire.cut(100.0);
    party.send(0, Request::SetReady(Seat::FIRST, true));
    party.wait(3.0);
    assert!(!party.view(0).is_playing);
    party.send(0, Request::AddBot(Bot::Novice));
    party.wait(3.0);
    assert!(party.view(0).is_playing);
    assert!(party.has_stand_in(Seat::SECOND));
}

#[test]
fn only_the_host_chooses_removes_and_locks_and_nobody_touches_anothers_seat() {
    let mut party = two_in_a_lobby();
    let before = party.view(0).clone();
    let [host, friend] = [0, 1].map(|machine| party.machines[machine].guest.session.member());
    for request in [
        Request::SetGame(game(Mode::Endless, 2)),
        Request::AddBot(Bot::Expert),
        Request::Remove(host),
        Request::SetLocked(true),
        Request::Stand(Seat::FIRST, before.place(Seat::FIRST).unwrap().holder),
        Request::SetShip(Seat::FIRST, Ship::Aegis),
        Request::Sit { device: 0 },
    ] {
        party.send(1, request);
    }
    assert_eq!(*party.view(0), before);

    let secret = party.machines[1].guest.session.welcome().unwrap().secret;
    party.send(0, Request::Remove(friend));
    assert_eq!(refusal(&party, 1), Refusal::Removed);
    assert_eq!(party.view(0).place(Seat::SECOND), None);
    let reloaded = party.add(Visit { secret: Some(secret), ..visit(None) }, &[], 0.0);
    assert_eq!(refusal(&party, reloaded), Refusal::Removed);
}

#[test]
fn a_locked_room_lets_its_own_members_back_in_and_nobody_else() {
    let mut party = two_in_a_lobby();
    party.send(0, Request::SetLocked(true));
    let stranger = party.add(visit(None), &[], 0.0);
    assert_eq!(refusal(&party, stranger), Refusal::Locked);
    party.machines[1].wire.cut(1.0);
    party.wait(3.0);
    assert!(party.view(0).members[1].is_connected);
}

#[test]
fn a_seat_in_the_lobby_is_kept_for_a_while_and_a_host_who_is_alone_keeps_the_room() {
    let mut party = two_in_a_lobby();
    party.machines[1].is_hidden = true;
    party.machines[1].wire.cut(0.0);
    party.wait(100.0);
    assert!(party.view(0).place(Seat::SECOND).is_some());
    party.wait(30.0);
    assert!(party.view(0).place(Seat::SECOND).is_none());

    party.machines[0].is_hidden = true;
    party.machines[0].wire.cut(0.0);
    party.wait(300.0);
    party.machines[0].is_hidden = false;
    party.wait(1.0);
    assert_eq!(party.machines[0].guest.seats(), [Seat::FIRST]);
}

#[test]
fn a_bot_that_is_stopped_in_the_lobby_leaves_no_seat_and_no_room_behind() {
    let mut party = Party::default();
    party.add(visit(Some(game(Mode::Arcade, 2))), &[Bot::Idle], 0.0);
    party.machines.clear();
    party.wait(2.5);
    party.add(visit(None), &[], 0.0);
    assert_eq!(refusal(&party, 0), Refusal::NoSuchRoom);
}

#[test]
fn a_first_socket_that_fails_is_tried_again_and_a_board_that_never_answers_is_reported() {
    for (seconds_down, is_reached) in [(0.05, true), (60.0, false)] {
        let mut party = two_in_a_lobby();
        let wire = party.board.wire(0.0);
        wire.cut(seconds_down);
        let guest = Guest::new(wire.dial(), visit(None), &[Bot::Idle]);
        party.machines.push(Machine { guest, wire, is_hidden: false, failure: None });
        party.wait(1.0);
        assert_eq!(party.machines[2].guest.seats().len(), usize::from(is_reached));
        assert_eq!(matches!(party.machines[2].failure, Some(Failure::Unreachable(_))), !is_reached);
    }
}

#[test]
fn a_missing_room_a_full_one_and_one_past_its_time_each_say_so() {
    let mut party = Party::default();
    party.add(visit(None), &[], 0.0);
    assert_eq!(refusal(&party, 0), Refusal::NoSuchRoom);

    let mut party = Party::playing(game(Mode::Endless, 2), &[0.0, 0.0]);
    for _ in 0..3 {
        party.add(visit(None), &[], 0.0);
    }
    assert_eq!(party.machines[3].failure, None);
    assert_eq!(refusal(&party, 4), Refusal::RoomFull { watchers: 2 });

    let short =
        RoomSettings { most_watchers: 0, most_seconds: 9, idle_seconds: 3, shared_address: None, has_page: false };
    for (bots, expected) in
        [(&[Bot::Idle][..], Refusal::Idle { seconds: 3 }), (&[Bot::Idle; 2], Refusal::TooOld { seconds: 9 })]
    {
        let mut party = Party { board: SimulatedBoard::new(short), ..Party::default() };
        party.add(visit(Some(game(Mode::Endless, 2))), bots, 0.0);
        party.until(|party| party.machines[0].failure.is_some());
        assert_eq!(refusal(&party, 0), expected);
    }
}

#[test]
fn a_hosts_config_passes_the_same_checks_as_a_file() {
    for (config, says) in [
        ("laser.kill_radius = 900", "0.05 to 200"),
        ("lab.robots = 100000", "more work than the limit"),
        ("simulation.tick_rate = 60", "tick rate"),
    ] {
        let mut party = Party::default();
        let game = game(Mode::Arcade, 2).with_share_code(ShareCode::unchecked(config, ""));
        party.add(visit(Some(game)), &[Bot::Idle; 2], 0.0);
        party.until(|party| party.machines[0].failure.is_some());
        let failure = party.machines[0].failure.as_ref().unwrap().to_string();
        assert!(failure.contains(says), "{failure}");
    }
}

#[test]
fn emotes_reach_everyone_but_not_in_a_flood() {
    let mut party = two_in_a_lobby();
    for _ in 0..20 {
        party.machines[0].guest.session.send(&Request::Emote(Emote::Nice));
    }
    party.machines[1].is_hidden = true;
    party.wait(0.5);
    let friend = &mut party.machines[1].guest.session;
    friend.receive(party.now);
    assert!(matches!(friend.next_news(), Some(News::Emote(_, Emote::Nice))));
    assert!(friend.next_news().is_none());
}

#[test]
fn the_bytes_of_a_run_are_those_of_protocol_1() {
    let orders = PackedOrders::from(Orders::from(Intent { movement: [0.0, 1.0], dash: true, ..Intent::default() }));
    let steer = Steer { run: 7, first_tick: 300, ticks: vec![vec![(Seat::SECOND, orders)]], ..Steer::default() };
    assert_eq!(Request::Steer(steer).to_bytes(), [1, 7, 172, 2, 1, 1, 1, 0, 64, 0, 0, 200, 9, 0, 0, 0, 0, 0]);

    let mut log = LogReader::default();
    log.add(&[1, 1, 0, 64, 0, 0, 200, 9, 0, 2, 2, 1, 3, 0, 4, 1, 1]).unwrap();
    let entries: Vec<_> = std::iter::from_fn(|| log.next_entry().unwrap()).collect();
    let joining = Entry::Join(Seat::THIRD, Ship::Dart);
    assert_eq!(
        entries,
        [Entry::Orders(Seat::SECOND, orders), Entry::Tick, joining, Entry::Leave(Seat::FIRST), Entry::End]
    );
}

/// These bytes are how games and boards of different versions tell each other so. They must never change.
#[test]
fn any_version_can_tell_any_other_that_they_differ() {
    assert_eq!(Hello::new(None).to_bytes()[..2], [1, RULES_VERSION as u8]);
    for greeting in [[2, RULES_VERSION as u8, 0xff], [1, 99, 0xff]] {
        let refusal = Hello::read(&greeting).unwrap_err();
        assert_eq!(Reply::Refused(refusal).to_bytes(), [0, 0, 1, RULES_VERSION as u8]);
    }
}
