//! Chooses the sound for each thing that happens. Nothing here plays one, so a test needs no audio device.

use super::mixer::Sound;
use crate::{
    client::{prelude::*, scene::SceneCue, ui::MenuSound},
    model::{Family, LaserMove, Seat, Upgrade},
    snapshot::{Kill, Outcome},
};

/// The sounds of a cue, in the order in which they are played. A few cues have none, and a reaping has two.
pub(super) fn of_cue(cue: Cue, snapshot: &Snapshot) -> Vec<Sound> {
    let placed = |name: &str, gain, at| Sound::new(name, gain).placed(at, &snapshot.tuning);
    let sound = match cue {
        Cue::Fired { shot, .. } => placed("fire", 0.16, shot.start().into()),
        Cue::Hit { at, direct: true, .. } => placed("hit", 0.1, at),
        Cue::Hit { at, direct: false, .. } => placed("mark", 0.1, at),
        Cue::Dashed { from, .. } => placed("dash", 0.22, from),
        Cue::Crossed { at, .. } => placed("crossed", 0.3, at),
        Cue::Touched { at, .. } => placed("touch", 0.35, at),
        Cue::Grazed { seat, charge } => return of_graze(seat, charge, snapshot),
        Cue::HeroDied(_) => Sound::new("hero_death", 0.42),
        Cue::Rescued { at, .. } => placed("rescue", 0.34, at),
        Cue::Entered { at, .. } => placed("portal", 0.2, at),
        Cue::LineCut(at) => placed("line_cut", 0.14, at),
        Cue::PackDropped(at) => placed("pack_drop", 0.26, at),
        Cue::MoveCalled(LaserMove::Surge) => Sound::new("surge_called", 0.34),
        Cue::MoveCalled(LaserMove::Brake) => Sound::new("brake_called", 0.34),
        Cue::MoveCalled(LaserMove::Reverse) => Sound::new("reverse_called", 0.34),
        Cue::RoundEnded => Sound::new("cleared", 0.3),
        Cue::Killed(kill) => return of_kill(kill, &snapshot.tuning),
        Cue::Scored { chain: 0, .. } => return Vec::new(),
        Cue::Scored { at, chain, .. } => placed("chain", 0.2, at).pitched(pitch_on_scale(chain)),
        Cue::Fed(at) => placed("fed", 0.16, at),
        Cue::Collected { at, .. } => placed("scrap", 0.1, at),
        Cue::Charged => Sound::new("charged", 0.2),
        Cue::ReverseCalled { .. } => Sound::new("reverse_called", 0.28),
        Cue::Reversed => Sound::new("reversed", 0.32),
        Cue::PatternAnnounced => Sound::new("pattern", 0.2),
        // A later wave begins to the fanfare for the one before.
        Cue::WaveBegan if snapshot.wave.number > snapshot.setup.wave && snapshot.rounds.is_none() => return Vec::new(),
        Cue::WaveBegan => Sound::new("wave", 0.22),
        Cue::OvertimeBegan => Sound::new("boss_alarm", 0.25).pitched(1.5),
        // The fanfare belongs to `SceneCue::WaveCleared`, which leaves out a wave that only ran out of time.
        Cue::WaveCleared => return Vec::new(),
        Cue::Withdrawn(at) => placed("arrival", 0.08, at).pitched(0.5),
        Cue::Chosen { upgrade, .. } => return of_choice(upgrade),
        Cue::Worked { gear, at, .. } => placed(&format!("gear_{gear}"), 0.13, at),
        Cue::VentWarned => Sound::new("vent_warning", 0.45),
        Cue::VentFlared => Sound::new("vent_flare", 0.32),
        Cue::LessonPassed => Sound::new("ripple", 0.3),
        Cue::Arrived { at, .. } => placed("arrival", 0.08, at),
        Cue::Blast { at, .. } => placed("blast", 0.3, at),
        Cue::Bitten { at, .. } => placed("bite", 0.3, at),
        Cue::BossPhase => Sound::new("boss_phase", 0.35),
        Cue::PillarFell { at, has_melted: true } => placed("pillar_melt", 0.25, at),
        Cue::PillarFell { at, has_melted: false } => placed("pillar_break", 0.3, at),
        Cue::Teleported { at, .. } => placed("portal", 0.14, at),
        Cue::CoreHit(at) => placed("core_hit", 0.2, at),
        Cue::Act { kind, act, at } if kind.role().is_boss() => placed(&format!("{}_{act}", kind.name()), 0.36, at),
        Cue::Act { kind, act, at } => placed(&format!("{}_{act}", kind.name()), 0.25, at),
    };
    vec![sound]
}

/// An upgrade is heard as it is taken, so that its sound is known in the fight.
fn of_choice(upgrade: Option<Upgrade>) -> Vec<Sound> {
    let is_fusion = upgrade.is_some_and(|upgrade| upgrade.family() == Family::Fusion);
    let mut sounds = vec![if is_fusion { Sound::new("fused", 0.3) } else { Sound::new("ripple", 0.2).pitched(1.5) }];
    sounds.extend(upgrade.map(|upgrade| Sound::new(format!("gear_{upgrade}"), 0.25)));
    sounds
}

/// A graze is heard once for each tenth of the reverse meter that it fills, a step higher each time.
fn of_graze(seat: Seat, charge_gained: f32, snapshot: &Snapshot) -> Vec<Sound> {
    let hero = snapshot.hero(seat);
    let tenths_before = (10.0 * (snapshot.charge - charge_gained)) as u32;
    let tenths = (10.0 * snapshot.charge) as u32;
    // A full meter has the sound of `Cue::Charged`.
    if tenths == tenths_before || snapshot.charge >= 1.0 {
        return Vec::new();
    }
    let pitch = pitch_on_scale(tenths) / 2.0;
    vec![Sound::new("graze", 0.14).placed(hero.position.now, &snapshot.tuning).pitched(pitch)]
}

fn of_kill(kill: Kill, tuning: &Tuning) -> Vec<Sound> {
    let mut sounds = Vec::new();
    // A swarm's reaping is heard in its chain, and would otherwise take all the loudness that there is.
    if kill.is_reap() && kill.kind != RobotKind::Mite {
        sounds.push(Sound::new("reap", 0.2).placed(kill.at, tuning));
    }
    let gain = match kill.kind {
        // The twins die together, and are heard once.
        RobotKind::Twin => return sounds,
        RobotKind::Mite => 0.06,
        kind if kind.role().is_boss() => 0.42,
        _ => 0.14,
    };
    sounds.push(Sound::new(format!("{}_death", kill.kind.name()), gain).placed(kill.at, tuning));
    sounds
}

pub(super) fn of_scene_cue(scene_cue: SceneCue, snapshot: &Snapshot, is_boss_dying: bool) -> Option<Sound> {
    match scene_cue {
        SceneCue::Milestone(at) => Some(Sound::new("ripple", 0.3).placed(at, &snapshot.tuning)),
        // A boss's death and the end of a run each have a fanfare of their own.
        SceneCue::WaveCleared if is_boss_dying || snapshot.outcome.is_some() => None,
        SceneCue::WaveCleared => Some(Sound::new("cleared", 0.3)),
        SceneCue::BossEntered(kind) => Some(Sound::new(format!("{}_enter", kind.name()), 0.42)),
        SceneCue::NewSector(_) => Some(Sound::new("sector", 0.32)),
    }
}

pub(super) fn of_wreck_burst(at: Vec2, tuning: &Tuning) -> Sound {
    Sound::new("boss_end", 0.45).placed(at, tuning)
}

pub(super) fn of_outcome(outcome: Outcome) -> Sound {
    match outcome {
        Outcome::Won => Sound::new("victory", 0.35),
        Outcome::Lost => Sound::new("defeat", 0.2),
    }
}

pub(super) fn of_menu(menu_sound: MenuSound) -> Sound {
    match menu_sound {
        MenuSound::Move => Sound::new("menu_move", 0.15),
        MenuSound::Choose => Sound::new("menu_choose", 0.15),
    }
}

/// The pitch of a step of the music's minor pentatonic scale, counting from 1. The scale climbs for three octaves,
/// and then repeats the top one.
fn pitch_on_scale(step: u32) -> f32 {
    const SEMITONES: [u32; 5] = [0, 3, 5, 7, 10];
    let index = step - 1;
    let octave = (index / 5).min(2);
    let semitones = SEMITONES[index as usize % 5];
    ops::exp2(octave as f32 + semitones as f32 / 12.0)
}
