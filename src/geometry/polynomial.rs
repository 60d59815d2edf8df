//! Where a polynomial of low degree is zero.

/// The coefficients of 1, t, t² and t³.
#[derive(Clone, Copy)]
pub(super) struct Cubic(pub [f64; 4]);

impl Cubic {
    fn at(&self, t: f64) -> f64 {
        let [constant, linear, square, cube] = self.0;
        constant + t * (linear + t * (square + t * cube))
    }

    fn derivative(&self) -> Self {
        let [_, linear, square, cube] = self.0;
        Self([linear, 2.0 * square, 3.0 * cube, 0.0])
    }

    /// Each place from 0 to 1 at which its sign changes, in order.
    ///
    /// Between two zeros of its derivative a polynomial only rises or only falls, so halving finds the one zero that
    /// may lie there. Unlike a formula, that needs no care when a coefficient all but vanishes.
    pub fn sign_changes(&self) -> Vec<f64> {
        let is_constant = self.0[1..].iter().all(|&coefficient| coefficient == 0.0);
        if is_constant {
            return Vec::new();
        }
        let mut changes = Vec::new();
        let mut from = 0.0;
        for to in self.derivative().sign_changes().into_iter().chain([1.0]) {
            let ends_negative = self.at(to) < 0.0;
            if (self.at(from) < 0.0) != ends_negative {
                changes.push(first_time([from, to], |t| (self.at(t) < 0.0) == ends_negative));
            }
            from = to;
        }
        changes
    }
}

/// Where `holds` becomes true, given that it does so once between `from` and `to`.
pub(super) fn first_time([mut from, mut to]: [f64; 2], holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = from.midpoint(to);
        if holds(middle) {
            to = middle;
        } else {
            from = middle;
        }
    }
    to
}
