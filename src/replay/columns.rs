//! One seat's orders as a proof stores them. Each column comes whole, and as changes, since that packs best.
//!
//! This layout is frozen: a change here needs a new format.

use serde::Serialize;

use super::{
    container::{Fields, MOST_IN_A_LIST},
    error::ReplayError,
};
use crate::intent::{Bearing, Orders};

const MOVES: u8 = 1;
const AIMS: u8 = 2;
const FIRES: u8 = 4;
const DASHES: u8 = 8;
const REVERSES: u8 = 16;
/// Format 2 added this.
const BRAKES: u8 = 32;

#[derive(Serialize)]
pub(super) struct Columns {
    /// Each tick has a byte of the bits above.
    switches: Vec<u8>,
    /// Only the ticks that move have a direction.
    directions: Vec<i16>,
    throttles: Vec<i16>,
    /// Only the ticks that aim have an aim.
    aims: Vec<i16>,
}

impl Columns {
    pub fn of(ticks: &[Orders]) -> Self {
        Self {
            switches: ticks.iter().map(switches_of).collect(),
            directions: changes(ticks.iter().filter_map(|orders| orders.direction).map(|bearing| bearing.0)),
            throttles: changes(ticks.iter().map(|orders| orders.throttle.into())),
            aims: changes(ticks.iter().filter_map(|orders| orders.aim).map(|bearing| bearing.0)),
        }
    }
}

pub(super) fn read_orders(fields: &mut Fields) -> Result<Vec<Orders>, ReplayError> {
    let switches: Vec<u8> = fields.list("ticks", MOST_IN_A_LIST)?;
    let mut directions = values(fields.list("ticks", MOST_IN_A_LIST)?);
    let mut throttles = values(fields.list("ticks", MOST_IN_A_LIST)?);
    let mut aims = values(fields.list("ticks", MOST_IN_A_LIST)?);
    let orders_of = |switches: u8| {
        let has = |bit| switches & bit != 0;
        let direction = if has(MOVES) { Some(Bearing(directions.next()?)) } else { None };
        let aim = if has(AIMS) { Some(Bearing(aims.next()?)) } else { None };
        // More than full throttle would prove a score that no player could make.
        let throttle = throttles.next()?.try_into().ok().filter(|&throttle| throttle <= Orders::FULL_THROTTLE)?;
        Some(Orders {
            direction,
            throttle,
            aim,
            fire: has(FIRES),
            dash: has(DASHES),
            reverse: has(REVERSES),
            brake: has(BRAKES),
        })
    };
    let orders: Option<_> = switches.into_iter().map(orders_of).collect();
    orders.ok_or_else(|| ReplayError::damaged("an input is impossible"))
}

fn switches_of(orders: &Orders) -> u8 {
    let bit_if = |is_on: bool, bit| if is_on { bit } else { 0 };
    bit_if(orders.direction.is_some(), MOVES)
        | bit_if(orders.aim.is_some(), AIMS)
        | bit_if(orders.fire, FIRES)
        | bit_if(orders.dash, DASHES)
        | bit_if(orders.reverse, REVERSES)
        | bit_if(orders.brake, BRAKES)
}

fn changes(values: impl Iterator<Item = u16>) -> Vec<i16> {
    let mut changes = Vec::new();
    let mut before = 0;
    for value in values {
        changes.push(value.wrapping_sub(before) as i16);
        before = value;
    }
    changes
}

/// Undoes [`changes`].
fn values(changes: Vec<i16>) -> impl Iterator<Item = u16> {
    let mut value = 0_u16;
    changes.into_iter().map(move |change| {
        value = value.wrapping_add_signed(change);
        value
    })
}
