//! What a bot saw a moment ago, and what it makes of that now.

use bevy_math::Vec2;

use super::hands::Hands;
use crate::{
    config::campaign::Lesson,
    geometry::Straight,
    model::{Arm, Loadout, Seat, Tuning, Warning},
    snapshot::{HeroSnapshot, Offer, RobotState, Snapshot, State},
};

const WEDGE_STEPS: usize = 4;

/// One look at the screen.
pub(super) struct Sight {
    pub state: State,
    /// The arms at even steps across the wedge on the floor.
    wedge: [Vec<Arm>; WEDGE_STEPS + 1],
    wedge_seconds: f32,
    offers: Vec<Offer>,
    has_bonus: bool,
    /// Beams other than the arms, lit or announced.
    hazards: Vec<Warning>,
}

impl Sight {
    pub fn of(snapshot: &Snapshot, seat: Seat) -> Self {
        let Snapshot { laser, beams, tuning, .. } = snapshot;
        let wedge_seconds = tuning.laser.forecast_seconds;
        let is_arm = |beam: &Straight| {
            laser.arms.iter().any(|arm| arm.line().distance(beam.start()).max(arm.line().distance(beam.end())) <= 1.0)
        };
        let lit = beams
            .now
            .iter()
            .filter(|beam| laser.power.is_lit() && !is_arm(beam))
            .map(|&line| Warning { line, seconds: 0.0 });
        let has_chosen = snapshot.choice.served.contains(&seat);
        Self {
            state: State { seat, ..State::of(snapshot) },
            wedge: std::array::from_fn(|step| {
                laser.forecast(wedge_seconds * step as f32 / WEDGE_STEPS as f32, tuning).collect()
            }),
            wedge_seconds,
            has_bonus: snapshot.score.bonus.is_running(),
            offers: if has_chosen { Vec::new() } else { snapshot.choice.offers.clone() },
            hazards: lit.chain(beams.warnings.iter().copied()).collect(),
        }
    }

    /// Beyond the wedge, each arm is taken to carry on as it was going.
    fn arms_after(&self, seconds: f32) -> impl Iterator<Item = Arm> {
        let steps = seconds / self.wedge_seconds * WEDGE_STEPS as f32;
        let step = (steps as usize).min(WEDGE_STEPS - 1);
        let fraction = steps - step as f32;
        self.wedge[step].iter().zip(&self.wedge[step + 1]).map(move |(from, to)| {
            let angle = from.angle + (to.angle - from.angle) * f64::from(fraction);
            Arm {
                carrier: to.carrier,
                ..Arm::new(from.pivot.lerp(to.pivot, fraction), angle, [to.inner, to.outer], to.spin)
            }
        })
    }
}

/// A [`Sight`] carried forward to the moment at which a press would land.
pub(super) struct View<'a> {
    sight: &'a Sight,
    age: f32,
    pub tuning: &'a Tuning,
    pub hero: &'a HeroSnapshot,
    pub loadout: &'a Loadout,
    pub at: Vec2,
    pub seconds: f32,
    pub lesson: Option<Lesson>,
    pub seconds_to_dash: f32,
    /// The longest that a change of course can take it, in seconds.
    pub sluggishness: f32,
    pub arms: Vec<Arm>,
    /// Nearest first.
    pub robots: Vec<RobotState>,
}

impl<'a> View<'a> {
    pub fn new(sight: &'a Sight, now: &'a Snapshot, hands: &Hands) -> Self {
        /// No more than a player could attend to.
        const MOST_ROBOTS: usize = 48;
        let seconds = now.seconds;
        let lead = hands.usual_lateness() as f32;
        let age = (seconds - sight.state.seconds) as f32 + lead;
        let hero = now.hero(sight.state.seat);
        let tuning = &now.tuning;
        let at =
            tuning.arena.on_floor(hero.position.now + hands.held() * hero.loadout.speed * lead, tuning.hero.radius);
        let seconds_to_dash = (hero.dash_cooldown.seconds_left() - lead).max(0.0);
        let moved_on = |robot: &RobotState| RobotState {
            position: (Vec2::from(robot.position) + Vec2::from(robot.velocity) * age).into(),
            mark_seconds: (robot.mark_seconds - age).max(0.0),
            ..*robot
        };
        let mut robots: Vec<_> = sight.state.robots.iter().map(moved_on).collect();
        let nearness = |robot: &RobotState| at.distance_squared(robot.position.into());
        robots.sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));
        robots.truncate(MOST_ROBOTS);
        let arms = sight.arms_after(age).collect();
        Self {
            sight,
            age,
            tuning,
            hero,
            loadout: &hero.loadout,
            at,
            seconds: seconds as f32,
            lesson: now.lesson,
            seconds_to_dash,
            sluggishness: hands.sluggishness(),
            arms,
            robots,
        }
    }

    pub fn seen(&self) -> &State {
        &self.sight.state
    }

    pub fn has_bonus(&self) -> bool {
        self.sight.has_bonus
    }

    pub fn offers(&self) -> &[Offer] {
        &self.sight.offers
    }

    pub fn arms_in(&self, seconds: f32) -> impl Iterator<Item = Arm> {
        self.sight.arms_after(self.age + seconds)
    }

    /// Beams other than the arms. The `seconds` of each count from now until it is lit, and may be negative.
    pub fn hazards(&self) -> impl Iterator<Item = Warning> {
        self.sight.hazards.iter().map(|hazard| Warning { seconds: hazard.seconds - self.age, ..*hazard })
    }

    pub fn seconds_until_beam(&self, point: Vec2) -> f32 {
        self.arms
            .iter()
            .map(|arm| arm.seconds_until(point, self.tuning.laser.kill_radius))
            .fold(f32::INFINITY, f32::min)
    }
}
