//! The only file that knows `bevy_kira_audio`, and works around its traps.

use std::{collections::HashMap, path::Path, time::Duration};

use bevy::{asset::io::embedded::EmbeddedAssetRegistry, ecs::system::SystemParam};
use bevy_kira_audio::{Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, AudioTween, PlaybackState};

use super::voices::Voices;
use crate::client::{
    assets::{SOUNDS, files},
    prelude::*,
};

const SILENCE_DECIBELS: f32 = -60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin).add_systems(Update, (start_loops, forget_finished).before(Frame::Present));
    let sounds = files(&SOUNDS).map(|(name, ogg)| {
        let path = format!("sounds/{name}.ogg");
        app.world().resource::<EmbeddedAssetRegistry>().insert_asset(default(), Path::new(&path), ogg);
        (name, app.world().resource::<AssetServer>().load(format!("embedded://{path}")))
    });
    let desk = Desk { sounds: sounds.collect(), loops: default(), voices: default() };
    app.insert_resource(desk);
}

#[derive(Resource)]
struct Desk {
    sounds: HashMap<&'static str, Handle<AudioSource>>,
    /// Every sound whose name starts with `loop_`. They run all the time, so that they stay in step.
    loops: HashMap<&'static str, Handle<AudioInstance>>,
    voices: Voices,
}

#[derive(Clone, Copy)]
pub(super) struct Tone {
    /// Of full scale, before the volume settings.
    pub gain: f32,
    /// 2 is an octave up.
    pub pitch: f32,
    pub panning: f32,
}

#[derive(SystemParam)]
pub(super) struct Mixer<'w> {
    desk: ResMut<'w, Desk>,
    audio: Res<'w, Audio>,
    sources: Res<'w, Assets<AudioSource>>,
    instances: ResMut<'w, Assets<AudioInstance>>,
    saved: Res<'w, Saved>,
    time: Res<'w, Time<Real>>,
}

impl Mixer<'_> {
    /// A name that has no sound is silent.
    pub fn play(&mut self, name: &str, tone: Tone) {
        // With no device nothing ever starts, and whatever is asked for stays queued for good.
        let has_device = !self.instances.is_empty();
        let volume = self.volume(self.saved.settings.effects_volume.share());
        let Some(handle) = self.desk.sounds.get(name).filter(|_| has_device && volume > 0.0).cloned() else { return };
        let Some(source) = self.sources.get(&handle) else { return };
        let seconds = source.sound.duration().as_secs_f64() / f64::from(tone.pitch);
        if let Some(gain) = self.desk.voices.admit(name, tone.gain, seconds, self.time.elapsed_secs_f64()) {
            self.audio
                .play(handle)
                .with_volume(decibels(gain * volume, tone.panning))
                .with_playback_rate(tone.pitch.into())
                .with_panning(tone.panning);
        }
    }

    pub fn steer_hum(&mut self, tone: Tone) {
        self.steer(
            "loop_hum",
            Tone { gain: tone.gain * self.volume(self.saved.settings.effects_volume.share()), ..tone },
        );
    }

    pub fn steer_music(&mut self, name: &str, gain: f32) {
        self.steer(
            name,
            Tone { gain: gain * self.volume(self.saved.settings.music_volume.share()), pitch: 1.0, panning: 0.0 },
        );
    }

    fn steer(&mut self, name: &str, tone: Tone) {
        if let Some(mut instance) = self.desk.loops.get(name).and_then(|handle| self.instances.get_mut(handle)) {
            let glide = AudioTween::linear(Duration::from_millis(40));
            instance.set_decibels(decibels(tone.gain, tone.panning), glide.clone());
            instance.set_playback_rate(tone.pitch.into(), glide.clone());
            instance.set_panning(tone.panning, glide);
        }
    }

    /// A sound's own volume replaces its channel's, so the settings are applied to each sound.
    fn volume(&self, share: f32) -> f32 {
        let settings = &self.saved.settings;
        if settings.mute { 0.0 } else { (settings.master_volume.share() * share).powi(2) }
    }
}

/// Panning makes the nearer side louder, which is taken off again here.
fn decibels(gain: f32, panning: f32) -> f32 {
    (20.0 * ops::log10(gain / (1.0 + panning.abs()).sqrt())).max(SILENCE_DECIBELS)
}

fn start_loops(mut desk: ResMut<Desk>, audio: Res<Audio>, sources: Res<Assets<AudioSource>>) {
    if desk.loops.is_empty() && desk.sounds.values().all(|sound| sources.contains(sound)) {
        let loops = desk.sounds.iter().filter(|(name, _)| name.starts_with("loop_"));
        desk.loops = loops
            .map(|(&name, sound)| (name, audio.play(sound.clone()).looped().with_volume(SILENCE_DECIBELS).handle()))
            .collect();
    }
}

/// The library keeps them for ever.
fn forget_finished(mut instances: ResMut<Assets<AudioInstance>>) {
    let finished: Vec<_> =
        instances.iter().filter(|(_, instance)| instance.state() == PlaybackState::Stopped).map(|(id, _)| id).collect();
    for id in finished {
        instances.remove(id);
    }
}

pub(crate) fn count_instances(world: &World) -> usize {
    world.resource::<Assets<AudioInstance>>().len()
}
