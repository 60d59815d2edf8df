//! What a player is shown and hears, frame by frame.

use bevy_math::Vec2;

use super::party::*;
use crate::{
    intent::{Intent, Orders},
    model::MOST_SEATS,
    online::session::{Hands, News, Session},
    replay::Recorder,
    snapshot::{Cue, Snapshot},
};

const CALM: &str = "laser.outer_radius = 60\nspawn.rest_seconds = 60\nvent.radius = 0";

/// A person in the second seat, whose orders the test gives.
struct Person {
    party: Party,
    wire: Wire,
    session: Session,
    recorder: Option<Recorder>,
    intent: Intent,
    heard: Vec<Cue>,
    confirmed: Vec<Cue>,
}

impl Person {
    fn beside(bot: Bot, settings: &str, ping: f64) -> Self {
        let mut party = Party::default();
        party.add(visit(Some(game_with(Mode::Endless, 2, settings))), &[bot], ping);
        let wire = party.board.wire(ping);
        let session = Session::new(wire.dial(), Visit { bots: vec![Default::default()], ..visit(None) });
        let (intent, heard, confirmed) = Default::default();
        let mut person = Self { party, wire, session, recorder: None, intent, heard, confirmed };
        person.wait(6.0);
        person
    }

    fn frame(&mut self) {
        self.party.frame();
        self.session.receive(self.party.now);
        while let Some(news) = self.session.next_news() {
            if let News::RunBegan { recorder, .. } = news {
                self.recorder = Some(*recorder);
            }
        }
        let Some(recorder) = &mut self.recorder else { return };
        while self.session.confirm_tick(recorder) {
            self.confirmed.extend(&recorder.snapshot().cues);
        }
        if self.session.predict(recorder, &[Hands::Person(Orders::from(self.intent)); MOST_SEATS], self.party.now) {
            self.intent = self.intent.without_presses();
        }
        self.heard.extend(self.session.run_mut().unwrap().take_cues().iter().map(|&(_, cue)| cue));
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME) as u32 {
            self.frame();
        }
    }

    fn shown(&self) -> &Snapshot {
        self.session.run().unwrap().shown()
    }

    fn place(&self, seat: Seat) -> Vec2 {
        self.shown().hero(seat).position.now
    }
}

fn count(cues: &[Cue], is_wanted: fn(&Cue) -> bool) -> usize {
    cues.iter().filter(|cue| is_wanted(cue)).count()
}

#[test]
fn the_own_hero_answers_in_the_next_frame_at_any_ping_and_is_never_corrected() {
    for ping in [0.0, 0.1, 0.25, 0.6] {
        let mut person = Person::beside(Bot::Idle, CALM, ping);
        let mut shown = Vec::new();
        for way in [Vec2::X, Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y].repeat(4) {
            person.intent.movement = way.into();
            for _ in 0..7 {
                let before = person.place(Seat::SECOND);
                person.frame();
                assert!((person.place(Seat::SECOND) - before).normalize().distance(way) < 0.01, "at {ping}");
                shown.push(person.place(Seat::SECOND));
            }
        }
        person.intent.movement = [0.0; 2];
        person.wait(1.5);
        assert_eq!(person.recorder.unwrap().snapshot().hero(Seat::SECOND).position.now, *shown.last().unwrap());
    }
}

#[test]
fn a_press_during_a_stall_is_played_late_but_once_and_is_heard_once() {
    let mut person = Person::beside(Bot::Idle, CALM, 0.1);
    person.wire.stall(0.5);
    person.intent.dash = true;
    person.frame();
    let is_dash = |cue: &Cue| matches!(cue, Cue::Dashed { .. });
    assert_eq!(count(&person.heard, is_dash), 1);
    person.wait(3.0);
    assert_eq!(count(&person.confirmed, is_dash), 1);
    assert_eq!(count(&person.heard, is_dash), 1);
}

#[test]
fn letting_go_of_everything_is_an_order_too() {
    let mut person = Person::beside(Bot::Idle, CALM, 0.1);
    person.intent.movement = [1.0, 0.0];
    person.wait(0.3);
    person.intent = Intent::default();
    person.wait(0.5);
    assert_eq!(
        person.party.machines[0].guest.shown().unwrap().hero(Seat::SECOND).position.stride().round(),
        Vec2::ZERO
    );
}

#[test]
fn another_players_sudden_turns_are_shown_as_a_glide() {
    let mut person = Person::beside(Bot::Idle, CALM, 0.25);
    let seen = |person: &Person| person.party.machines[0].guest.shown().unwrap().hero(Seat::SECOND).position.now;
    let stride = person.shown().hero(Seat::SECOND).loadout.speed * FRAME as f32;
    for way in [Vec2::X, Vec2::NEG_X].repeat(3) {
        person.intent.movement = way.into();
        for _ in 0..30 {
            let before = seen(&person);
            person.frame();
            // The jump would otherwise be of over thirty strides.
            assert!(seen(&person).distance(before) < 8.0 * stride, "{}", seen(&person).distance(before) / stride);
        }
    }
}

#[test]
fn no_death_is_shown_before_the_log_has_it_and_the_fight_is_heard_once() {
    let mut person = Person::beside(Bot::Novice, "hero.lives = 99", 0.25);
    person.intent.fire = true;
    for frame in 0..50 * 60 {
        person.intent.movement = Vec2::from_angle((frame / 40) as f32 * 2.0).into();
        person.frame();
        let confirmed = person.recorder.as_ref().unwrap().snapshot();
        assert_eq!(person.shown().tally.deaths, confirmed.tally.deaths);
        assert_eq!(person.shown().lives, confirmed.lives);
    }
    let is_death = |cue: &Cue| matches!(cue, Cue::HeroDied(_));
    assert!(count(&person.confirmed, is_death) >= 3);
    assert_eq!(count(&person.heard, is_death), count(&person.confirmed, is_death));

    let is_kill = |cue: &Cue| matches!(cue, Cue::Killed(_));
    let (heard, confirmed) = (count(&person.heard, is_kill), count(&person.confirmed, is_kill));
    assert!(confirmed > 50);
    // None is missed. A few more are heard, since the last quarter second is unconfirmed and some kills never happen.
    assert!((confirmed..confirmed * 11 / 10).contains(&heard), "{heard} of {confirmed}");
}
