//! All that it takes to build a screen.

pub(crate) use bevy::ui_widgets::{Activate, observe};

pub(crate) use super::{
    detail::Ornament,
    framing::{FINGER, Layout},
    layout::*,
    lettering::{Lettering, lettering, set_words},
    menu::*,
    page::*,
    paint::{Fill, Ink},
    palette::Tone,
    scroll::{Scrolls, out_of_view},
    slider::{SliderPlace, slider},
    text::{banner, caption, label, text},
    touch::{ForTouch, handle_box},
    words::*,
};
