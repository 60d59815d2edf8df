//! Fetches a run from the board, to watch it or to race it.

use bevy::tasks::{IoTaskPool, Task, futures::check_ready};

use super::{in_use::BoardInUse, requests::BoardError};
use crate::{
    client::{launch::Launch, notices::Notice, prelude::*, run::Race, save::Purpose, viewer::Watch},
    replay::Replay,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, fetch_what_was_asked_for)
        .add_systems(Update, take_run.in_set(Frame::Follow).run_if(resource_exists::<Fetching>))
        .add_observer(fetch_run);
}

/// It holds the board's number for the run.
#[derive(Event)]
pub(crate) struct FetchRun(pub u64, pub Purpose);

#[derive(Resource)]
struct Fetching(Purpose, Task<Result<Replay, BoardError>>);

fn fetch_what_was_asked_for(mut commands: Commands, launch: Res<Launch>) {
    launch.board_run.into_iter().for_each(|id| commands.trigger(FetchRun(id, Purpose::Watch)));
}

fn fetch_run(fetch: On<FetchRun>, mut commands: Commands, board: Res<BoardInUse>) {
    match board.0.clone() {
        Some(board) => commands.insert_resource(Fetching(fetch.1, IoTaskPool::get().spawn(board.replay(fetch.0)))),
        None => _ = commands.write_message(Notice("That run is on a board, and none is set. See Settings.".into())),
    }
}

fn take_run(mut commands: Commands, screen: Res<State<Screen>>, mut fetching: ResMut<Fetching>) {
    let Some(answer) = check_ready(&mut fetching.1) else { return };
    commands.remove_resource::<Fetching>();
    match (answer, fetching.0) {
        // A slow answer must not take the player out of whatever has begun meanwhile.
        _ if !matches!(screen.get(), Screen::DailyBoard | Screen::Title) => {}
        (Ok(replay), Purpose::Watch) => commands.trigger(Watch(replay)),
        (Ok(replay), Purpose::Race) => commands.trigger(Race(replay)),
        (Err(why), _) => _ = commands.write_message(Notice(format!("The run cannot be fetched: {why}."))),
    }
}
