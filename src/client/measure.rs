//! Measurements of the real window, for `docs/performance.md`.

use std::{
    sync::mpsc::{Sender, channel},
    time::{Duration, Instant},
};

use bevy::{
    window::PresentMode,
    winit::{UpdateMode, WinitSettings},
};
use serde_json::{Value, json};

use super::{
    app::{PLUGINS, add_game},
    audio,
    hud::median_and_99th,
    launch::Launch,
    platform::Host,
    prelude::*,
    run::Play,
    window,
};

/// The first seconds are left out, because shaders are still being compiled in them.
const WARM_UP_SECONDS: f32 = 5.0;

#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Measure {
    /// The game's frame times, without waiting for the display.
    Frames,
    /// The same with nothing to draw.
    EmptyFrames,
    /// Memory, entities and sounds each minute, restarting each run as it ends.
    Growth,
}

impl Measure {
    /// Opens the window, measures it for `seconds`, and returns the figures as JSON.
    pub fn take(self, launch: Launch, host: Host, seconds: f32) -> Result<String, String> {
        let started = Instant::now();
        let mut app = window::open()?;
        match self {
            Self::EmptyFrames => {
                app.world_mut().spawn((Camera2d, Msaa::Off));
            }
            Self::Frames | Self::Growth => {
                add_game(&mut app, launch, host, PLUGINS);
                app.add_plugins(audio::plugin);
            }
        }
        app.add_systems(Update, move |time: Res<Time<Real>>, mut exit: MessageWriter<AppExit>| {
            if time.elapsed_secs() > WARM_UP_SECONDS + seconds {
                exit.write(AppExit::Success);
            }
        });
        let figures = if self == Self::Growth { growth(app)? } else { frames(app, started)? };
        Ok(figures.to_string())
    }
}

/// The clocks as one frame saw them.
struct FrameSample {
    since_launch: Duration,
    time: Time<Real>,
}

fn frames(mut app: App, started: Instant) -> Result<Value, String> {
    // Running an app consumes it, so what it measures comes out through a channel.
    let (sender, receiver) = channel();
    let sample_frame = move |time: Res<Time<Real>>| {
        sender.send(FrameSample { since_launch: started.elapsed(), time: *time }).ok();
    };
    app.insert_resource(WinitSettings::continuous())
        .add_systems(Startup, |mut window: Single<&mut Window>| window.present_mode = PresentMode::AutoNoVsync)
        .add_systems(Update, sample_frame);
    window::run(app)?;

    let frames: Vec<_> = receiver.try_iter().collect();
    let warm = frames.iter().filter(|frame| frame.time.elapsed_secs() > WARM_UP_SECONDS);
    let milliseconds: Vec<_> = warm.map(|frame| 1000.0 * frame.time.delta_secs()).collect();
    let frames_per_second = 1000.0 * milliseconds.len() as f32 / milliseconds.iter().sum::<f32>();
    let [median, slow] = median_and_99th(milliseconds);
    // Rendering runs a frame behind, so the first frame is out once the third update begins.
    let first_frame = frames.get(2).map(|frame| frame.since_launch.as_secs_f32());
    Ok(json!({
        "frames_per_second": frames_per_second,
        "median_ms": median,
        "p99_ms": slow,
        "first_frame_seconds": first_frame,
    }))
}

fn growth(mut app: App) -> Result<Value, String> {
    // The window is small and slow, so that half an hour of it leaves the machine usable.
    let pace = UpdateMode::Reactive {
        wait: Duration::from_millis(60),
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: false,
    };
    let (sender, samples) = channel();
    app.insert_resource(WinitSettings { focused_mode: pace, unfocused_mode: pace })
        .add_systems(Startup, |mut window: Single<&mut Window>| window.resolution.set(320.0, 200.0))
        .add_systems(Update, restart_and_sample(sender).before(Frame::Follow));
    window::run(app)?;
    Ok(samples.try_iter().collect())
}

/// Makes a system that restarts each run as it ends, and sends a sample each minute.
fn restart_and_sample(samples: Sender<Value>) -> impl FnMut(&mut World) {
    let mut runs = 1;
    let mut minute = 1;
    move |world| {
        if *world.resource::<State<Stage>>() == Stage::Over {
            world.trigger(Play::Again);
            runs += 1;
        }
        if world.resource::<Time<Real>>().elapsed().as_secs() >= 60 * minute {
            let sample = json!({
                "minute": minute,
                "runs": runs,
                "memory": memory_in_use(),
                "entities": world.iter_entities().count(),
                "sounds": audio::count_instances(world),
            });
            samples.send(sample).ok();
            minute += 1;
        }
    }
}

/// The game's memory in Linux's own words, such as "123456 kB". Other systems give none.
fn memory_in_use() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    // Mapped files are left out, because the kernel drops their pages at will, which could hide a leak.
    let amount = status.lines().find_map(|line| line.strip_prefix("RssAnon:"))?;
    Some(amount.trim().to_owned())
}
