//! Finds out when the window can first show the game. Until then its shaders are being compiled and its pictures
//! decoded, which can take seconds. The window is kept black meanwhile, so that no menu is seen before it answers.

use bevy::render::{
    MainWorld, RenderApp,
    render_resource::{CachedPipelineState, PipelineCache},
};

use crate::client::{prelude::*, states::StartingUp, ui::kit::overlay, view::Scenery};

/// How many frames in a row must pass with nothing compiled. One is too few, because the renderer is a frame behind,
/// and a pipeline is asked for only once something needs it.
const CLEAN_FRAMES: u32 = 3;
/// A driver that never finishes some shader must not lock the player out.
const MOST_SECONDS: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(StartingUp)
        .add_systems(Startup, spawn_cover)
        .add_systems(Update, lift_cover.run_if(not(resource_exists::<StartingUp>)));
    app.sub_app_mut(RenderApp).add_systems(ExtractSchedule, await_first_picture);
}

#[derive(Component)]
struct Cover;

fn spawn_cover(mut commands: Commands) {
    commands.spawn((Cover, overlay(), BackgroundColor(Color::BLACK), GlobalZIndex(i32::MAX)));
}

fn lift_cover(mut commands: Commands, cover: Single<Entity, With<Cover>>) {
    commands.entity(*cover).despawn();
}

#[derive(Default)]
struct Compiling {
    /// The pipelines that were ready a frame ago.
    ready: usize,
    clean_frames: u32,
}

/// Ends the start-up once the scenery shows and no shader has been compiled for a few frames.
///
/// Bevy renders from a second `World`. A system in `ExtractSchedule` runs there, and reaches the game's as `MainWorld`.
fn await_first_picture(pipelines: Res<PipelineCache>, mut game: ResMut<MainWorld>, mut compiling: Local<Compiling>) {
    if !game.contains_resource::<StartingUp>() {
        return;
    }
    // In a browser some pipeline waits for good, so this system watches for work and not for an empty queue.
    let states = || pipelines.pipelines().map(|pipeline| &pipeline.state);
    let ready = states().filter(|state| matches!(state, CachedPipelineState::Ok(_))).count();
    let is_busy = ready != compiling.ready || states().any(|state| matches!(state, CachedPipelineState::Creating(_)));
    let is_clean = !is_busy && game.resource::<Scenery>().presence > 0.0;
    compiling.ready = ready;
    compiling.clean_frames = if is_clean { compiling.clean_frames + 1 } else { 0 };
    if compiling.clean_frames >= CLEAN_FRAMES || game.resource::<Time<Real>>().elapsed_secs() > MOST_SECONDS {
        game.remove_resource::<StartingUp>();
    }
}
