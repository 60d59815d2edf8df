//! Looks for better ways to play: [`fit`] improves a bot's weights, and [`hunt`] looks for a simple plan that does too
//! well.
//!
//! Both let an optimiser from `fcmaes-core` propose players, and play each on a few seeds. The best on those is partly
//! just lucky, so all that is reported is measured afresh, on seeds that the search never saw.

mod fit;
mod hunt;
mod plans;
mod tryouts;

pub(crate) use fit::{Fitted, fit};
pub(crate) use hunt::{Found, Hunted, hunt};
pub(crate) use tryouts::{Aspiration, Showing, Tryouts};
