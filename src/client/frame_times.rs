//! An overlay that shows how long frames take.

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

pub(super) fn median_and_99th(mut milliseconds: Vec<f32>) -> [f32; 2] {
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
