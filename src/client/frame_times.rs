//! How long frames take: as an overlay, and as figures for the benchmarks.

use std::collections::VecDeque;

use super::{
    input::{Actions, Control},
    prelude::*,
    screens::widgets::{banner, overlay},
    view::Tone,
};

const FRAMES_KEPT: usize = 240;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FrameTimes>().add_systems(Update, time_frame.in_set(Frame::Present));
    let corner = Node { align_items: AlignItems::End, justify_content: JustifyContent::End, ..overlay() };
    app.world_mut().spawn((corner, GlobalZIndex(2), children![banner(19.0, Tone::White, describe)]));
}

#[derive(Resource, Default)]
struct FrameTimes {
    milliseconds: VecDeque<f32>,
    is_shown: bool,
}

fn time_frame(time: Res<Time<Real>>, controls: Actions<Control>, mut times: ResMut<FrameTimes>) {
    times.is_shown ^= controls.just_pressed(&Control::FrameTimes);
    if times.milliseconds.len() == FRAMES_KEPT {
        times.milliseconds.pop_front();
    }
    times.milliseconds.push_back(1000.0 * time.delta_secs());
}

fn median_and_99th(mut milliseconds: Vec<f32>) -> [f32; 2] {
    milliseconds.sort_by(f32::total_cmp);
    [50, 99].map(|percent| milliseconds.get(milliseconds.len() * percent / 100).copied().unwrap_or_default())
}

fn describe(world: &World) -> String {
    let times = world.resource::<FrameTimes>();
    if !times.is_shown {
        return String::new();
    }
    let [median, slow] = median_and_99th(times.milliseconds.clone().into());
    format!("{:.0} frames a second  ·  median {median:.1} ms  ·  99% within {slow:.1} ms", 1000.0 / median)
}

/// Draws the game, or an empty window, for `seconds` without waiting for the display. Returns JSON.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn measure_frames(
    launch: super::Launch,
    host: super::Host,
    seconds: f32,
    is_empty: bool,
) -> Result<String, String> {
    /// Shaders are still being compiled.
    const WARM_UP_SECONDS: f32 = 4.0;
    let started = std::time::Instant::now();
    let mut app = super::window::open()?;
    if is_empty {
        app.world_mut().spawn((Camera2d, Msaa::Off));
    } else {
        super::add_game(&mut app, launch, host);
    }
    let (sender, frames) = std::sync::mpsc::channel();
    app.insert_resource(bevy::winit::WinitSettings::continuous())
        .add_systems(Startup, |mut window: Single<&mut Window>| {
            window.present_mode = bevy::window::PresentMode::AutoNoVsync
        })
        .add_systems(Update, move |time: Res<Time<Real>>, mut exit: MessageWriter<AppExit>| {
            sender.send((started.elapsed().as_secs_f32(), time.elapsed_secs(), time.delta_secs())).ok();
            if time.elapsed_secs() > WARM_UP_SECONDS + seconds {
                exit.write(AppExit::Success);
            }
        });
    super::window::run(app)?;

    let frames: Vec<_> = frames.try_iter().collect();
    let milliseconds: Vec<_> =
        frames.iter().filter(|(_, elapsed, _)| *elapsed > WARM_UP_SECONDS).map(|(.., delta)| 1000.0 * delta).collect();
    let frames_per_second = 1000.0 * milliseconds.len() as f32 / milliseconds.iter().sum::<f32>();
    let [median, slow] = median_and_99th(milliseconds);
    // Rendering runs a frame behind, so the first picture is out once the third update begins.
    let first_frame = frames.get(2).map(|(since_start, ..)| since_start);
    Ok(serde_json::json!({ "frames_per_second": frames_per_second, "median_ms": median, "p99_ms": slow, "first_frame_seconds": first_frame }).to_string())
}
