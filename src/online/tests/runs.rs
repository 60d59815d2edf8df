//! Every machine ends with the same run, whatever the network and the players do.

use super::party::*;
use crate::{config::Config, model::Presence, online::protocol::Holder};

#[test]
fn parties_of_any_size_at_any_ping_ride_out_stalls_and_a_cut_with_no_false_alarm() {
    for (seats, ping) in [(2, 0.25), (3, 0.1), (4, 0.0)] {
        let mut party = Party::playing(game(Mode::Endless, seats).lasting(14.0), &vec![ping; seats]);
        for machine in 0..seats {
            party.wait(1.5);
            party.machines[machine].wire.stall(0.5);
        }
        party.wait(1.0);
        party.machines[1].wire.cut(2.0);
        let report = party.finish();
        assert_eq!(report.ticks, 14 * 120);
        assert!(report.score > 0);
        assert!(party.machines.iter().all(|machine| machine.failure.is_none()));
        assert!(party.machines.iter().all(|machine| machine.guest.recoveries() == 0));
    }
}

#[test]
fn a_match_is_played_to_its_end_under_the_hosts_config_and_the_room_then_plays_again() {
    let mut party = Party::default();
    party.add(visit(Some(game_with(Mode::Overseer, 2, "overseer.round_seconds = 5"))), &[Bot::Skilled], 0.1);
    party.add(visit(Some(game(Mode::Arcade, 2))), &[Bot::Skilled], 0.05);
    let report = party.finish();
    assert_eq!(report.rounds.len(), 6);
    assert!(report.rounds.iter().all(|round| round.seconds < 5.1));
    party.until(|party| (1..120).contains(&party.ticks(1)));
}

#[test]
fn a_hidden_tab_stalls_nobody_and_a_bot_flies_its_hero_until_it_is_back() {
    let mut party = Party::playing(game(Mode::Endless, 2).lasting(16.0), &[0.05, 0.05]);
    party.machines[1].is_hidden = true;
    let before = party.ticks(0);
    party.wait(12.0);
    assert!(party.ticks(0) - before >= 12 * 120 - 1);
    assert!(party.has_stand_in(Seat::SECOND));
    let flown = party.machines[0].guest.recorder().unwrap().simulation().report();
    assert!(flown.heroes[1].kills.laser_marked > 0);

    party.machines[1].is_hidden = false;
    party.wait(0.3);
    assert!(!party.has_stand_in(Seat::SECOND));
    party.finish();
}

#[test]
fn a_run_waits_while_no_player_is_at_hand() {
    let mut party = Party::playing(game(Mode::Endless, 2).lasting(5.0), &[0.05, 0.05]);
    party.machines[0].is_hidden = true;
    party.machines[1].wire.cut(15.0);
    party.wait(14.0);
    party.machines[0].is_hidden = false;
    party.frame();
    assert!(party.ticks(0) < 130);
    assert_eq!(party.finish().ticks, 5 * 120);
}

#[test]
fn a_seat_is_taken_back_only_with_its_own_secret() {
    let mut party = Party::playing(game(Mode::Endless, 2).lasting(8.0), &[0.05, 0.05]);
    let secret = party.machines[1].guest.session.welcome().unwrap().secret;
    let with = |secret| Visit { secret: Some(secret), ..visit(None) };

    // While its owner is there, the secret is a second window's, and that only watches.
    let second_window = party.add(with(secret), &[], 0.05);
    assert_eq!(party.machines[second_window].guest.seats(), []);

    party.machines[1].is_hidden = true;
    party.machines[1].wire.cut(100.0);
    party.wait(2.0);
    let mut guessed = secret;
    guessed.0[15] ^= 1;
    let stranger = party.add(with(guessed), &[Bot::Idle], 0.05);
    assert_eq!(party.machines[stranger].failure, Some(Failure::Refused(Refusal::NoSeat)));

    let reloaded = party.add(with(secret), &[Bot::Skilled], 0.05);
    party.wait(0.3);
    assert_eq!(party.machines[reloaded].guest.seats(), [Seat::SECOND]);
    assert!(!party.has_stand_in(Seat::SECOND));
    party.finish();
}

#[test]
fn a_latecomer_enters_between_waves_and_the_room_goes_on_without_its_host() {
    let open = game(Mode::Arcade, 2).for_any_party(Some(1)).lasting(50.0);
    let mut party = Party::playing(open, &[0.05, 0.05]);
    party.wait(8.0);
    let late = party.add(visit(None), &[Bot::Skilled], 0.1);
    party.add(visit(None), &[], 0.1);
    let presence =
        |party: &mut Party, seat| party.machines[late].guest.recorder().unwrap().snapshot().hero(seat).presence;
    assert_eq!(presence(&mut party, Seat::THIRD), Presence::Waiting);

    party.send(0, Request::Leave);
    assert_eq!(presence(&mut party, Seat::FIRST), Presence::Away);
    assert!(party.machines[1].guest.session.is_host());
    party.until(|party| presence(party, Seat::THIRD).is_flying());
    assert!(party.finish().heroes[2].kills.laser_marked > 0);
}

#[test]
fn a_match_keeps_its_seats_so_a_bot_plays_on_for_a_leaver_and_a_latecomer_can_only_watch() {
    let mut party = Party::playing(game(Mode::Overseer, 2).for_any_party(Some(1)).lasting(4.0), &[0.0, 0.0]);
    party.send(1, Request::Leave);
    assert_eq!(party.view(0).place(Seat::SECOND).unwrap().holder, Holder::Bot(Bot::Skilled));
    let late = party.add(visit(None), &[Bot::Skilled], 0.0);
    assert_eq!(party.machines[late].failure, Some(Failure::Refused(Refusal::NoSeat)));
    party.add(visit(None), &[], 0.0);
    party.finish();
}

#[test]
fn a_corrupted_player_notices_within_two_seconds_and_recovers() {
    // With two players there is no majority, and the host may be the one that is wrong.
    for (seats, corrupted, seconds) in [(2, 0, 3.05), (2, 1, 3.9), (3, 2, 3.5)] {
        let mut party = Party::playing(game(Mode::Endless, seats).lasting(9.0), &vec![0.25; seats]);
        party.wait(seconds);
        let slower = Config::default().with_text("test", "laser.seconds_per_turn = 9.9").unwrap();
        party.machines[corrupted].guest.recorder().unwrap().set_config(&slower);
        let waited = party.until(|party| party.machines[corrupted].guest.recoveries() > 0);
        assert!(waited < 2.0, "{waited}");
        party.finish();
        assert_eq!(party.machines.iter().map(|machine| machine.guest.recoveries()).sum::<u32>(), 1);
    }
}

#[test]
fn a_board_that_goes_away_is_reported_and_the_run_so_far_has_its_replay() {
    let mut party = Party::playing(game(Mode::Endless, 2), &[0.05, 0.05]);
    party.wait(3.0);
    party.machines[1].wire.cut(1000.0);
    party.until(|party| party.machines[1].failure.is_some());
    assert_eq!(party.machines[1].failure, Some(Failure::BoardGone));
    assert!(party.machines[1].guest.recorder().unwrap().replay().verify().unwrap().seconds > 2.9);
}

#[test]
fn a_player_who_comes_back_long_after_the_end_still_gets_the_whole_run() {
    let mut party = Party::playing(game(Mode::Endless, 2).lasting(3.0), &[0.05, 0.05]);
    party.machines[1].is_hidden = true;
    party.machines[1].wire.cut(0.0);
    party.wait(200.0);
    assert_eq!(party.view(0).members.len(), 1);
    party.machines[1].is_hidden = false;
    assert_eq!(party.finish().ticks, 3 * 120);
}

#[test]
fn a_connection_that_falls_silent_is_replaced() {
    let mut party = Party::playing(game(Mode::Endless, 2).lasting(9.0), &[0.05, 0.05]);
    party.machines[1].wire.stall(6.0);
    party.wait(5.0);
    assert!(party.machines[1].guest.doing().contains("Trying again"));
    party.wait(2.0);
    assert!(!party.has_stand_in(Seat::SECOND));
    party.finish();
}
