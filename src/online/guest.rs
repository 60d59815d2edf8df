//! A member of a room with no window, whose seats are played by bots. `doomsweep join` is one.

use super::{
    failure::Failure,
    protocol::Request,
    session::{Hands, News, Session, Status, Visit},
    socket::Dial,
};
use crate::{
    bots::Bot,
    model::{MOST_SEATS, Seat, Ship},
    replay::Recorder,
    snapshot::Snapshot,
};

/// A guest that is far behind plays this many ticks in a frame, and so keeps answering the board.
const MOST_TICKS_A_FRAME: usize = 5000;

pub struct Guest {
    pub(super) session: Session,
    bots: Vec<Bot>,
    recorder: Option<Recorder>,
    recoveries: u32,
}

impl Guest {
    /// With no bots, the guest watches.
    pub fn new(dial: Dial, visit: Visit, bots: &[Bot]) -> Self {
        Self::with_ships(dial, visit, bots, &vec![Ship::default(); bots.len()])
    }

    pub(crate) fn with_ships(dial: Dial, visit: Visit, bots: &[Bot], ships: &[Ship]) -> Self {
        let session = Session::new(dial, Visit { bots: ships.into(), ..visit });
        Self { session, bots: bots.into(), recorder: None, recoveries: 0 }
    }

    /// Does one frame's work. Call it 60 or more times a second, with the time in seconds.
    pub fn frame(&mut self, now: f64) -> Result<(), Failure> {
        self.session.receive(now);
        while let Some(news) = self.session.next_news() {
            match news {
                News::RunBegan { recorder, .. } | News::Rebuilding(recorder) => self.recorder = Some(*recorder),
                News::Rebuilt { has_changed } => self.recoveries += u32::from(has_changed),
                News::Welcomed | News::Emote(..) | News::NoSeat => {}
            }
        }
        let mut hands = [Hands::Off; MOST_SEATS];
        for (seat, &bot) in self.seats().into_iter().zip(&self.bots) {
            hands[seat.index()] = Hands::Bot(bot);
        }
        if let Some(recorder) = &mut self.recorder {
            for _ in 0..MOST_TICKS_A_FRAME {
                if !self.session.confirm_tick(recorder) {
                    break;
                }
            }
            self.session.predict(recorder, &hands, now);
        }
        match self.session.status() {
            // All that had arrived is played first, so that the replay has it.
            Status::Failed(failure) if !self.has_log_to_read() && !self.is_run_over() => Err(failure.clone()),
            _ => Ok(()),
        }
    }

    pub fn is_run_over(&self) -> bool {
        self.session.run().is_some_and(|run| run.is_over())
    }

    /// A sentence on what it is doing or waiting for. It is empty until the room has been seen.
    pub fn doing(&self) -> String {
        let view = self.session.view();
        let taken = view.places.iter().flatten().count();
        let seats: Vec<_> = self.seats().iter().map(|seat| seat.number().to_string()).collect();
        match self.session.run() {
            _ if *self.session.status() == Status::Reconnecting => "The connection is lost. Trying again.".into(),
            _ if view.members.is_empty() => String::new(),
            None => format!("Waiting in the lobby, with {taken} of {} seats taken.", view.game.most_seats),
            Some(run) if run.catching_up().is_some() => "Catching up with the run.".into(),
            Some(_) if seats.is_empty() => "Watching.".into(),
            Some(_) => format!("Playing in seat {}.", seats.join(" and ")),
        }
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.session.view().seats_of(self.session.member()).collect()
    }

    /// The confirmed run, once one has begun.
    pub fn recorder(&mut self) -> Option<&mut Recorder> {
        self.recorder.as_mut()
    }

    /// How many times it has found itself out of step, and has mended that.
    pub fn recoveries(&self) -> u32 {
        self.recoveries
    }

    /// The tick that a window would be showing now, and whether a beam's kill zone sweeps over the hero of the guest's
    /// first seat in it.
    pub fn shown_beam_contact(&self) -> Option<(u64, bool)> {
        let shown = self.shown()?;
        let hero = shown.heroes.get(self.seats().first()?.index())?;
        Some((shown.ticks, shown.beams.touch(hero.seat.into(), &hero.position, shown.tuning.laser.kill_radius)))
    }

    /// Gives up its seats.
    pub fn leave(&mut self) {
        self.session.send(&Request::Leave);
    }

    pub(super) fn shown(&self) -> Option<&Snapshot> {
        self.session.run().map(|run| run.shown())
    }

    /// Whether the next frame has work waiting, and so is best not put off.
    pub fn has_log_to_read(&self) -> bool {
        self.session.run().is_some_and(|run| !run.is_log_read())
    }
}
