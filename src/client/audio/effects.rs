//! Listens for what happens, and plays the effects that `sounds.rs` chooses for it.

use super::{mixer::Mixer, sounds};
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
    // The effects have one budget of loudness, so those that are played first have the first call on it.
    let systems = (play_menu_sounds, play_outcome, play_cues, play_scene_cues, play_wreck_bursts).chain();
    app.add_systems(Update, systems.in_set(Frame::Present));
}

fn play_menu_sounds(mut menu_sounds: MessageReader<MenuSound>, mut mixer: Mixer) {
    for &menu_sound in menu_sounds.read() {
        mixer.play(sounds::of_menu(menu_sound));
    }
}

/// A `Local` belongs to one system, and keeps its value from frame to frame.
fn play_outcome(
    snapshot: Res<Snapshot>,
    stage: Res<State<Stage>>,
    clock: Res<Clock>,
    mut mixer: Mixer,
    mut outcome_before: Local<Option<Outcome>>,
) {
    if *stage == Stage::Demo {
        return;
    }
    // A victory is heard once the last boss has burst.
    let outcome = if clock.hit_stop.wreck.is_some() { None } else { snapshot.outcome_for_the_room() };
    if let Some(outcome) = outcome
        && outcome_before.is_none()
    {
        mixer.play(sounds::of_outcome(outcome));
    }
    *outcome_before = outcome;
}

fn play_cues(snapshot: Res<Snapshot>, stage: Res<State<Stage>>, mut cues: MessageReader<TimedCue>, mut mixer: Mixer) {
    // The bot's run behind the title is silent. Its cues are dropped, or the last would be heard as a run begins.
    if *stage == Stage::Demo {
        cues.clear();
        return;
    }
    for timed in cues.read() {
        for sound in sounds::of_cue(timed.cue, &snapshot) {
            mixer.play(sound);
        }
    }
}

fn play_scene_cues(
    snapshot: Res<Snapshot>,
    stage: Res<State<Stage>>,
    clock: Res<Clock>,
    mut scene_cues: MessageReader<SceneCue>,
    mut mixer: Mixer,
) {
    if *stage == Stage::Demo {
        scene_cues.clear();
        return;
    }
    let is_boss_dying = clock.hit_stop.wreck.is_some();
    for &scene_cue in scene_cues.read() {
        if let Some(sound) = sounds::of_scene_cue(scene_cue, &snapshot, is_boss_dying) {
            mixer.play(sound);
        }
    }
}

fn play_wreck_bursts(snapshot: Res<Snapshot>, mut bursts: MessageReader<WreckBurst>, mut mixer: Mixer) {
    for burst in bursts.read() {
        mixer.play(sounds::of_wreck_burst(burst.at, &snapshot.tuning));
    }
}
