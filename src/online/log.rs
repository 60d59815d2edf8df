//! A run as the room writes it: one ordered list of all that was done. Playing, joining late, coming back and
//! watching are all a matter of playing this log.

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use crate::{
    intent::{Bearing, Orders},
    model::{Seat, Ship},
};

/// Four seats whose orders change in every tick take over an hour to write this much.
pub(crate) const MOST_LOG_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    /// One tick is played. Each seat then keeps its orders, less their presses.
    Tick,
    Orders(Seat, PackedOrders),
    Join(Seat, Ship),
    Leave(Seat),
    /// The run is over, and no entry follows.
    End,
}

/// Orders in six bytes: the direction, the aim, the throttle and six flags. Any six bytes are some orders.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedOrders(pub [u8; 6]);

impl From<Orders> for PackedOrders {
    fn from(Orders { direction, throttle, aim, fire, dash, reverse, brake }: Orders) -> Self {
        let [direction_low, direction_high] = direction.map_or(0, |bearing| bearing.0).to_le_bytes();
        let [aim_low, aim_high] = aim.map_or(0, |bearing| bearing.0).to_le_bytes();
        let mut flags = 0;
        for (bit, is_set) in [direction.is_some(), aim.is_some(), fire, dash, reverse, brake].into_iter().enumerate() {
            flags |= u8::from(is_set) << bit;
        }
        Self([direction_low, direction_high, aim_low, aim_high, throttle, flags])
    }
}

impl From<PackedOrders> for Orders {
    fn from(PackedOrders([direction_low, direction_high, aim_low, aim_high, throttle, flags]): PackedOrders) -> Self {
        let [has_direction, has_aim, fire, dash, reverse, brake] = std::array::from_fn(|bit| flags & (1 << bit) != 0);
        Self {
            direction: has_direction.then_some(Bearing(u16::from_le_bytes([direction_low, direction_high]))),
            // More than full throttle would outrun every honest player.
            throttle: if has_direction { throttle.min(Self::FULL_THROTTLE) } else { 0 },
            aim: has_aim.then_some(Bearing(u16::from_le_bytes([aim_low, aim_high]))),
            fire,
            dash,
            reverse,
            brake,
        }
    }
}

/// A player's copy of the log. It keeps every byte, so that the run can be rebuilt from its start.
#[derive(Default)]
pub struct LogReader {
    bytes: Vec<u8>,
    bytes_read: usize,
}

impl LogReader {
    pub fn add(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        if self.bytes.len() + bytes.len() > MOST_LOG_BYTES {
            return Err(Failure::Junk);
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    /// The next entry, unless it has yet to arrive whole.
    pub fn next_entry(&mut self) -> Result<Option<Entry>, Failure> {
        match postcard::take_from_bytes(&self.bytes[self.bytes_read..]) {
            Ok((entry, rest)) => {
                self.bytes_read = self.bytes.len() - rest.len();
                Ok(Some(entry))
            }
            Err(postcard::Error::DeserializeUnexpectedEnd) => Ok(None),
            Err(_) => Err(Failure::Junk),
        }
    }

    pub(crate) fn bytes_held(&self) -> usize {
        self.bytes.len()
    }

    pub(crate) fn bytes_read(&self) -> usize {
        self.bytes_read
    }

    pub(crate) fn rewind(&mut self) {
        self.bytes_read = 0;
    }
}
