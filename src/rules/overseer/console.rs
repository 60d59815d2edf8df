//! What the Overseer can do: point at the floor, drop packs there from a budget, and surge, brake or reverse the
//! laser. Each is announced before it takes effect.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::rounds::Rounds;
use crate::{
    config::Setup,
    intent::Orders,
    model::{LaserMove, Role, Shift, formation},
    rules::{
        events::{OverseerReversed, RobotSummoned, RoundBegan, ShiftCalled},
        laser::Laser,
        prelude::*,
        run::is_match,
    },
    snapshot::ConsoleSnapshot,
};

pub(super) fn plugin(app: &mut App) {
    let is_lit = |laser: Res<Laser>| laser.power.is_lit();
    let systems = (move_pointer, (drop_pack, call_move).chain().run_if(is_lit)).chain();
    app.track_resource::<Console>()
        .add_systems(Tick, systems.in_set(Step::Oversee).run_if(is_match))
        .add_systems(Tick, refill_budget.in_set(Step::Refund).run_if(is_match.and_then(is_lit)))
        .add_observer(hand_over);
}

#[derive(Resource, Clone, Serialize)]
pub(crate) struct Console {
    /// Rounds count from 1.
    round: u32,
    budget: f32,
    cooldown: Countdown,
    reload: Countdown,
    packs_dropped: u32,
}

impl Console {
    /// A round begins with one pack in hand.
    pub fn new(round: u32) -> Self {
        Self { round, budget: 1.0, cooldown: Countdown::default(), reload: Countdown::default(), packs_dropped: 0 }
    }

    pub fn snapshot(&self, setup: &Setup, tuning: &Tuning) -> ConsoleSnapshot {
        let next_kind = self.next_kind(setup);
        let next_count = pack_size(next_kind, setup, tuning);
        ConsoleSnapshot { budget: self.budget, cooldown: self.cooldown, next_kind, next_count }
    }

    /// Every other pack is of grunts. Each seat is dealt the same packs in its turn, so that the match is fair.
    fn next_kind(&self, setup: &Setup) -> RobotKind {
        if self.packs_dropped.is_multiple_of(2) {
            return RobotKind::Grunt;
        }
        let turn = u64::from(self.round - 1) / setup.seats().len() as u64;
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(setup.seed ^ (turn << 40) ^ (u64::from(self.packs_dropped) << 24));
        // A winder would speed the laser up with no announcement.
        let is_dealt = |kind: &RobotKind| kind.role() == Role::Troop && *kind != RobotKind::Winder;
        let troops: Vec<_> = RobotKind::ALL.iter().copied().filter(is_dealt).collect();
        *troops.choose(&mut rng).expect("there are troops")
    }
}

fn pack_size(kind: RobotKind, setup: &Setup, tuning: &Tuning) -> u32 {
    let grunts = tuning.overseer.odds(setup.seats().len()).pack as f32;
    ((grunts * tuning.body(kind).pack_share).round() as u32).max(1)
}

fn hand_over(round: On<RoundBegan>, mut console: ResMut<Console>) {
    *console = Console::new(round.0);
}

fn move_pointer(tuning: Res<Tuning>, rounds: Res<Rounds>, mut heroes: Heroes<(&Orders, &mut Position)>) {
    let (orders, mut pointer) = heroes.get_mut(rounds.overseer);
    let velocity = orders.direction().unwrap_or_default() * orders.throttle() * tuning.overseer.pointer_speed;
    let now = tuning.arena.on_floor(pointer.now + velocity * tuning.tick_seconds(), 0.0);
    *pointer = Position { before: pointer.now, now };
}

fn drop_pack(
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    rounds: Res<Rounds>,
    heroes: Heroes<(&Orders, &Position)>,
    present: Query<(), RobotOrArrival>,
    mut console: ResMut<Console>,
    mut cues: MessageWriter<Cue>,
) {
    console.reload.tick(&tuning);
    let (orders, pointer) = heroes.get(rounds.overseer);
    if !orders.fire || console.budget < 1.0 || console.reload.is_running() {
        return;
    }
    let kind = console.next_kind(&run.setup);
    let count = pack_size(kind, &run.setup, &tuning);
    if present.iter().len() + count as usize > tuning.most_robots(run.setup.mode) as usize {
        return;
    }
    console.budget -= 1.0;
    console.packs_dropped += 1;
    console.reload = Countdown::new(tuning.overseer.drop_seconds);
    for at in formation::blob(pointer.now, count, &tuning) {
        commands.trigger(RobotSummoned { kind, at });
    }
    cues.write(Cue::PackDropped(pointer.now));
}

/// One move must be over before the next is called, so that a hero only ever has one to read.
fn call_move(
    mut commands: Commands,
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    rounds: Res<Rounds>,
    heroes: Heroes<&Orders>,
    mut console: ResMut<Console>,
    mut cues: MessageWriter<Cue>,
) {
    console.cooldown.tick(&tuning);
    if console.cooldown.is_running() || laser.is_busy() {
        return;
    }
    let numbers = &tuning.overseer;
    let shift = |factor, seconds| {
        ShiftCalled(Shift {
            factor,
            warning: Countdown::new(numbers.warning_seconds),
            time_left: Countdown::new(seconds),
        })
    };
    let orders = heroes.get(rounds.overseer);
    let called = if orders.reverse {
        commands.trigger(OverseerReversed);
        LaserMove::Reverse
    } else if orders.dash {
        commands.trigger(shift(numbers.surge_speed, numbers.surge_seconds));
        LaserMove::Surge
    } else if orders.brake {
        commands.trigger(shift(numbers.brake_speed, numbers.brake_seconds));
        LaserMove::Brake
    } else {
        return;
    };
    console.cooldown = Countdown::new(numbers.cooldown_seconds);
    cues.write(Cue::MoveCalled(called));
}

fn refill_budget(tuning: Res<Tuning>, run: Res<Run>, mut kills: MessageReader<Kill>, mut console: ResMut<Console>) {
    let numbers = &tuning.overseer;
    let mut gain = tuning.tick_seconds() / numbers.odds(run.setup.seats().len()).refill_seconds;
    for meal in kills.read().filter(|kill| kill.is_meal() && !kill.is_marked()) {
        gain += numbers.meal_refund / pack_size(meal.kind, &run.setup, &tuning) as f32;
    }
    console.budget = (console.budget + gain).min(numbers.most_packs as f32);
}
