//! Hit-stop and slow motion: the picture stands still on a big moment, and slows down while a boss dies.
//!
//! This file only says how fast the picture is to move. `time.rs` decides whether the rules wait for it.

use crate::{client::prelude::*, snapshot::Fatality};

pub(super) const SLOW_MOTION: f32 = 0.15;
const DEATH_SECONDS: f32 = 1.4;
const HIT_SECONDS: f32 = 0.05;
/// The end of a boss's phase stops the picture for this long.
const HEAVY_HIT_SECONDS: f32 = 0.2;
const REAP_SECONDS: f32 = 0.03;
/// A long chain would stutter if every kill stopped the picture, so at most this many do in a second.
const REAP_STOPS_A_SECOND: u64 = 3;
const WRECK_SECONDS: f32 = 3.0;
/// A win stays in view for this long before the end screen, on top of any wreck's time.
const VICTORY_SECONDS: f32 = 1.6;

#[derive(Default)]
pub(crate) struct HitStop {
    pub death: Option<DeathScene>,
    pub wreck: Option<Wreck>,
    /// The picture stands still for this many more real seconds.
    seconds_left: f32,
    /// The tick of the latest stop for a reaped robot.
    latest_reap: u64,
}

/// The latest death, while it is being explained.
#[derive(Clone, Copy, Deref)]
pub(crate) struct DeathScene {
    #[deref]
    fatality: Fatality,
    pub seconds_shown: f32,
    /// Whether play stops for this death, which it does not while other heroes go on.
    pub stops_play: bool,
}

impl DeathScene {
    fn new(fatality: Fatality, seconds_shown: f32, snapshot: &Snapshot) -> Self {
        Self { fatality, seconds_shown, stops_play: snapshot.heroes.len() == 1 || snapshot.outcome.is_some() }
    }

    /// Whether a picture that stands still is at this death, and has not moved on to some later stop.
    pub fn is_in_view(&self) -> bool {
        self.stops_play || self.seconds_shown < HIT_SECONDS
    }
}

/// A boss that is dying. The picture slows right down for it, and has gathered speed again when it bursts.
#[derive(Clone, Copy)]
pub(crate) struct Wreck {
    pub kind: RobotKind,
    pub at: Vec2,
    /// How far the dying has got, from 0 to 1.
    pub progress: f32,
}

#[derive(Message, Deref)]
pub(crate) struct WreckBurst(Wreck);

impl HitStop {
    pub fn is_frozen(&self) -> bool {
        self.seconds_left > 0.0
    }

    pub fn is_frozen_on_death(&self) -> bool {
        self.is_frozen() && self.death.is_some_and(|death| death.stops_play)
    }

    /// How fast the picture moves when it is not frozen, where 1 is full speed.
    pub fn slow_motion(&self) -> f32 {
        match self.wreck {
            Some(wreck) => SLOW_MOTION.lerp(1.0, wreck.progress.powi(4)),
            None => 1.0,
        }
    }

    /// Lets real time pass, and gives the wreck if it bursts now.
    pub(super) fn advance(&mut self, seconds: f32, snapshot: &Snapshot) -> Option<WreckBurst> {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
        if let Some(death) = &mut self.death {
            death.seconds_shown += seconds;
            // The death that ends a run stays in view behind the end screen.
            if death.seconds_shown >= seconds_to_explain_death(snapshot) && snapshot.outcome.is_none() {
                self.death = None;
            }
        }
        self.wreck.as_mut()?.progress += seconds / WRECK_SECONDS;
        self.wreck.take_if(|wreck| wreck.progress >= 1.0).map(WreckBurst)
    }

    /// Forgets the scene before a cut.
    pub(super) fn cut(&mut self, stage: Stage, snapshot: &Snapshot) {
        // The lab starts again by itself, and its last death is still worth seeing.
        if stage != Stage::Lab {
            self.seconds_left = 0.0;
            // A cut to the very tick of a death shows that death, with its ring already closed.
            self.death = snapshot.fatality().map(|fatality| DeathScene::new(fatality, 0.5, snapshot));
        }
        self.wreck = None;
        self.latest_reap = 0;
    }

    pub(super) fn follow_cue(&mut self, TimedCue { tick, cue }: TimedCue, stage: Stage, snapshot: &Snapshot) {
        let ticks_between_reaps = u64::from(snapshot.tuning.simulation.tick_rate) / REAP_STOPS_A_SECOND;
        match cue {
            Cue::HeroDied(fatality) if stage != Stage::Demo => {
                let death = DeathScene::new(fatality, 0.0, snapshot);
                self.death = Some(death);
                if !death.stops_play {
                    self.stop_for(HIT_SECONDS);
                } else if stage != Stage::Lab {
                    self.stop_for(seconds_to_explain_death(snapshot));
                }
            }
            Cue::Killed(kill) if kill.kind.role().is_boss() => {
                self.wreck = Some(Wreck { kind: kill.kind, at: kill.at, progress: 0.0 });
                self.stop_for(HIT_SECONDS);
            }
            // In a swarm the picture would never stop stuttering if mites counted.
            Cue::Killed(kill)
                if kill.is_reap()
                    && kill.kind != RobotKind::Mite
                    && tick.abs_diff(self.latest_reap) >= ticks_between_reaps =>
            {
                self.latest_reap = tick;
                self.stop_for(REAP_SECONDS);
            }
            // One hero's scrape is nothing to stop the others for.
            Cue::Touched { .. } if snapshot.is_party() => {}
            Cue::Touched { .. } | Cue::Bitten { .. } => self.stop_for(HIT_SECONDS),
            Cue::BossPhase => self.stop_for(HEAVY_HIT_SECONDS),
            _ => {}
        }
    }

    pub(super) fn thaw(&mut self) {
        self.seconds_left = 0.0;
    }

    pub(super) fn linger_on_victory(&mut self) {
        self.seconds_left = VICTORY_SECONDS + if self.wreck.is_some() { WRECK_SECONDS } else { 0.0 };
    }

    fn stop_for(&mut self, seconds: f32) {
        self.seconds_left = self.seconds_left.max(seconds);
    }
}

/// A pupil in the training is given longer, to read why.
fn seconds_to_explain_death(snapshot: &Snapshot) -> f32 {
    if snapshot.lesson.is_some() { 2.0 * DEATH_SECONDS } else { DEATH_SECONDS }
}
