//! Works the rows of a menu from the keyboard, by their labels.

use bevy::input_focus::InputFocus;

use super::game::*;
use crate::client::ui::kit::{Row, RowValue};

/// No menu is longer than this, so a search that takes more steps has gone all the way round.
const MOST_ROWS: u32 = 25;
const MOST_TURNS: u32 = 200;

impl Game {
    fn focused(&self) -> EntityRef<'_> {
        let row = self.app.world().entity(self.get::<InputFocus>().get().unwrap());
        assert!(row.contains::<Row>());
        row
    }

    /// The label of the row that has the focus.
    pub fn focused_row(&self) -> &str {
        self.focused().get::<Name>().unwrap()
    }

    /// Does `step` until the focus is on the row with this label.
    #[track_caller]
    pub fn move_to(&mut self, label: &str, mut step: impl FnMut(&mut Self)) {
        for _ in 0..MOST_ROWS {
            if self.focused_row() == label {
                return;
            }
            step(self);
        }
        panic!("no {label} on {:?}", self.screen());
    }

    #[track_caller]
    pub fn move_down_to(&mut self, label: &str) {
        self.move_to(label, |game| game.tap(KeyCode::ArrowDown));
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.move_down_to(label);
        self.tap(KeyCode::Enter);
    }

    #[track_caller]
    pub fn choose_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.choose(label);
        }
    }

    /// Presses right or left on the dial with this label until it has `value`.
    #[track_caller]
    pub fn turn_to(&mut self, label: &str, value: &str) {
        self.move_down_to(label);
        for _ in 0..MOST_TURNS {
            let RowValue(shown) = self.focused().get().unwrap();
            if shown == value {
                return;
            }
            let key = match (shown.parse::<f32>(), value.parse::<f32>()) {
                (Ok(shown), Ok(wanted)) if shown > wanted => KeyCode::ArrowLeft,
                _ => KeyCode::ArrowRight,
            };
            self.tap(key);
        }
        panic!("{label} never shows {value}: {}", self.notices());
    }
}
