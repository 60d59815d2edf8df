//! What a bot saw a moment ago, and what it makes of that now.

use bevy_math::Vec2;

use super::{hands::Hands, weights::Weights};
use crate::{
    config::campaign::{Lesson, Wave},
    model::{
        Arm, Attack, BeamKind, Deck, Loadout, Optics, RobotKind, Seat, Snare, Tuning, Upgrade, VentState, Warning,
    },
    snapshot::{BossSnapshot, HeroSnapshot, Offer, RobotState, Snapshot, State},
};

const WEDGE_STEPS: usize = 4;
/// A snare with less time left than this is gone before any robot could be led onto it.
const LASTING_SECONDS: f32 = 0.8;

/// One look at the screen.
pub(super) struct Sight {
    pub state: State,
    /// The arms at even steps across the wedge on the floor.
    wedge: [Vec<Arm>; WEDGE_STEPS + 1],
    wedge_seconds: f32,
    offers: Vec<Offer>,
    has_bonus: bool,
    deck: Deck,
    optics: Optics,
    bosses: Vec<BossSnapshot>,
    attacks: Vec<Attack>,
    /// The time until the beam between the twins is lit, if it is lit or announced.
    tether_seconds: Option<f32>,
    /// Snipers' lines, and every beam that is announced.
    hazards: Vec<Warning>,
    vent: Option<VentState>,
    /// The hero's own snares that will lie where they are for a while yet.
    snares: Vec<Snare>,
}

impl Sight {
    pub fn of(snapshot: &Snapshot, seat: Seat) -> Self {
        let Snapshot { laser, beams, tuning, .. } = snapshot;
        let wedge_seconds = tuning.laser.forecast_seconds;
        let sniped = beams.swept.iter().filter(|beam| beam.kind == BeamKind::Sniper).filter_map(|beam| beam.at(1.0));
        let lit = sniped.map(|beam| Warning::of(beam, 0.0));
        let is_lasting = |snare: &Snare| snare.seat == seat && snare.life.seconds_left() > LASTING_SECONDS;

        Self {
            state: State::of_seat(snapshot, seat),
            wedge: std::array::from_fn(|step| {
                laser.forecast(wedge_seconds * step as f32 / WEDGE_STEPS as f32, tuning).collect()
            }),
            wedge_seconds,
            has_bonus: snapshot.score.bonus.is_running(),
            offers: snapshot.choice.offers_for(seat).copied().collect(),
            hazards: lit.chain(beams.warnings.iter().copied()).collect(),
            deck: snapshot.deck.clone(),
            optics: snapshot.foreseen_optics(),
            bosses: snapshot.bosses.clone(),
            attacks: snapshot.attacks.clone(),
            tether_seconds: tether_seconds(snapshot),
            vent: snapshot.vent,
            snares: snapshot.snares.iter().copied().filter(is_lasting).collect(),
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
                width: to.width,
                pulse: from.pulse.after(fraction * self.wedge_seconds / WEDGE_STEPS as f32),
                ..Arm::new(from.pivot.lerp(to.pivot, fraction), angle, [to.inner, to.outer], to.spin)
            }
        })
    }
}

/// The twins' beam is the one that starts on the hull of the first.
fn tether_seconds(snapshot: &Snapshot) -> Option<f32> {
    let twin = snapshot.body_of(snapshot.boss(RobotKind::Twins)?)?;
    let lit = snapshot.beams.now.iter().map(|&beam| Warning::of(beam, 0.0));
    let is_theirs = |beam: &Warning| (twin.position.now.distance(beam.line.start().into()) - twin.radius).abs() < 0.1;
    lit.chain(snapshot.beams.warnings.iter().copied()).find(is_theirs).map(|beam| beam.seconds)
}

/// A [`Sight`] carried forward to the moment at which a press would land.
pub(super) struct View<'a> {
    sight: &'a Sight,
    age: f32,
    pub tuning: &'a Tuning,
    pub weights: &'a Weights,
    pub hero: &'a HeroSnapshot,
    pub loadout: &'a Loadout,
    pub at: Vec2,
    pub seconds: f32,
    pub lesson: Option<Lesson>,
    pub wave: &'a Wave,
    pub seconds_to_dash: f32,
    /// The longest that a change of course can take it, in seconds.
    pub sluggishness: f32,
    pub arms: Vec<Arm>,
    /// Nearest first.
    pub robots: Vec<RobotState>,
}

impl<'a> View<'a> {
    pub fn new(sight: &'a Sight, now: &'a Snapshot, hands: &Hands, weights: &'a Weights) -> Self {
        /// No more than a player could attend to.
        const MOST_ROBOTS: usize = 64;
        let seconds = now.seconds;
        let lead = hands.usual_lateness() as f32;
        let age = (seconds - sight.state.seconds) as f32 + lead;
        let hero = now.hero(sight.state.seat);
        let tuning = &now.tuning;
        let stride = hands.held() * hero.loadout.speed * lead + now.deck.drift(hero.position.now, lead);
        let at = now.deck.step(hero.position.now, stride, tuning.hero_hull(), &tuning.arena).now;
        let seconds_to_dash = (hero.dash_cooldown.seconds_left() - lead).max(0.0);
        let moved_on = |robot: &RobotState| RobotState {
            position: (Vec2::from(robot.position) + Vec2::from(robot.velocity) * age).into(),
            mark_seconds: (robot.mark_seconds - age).max(0.0),
            ..*robot
        };
        // The squares of distances are never negative, so their bits are in the same order and quicker to sort.
        let nearness = |robot: &RobotState| at.distance_squared(moved_on(robot).position.into()).to_bits();
        let mut order: Vec<_> = sight.state.robots.iter().map(nearness).zip(0..).collect();
        order.sort_unstable();
        // A boss is attended to however many others are nearer.
        let nearest_first = order.iter().map(|&(_, index): &(u32, usize)| &sight.state.robots[index]).enumerate();
        let noticed = nearest_first.filter(|(rank, robot)| *rank < MOST_ROBOTS || robot.kind.boss().is_some());
        let robots = noticed.map(|(_, robot)| moved_on(robot)).collect();
        let arms = sight.arms_after(age).collect();
        Self {
            sight,
            age,
            tuning,
            weights,
            hero,
            loadout: &hero.loadout,
            at,
            seconds: seconds as f32,
            lesson: now.lesson,
            wave: &now.wave.design,
            seconds_to_dash,
            sluggishness: hands.sluggishness(),
            arms,
            robots,
        }
    }

    pub fn seen(&self) -> &State {
        &self.sight.state
    }

    pub fn deck(&self) -> &Deck {
        &self.sight.deck
    }

    pub fn optics(&self) -> &Optics {
        &self.sight.optics
    }

    pub fn boss(&self, kind: RobotKind) -> Option<&BossSnapshot> {
        self.sight.bosses.iter().find(|boss| boss.kind == kind)
    }

    /// The bosses' attacks, each at the age that it has reached by now.
    pub fn attacks(&self) -> impl Iterator<Item = Attack> {
        self.sight.attacks.iter().map(|attack| Attack { age: attack.age + self.age, ..*attack })
    }

    /// The time from now until the twins' beam is lit, which may be negative.
    pub fn tether_seconds(&self) -> Option<f32> {
        self.sight.tether_seconds.map(|seconds| seconds - self.age)
    }

    pub fn has_bonus(&self) -> bool {
        self.sight.has_bonus
    }

    pub fn offers(&self) -> &[Offer] {
        &self.sight.offers
    }

    pub fn vent(&self) -> Option<VentState> {
        self.sight.vent
    }

    /// The time until the vent flares under a hero who stays on it. It is negative once a flare is under way.
    pub fn seconds_to_flare(&self) -> f32 {
        self.sight.vent.map_or(f32::INFINITY, |vent| vent.seconds_to_flare(&self.tuning.vent) - self.age)
    }

    pub fn snares(&self) -> &[Snare] {
        &self.sight.snares
    }

    /// Where the robots are that have no mark, nearest first.
    pub fn unmarked(&self) -> impl Iterator<Item = Vec2> {
        self.robots.iter().filter(|robot| robot.mark_seconds == 0.0).map(|robot| robot.position.into())
    }

    /// The levels that are held of these upgrades, added up.
    pub fn levels(&self, upgrades: &[Upgrade]) -> f32 {
        upgrades.iter().map(|&upgrade| self.loadout.upgrades.level(upgrade) as f32).sum()
    }

    pub fn arms_in(&self, seconds: f32) -> impl Iterator<Item = Arm> {
        self.sight.arms_after(self.age + seconds)
    }

    /// Snipers' lines and announced beams. The `seconds` of each count from now until it is lit, and may be negative.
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
