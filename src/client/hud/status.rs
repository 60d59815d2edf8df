//! The bottom corners: the hero's lives and dash, and how well fed the laser is.

use crate::{
    client::{
        art::{Pictures, SpriteSheets},
        prelude::*,
        ui::kit::*,
    },
    model::Ending,
};

const CHEVRONS: u32 = 12;
const MOST_ICONS: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_lives, show_texts, light_chevrons).in_set(Frame::Present));
}

/// It is shown while the hero has more lives than this.
#[derive(Component)]
struct LifeIcon(u32);

#[derive(Component)]
struct Chevron(u32);

#[derive(Component)]
enum StatusText {
    MoreLives,
    Dash,
    Speed,
}

fn corner(pictures: &Pictures, flip_x: bool, align_items: AlignItems, parts: impl Bundle) -> impl Bundle {
    let plate = (
        Ornament,
        overlay(),
        ImageNode { flip_x, ..ImageNode::new(pictures.named("corner")).with_mode(NodeImageMode::Stretch) },
    );
    let inside = Node {
        padding: UiRect::horizontal(px(40)),
        justify_content: JustifyContent::Center,
        align_items,
        width: percent(100),
        ..column(6.0)
    };
    (sized(420.0, 132.0), children![plate, (inside, parts)])
}

pub(super) fn hero_corner(pictures: &Pictures) -> impl Bundle {
    let icon = |life| {
        (LifeIcon(life), sized(58.0, 58.0), ImageNode::default(), UiTransform::from_rotation(Rot2::degrees(-90.0)))
    };
    let lives = Children::spawn((
        SpawnIter((0..MOST_ICONS).map(icon)),
        Spawn((StatusText::MoreLives, text("", 28.0, Tone::Hero))),
    ));
    corner(
        pictures,
        false,
        AlignItems::Start,
        children![(Node { height: px(58), ..row(0.0) }, lives), (StatusText::Dash, label("", Tone::Hero))],
    )
}

pub(super) fn laser_corner(pictures: &Pictures) -> impl Bundle {
    let picture = ImageNode::new(pictures.named("chevron"));
    let chevron = move |index| (Chevron(index), sized(24.0, 32.0), picture.clone(), Ink(Tone::Line.into()));
    let heading = children![caption("LASER SPEED"), (StatusText::Speed, text("", 28.0, Tone::White))];
    let chevrons = Children::spawn(SpawnIter((0..CHEVRONS).map(chevron)));
    corner(
        pictures,
        true,
        AlignItems::End,
        children![(Node { width: px(280), ..row(0.0) }, heading), (row(0.0), chevrons)],
    )
}

fn show_lives(
    snapshot: Res<Snapshot>,
    sheets: Res<SpriteSheets>,
    mut icons: Query<(&LifeIcon, &mut Node, &mut ImageNode)>,
) {
    let ship = sheets.ship(snapshot.setup.ship).icon();
    for (icon, mut node, mut picture) in &mut icons {
        if picture.image != ship.image {
            *picture = ship.clone();
        }
        display_if(snapshot.setup.traits().costs_lives && snapshot.hero().lives > icon.0, &mut node);
    }
}

fn show_texts(snapshot: Res<Snapshot>, mut texts: Query<(&StatusText, &mut Text)>) {
    let (Snapshot { setup, laser, tally, .. }, hero) = (&*snapshot, snapshot.hero());
    for (which, mut text) in &mut texts {
        text.set_if_neq(Text(match which {
            StatusText::MoreLives if setup.traits().ending == Ending::LastLesson => String::new(),
            StatusText::MoreLives if !setup.traits().costs_lives => format!("HITS {}", tally.deaths),
            StatusText::MoreLives if hero.lives > MOST_ICONS => format!("+{}", hero.lives - MOST_ICONS),
            StatusText::MoreLives => String::new(),
            StatusText::Dash => if hero.dash_cooldown.is_running() { "DASH" } else { "DASH READY" }.into(),
            StatusText::Speed => format!("+{:.0}%", 100.0 * (laser.fed + laser.boost)),
        }));
    }
}

fn light_chevrons(snapshot: Res<Snapshot>, mut chevrons: Query<(&Chevron, &mut Ink)>) {
    let share = (snapshot.laser.fed + snapshot.laser.boost) / snapshot.tuning.laser.max_speedup;
    for (chevron, mut ink) in &mut chevrons {
        let is_lit = share * CHEVRONS as f32 > chevron.0 as f32 + 0.01;
        ink.set_if_neq(Ink(if is_lit { Tone::Danger.into() } else { Tone::Line.at(0.4) }));
    }
}
