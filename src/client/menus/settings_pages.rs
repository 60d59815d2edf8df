//! The pages that change something: settings, controls and the lab's values.

use strum::VariantArray;

use super::{Item, Menus, Page};
use crate::client::{
    input::{Control, Devices},
    lab::{self, DIALS},
    live_config::LiveConfig,
    prelude::*,
    save::Settings,
    view::Renderer,
};

const REBINDING_SECONDS: f32 = 5.0;

fn dial(label: &str, value: impl ToString, change: impl Fn(&mut Settings, i32) + Send + Sync + 'static) -> Item {
    Item::dial(label, value, move |world, steps| change(&mut world.resource_mut::<Saved>().settings, steps))
}

fn switch(label: &str, is_on: bool, set: fn(&mut Settings, bool)) -> Item {
    dial(label, if is_on { "On" } else { "Off" }, move |settings, _| set(settings, !is_on))
}

pub(super) fn settings(world: &World) -> Vec<Item> {
    const ASSIST: &str = "An assist: scores go in the custom tables.";
    let now = &world.resource::<Saved>().settings;
    let has_bloom = world.get_resource::<Renderer>().is_some_and(|renderer| renderer.has_bloom(now));
    vec![
        dial("Master volume", now.master_volume, |settings, steps| settings.master_volume.step(steps)),
        dial("Music", now.music_volume, |settings, steps| settings.music_volume.step(steps)),
        dial("Effects", now.effects_volume, |settings, steps| settings.effects_volume.step(steps)),
        switch("Mute", now.mute, |settings, on| settings.mute = on),
        switch("Fullscreen", now.fullscreen, |settings, on| settings.fullscreen = on),
        switch("Bloom", has_bloom, |settings, on| settings.bloom = Some(on))
            .hint("A softer glow. Slow without a graphics card."),
        switch("Screen shake", now.shake, |settings, on| settings.shake = on),
        switch("Reduced flashes", now.reduced_flashes, |settings, on| settings.reduced_flashes = on),
        switch("High contrast", now.high_contrast, |settings, on| settings.high_contrast = on)
            .hint("Colours that stay apart with red-green colour blindness."),
        dial("Game speed", now.speed, |settings, steps| settings.speed.step(steps)).hint(ASSIST),
        switch("Auto-aim", now.auto_aim, |settings, on| settings.auto_aim = on).hint(ASSIST),
        switch("Auto-fire", now.auto_fire, |settings, on| settings.auto_fire = on).hint(ASSIST),
        Item::link("Controls", Page::Controls),
        Item::back(),
    ]
}

pub(super) fn controls(world: &World) -> Vec<Item> {
    let (bindings, devices) = (&world.resource::<Saved>().settings.bindings, world.resource::<Devices>());
    let rows = Control::VARIANTS.iter().map(|&control| {
        let value = match world.resource::<Menus>().rebinding {
            Some((waiting, seconds)) if waiting == control => {
                format!("Press a key or button… {}", seconds.ceil().max(1.0))
            }
            _ => bindings.buttons(control).iter().map(|&button| devices.name(button)).collect::<Vec<_>>().join("  ·  "),
        };
        let wait =
            move |world: &mut World| world.resource_mut::<Menus>().rebinding = Some((control, REBINDING_SECONDS));
        Item { value, ..Item::button(control, wait) }
    });
    rows.chain([
        switch("Swap sticks", bindings.swap_sticks, |settings, on| settings.bindings.swap_sticks = on),
        Item::button("Reset all", |world| world.resource_mut::<Saved>().settings.bindings = default()),
        Item::back(),
    ])
    .collect()
}

/// The lab's sliders again, for keys and pads.
pub(super) fn lab_values(world: &World) -> Vec<Item> {
    let config = &world.resource::<LiveConfig>().config;
    let dials = DIALS.iter().map(|dial| {
        Item::dial(dial.key, dial.value(config), move |world, steps| {
            dial.step(&mut world.resource_mut::<LiveConfig>().config, steps)
        })
    });
    let falloff = Item::dial("laser.falloff", config.tuning.laser.falloff, lab::cycle_falloff);
    dials.chain([falloff, Item::button("Save", lab::save), Item::back()]).collect()
}
