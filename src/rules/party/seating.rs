//! Players leave at any time. One who joins waits for the wave to end, and then enters with a partner's upgrades.

use crate::{
    model::SeatChange,
    rules::{
        bodies::Seats,
        events::{HeroJoined, HeroLeft},
        hero::{Respawner, new_hero, out_of_the_fight},
        prelude::*,
        upgrades::{Chosen, Reloads, refit},
        waves::Waves,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_anyone_waiting = |presences: Query<&Presence>| presences.iter().any(|&own| own == Presence::Waiting);
    app.add_systems(Tick, enter_fight.in_set(Step::Enter).run_if(is_anyone_waiting));
}

/// This is done from outside, between two ticks. An error changes nothing.
pub(crate) fn change_seat(world: &mut World, change: SeatChange) -> Result<(), &'static str> {
    world.resource_mut::<Run>().setup.change_seat(change)?;
    let (seat, presence) = match change {
        SeatChange::Join(seat, _) => (seat, Presence::Waiting),
        SeatChange::Leave(seat) => (seat, Presence::Away),
    };
    let (setup, tuning) = (&world.resource::<Run>().setup, world.resource());
    let hero = new_hero(seat, Loadout::new(tuning, setup.ship(seat), &[]), setup, world.resource(), tuning);

    let earlier_hero = world.resource::<Seats>().entity(seat);
    let entity = earlier_hero.unwrap_or_else(|| world.spawn_empty().id());
    // A leaver's upgrades go with it, or its bargains would still bind the others.
    world.entity_mut(entity).insert((hero, Chosen::default(), Reloads::default()));
    world.entity_mut(entity).insert(out_of_the_fight(presence, Vec2::ZERO));
    let seats = Seats::find(world);
    world.insert_resource(seats);
    refit(world);
    if presence == Presence::Away {
        world.trigger(HeroLeft { seat });
    }
    Ok(())
}

fn enter_fight(
    tuning: Res<Tuning>,
    run: Res<Run>,
    waves: Res<Waves>,
    mut respawner: Respawner,
    heroes: Heroes<(Entity, &Position, &Loadout, &Chosen)>,
    mut cues: MessageWriter<Cue>,
) {
    let mut taken: Vec<_> = heroes.iter().map(|(_, (_, path, ..))| path.now).collect();
    let is_between_waves = run.is_choosing || waves.seconds <= tuning.spawn.rest_seconds;
    // If everyone else has left, there is nobody to wait for.
    if !is_between_waves && !taken.is_empty() {
        return;
    }
    let (.., partners_build) = heroes.first();
    for (seat, presence, (hero, _, loadout, _)) in heroes.iter_all() {
        if presence == Presence::Waiting {
            let at = respawner.respawn(hero, loadout, &mut taken);
            respawner.commands.entity(hero).insert(partners_build.clone());
            respawner.commands.queue(refit);
            respawner.commands.trigger(HeroJoined { seat });
            cues.write(Cue::Entered { seat, at });
        }
    }
}
