//! Checks which sound each cue makes, and that those sounds are the files that the game carries.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{mixer::Sound, sounds};
use crate::{
    client::{
        assets::{SOUNDS, files},
        prelude::*,
        scene::SceneCue,
        ui::MenuSound,
    },
    config::{Config, Setup},
    model::{Gear, LaserMove, Seat, Ship, Upgrade},
    simulation::Simulation,
    snapshot::{Cause, Fatality, Kill, Outcome},
};

/// Where everything in these tests happens, which is on the right of the arena.
const AT: Vec2 = Vec2::new(200.0, 0.0);

/// A cue, and the names of the sounds that it should make.
type Case<C> = (C, Vec<&'static str>);

/// Makes a list of cases that does not compile unless it has every variant of the enum.
macro_rules! every_variant {
    ($Enum:ident: $($Variant:ident $(($($tuple:tt)*))? $({$($fields:tt)*})? => [$($name:literal),*],)*) => {{
        #[allow(unreachable_patterns, reason = "a variant may have several cases")]
        let _ = |cue: $Enum| match cue { $($Enum::$Variant { .. } => {})* };
        vec![$(($Enum::$Variant $(($($tuple)*))? $({$($fields)*})?, vec![$($name),*])),*]
    }};
}

/// Every cue, as it sounds in the run that [`first_wave`] gives. The tests below take their cues from here.
fn cues() -> Vec<Case<Cue>> {
    use RobotKind::*;
    let seat = Seat::FIRST;
    let line = Straight::segment(AT, Vec2::ZERO);
    let shot = |kind| Kill { kind, at: AT, cause: Cause::Cannon, marked_by: Some(seat) };
    every_variant! { Cue:
        Fired { seat, shot: line } => ["fire"],
        Hit { seat, at: AT, direct: true } => ["hit"],
        Hit { seat, at: AT, direct: false } => ["mark"],
        Dashed { seat, from: AT, direction: Vec2::Y } => ["dash"],
        Crossed { seat, at: AT } => ["crossed"],
        Touched { seat, at: AT } => ["touch"],
        // The meter is at 0.55, so the first graze has filled a tenth of it and the second has not.
        Grazed { seat, charge: 0.1 } => ["graze"],
        Grazed { seat, charge: 0.01 } => [],
        HeroDied(Fatality { seat, cause: Cause::Laser, time: 0.5, at: AT, beam: None }) => ["hero_death"],
        Scored { seat: Some(seat), at: AT, points: 10, chain: 0 } => [],
        Scored { seat: Some(seat), at: AT, points: 10, chain: 1 } => ["chain"],
        Fed(AT) => ["fed"],
        Rescued { seat, at: AT } => ["rescue"],
        Entered { seat, at: AT } => ["portal"],
        LineCut(AT) => ["line_cut"],
        Worked { seat, gear: Gear::Line, at: AT } => ["gear_line"],
        PackDropped(AT) => ["pack_drop"],
        MoveCalled(LaserMove::Surge) => ["surge_called"],
        MoveCalled(LaserMove::Brake) => ["brake_called"],
        MoveCalled(LaserMove::Reverse) => ["reverse_called"],
        RoundEnded => ["cleared"],
        Collected { seat, at: AT } => ["scrap"],
        Charged => ["charged"],
        ReverseCalled { seat } => ["reverse_called"],
        Reversed => ["reversed"],
        PatternAnnounced => ["pattern"],
        WaveBegan => ["wave"],
        OvertimeBegan => ["boss_alarm"],
        WaveCleared => [],
        Withdrawn(AT) => ["arrival"],
        Chosen { seat, upgrade: None, at: AT } => ["ripple"],
        Chosen { seat, upgrade: Some(Upgrade::Fork), at: AT } => ["ripple", "gear_fork"],
        Chosen { seat, upgrade: Some(Upgrade::Web), at: AT } => ["fused", "gear_web"],
        Worked { seat, gear: Ship::Sower.into(), at: AT } => ["gear_sower"],
        VentWarned => ["vent_warning"],
        VentFlared => ["vent_flare"],
        LessonPassed => ["ripple"],
        Arrived { kind: Grunt, at: AT } => ["arrival"],
        Blast { at: AT, radius: 90.0 } => ["blast"],
        Bitten { seat, at: AT } => ["bite"],
        BossPhase => ["boss_phase"],
        PillarFell { at: AT, has_melted: true } => ["pillar_melt"],
        PillarFell { at: AT, has_melted: false } => ["pillar_break"],
        Teleported { seat, at: AT } => ["portal"],
        CoreHit(AT) => ["core_hit"],

        Killed(Kill { cause: Cause::Laser, ..shot(Grunt) }) => ["reap", "grunt_death"],
        Killed(Kill { cause: Cause::Halo, ..shot(Grunt) }) => ["reap", "grunt_death"],
        Killed(Kill { cause: Cause::Laser, marked_by: None, ..shot(Grunt) }) => ["grunt_death"],
        Killed(shot(Grunt)) => ["grunt_death"],
        Killed(shot(Skitter)) => ["skitter_death"],
        Killed(shot(WakeRider)) => ["wake_rider_death"],
        Killed(shot(Bomber)) => ["bomber_death"],
        Killed(shot(Sniper)) => ["sniper_death"],
        Killed(shot(Bulwark)) => ["bulwark_death"],
        Killed(shot(Prism)) => ["prism_death"],
        Killed(shot(Winder)) => ["winder_death"],
        Killed(shot(Warden)) => ["warden_death"],
        Killed(shot(Strider)) => ["strider_death"],
        Killed(shot(Crown)) => ["crown_death"],
        Killed(shot(Twins)) => ["twins_death"],
        Killed(shot(Serpent)) => ["serpent_death"],
        Killed(shot(Mason)) => ["mason_death"],
        Killed(shot(Leg)) => ["leg_death"],
        Killed(shot(Link)) => ["link_death"],
        Killed(shot(Twin)) => [],
        Killed(shot(Mirror)) => ["mirror_death"],
        Killed(Kill { cause: Cause::Laser, ..shot(Mite) }) => ["mite_death"],

        Act { kind: Sniper, act: "aim", at: AT } => ["sniper_aim"],
        Act { kind: Sniper, act: "fire", at: AT } => ["sniper_fire"],
        Act { kind: Bulwark, act: "melt", at: AT } => ["bulwark_melt"],
        Act { kind: Prism, act: "raise", at: AT } => ["prism_raise"],
        Act { kind: Winder, act: "dock", at: AT } => ["winder_dock"],
        Act { kind: Warden, act: "warn", at: AT } => ["warden_warn"],
        Act { kind: Warden, act: "attack", at: AT } => ["warden_attack"],
        Act { kind: Warden, act: "open", at: AT } => ["warden_open"],
        Act { kind: Twins, act: "warn", at: AT } => ["twins_warn"],
        Act { kind: Twins, act: "attack", at: AT } => ["twins_attack"],
        Act { kind: Twins, act: "open", at: AT } => ["twins_open"],
        Act { kind: Strider, act: "warn", at: AT } => ["strider_warn"],
        Act { kind: Strider, act: "attack", at: AT } => ["strider_attack"],
        Act { kind: Strider, act: "open", at: AT } => ["strider_open"],
        Act { kind: Serpent, act: "warn", at: AT } => ["serpent_warn"],
        Act { kind: Serpent, act: "attack", at: AT } => ["serpent_attack"],
        Act { kind: Serpent, act: "open", at: AT } => ["serpent_open"],
        Act { kind: Mason, act: "warn", at: AT } => ["mason_warn"],
        Act { kind: Mason, act: "attack", at: AT } => ["mason_attack"],
        Act { kind: Mason, act: "open", at: AT } => ["mason_open"],
        Act { kind: Crown, act: "warn", at: AT } => ["crown_warn"],
        Act { kind: Crown, act: "attack", at: AT } => ["crown_attack"],
        Act { kind: Crown, act: "open", at: AT } => ["crown_open"],
        Act { kind: Mirror, act: "turn", at: AT } => ["mirror_turn"],
        Act { kind: Mite, act: "sting", at: AT } => ["mite_sting"],
    }
}

fn scene_cues() -> Vec<Case<SceneCue>> {
    every_variant! { SceneCue:
        Milestone(AT) => ["ripple"],
        WaveCleared => ["cleared"],
        BossEntered(RobotKind::Warden) => ["warden_enter"],
        BossEntered(RobotKind::Twins) => ["twins_enter"],
        BossEntered(RobotKind::Strider) => ["strider_enter"],
        BossEntered(RobotKind::Serpent) => ["serpent_enter"],
        BossEntered(RobotKind::Mason) => ["mason_enter"],
        BossEntered(RobotKind::Crown) => ["crown_enter"],
        NewSector(Sector::Reactor) => ["sector"],
    }
}

/// The first cue of [`cues`] that makes just this sound.
fn cue_with_sound(name: &str) -> Cue {
    cues().into_iter().find(|(_, names)| *names == [name]).unwrap().0
}

/// The start of a campaign, with the reverse meter a little over half full.
fn first_wave() -> Snapshot {
    let mut snapshot = Simulation::new(&Config::default(), Setup::new(Mode::Arcade)).unwrap().snapshot();
    snapshot.charge = 0.55;
    snapshot
}

fn names(sounds: impl IntoIterator<Item = Sound>) -> Vec<String> {
    sounds.into_iter().map(|sound| sound.name).collect()
}

#[test]
fn each_cue_makes_its_sounds() {
    let snapshot = first_wave();
    for (cue, expected) in cues() {
        assert_eq!(names(sounds::of_cue(cue, &snapshot)), expected, "{cue:?}");
    }
    for (scene_cue, expected) in scene_cues() {
        assert_eq!(names(sounds::of_scene_cue(scene_cue, &snapshot, false)), expected, "{scene_cue:?}");
    }
}

#[test]
fn the_list_of_cues_has_every_robots_death() {
    for &kind in RobotKind::ALL {
        let is_listed = cues().iter().any(|(cue, _)| matches!(cue, Cue::Killed(kill) if kill.kind == kind));
        assert!(is_listed, "`cues` needs a line for the death of a {kind:?}");
    }
}

#[test]
fn every_sound_has_a_file_and_every_file_is_played() {
    let snapshot = first_wave();
    let mut played = BTreeSet::new();
    for (cue, _) in cues() {
        played.extend(names(sounds::of_cue(cue, &snapshot)));
    }
    for (scene_cue, _) in scene_cues() {
        played.extend(names(sounds::of_scene_cue(scene_cue, &snapshot, false)));
    }
    let upgrades = Upgrade::ALL.iter().copied().map(Gear::Upgrade);
    for gear in upgrades.chain(Ship::VARIANTS.iter().copied().map(Gear::Ship)) {
        for name in names(sounds::of_cue(Cue::Worked { seat: Seat::FIRST, gear, at: AT }, &snapshot)) {
            assert_eq!(name, format!("gear_{gear}"));
            played.insert(name);
        }
    }
    for (sound, expected) in [
        (sounds::of_menu(MenuSound::Move), "menu_move"),
        (sounds::of_menu(MenuSound::Choose), "menu_choose"),
        (sounds::of_outcome(Outcome::Won), "victory"),
        (sounds::of_outcome(Outcome::Lost), "defeat"),
        (sounds::of_wreck_burst(AT, &snapshot.tuning), "boss_end"),
    ] {
        assert_eq!(sound.name, expected);
        played.insert(sound.name);
    }

    let embedded: BTreeSet<_> = files(&SOUNDS).map(|(name, _)| name.to_owned()).collect();
    assert_eq!(played.difference(&embedded).next(), None, "a sound has no file");
    assert_eq!(embedded.difference(&played).next(), None, "a file is never played");
}

#[test]
fn a_cue_is_silent_where_another_sound_already_tells_of_it() {
    let mut second_wave = first_wave();
    second_wave.wave.number = 2;
    assert!(sounds::of_cue(cue_with_sound("wave"), &second_wave).is_empty());

    let mut fully_charged = first_wave();
    fully_charged.charge = 1.0;
    assert!(sounds::of_cue(cue_with_sound("graze"), &fully_charged).is_empty());

    let is_boss_dying = true;
    assert!(sounds::of_scene_cue(SceneCue::WaveCleared, &first_wave(), is_boss_dying).is_none());

    let won = Snapshot { outcome: Some(Outcome::Won), ..first_wave() };
    assert!(sounds::of_scene_cue(SceneCue::WaveCleared, &won, false).is_none());
}

#[test]
fn a_death_is_heard_from_its_own_side_and_a_bosss_is_louder() {
    let playback = |name| sounds::of_cue(cue_with_sound(name), &first_wave())[0].playback;
    assert!(playback("grunt_death").panning > 0.0);
    assert!(playback("warden_death").gain > playback("grunt_death").gain);
}

#[test]
fn a_chain_climbs_three_octaves_and_then_repeats_the_top_one() {
    let snapshot = first_wave();
    let pitch_at = |links| {
        let mut cue = cue_with_sound("chain");
        if let Cue::Scored { chain, .. } = &mut cue {
            *chain = links;
        }
        sounds::of_cue(cue, &snapshot)[0].playback.pitch
    };
    for links in 1..15 {
        assert!(pitch_at(links) < pitch_at(links + 1), "after {links} links");
    }
    assert_eq!([1, 6, 11, 16, 101].map(pitch_at), [1.0, 2.0, 4.0, 4.0, 4.0]);
}
