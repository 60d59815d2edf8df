//! From actions to the hero's intent.

use leafwing_input_manager::plugin::InputManagerSystem;

use super::{Actions, Control, Stick};
use crate::{
    client::{menus::Menus, prelude::*},
    rules::{beams::Beams, intent::CurrentIntent},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(
        PreUpdate,
        latch_intent.after(InputManagerSystem::Update).run_if(|session: Res<Session>| session.pilot.is_none()),
    );
}

/// The mouse, in the arena's units.
#[derive(Resource, Default)]
pub(crate) struct Pointer {
    pub at: Option<Vec2>,
    /// It has moved since keys or a stick last aimed.
    pub is_aiming: bool,
    /// It is working a slider or a handle, not the cannon.
    pub is_busy: bool,
}

fn latch_intent(
    (controls, sticks): (Actions<Control>, Actions<Stick>),
    (saved, menus, session, run, beams): (Res<Saved>, Res<Menus>, Res<Session>, Res<Run>, Res<Beams>),
    hero: Single<&Position, With<Hero>>,
    robots: Query<(&Position, &Health), With<Robot>>,
    mut pointer: ResMut<Pointer>,
    mut intent: ResMut<CurrentIntent>,
    mut ticks_before: Local<u64>,
) {
    if menus.is_open() {
        *intent = default();
        return;
    }
    let settings = &saved.settings;
    let held = |four: [Control; 4]| {
        let [up, left, down, right] = four.map(|control| f32::from(controls.pressed(&control)));
        Vec2::new(right - left, up - down)
    };
    let (mut walking_stick, mut aiming_stick) = (sticks.axis_pair(&Stick::Left), sticks.axis_pair(&Stick::Right));
    if settings.bindings.swap_sticks {
        std::mem::swap(&mut walking_stick, &mut aiming_stick);
    }
    let aim_keys = held(Control::AIMS);
    let mut aim = aim_keys + aiming_stick;
    pointer.is_aiming &= aim == Vec2::ZERO;
    if let Some(at) = pointer.at.filter(|_| pointer.is_aiming) {
        aim = at - hero.now;
    }
    if settings.auto_aim {
        let is_in_sight =
            |at: Vec2| beams.now.iter().all(|beam| Straight::segment(hero.now, at).intersection(beam).is_none());
        let targets = robots.iter().filter(|(position, health)| health.can_be_hurt() && is_in_sight(position.now));
        aim = targets
            .map(|(position, _)| position.now - hero.now)
            .min_by(|a, b| a.length().total_cmp(&b.length()))
            .unwrap_or(aim);
    }

    intent.movement = (held(Control::MOVES) + walking_stick).into();
    intent.aim = aim.normalize_or(intent.aim.into()).into();
    // A frame may hold no tick or several. A press waits here until a tick uses it up.
    let is_firing =
        settings.auto_fire || aim_keys != Vec2::ZERO || (controls.pressed(&Control::Fire) && !pointer.is_busy);
    let has_ticked = std::mem::replace(&mut *ticks_before, run.ticks) != run.ticks;
    intent.fire = is_firing || (intent.fire && !has_ticked && session.freeze <= 0.0);
    let is_watching_death = session.death.is_some() && session.freeze > 0.0;
    intent.dash |= controls.just_pressed(&Control::Dash) && !is_watching_death;
    intent.reverse |= controls.just_pressed(&Control::Reverse) && !is_watching_death;
}
