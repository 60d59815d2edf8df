//! The right panel: what the probe measures, and how the hero is doing.

use super::{
    panel::{TEXT_SIZE, panel, panel_button, reading},
    plot::plot,
    probe::{Probe, cycle_extent, toggle_probe},
};
use crate::client::{
    prelude::*,
    ui::kit::*,
    view::{ToggleXray, Xray},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Stage::Lab), spawn_panel).add_systems(Update, show_readings.in_set(Frame::Present));
}

/// Says what a text of the panel shows.
#[derive(Component)]
enum Readout {
    Extent,
    Start,
    End,
    Point,
    Closest,
    Distance,
    Zone,
    Damage,
    ProbeSwitch,
    XraySwitch,
    Shield,
    Charge,
    Score,
}

fn spawn_panel(mut commands: Commands) {
    let measurements = children![
        reading("A", Readout::Start),
        reading("B", Readout::End),
        reading("P", Readout::Point),
        reading("Closest", Readout::Closest),
        reading("Distance", Readout::Distance),
        reading("Zone", Readout::Zone),
        reading("Damage a second", Readout::Damage),
    ];
    let parts = children![
        caption("PROBE"),
        text("Drag A, B and P.", TEXT_SIZE, Tone::White),
        (panel_button(Readout::Extent), observe(cycle_extent)),
        (column(4.0), measurements),
        plot(),
        (panel_button(Readout::ProbeSwitch), observe(toggle_probe)),
        (panel_button(Readout::XraySwitch), on_activate(ToggleXray)),
        gap(10.0),
        caption("HERO"),
        reading("Shield", Readout::Shield),
        reading("Reverse", Readout::Charge),
        reading("Score", Readout::Score),
    ];
    commands.spawn(panel(JustifyContent::End, parts));
}

fn show_readings(snapshot: Res<Snapshot>, probe: Res<Probe>, xray: Res<Xray>, mut texts: Query<(&Readout, &mut Text)>) {
    let pair = |[x, y]: [f32; 2]| format!("{x:.1}, {y:.1}");
    let on_or_off = |is_on| if is_on { "on" } else { "off" };
    let laser = &snapshot.tuning.laser;
    for (readout, mut text) in &mut texts {
        text.set_if_neq(Text(match readout {
            Readout::Extent => format!("Extent: {}", probe.extent),
            Readout::Start => pair(probe.beam().start()),
            Readout::End => pair(probe.beam().end()),
            Readout::Point => pair(probe.point().into()),
            Readout::Closest => pair(probe.beam().closest_point(probe.point())),
            Readout::Distance => format!("{:.2}", probe.distance()),
            Readout::Zone => laser.zones().at(probe.distance()).name().into(),
            Readout::Damage => format!("{:.1}", laser.halo_damage_per_second(probe.distance())),
            Readout::ProbeSwitch => format!("Probe: {}", on_or_off(probe.is_shown)),
            Readout::XraySwitch => format!("X-ray: {}", on_or_off(**xray)),
            Readout::Shield => format!("{:.0}", snapshot.own_hero().shield),
            Readout::Charge => format!("{:.0}%", 100.0 * snapshot.charge),
            Readout::Score => snapshot.score.points.to_string(),
        }));
    }
}
