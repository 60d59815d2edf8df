//! What to do now: one line beside the hero, and the places to graze and to reverse. All of it lies under
//! the hazards.

use super::{
    hazards::{arms_in, is_laser_on},
    prelude::*,
};
use crate::{
    client::{clock::Wait, input::Prompts, run::LiveRun, save::Control},
    config::campaign::Lesson,
};

/// With fewer robots than this, a full meter is better kept.
const CROWD: usize = 5;

pub(super) fn plugin(app: &mut App) {
    let systems = (draw_graze_line, draw_reverse_chance, point_at_hero, draw_hint);
    let is_for_a_player =
        |live_run: Res<LiveRun>, clock: Res<Clock>| !live_run.is_played_by_bot() && clock.hit_stop.death.is_none();
    app.add_systems(Update, systems.chain().in_set(Draw::Effects).run_if(in_state(Stage::Run)).run_if(is_for_a_player));
}

/// The training brings in one thing at a time.
fn has_met(lesson: Lesson, snapshot: &Snapshot) -> bool {
    snapshot.lesson.is_none_or(|present| present == lesson)
}

fn is_time_to_reverse(snapshot: &Snapshot) -> bool {
    let is_warden_shut = snapshot.boss().is_some_and(|boss| boss.kind == RobotKind::Warden && !boss.can_be_hurt);
    let would_pay = snapshot.robots.len() >= CROWD && !snapshot.score.bonus.is_running();
    snapshot.hero().charge >= 1.0 && (would_pay || is_warden_shut || snapshot.lesson == Some(Lesson::Reverse))
}

/// It runs through the halo ahead of each arm, where the charge is good and the burn is mild.
fn draw_graze_line(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    let (Snapshot { tuning, score, wave, .. }, hero) = (&*snapshot, snapshot.hero());
    let would_pay = (hero.charge < 1.0 || score.chain > 0) && !wave.is_overtime;
    if !would_pay || !has_met(Lesson::Graze, &snapshot) || !is_laser_on(&snapshot, &clock) {
        return;
    }
    let strength = if hero.is_grazing || snapshot.lesson.is_some() { 1.0 } else { 0.75 };
    for arm in arms_in(0.0, &snapshot, &clock) {
        let ahead =
            arm.direction.perp() * arm.spin.signum() * (tuning.laser.kill_radius + 0.7 * tuning.laser.halo_width);
        let [from, to] = [arm.inner, arm.outer].map(|radius| arm.pivot + arm.direction * radius + ahead);
        if let Some(line) = Straight::segment(from, to).inside_disc(tuning.arena.radius) {
            sketch.on(Layer::Sparks).line(line.start().into(), line.end().into(), 4.5, Tone::Gold.at(strength));
        }
    }
}

/// Gold arrows circle the hub the way that the laser would turn.
fn draw_reverse_chance(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    if !is_time_to_reverse(&snapshot) {
        return;
    }
    let (sense, radius) = (-snapshot.laser.rate.signum() as f32, snapshot.tuning.arena.hub_radius + 52.0);
    for out in spokes(8, 1.5 * sense * clock.seconds) {
        for wing in [out, -out] {
            let tip = out * radius;
            sketch.on(Layer::Sparks).line(tip, tip + (wing - out.perp() * sense) * 13.0, 5.0, Tone::Gold);
        }
    }
}

/// While the game waits, rings close in on the hero.
fn point_at_hero(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    if clock.waiting.is_some() || snapshot.lesson == Some(Lesson::Move) {
        for closed in [0.0, 0.5].map(|offset| (0.8 * clock.seconds + offset).fract()) {
            sketch.on(Layer::Sparks).ring(
                snapshot.hero().position.now,
                200.0.lerp(40.0, closed),
                4.0,
                Tone::Hero.at(closed),
            );
        }
    }
}

/// The words, their tone and their size.
fn hint(snapshot: &Snapshot, clock: &Clock, prompts: &Prompts) -> Option<(String, Tone, f32)> {
    let words = match (clock.waiting, snapshot.lesson) {
        (Some(Wait::Start), _) => format!("Move to start   {:.0}", clock.countdown()?.ceil()),
        (Some(Wait::Rewound), _) => "Rewound. Move when you are ready".into(),
        (None, Some(lesson)) => prompts.drill(lesson),
        _ if is_time_to_reverse(snapshot) => {
            return Some((
                format!("{}: reverse ×{}", prompts.first_button(Control::Reverse), snapshot.tuning.reverse.bonus),
                Tone::Gold,
                19.0,
            ));
        }
        _ => return None,
    };
    Some((words, Tone::White, 26.0))
}

fn draw_hint(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    framing: Res<Framing>,
    prompts: Prompts,
    mut sketch: ResMut<Sketch>,
    mut labels: ResMut<Labels>,
    mut place: Local<Option<Vec2>>,
) {
    let Some((words, tone, size)) = hint(&snapshot, &clock, &prompts) else { return *place = None };
    let size = framing.legible(size);
    let (hero, radius) = (snapshot.hero().position.during(clock.tick_fraction), snapshot.tuning.arena.radius);
    let half = Vec2::X * (0.27 * words.chars().count() as f32 + 0.6) * size * framing.zoom;
    let room = ((radius + 60.0 * framing.zoom).min(framing.half_picture().x * framing.zoom) - half.x).max(0.0);
    let spots = [1.0, -1.0, 2.5, -2.5].map(|steps| {
        Vec2::new(hero.x.clamp(-room, room), hero.y + steps * hero.y.signum() * 3.4 * size * framing.zoom)
    });
    let is_clear = |spot: &Vec2| {
        let plate = Straight::segment(*spot - half, *spot + half);
        let is_crossed = snapshot.beams.now.iter().any(|beam| plate.intersection(beam).is_some());
        !is_crossed && spot.y.abs() < radius && plate.distance(Vec2::ZERO) > snapshot.tuning.arena.hub_radius
    };
    let wanted = spots.into_iter().find(is_clear).unwrap_or(spots[1]);
    // It trails the hero, since text that darts about cannot be read.
    let at = place.get_or_insert(wanted);
    at.smooth_nudge(&wanted, 5.0, clock.delta);
    sketch.on(Layer::Sparks).line(*at - half, *at + half, 1.8 * size * framing.zoom, Tone::Void.at(0.88));
    labels.put_at_depth(Depth::Words, words, *at, size, tone.into());
}
