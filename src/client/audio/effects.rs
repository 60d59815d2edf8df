//! What each thing that happens sounds like.

use super::mixer::{Mixer, Playback, panning};
use crate::{
    client::{
        clock::{Clock, WreckBurst},
        prelude::*,
        scene::SceneCue,
        ui::MenuSound,
    },
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (play_effects, play_scene_cues).chain().in_set(Frame::Present));
}

fn plain(gain: f32) -> Playback {
    Playback { gain, pitch: 1.0, panning: 0.0 }
}

fn play_effects(
    snapshot: Res<Snapshot>,
    stage: Res<State<Stage>>,
    clock: Res<Clock>,
    mut cues: MessageReader<TimedCue>,
    mut menu: MessageReader<MenuSound>,
    mut mixer: Mixer,
    mut outcome_before: Local<Option<Outcome>>,
) {
    let placed = |gain, at: Vec2| Playback { panning: panning(at.x, &snapshot.tuning), ..plain(gain) };
    for sound in menu.read() {
        mixer.play(if matches!(sound, MenuSound::Move) { "menu_move" } else { "menu_choose" }, plain(0.15));
    }
    if *stage == Stage::Demo {
        cues.clear();
        return;
    }
    let outcome = snapshot.outcome.filter(|_| clock.hit_stop.wreck.is_none());
    match std::mem::replace(&mut *outcome_before, outcome) {
        None if outcome == Some(Outcome::Won) => mixer.play("victory", plain(0.35)),
        None if outcome == Some(Outcome::Lost) => mixer.play("defeat", plain(0.2)),
        _ => {}
    }
    for &TimedCue { cue, .. } in cues.read() {
        let (name, playback) = match cue {
            Cue::Fired(shot) => ("fire", placed(0.16, shot.start().into())),
            Cue::Hit { at, direct } => (if direct { "hit" } else { "mark" }, placed(0.1, at)),
            Cue::Dashed { from, .. } => ("dash", placed(0.22, from)),
            Cue::Crossed(at) => ("crossed", placed(0.3, at)),
            Cue::Snared(at) => ("mark", placed(0.08, at)),
            Cue::Chosen(at) => ("ripple", Playback { pitch: 1.5, ..placed(0.3, at) }),
            Cue::LessonPassed => ("ripple", plain(0.3)),
            Cue::OvertimeBegan => ("boss_alarm", Playback { pitch: 1.5, ..plain(0.25) }),
            Cue::Withdrawn(at) => ("arrival", Playback { pitch: 0.5, ..placed(0.08, at) }),
            Cue::WaveCleared => continue,
            Cue::Touched(at) => ("touch", placed(0.35, at)),
            Cue::HeroDied(_) => ("hero_death", plain(0.42)),
            Cue::Scored { chain: 0, .. } => continue,
            // It ticks up the scale as the meter fills.
            Cue::Grazed(gain) => {
                let hero = snapshot.hero();
                let [before, now] = [hero.charge - gain, hero.charge].map(|charge| (10.0 * charge) as u32);
                if before == now || hero.charge >= 1.0 {
                    continue;
                }
                ("graze", Playback { pitch: chain_pitch(now) / 2.0, ..placed(0.14, hero.position.now) })
            }
            Cue::Scored { at, chain, .. } => ("chain", Playback { pitch: chain_pitch(chain), ..placed(0.2, at) }),
            Cue::Fed(at) => ("fed", placed(0.16, at)),
            Cue::Collected(at) => ("scrap", placed(0.1, at)),
            Cue::Charged => ("charged", plain(0.2)),
            Cue::ReverseCalled => ("reverse_called", plain(0.28)),
            Cue::Reversed => ("reversed", plain(0.32)),
            Cue::PatternAnnounced => ("pattern", plain(0.2)),
            // A later wave begins to the fanfare for the one before.
            Cue::WaveBegan if snapshot.wave.number > snapshot.setup.wave => continue,
            Cue::WaveBegan => ("wave", plain(0.22)),
            Cue::Arrived { at, .. } => ("arrival", placed(0.08, at)),
            Cue::Blast { at, .. } => ("blast", placed(0.3, at)),
            Cue::Bitten(at) => ("bite", placed(0.3, at)),
            Cue::BossPhase => ("boss_phase", plain(0.35)),
            Cue::Killed(kill) => {
                if kill.marked && kill.is_meal() {
                    mixer.play("reap", placed(0.2, kill.at));
                }
                let gain = if kill.kind.role().is_boss() { 0.42 } else { 0.14 };
                mixer.play(&format!("{}_death", kill.kind.name()), placed(gain, kill.at));
                continue;
            }
            Cue::Act { kind, act, at } => {
                mixer.play(&format!("{}_{act}", kind.name()), placed(0.25, at));
                continue;
            }
        };
        mixer.play(name, playback);
    }
}

fn play_scene_cues(
    snapshot: Res<Snapshot>,
    stage: Res<State<Stage>>,
    clock: Res<Clock>,
    mut scene_cues: MessageReader<SceneCue>,
    mut bursts: MessageReader<WreckBurst>,
    mut mixer: Mixer,
) {
    let placed = |gain, at: Vec2| Playback { panning: panning(at.x, &snapshot.tuning), ..plain(gain) };
    for &scene_cue in scene_cues.read().filter(|_| *stage != Stage::Demo) {
        match scene_cue {
            SceneCue::Milestone(at) => mixer.play("ripple", placed(0.3, at)),
            // A boss's own death is its fanfare.
            SceneCue::WaveCleared if clock.hit_stop.wreck.is_some() || snapshot.outcome.is_some() => {}
            SceneCue::WaveCleared => mixer.play("cleared", plain(0.3)),
            SceneCue::BossEntered(_) => mixer.play("boss_alarm", plain(0.32)),
            SceneCue::NewSector(_) => mixer.play("sector", plain(0.32)),
        }
    }
    bursts.read().for_each(|wreck| mixer.play("boss_end", placed(0.45, wreck.at)));
}

/// A chain climbs the music's minor pentatonic scale for three octaves, then repeats the top one.
fn chain_pitch(chain: u32) -> f32 {
    const SEMITONES: [u32; 5] = [0, 3, 5, 7, 10];
    let step = chain - 1;
    ops::exp2((step / 5).min(2) as f32 + SEMITONES[step as usize % 5] as f32 / 12.0)
}
