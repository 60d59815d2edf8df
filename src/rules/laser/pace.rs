//! How fast the laser goes, against its wave's own speed. Meals, winders and overtime speed it up. Reaps, time, a
//! reverse and some upgrades slow it down.

use crate::rules::{
    events::{HeroRespawned, HeroWentDown, LaserBraked, LaserDrained, LaserReversed, WaveEnded},
    prelude::*,
    waves::director::Waves,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>().track_resource::<Pace>().init_resource::<Boost>().track_resource::<Boost>();
    app.add_systems(Tick, feed_laser.in_set(Step::Feed))
        .add_observer(|drained: On<LaserDrained>, mut pace: ResMut<Pace>| pace.fed = (pace.fed - drained.0).max(0.0))
        .add_observer(relieve_after_reverse)
        .add_observer(relieve_after_fall)
        .add_observer(apply_brake)
        .add_observer(forget_meals::<HeroRespawned>)
        .add_observer(forget_meals::<WaveEnded>);
}

#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct Pace {
    fed: f32,
    boost: f32,
    slowdown: f32,
    braking: Countdown,
}

/// The speed that winders add, as a fraction of the base speed. Only they write it.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct Boost(pub f32);

impl Pace {
    /// The speed added by meals, as a fraction of the base speed.
    pub fn fed(&self) -> f32 {
        self.fed
    }

    /// The same for winders and overtime.
    pub fn boost(&self) -> f32 {
        self.boost
    }

    /// A brake lets go over its last second, so that the laser never leaps ahead of its forecast.
    pub fn factor(&self) -> f32 {
        (1.0 + self.fed + self.boost) * (1.0 - self.slowdown * self.braking.seconds_left().min(1.0))
    }
}

fn feed_laser(
    tuning: Res<Tuning>,
    run: Res<Run>,
    waves: Res<Waves>,
    boost: Res<Boost>,
    mut pace: ResMut<Pace>,
    mut kills: MessageReader<Kill>,
    mut cues: MessageWriter<Cue>,
) {
    let laser = &tuning.laser;
    pace.boost = boost.0 + tuning.overtime.laser_speedup * waves.overtime_seconds;
    pace.braking.tick(&tuning);
    pace.fed *= 1.0 - laser.digestion * tuning.tick_seconds();
    // A hero with good timing could otherwise dash through a gorged laser for ever, and never need to starve it.
    if laser.runs_away_at(pace.fed) {
        pace.fed = (pace.fed + laser.runaway_rate * tuning.tick_seconds()).min(laser.max_speedup);
    }
    if run.setup.traits().is_sandbox {
        kills.clear();
    }
    for meal in kills.read().filter(|kill| kill.is_meal()) {
        if pace.braking.is_running() && !meal.is_marked() {
            continue;
        }
        let size = if meal.kind == RobotKind::Mite { tuning.robots.mite.meal } else { 1.0 };
        let change = if meal.is_marked() {
            -laser.marked_meal_slowdown
        } else {
            laser.unmarked_meal_speedup * tuning.together.hunger(run.setup.allies(), waves.number)
        };
        pace.fed = (pace.fed + size * change).clamp(0.0, laser.max_speedup);
        if !meal.is_marked() {
            cues.write(Cue::Fed(meal.at));
        }
    }
}

fn relieve_after_reverse(_: On<LaserReversed>, tuning: Res<Tuning>, mut pace: ResMut<Pace>) {
    pace.fed *= 1.0 - tuning.reverse.relief;
}

/// A weak partner falls often and feeds the laser much, so this is what keeps one from dooming a party.
fn relieve_after_fall(_: On<HeroWentDown>, tuning: Res<Tuning>, run: Res<Run>, mut pace: ResMut<Pace>) {
    pace.fed *= 1.0 - tuning.together.pressure(run.setup.allies()).fall_relief;
}

/// Of several heroes' brakes, the longest counts.
fn apply_brake(braked: On<LaserBraked>, mut pace: ResMut<Pace>) {
    pace.slowdown = braked.slowdown;
    pace.braking = Countdown::new(braked.seconds.max(pace.braking.seconds_left()));
}

fn forget_meals<E: Event>(_: On<E>, mut pace: ResMut<Pace>) {
    pace.fed = 0.0;
}
