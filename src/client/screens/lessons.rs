//! Teaching in play: a wave's prompts come one at a time, and each stays until it has been done.

use crate::{
    client::{
        input::{Control, Devices},
        prelude::*,
        session::RunBegan,
    },
    config::campaign::Lesson,
    rules::{tally::Tally, waves::Waves},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>().add_systems(Update, follow_lessons.in_set(Frame::Present));
}

#[derive(Resource, Default)]
struct Progress {
    wave: u32,
    done: usize,
    /// The run's figures when the present prompt came up.
    since: Tally,
    seconds_shown: f32,
}

fn follow_lessons(
    waves: Res<Waves>,
    tally: Res<Tally>,
    clock: Res<Clock>,
    mut began: MessageReader<RunBegan>,
    mut progress: ResMut<Progress>,
) {
    const READING_SECONDS: f32 = 3.0;
    if began.read().count() > 0 || progress.wave != waves.number {
        *progress = Progress { wave: waves.number, since: tally.clone(), ..default() };
    }
    progress.seconds_shown += clock.delta;
    let before = &progress.since;
    let is_done = waves.wave.lessons.get(progress.done).is_some_and(|lesson| match lesson {
        Lesson::Move => tally.walked > before.walked + 200.0,
        Lesson::Cannon => tally.hits > before.hits,
        Lesson::Mark => tally.kills.laser_marked >= before.kills.laser_marked + 5,
        Lesson::Dash => tally.dashes > before.dashes,
        Lesson::Graze => tally.grazed > before.grazed + 0.5,
        Lesson::Reverse => tally.reverses > before.reverses,
    });
    if is_done && progress.seconds_shown > READING_SECONDS {
        *progress = Progress { wave: waves.number, done: progress.done + 1, since: tally.clone(), seconds_shown: 0.0 };
    }
}

pub(super) fn prompt(world: &World) -> String {
    let lessons = &world.resource::<Waves>().wave.lessons;
    lessons.get(world.resource::<Progress>().done).map(|&lesson| explain(lesson, world)).unwrap_or_default()
}

pub(super) fn explain(lesson: Lesson, world: &World) -> String {
    let (devices, bindings) = (world.resource::<Devices>(), &world.resource::<Saved>().settings.bindings);
    let [walk, aim] = devices.steering_prompts(bindings);
    let button = |control| devices.prompt(bindings, control);
    match lesson {
        Lesson::Move => format!("Move with {walk}. Stay ahead of the beam."),
        Lesson::Cannon => format!("Aim with {aim}. {} fires, and marks what it passes.", button(Control::Fire)),
        Lesson::Mark => "Mark robots just before the beam takes them. Marked ones score; unmarked ones feed it.".into(),
        Lesson::Dash => format!("{} dashes. Nothing can hurt you in a dash, not even the beam.", button(Control::Dash)),
        Lesson::Graze => "Graze the glow ahead of the beam to charge the meter. Gold scrap mends your shield.".into(),
        Lesson::Reverse => {
            format!("With a full meter, {} reverses the laser, and marked kills score more.", button(Control::Reverse))
        }
    }
}
