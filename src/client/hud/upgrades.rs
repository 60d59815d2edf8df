//! The upgrades that are held, each with a pip for each level.

use crate::{
    client::{art::Pictures, prelude::*, ui::kit::*},
    model::Upgrade,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_racks.in_set(Frame::Present));
}

#[derive(Component)]
struct Rack {
    icon_size: f32,
    shown: Vec<(Upgrade, u32)>,
}

pub(crate) fn rack(width: f32, icon_size: f32) -> impl Bundle {
    let node = Node { width: px(width), flex_wrap: FlexWrap::Wrap, row_gap: px(6), ..default() };
    (Rack { icon_size, shown: Vec::new() }, node)
}

fn fill_racks(
    mut commands: Commands,
    snapshot: Res<Snapshot>,
    pictures: Res<Pictures>,
    mut racks: Query<(Entity, &mut Rack)>,
) {
    let held = || snapshot.tuning.upgrades.held();
    for (entity, mut rack) in racks.iter_mut().filter(|(_, rack)| !held().eq(rack.shown.iter().copied())) {
        rack.shown = held().collect();
        let (mut entity, size) = (commands.entity(entity), rack.icon_size);
        entity.despawn_children();
        for (upgrade, level) in held() {
            let (image, rect) = pictures.icon(upgrade);
            let pips = (1..=Upgrade::TOP_LEVEL).map(move |pip| {
                (
                    sized(size / 5.0, size / 10.0),
                    Fill(if pip <= level { Tone::Gold.into() } else { Tone::Line.at(0.6) }),
                )
            });
            let parts = children![
                (sized(size, size), ImageNode::new(image).with_rect(rect)),
                (row(2.0), Children::spawn(SpawnIter(pips)))
            ];
            entity.with_child((
                Name::new(upgrade.title()),
                Node { align_items: AlignItems::Center, ..column(1.0) },
                parts,
            ));
        }
    }
}
