//! Moments that are worth a picture and a sound, but that no rule knows of.

use super::clock::{Clock, SceneCut, Ticking};
use crate::{client::prelude::*, config::mode::Ending};

/// Every this many links, a chain is celebrated.
const MILESTONE_LINKS: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    let sector = app.world().resource::<Snapshot>().sector();
    app.add_message::<Moment>().insert_resource(SectorInView(sector));
    app.add_systems(FixedUpdate, find_moments.in_set(Ticking::Follow))
        .add_systems(Update, move_sector.in_set(Frame::Follow))
        .add_observer(start_afresh);
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Moment {
    /// A chain reached a round number here.
    Milestone(Vec2),
    WaveCleared,
    BossEntered(RobotKind),
    NewSector(Sector),
}

/// It follows the snapshot's sector, but waits for a boss to finish dying.
#[derive(Resource, Deref, PartialEq)]
pub(crate) struct SectorInView(Sector);

fn start_afresh(_: On<SceneCut>, snapshot: Res<Snapshot>, mut sector: ResMut<SectorInView>) {
    sector.set_if_neq(SectorInView(snapshot.sector()));
}

fn find_moments(snapshot: Res<Snapshot>, mut moments: MessageWriter<Moment>) {
    moments.write_batch(snapshot.cues.iter().filter_map(|&cue| match cue {
        // Against the clock a wave only runs out.
        Cue::WaveCleared if snapshot.setup.rules().ending != Ending::Clock => Some(Moment::WaveCleared),
        Cue::Scored { at, chain, .. } if chain > 0 && chain % MILESTONE_LINKS == 0 => Some(Moment::Milestone(at)),
        Cue::Arrived { kind, .. } if kind.role().is_boss() => Some(Moment::BossEntered(kind)),
        _ => None,
    }));
}

fn move_sector(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    mut sector: ResMut<SectorInView>,
    mut moments: MessageWriter<Moment>,
) {
    if clock.wreck.is_none() && sector.set_if_neq(SectorInView(snapshot.sector())) {
        moments.write(Moment::NewSector(sector.0));
    }
}
