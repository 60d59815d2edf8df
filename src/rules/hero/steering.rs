//! Each hero walks, aims and dashes.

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
        (steer_heroes.in_set(Step::Steer), move_heroes.in_set(Step::Move), notice_crossings.in_set(Step::Cross)),
    )
    .add_observer(hasten_dash)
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

impl Dash {
    /// A press that comes a little too early is kept for `buffer_seconds`, so that it still counts.
    fn buffer_press(&mut self, is_pressed: bool, buffer_seconds: f32, tuning: &Tuning) {
        if is_pressed {
            self.waiting = Some(0.0);
        } else if let Some(seconds) = self.waiting {
            let waited = seconds + tuning.tick_seconds();
            self.waiting = (waited <= buffer_seconds + Countdown::SLACK as f32).then_some(waited);
        }
    }
}

fn steer_heroes(
    mut commands: Commands,
    tuning: Res<Tuning>,
    mut heroes: Heroes<(
        &Orders,
        &Loadout,
        &mut Aim,
        &mut Dash,
        &mut Protection,
        &Position,
        &mut Movement,
        &mut Health,
    )>,
    mut cues: MessageWriter<Cue>,
) {
    for (seat, (orders, loadout, mut aim, mut dash, mut protection, position, mut movement, mut shield)) in
        heroes.iter_mut()
    {
        let direction = orders.direction();
        movement.steer(direction.map_or(Vec2::ZERO, |direction| direction * orders.throttle()));
        aim.0 = orders.aim().unwrap_or(aim.0);

        dash.cooldown.tick(&tuning);
        dash.buffer_press(orders.dash, loadout.dash.buffer_seconds, &tuning);
        if dash.waiting.is_some() && !dash.cooldown.is_running() && !movement.is_bursting() {
            let direction = direction.unwrap_or(aim.0);
            movement.burst(direction * loadout.dash.distance, loadout.dash.seconds, &tuning);
            dash.waiting = None;
            dash.cooldown = Countdown::new(loadout.dash.cooldown_seconds);
            dash.has_crossed = false;
            cues.write(Cue::Dashed { seat, from: position.now, direction });
            commands.trigger(HeroDashed { seat, from: position.now, direction });
        }

        dash.is_under_way = movement.is_bursting();
        shield.set_guard(if dash.is_under_way || protection.0.is_running() { Guard::Total } else { Guard::None });
        // A full shield may have been made smaller in mid-run.
        shield.mend(0.0, loadout.shield);
        protection.0.tick(&tuning);
    }
}

fn move_heroes(tuning: Res<Tuning>, mut heroes: Heroes<(&Loadout, &mut Position, &mut Movement)>) {
    for (_, (loadout, mut position, mut movement)) in heroes.iter_mut() {
        *position = movement.advance(position.now, loadout.speed, tuning.hero.radius, &tuning);
    }
}

fn notice_crossings(
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    mut heroes: Heroes<(&mut Dash, &Position)>,
    mut cues: MessageWriter<Cue>,
) {
    for (seat, (mut dash, path)) in heroes.iter_mut() {
        let may_cross = dash.is_under_way && !dash.has_crossed;
        if may_cross && beams.first_contact(seat.into(), path, tuning.laser.kill_radius).is_some() {
            dash.has_crossed = true;
            cues.write(Cue::Crossed { seat, at: path.now });
            commands.trigger(BeamCrossed { seat });
        }
    }
}

fn hasten_dash(sooner: On<DashHastened>, mut heroes: Heroes<&mut Dash>) {
    heroes.get_mut(sooner.seat).cooldown.shorten(sooner.seconds);
}

fn protect_after_choice(_: On<ChoiceEnded>, tuning: Res<Tuning>, mut protections: Query<&mut Protection>) {
    for mut protection in &mut protections {
        protection.0 = Countdown::new(tuning.hero.protection_seconds);
    }
}
