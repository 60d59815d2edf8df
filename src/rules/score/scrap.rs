//! Scrap: what a scoring kill leaves behind. It raises the multiplier and mends the shield.

use crate::{
    model::Upgrade,
    rules::{
        bodies::Serials,
        events::{KillScored, ReloadHastened, ScrapCollected},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Scrap>()
        .add_systems(Tick, drift_and_collect_scrap.in_set(Step::Scrap))
        .add_observer(drop_scrap);
}

#[derive(Component, Clone, Serialize)]
pub(crate) struct Scrap {
    pub age: f32,
}

fn drop_scrap(
    kill: On<KillScored>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut serials: ResMut<Serials>,
) {
    let Kill { kind, at, .. } = kill.0;
    if !run.setup.traits().is_sandbox && kind != RobotKind::Mite && at.length() >= tuning.scrap.barren_radius {
        commands.spawn((Scrap { age: 0.0 }, Position::at(at), serials.next()));
    }
}

fn drift_and_collect_scrap(
    mut pieces: Populated<(Entity, &Serial, &mut Scrap, &mut Position), Without<Hero>>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    mut heroes: Heroes<(&Position, &Loadout, &mut Health)>,
    mut cues: MessageWriter<Cue>,
) {
    // Several pieces may mend one shield in a tick, but each adds the same, so their order makes no difference.
    for (entity, &serial, mut scrap, mut path) in pieces.iter_mut() {
        let at = path.now;
        let mut drift = at.normalize_or(Vec2::X) * tuning.scrap.drift_speed * tuning.tick_seconds();
        // Of several magnets, the nearest wins.
        let mut nearest_magnet = f32::INFINITY;
        for (_, (hero, loadout, _)) in heroes.iter() {
            let magnet = &loadout.upgrades.magnet;
            let distance = at.distance(hero.now);
            if distance < magnet.total(|each| each.radius).min(nearest_magnet) {
                nearest_magnet = distance;
                drift = (hero.now - at).clamp_length_max(magnet.speed * tuning.tick_seconds());
            }
        }
        *path = Position { before: at, now: at + drift };
        scrap.age += tuning.tick_seconds();

        let collector = collector_of(&path, &heroes, &tuning);
        if let Some(seat) = collector {
            let (_, loadout, mut shield) = heroes.get_mut(seat);
            let magnet = &loadout.upgrades.magnet;
            shield.mend(tuning.scrap.shield + magnet.total(|each| each.shield), loadout.shield);
            if magnet.is_held() {
                commands.trigger(ReloadHastened { seat, seconds: magnet.total(|each| each.refund_seconds) });
                cues.write(Cue::Worked { seat, gear: Upgrade::Magnet.into(), at: path.now });
            }
            commands.trigger(ScrapCollected);
            cues.write(Cue::Collected { seat, at: path.now });
        }
        let is_burnt =
            scrap.age > tuning.scrap.fireproof_seconds && beams.touch(serial, &path, tuning.laser.kill_radius);
        let is_lost = scrap.age > tuning.scrap.seconds || path.now.length() > tuning.arena.radius;
        if collector.is_some() || is_burnt || is_lost {
            commands.entity(entity).despawn();
        }
    }
}

/// A piece is collected once. Of the heroes who reach it in one tick the nearest has it, and in a tie the earlier seat.
fn collector_of(
    piece: &Position,
    heroes: &Heroes<(&Position, &Loadout, &mut Health)>,
    tuning: &Tuning,
) -> Option<Seat> {
    let mut collector = None;
    let mut nearest = f32::INFINITY;
    for (seat, (hero, _, shield)) in heroes.iter() {
        let distance = hero.now.distance_squared(piece.now);
        if distance < nearest && shield.is_alive() && piece.comes_within(hero, tuning.scrap.pickup_radius) {
            collector = Some(seat);
            nearest = distance;
        }
    }
    collector
}
