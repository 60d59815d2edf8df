//! The dash, or the shield that the aegis raises in its place, and so what can hurt a hero in this tick.

use bevy_ecs::query::QueryData;

use super::steering::{Aim, Protection, steer_heroes};
use crate::{
    config::campaign::Verb,
    intent::Orders,
    model::{Plate, Ship},
    rules::{
        events::{BeamCrossed, DashHastened, HeroDashed},
        prelude::*,
        snares::Snares,
        waves::Waves,
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (start_dashes, guard_heroes).chain().after(steer_heroes);
    app.track_component::<Dash>()
        .add_systems(Tick, (systems.in_set(Step::Steer), notice_crossings.in_set(Step::Cross)))
        .add_observer(hasten_dash);
}

#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Dash {
    pub is_under_way: bool,
    pub cooldown: Countdown,
    time_left: Countdown,
    has_crossed: bool,
    /// The seconds since a press that has yet to be honoured.
    waiting: Option<f32>,
}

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

#[derive(QueryData)]
#[query_data(mutable)]
struct Dasher {
    orders: &'static Orders,
    loadout: &'static Loadout,
    aim: &'static Aim,
    position: &'static Position,
    dash: &'static mut Dash,
    movement: &'static mut Movement,
}

fn start_dashes(
    mut commands: Commands,
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    deck: Res<Deck>,
    mut heroes: Heroes<Dasher>,
    mut snares: ResMut<Snares>,
    mut cues: MessageWriter<Cue>,
) {
    for (seat, DasherItem { orders, loadout, aim, position, mut dash, mut movement }) in heroes.iter_mut() {
        dash.cooldown.tick(&tuning);
        dash.time_left.tick(&tuning);
        dash.buffer_press(orders.dash && waves.allows(Verb::Dash), loadout.dash.buffer_seconds, &tuning);
        if dash.waiting.is_some() && !dash.cooldown.is_running() && !dash.time_left.is_running() {
            *dash = Dash {
                cooldown: Countdown::new(loadout.dash.cooldown_seconds),
                time_left: Countdown::new(loadout.dash.seconds),
                ..Dash::default()
            };
            let from = position.now;
            let direction = orders.direction().unwrap_or(aim.0);
            if loadout.plate.is_some() {
                cues.write(Cue::Worked { seat, gear: loadout.ship.into(), at: from });
            } else {
                movement.burst(direction * loadout.dash.distance, loadout.dash.seconds, &tuning);
                cues.write(Cue::Dashed { seat, from, direction });
            }
            let to = loadout.dash_end(from, direction, &deck, &tuning);
            if loadout.ship == Ship::Dart {
                snares.lay(Snare::new(seat, Ship::Dart, [from, to], tuning.ships.dart.radius), &tuning);
            }
            commands.trigger(HeroDashed { seat, from, to });
        }
        dash.is_under_way = dash.time_left.is_running();
    }
}

fn guard_heroes(tuning: Res<Tuning>, mut heroes: Heroes<(&Loadout, &Dash, &mut Protection, &mut Health, &mut Plate)>) {
    for (_, (loadout, dash, mut protection, mut shield, mut plate)) in heroes.iter_mut() {
        let raised_plate = loadout.plate.filter(|_| dash.is_under_way);
        let guard = if protection.0.is_running() {
            Guard::Total
        } else if raised_plate.is_some() {
            // The plate faces the hub, but it would be unfair if it let in a beam from elsewhere.
            Guard::Armour
        } else if dash.is_under_way {
            Guard::Total
        } else if loadout.ship == Ship::Anvil {
            Guard::Insulation
        } else {
            Guard::None
        };
        shield.set_guard(guard);
        *plate = raised_plate.unwrap_or_default();
        // A full shield may have been made smaller in mid-run.
        shield.mend(0.0, loadout.shield);
        protection.0.tick(&tuning);
    }
}

fn notice_crossings(
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    mut heroes: Heroes<(&mut Dash, &Position, &Plate)>,
    mut cues: MessageWriter<Cue>,
) {
    for (seat, (mut dash, path, plate)) in heroes.iter_mut() {
        if !dash.is_under_way || dash.has_crossed {
            continue;
        }
        if plate.struck > 0.0 || beams.touch(seat.into(), path, tuning.laser.kill_radius) {
            dash.has_crossed = true;
            cues.write(Cue::Crossed { seat, at: path.now });
            commands.trigger(BeamCrossed { seat });
        }
    }
}

fn hasten_dash(sooner: On<DashHastened>, mut heroes: Heroes<&mut Dash>) {
    heroes.get_mut(sooner.seat).cooldown.shorten(sooner.seconds);
}
