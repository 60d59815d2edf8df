//! Makes a snapshot of any tick from the film, with no rules. What moves is drawn between two frames.

use bevy_math::Vec2;

use super::{
    cells::{Between, FINE},
    reel::Reel,
    rows::{hero_pose, place_of_wave, snapshot},
};
use crate::{
    config::{Campaign, Config, Setup},
    model::Tuning,
    replay::{error::ReplayError, file::Replay, proof::StoredEdit},
    snapshot::Snapshot,
};

pub(crate) struct FilmReader {
    replay: Replay,
    /// The film of one chunk, and the tick at which that chunk starts, once one has been read.
    reel: Reel,
    reel_start: Option<u64>,
    /// The config at the tick on show, and the tick of the edit that gave it.
    config: Config,
    config_edit: Option<u64>,
    /// That config as the wave on show scales it, and that wave's place in the campaign.
    scaled: Option<(Option<usize>, Tuning)>,
    /// The setup at the tick on show, and the tick of the edit that gave it its campaign.
    setup: Setup,
    campaign_edit: Option<u64>,
}

/// Where the first hero was in one frame, and how it was doing.
#[derive(Clone, Copy)]
pub(crate) struct Footprint {
    pub fought_seconds: f64,
    pub at: Vec2,
    pub aim: Vec2,
    pub score: u64,
}

impl Replay {
    pub(in crate::replay) fn filmed_footprints(&self) -> Result<Vec<Footprint>, ReplayError> {
        let mut footprints = Vec::new();
        for chunk in &self.chunks {
            let reel = Reel::read(chunk.packed_film())?;
            footprints.extend((0..reel.run.frames()).filter_map(|frame| footprint(&reel, Between::of_frame(frame))));
        }
        Ok(footprints)
    }
}

fn footprint(reel: &Reel, between: Between) -> Option<Footprint> {
    let [_, _, _, fought, ..] = reel.run.at(between).next()?;
    let [_, points, ..] = reel.score.at(between).next()?;
    let (position, aim) = hero_pose(reel.heroes.at(between).next()?);
    Some(Footprint { fought_seconds: fought.smooth(FINE), at: position.now, aim, score: points.whole() as u64 })
}

impl FilmReader {
    pub fn new(replay: Replay) -> Self {
        Self {
            config: replay.config().clone(),
            scaled: None,
            setup: replay.setup().clone(),
            replay,
            reel: Reel::default(),
            reel_start: None,
            config_edit: None,
            campaign_edit: None,
        }
    }

    /// The replay must have this many ticks.
    pub fn snapshot_at(&mut self, ticks: u64) -> Result<Snapshot, ReplayError> {
        let lacks_a_frame = || ReplayError::damaged("its film lacks a frame");
        self.follow_config_edits(ticks);
        self.follow_campaign_edits(ticks);
        let chunk = self.replay.chunk_after(ticks.saturating_sub(1)).ok_or_else(lacks_a_frame)?;
        if self.reel_start != Some(chunk.ticks.start) {
            self.reel = Reel::read(chunk.packed_film())?;
            self.reel_start = Some(chunk.ticks.start);
        }
        let reel = &self.reel;
        let between = frames_around(ticks, reel).ok_or_else(lacks_a_frame)?;
        let place = place_of_wave(between, reel, &self.setup);
        self.scaled.take_if(|(known, _)| *known != place);
        let (_, tuning) = self.scaled.get_or_insert_with(|| match place {
            Some(wave) => (place, self.config.scaled(&self.setup.campaign.waves[wave].scale).0),
            None => (place, self.config.tuning.clone()),
        });
        snapshot(ticks, between, reel, tuning, &self.setup).ok_or_else(lacks_a_frame)
    }

    fn follow_config_edits(&mut self, ticks: u64) {
        let latest = self.replay.config_edit_before(ticks);
        let tick = latest.map(|(tick, _)| tick);
        if tick == self.config_edit {
            return;
        }
        self.config_edit = tick;
        self.scaled = None;
        self.config = match latest {
            Some((_, text)) => self.replay.config().salvage(text),
            None => self.replay.config().clone(),
        };
    }

    fn follow_campaign_edits(&mut self, ticks: u64) {
        let latest = self.replay.edits().rev().find_map(|(tick, edit)| match edit {
            StoredEdit::Campaign(texts) if *tick < ticks => Some((*tick, texts)),
            _ => None,
        });
        let tick = latest.map(|(tick, _)| tick);
        if tick == self.campaign_edit {
            return;
        }
        self.campaign_edit = tick;
        self.scaled = None;
        self.setup = match latest {
            Some((_, [patterns, own])) => {
                let campaign = Campaign::from_texts([patterns, own]).unwrap_or_else(|_| Campaign::salvage(own));
                self.replay.setup().with_campaign(campaign)
            }
            None => self.replay.setup().clone(),
        };
    }
}

fn frames_around(ticks: u64, reel: &Reel) -> Option<Between> {
    let ticks = ticks as f64;
    let tick_of = |frame| reel.run.frame(frame).first().map(|row| row[1] as f64);
    let after = (0..reel.run.frames()).find(|&frame| tick_of(frame) >= Some(ticks))?;
    let Some(before) = after.checked_sub(1) else { return Some(Between::of_frame(0)) };
    let from = tick_of(before)?;
    let span = tick_of(after)? - from;
    Some(Between {
        frames: [before, after],
        fraction: (ticks - from) / span,
        fraction_before: (ticks - 1.0 - from) / span,
    })
}
