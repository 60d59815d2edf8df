//! Shows where a dash would land, and whether a beam would be there.

use crate::{
    client::{
        art::seat_tone,
        seats::Seating,
        view::{hazards::is_laser_on, prelude::*},
    },
    config::campaign::Verb,
    model::LitBeam,
    snapshot::HeroSnapshot,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_landing.in_set(Draw::Hero).run_if(not(in_state(Stage::Demo))));
}

struct Landing {
    at: Vec2,
    is_fatal: bool,
}

/// There is none while no dash can be made.
fn landing(hero: &HeroSnapshot, from: Vec2, snapshot: &Snapshot) -> Option<Landing> {
    let Snapshot { tuning, laser, beams, deck, .. } = snapshot;
    if !snapshot.wave.design.allows(Verb::Dash)
        || hero.dash_cooldown.is_running()
        || hero.is_dashing
        || hero.loadout.plate.is_some()
    {
        return None;
    }
    let at = hero.loadout.dash_end(from, hero.position.stride().normalize_or(hero.aim), deck, tuning);
    // The arms will have moved on by the end of the dash. Any other beam is taken to stay where it is.
    let optics = snapshot.foreseen_optics();
    let mut pieces = Vec::new();
    let mut lit_now = Vec::new();
    let mut lit_then = Vec::new();
    for (seconds, lit) in [(0.0, &mut lit_now), (hero.loadout.dash.seconds, &mut lit_then)] {
        for arm in laser.forecast(seconds, tuning).filter(|arm| arm.pulse.is_lit()) {
            optics.cast(arm.line(), arm.width, 1.0, tuning, &mut pieces);
            lit.extend(pieces.iter().map(|piece| LitBeam::of_piece(piece, tuning)));
        }
    }
    let is_of_an_arm = |beam: &&LitBeam| lit_now.iter().any(|piece| piece.distance(beam.end()) < 1.0);
    lit_then.extend(beams.now.iter().filter(|beam| !is_of_an_arm(beam)));
    Some(Landing { at, is_fatal: lit_then.iter().any(|beam| beam.graded_distance(at) <= tuning.laser.kill_radius) })
}

/// A safe landing is a ring, and a fatal one a cross. Both are outlined, since they may lie on a beam.
fn draw_landing(snapshot: Res<Snapshot>, clock: Res<Clock>, seating: Res<Seating>, mut sketch: ResMut<Sketch>) {
    if !is_laser_on(&snapshot, &clock) || clock.hit_stop.death.is_some_and(|death| death.stops_play) {
        return;
    }
    for hero in seating.heroes_of_people(&snapshot).filter(|hero| hero.presence.is_flying()) {
        if let Some(landing) = landing(hero, hero.position.during(clock.tick_fraction), &snapshot) {
            draw_mark(landing, seat_tone(hero.seat), sketch.on(Layer::Top));
        }
    }
}

fn draw_mark(Landing { at, is_fatal }: Landing, own_tone: Tone, pen: &mut Pen) {
    for (width, tone) in [(6.5, Tone::Void), (3.0, if is_fatal { Tone::White } else { own_tone })] {
        if is_fatal {
            for half in [Vec2::splat(11.0), Vec2::splat(11.0).perp()] {
                pen.line(at - half, at + half, width + 1.5, tone);
            }
        } else {
            pen.ring(at, 11.0, width, tone);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        config::{Config, Setup},
        intent::Intent,
        simulation::Simulation,
    };

    #[test]
    fn the_mark_is_where_the_dash_ends_and_is_fatal_just_when_that_kills() {
        let config = Config::default().with_text("test", "lab.robots = 0\nlaser.seconds_per_turn = 12").unwrap();
        let mut verdicts = Vec::new();
        for ahead in [70.0, 130.0, 190.0] {
            let mut game = Simulation::new(&config, Setup::new(Mode::Lab)).unwrap();
            game.place_hero([300.0, ahead]).unwrap();
            game.set_intent(Intent { aim: [0.0, -1.0], ..default() });
            game.step();
            let snapshot = game.snapshot();
            let hero = snapshot.own_hero();
            let Landing { at, is_fatal } = landing(hero, hero.position.now, &snapshot).unwrap();

            game.set_intent(Intent { dash: true, ..default() });
            game.run_for(f64::from(hero.loadout.dash.seconds));
            assert!(at.distance(game.state().hero.position.into()) < 0.01);
            game.step();
            assert_eq!(is_fatal, !game.deaths().is_empty(), "from {ahead} ahead");
            verdicts.push(is_fatal);
        }
        assert_eq!(verdicts, [false, true, false]);
    }
}
