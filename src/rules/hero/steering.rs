//! The hero walks, aims and dashes.

use crate::{
    intent::Orders,
    rules::{
        events::{BeamCrossed, ChoiceEnded, DashHastened, HeroDashed},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Aim>().track_component::<Dash>().track_component::<Protection>();
    app.add_systems(
        Tick,
        (steer_hero.in_set(Step::Steer), move_hero.in_set(Step::Move), notice_crossing.in_set(Step::Cross)),
    )
    .add_observer(|sooner: On<DashHastened>, mut dash: Single<&mut Dash>| dash.cooldown.shorten(sooner.0))
    .add_observer(protect_after_choice);
}

/// A unit vector.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Aim(pub Vec2);

#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Dash {
    pub is_under_way: bool,
    pub cooldown: Countdown,
    has_crossed: bool,
    /// The seconds since a press that has yet to be honoured.
    waiting: Option<f32>,
}

/// Nothing hurts a hero who has just appeared, or has just chosen an upgrade.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Protection(pub Countdown);

fn steer_hero(
    mut commands: Commands,
    tuning: Res<Tuning>,
    orders: Res<Orders>,
    hero: Single<(&mut Aim, &mut Dash, &mut Protection, &Position, &mut Movement, &mut Health)>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut aim, mut dash, mut protection, position, mut movement, mut shield) = hero.into_inner();
    let direction = orders.direction();
    movement.steer(direction.map_or(Vec2::ZERO, |direction| direction * orders.throttle()));
    aim.0 = orders.aim().unwrap_or(aim.0);

    dash.cooldown.tick(&tuning);
    let waited = dash.waiting.map(|seconds| seconds + tuning.tick_seconds());
    let is_recent = |seconds: &f32| *seconds <= tuning.dash.buffer_seconds + Countdown::SLACK as f32;
    dash.waiting = orders.dash.then_some(0.0).or(waited.filter(is_recent));
    if !dash.cooldown.is_running() && !movement.is_bursting() && dash.waiting.take().is_some() {
        let direction = direction.unwrap_or(aim.0);
        movement.burst(direction * tuning.dash.distance, tuning.dash.seconds, &tuning);
        dash.cooldown = Countdown::new(tuning.dash.cooldown_seconds);
        dash.has_crossed = false;
        cues.write(Cue::Dashed { from: position.now, direction });
        commands.trigger(HeroDashed { from: position.now, direction });
    }

    dash.is_under_way = movement.is_bursting();
    shield.set_guard(if dash.is_under_way || protection.0.is_running() { Guard::Total } else { Guard::None });
    // A full shield may have been made smaller in mid-run.
    shield.mend(0.0, tuning.hero.shield);
    protection.0.tick(&tuning);
}

fn move_hero(tuning: Res<Tuning>, hero: Single<(&mut Position, &mut Movement), (With<Hero>, Without<Robot>)>) {
    let (mut position, mut movement) = hero.into_inner();
    *position = movement.advance(position.now, tuning.hero.speed, tuning.hero.radius, &tuning);
}

fn notice_crossing(
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    hero: Single<(&mut Dash, &Serial, &Position)>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut dash, &serial, path) = hero.into_inner();
    if dash.is_under_way && !dash.has_crossed && beams.first_contact(serial, path, tuning.laser.kill_radius).is_some() {
        dash.has_crossed = true;
        cues.write(Cue::Crossed(path.now));
        commands.trigger(BeamCrossed);
    }
}

fn protect_after_choice(_: On<ChoiceEnded>, tuning: Res<Tuning>, mut protection: Single<&mut Protection>) {
    protection.0 = Countdown::new(tuning.hero.protection_seconds);
}
