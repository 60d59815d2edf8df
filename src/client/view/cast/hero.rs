//! The hero, with its trail, its gauges and its laser sight.

use std::collections::VecDeque;

use crate::client::{
    display::Cursor,
    run::{Controls, LiveRun},
    view::{
        effects::{Particle, Particles},
        prelude::*,
    },
};

const TRAIL_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Footprints>()
        .add_systems(Update, (draw_trail, draw_ship).chain().after(Draw::Effects).before(Draw::Warnings))
        .add_systems(
            Update,
            (draw_gauges, draw_graze, draw_crosshair.run_if(not(in_state(Stage::Borrowed)))).chain().in_set(Draw::Hero),
        )
        .add_observer(|_: On<SceneCut>, mut trail: ResMut<Footprints>| trail.0.clear());
}

/// Newest first.
#[derive(Resource, Default)]
struct Footprints(VecDeque<Footprint>);

struct Footprint {
    at: Vec2,
    age: f32,
    is_dash: bool,
}

/// Where the hero died, while the picture stays on that. The rules have already respawned it.
fn wreck(clock: &Clock, stage: &State<Stage>) -> Option<Vec2> {
    clock.hit_stop.death.filter(|_| !clock.is_running && *stage != Stage::Lab).map(|death| death.at)
}

fn draw_trail(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    sheets: Res<SpriteSheets>,
    mut trail: ResMut<Footprints>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    let (hero, tuning, trail) = (snapshot.hero(), &snapshot.tuning, &mut trail.0);
    let at = hero.position.during(clock.tick_fraction);
    trail.iter_mut().for_each(|print| print.age += clock.delta);
    // A respawn is no journey.
    let has_jumped = trail.front().is_some_and(|print| print.at.distance(at) > tuning.dash.distance);
    trail.retain(|print| print.age < TRAIL_SECONDS && !has_jumped);
    if trail.front().is_none_or(|print| print.at.distance(at) > 9.0) {
        trail.push_front(Footprint { at, age: 0.0, is_dash: hero.is_dashing });
    }
    sketch.on(Layer::Floor).strip(trail.iter().zip(trail.iter().skip(1)).map(|(print, older)| {
        let left = 1.0 - print.age / TRAIL_SECONDS;
        let across = (print.at - older.at).normalize_or_zero().perp() * 14.0 * left;
        [(-1.0, 0.0), (0.0, 0.9), (1.0, 0.0)]
            .map(|(side, glow)| (print.at + across * side, Tone::Hero.light(glow * left)))
    }));
    for print in trail.iter().filter(|print| print.is_dash) {
        let ghost = sheets.ship(snapshot.setup.ship).pose(1.4 * tuning.hero.radius, SpriteVariant::Plain, 0.0);
        stamps.put_faded(
            ghost,
            Depth::Fire.facing(print.at, hero.aim.to_angle()),
            0.6 * (1.0 - print.age / TRAIL_SECONDS),
        );
    }
}

/// Its dark disc sets it apart from any crowd or fire, but lies under everything that can hurt it.
fn draw_ship(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    stage: Res<State<Stage>>,
    sheets: Res<SpriteSheets>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    let (Snapshot { tuning, beams, .. }, hero) = (&*snapshot, snapshot.hero());
    let at = wreck(&clock, &stage).unwrap_or(hero.position.during(clock.tick_fraction));
    let ship = sheets.ship(snapshot.setup.ship).pose(
        1.55 * tuning.hero.radius,
        if hero.is_dashing { SpriteVariant::White } else { SpriteVariant::Plain },
        3.0 * clock.seconds,
    );
    stamps.put(ship, Depth::Hero.facing(at, hero.aim.to_angle()));
    sketch.on(Layer::Top).disc(at, 3.4, Tone::White);
    if wreck(&clock, &stage).is_none() {
        let (pen, sight) = (sketch.on(Layer::Low), Vec2::from(tuning.shot(at, hero.aim, &beams.now).end()));
        pen.line(at, sight, 1.3, Tone::Hero.at(if hero.reload.is_running() { 0.3 } else { 0.5 }));
        pen.line(sight - hero.aim.perp() * 5.0, sight + hero.aim.perp() * 5.0, 1.6, Tone::Hero.at(0.7));
        let rim = tuning.hero.radius + 24.0;
        pen.fan(
            at,
            [0.0, TAU],
            &[
                (0.0, Tone::Void.at(0.85)),
                (rim, Tone::Void.at(0.85)),
                (rim + 1.0, Tone::Hero.light(0.45)),
                (rim + 26.0, Tone::Hero.light(0.0)),
            ],
        );
    }
}

/// The gauges that matter in a hurry are repeated where the player is looking.
fn draw_gauges(snapshot: Res<Snapshot>, clock: Res<Clock>, stage: Res<State<Stage>>, mut sketch: ResMut<Sketch>) {
    if wreck(&clock, &stage).is_some() {
        return;
    }
    let (tuning, hero, pen) = (&snapshot.tuning, snapshot.hero(), sketch.on(Layer::Top));
    let (at, rim) = (hero.position.during(clock.tick_fraction), tuning.hero.radius + 24.0);
    let from_top = |share: f32| [PI / 2.0, PI / 2.0 + TAU * share.min(1.0)];
    let shield = hero.shield / tuning.hero.shield;
    pen.arc(at, rim, from_top(shield), 3.0, if shield > 0.3 { Tone::Hero } else { Tone::Danger });
    if hero.dash_cooldown.is_running() {
        pen.arc(
            at,
            rim - 5.0,
            from_top(hero.dash_cooldown.seconds_left() / tuning.dash.cooldown_seconds),
            2.0,
            Tone::Dim,
        );
    }
    if hero.charge >= 1.0 || hero.burn > 0.0 {
        pen.arc(at, rim + 6.0, from_top(hero.charge), 3.0, Tone::Gold);
    }
    if hero.protection.is_running() {
        pen.ring(at, rim + 10.0 + 22.0 * hero.protection.seconds_left().min(2.0), 2.0, Tone::White.at(0.8));
    }
}

/// Charge is seen to leap from the beam to the hero.
fn draw_graze(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
) {
    const KINKS: u32 = 6;
    if !clock.is_running || !snapshot.cues.iter().any(|cue| matches!(cue, Cue::Grazed(_))) {
        return;
    }
    let at = snapshot.hero().position.during(clock.tick_fraction);
    let source = Vec2::from(snapshot.beams.nearest(at).closest_point(at))
        .move_towards(at, snapshot.tuning.laser.kill_radius + 3.0);
    let across = (at - source).normalize_or_zero().perp();
    for bolt in [0.0, 0.37] {
        let seed = (clock.seconds * 20.0).floor() % 500.0 + bolt;
        let kink = |kink: u32| {
            let share = kink as f32 / KINKS as f32;
            source.lerp(at, share) + across * 50.0 * (1.0 - share) * (jitter(seed + share) - 0.5)
        };
        (0..KINKS).for_each(|step| sketch.on(Layer::Low).line(kink(step), kink(step + 1), 2.6, Tone::Gold));
    }
    for _ in 0..particles.due(70.0, clock.delta) {
        let from = source + across * particles.between(-60.0, 60.0);
        particles.add(Particle::spark(from, 5.0 * (at - from), Tone::Gold));
    }
}

fn draw_crosshair(cursor: Res<Cursor>, controls: Res<Controls>, live_run: Res<LiveRun>, mut sketch: ResMut<Sketch>) {
    if let Some(target) = cursor.at.filter(|_| controls.is_aiming_by_mouse && !live_run.is_played_by_bot()) {
        sketch.on(Layer::Top).ring(target, 9.0, 1.6, Tone::Hero);
    }
}
