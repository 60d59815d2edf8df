//! Which board is in use: the flag's, else the setting's, else that of the server which served the page.

use crate::client::{
    board_address::BoardAddress,
    launch::Launch,
    notices::Notice,
    platform::page_board,
    prelude::*,
    save::{ChangeSettings, Settings},
    ui::{Answer, Question},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardInUse>().add_observer(take_address);
    app.add_systems(Update, choose_board.run_if(resource_changed::<Settings>).in_set(Frame::Follow));
    // The title is made before any system runs, and has to know.
    app.world_mut().run_system_cached(choose_board).expect("the launch and the settings exist");
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct BoardInUse(pub Option<BoardAddress>);

fn choose_board(
    launch: Res<Launch>,
    settings: Res<Settings>,
    mut board: ResMut<BoardInUse>,
    mut notices: MessageWriter<Notice>,
    mut read: Local<Option<String>>,
) {
    if read.replace(settings.board.clone()) == *read {
        return;
    }
    let saved = (!settings.board.is_empty()).then(|| settings.board.parse()).transpose().unwrap_or_else(|why| {
        notices.write(Notice(format!("The board in the settings is not used: {why}.")));
        None
    });
    board.set_if_neq(BoardInUse(launch.board.clone().or(saved).or_else(|| page_board()?.parse().ok())));
}

fn take_address(answer: On<Answer>, mut commands: Commands) {
    if answer.0 == Question::BoardAddress {
        // A faulty one is kept too, so that it can be mended without typing it all again.
        commands.trigger(ChangeSettings::Board(answer.1.clone()));
    }
}
