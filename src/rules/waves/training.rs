//! The training: one lesson after another, each of which waits until it is done.

use std::f32::consts::PI;

use strum::VariantArray;

use crate::{
    config::campaign::Lesson,
    model::Spawning,
    rules::{
        events::{ChargeGranted, ChargeTaken, LaserHeld, RobotSummoned, RunEnded},
        laser::Laser,
        prelude::*,
    },
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    let has_lessons = |run: Res<Run>| run.setup.traits().spawning == Spawning::Lessons;
    let systems = (watch_pupil, move_on, bring_targets).chain();
    app.init_resource::<Training>()
        .track_resource::<Training>()
        .add_systems(Tick, systems.in_set(Step::Teach).run_if(has_lessons));
}

#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct Training {
    lessons_passed: usize,
    /// How much of the present lesson is done, where 1 is all of it.
    progress: f32,
    seconds: f32,
    seconds_since_done: f32,
}

impl Training {
    /// `None` once the last is passed.
    pub fn lesson(&self) -> Option<Lesson> {
        Lesson::VARIANTS.get(self.lessons_passed).copied()
    }
}

fn watch_pupil(
    tuning: Res<Tuning>,
    mut heroes: Heroes<(&Position, &Loadout, &mut Health)>,
    mut training: ResMut<Training>,
    mut cues: MessageReader<Cue>,
) {
    let mut walked = 0.0;
    for (_, (path, loadout, mut shield)) in heroes.iter_mut() {
        shield.mend(tuning.training.mending * tuning.tick_seconds(), loadout.shield);
        walked += path.stride().length();
    }
    if training.progress >= 1.0 {
        training.seconds_since_done += tuning.tick_seconds();
    }
    training.seconds += tuning.tick_seconds();

    let Some(lesson) = training.lesson() else { return };
    if lesson == Lesson::Move {
        training.progress += walked / tuning.training.walk.max(1.0);
    }
    let is_done = cues.read().any(|cue| match lesson {
        Lesson::Move => false,
        Lesson::Cannon => matches!(cue, Cue::Hit { .. }),
        Lesson::Mark => matches!(cue, Cue::Scored { chain: 1.., .. }),
        Lesson::Dash => matches!(cue, Cue::Crossed { .. }),
        Lesson::Graze => matches!(cue, Cue::Charged),
        Lesson::Reverse => matches!(cue, Cue::Reversed),
    });
    if is_done {
        training.progress += 1.0;
    }
}

fn move_on(mut commands: Commands, tuning: Res<Tuning>, mut training: ResMut<Training>, mut cues: MessageWriter<Cue>) {
    let has_been_read = training.seconds >= tuning.training.reading_seconds;
    if !has_been_read {
        return;
    }
    if training.lesson().is_none() {
        commands.trigger(RunEnded(Outcome::Won));
        return;
    }
    if training.seconds_since_done <= tuning.training.linger_seconds {
        return;
    }
    *training = Training { lessons_passed: training.lessons_passed + 1, ..Training::default() };
    cues.write(Cue::LessonPassed);
    // Aiming and dashing are learnt against a beam that stands still.
    commands.trigger(LaserHeld(matches!(training.lesson(), Some(Lesson::Cannon | Lesson::Dash))));
    match training.lesson() {
        Some(Lesson::Graze) => commands.trigger(ChargeTaken),
        // The meter may have been spent already.
        Some(Lesson::Reverse) => commands.trigger(ChargeGranted(1.0)),
        _ => {}
    }
}

/// Targets stand between the beam and the first hero if there is room, so that they are reaped in full view.
fn bring_targets(
    mut commands: Commands,
    tuning: Res<Tuning>,
    training: Res<Training>,
    laser: Res<Laser>,
    heroes: Heroes<&Position>,
    present: Query<(), RobotOrArrival>,
) {
    /// The angle round the hub from the hero to the targets.
    const APART: f32 = 0.4 * PI;
    if !present.is_empty()
        || training.progress >= 1.0
        || !matches!(training.lesson(), Some(Lesson::Cannon | Lesson::Mark))
    {
        return;
    }
    let arm = laser.arms[0];
    let to_hero = arm.radians_until(heroes.get(Seat::FIRST).now);
    let middle =
        arm.ahead(if to_hero > 2.0 * APART { to_hero - APART } else { to_hero + APART }, 0.55 * tuning.arena.radius);
    for place in 0..tuning.training.robots {
        let offset = Vec2::from_angle(2.0 * PI * place as f32 / tuning.training.robots as f32) * tuning.crowd.spacing;
        commands.trigger(RobotSummoned { kind: RobotKind::Grunt, at: middle + offset });
    }
}
