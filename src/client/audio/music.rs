//! Which piece plays, and which of its layers: drums come in with danger, and the lead with a chain.

use super::{
    mixer::{Loop, Mixer},
    voices::MUSIC_BUDGET,
};
use crate::{
    client::{prelude::*, scene::SectorInView},
    snapshot::Outcome,
};

const LAYERS: [&str; 3] = ["base", "drums", "lead"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_music.in_set(Frame::Present));
}

#[derive(Default)]
struct Playing {
    piece: String,
    layers: Vec<Loop>,
    /// Each layer's volume, from 0 to 1.
    levels: [f32; 3],
}

fn wanted_piece(snapshot: &Snapshot, sector: Sector, stage: Stage) -> String {
    match stage {
        Stage::Demo => "title".into(),
        _ if snapshot.outcome == Some(Outcome::Won) => "title".into(),
        _ if snapshot.wave.design.boss.is_some() => "boss".into(),
        _ => sector.to_string(),
    }
}

fn wanted_layers(snapshot: &Snapshot, screen: Screen) -> [bool; 3] {
    const CROWD: f32 = 16.0;
    const LINKS_FOR_THE_LEAD: u32 = 6;
    let Snapshot { tuning, robots, laser, score, .. } = snapshot;
    let danger = robots.len() as f32 / CROWD + laser.fed / tuning.laser.max_speedup.max(f32::EPSILON);
    let is_fighting = screen.is_in_motion();
    let is_on_a_roll = score.chain >= LINKS_FOR_THE_LEAD || score.bonus.is_running();
    [true, is_fighting && (danger > 0.3 || snapshot.boss().is_some()), is_fighting && is_on_a_roll]
}

fn play_music(
    time: Res<Time<Real>>,
    snapshot: Res<Snapshot>,
    sector: Res<SectorInView>,
    screen: Res<State<Screen>>,
    stage: Res<State<Stage>>,
    mut mixer: Mixer,
    mut playing: Local<Playing>,
) {
    let piece = wanted_piece(&snapshot, **sector, **stage);
    // One piece falls silent before the next starts, so the two never share the budget.
    let is_ending = piece != playing.piece;
    if is_ending && playing.levels == [0.0; 3] && mixer.stop(&playing.layers) {
        let layers = if piece == "title" { &LAYERS[..1] } else { &LAYERS };
        playing.layers = layers.iter().map(|layer| mixer.load_loop(&format!("{piece}_{layer}"))).collect();
        playing.piece = piece;
    }
    let Playing { layers, levels, .. } = &mut *playing;
    let has_started = mixer.start_together(layers);
    for (index, (level, is_wanted)) in levels.iter_mut().zip(wanted_layers(&snapshot, **screen)).enumerate() {
        // A layer is slow to leave a fight, so that a lull between two packs does not break the tune.
        let leaving = if screen.is_in_motion() { -0.12 } else { -1.0 };
        let rate = if is_ending || !has_started {
            -1.6
        } else if is_wanted {
            3.0
        } else {
            leaving
        };
        *level = (*level + rate * time.delta_secs()).clamp(0.0, 1.0);
        layers.get(index).into_iter().for_each(|layer| mixer.steer_music(layer, MUSIC_BUDGET * *level));
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use bevy_kira_audio::prelude::StaticSoundData;

    use super::{super::mixer::RUN_UP_SECONDS, *};
    use crate::client::assets::MUSIC;

    /// What a loop repeats, as left and right samples, and its seconds.
    fn looped(name: &str) -> (Vec<Vec2>, f64) {
        let sound =
            StaticSoundData::from_cursor(Cursor::new(MUSIC.get_file(format!("{name}.ogg")).unwrap().contents()))
                .unwrap();
        let margin = (RUN_UP_SECONDS * f64::from(sound.sample_rate)) as usize;
        let frames =
            sound.frames[margin..sound.frames.len() - margin].iter().map(|frame| Vec2::new(frame.left, frame.right));
        (frames.collect(), sound.duration().as_secs_f64() - 2.0 * RUN_UP_SECONDS)
    }

    #[test]
    fn each_piece_is_a_minute_of_stereo_whose_layers_stay_in_step_never_clip_and_have_no_seam() {
        for (piece, count) in [("title", 1), ("orbit", 3), ("reactor", 3), ("eclipse", 3), ("boss", 3)] {
            let layers: Vec<_> = LAYERS[..count].iter().map(|layer| looped(&format!("{piece}_{layer}"))).collect();
            let (base, seconds) = &layers[0];
            assert!(*seconds >= 60.0 && base.iter().any(|frame| (frame.x - frame.y).abs() > 0.1), "{piece}");
            for (frames, _) in &layers {
                let step = |a: Vec2, b: Vec2| (a - b).abs().max_element();
                let near = frames[..200].windows(2).chain(frames[frames.len() - 200..].windows(2));
                let usual = near.map(|pair| step(pair[0], pair[1])).fold(0.0, f32::max);
                assert!(
                    base.len() % frames.len() == 0 && step(frames[0], frames[frames.len() - 1]) <= usual,
                    "{piece}"
                );
            }
            let sum = |index: usize| layers.iter().map(|(frames, _)| frames[index % frames.len()].abs()).sum::<Vec2>();
            assert!((0..base.len()).all(|index| sum(index).max_element() <= 1.0), "{piece}");
        }
    }
}
