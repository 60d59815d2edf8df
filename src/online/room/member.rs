//! What a room knows of one machine, and what it has yet to send it.

use std::collections::VecDeque;

use crate::{
    model::MOST_SEATS,
    online::protocol::{MemberId, MemberView, Reply, Secret},
};

/// A member that has not steered for this long has its heroes flown by a bot. A stall of half a second is shorter.
const SILENT_SECONDS: f64 = 0.8;
/// A reader who is this many replies behind loses the newest. None of them is needed to follow the run.
const MOST_UNSENT: usize = 64;

/// One socket's hold on a member. A later socket of the same member ends it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Connection {
    pub(super) member: MemberId,
    pub(super) number: u32,
}

pub(super) struct Member {
    pub id: MemberId,
    pub secret: Secret,
    /// The number of its connection, while it has one.
    pub connection: Option<u32>,
    /// It has no window, and its seats are played by bots.
    pub is_bot: bool,
    pub ping: Option<u16>,
    pub heard_at: f64,
    pub steered_at: f64,
    pub emoted_at: f64,
    pub hands_off: [bool; MOST_SEATS],
    pub has_ended: bool,
    pub sent: Sent,
    unsent: VecDeque<Reply>,
}

/// How far a member has been told of the room and its log. Those two are never queued, so a slow reader costs no
/// memory.
#[derive(Default)]
pub(super) struct Sent {
    pub view: Option<u64>,
    pub run: Option<u32>,
    pub log_bytes: usize,
}

impl Member {
    pub fn new(id: MemberId, is_bot: bool, now: f64) -> Self {
        Self {
            id,
            secret: Secret(rand::random()),
            connection: None,
            is_bot,
            ping: None,
            heard_at: now,
            steered_at: f64::NEG_INFINITY,
            emoted_at: f64::NEG_INFINITY,
            hands_off: Default::default(),
            has_ended: false,
            sent: Sent::default(),
            unsent: VecDeque::new(),
        }
    }

    pub fn connect(&mut self, number: u32, sent: Sent, now: f64) {
        self.connection = Some(number);
        self.heard_at = now;
        self.steered_at = f64::NEG_INFINITY;
        self.sent = sent;
        self.unsent.clear();
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    /// Whether it is keeping up with the run. A hidden tab, and a game that is catching up, are connected but are not.
    pub fn is_steering(&self, now: f64) -> bool {
        self.is_connected() && now - self.steered_at < SILENT_SECONDS
    }

    pub fn tell(&mut self, reply: Reply) {
        if self.unsent.len() < MOST_UNSENT {
            self.unsent.push_back(reply);
        }
    }

    pub fn next_reply(&mut self) -> Option<Reply> {
        self.unsent.pop_front()
    }

    pub fn view(&self) -> MemberView {
        MemberView { id: self.id, is_connected: self.is_connected(), ping: self.ping.filter(|_| self.is_connected()) }
    }
}
