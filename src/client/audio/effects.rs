//! What each thing that happens sounds like.

use super::{
    mixer::{Mixer, Tone},
    panning,
};
use crate::{
    Outcome,
    client::{menus::MenuSound, prelude::*},
    rules::messages::Killed,
};

pub(super) fn play_effects(
    (tuning, session, run): (Res<Tuning>, Res<Session>, Res<Run>),
    (mut cues, mut kills, mut menu): (MessageReader<Cue>, MessageReader<Killed>, MessageReader<MenuSound>),
    mut mixer: Mixer,
    mut outcome_before: Local<Option<Outcome>>,
) {
    let plain = |gain| Tone { gain, pitch: 1.0, panning: 0.0 };
    let placed = |gain, at: Vec2| Tone { panning: panning(at.x, &tuning), ..plain(gain) };
    for sound in menu.read() {
        mixer.play(if matches!(sound, MenuSound::Move) { "menu_move" } else { "menu_choose" }, plain(0.15));
    }
    if session.is_demo {
        cues.clear();
        kills.clear();
        return;
    }
    match std::mem::replace(&mut *outcome_before, run.outcome) {
        None if run.outcome == Some(Outcome::Won) => mixer.play("victory", plain(0.35)),
        None if run.outcome == Some(Outcome::Lost) => mixer.play("defeat", plain(0.2)),
        _ => {}
    }
    for &cue in cues.read() {
        let (name, tone) = match cue {
            Cue::Fired(shot) => ("fire", placed(0.16, shot.start().into())),
            Cue::Hit { at, direct } => (if direct { "hit" } else { "mark" }, placed(0.1, at)),
            Cue::Dashed { from, .. } => ("dash", placed(0.22, from)),
            Cue::Touched(at) => ("touch", placed(0.35, at)),
            Cue::HeroDied { .. } => ("hero_death", plain(0.42)),
            Cue::Scored { chain: 0, .. } => continue,
            Cue::Scored { at, chain, .. } => ("chain", Tone { pitch: chain_pitch(chain), ..placed(0.2, at) }),
            Cue::Fed(at) => ("fed", placed(0.16, at)),
            Cue::Collected(at) => ("scrap", placed(0.1, at)),
            Cue::Charged => ("charged", plain(0.2)),
            Cue::ReverseCalled => ("reverse_called", plain(0.28)),
            Cue::Reversed => ("reversed", plain(0.32)),
            Cue::PatternAnnounced => ("pattern", plain(0.2)),
            Cue::WaveBegan => ("wave", plain(0.22)),
            Cue::Arrived { at, .. } => ("arrival", placed(0.08, at)),
            Cue::Blast { at, .. } => ("blast", placed(0.3, at)),
            Cue::Bitten(at) => ("bite", placed(0.3, at)),
            Cue::BossPhase => ("boss_phase", plain(0.35)),
            Cue::Act { kind, act, at } => {
                mixer.play(&format!("{}_{act}", kind.name()), placed(0.25, at));
                continue;
            }
        };
        mixer.play(name, tone);
    }
    for kill in kills.read() {
        mixer.play(
            &format!("{}_death", kill.kind.name()),
            placed(if kill.kind.role().is_boss() { 0.42 } else { 0.14 }, kill.at),
        );
    }
}

/// Up the music's minor pentatonic scale for three octaves, then round the top one.
fn chain_pitch(chain: u32) -> f32 {
    const SEMITONES: [u32; 5] = [0, 3, 5, 7, 10];
    let step = chain - 1;
    ops::exp2((step / 5).min(2) as f32 + SEMITONES[step as usize % 5] as f32 / 12.0)
}
