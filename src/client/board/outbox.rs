//! Sends runs in the background. One stays in the save until its board has taken or refused it.

use std::{collections::HashMap, time::Duration};

use bevy::tasks::{IoTaskPool, Task, futures::check_ready};

use super::{
    in_use::BoardInUse,
    requests::{BoardError, Receipt},
};
use crate::client::{
    notices::Notice,
    platform::Host,
    prelude::*,
    save::{ChangeSettings, Settings, Unsent},
    session::Session,
    ui::{Answer, Ask, Question},
};

const FIRST_WAIT: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outbox>()
        .add_systems(Update, (take_answer, send_next).chain().in_set(Frame::Follow))
        .add_observer(queue_run)
        .add_observer(take_name);
}

/// Sends the run that has just ended.
#[derive(Event, Clone)]
pub(crate) struct SendRun;

#[derive(Resource, Default)]
pub(crate) struct Outbox {
    /// Where each run that was sent since the launch came in, the latest last.
    pub receipts: Vec<(u32, Receipt)>,
    /// The runs that were queued since the launch, which need not wait for the archive.
    in_hand: HashMap<u32, Vec<u8>>,
    sending: Option<(u32, Task<Result<Receipt, BoardError>>)>,
    /// It runs from the last failure, and is twice as long each time.
    retry: Option<Timer>,
}

impl Outbox {
    pub fn receipt(&self, run: u32) -> Option<&Receipt> {
        self.receipts.iter().find(|(sent, _)| *sent == run).map(|(_, receipt)| receipt)
    }

    /// How the sending of a run stands, in a few words.
    pub fn status(&self, run: u32, settings: &Settings) -> String {
        match self.receipt(run) {
            Some(receipt) => format!("No. {} of {}", receipt.rank, receipt.total),
            None if !settings.is_unsent(run) => String::new(),
            None => if self.retry.is_some() { "Will try again" } else { "Sending…" }.into(),
        }
    }
}

fn queue_run(
    _: On<SendRun>,
    mut commands: Commands,
    board: Res<BoardInUse>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut outbox: ResMut<Outbox>,
) {
    let (Some(board), run) = (&board.0, session.id) else { return };
    if outbox.receipt(run).is_some() {
        commands.trigger(Goto::Open(Screen::DailyBoard));
    } else if settings.name.is_empty() {
        commands.trigger(Ask(Question::PlayerName, String::new()));
    } else {
        outbox.retry = None;
        if outbox.in_hand.insert(run, session.replay().to_bytes()).is_none() {
            commands.trigger(ChangeSettings::Queue(Unsent { run, board: (**board).clone() }));
        }
    }
}

/// On the end screen, a name is asked for only in order to send.
fn take_name(answer: On<Answer>, mut commands: Commands, stage: Res<State<Stage>>) {
    if answer.0 == Question::PlayerName {
        commands.trigger(ChangeSettings::Name(answer.1.clone()));
        if *stage == Stage::Over && !answer.1.is_empty() {
            commands.trigger(SendRun);
        }
    }
}

fn send_next(
    time: Res<Time<Real>>,
    host: Res<Host>,
    board: Res<BoardInUse>,
    settings: Res<Settings>,
    mut outbox: ResMut<Outbox>,
) {
    let is_waiting = outbox.retry.as_mut().is_some_and(|retry| !retry.tick(time.delta()).is_finished());
    if let Some(board) =
        board.0.as_ref().filter(|_| !is_waiting && outbox.sending.is_none() && !settings.name.is_empty())
        && let Some(&Unsent { run, .. }) = settings.unsent.iter().find(|unsent| unsent.board == **board)
    {
        let (host, board, name) = (host.clone(), board.clone(), settings.name.clone());
        let in_hand = outbox.in_hand.get(&run).cloned();
        let send = async move {
            let is_lost = |error| BoardError::Refused(format!("its replay cannot be read: {error}"));
            let replay =
                if let Some(replay) = in_hand { replay } else { host.read_replay(run).await.map_err(is_lost)? };
            board.send(name, replay).await
        };
        outbox.sending = Some((run, IoTaskPool::get().spawn(send)));
    }
}

fn take_answer(mut commands: Commands, mut outbox: ResMut<Outbox>, mut notices: MessageWriter<Notice>) {
    let Some((run, answer)) = outbox.sending.as_mut().and_then(|(run, task)| Some((*run, check_ready(task)?))) else {
        return;
    };
    outbox.sending = None;
    let last_wait = outbox.retry.take().map(|retry| retry.duration());
    match answer {
        Ok(receipt) => {
            notices.write(Notice(format!("Your run is number {} of {} on the board.", receipt.rank, receipt.total)));
            outbox.receipts.push((run, receipt));
        }
        Err(BoardError::Refused(why)) => _ = notices.write(Notice(format!("The board did not take the run: {why}."))),
        Err(BoardError::Unavailable(why)) => {
            let wait = last_wait.map_or(FIRST_WAIT, |wait| (2 * wait).min(LONGEST_WAIT));
            outbox.retry = Some(Timer::new(wait, TimerMode::Once));
            let told = || Notice(format!("The run is kept, and will be sent when the board answers: {why}."));
            notices.write_batch(last_wait.is_none().then(told));
            return;
        }
    }
    outbox.in_hand.remove(&run);
    commands.trigger(ChangeSettings::Unqueue(run));
}
