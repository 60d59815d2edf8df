//! What each cue looks like.

use super::{
    particles::{Particle, Shape},
    spawn::Effects,
};
use crate::{
    client::{art::seat_tone, view::prelude::*},
    model::{Gear, Role, Ship, Upgrade},
    snapshot::{Fatality, HeroSnapshot, Kill},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_cues, show_scene_cues).chain().in_set(Draw::Prepare));
}

fn show_cues(snapshot: Res<Snapshot>, mut cues: MessageReader<TimedCue>, mut effects: Effects) {
    // In a huge crowd, more hits and kills than these in a frame would only push each other's particles out.
    const MOST_HITS: u32 = 30;
    const MOST_KILLS: u32 = 12;
    let mut hits = 0;
    let mut kills = 0;
    for &TimedCue { cue, .. } in cues.read() {
        match cue {
            Cue::Hit { .. } if hits >= MOST_HITS => continue,
            Cue::Killed(_) | Cue::Fed(_) if kills >= MOST_KILLS => continue,
            Cue::Hit { .. } => hits += 1,
            Cue::Killed(_) => kills += 1,
            _ => {}
        }
        show_cue(cue, &snapshot, &mut effects);
    }
}

fn show_cue(cue: Cue, snapshot: &Snapshot, effects: &mut Effects) {
    let tuning = &snapshot.tuning;
    let hero = snapshot.own_hero().position.now;
    match cue {
        Cue::Fired { seat, shot } => show_shot(shot, snapshot.hero(seat), snapshot.is_party(), effects),
        Cue::Hit { at, direct, .. } => effects.particles.sparks(at, if direct { 7 } else { 2 }, 300.0, Tone::Hero),
        Cue::Killed(kill) => show_kill(kill, snapshot.score.chain, effects),
        Cue::Fed(at) => show_feeding(at, snapshot, effects),
        Cue::Dashed { from, direction, .. } => effects.burst(from - 12.0 * direction, 44.0, 6, Tone::Hero),
        Cue::Crossed { at, .. } => show_crossing(at, effects),
        Cue::Touched { at, .. } => {
            effects.burst(at, 54.0, 16, Tone::Danger);
            effects.shake(0.7);
        }
        Cue::HeroDied(Fatality { at, .. }) => show_hero_death(at, effects),
        Cue::Rescued { at, .. } => effects.burst(at, 170.0, 36, Tone::White),
        Cue::Entered { seat, at } => effects.burst(at, 130.0, 16, seat_tone(seat)),
        Cue::LineCut(at) => effects.burst(at, 46.0, 10, Tone::Hero),
        Cue::PackDropped(at) => effects.burst(at, 120.0, 0, Tone::Violet),
        Cue::MoveCalled(_) => effects.burst(Vec2::ZERO, 160.0, 0, Tone::Danger),
        Cue::RoundEnded => effects.shake(0.6),
        Cue::Collected { at, .. } => effects.burst(at, 22.0, 0, Tone::Gold),
        Cue::Charged => {
            for hero in snapshot.flying() {
                effects.burst(hero.position.now, 90.0, 14, Tone::Gold);
            }
        }
        Cue::Arrived { kind: RobotKind::Mite, .. } => {}
        Cue::Arrived { kind, at } => effects.burst(at, 2.6 * tuning.body(kind).radius, 3, Tone::Violet),
        Cue::Blast { at, radius } => {
            effects.burst(at, radius, 30, Tone::Danger);
            effects.flashes.start(at, Tone::Danger, radius);
            effects.shake(0.6);
        }
        Cue::Bitten { at, .. } => {
            effects.explode(at, 1.2, None);
            effects.scatter_armour(at, 12, 620.0);
            effects.shake(0.6);
        }
        // The Overseer's reverse earns nothing, so it is not celebrated.
        Cue::Reversed if snapshot.rounds.is_some() => effects.shake(0.5),
        Cue::Reversed => {
            effects.burst(Vec2::ZERO, tuning.arena.radius, 40, Tone::Gold);
            effects.flashes.start(Vec2::ZERO, Tone::Gold, 0.0);
            effects.shake(0.7);
        }
        Cue::BossPhase => {
            for boss in &snapshot.bosses {
                show_boss_phase(boss_position(boss.kind, snapshot), effects);
            }
        }
        Cue::Act { kind: RobotKind::Mite, at, .. } => effects.burst(at, 30.0, 5, Tone::Danger),
        // A warning is drawn from the attack itself.
        Cue::Act { act: "warn", .. } => {}
        Cue::Act { kind: RobotKind::Strider | RobotKind::Mason, act: "attack", at } => {
            effects.burst(at, 110.0, 18, Tone::White);
            effects.scatter_armour(at, 6, 380.0);
            effects.shake(0.55);
        }
        Cue::Act { act: "attack", .. } => effects.shake(0.35),
        Cue::PillarFell { at, has_melted } => {
            effects.burst(at, 80.0, 22, Tone::White);
            effects.scatter_armour(at, 12, if has_melted { 160.0 } else { 560.0 });
        }
        Cue::Teleported { at, .. } => effects.burst(at, 80.0, 14, Tone::Hero),
        Cue::CoreHit(at) => effects.burst(at, 70.0, 6, Tone::Mint),
        Cue::Act { kind, at, .. } => effects.burst(at, 3.0 * tuning.body(kind).radius, 0, Tone::White),
        Cue::Worked { seat, gear, at } => show_work(gear, at, snapshot.hero(seat), effects),
        Cue::VentFlared => effects.shake(0.5),
        Cue::Withdrawn(at) => effects.burst(at, 44.0, 3, Tone::Violet),
        Cue::Chosen { at, .. } => effects.burst(at, 200.0, 50, Tone::Gold),
        Cue::LessonPassed => effects.burst(hero, 130.0, 24, Tone::Gold),
        Cue::WaveBegan | Cue::OvertimeBegan | Cue::WaveCleared => {}
        Cue::VentWarned | Cue::Scored { .. } => {}
        Cue::Grazed { .. } | Cue::ReverseCalled { .. } | Cue::PatternAnnounced => {}
    }
}

/// Most gear is seen in its snare or on the ship. These few have a moment of their own.
fn show_work(gear: Gear, at: Vec2, hero: &HeroSnapshot, effects: &mut Effects) {
    let from = hero.position.now;
    match gear {
        Gear::Ship(Ship::Scythe) => {
            effects.particles.add(Particle::new(Shape::Streak { to: at, half_width: 40.0 }, from, Tone::White, 0.3));
        }
        Gear::Ship(Ship::Sower) => effects.burst(at, hero.loadout.cannon.zones().reach(), 14, Tone::Hero),
        Gear::Upgrade(Upgrade::SecondWind) => effects.burst(at, 170.0, 16, Tone::Gold),
        Gear::Upgrade(Upgrade::Encore) => effects.particles.add(Particle::spark(at, 3.5 * (from - at), Tone::Gold)),
        Gear::Upgrade(Upgrade::Pierce) => {
            for fraction in [0.25, 0.5, 0.75, 1.0] {
                effects.particles.add(Particle::ring(from.lerp(at, fraction), 24.0, Tone::Hero, 0.25));
            }
        }
        _ => {}
    }
}

fn show_shot(shot: Straight, hero: &HeroSnapshot, is_party: bool, effects: &mut Effects) {
    let HeroSnapshot { seat, ref loadout, .. } = *hero;
    let from = Vec2::from(shot.start());
    let to = Vec2::from(shot.end());
    if loadout.ship == Ship::Sower {
        effects.particles.add(Particle::new(Shape::Ember { to }, from, seat_tone(seat), 0.12));
        return;
    }
    // Four players' haze would run together, and each has to know their own shots.
    if is_party {
        effects.particles.add(Particle::new(Shape::Shot { to, seat }, from, seat_tone(seat), 0.22));
        return;
    }
    let streak = Shape::Streak { to, half_width: 0.6 * loadout.cannon.zones().reach() };
    let muzzle = from.move_towards(to, 34.0);
    effects.particles.add(Particle::new(streak, from, Tone::Hero, 0.22));
    effects.particles.add(Particle::ring(muzzle, 20.0, Tone::Hero, 0.16));
    effects.particles.sparks(to, 5, 260.0, Tone::Hero);
}

/// A marked robot blows up, and more so along a chain. An unmarked one only falls apart.
fn show_kill(kill: Kill, chain: u32, effects: &mut Effects) {
    const LINKS_TO_FULL_SIZE: f32 = 30.0;
    // Mites die by the dozen, so each is small, and shakes nothing.
    if kill.kind == RobotKind::Mite {
        let tone = if kill.is_marked() { Tone::Gold } else { Tone::Violet };
        effects.particles.sparks(kill.at, 4, 380.0, tone);
        if kill.is_marked() {
            effects.fires.ignite(kill.at, 70.0, None);
        }
        return;
    }
    if kill.kind.role() == Role::Part && !kill.is_marked() {
        effects.explode(kill.at, 0.9, None);
    }
    let armour_speed = if kill.is_marked() { 460.0 } else { 190.0 };
    effects.scatter_armour(kill.at, 6, armour_speed);
    if kill.is_marked() {
        let growth = (chain as f32 / LINKS_TO_FULL_SIZE).min(1.0);
        let scale = if kill.is_meal() { 1.0 + 0.4 * growth } else { 0.55 };
        effects.explode(kill.at, scale, Some(kill.kind));
        effects.shake(0.2 + 0.3 * growth);
    }
}

/// An ember runs down the nearest arm to its pivot.
fn show_feeding(at: Vec2, snapshot: &Snapshot, effects: &mut Effects) {
    let nearest = snapshot.laser.arms.iter().min_by(|a, b| a.line().distance(at).total_cmp(&b.line().distance(at)));
    let pivot = nearest.map_or(Vec2::ZERO, |arm| arm.pivot);
    effects.particles.add(Particle::new(Shape::Ember { to: pivot }, at, Tone::Danger, 0.22));
}

fn show_crossing(at: Vec2, effects: &mut Effects) {
    effects.particles.add(Particle::new(Shape::Star { ray_length: 130.0 }, at, Tone::Hero, 0.25));
    effects.burst(at, 110.0, 30, Tone::White);
    effects.flashes.start(at, Tone::Hero, 0.0);
    effects.shake(0.45);
}

fn show_hero_death(at: Vec2, effects: &mut Effects) {
    effects.burst(at, 190.0, 60, Tone::Hero);
    effects.scatter_armour(at, 10, 420.0);
    effects.flashes.start(at, Tone::Danger, 240.0);
    effects.shake(1.0);
}

fn show_boss_phase(at: Vec2, effects: &mut Effects) {
    effects.explode(at, 1.8, None);
    effects.scatter_armour(at, 24, 700.0);
    effects.flashes.start(at, Tone::White, 260.0);
    effects.shake(1.0);
}

fn show_scene_cues(snapshot: Res<Snapshot>, mut scene_cues: MessageReader<SceneCue>, mut effects: Effects) {
    let arena_radius = snapshot.tuning.arena.radius;
    for &scene_cue in scene_cues.read() {
        match scene_cue {
            SceneCue::Milestone(at) => effects.flashes.start(at, Tone::Gold, 0.0),
            SceneCue::WaveCleared => {
                for outward in spokes(12, PI / 12.0) {
                    effects.burst(outward * arena_radius, 60.0, 8, Tone::Gold);
                }
                effects.flashes.start(snapshot.own_hero().position.now, Tone::Gold, 0.0);
            }
            SceneCue::BossEntered(kind) => {
                let at = boss_position(kind, &snapshot);
                effects.burst(at, arena_radius, 70, Tone::Violet);
                effects.flashes.start(at, Tone::Violet, 260.0);
                effects.shake(1.0);
            }
            SceneCue::NewSector(_) => effects.shake(0.8),
        }
    }
}

/// Where the boss is, or the middle of the arena if the boss has already gone.
fn boss_position(kind: RobotKind, snapshot: &Snapshot) -> Vec2 {
    snapshot.boss(kind).and_then(|boss| snapshot.body_of(boss)).map_or(Vec2::ZERO, |body| body.position.now)
}
