//! Makes a snapshot of any tick from the film, with no rules. What moves is drawn between two frames.

use bevy_math::{Vec2, ops};

use super::{
    cells::{Cell, FINE, Instant, LENGTH, SHARE, path, point},
    cues,
    reel::Reel,
};
use crate::{
    config::{
        Setup,
        campaign::{Pack, Side, Wave},
    },
    geometry::{Straight, Sweep},
    model::{
        Anchor, ArmDesign, Beam, BeamKind, Beams, Carried, LaserState, MAX_ARMS, Pattern, Plate, Power, RobotKind,
        Serial, Tuning, Upgrade, Warning,
    },
    replay::{error::ReplayError, file::Replay, proof::StoredEdit, script::Edit},
    snapshot::*,
};

pub(crate) struct FilmReader {
    replay: Replay,
    /// The film of one chunk, with the tick at which that chunk starts.
    reel: Option<(u64, Reel)>,
    /// The latest edits that are in force, by their ticks, and what they gave.
    edits: [Option<u64>; 2],
    tuning: Tuning,
    setup: Setup,
}

/// Where the hero was in one frame, and how it was doing.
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
            footprints.extend((0..reel.run.frames()).map(Instant::of_frame).filter_map(|instant| {
                let ([_, _, _, fought, ..], [_, points, ..]) =
                    (reel.run.at(instant).next()?, reel.score.at(instant).next()?);
                let hero = hero(reel.heroes.at(instant).next()?);
                let (fought_seconds, score) = (fought.smooth(FINE), points.whole() as u64);
                Some(Footprint { fought_seconds, at: hero.position.now, aim: hero.aim, score })
            }));
        }
        Ok(footprints)
    }
}

impl FilmReader {
    pub fn new(replay: Replay) -> Self {
        let (tuning, setup) = (replay.opening.config.tuning.clone(), replay.opening.setup.clone());
        Self { replay, reel: None, edits: [None; 2], tuning, setup }
    }

    /// The replay must have this many ticks.
    pub fn snapshot_at(&mut self, ticks: u64) -> Result<Snapshot, ReplayError> {
        let lacks_a_frame = || ReplayError::damaged("its film lacks a frame");
        self.follow_edits(ticks)?;
        let chunk = self.replay.chunk_after(ticks.saturating_sub(1)).ok_or_else(lacks_a_frame)?;
        let (_, reel) = match self.reel.take().filter(|(start, _)| *start == chunk.ticks.start) {
            Some(loaded) => self.reel.insert(loaded),
            None => self.reel.insert((chunk.ticks.start, Reel::read(chunk.packed_film())?)),
        };
        let instant = instant_of(ticks, reel).ok_or_else(lacks_a_frame)?;
        snapshot(ticks, instant, reel, &self.tuning, &self.setup).ok_or_else(lacks_a_frame)
    }

    fn follow_edits(&mut self, ticks: u64) -> Result<(), ReplayError> {
        let kinds: [fn(&StoredEdit) -> bool; 2] =
            [|note| matches!(note, StoredEdit::Config(_)), |note| matches!(note, StoredEdit::Campaign(_))];
        let latest = kinds.map(|is_kind| self.replay.notes().rev().find(|(tick, note)| *tick < ticks && is_kind(note)));
        let edits = latest.map(|edit| edit.map(|(tick, _)| *tick));
        if edits != self.edits {
            (self.tuning, self.setup) = (self.replay.opening.config.tuning.clone(), self.replay.opening.setup.clone());
            for (_, note) in latest.into_iter().flatten() {
                match self.replay.read_note(note)? {
                    Edit::Config(config) => self.tuning = config.tuning,
                    Edit::Campaign(campaign) => self.setup = self.setup.with_campaign(campaign),
                    _ => {}
                }
            }
            self.edits = edits;
        }
        Ok(())
    }
}

fn instant_of(ticks: u64, reel: &Reel) -> Option<Instant> {
    let tick_of = |frame| reel.run.frame(frame).first().map(|row| row[1] as f64);
    let after = (0..reel.run.frames()).find(|&frame| tick_of(frame) >= Some(ticks as f64))?;
    let Some(before) = after.checked_sub(1) else { return Some(Instant::of_frame(0)) };
    let (from, to) = (tick_of(before)?, tick_of(after)?);
    let [share, fraction_before] = [0.0, 1.0].map(|earlier| (ticks as f64 - earlier - from) / (to - from));
    Some(Instant { frames: [before, after], share, fraction_before })
}

fn snapshot(ticks: u64, instant: Instant, reel: &Reel, configured: &Tuning, setup: &Setup) -> Option<Snapshot> {
    let [_, _, seconds, fought, outcome, lesson, kill_radius, full_shield] = reel.run.at(instant).next()?;
    let [_, points, multiplier, chain, bonus, chain_clock, deaths] = reel.score.at(instant).next()?;
    let wave_row @ [.., arming, patience] = reel.wave.at(instant).next()?;
    let mut tuning = configured.fitted(setup.mode, setup.ship, setup.rung, &chosen_upgrades(instant, reel, configured));
    // Later rules may work a ship or an upgrade in differently, and these two must be drawn as they were.
    (tuning.laser.kill_radius, tuning.hero.shield) =
        (kill_radius.amount(FINE).min(1000.0), full_shield.amount(LENGTH).max(0.25));

    let offers = reel
        .offers
        .at(instant)
        .filter_map(|[_, upgrade, x, y]| Some(Offer { upgrade: upgrade.listed()?, at: point(x, y) }));
    let snares = reel.snares.at(instant).filter_map(|[_, upgrade, ax, ay, bx, by, radius, life]| {
        let ends = [point(ax, ay), point(bx, by)];
        Some(Snare { upgrade: upgrade.listed()?, ends, radius: radius.length(), life: life.countdown() })
    });
    let arrivals = reel.arrivals.at(instant).filter_map(|[id, kind, x, y, warning]| {
        Some(ArrivalSnapshot {
            serial: serial(id),
            kind: kind.listed()?,
            at: point(x, y),
            warning: warning.countdown(),
        })
    });
    let scrap = (reel.scrap.at(instant)).map(|[id, x, y, age]| ScrapSnapshot {
        serial: serial(id),
        position: path(x, y),
        age: age.amount(SHARE),
    });
    // Cues belong to the frame after them, and several may share a tick.
    let cues = reel.cues.frame(instant.frames[1]).iter().filter(|row| row[0] == ticks as i64);
    let cues = cues.filter_map(|row| cues::read(row.map(|cell| Cell { from: cell, to: cell, instant })));
    Some(Snapshot {
        setup: setup.clone(),
        ticks,
        seconds: seconds.smooth(FINE).max(0.0),
        fought_seconds: fought.smooth(FINE).max(0.0),
        outcome: outcome.listed(),
        heroes: vec![hero(reel.heroes.at(instant).next()?)],
        robots: robots(instant, reel),
        arrivals: arrivals.collect(),
        scrap: scrap.collect(),
        snares: snares.collect(),
        choice: ChoiceSnapshot { offers: offers.collect(), arming: arming.countdown(), patience: patience.countdown() },
        lesson: lesson.listed(),
        laser: laser(instant, reel, &tuning)?,
        beams: beams(instant, reel)?,
        wave: wave(wave_row, setup),
        score: ScoreSnapshot {
            points: points.whole() as u64,
            multiplier: multiplier.amount(SHARE),
            chain: chain.count(),
            bonus: bonus.countdown(),
            chain_clock: chain_clock.countdown(),
        },
        tally: Tally { deaths: deaths.count(), ..Tally::default() },
        cues: cues.collect(),
        tuning,
    })
}

fn serial(id: Cell) -> Serial {
    Serial(id.whole() as u64)
}

fn chosen_upgrades(instant: Instant, reel: &Reel, configured: &Tuning) -> Vec<Upgrade> {
    let gained = reel.upgrades.at(instant).filter_map(|[upgrade, level]| {
        let upgrade = upgrade.listed()?;
        let levels = level.count().min(Upgrade::TOP_LEVEL).saturating_sub(configured.upgrades.level(upgrade));
        Some(std::iter::repeat_n(upgrade, levels as usize))
    });
    gained.flatten().collect()
}

/// The picture needs only to count a wave's robots, so two packs stand for those sent and those to come.
fn wave([_, number, phase, seconds, in_all, unsent, is_overtime, ..]: [Cell; 9], setup: &Setup) -> WaveSnapshot {
    let number = number.count().max(1);
    let authored = setup.last_wave().and(setup.campaign.waves.get(number as usize - 1));
    let packs = [in_all.count().saturating_sub(unsent.count()), unsent.count()];
    let packs = packs.map(|count| Pack { robot: RobotKind::Grunt, count, from: Side::Anywhere }).into();
    let design = Wave { packs, ..authored.cloned().unwrap_or_else(|| setup.campaign.empty_wave()) };
    WaveSnapshot {
        number,
        phase: (phase.count() as usize).min(design.later_phases.len()),
        design: design.into(),
        seconds: seconds.amount(SHARE),
        packs_sent: 1,
        boss_to_send: None,
        is_overtime: is_overtime.is_set(),
    }
}

fn hero(row: [Cell; 14]) -> HeroSnapshot {
    let [_, x, y, aim_x, aim_y, lives, shield, burn, charge, is_grazing, is_dashing, protection, cooldown, reload] =
        row;
    HeroSnapshot {
        position: path(x, y),
        aim: Vec2::new(aim_x.signed(SHARE), aim_y.signed(SHARE)).normalize_or(Vec2::Y),
        lives: lives.count(),
        shield: shield.amount(LENGTH),
        burn: burn.share(),
        charge: charge.share(),
        is_grazing: is_grazing.is_set(),
        is_dashing: is_dashing.is_set(),
        protection: protection.countdown(),
        dash_cooldown: cooldown.countdown(),
        reload: reload.countdown(),
    }
}

fn robots(instant: Instant, reel: &Reel) -> Vec<RobotSnapshot> {
    let plates = reel.plates.at(instant).filter_map(|[id, surface, length, offset, tilt, struck]| {
        let (length, offset, tilt) = (length.length(), offset.length(), tilt.signed(FINE));
        Some((serial(id), Plate { surface: surface.listed()?, length, offset, tilt, struck: struck.share() }))
    });
    let plates: std::collections::BTreeMap<_, _> = plates.collect();
    let robots = reel.robots.at(instant).filter_map(|[id, kind, x, y, health, can_be_hurt, burn, mark, brands]| {
        Some(RobotSnapshot {
            serial: serial(id),
            kind: kind.listed()?,
            position: path(x, y),
            health: health.amount(LENGTH),
            can_be_hurt: can_be_hurt.is_set(),
            burn: burn.share(),
            mark: mark.countdown(),
            brands: brands.count(),
            plate: plates.get(&serial(id)).copied(),
        })
    });
    robots.collect()
}

fn laser(instant: Instant, reel: &Reel, tuning: &Tuning) -> Option<LaserState> {
    let [_, power, wait, fed, boost, reversing, anchor_phase, anchor_angle, phase, rate] =
        reel.laser.at(instant).next()?;
    let arms = reel.arms.at(instant).take(MAX_ARMS).map(|row| {
        let [_, x, y, inner, outer, start, speed, motion, stroke, rest, orbit, orbit_speed] = row;
        let modest = |cell: Cell| cell.signed(FINE).clamp(-4.0, 4.0);
        Some(ArmDesign {
            pivot: [x, y].map(modest),
            inner: modest(inner),
            outer: modest(outer),
            start_degrees: start.signed(FINE),
            speed: modest(speed),
            motion: motion.listed()?,
            stroke_degrees: stroke.amount(FINE).max(1.0),
            rest: rest.amount(FINE).min(0.99),
            orbit_radius: modest(orbit),
            orbit_speed: modest(orbit_speed),
        })
    });
    let carried = reel.carried.at(instant).next().map(|[id, x, y, inner, outer, speed, slots, lit]| {
        let slots = (slots.count() as usize).clamp(1, MAX_ARMS);
        let (radii, lit) = ([inner.length(), outer.length()], (lit.count() as usize).min(slots));
        Carried { carrier: serial(id), position: path(x, y), radii, speed: speed.signed(FINE), slots, lit }
    });
    let mut laser = LaserState {
        arms: Vec::new(),
        power: *[Power::On, Power::Held, Power::Dark, Power::Relighting(wait.countdown())]
            .get(power.count() as usize)?,
        fed: fed.amount(FINE),
        boost: boost.amount(FINE),
        reversing: reversing.countdown(),
        carried,
        pattern: Pattern { arms: arms.collect::<Option<_>>()? },
        anchor: Anchor { phase: anchor_phase.whole() as f64 / FINE, angle: anchor_angle.whole() as f64 / FINE },
        phase: phase.smooth(FINE),
        rate: rate.signed(FINE).into(),
    };
    laser.arms = laser.forecast(0.0, tuning).collect();
    (!laser.pattern.arms.is_empty()).then_some(laser)
}

fn beams(instant: Instant, reel: &Reel) -> Option<Beams> {
    let mut beams = Beams::default();
    for [_, ax, ay, bx, by] in reel.beams.at(instant) {
        let (start, end) = (path(ax, ay), path(bx, by));
        let (before, now) = (end.before - start.before, end.now - start.now);
        let radians = ops::atan2(before.perp_dot(now), before.dot(now));
        let sweep =
            Sweep::new(Straight::segment(start.before, end.before), start.before, radians).shifted(start.stride());
        beams.swept.push(Beam::new(sweep, [0.0, 1.0], BeamKind::Laser, [None; 2]));
        beams.now.push(Straight::segment(start.now, end.now));
    }
    beams.warnings.extend(reel.warnings.at(instant).map(|[_, ax, ay, bx, by, seconds]| Warning {
        line: Straight::segment(point(ax, ay), point(bx, by)),
        seconds: seconds.amount(SHARE),
    }));
    (!beams.now.is_empty()).then_some(beams)
}
