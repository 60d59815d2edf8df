//! Cues that are worth a picture and a sound, but that no rule knows of.

use crate::{
    client::{clock::Clock, prelude::*, signals::SceneCut},
    model::Ending,
};

/// Every this many links, a chain is celebrated.
const MILESTONE_LINKS: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SceneCue>()
        .init_resource::<SectorInView>()
        .add_systems(FixedUpdate, find_scene_cues.in_set(Ticking::Follow))
        .add_systems(Update, move_sector.in_set(Frame::Follow))
        .add_observer(cut_to_sector);
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum SceneCue {
    /// A chain reached a round number here.
    Milestone(Vec2),
    WaveCleared,
    BossEntered(RobotKind),
    NewSector(Sector),
}

/// The sector that is drawn. It follows the snapshot's, but waits for a boss to finish dying.
#[derive(Resource, Deref, PartialEq)]
pub(crate) struct SectorInView(Sector);

impl FromWorld for SectorInView {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<Snapshot>().sector())
    }
}

fn cut_to_sector(_: On<SceneCut>, snapshot: Res<Snapshot>, mut sector: ResMut<SectorInView>) {
    sector.set_if_neq(SectorInView(snapshot.sector()));
}

fn find_scene_cues(snapshot: Res<Snapshot>, mut cues: MessageReader<TimedCue>, mut found: MessageWriter<SceneCue>) {
    for timed in cues.read() {
        found.write(match timed.cue {
            // Against the clock a wave only runs out.
            Cue::WaveCleared if snapshot.setup.traits().ending != Ending::Clock => SceneCue::WaveCleared,
            Cue::Scored { at, chain, .. } if chain > 0 && chain % MILESTONE_LINKS == 0 => SceneCue::Milestone(at),
            Cue::Arrived { kind, .. } if kind.role().is_boss() => SceneCue::BossEntered(kind),
            _ => continue,
        });
    }
}

fn move_sector(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    mut sector: ResMut<SectorInView>,
    mut scene_cues: MessageWriter<SceneCue>,
) {
    if clock.hit_stop.wreck.is_none() && sector.0 != snapshot.sector() {
        sector.0 = snapshot.sector();
        scene_cues.write(SceneCue::NewSector(sector.0));
    }
}
