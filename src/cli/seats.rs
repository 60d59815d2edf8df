//! Options that name something for each seat, as `--bot expert+novice` does.

use std::{
    ffi::OsStr,
    fmt::{self, Display},
    marker::PhantomData,
};

use clap::{
    Arg, Command,
    builder::{PossibleValue, StringValueParser, TypedValueParser},
};
use strum::VariantArray;

use crate::{
    bots::{Bot, Team},
    config::one_for_each_seat,
    model::Ship,
};

/// The ships that `--ship` names: one for all seats, or one for each.
#[derive(Clone, PartialEq)]
pub(super) struct Ships(pub Vec<Ship>);

impl Display for Ships {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<_> = self.0.iter().map(Ship::to_string).collect();
        out.write_str(&names.join("+"))
    }
}

pub(super) fn team() -> impl TypedValueParser<Value = Team> {
    ForEachSeat::<Bot>(PhantomData).map(|bots| Team::of(&bots))
}

pub(super) fn ships() -> impl TypedValueParser<Value = Ships> {
    ForEachSeat::<Ship>(PhantomData).map(Ships)
}

/// A parser of its own is what lets `--help` list the names.
#[derive(Clone)]
struct ForEachSeat<T>(PhantomData<T>);

impl<T: VariantArray + Display + Copy + Send + Sync> TypedValueParser for ForEachSeat<T> {
    type Value = Vec<T>;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<Vec<T>, clap::Error> {
        StringValueParser::new().try_map(|text| one_for_each_seat(&text)).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::VARIANTS.iter().map(|variant| PossibleValue::new(&*variant.to_string().leak()))))
    }
}
