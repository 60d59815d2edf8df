//! Teaching in play: a wave's prompts come one at a time, and each stays until it has been done.

use crate::{
    client::{
        clock::Clock,
        display::Framing,
        input::Prompts,
        prelude::*,
        save::{Feat, Progress},
        signals::SceneCut,
        ui::kit::*,
    },
    config::{Campaign, campaign::Lesson},
    snapshot::Tally,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Course>()
        .add_systems(Update, (follow_lessons, show_lesson).chain().in_set(Frame::Present))
        .add_observer(|_: On<SceneCut>, mut course: ResMut<Course>| *course = default());
}

#[derive(Component)]
struct LessonText;

#[derive(Resource, Default)]
struct Course {
    wave: u32,
    done: usize,
    /// The run's figures when the present prompt came up.
    since: Tally,
    seconds_shown: f32,
}

pub(super) fn prompt() -> impl Bundle {
    (banner(26.0, Tone::White, LessonText), ForTouchscreen::text(20.0))
}

fn follow_lessons(snapshot: Res<Snapshot>, clock: Res<Clock>, mut course: ResMut<Course>) {
    const READING_SECONDS: f32 = 3.0;
    let Snapshot { ref wave, tally, .. } = *snapshot;
    if course.wave != wave.number {
        *course = Course { wave: wave.number, since: tally, ..default() };
    }
    course.seconds_shown += clock.delta;
    let before = &course.since;
    let is_done = wave.design.lessons.get(course.done).is_some_and(|lesson| match lesson {
        Lesson::Move => tally.walked > before.walked + 200.0,
        Lesson::Cannon => tally.hits > before.hits,
        Lesson::Mark => tally.kills.laser_marked >= before.kills.laser_marked + 5,
        Lesson::Dash => tally.dashes > before.dashes,
        Lesson::Graze => tally.grazed > before.grazed + 0.5,
        Lesson::Reverse => tally.reverses > before.reverses,
    });
    if is_done && course.seconds_shown > READING_SECONDS {
        *course = Course { wave: wave.number, done: course.done + 1, since: tally, seconds_shown: 0.0 };
    }
}

fn show_lesson(
    snapshot: Res<Snapshot>,
    course: Res<Course>,
    framing: Res<Framing>,
    prompts: Prompts,
    progress: Res<Progress>,
    line: Single<(&mut Text, &mut Node), With<LessonText>>,
) {
    let (mut text, mut node) = line.into_inner();
    // The game's own lessons are for those who skipped the training, but a campaign's are its author's.
    let is_known = || progress.feats.contains(&Feat::Graduate) && snapshot.setup.campaign == Campaign::default();
    let lesson = snapshot.wave.design.lessons.get(course.done).filter(|_| !is_known());
    text.set_if_neq(Text(lesson.map(|&lesson| prompts.lesson(lesson)).unwrap_or_default()));
    // It stays beside the arena, where it hides nothing.
    set_length(&mut node, |node| &mut node.width, px(framing.text_room().min(480.0)));
}
