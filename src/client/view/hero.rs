//! The hero with its gauges and laser sight, and the hub.

use super::{Palette, Sheets, particles::Particles, prelude::*};
use crate::{
    client::input::Pointer,
    rules::{beams::Beams, kill_zone::Burn},
};

#[derive(Component)]
pub(super) struct Hub;

pub(super) fn dress_hero(
    mut commands: Commands,
    sheets: Res<Sheets>,
    heroes: Query<Entity, (With<Hero>, Without<Sprite>)>,
    hubs: Query<(), With<Hub>>,
) {
    for hero in &heroes {
        commands.entity(hero).insert(Sprite::from_image(sheets.named("hero").image.clone()));
    }
    if hubs.is_empty() {
        commands.spawn((
            Hub,
            Sprite::from_image(sheets.named("hub").image.clone()),
            Transform::from_xyz(0.0, 0.0, depth::HUB),
        ));
    }
}

pub(super) fn draw_hub(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    clock: Res<Clock>,
    sheets: Res<Sheets>,
    hub: Single<(&mut Sprite, &mut Transform), With<Hub>>,
    mut sketch: ResMut<Sketch>,
) {
    let (mut sprite, mut transform) = hub.into_inner();
    let (arm, radius) = (laser.arms[0], tuning.arena.hub_radius);
    sheets.named("hub").pose(&mut sprite, radius, clock.seconds);
    transform.rotation =
        Quat::from_rotation_z(arm.direction.to_angle() - arm.spin * (1.0 - clock.tick_share) * tuning.tick_seconds());
    // Its eye widens as it is fed.
    let eye = radius * (0.18 + 0.15 * laser.fed / tuning.laser.max_speedup.max(laser.fed).max(f32::EPSILON));
    let pen = sketch.on(Layer::Top);
    pen.glow(Vec2::ZERO, 3.0 * eye, Tone::Danger.at(0.7));
    pen.disc(Vec2::ZERO, eye, Tone::Danger);
    pen.disc(Vec2::ZERO, 0.45 * eye, Tone::White);
}

pub(super) fn draw_hero(
    (tuning, run, clock, session, beams): (Res<Tuning>, Res<Run>, Res<Clock>, Res<Session>, Res<Beams>),
    (sheets, palette, pointer): (Res<Sheets>, Res<Palette>, Res<Pointer>),
    hero: Single<((&Hero, &Position, &Health, &Burn), &mut Sprite, &mut Transform)>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
) {
    let ((hero, position, shield, burn), mut sprite, mut transform) = hero.into_inner();
    // The rules have already respawned it, but the picture stays on the death. The lab plays on.
    let wreck = session.death.filter(|_| !clock.is_running && run.setup.mode != Mode::Lab);
    let at = wreck.map_or(position.during(clock.tick_share), |death| death.at);
    let radius = tuning.hero.radius;
    *transform =
        Transform::from_translation(at.extend(depth::HERO)).with_rotation(Quat::from_rotation_z(hero.aim.to_angle()));
    sheets.named("hero").pose(&mut sprite, 1.3 * radius, 3.0 * clock.seconds);
    sprite.color = palette.color(if hero.is_dashing { Tone::White } else { Tone::Hero }).into();
    sketch.on(Layer::Top).disc(at, 3.0, Tone::White);
    if wreck.is_some() {
        return;
    }

    let floor = sketch.on(Layer::Floor);
    floor.glow(at, 5.5 * radius, Tone::Hero.at(0.45));
    let sight = Vec2::from(tuning.shot(at, hero.aim, &beams.now).end());
    floor.line(at, sight, 1.3, Tone::Hero.at(if hero.reload.is_running() { 0.3 } else { 0.5 }));
    floor.line(sight - hero.aim.perp() * 5.0, sight + hero.aim.perp() * 5.0, 1.6, Tone::Hero.at(0.7));

    // The gauges that matter in a hurry are repeated where the player is looking.
    let pen = sketch.on(Layer::Top);
    let from_top = |share: f32| [PI / 2.0, PI / 2.0 + TAU * share.min(1.0)];
    let share = shield.points / tuning.hero.shield;
    pen.arc(at, radius + 13.0, from_top(share), 2.2, if share > 0.3 { Tone::Hero } else { Tone::Danger });
    if hero.dash_cooldown.is_running() {
        pen.arc(
            at,
            radius + 8.0,
            from_top(hero.dash_cooldown.seconds_left() / tuning.dash.cooldown_seconds),
            2.0,
            Tone::Dim,
        );
    }
    if hero.charge >= 1.0 || burn.0 > 0.0 {
        pen.arc(at, radius + 18.0, from_top(hero.charge), 2.0, Tone::Gold);
    }
    if hero.protection.is_running() {
        pen.ring(at, radius + 22.0 + 22.0 * hero.protection.seconds_left().min(2.0), 2.0, Tone::White.at(0.8));
    }
    if let Some(target) = pointer.at.filter(|_| pointer.is_aiming && session.pilot.is_none()) {
        pen.ring(target, 9.0, 1.6, Tone::Hero);
    }
    let count = particles.due(120.0 * burn.0, clock.delta);
    particles.sparks(at, count, 240.0, Tone::Gold);
}
