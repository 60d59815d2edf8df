//! The keys that the editor has a dial for.

use std::ops::RangeInclusive;

use strum::VariantArray;
use toml_edit::Value;

use super::editor::Editor;
use crate::{
    client::{prelude::*, ui::kit::cycle},
    config::{
        campaign::{Formation, Pack, Side, Wave},
        draft::{Assignment, Part, number},
    },
    model::{ArmDesign, Motion, Role},
};

/// The word for leaving a key out.
const NONE: &str = "none";

pub(super) struct Field {
    pub label: &'static str,
    key: &'static str,
    kind: Kind,
}

enum Kind {
    Number {
        value: f32,
        step: f32,
        range: RangeInclusive<f32>,
    },
    /// One coordinate of a point, whose key holds both.
    Coordinate {
        point: [f32; 2],
        axis: usize,
    },
    Word {
        value: String,
        choices: Vec<String>,
    },
}

impl Field {
    fn new(label: &'static str, key: &'static str, kind: Kind) -> Self {
        Self { label, key, kind }
    }

    pub fn value(&self) -> String {
        match &self.kind {
            Kind::Number { value, .. } => value.to_string(),
            Kind::Coordinate { point, axis } => point[*axis].to_string(),
            Kind::Word { value, .. } => value.clone(),
        }
    }

    /// What the key becomes when its dial is turned by this many steps.
    pub fn turned(&self, steps: i32) -> Assignment {
        let stepped = |value: f32, step: f32| ((value / step).round() + steps as f32) * step;
        let value = match &self.kind {
            Kind::Number { value, step, range } => {
                Some(number(stepped(*value, *step).clamp(*range.start(), *range.end())))
            }
            &Kind::Coordinate { mut point, axis } => {
                point[axis] = stepped(point[axis], 0.05).clamp(-1.0, 1.0);
                Some(Value::from_iter(point.map(number)))
            }
            Kind::Word { value, choices } => {
                let choices: Vec<_> = choices.iter().map(String::as_str).collect();
                let word = cycle(&choices, value.as_str(), steps);
                if word == NONE { None } else { Some(word.into()) }
            }
        };
        (self.key, value)
    }
}

/// The fields of the selected wave, arm or pack.
pub(super) fn fields(editor: &Editor) -> Vec<Field> {
    let wave = editor.draft.wave(editor.wave);
    match editor.part {
        Part::Wave => {
            let patterns = editor.draft.campaign().patterns.iter().map(|(name, _)| name.clone());
            of_wave(wave, patterns.collect())
        }
        Part::Arm(arm) => editor.draft.pattern(editor.wave).arms.get(arm).map(of_arm).unwrap_or_default(),
        Part::Pack(pack) => wave.packs.get(pack).map(of_pack).unwrap_or_default(),
    }
}

fn numeric(value: f32, step: f32, range: RangeInclusive<f32>) -> Kind {
    Kind::Number { value, step, range }
}

/// A choice among all the variants of an enum.
fn variant<T: ToString + VariantArray>(value: T) -> Kind {
    Kind::Word { value: value.to_string(), choices: T::VARIANTS.iter().map(T::to_string).collect() }
}

fn optional(value: Option<String>, others: impl Iterator<Item = String>) -> Kind {
    let mut choices = vec![NONE.to_owned()];
    choices.extend(others);
    Kind::Word { value: value.unwrap_or(NONE.into()), choices }
}

fn robots(fits: fn(Role) -> bool) -> impl Iterator<Item = String> {
    RobotKind::ALL.iter().filter(move |kind| fits(kind.role())).map(|kind| kind.name().into())
}

fn of_wave(wave: &Wave, patterns: Vec<String>) -> Vec<Field> {
    let sectors = Sector::VARIANTS.iter().map(Sector::to_string);
    vec![
        Field::new("Pattern", "pattern", Kind::Word { value: wave.pattern.clone(), choices: patterns }),
        Field::new("Laser speed", "laser_speed", numeric(wave.laser_speed, 0.05, 0.1..=4.0)),
        Field::new("Robot speed", "robot_speed", numeric(wave.robot_speed, 0.05, 0.1..=4.0)),
        Field::new("Robots a second", "robots_per_second", numeric(wave.robots_per_second, 0.25, 0.25..=100.0)),
        Field::new("Boss", "boss", optional(wave.bosses.first().map(|boss| boss.name().into()), robots(Role::is_boss))),
        Field::new("Sector", "sector", optional(wave.sector.map(|sector| sector.to_string()), sectors)),
    ]
}

fn of_arm(arm: &ArmDesign) -> Vec<Field> {
    vec![
        Field::new("Pivot x", "pivot", Kind::Coordinate { point: arm.pivot, axis: 0 }),
        Field::new("Pivot y", "pivot", Kind::Coordinate { point: arm.pivot, axis: 1 }),
        Field::new("Inner end", "inner", numeric(arm.inner, 0.05, 0.0..=2.0)),
        Field::new("Outer end", "outer", numeric(arm.outer, 0.05, 0.0..=2.0)),
        Field::new("Start angle", "start_degrees", numeric(arm.start_degrees, 15.0, -360.0..=360.0)),
        Field::new("Speed", "speed", numeric(arm.speed, 0.1, -4.0..=4.0)),
        Field::new("Motion", "motion", variant::<Motion>(arm.motion)),
        Field::new("Stroke", "stroke_degrees", numeric(arm.stroke_degrees, 5.0, 5.0..=720.0)),
        Field::new("Rest", "rest", numeric(arm.rest, 0.05, 0.0..=0.9)),
        Field::new("Orbit radius", "orbit_radius", numeric(arm.orbit_radius, 0.05, 0.0..=1.0)),
        Field::new("Orbit speed", "orbit_speed", numeric(arm.orbit_speed, 0.1, -4.0..=4.0)),
    ]
}

fn of_pack(pack: &Pack) -> Vec<Field> {
    let troops = robots(|role| role == Role::Troop).collect();
    vec![
        Field::new("Robot", "robot", Kind::Word { value: pack.robot.name().into(), choices: troops }),
        Field::new("Count", "count", numeric(pack.count as f32, 1.0, 1.0..=200.0)),
        Field::new("From", "from", variant::<Side>(pack.from)),
        Field::new("Formation", "formation", variant::<Formation>(pack.formation)),
    ]
}
