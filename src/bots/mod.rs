//! Players that read the game and produce an [`Intent`].
//!
//! A bot sees what the picture shows, as it was one reaction time ago. Only its own position and
//! cooldowns does it know at once, as a player's hands do. The weights in these files were
//! found by a search for the highest scores, and are no part of the game's rules.

mod aim;
mod dodge;
mod sight;
mod strategy;

use std::collections::VecDeque;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sight::{Sight, View};
use strum::{Display, VariantArray};

use crate::{
    Intent,
    rules::{intent::CurrentIntent, run::Run},
};

/// The three players share one mind and differ only in [`Reflexes`]. The cheap strategies have the
/// skilled player's reflexes and dodging.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Bot {
    Idle,
    Novice,
    Skilled,
    Expert,
    Orbit,
    Camp,
    Tail,
    Spray,
    Nearest,
    Ring,
}

struct Reflexes {
    reaction_seconds: f64,
    aim_error_degrees: f32,
}

impl Bot {
    fn reflexes(self) -> Reflexes {
        let (reaction_seconds, aim_error_degrees) = match self {
            Self::Novice => (0.35, 10.0),
            Self::Expert => (0.15, 2.0),
            _ => (0.25, 5.0),
        };
        Reflexes { reaction_seconds, aim_error_degrees }
    }
}

/// How often a bot looks and decides.
const GLANCE_SECONDS: f32 = 0.05;

/// A bot in the middle of a run.
pub(crate) struct Pilot {
    bot: Bot,
    /// Oldest first.
    sights: VecDeque<Sight>,
    next_glance: f64,
    dice: Xoshiro256PlusPlus,
}

impl Pilot {
    pub fn new(bot: Bot, seed: u64) -> Self {
        Self { bot, sights: VecDeque::new(), next_glance: 0.0, dice: Xoshiro256PlusPlus::seed_from_u64(!seed) }
    }

    /// Call before each tick.
    pub fn steer(&mut self, world: &mut World) {
        let run = world.resource::<Run>();
        if self.bot == Bot::Idle || !run.has_lasted(self.next_glance) {
            return;
        }
        self.next_glance += f64::from(GLANCE_SECONDS);
        self.sights.push_back(Sight::of(world));
        let reflexes = self.bot.reflexes();
        if let Some(sight) =
            self.sights.pop_front_if(|sight| run.has_lasted(sight.state.seconds + reflexes.reaction_seconds))
        {
            let mut intent = self.decide(&View::new(&sight, world));
            let error = self.dice.random_range(-1.0..=1.0) * reflexes.aim_error_degrees.to_radians();
            intent.aim = Vec2::from_angle(error).rotate(intent.aim.into()).into();
            world.resource_mut::<CurrentIntent>().0 = intent;
        }
    }

    fn decide(&self, view: &View) -> Intent {
        let plan = strategy::plan(self.bot, view);
        let step = dodge::best_step(view, &plan);
        Intent {
            movement: step.direction.into(),
            aim: plan.shot.unwrap_or_default().into(),
            fire: plan.shot.is_some(),
            dash: step.is_dash,
            reverse: plan.reverse,
        }
    }
}
