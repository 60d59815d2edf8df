//! One machine's visit to a room, from the greeting to the goodbye, through any number of lost connections.

use std::collections::VecDeque;

use super::{hands::Hands, run::OnlineRun};
use crate::{
    model::{MOST_SEATS, Ship},
    online::{
        code::RoomCode,
        failure::{Failure, Refusal},
        game::Game,
        protocol::{Emote, Hello, Identity, MemberId, Message, Reply, Request, RoomView, Secret, Welcome},
        socket::{Dial, Socket},
    },
    replay::Recorder,
};

/// The board answers at least once a second, so a connection that is silent for this long is lost.
const SILENT_SECONDS: f64 = 4.0;
/// A new connection has longer, since it has a name to look up and hands to shake.
const OPENING_SECONDS: f64 = 8.0;
/// A slow machine may be too busy to greet the board in time, so the first failure is not final.
const TRIES_TO_ENTER: u32 = 3;
const FIRST_RETRY_SECONDS: f64 = 0.1;
const LONGEST_RETRY_SECONDS: f64 = 2.0;
const GIVE_UP_SECONDS: f64 = 20.0;
/// A longer gap between two calls was this machine's own, such as a hidden tab, and is not held against the board.
const LONGEST_FRAME_SECONDS: f64 = 1.0;
const TIME_REQUESTS_A_SECOND_IN_A_RUN: f64 = 10.0;
/// A board that never stops sending must not keep one frame from ending.
const MOST_REPLIES_A_FRAME: usize = 20_000;

/// Which room to enter, and how.
#[derive(Clone, Default)]
pub struct Visit {
    /// With none, the board makes one up.
    pub(crate) code: Option<RoomCode>,
    /// If the room does not exist, it is made for this game.
    pub(crate) game: Option<Game>,
    /// The secret of an earlier visit to the same room.
    pub(crate) secret: Option<Secret>,
    pub(crate) bots: Vec<Ship>,
}

impl Visit {
    /// A newcomer's visit to the room with this code.
    pub fn to(code: RoomCode, game: Option<Game>) -> Self {
        Self { code: Some(code), game, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Status {
    Entering,
    Present,
    Reconnecting,
    Failed(Failure),
}

pub(crate) enum News {
    Welcomed,
    /// The recorder is the confirmed run from now on.
    RunBegan {
        run: u32,
        recorder: Box<Recorder>,
    },
    /// The run's digest is disputed, so this is to take the confirmed run's place, and the log is played again.
    Rebuilding(Box<Recorder>),
    /// `has_changed` says whether this machine was the one that was out of step.
    Rebuilt {
        has_changed: bool,
    },
    Emote(MemberId, Emote),
    NoSeat,
}

/// In each frame: [`Self::receive`], deal with the news, [`Self::confirm_tick`] for as long as it has ticks and there
/// is time, and then [`Self::predict`]. Every time is in seconds, on any one clock that starts near zero.
pub(crate) struct Session {
    dial: Dial,
    visit: Visit,
    socket: Option<Box<dyn Socket>>,
    status: Status,
    welcome: Option<Welcome>,
    view: RoomView,
    run: Option<OnlineRun>,
    news: VecDeque<News>,
    called_at: Option<f64>,
    asked_time_at: f64,
    /// The time since the board was last heard, or since the socket was opened or lost.
    seconds_waited: f64,
    seconds_without_room: f64,
    sockets_lost: u32,
}

impl Session {
    pub fn new(dial: Dial, visit: Visit) -> Self {
        let mut session = Self {
            dial,
            visit,
            socket: None,
            status: Status::Entering,
            welcome: None,
            view: RoomView::default(),
            run: None,
            news: VecDeque::new(),
            called_at: None,
            asked_time_at: f64::NEG_INFINITY,
            seconds_waited: 0.0,
            seconds_without_room: 0.0,
            sockets_lost: 0,
        };
        session.connect();
        session
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn code(&self) -> Option<&RoomCode> {
        self.visit.code.as_ref()
    }

    pub fn welcome(&self) -> Option<&Welcome> {
        self.welcome.as_ref()
    }

    pub fn member(&self) -> MemberId {
        self.welcome.as_ref().map(|welcome| welcome.member).unwrap_or_default()
    }

    pub fn is_host(&self) -> bool {
        self.view.host == Some(self.member())
    }

    pub fn view(&self) -> &RoomView {
        &self.view
    }

    pub fn run(&self) -> Option<&OnlineRun> {
        self.run.as_ref()
    }

    pub fn run_mut(&mut self) -> Option<&mut OnlineRun> {
        self.run.as_mut()
    }

    pub fn next_news(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    /// A request that is made while there is no connection is dropped.
    pub fn send(&mut self, request: &Request) {
        if let Some(socket) = self.socket.as_mut().filter(|_| self.status == Status::Present) {
            socket.send(request.to_bytes());
        }
    }

    pub fn receive(&mut self, now: f64) {
        let frame = now - self.called_at.replace(now).unwrap_or(now);
        self.seconds_waited += frame.min(LONGEST_FRAME_SECONDS);
        if self.status == Status::Reconnecting {
            self.seconds_without_room += frame.min(LONGEST_FRAME_SECONDS);
        }
        for _ in 0..MOST_REPLIES_A_FRAME {
            match self.socket.as_mut().map(|socket| socket.receive()) {
                Some(Ok(Some(message))) => {
                    self.seconds_waited = 0.0;
                    let taken = Reply::from_bytes(&message).ok_or(Failure::Junk).and_then(|reply| self.take(reply));
                    if let Err(failure) = taken {
                        self.fail(failure);
                    }
                }
                Some(Err(cause)) => self.lose_socket(cause),
                Some(Ok(None)) | None => break,
            }
        }
        self.keep_connection(now);
    }

    /// Plays the next tick of the log into the confirmed run, and returns whether there was one. What has arrived can
    /// still be played after a failure.
    pub fn confirm_tick(&mut self, recorder: &mut Recorder) -> bool {
        let Some(run) = &mut self.run else { return false };
        let played = run.confirm_tick(recorder);
        if let Some(has_changed) = run.rebuilt.take() {
            self.news.push_back(News::Rebuilt { has_changed });
        }
        played.unwrap_or_else(|failure| {
            self.run = None;
            self.fail(failure);
            false
        })
    }

    /// Brings the picture up to now, and sends the orders. It returns whether a tick has used the presses of
    /// `hands` up.
    pub fn predict(&mut self, recorder: &Recorder, hands: &[Hands; MOST_SEATS], now: f64) -> bool {
        let member = self.member();
        let Some(run) = &mut self.run else { return false };
        let has_ticked = run.predict(recorder, &self.view, member, hands, now);
        for request in std::mem::take(&mut run.requests) {
            self.send(&request);
        }
        has_ticked
    }

    fn connect(&mut self) {
        // A room that has gone is not made again, since its run and its other players would not be in it.
        let mut hello = Hello::new(self.visit.game.clone().filter(|_| self.welcome.is_none()));
        hello.bots.clone_from(&self.visit.bots);
        hello.identity = match (&self.welcome, self.visit.secret) {
            (Some(welcome), _) => Identity::Reconnected {
                secret: welcome.secret,
                run: self.run.as_ref().map(|run| run.number),
                log_bytes: self.run.as_ref().map_or(0, |run| run.log.bytes_held()),
            },
            (None, Some(secret)) => Identity::Reloaded(secret),
            (None, None) => Identity::New,
        };
        let mut socket = (self.dial)(self.visit.code.as_ref());
        socket.send(hello.to_bytes());
        self.socket = Some(socket);
        self.seconds_waited = 0.0;
    }

    fn keep_connection(&mut self, now: f64) {
        let patience = if self.status == Status::Present { SILENT_SECONDS } else { OPENING_SECONDS };
        let is_in_run = self.run.as_ref().is_some_and(|run| !run.is_over());
        let time_requests = if is_in_run { TIME_REQUESTS_A_SECOND_IN_A_RUN } else { 1.0 };
        let retry_seconds = (self.seconds_without_room / 2.0).clamp(FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS);
        match self.status {
            Status::Failed(_) => {}
            Status::Reconnecting if self.seconds_without_room > GIVE_UP_SECONDS => self.fail(Failure::BoardGone),
            _ if self.socket.is_none() && self.seconds_waited > retry_seconds => self.connect(),
            _ if self.seconds_waited > patience => self.lose_socket("it does not answer".into()),
            Status::Present if now - self.asked_time_at >= 1.0 / time_requests => {
                self.asked_time_at = now;
                self.send(&Request::Time { stamp: (1e3 * now) as u32 });
            }
            _ => {}
        }
    }

    fn lose_socket(&mut self, cause: String) {
        self.socket = None;
        self.seconds_waited = 0.0;
        self.sockets_lost += 1;
        if self.welcome.is_some() {
            self.status = Status::Reconnecting;
        } else if self.sockets_lost >= TRIES_TO_ENTER {
            self.fail(Failure::Unreachable(cause));
        }
    }

    fn fail(&mut self, failure: Failure) {
        // The seats are given up, or a room whose game cannot be played here would keep them for nobody.
        self.send(&Request::Leave);
        self.socket = None;
        self.status = Status::Failed(failure);
    }

    fn take(&mut self, reply: Reply) -> Result<(), Failure> {
        match reply {
            Reply::Refused(Refusal::NoSuchRoom) if self.welcome.is_some() => return Err(Failure::RoomGone),
            Reply::Refused(refusal) => return Err(Failure::Refused(refusal)),
            Reply::Code(code) if self.visit.code.is_none() => {
                self.visit.code = Some(code);
                self.connect();
            }
            Reply::Code(_) => return Err(Failure::Junk),
            // The room has been made again under the same code.
            Reply::Welcome(welcome) if self.run.is_some() && !welcome.has_had_run => return Err(Failure::RoomGone),
            Reply::Welcome(welcome) => {
                self.welcome = Some(welcome);
                self.status = Status::Present;
                self.seconds_without_room = 0.0;
                self.news.push_back(News::Welcomed);
            }
            Reply::Room(view) => self.view = view,
            Reply::Start { start, bytes_to_come } => {
                let (mut run, recorder) = OnlineRun::open(&start)?;
                run.bytes_to_come = bytes_to_come;
                self.run = Some(run);
                self.news.retain(|news| !matches!(news, News::RunBegan { .. } | News::Rebuilding(_)));
                self.news.push_back(News::RunBegan { run: start.run, recorder: recorder.into() });
                self.asked_time_at = f64::NEG_INFINITY;
            }
            Reply::Log { bytes, bytes_to_come } => {
                let run = self.run.as_mut().ok_or(Failure::Junk)?;
                run.log.add(&bytes)?;
                run.bytes_to_come = bytes_to_come;
            }
            Reply::Time { stamp, clock, epoch } => {
                if let Some(run) = &mut self.run {
                    run.lead.add_reading(f64::from(stamp) / 1e3, clock.map(|clock| f64::from(clock) / 1e3), epoch);
                }
            }
            Reply::Disputed { tick } => {
                if let Some(recorder) = self.run.as_mut().and_then(|run| run.rebuild(tick)) {
                    self.news.push_back(News::Rebuilding(recorder.into()));
                }
            }
            Reply::Emote(member, emote) => self.news.push_back(News::Emote(member, emote)),
            Reply::NoSeat => self.news.push_back(News::NoSeat),
        }
        Ok(())
    }
}
