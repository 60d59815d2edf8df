//! The fields of the tabs that show one item of a list: an arm, a pack, a fixture, a scaled key or a variant.

use std::sync::LazyLock;

use strum::VariantArray;

use super::field::{Change, Field};
use crate::{
    client::workshop::grips::UNPLACED,
    config::{
        Campaign, Config,
        campaign::{CampaignKey, NamedVariant, Pack, Side, Wave},
        draft::{assignment, number, point},
    },
    model::{ArmDesign, Fixture, FixtureDesign, FixtureKind, RobotKind, Role, Tuning},
};

const ON_A_SPOT: &str = "a spot";

pub(super) fn arm_shape(arm: &ArmDesign, pattern: &str) -> Vec<Field> {
    let name = Field::text("Pattern's name", pattern, Change::PatternName);
    let mut fields = vec![name.with_hint("Every wave that has a pattern of yours changes with it.")];
    fields.extend(Field::point(["Pivot x", "Pivot y"], "pivot", arm.pivot));
    fields.extend([
        Field::number("Inner end", "inner", arm.inner, 0.05),
        Field::number("Outer end", "outer", arm.outer, 0.05),
        Field::number("Start angle", "start_degrees", arm.start_degrees, 15.0),
        Field::number("Width", "width", arm.width, 0.125),
    ]);
    fields
}

pub(super) fn arm_motion(arm: &ArmDesign) -> Vec<Field> {
    vec![
        Field::number("Speed", "speed", arm.speed, 0.1),
        Field::variants("Moves as", "motion", arm.motion),
        Field::number("Stroke", "stroke_degrees", arm.stroke_degrees, 5.0)
            .with_hint("A ratchet's step or a pendulum's swing, in degrees."),
        Field::number("Rest", "rest", arm.rest, 0.05).with_hint("The share of its time that a ratchet stands still."),
        Field::number("Orbit radius", "orbit_radius", arm.orbit_radius, 0.05),
        Field::number("Orbit speed", "orbit_speed", arm.orbit_speed, 0.1),
        Field::number("Seconds dark", "dark_seconds", arm.dark_seconds, 0.25)
            .with_hint("With any time dark, it pulses."),
        Field::number("Seconds lit", "lit_seconds", arm.lit_seconds, 0.25),
        Field::number("Delay", "delay_seconds", arm.delay_seconds, 0.25)
            .with_hint("Its pulses come this many seconds later."),
    ]
}

fn troops() -> Vec<String> {
    let troops = RobotKind::ALL.iter().filter(|kind| kind.role() == Role::Troop);
    troops.map(|kind| kind.name().into()).collect()
}

pub(super) fn pack(pack: &Pack, key: &CampaignKey, campaign: &Campaign) -> Vec<Field> {
    let mut robots = troops();
    robots.extend(campaign.variants.iter().map(|variant| variant.name.clone()));
    // Only the file says which variant a pack was written with.
    let written = key.clone().step("robot").written_in(campaign);
    let robot = written.as_ref().and_then(|name| name.as_str()).unwrap_or(pack.robot.name());

    let sides = Side::VARIANTS
        .iter()
        .map(|side| (side.to_string(), vec![assignment("from", side.to_string()), ("at".into(), None)]));
    let spot = (ON_A_SPOT.into(), vec![assignment("at", point(UNPLACED)), ("from".into(), None)]);
    let from = if pack.at.is_some() { ON_A_SPOT.into() } else { pack.from.to_string() };
    let due = Field::optional("Due at", "after_seconds", pack.after_seconds.map(f64::from), 1.0, "its turn");

    let mut fields = vec![
        Field::words("Robot", "robot", robot, &robots),
        Field::number("Count", "count", pack.count, 1.0),
        Field::variants("Formation", "formation", pack.formation),
        due.with_hint("Seconds from the start of the wave, or of the boss's phase."),
        Field::choices("From", from, sides.chain([spot]))
            .with_hint("Ahead of the first arm, behind it, or where you drag it."),
    ];
    if let Some(at) = pack.at {
        fields.extend(Field::point(["x", "y"], "at", at));
    }
    fields
}

pub(super) fn fixture(design: &FixtureDesign, tuning: &Tuning) -> Vec<Field> {
    let laid_out = Fixture::laid_out(&[*design], tuning)[0];
    let mut fields = Vec::from(Field::point(["x", "y"], "at", design.at));
    if !matches!(design.kind, FixtureKind::Belt | FixtureKind::Portal) {
        let [x, y] = design.at;
        let far_end = point([x, if y > 0.0 { y - 0.2 } else { y + 0.2 }]);
        fields.push(Field::switch("Has a far end", design.to.is_some(), |has_one| {
            ("to".into(), has_one.then(|| far_end.clone()))
        }));
    }
    if let Some(to) = design.to {
        fields.extend(Field::point(["Far x", "Far y"], "to", to));
    }
    fields.push(Field::number("Radius", "radius", laid_out.radius, 2.0));
    fields.extend(match design.kind {
        FixtureKind::Pillar => {
            let melt = Field::optional("Melts in", "melt_seconds", design.melt_seconds.map(f64::from), 0.25, "never");
            Some(melt.with_hint("Seconds in the beam."))
        }
        FixtureKind::Lens => Some(Field::number("Widens by", "scale", laid_out.scale, 0.1)),
        FixtureKind::Belt => Some(Field::number("Speed", "speed", laid_out.speed, 10.0)),
        FixtureKind::Core => Some(Field::amount("Health", "health", laid_out.strength)),
        FixtureKind::Mirror | FixtureKind::Portal => None,
    });
    fields
}

/// The config's keys that hold one number, in the order of its file.
pub(crate) fn scalable_keys() -> &'static [String] {
    static KEYS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let numbers = Config::default().entries().into_iter().filter(|(_, value)| value.parse::<f64>().is_ok());
        numbers.map(|(key, _)| key).collect()
    });
    &KEYS
}

/// A key is chosen in two steps, since there are hundreds.
pub(super) fn scaled_key(wave: &Wave, index: usize) -> Vec<Field> {
    let Some((present, &factor)) = wave.scale.iter().nth(index) else { return Vec::new() };
    let split =
        |key: &str| key.rsplit_once('.').map(|(table, name)| (table.to_owned(), name.to_owned())).unwrap_or_default();
    let (table, name) = split(present);
    let rename =
        |key: &String| vec![(format!("scale.{present}"), None), assignment(&format!("scale.{key}"), number(factor))];

    let free = || scalable_keys().iter().filter(|&key| key == present || !wave.scale.contains_key(key));
    let mut tables: Vec<_> = free().map(|key| (split(key).0, rename(key))).collect();
    tables.dedup_by(|(later, _), (first, _)| later == first);
    let names = free().filter(|key| split(key).0 == table).map(|key| (split(key).1, rename(key)));
    vec![
        Field::choices("Table", &table, tables),
        Field::choices("Key", name, names).with_hint("The manual's page on tuning explains each key."),
        Field::number("Times", &format!("scale.{present}"), factor, 0.05),
    ]
}

pub(super) fn variant(named: &NamedVariant) -> Vec<Field> {
    vec![
        Field::text("Name", &named.name, Change::VariantName),
        Field::words("Like", "like", named.like.name(), &troops()),
        Field::number("Health", "health", named.variant.health, 0.25),
        Field::number("Speed", "speed", named.variant.speed, 0.05),
        Field::number("Size", "size", named.variant.size, 0.05),
    ]
}
