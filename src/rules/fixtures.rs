//! Fixtures come and go with their wave. In between, a pillar melts under the beam and a core wears under the robots.

use super::{
    bodies::Blow,
    events::{BomberExploded, ChoiceBegan, CoverDropped, DeckOrdered, PillarOrdered, RunEnded},
    laser::FixtureStruck,
    prelude::*,
    waves::Waves,
};
use crate::{
    model::{Fixture, FixtureKind, FixtureStage, Maker, Role},
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    let has_fixtures = |deck: Res<Deck>| !deck.is_bare();
    app.track_resource::<Deck>()
        .add_systems(
            Tick,
            (melt_pillars, burst_on_cores, rise_and_sink).chain().in_set(Step::Fixtures).run_if(has_fixtures),
        )
        .add_observer(lay_out_wave)
        .add_observer(add_pillar)
        .add_observer(break_pillars)
        .add_observer(drop_cover)
        // The laser is dark during a choice, and every offer must be within reach.
        .add_observer(|_: On<ChoiceBegan>, mut deck: ResMut<Deck>| *deck = Deck::default());
}

fn sink(fixture: &mut Fixture, tuning: &Tuning) {
    if fixture.stage == FixtureStage::Standing {
        fixture.stage = FixtureStage::Sinking(Countdown::new(tuning.laser.change_warning_seconds));
    }
}

/// Takes away those that `is_gone` picks, and makes the deck afresh if it picks any.
fn remove(deck: &mut Deck, is_gone: impl Fn(&Fixture) -> bool) {
    if deck.fixtures().iter().any(&is_gone) {
        *deck = Deck::new(deck.fixtures().iter().filter(|fixture| !is_gone(fixture)).copied().collect());
    }
}

/// The old fixtures sink while the new ones rise, so no beam is ever somewhere that it was not announced.
fn lay_out_wave(_: On<DeckOrdered>, tuning: Res<Tuning>, waves: Res<Waves>, mut deck: ResMut<Deck>) {
    let stage = FixtureStage::Rising(Countdown::new(tuning.laser.change_warning_seconds));
    let mut fixtures = Fixture::laid_out(&waves.design.fixtures, &tuning);
    for fixture in &mut fixtures {
        fixture.stage = stage;
    }
    // A portal could lose its partner to the limit on fixtures, and casts no shadow to trust. So only solids linger.
    for mut old in deck.fixtures().iter().copied().filter(|old| old.is_up() && old.kind.is_solid()) {
        sink(&mut old, &tuning);
        fixtures.push(old);
    }
    *deck = Deck::new(fixtures);
}

/// Only so much rubble stands at once, and the oldest makes way.
fn add_pillar(ordered: On<PillarOrdered>, tuning: Res<Tuning>, mut deck: ResMut<Deck>) {
    let mut fixtures = deck.fixtures().to_vec();
    fixtures.push(ordered.0);
    let newest_rubble_first = fixtures.iter_mut().rev().filter(|fixture| fixture.maker == Maker::Rubble);
    for old in newest_rubble_first.skip(tuning.robots.mason.rubble as usize) {
        sink(old, &tuning);
    }
    *deck = Deck::new(fixtures);
}

fn drop_cover(_: On<CoverDropped>, tuning: Res<Tuning>, mut deck: ResMut<Deck>) {
    remove(&mut deck, |fixture| fixture.maker == Maker::Cover && !fixture.is_up());
    for cover in deck.fixtures_mut().iter_mut().filter(|fixture| fixture.maker == Maker::Cover) {
        sink(cover, &tuning);
    }
}

/// A blast breaks what the mason has built. A wave's own pillars are part of the station, and stand.
fn break_pillars(blast: On<BomberExploded>, tuning: Res<Tuning>, mut deck: ResMut<Deck>, mut cues: MessageWriter<Cue>) {
    let breaks = |pillar: &Fixture| {
        pillar.maker != Maker::Wave && pillar.is_up() && pillar.distance(blast.0) <= tuning.robots.bomber.blast_radius
    };
    for pillar in deck.fixtures().iter().filter(|pillar| breaks(pillar)) {
        cues.write(Cue::PillarFell { at: pillar.middle(), has_melted: false });
    }
    remove(&mut deck, breaks);
}

fn melt_pillars(
    tuning: Res<Tuning>,
    mut deck: ResMut<Deck>,
    mut strikes: ResMut<Messages<FixtureStruck>>,
    mut cues: MessageWriter<Cue>,
) {
    for FixtureStruck { place, fraction } in strikes.drain() {
        let pillar = &mut deck.fixtures_mut()[place];
        if pillar.kind == FixtureKind::Pillar && pillar.strength > 0.0 {
            pillar.wear += fraction * tuning.tick_seconds() / pillar.strength;
        }
    }
    let has_melted = |pillar: &Fixture| pillar.kind == FixtureKind::Pillar && pillar.wear >= 1.0;
    for pillar in deck.fixtures().iter().filter(|pillar| has_melted(pillar)) {
        cues.write(Cue::PillarFell { at: pillar.middle(), has_melted: true });
    }
    remove(&mut deck, has_melted);
}

/// A robot that reaches a core bursts on it, as a mite does on a hero. A marked one is harmless.
fn burst_on_cores(
    mut commands: Commands,
    tuning: Res<Tuning>,
    mut deck: ResMut<Deck>,
    mut robots: Query<(&Robot, &Position, &Mark, &mut Health)>,
    mut cues: MessageWriter<Cue>,
) {
    /// A body stops a hair short of a solid.
    const REACH: f32 = 1.0;
    let is_guarded = |core: &&mut Fixture| core.kind == FixtureKind::Core && core.stage == FixtureStage::Standing;
    for core in deck.fixtures_mut().iter_mut().filter(is_guarded) {
        // Whole numbers add up alike in any order of the query.
        let mut mites = 0;
        let mut others = 0;
        for (robot, position, mark, mut health) in &mut robots {
            let is_there = core.distance(position.now) <= robot.body(&tuning).radius + REACH;
            if is_there && robot.kind.role() == Role::Troop && !mark.is_set() && health.is_alive() {
                health.kill(Blow { cause: Cause::Robot, time: 1.0, beam: None });
                if robot.kind == RobotKind::Mite {
                    mites += 1;
                } else {
                    others += 1;
                }
            }
        }
        if mites + others > 0 {
            let damage = tuning.fixtures.core_damage * (others as f32 + mites as f32 * tuning.robots.mite.sting);
            core.wear = (core.wear + damage / core.strength).min(1.0);
            cues.write(Cue::CoreHit(core.middle()));
        }
        if core.wear >= 1.0 {
            commands.trigger(RunEnded(Outcome::Lost));
        }
    }
}

fn rise_and_sink(tuning: Res<Tuning>, mut deck: ResMut<Deck>) {
    let mut has_any_risen = false;
    for fixture in deck.fixtures_mut() {
        match &mut fixture.stage {
            FixtureStage::Rising(wait) => {
                wait.tick(&tuning);
                if !wait.is_running() {
                    fixture.stage = FixtureStage::Standing;
                    has_any_risen = true;
                }
            }
            FixtureStage::Sinking(wait) => {
                wait.tick(&tuning);
            }
            FixtureStage::Standing => {}
        }
    }
    if has_any_risen {
        *deck = Deck::new(deck.fixtures().to_vec());
    }
    remove(&mut deck, |fixture| matches!(fixture.stage, FixtureStage::Sinking(wait) if !wait.is_running()));
}
