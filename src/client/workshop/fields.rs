//! The keys that the editor has a dial for.

use strum::VariantArray;
use toml_edit::Value;

use super::editor::Editor;
use crate::{
    client::{prelude::*, ui::kit::cycle},
    config::{
        campaign::{Pack, Side, Wave},
        draft::{Part, Setting, number},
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
    /// It has its value, its step and its limits.
    Number(f32, f32, [f32; 2]),
    /// One coordinate of a pair.
    Coordinate([f32; 2], usize),
    /// It has its value and its choices.
    Word(String, Vec<String>),
}

impl Field {
    pub fn value(&self) -> String {
        match &self.kind {
            Kind::Number(value, ..) => value.to_string(),
            Kind::Coordinate(pair, axis) => pair[*axis].to_string(),
            Kind::Word(word, _) => word.clone(),
        }
    }

    pub fn turned(&self, steps: i32) -> Setting {
        let stepped = |value: f32, step: f32, [least, most]: [f32; 2]| {
            (((value / step).round() + steps as f32) * step).clamp(least, most)
        };
        let value = match &self.kind {
            &Kind::Number(value, step, limits) => Some(number(stepped(value, step, limits))),
            &Kind::Coordinate(mut pair, axis) => {
                pair[axis] = stepped(pair[axis], 0.05, [-1.0, 1.0]);
                Some(Value::from_iter(pair.map(number)))
            }
            Kind::Word(word, choices) => {
                let choices: Vec<_> = choices.iter().map(String::as_str).collect();
                Some(cycle(&choices, word.as_str(), steps)).filter(|&word| word != NONE).map(Value::from)
            }
        };
        (self.key, value)
    }
}

/// Those of whatever is selected.
pub(super) fn fields(editor: &Editor) -> Vec<Field> {
    let wave = editor.draft.wave(editor.wave);
    let fields = match editor.part {
        Part::Wave => of_wave(wave, editor.draft.campaign().patterns.iter().map(|(name, _)| name.clone()).collect()),
        Part::Arm(arm) => of_arm(&editor.draft.pattern(editor.wave).arms[arm]),
        Part::Pack(pack) => wave.packs.get(pack).map(of_pack).unwrap_or_default(),
    };
    fields.into_iter().map(|(label, key, kind)| Field { label, key, kind }).collect()
}

type Fields = Vec<(&'static str, &'static str, Kind)>;

fn word<T: ToString + VariantArray>(value: T) -> Kind {
    Kind::Word(value.to_string(), T::VARIANTS.iter().map(T::to_string).collect())
}

fn optional(value: Option<String>, choices: impl Iterator<Item = String>) -> Kind {
    Kind::Word(value.unwrap_or(NONE.into()), [NONE.into()].into_iter().chain(choices).collect())
}

fn robots(fits: fn(Role) -> bool) -> impl Iterator<Item = String> {
    RobotKind::ALL.iter().filter(move |kind| fits(kind.role())).map(|kind| kind.name().into())
}

fn of_wave(wave: &Wave, patterns: Vec<String>) -> Fields {
    let sectors = Sector::VARIANTS.iter().map(Sector::to_string);
    vec![
        ("Pattern", "pattern", Kind::Word(wave.pattern.clone(), patterns)),
        ("Laser speed", "laser_speed", Kind::Number(wave.laser_speed, 0.05, [0.1, 4.0])),
        ("Robot speed", "robot_speed", Kind::Number(wave.robot_speed, 0.05, [0.1, 4.0])),
        ("Robots a second", "robots_per_second", Kind::Number(wave.robots_per_second, 0.25, [0.25, 100.0])),
        ("Boss", "boss", optional(wave.boss.map(|boss| boss.name().into()), robots(Role::is_boss))),
        ("Sector", "sector", optional(wave.sector.map(|sector| sector.to_string()), sectors)),
    ]
}

fn of_arm(arm: &ArmDesign) -> Fields {
    vec![
        ("Pivot x", "pivot", Kind::Coordinate(arm.pivot, 0)),
        ("Pivot y", "pivot", Kind::Coordinate(arm.pivot, 1)),
        ("Inner end", "inner", Kind::Number(arm.inner, 0.05, [0.0, 2.0])),
        ("Outer end", "outer", Kind::Number(arm.outer, 0.05, [0.0, 2.0])),
        ("Start angle", "start_degrees", Kind::Number(arm.start_degrees, 15.0, [-360.0, 360.0])),
        ("Speed", "speed", Kind::Number(arm.speed, 0.1, [-4.0, 4.0])),
        ("Motion", "motion", word::<Motion>(arm.motion)),
        ("Stroke", "stroke_degrees", Kind::Number(arm.stroke_degrees, 5.0, [5.0, 720.0])),
        ("Rest", "rest", Kind::Number(arm.rest, 0.05, [0.0, 0.9])),
        ("Orbit radius", "orbit_radius", Kind::Number(arm.orbit_radius, 0.05, [0.0, 1.0])),
        ("Orbit speed", "orbit_speed", Kind::Number(arm.orbit_speed, 0.1, [-4.0, 4.0])),
    ]
}

fn of_pack(pack: &Pack) -> Fields {
    vec![
        ("Robot", "robot", Kind::Word(pack.robot.name().into(), robots(|role| role == Role::Troop).collect())),
        ("Count", "count", Kind::Number(pack.count as f32, 1.0, [1.0, 200.0])),
        ("From", "from", word::<Side>(pack.from)),
    ]
}
