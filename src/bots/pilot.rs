//! A bot in the middle of a run.

use std::collections::VecDeque;

use bevy_math::Vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    bot::{Bot, GLANCE_SECONDS, Mind},
    dodge,
    hands::{Hands, Keys},
    overseer,
    sight::{Sight, View},
    strategy,
};
use crate::{
    intent::Intent,
    model::{Floor, Presence, Seat, has_reached},
    snapshot::Snapshot,
};

pub(crate) struct Pilot {
    mind: Mind,
    seat: Seat,
    /// What the bot has seen and not yet reacted to, oldest first.
    sights: VecDeque<Sight>,
    next_glance: f64,
    hands: Hands,
    /// The way that it is firing, if it is.
    shot: Option<Vec2>,
    /// What it wants as the Overseer, while it is that.
    overseeing: Option<Intent>,
    rng: Xoshiro256PlusPlus,
    floor: Option<Floor>,
}

impl Pilot {
    /// A pilot that takes over a seat of the run at this snapshot.
    pub fn new(mind: Mind, seat: Seat, start: &Snapshot) -> Self {
        let hands = Hands::new(mind.hands.skill());
        // Each seat has luck of its own, or two bots of one kind would lapse together.
        let rng = Xoshiro256PlusPlus::seed_from_u64(!start.setup.seed ^ ((seat.index() as u64) << 56));
        Self {
            mind,
            seat,
            sights: VecDeque::new(),
            next_glance: start.seconds,
            hands,
            shot: None,
            overseeing: None,
            rng,
            floor: None,
        }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Whether the bot would look at a snapshot taken at this game time. Most ticks need none.
    pub fn looks_at(&self, seconds: f64) -> bool {
        self.mind.hands != Bot::Idle && has_reached(seconds, self.next_glance)
    }

    /// The bot's new intent for the tick that starts at `seconds`, if it has one. The snapshot need be fresh
    /// only if it [looks at](Self::looks_at) it.
    pub fn steer(&mut self, seconds: f64, snapshot: &Snapshot) -> Option<Intent> {
        let has_looked = self.looks_at(seconds);
        if has_looked {
            self.glance(snapshot);
        }
        if let Some(intent) = &mut self.overseeing {
            return has_looked.then_some(std::mem::replace(intent, intent.without_presses()));
        }
        let keys = match self.hands.land(seconds) {
            Some(keys) => keys,
            None if has_looked => Keys::default(),
            None => return None,
        };
        Some(Intent {
            movement: self.hands.held().into(),
            aim: self.shot.unwrap_or_default().into(),
            fire: self.shot.is_some(),
            dash: keys.dash,
            reverse: keys.reverse,
            brake: false,
        })
    }

    fn glance(&mut self, now: &Snapshot) {
        let skill = self.mind.hands.skill();
        self.next_glance += f64::from(GLANCE_SECONDS);
        self.sights.push_back(Sight::of(now, self.seat));
        let sight =
            self.sights.pop_front_if(|sight| has_reached(now.seconds, sight.state.seconds + skill.reaction_seconds));
        let Some(sight) = sight else { return };
        let is_attentive = self.hands.pay_attention(now.seconds, &mut self.rng);
        if !is_attentive {
            return;
        }

        let view = View::new(&sight, now, &self.hands, &self.mind.weights);
        if let Some(console) = now.console.filter(|_| view.hero.presence == Presence::Overseeing) {
            // The hand is off by as much as a shot would be across the arena.
            let miss = skill.aim_error_degrees.to_radians() * now.tuning.arena.radius;
            let error = Vec2::new(self.rng.random_range(-1.0..=1.0), self.rng.random_range(-1.0..=1.0)) * miss;
            self.overseeing = Some(overseer::intent(&view, &console, error));
            return;
        }
        self.overseeing = None;
        if !view.hero.presence.is_flying() {
            return;
        }
        let plan = strategy::plan(&self.mind.style, &view, &mut self.floor);
        let error = self.rng.random_range(-1.0..=1.0) * skill.aim_error_degrees.to_radians();
        self.shot = plan.shot.map(|aim| Vec2::from_angle(error).rotate(aim));
        if let Some(keys) = dodge::best_keys(&view, &plan, self.hands.options(now.seconds)) {
            self.hands.press(Keys { reverse: plan.reverse, ..keys }, now.seconds, &mut self.rng);
        }
    }
}
