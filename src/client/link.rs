//! The options in a link such as `?mode=rush&seed=7&laser.kill_radius=22`.

use super::Launch;
use crate::{
    Config, Mode, Setup,
    config::{Source, keyword},
};

/// Anything that is not an option is a config key, checked as `--set` is.
pub(super) fn launch(parameters: &[(String, String)]) -> Result<Launch, String> {
    let mut launch = Launch {
        config: Config::default(),
        setup: Setup::new(Mode::default()),
        skips_menus: false,
        seed: None,
        bot: None,
        difficulty: None,
    };
    let mut overrides = Vec::new();
    for (name, value) in parameters {
        let named = |problem: String| format!("{name}: {problem}");
        let not_a_count = |_| named("expected a whole number".into());
        match name.as_str() {
            "mode" => launch.setup.mode = keyword(value).map_err(named)?,
            "difficulty" => launch.difficulty = Some(keyword(value).map_err(named)?),
            "bot" => launch.bot = Some(keyword(value).map_err(named)?),
            "seed" => launch.seed = Some(value.parse().map_err(not_a_count)?),
            "wave" => launch.setup.wave = value.parse().map_err(not_a_count)?,
            // Sites add these to links that are shared through them.
            _ if name.starts_with("utm_") || name.ends_with("clid") => {}
            _ => overrides.push(Source::assignment(name, value).map_err(|error| error.to_string())?),
        }
        launch.skips_menus |= ["mode", "wave", "bot"].contains(&name.as_str());
    }
    launch.setup.check().map_err(|error| error.to_string())?;
    launch.config = launch.config.with(&overrides).map_err(|error| error.to_string())?;
    Ok(launch)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(pairs: &[(&str, &str)]) -> Result<Launch, String> {
        launch(&pairs.iter().map(|&(name, value)| (name.into(), value.into())).collect::<Vec<_>>())
    }

    #[test]
    fn a_link_carries_the_mode_the_seed_and_overrides() {
        let launch = opened(&[("mode", "Rush"), ("seed", "7"), ("laser.kill_radius", "22"), ("fbclid", "x")]).unwrap();
        assert_eq!((launch.setup.mode, launch.seed, launch.skips_menus), (Mode::Rush, Some(7), true));
        assert_eq!(launch.config.tuning.laser.kill_radius, 22.0);
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        for (name, value, says) in [
            ("mode", "rash", "not one of arcade"),
            ("seed", "-1", "seed: expected"),
            ("wave", "13", "no wave 13"),
            ("laser.kill_radius", "900", "0.05 to 200"),
        ] {
            assert!(opened(&[(name, value)]).err().unwrap().contains(says), "{name}={value}");
        }
    }
}
