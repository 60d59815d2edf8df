//! The one system that writes the [`Snapshot`] resource and sends its cues.
//!
//! A *source* is whatever has snapshots to show: the live run, a room's prediction, a replay, or the editor's
//! preview. Nothing that draws or sounds knows which it is.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;

use crate::{
    client::{
        clock::Clock,
        prelude::*,
        run::LiveRun,
        seats::{Seating, WatchedSeat},
        signals::SourceJumped,
        viewer::Viewing,
    },
    model::Seat,
};

/// A picture that has fallen behind its rules catches up at this speed.
const CATCH_UP_SPEED: f32 = 1.5;
/// The picture is never further behind than this, or the players could not steer by it.
const MOST_SECONDS_BEHIND: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PreviewScene>()
        .init_resource::<PredictedScene>()
        .add_message::<TimedCue>()
        .add_systems(FixedUpdate, (pace_picture, publish).chain().in_set(Ticking::Publish))
        // An edit of the config, or of the preview, shows even while no tick runs.
        .add_systems(Update, publish.in_set(Frame::Publish))
        .add_observer(publish_at_once);
}

/// The first screen is built from the snapshot, before any system has run.
pub(crate) fn publish_first_snapshot(world: &mut World) {
    let first = world.resource::<LiveRun>().snapshot().clone();
    world.insert_resource(Backlog { latest_tick: Some(first.ticks), ..default() });
    world.insert_resource(first);
}

/// What the editor wants shown in the arena.
#[derive(Resource, Default)]
pub(crate) struct PreviewScene(pub Option<Snapshot>);

/// What a room's run is predicted to be. It leaps over ticks and goes back on them, so it brings its own cues.
#[derive(Resource, Default)]
pub(crate) struct PredictedScene {
    pub snapshot: Option<Snapshot>,
    pub cues: Vec<TimedCue>,
}

#[derive(SystemParam)]
struct Sources<'w> {
    screen: Res<'w, State<Screen>>,
    live_run: Res<'w, LiveRun>,
    viewing: Option<Res<'w, Viewing>>,
    preview: Res<'w, PreviewScene>,
    seating: Res<'w, Seating>,
    watched_seat: Res<'w, WatchedSeat>,
}

impl Sources<'_> {
    /// The latest snapshot of the source that is in view.
    fn latest(&self) -> &Snapshot {
        match (self.screen.get(), &self.viewing, &self.preview.0) {
            (Screen::Viewer, Some(viewing), _) => viewing.shown().snapshot(),
            (Screen::Editor, _, Some(preview)) => preview,
            _ => self.live_run.snapshot(),
        }
    }

    /// The seat that the source in view is looked at from. A party shares one screen, so its first person stands for all.
    fn own_seat(&self) -> Option<Seat> {
        match self.screen.get() {
            Screen::Viewer => Some(self.watched_seat.0),
            _ if self.seating.is_in_play => self.seating.people().next(),
            _ => Some(self.live_run.lone_seat),
        }
    }
}

/// The ticks that the source has played and the picture has yet to show. Only a source that does not wait for a
/// hit-stop leaves any here.
#[derive(Resource, Default)]
struct Backlog {
    /// The oldest comes first.
    snapshots: VecDeque<Snapshot>,
    /// How many of them may be shown now. In slow motion it takes several ticks to reach 1.
    due: f32,
    /// The tick that the source was at when it was last looked at.
    latest_tick: Option<u64>,
}

fn pace_picture(clock: Res<Clock>, screen: Res<State<Screen>>, snapshot: Res<Snapshot>, mut backlog: ResMut<Backlog>) {
    let speed = if clock.rules_wait_for_picture(**screen) {
        1.0
    } else if clock.hit_stop.is_frozen() {
        0.0
    } else {
        clock.hit_stop.slow_motion() * if clock.hit_stop.wreck.is_some() { 1.0 } else { CATCH_UP_SPEED }
    };
    // The count allows for the tick that has just been played, which `publish` is about to add.
    let waiting = backlog.snapshots.len() as f32 + 1.0;
    let overdue = waiting - MOST_SECONDS_BEHIND / snapshot.tuning.tick_seconds();
    backlog.due = (backlog.due + speed).clamp(overdue, waiting);
}

fn publish(
    sources: Sources,
    mut predicted: ResMut<PredictedScene>,
    mut backlog: ResMut<Backlog>,
    mut snapshot: ResMut<Snapshot>,
    mut cues: MessageWriter<TimedCue>,
) {
    match &predicted.snapshot {
        Some(prediction) if sources.live_run.is_online() && !sources.screen.borrows_arena() => {
            snapshot.clone_from(prediction);
            cues.write_batch(predicted.cues.drain(..));
        }
        _ => publish_in_turn(sources.latest(), &mut backlog, &mut snapshot, &mut cues),
    }
    snapshot.own_seat = sources.own_seat().filter(|seat| snapshot.setup.seats().contains(seat)).unwrap_or_default();
}

fn publish_in_turn(
    latest: &Snapshot,
    backlog: &mut Backlog,
    snapshot: &mut Snapshot,
    cues: &mut MessageWriter<TimedCue>,
) {
    let has_played_a_tick = backlog.latest_tick.is_some_and(|before| latest.ticks == before + 1);
    backlog.latest_tick = Some(latest.ticks);
    if has_played_a_tick {
        backlog.snapshots.push_back(latest.clone());
    } else if backlog.snapshots.is_empty() {
        snapshot.clone_from(latest);
    }

    while backlog.due >= 1.0
        && let Some(next) = backlog.snapshots.pop_front()
    {
        backlog.due -= 1.0;
        cues.write_batch(next.cues.iter().map(|&cue| TimedCue { tick: next.ticks, cue }));
        *snapshot = next;
    }
}

fn publish_at_once(_: On<SourceJumped>, mut commands: Commands, mut backlog: ResMut<Backlog>) {
    *backlog = default();
    commands.run_system_cached(publish);
}
