//! The rows of one kind of thing, frame after frame. A row's first number says which thing it is, and rows
//! come in that order.

use serde::{Serialize, Serializer};

use super::cells::{Between, Cell};
use crate::replay::{container::Fields, error::ReplayError};

/// A frame shows no more than this of any one kind of thing.
const MOST_ROWS: usize = 1000;
const MOST_FRAMES: usize = 1000;
const MOST_CELLS: usize = 500_000;

#[derive(Clone, Default)]
pub(super) struct Track<const WIDTH: usize> {
    rows: Vec<[i64; WIDTH]>,
    /// Where each frame's rows end.
    ends: Vec<usize>,
}

impl<const WIDTH: usize> Track<WIDTH> {
    /// Returns how many cells that added.
    pub fn add_frame(&mut self, rows: impl IntoIterator<Item = [i64; WIDTH]>) -> usize {
        self.rows.extend(rows.into_iter().take(MOST_ROWS));
        self.ends.push(self.rows.len());
        WIDTH * self.frame(self.ends.len() - 1).len()
    }

    pub fn frames(&self) -> usize {
        self.ends.len()
    }

    pub fn frame(&self, index: usize) -> &[[i64; WIDTH]] {
        self.ends.get(index).map_or(&[], |&end| &self.rows[self.start_of(index)..end])
    }

    /// The things that there are at a tick: those of the frame before it, or of its own if it has one.
    pub fn at(&self, between: Between) -> impl Iterator<Item = [Cell; WIDTH]> {
        let [before, after] = between.frames.map(|index| self.frame(index));
        let find = |rows: &[[i64; WIDTH]], row: &[i64; WIDTH]| {
            rows.binary_search_by_key(&row[0], |other| other[0]).map_or(*row, |index| rows[index])
        };
        let present = if between.fraction < 1.0 { before } else { after };
        present.iter().map(move |row| {
            let from = find(before, row);
            let to = find(after, row);
            std::array::from_fn(|column| Cell { from: from[column], to: to[column], between })
        })
    }

    pub fn read(fields: &mut Fields) -> Result<Self, ReplayError> {
        let counts: Vec<u16> = fields.list("frames", MOST_FRAMES)?;
        let cells: Vec<i64> = fields.list("numbers", MOST_CELLS)?;
        let ends: Vec<_> = running_totals(counts.iter().map(|&count| count.into())).map(|end| end as usize).collect();
        let rows = ends.last().copied().unwrap_or_default();
        if cells.len() != rows * WIDTH || counts.iter().any(|&count| usize::from(count) > MOST_ROWS) {
            return Err(ReplayError::damaged("its film's rows do not add up"));
        }
        let mut track = Self { rows: vec![[0; WIDTH]; rows], ends };
        for (row, id) in track.rows.iter_mut().zip(running_totals(cells.iter().copied())) {
            row[0] = id;
        }
        for (index, earlier) in track.earlier_rows().into_iter().enumerate() {
            for column in 1..WIDTH {
                let before = earlier.map_or(0, |earlier| track.rows[earlier][column]);
                track.rows[index][column] = before.wrapping_add(cells[column * rows + index]);
            }
        }
        Ok(track)
    }

    /// Reads a track that an earlier format lacks.
    pub fn read_if_there(fields: &mut Fields) -> Result<Self, ReplayError> {
        if fields.0.is_empty() { Ok(Self::default()) } else { Self::read(fields) }
    }

    fn start_of(&self, frame: usize) -> usize {
        frame.checked_sub(1).map_or(0, |before| self.ends[before])
    }

    /// For each row, the row of the same thing in the frame before.
    fn earlier_rows(&self) -> Vec<Option<usize>> {
        let mut earlier_rows = Vec::with_capacity(self.rows.len());
        for frame in 0..self.frames() {
            let mut candidates = (self.start_of(frame.saturating_sub(1))..self.start_of(frame)).peekable();
            earlier_rows.extend(self.frame(frame).iter().map(|row| {
                while candidates.next_if(|&other| self.rows[other][0] < row[0]).is_some() {}
                candidates.next_if(|&other| self.rows[other][0] == row[0])
            }));
        }
        earlier_rows
    }
}

/// A track is stored as each frame's count of rows, and then a column at a time. The first column holds the
/// change from the row before, and the others the change since the frame before, which is mostly nothing.
impl<const WIDTH: usize> Serialize for Track<WIDTH> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let counts: Vec<_> = (0..self.frames()).map(|frame| self.frame(frame).len() as u16).collect();
        let earlier_rows = self.earlier_rows();
        let mut cells = Vec::with_capacity(WIDTH * self.rows.len());
        for column in 0..WIDTH {
            cells.extend(self.rows.iter().zip(&earlier_rows).enumerate().map(|(index, (row, earlier))| {
                let earlier = if column == 0 { index.checked_sub(1) } else { *earlier };
                row[column].wrapping_sub(earlier.map_or(0, |earlier| self.rows[earlier][column]))
            }));
        }
        (counts, cells).serialize(serializer)
    }
}

fn running_totals(changes: impl Iterator<Item = i64>) -> impl Iterator<Item = i64> {
    changes.scan(0_i64, |total, change| {
        *total = total.wrapping_add(change);
        Some(*total)
    })
}
