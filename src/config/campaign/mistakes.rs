//! What can be wrong with a wave whose keys each hold a value that is allowed.

use std::fmt::Display;

use super::{
    contents::Campaign,
    wave::{MOST_WAVE_FIXTURES, Wave},
};
use crate::{
    config::{
        toml::{closest, excerpt},
        values::why_not_scalable,
    },
    model::{FixtureDesign, FixtureKind, RobotKind, Role, Upgrade},
};

const MOST_SCALED_KEYS: usize = 32;

/// A key, and the rest of the sentence that says what is wrong with it.
pub(super) struct Mistake {
    pub key: String,
    pub problem: String,
}

impl Mistake {
    pub fn new(key: impl Into<String>, problem: impl Display) -> Self {
        Self { key: key.into(), problem: problem.to_string() }
    }

    /// The same mistake, whose key is in the table of this name.
    pub fn within(self, table: &str) -> Self {
        Self { key: format!("{table}{}", self.key), ..self }
    }
}

pub(super) fn not_one_of<'a>(written: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    let hint = closest(written, names.clone()).map(|name| format!("; did you mean `{}`?", excerpt(name)));
    let list: Vec<_> = names.map(excerpt).collect();
    format!("must be one of {}, not `{}`{}", list.join(", "), excerpt(written), hint.unwrap_or_default())
}

impl Campaign {
    pub(super) fn check_wave(&self, wave: &Wave) -> Result<(), Mistake> {
        if wave.packs.is_empty() && !wave.has_boss() && wave.goal.is_none() {
            return Err(Mistake::new("", "needs `packs` or a `boss`, or else a `goal`"));
        }
        if wave.medals.is_some_and(|medals| !medals.are_in_order()) {
            return Err(Mistake::new(".medals", "must get harder from `bronze` to `silver` to `gold`"));
        }
        check_bosses(wave)?;
        check_scale(wave)?;
        check_build(&wave.build)?;
        check_fixtures(&wave.fixtures)?;
        self.check_patterns(wave)
    }

    fn check_patterns(&self, wave: &Wave) -> Result<(), Mistake> {
        let later = wave.later_phases.iter().zip(1..).map(|(name, number)| (format!(".later_phases[{number}]"), name));
        for (key, name) in [(".pattern".into(), &wave.pattern)].into_iter().chain(later) {
            let Some(pattern) = self.find_pattern(name) else {
                return Err(Mistake::new(key, not_one_of(name, self.patterns.iter().map(|(name, _)| name.as_str()))));
            };
            if wave.packs.iter().any(|pack| pack.robot == RobotKind::Winder) && !pattern.suits_winders() {
                return Err(Mistake::new(key, "must have a single arm on the hub, because the wave has winders"));
            }
        }
        Ok(())
    }
}

fn check_bosses(wave: &Wave) -> Result<(), Mistake> {
    if let Some(other) = wave.bosses.iter().find(|kind| !kind.role().is_boss()) {
        let bosses = RobotKind::ALL.iter().filter(|kind| kind.role().is_boss()).map(|kind| kind.name());
        return Err(Mistake::new(".boss", not_one_of(other.name(), bosses)));
    }
    match wave.bosses[..] {
        [] if !wave.later_phases.is_empty() => Err(Mistake::new(".later_phases", "needs a `boss`")),
        [one, other] if one == other => Err(Mistake::new(".boss", "must name two different bosses")),
        [one, other] if one.role() == Role::HubBoss && other.role() == Role::HubBoss => {
            Err(Mistake::new(".boss", "cannot have both the warden and the crown, since each takes the hub"))
        }
        _ => Ok(()),
    }
}

fn check_build(build: &[Upgrade]) -> Result<(), Mistake> {
    for upgrade in build {
        let top_level = upgrade.top_level();
        if build.iter().filter(|&other| other == upgrade).count() > top_level as usize {
            return Err(Mistake::new(".build", format!("names `{upgrade}` too often: its top level is {top_level}")));
        }
    }
    Ok(())
}

fn check_scale(wave: &Wave) -> Result<(), Mistake> {
    if wave.scale.len() > MOST_SCALED_KEYS {
        return Err(Mistake::new(".scale", format!("must hold at most {MOST_SCALED_KEYS} keys")));
    }
    for key in wave.scale.keys() {
        if let Some(problem) = why_not_scalable(key) {
            return Err(Mistake::new(format!(".scale.{key}"), problem));
        }
    }
    Ok(())
}

fn check_fixtures(fixtures: &[FixtureDesign]) -> Result<(), Mistake> {
    let mut unpaired = None;
    let mut count = fixtures.len();
    for (fixture, number) in fixtures.iter().zip(1..) {
        check_fixture(fixture).map_err(|mistake| mistake.within(&format!(".fixtures[{number}]")))?;
        match (fixture.kind, fixture.to) {
            (FixtureKind::Portal, None) => unpaired = unpaired.xor(Some(number)),
            (FixtureKind::Portal, Some(_)) => count += 1,
            _ => {}
        }
    }
    if let Some(number) = unpaired {
        let problem = "is a portal with no partner; add another, or give this one a `to`";
        return Err(Mistake::new(format!(".fixtures[{number}]"), problem));
    }
    if count > MOST_WAVE_FIXTURES {
        let problem = format!("must hold at most {MOST_WAVE_FIXTURES}, and a portal with a `to` counts as two");
        return Err(Mistake::new(".fixtures", problem));
    }
    Ok(())
}

fn check_fixture(fixture: &FixtureDesign) -> Result<(), Mistake> {
    let own_keys = [
        (".melt_seconds", fixture.melt_seconds, FixtureKind::Pillar),
        (".scale", fixture.scale, FixtureKind::Lens),
        (".speed", fixture.speed, FixtureKind::Belt),
        (".health", fixture.health, FixtureKind::Core),
    ];
    for (key, value, kind) in own_keys {
        if value.is_some() && fixture.kind != kind {
            return Err(Mistake::new(key, format!("is only for a {kind}, and this is a {}", fixture.kind)));
        }
    }
    match (fixture.kind, fixture.to) {
        (FixtureKind::Belt, Some(_)) => {
            Err(Mistake::new(".to", "is not for a belt, which is the whole ring that passes through `at`"))
        }
        (FixtureKind::Mirror | FixtureKind::Lens | FixtureKind::Portal, Some(to)) if to == fixture.at => {
            Err(Mistake::new(".to", format!("must differ from `at` for a {}", fixture.kind)))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_slots(waves: &[Wave]) -> Result<(), Mistake> {
    for (wave, number) in waves.iter().zip(1..) {
        let before = wave.slot - 1;
        if before > 0 && waves.iter().all(|other| other.slot != before) {
            let problem = format!("is {}, but no wave has slot {before}", wave.slot);
            return Err(Mistake::new(format!("waves[{number}].slot"), problem));
        }
    }
    Ok(())
}
