//! Menus as data: a stack of pages, each a list of items. `screens` draws them.

mod navigation;
mod pages;
mod settings_pages;

use std::sync::Arc;

pub(super) use navigation::{Click, MenuSound};

use super::{input::Control, prelude::*, save::Board};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menus>().add_plugins(navigation::plugin);
}

#[derive(Resource, Default)]
pub(super) struct Menus {
    /// The open pages, each with the index of its chosen item.
    stack: Vec<(Page, usize)>,
    /// The control that is waiting for its new button, and for how many more seconds.
    pub rebinding: Option<(Control, f32)>,
    /// The top page's items, as of this frame.
    pub items: Vec<Item>,
    seconds_open: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Page {
    Title,
    Modes,
    Practice,
    /// Sheet 0 is the rules, and sheet 1 the robots.
    HowToPlay(usize),
    Scores(Board),
    Settings,
    Controls,
    Credits,
    Paused,
    LabValues,
    Ended,
}

/// One row of a menu.
#[derive(Clone)]
pub(super) struct Item {
    pub label: String,
    pub value: String,
    /// Shown while it is chosen.
    pub hint: &'static str,
    /// Left and right change it.
    pub is_dial: bool,
    /// Given -1 for left and 1 for anything else.
    action: Arc<dyn Fn(&mut World, i32) + Send + Sync>,
}

impl Item {
    fn button(label: impl ToString, action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { is_dial: false, ..Self::dial(label, "", move |world, _| action(world)) }
    }

    fn dial(
        label: impl ToString,
        value: impl ToString,
        action: impl Fn(&mut World, i32) + Send + Sync + 'static,
    ) -> Self {
        Self { label: label.to_string(), value: value.to_string(), hint: "", is_dial: true, action: Arc::new(action) }
    }

    fn link(label: &str, page: Page) -> Self {
        Self::button(label, move |world| world.resource_mut::<Menus>().stack.push((page, 0)))
    }

    fn back() -> Self {
        Self::button("Back", |world| world.resource_mut::<Menus>().back())
    }

    fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }
}

impl Menus {
    pub fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn page(&self) -> Option<Page> {
        self.stack.last().map(|&(page, _)| page)
    }

    pub fn cursor(&self) -> usize {
        self.stack.last().map_or(0, |&(_, cursor)| cursor)
    }

    /// In place of whatever is open.
    pub fn show(&mut self, page: Page) {
        *self = Self { stack: vec![(page, 0)], ..default() };
    }

    pub fn close(&mut self) {
        *self = default();
    }

    fn back(&mut self) {
        self.stack.pop_if(|(page, _)| !matches!(page, Page::Title | Page::Ended));
    }

    /// Changes what the top page shows, keeping the cursor.
    fn turn_to(&mut self, page: Page) {
        self.stack.last_mut().into_iter().for_each(|(top, _)| *top = page);
    }
}

/// The option `steps` along from `current`, wrapping around.
pub(super) fn cycle<T: Copy + PartialEq>(options: &[T], current: T, steps: i32) -> T {
    let index = options.iter().position(|option| *option == current).unwrap_or(0);
    options[(index as i32 + steps).rem_euclid(options.len() as i32) as usize]
}

pub(super) fn capitalised(word: impl ToString) -> String {
    let word = word.to_string().replace('_', "-");
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}
