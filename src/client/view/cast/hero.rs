//! Draws each hero, with its trail, its gauges and its laser sight.

use std::collections::VecDeque;

use crate::{
    client::{
        art::seat_tone,
        display::Cursor,
        run::{Controls, LiveRun},
        view::{
            effects::{Particle, Particles},
            livery::draw_pattern,
            prelude::*,
        },
    },
    config::campaign::Verb,
    model::{MOST_SEATS, Seat},
    snapshot::HeroSnapshot,
};

const TRAIL_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trails>()
        .add_systems(Update, (draw_trails, draw_ships).chain().after(Draw::Effects).before(Draw::Warnings))
        .add_systems(
            Update,
            (draw_gauges, draw_grazes, draw_crosshair.run_if(not(in_state(Stage::Borrowed))))
                .chain()
                .in_set(Draw::Hero),
        )
        .add_observer(|_: On<SceneCut>, mut trails: ResMut<Trails>| *trails = default());
}

/// A trail for each seat.
#[derive(Resource, Default)]
struct Trails([Trail; MOST_SEATS]);

/// Where a hero has just been.
#[derive(Default)]
struct Trail {
    /// The newest point comes first.
    points: VecDeque<TrailPoint>,
}

struct TrailPoint {
    at: Vec2,
    age: f32,
    is_dash: bool,
}

impl Trail {
    fn follow(&mut self, at: Vec2, is_dash: bool, delta: f32, dash_distance: f32, spacing: f32) {
        for point in &mut self.points {
            point.age += delta;
        }
        // Only a respawn moves the hero further than a dash, and a respawn leaves no trail.
        if self.points.front().is_some_and(|newest| newest.at.distance(at) > dash_distance) {
            self.points.clear();
        }
        self.points.retain(|point| point.age < TRAIL_SECONDS);
        if self.points.front().is_none_or(|newest| newest.at.distance(at) > spacing) {
            self.points.push_front(TrailPoint { at, age: 0.0, is_dash });
        }
    }
}

impl TrailPoint {
    /// The fraction of its life that the point has left, which falls from 1 to 0.
    fn life_left(&self) -> f32 {
        1.0 - self.age / TRAIL_SECONDS
    }
}

/// The radius of the shield's gauge round the hero, by which all else round the hero is placed.
pub(crate) fn gauge_radius(tuning: &Tuning) -> f32 {
    tuning.hero.radius + 24.0
}

/// Where the hero died, while the picture stands still on that death. The rules have already respawned the hero.
fn place_of_death(hero: &HeroSnapshot, clock: &Clock, stage: &State<Stage>) -> Option<Vec2> {
    if clock.is_running || *stage == Stage::Lab {
        return None;
    }
    clock.hit_stop.death.filter(|death| death.seat == hero.seat && death.is_in_view()).map(|death| death.at)
}

/// The first seat's trail is a ribbon of light, and the others' are in their patterns. A dash leaves afterimages.
fn draw_trails(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    sheets: Res<SpriteSheets>,
    mut trails: ResMut<Trails>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    for (hero, trail) in snapshot.heroes.iter().zip(&mut trails.0) {
        if !hero.presence.is_flying() {
            trail.points.clear();
            continue;
        }
        let is_ribbon = hero.seat == Seat::FIRST;
        trail.follow(
            hero.position.during(clock.tick_fraction),
            hero.is_dashing && hero.loadout.plate.is_none(),
            clock.delta,
            hero.loadout.dash.distance,
            if is_ribbon { 9.0 } else { 16.0 },
        );

        let neighbours = trail.points.iter().zip(trail.points.iter().skip(1));
        if is_ribbon {
            sketch.on(Layer::Floor).strip(neighbours.map(|(point, older)| {
                let left = point.life_left();
                let across = (point.at - older.at).normalize_or_zero().perp() * 14.0 * left;
                let profile = [(-1.0, 0.0), (0.0, 0.9), (1.0, 0.0)];
                profile.map(|(side, glow)| (point.at + across * side, Tone::Hero.light(glow * left)))
            }));
        } else {
            for (point, older) in neighbours {
                let left = point.life_left();
                draw_pattern(
                    hero.seat,
                    [older.at, point.at],
                    12.0 + 10.0 * left,
                    left.sqrt(),
                    sketch.on(Layer::Sparks),
                );
            }
        }

        let sheet = sheets.ship(hero.loadout.ship);
        for point in trail.points.iter().filter(|point| point.is_dash) {
            let afterimage = sheet.pose(1.4 * snapshot.tuning.hero.radius, SpriteVariant::Plain, 0.0);
            stamps.put_faded(afterimage, Depth::Fire.facing(point.at, hero.aim.to_angle()), 0.6 * point.life_left());
        }
    }
}

fn draw_ships(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    stage: Res<State<Stage>>,
    sheets: Res<SpriteSheets>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    for hero in snapshot.flying() {
        let died_at = place_of_death(hero, &clock, &stage);
        let at = died_at.unwrap_or(hero.position.during(clock.tick_fraction));

        let variant = if hero.is_dashing { SpriteVariant::White } else { SpriteVariant::Plain };
        let ship =
            sheets.ship(hero.loadout.ship).pose(1.55 * snapshot.tuning.hero.radius, variant, 3.0 * clock.seconds);
        stamps.put(ship, Depth::Hero.facing(at, hero.aim.to_angle()));
        sketch.on(Layer::Top).disc(at, 3.4, Tone::White);

        if died_at.is_none() {
            let pen = sketch.on(Layer::Low);
            draw_sight(hero, at, &snapshot, pen);
            draw_dark_disc(at, gauge_radius(&snapshot.tuning), seat_tone(hero.seat), pen);
        }
    }
}

/// The laser sight ends in a bar, where a shot would end.
fn draw_sight(hero: &HeroSnapshot, at: Vec2, snapshot: &Snapshot, pen: &mut Pen) {
    if !snapshot.wave.design.allows(Verb::Fire) {
        return;
    }
    let legs = snapshot.tuning.legs(at, hero.aim, hero.loadout.cannon.range, snapshot.cover());
    let strength = if hero.reload.is_running() { 0.3 } else { 0.5 };
    for leg in &legs {
        pen.line(leg.start().into(), leg.end().into(), 1.3, seat_tone(hero.seat).at(strength));
    }
    if let Some(last) = legs.last() {
        let end = Vec2::from(last.end());
        let half_bar = (end - Vec2::from(last.start())).normalize_or(hero.aim).perp() * 5.0;
        pen.line(end - half_bar, end + half_bar, 1.6, seat_tone(hero.seat).at(0.7));
    }
}

/// A dark disc sets the ship apart from any crowd or fire, but lies under everything that can hurt it.
fn draw_dark_disc(at: Vec2, radius: f32, tone: Tone, pen: &mut Pen) {
    let profile = [
        (0.0, Tone::Void.at(0.85)),
        (radius, Tone::Void.at(0.85)),
        (radius + 1.0, tone.light(0.45)),
        (radius + 26.0, tone.light(0.0)),
    ];
    pen.fan(at, [0.0, TAU], &profile);
}

/// The gauges that matter in a hurry are repeated where the player is looking.
fn draw_gauges(snapshot: Res<Snapshot>, clock: Res<Clock>, stage: Res<State<Stage>>, mut sketch: ResMut<Sketch>) {
    let tuning = &snapshot.tuning;
    for hero in snapshot.flying() {
        if place_of_death(hero, &clock, &stage).is_some() {
            continue;
        }
        let at = hero.position.during(clock.tick_fraction);
        let radius = gauge_radius(tuning);
        let pen = sketch.on(Layer::Top);

        let shield = hero.shield / hero.loadout.shield;
        let shield_tone = if shield > 0.3 { seat_tone(hero.seat) } else { Tone::Danger };
        pen.arc(at, radius, arc_from_top(shield), 3.0, shield_tone);
        if hero.dash_cooldown.is_running() {
            let cooldown = hero.dash_cooldown.seconds_left() / hero.loadout.dash.cooldown_seconds;
            pen.arc(at, radius - 5.0, arc_from_top(cooldown), 2.0, Tone::Dim);
        }
        if snapshot.charge >= 1.0 || hero.burn > 0.0 {
            pen.arc(at, radius + 6.0, arc_from_top(snapshot.charge), 3.0, Tone::Gold);
        }
        if hero.protection.is_running() {
            pen.ring(at, radius + 10.0 + 22.0 * hero.protection.seconds_left().min(2.0), 2.0, Tone::White.at(0.8));
        }
    }
}

/// Charge is seen to leap from the beam to the hero.
fn draw_grazes(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
) {
    if !clock.is_running {
        return;
    }
    for cue in &snapshot.cues {
        if let Cue::Grazed { seat, .. } = *cue {
            let hero = snapshot.hero(seat).position.during(clock.tick_fraction);
            draw_graze(hero, &snapshot, &clock, &mut sketch, &mut particles);
        }
    }
}

fn draw_graze(hero: Vec2, snapshot: &Snapshot, clock: &Clock, sketch: &mut Sketch, particles: &mut Particles) {
    const KINKS: u32 = 6;
    let Some(beam) = snapshot.beams.nearest(hero) else { return };
    let on_beam = Vec2::from(beam.closest_point(hero));
    let start = on_beam.move_towards(hero, snapshot.tuning.laser.kill_radius + 3.0);
    let across = (hero - start).normalize_or_zero().perp();

    let pen = sketch.on(Layer::Low);
    for bolt in [0.0, 0.37] {
        // The seed changes 20 times a second, which makes the bolts flicker.
        let seed = (clock.seconds * 20.0).floor() % 500.0 + bolt;
        let kink = |index: u32| {
            let fraction = index as f32 / KINKS as f32;
            start.lerp(hero, fraction) + across * 50.0 * (1.0 - fraction) * (jitter(seed + fraction) - 0.5)
        };
        for index in 0..KINKS {
            pen.line(kink(index), kink(index + 1), 2.6, Tone::Gold);
        }
    }

    for _ in 0..particles.count_due(70.0, clock.delta) {
        let from = start + across * particles.random_between(-60.0, 60.0);
        particles.add(Particle::spark(from, 5.0 * (hero - from), Tone::Gold));
    }
}

fn draw_crosshair(cursor: Res<Cursor>, controls: Res<Controls>, live_run: Res<LiveRun>, mut sketch: ResMut<Sketch>) {
    let seats = live_run.snapshot().setup.seats();
    if let Some(&seat) = seats.iter().find(|&&seat| controls[seat].is_aiming_by_mouse && !live_run.is_bot(seat))
        && let Some(target) = cursor.at
    {
        sketch.on(Layer::Top).ring(target, 9.0, 1.6, seat_tone(seat));
    }
}
