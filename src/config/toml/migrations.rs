//! What has become of the config keys that earlier releases had.
//!
//! Files, `--set`, links, share codes and replays are all read by `check.rs`, so this one table serves them all.

/// What became of a key, or of a whole table.
#[derive(Clone, Copy)]
enum Fate {
    /// The key's value is carried over to this name, and must fit there.
    #[cfg_attr(not(test), expect(dead_code, reason = "no released key has been renamed"))]
    Renamed(&'static str),
    /// The key has no effect. Setting it gives a notice, and is no error.
    Retired,
}

/// Add a row whenever a released key or table is renamed or removed, and never take one out. A new name is today's, so
/// a key that is renamed a second time has its first row changed too.
const MIGRATIONS: &[(&str, Fate)] = &[
    ("overtime.burnout_seconds", Fate::Retired),
    ("upgrades.fork.premium", Fate::Retired),
    ("upgrades.ricochet.premium", Fate::Retired),
    ("upgrades.tripwire.premium", Fate::Retired),
    ("upgrades.wake.premium", Fate::Retired),
    ("upgrades.decoy.premium", Fate::Retired),
    ("upgrades.hot_barrel.premium", Fate::Retired),
    ("upgrades.backlash.premium", Fate::Retired),
    ("upgrades.contagion.premium", Fate::Retired),
    ("upgrades.tether.premium", Fate::Retired),
    ("upgrades.leech.multiplier", Fate::Retired),
    ("upgrades.encore.seconds", Fate::Retired),
    #[cfg(test)]
    ("laser.kill_distance", Fate::Renamed("laser.kill_radius")),
    #[cfg(test)]
    ("laser.colour", Fate::Retired),
    #[cfg(test)]
    ("sprint.length", Fate::Renamed("dash.distance")),
    #[cfg(test)]
    ("robots.drone", Fate::Renamed("robots.grunt")),
    #[cfg(test)]
    ("upgrades.jetpack", Fate::Retired),
];

pub(crate) enum Migration {
    RenamedTo(String),
    Retired,
}

/// What became of the key or the table with this full name, if the table has a row for it or for one that it is in.
pub(crate) fn migration_of(name: &str) -> Option<Migration> {
    MIGRATIONS.iter().find_map(|&(old, fate)| {
        let rest = name.strip_prefix(old).filter(|rest| rest.is_empty() || rest.starts_with('.'))?;
        Some(match fate {
            Fate::Renamed(new) => Migration::RenamedTo(format!("{new}{rest}")),
            Fate::Retired => Migration::Retired,
        })
    })
}

/// Whether an earlier release had keys in a table of this name, which may itself be gone.
pub(crate) fn had_keys_in(table: &str) -> bool {
    MIGRATIONS.iter().any(|(old, _)| old.strip_prefix(table).is_some_and(|rest| rest.starts_with('.')))
}

/// The name that a key goes by today.
pub(crate) fn current_name(name: &str) -> String {
    match migration_of(name) {
        Some(Migration::RenamedTo(new)) => new,
        _ => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    #[test]
    fn every_old_name_is_gone_and_every_new_one_exists() {
        let config = Config::default();
        let exists =
            |name: &str| config.entries().iter().any(|(key, _)| format!("{key}.").starts_with(&format!("{name}.")));
        for &(old, fate) in MIGRATIONS {
            assert!(!exists(old), "{old}");
            if let Fate::Renamed(new) = fate {
                assert!(exists(new), "{new}");
            }
        }
    }

    #[test]
    fn a_renamed_key_or_table_is_carried_over_and_a_retired_one_is_named_in_a_notice() {
        let text = "[laser]\nkill_distance = 22\ncolour = 'red'\n[sprint]\nlength = 90\n\
                    [robots.drone]\nhealth = 7\n[upgrades.jetpack]\nlevel = 1";
        let config = Config::default().with_text("old.toml", text).unwrap();
        assert_eq!(
            config.text_since(&Config::default()),
            "laser.kill_radius = 22\ndash.distance = 90\nrobots.grunt.health = 7\n"
        );
        assert_eq!(
            config.notices(),
            [
                "old.toml:3: `laser.colour` is retired, and has no effect",
                "old.toml:8: `upgrades.jetpack` is retired, and has no effect"
            ]
        );
    }

    #[test]
    fn a_program_can_set_and_get_a_key_by_its_old_name() {
        let mut config = Config::default();
        config.set("laser.kill_distance", "9").unwrap();
        assert_eq!(config.get("laser.kill_distance").as_deref(), Some("9"));
        assert_eq!(config.get("laser.kill_radius").as_deref(), Some("9"));
    }

    #[test]
    fn the_new_name_wins_over_the_old_and_an_old_name_is_checked_as_the_new_is() {
        for text in ["laser.kill_radius = 5\nlaser.kill_distance = 9", "laser.kill_distance = 9\nlaser.kill_radius = 5"]
        {
            assert_eq!(Config::default().with_text("both", text).unwrap().tuning.laser.kill_radius, 5.0);
        }
        let error = |text| Config::default().with_text("old", text).unwrap_err().to_string();
        assert!(error("laser.kill_distance = 900").contains("0.05 to 200"));
        assert!(error("sprint.width = 3").contains("unknown key `sprint.width`"));
        assert!(error("laser.colours = 3").contains("unknown key `laser.colours`"));
    }
}
