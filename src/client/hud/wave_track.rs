//! A track with a stop for each wave, which shows how far the run has come and where its bosses are.

use crate::{
    client::{prelude::*, signals::SceneCut, ui::kit::*},
    model::{Ending, Spawning},
};

/// A longer run is shown this many waves at a time.
const STOPS: u32 = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild_tracks.in_set(Frame::Present)).add_observer(mark_tracks_stale);
}

#[derive(Component, Default)]
struct WaveTrack {
    /// The wave that the run was in when the stops were spawned.
    built_for_wave: Option<u32>,
}

pub(crate) fn track(width: f32) -> impl Bundle {
    (WaveTrack::default(), Node { width: px(width), height: px(26), ..row(0.0) })
}

/// After a cut, the same wave number may belong to another campaign or mode.
fn mark_tracks_stale(_: On<SceneCut>, mut tracks: Query<&mut WaveTrack>) {
    for mut track in &mut tracks {
        track.built_for_wave = None;
    }
}

fn rebuild_tracks(
    mut commands: Commands,
    snapshot: Res<Snapshot>,
    mut tracks: Query<(Entity, &mut WaveTrack, &mut Node)>,
) {
    let setup = &snapshot.setup;
    let current = snapshot.wave.number;
    for (entity, mut track, mut node) in &mut tracks {
        if track.built_for_wave == Some(current) {
            continue;
        }
        track.built_for_wave = Some(current);
        let counts_waves = !matches!(setup.traits().ending, Ending::Clock | Ending::LastLesson | Ending::LastRound)
            && !setup.traits().is_trial;
        display_if(counts_waves, &mut node);

        let mut entity = commands.entity(entity);
        entity.despawn_children();
        let rail = pinned(Node { height: px(2), ..default() }, [px(4), px(4), px(12), auto()]);
        entity.with_child((rail, Fill(Tone::Line.into())));

        let first = 1 + (current - 1) / STOPS * STOPS;
        for wave in first..first + STOPS {
            let has_boss = match setup.last_wave() {
                Some(last) if wave > last => break,
                Some(_) => setup.picked(wave).is_some_and(|place| setup.campaign.waves[place].has_boss()),
                None => setup.traits().spawning == Spawning::Generated && snapshot.tuning.endless.has_boss(wave),
            };
            entity.with_child(stop(wave, current, has_boss));
        }
    }
}

/// A wave's stop is a dot, or a diamond if the wave has a boss.
fn stop(wave: u32, current: u32, has_boss: bool) -> impl Bundle {
    let side = if wave == current {
        19.0
    } else if has_boss {
        15.0
    } else {
        9.0
    };
    let tone = if wave <= current {
        Tone::White
    } else if has_boss {
        Tone::Violet
    } else {
        Tone::Line
    };
    let border_radius = if has_boss { BorderRadius::ZERO } else { BorderRadius::MAX };
    (Node { border_radius, ..sized(side, side) }, Fill(tone.into()), UiTransform::from_rotation(Rot2::degrees(45.0)))
}
