//! Finds which beams are near which bodies, so that the kill zone measures only those pairs.

use crate::model::{Beam, Position};

/// Beams whose places are this far apart share a bit of a set.
const BITS: usize = u32::BITS as usize;

/// This is only scratch space, kept so that a tick allocates nothing.
#[derive(Default)]
pub(crate) struct Nearby {
    /// For each body, the set of beams that may be near it.
    sets: Vec<u32>,
    /// The rows of the bodies whose sets are not empty.
    rows: Vec<u32>,
}

impl Nearby {
    /// Finds the `beams` that may come within `radius` of each of `paths`.
    pub fn find(&mut self, beams: &[Beam], paths: &[Position], radius: f32) {
        self.sets.clear();
        self.sets.resize(paths.len(), 0);
        // With one beam at a time and no branch, the compiler tests four paths at once.
        for (place, beam) in beams.iter().enumerate() {
            for (set, path) in self.sets.iter_mut().zip(paths) {
                *set |= u32::from(beam.is_near(path, radius)) << (place % BITS);
            }
        }
        // Which sets are empty cannot be predicted, so this loop has no branch either.
        self.rows.resize(paths.len(), 0);
        let mut count = 0;
        for (row, &set) in self.sets.iter().enumerate() {
            self.rows[count] = row as u32;
            count += usize::from(set != 0);
        }
        self.rows.truncate(count);
    }

    /// The places among the paths of those that have a beam near.
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|&row| row as usize)
    }

    /// Replaces `places` by those of the beams near the body in `row` that `counts` accepts.
    #[inline]
    pub fn list(&self, row: usize, beams: &[Beam], counts: impl Fn(&Beam) -> bool, places: &mut Vec<usize>) {
        places.clear();
        let mut set = self.sets[row];
        while set != 0 {
            let mut place = set.trailing_zeros() as usize;
            set &= set - 1;
            while let Some(beam) = beams.get(place) {
                if counts(beam) {
                    places.push(place);
                }
                place += BITS;
            }
        }
    }
}
