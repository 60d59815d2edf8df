//! What a shot does besides: the fork, the ricochet, the tripwire, the rail, the tail gun and the harpoon, and the
//! web and the lance that they fuse into. None does damage.

use super::reloads::Reloads;
use crate::{
    geometry::Extent,
    model::{Cover, Upgrade},
    rules::{
        events::{LaserDrained, ShotFired},
        prelude::*,
        snares::Snares,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_to_shot);
}

fn add_to_shot(
    fired: On<ShotFired>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    deck: Res<Deck>,
    mut heroes: Heroes<(&Loadout, &mut Reloads)>,
    mut snares: ResMut<Snares>,
    mut cues: MessageWriter<Cue>,
) {
    let ShotFired { seat, shot, aim } = *fired.event();
    let (loadout, mut reloads) = heroes.get_mut(seat);
    let upgrades = &loadout.upgrades;
    let muzzle = Vec2::from(shot.start());
    let cover = Cover { beams: &beams.now, deck: &deck };
    let mut lay = |snare| snares.lay(snare, &tuning);

    for (upgrade, line, radius) in tuning.side_shots(loadout, shot, aim, cover) {
        lay(Snare::along(seat, upgrade, line, radius));
    }
    if upgrades.pierce.is_held() {
        cues.write(Cue::Worked { seat, gear: Upgrade::Pierce.into(), at: shot.end().into() });
    }
    if upgrades.tripwire.is_held() {
        let wire = Snare::along(seat, Upgrade::Tripwire, shot, loadout.cannon.direct_radius);
        lay(wire.lasting(upgrades.tripwire.total(|each| each.seconds)));
    }

    let harpoon = &upgrades.harpoon;
    if harpoon.is_held() && reloads.harpoon.restart_if_over(harpoon.reload_seconds) {
        let barb = muzzle.move_towards(shot.end().into(), harpoon.reach);
        lay(Snare::new(seat, Upgrade::Harpoon, [barb; 2], harpoon.radius).lasting(harpoon.seconds));
    }

    let web = &upgrades.web;
    if web.is_held() && reloads.web.restart_if_over(web.reload_seconds) {
        let ends = upgrades.fork.aims(aim).map(|forked| tuning.arena.on_floor(muzzle + forked * web.distance, 0.0));
        lay(Snare::new(seat, Upgrade::Web, ends, web.radius).lasting(web.seconds));
    }

    let rail = &upgrades.rail;
    if rail.is_held() && reloads.rail.restart_if_over(rail.charge_seconds) {
        let radius = rail.total(|each| each.radius);
        let wall_to_wall = Straight::new(muzzle, muzzle + aim, Extent::Line).inside_disc(tuning.arena.radius);
        if let Some(line) = wall_to_wall.filter(|_| upgrades.lance.is_held()) {
            let cuts = beams.now.iter().filter(|beam| line.intersection(beam).is_some()).count();
            commands.trigger(LaserDrained(cuts as f32 * upgrades.lance.drain));
            lay(Snare::along(seat, Upgrade::Lance, line, radius));
        } else {
            let line = tuning.flight(muzzle, aim, 2.0 * tuning.arena.radius, cover);
            lay(Snare::along(seat, Upgrade::Rail, line, radius));
        }
    }
}
