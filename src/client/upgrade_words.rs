//! Upgrades and builds in a player's words.

use super::words::capitalised;
use crate::model::{Build, Family, Loadout, Upgrade};
use crate::snapshot::{HeroSnapshot, Snapshot};

/// The ship and its upgrades, as in "Scythe with Web, Fork 2, Ricochet 2". Fusions come first, and then high levels.
pub(crate) fn name_of_build(loadout: &Loadout) -> String {
    let mut held: Vec<_> = loadout.upgrades.held().collect();
    held.sort_by_key(|&(upgrade, level)| (upgrade.family() != Family::Fusion, std::cmp::Reverse(level)));
    let with_level = |(upgrade, level): (Upgrade, u32)| match level {
        1 => upgrade.title(),
        _ => format!("{} {level}", upgrade.title()),
    };
    let names: Vec<_> = held.into_iter().map(with_level).collect();
    let ship = capitalised(loadout.ship);
    if names.is_empty() { format!("{ship}, with no upgrade") } else { format!("{ship} with {}", names.join(", ")) }
}

/// What an upgrade fuses with, or what a fusion is made of.
pub(crate) fn fusion_words(upgrade: Upgrade) -> Option<String> {
    if let Some([first, second]) = upgrade.parts() {
        return Some(format!("Fuses {} and {}", first.title(), second.title()));
    }
    let recipe = upgrade.fusion()?;
    Some(format!("With {}: {}", recipe.partner.title(), recipe.result.title()))
}

/// What one more level would do to `build`, as in "Length 140 → 280".
pub(crate) fn gain_words(upgrade: Upgrade, build: &Build) -> String {
    let mut raised = build.clone();
    raised.raise(upgrade);
    let (label, after, unit) = headline_number(upgrade, &raised);
    let (_, before, _) = headline_number(upgrade, build);
    let rounded = |number: f32| (number * 10.0).round() / 10.0;
    match build.level(upgrade) {
        0 => format!("{label}{}{unit}", rounded(after)),
        _ => format!("{label}{} → {}{unit}", rounded(before), rounded(after)),
    }
}

/// The number that says most about an upgrade in `build`, between the words that go before and after it.
fn headline_number(upgrade: Upgrade, build: &Build) -> (&'static str, f32, &'static str) {
    match upgrade {
        Upgrade::Fork => ("Length ", build.fork.total(|each| each.reach), ""),
        Upgrade::Ricochet => ("Flies on ", build.ricochet.total(|each| each.reach), ""),
        Upgrade::Tripwire => ("Lingers ", build.tripwire.total(|each| each.seconds), " s"),
        Upgrade::Wake => ("Width ", build.wake.total(|each| 2.0 * each.radius), ""),
        Upgrade::SecondWind => ("Meter +", build.second_wind.total(|each| 100.0 * each.charge), "%"),
        Upgrade::Decoy => ("Lures for ", build.decoy.total(|each| each.seconds), " s"),
        Upgrade::HotBarrel => ("Rate +", build.hot_barrel.total(|each| 100.0 * each.speedup), "%"),
        Upgrade::Leech => ("Mends ", build.leech.total(|each| each.shield), " a second"),
        Upgrade::Backlash => ("Reach ", build.backlash.total(|each| each.radius), ""),
        Upgrade::Encore => ("Meter +", build.encore.total(|each| 100.0 * each.charge), "% a reap"),
        Upgrade::Contagion => ("Reach ", build.contagion.total(|each| each.radius), ""),
        Upgrade::Tether => ("Width ", build.tether.total(|each| 2.0 * each.radius), ""),
        Upgrade::Magnet => ("Reach ", build.magnet.total(|each| each.radius), ""),
        Upgrade::WideReaper => ("Score +", build.wide_reaper.total(|each| 100.0 * each.score), "%"),
        Upgrade::Glass => ("Shield −", build.glass.total(|each| 100.0 * each.thinning), "%"),
        Upgrade::Pierce => ("+", build.pierce.count(|each| each.robots) as f32, " robots a shot"),
        Upgrade::Rail => ("Width ", build.rail.total(|each| 2.0 * each.radius), ""),
        Upgrade::TailGun => ("Width ", build.tail_gun.total(|each| 2.0 * each.radius), ""),
        Upgrade::Harpoon => ("Drags from ", build.harpoon.total(|each| each.pull_radius), ""),
        Upgrade::Slingshot => ("Reach ", build.slingshot.total(|each| each.radius), ""),
        Upgrade::Parry => ("Lasts ", build.parry.total(|each| each.seconds), " s"),
        Upgrade::Siphon => ("Laser −", build.siphon.total(|each| 100.0 * each.drain), "% a second"),
        Upgrade::Static => ("", build.r#static.count(|each| each.arcs) as f32, " robots at once"),
        Upgrade::Brake => ("Holds ", build.brake.total(|each| each.seconds), " s"),
        Upgrade::Cinders => ("Width ", build.cinders.total(|each| 2.0 * each.radius), ""),
        Upgrade::Shrapnel => ("Reach ", build.shrapnel.total(|each| each.reach), ""),
        Upgrade::Satellite => ("Length ", build.satellite.total(|each| each.reach), ""),
        Upgrade::Sentry => ("", build.sentry.total(|each| each.rate), " shots a second"),
        Upgrade::Bastion => ("Length ", build.bastion.total(|each| each.length), ""),
        Upgrade::SecondArm => ("Score +", build.second_arm.total(|each| 100.0 * each.score), "%"),
        Upgrade::Web => ("Holds ", build.web.seconds, " s"),
        Upgrade::Countersweep => ("Reach ", build.countersweep.reach, ""),
        Upgrade::Pyre => ("Spreads ", build.pyre.speed * build.pyre.seconds, ""),
        Upgrade::Storm => ("", build.storm.arcs as f32 / build.storm.reload_seconds, " leaps a second"),
        Upgrade::Stasis => ("Freezes for ", build.stasis.seconds, " s"),
        Upgrade::Lance => ("Laser −", 100.0 * build.lance.drain, "% a cut"),
    }
}

/// A line for each of a hero's offers, for where there is no room for cards.
pub(crate) fn describe_offers(hero: &HeroSnapshot, snapshot: &Snapshot) -> Vec<String> {
    let mut lines = Vec::new();
    for offer in snapshot.choice.offers_for(hero.seat) {
        let upgrade = offer.upgrade;
        let gain = gain_words(upgrade, &hero.loadout.upgrades);
        let fusion = fusion_words(upgrade).map(|words| format!(" {words}.")).unwrap_or_default();
        lines.push(format!("{}: {} {gain}.{fusion}", upgrade.title().to_uppercase(), upgrade.description()));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{config::Config, model::Ship};

    fn loadout(chosen: &[Upgrade]) -> Loadout {
        let config = Config::default().with_text("test", "upgrades.fork.reach = 100").unwrap();
        Loadout::new(&config.tuning, Ship::Dart, chosen)
    }

    #[test]
    fn an_offer_gives_the_configs_own_numbers_before_and_after_and_what_it_fuses_with() {
        assert_eq!(gain_words(Upgrade::Fork, &loadout(&[]).upgrades), "Length 100");
        assert_eq!(gain_words(Upgrade::Fork, &loadout(&[Upgrade::Fork; 2]).upgrades), "Length 200 → 300");
        assert_eq!(fusion_words(Upgrade::Ricochet).unwrap(), "With Fork: Web");
        assert_eq!(fusion_words(Upgrade::Web).unwrap(), "Fuses Fork and Ricochet");
        assert_eq!(fusion_words(Upgrade::Glass), None);
    }

    #[test]
    fn a_build_is_named_by_its_ship_its_fusions_and_then_its_highest_levels() {
        use Upgrade::{Fork, Leech, Web};
        assert_eq!(name_of_build(&loadout(&[])), "Dart, with no upgrade");
        assert_eq!(name_of_build(&loadout(&[Fork, Leech, Leech, Web])), "Dart with Web, Leech 2, Fork");
    }
}
