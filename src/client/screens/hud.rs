//! The figures in the corners, and the banners between them.

use super::{lessons, minutes_and_seconds, widgets::*, with_commas};
use crate::{
    client::{
        input::{Control, Devices},
        menus::{Menus, Page, capitalised},
        prelude::*,
        view::{Framing, Sheets, Tone},
    },
    rules::{arrivals::Arrival, score::Score, state::hero_of, tally::Tally, waves::Waves},
};

const CELLS: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_hud);
}

fn spawn_hud(mut commands: Commands, sheets: Res<Sheets>) {
    let side = |align_items| Node {
        justify_content: JustifyContent::SpaceBetween,
        align_items,
        height: percent(100),
        ..column(0.0)
    };
    let is_playing =
        |world: &World| !world.resource::<Session>().is_demo && world.resource::<Menus>().page() != Some(Page::Ended);
    commands.spawn((
        Node { padding: UiRect::axes(px(44), px(52)), justify_content: JustifyContent::SpaceBetween, ..overlay() },
        shown_when(move |world| is_playing(world) && world.resource::<Run>().setup.mode != Mode::Lab),
        children![
            (side(AlignItems::Start), children![score(), lesson(), hero(&sheets)]),
            (side(AlignItems::End), children![wave(), laser()])
        ],
    ));
    let middle = |justify_content| Node {
        align_items: AlignItems::Center,
        justify_content,
        padding: UiRect::all(px(8)),
        flex_direction: FlexDirection::Column,
        row_gap: px(8),
        ..overlay()
    };
    commands.spawn((
        middle(JustifyContent::Start),
        shown_when(is_playing),
        children![boss(), gap(130.0), readout(44.0, Tone::White, announcement)],
    ));
    commands.spawn((
        middle(JustifyContent::Start),
        GlobalZIndex(2),
        children![
            banner(22.0, Tone::Gold, |world| world.resource::<Notices>().problem.clone().unwrap_or_default()),
            banner(22.0, Tone::White, |world| world.resource::<Notices>().passing()),
        ],
    ));
}

fn score() -> impl Bundle {
    let best = |world: &World| {
        let (session, run) = (world.resource::<Session>(), world.resource::<Run>());
        match session.board(run) {
            Some(board) => {
                let best = world.resource::<Saved>().scores(board).next().map_or(0, |entry| entry.score);
                format!(
                    "{}BEST {}",
                    if board.custom { "CUSTOM " } else { "" },
                    with_commas(best.max(world.resource::<Score>().points))
                )
            }
            None if session.pilot.is_some() => "BOT RUN".into(),
            None => run.setup.mode.to_string().to_uppercase(),
        }
    };
    let chain = |world: &World| {
        Some(world.resource::<Score>().chain)
            .filter(|chain| *chain > 1)
            .map(|chain| format!("CHAIN {chain}"))
            .unwrap_or_default()
    };
    let bonus = |world: &World| {
        let is_on = world.resource::<Score>().bonus.is_running();
        if is_on { format!("REVERSED ×{}", world.resource::<Tuning>().reverse.bonus) } else { String::new() }
    };
    let lines = children![
        caption("SCORE"),
        readout(62.0, Tone::White, |world| with_commas(world.resource::<Score>().points)),
        (caption(""), says(best)),
        gap(30.0),
        readout(52.0, Tone::Gold, |world| format!("×{:.1}", world.resource::<Score>().multiplier + 0.001)),
        readout(24.0, Tone::Gold, chain),
        readout(24.0, Tone::Gold, bonus),
    ];
    (column(0.0), lines)
}

/// Beside the arena, where it hides nothing.
fn lesson() -> impl Bundle {
    let fit =
        Live::new(|world, node: &mut Node| node.width = px((world.resource::<Framing>().margin() - 70.0).min(420.0)));
    (readout(28.0, Tone::White, lessons::prompt), fit)
}

fn wave() -> impl Bundle {
    let is_rush = |world: &World| world.resource::<Run>().setup.mode == Mode::Rush;
    let progress = move |world: &World| {
        let (run, number) = (world.resource::<Run>(), world.resource::<Waves>().number);
        match run.setup.last_wave() {
            _ if is_rush(world) => {
                minutes_and_seconds((f64::from(world.resource::<Tuning>().rush.seconds) - run.seconds).ceil())
            }
            Some(last) => format!("{number} / {last}"),
            None => number.to_string(),
        }
    };
    let detail = move |world: &World| {
        if is_rush(world) {
            return format!("SEED {}", world.resource::<Run>().setup.seed);
        }
        let present = world
            .try_query_filtered::<(), Or<(With<Robot>, With<Arrival>)>>()
            .map_or(0, |mut robots| robots.iter(world).len());
        match present + world.resource::<Waves>().unsent() {
            1 => "1 ROBOT LEFT".into(),
            left => format!("{left} ROBOTS LEFT"),
        }
    };
    let title = (caption(""), says(move |world| if is_rush(world) { "TIME" } else { "WAVE" }.into()));
    (
        Node { align_items: AlignItems::End, ..column(0.0) },
        children![title, readout(62.0, Tone::White, progress), (caption(""), says(detail))],
    )
}

fn hero(sheets: &Sheets) -> impl Bundle + use<> {
    const MOST_ICONS: u32 = 5;
    let is_practice = |world: &World| world.resource::<Run>().setup.mode == Mode::Practice;
    let sheet = sheets.named("hero");
    let picture = ImageNode { rect: Some(sheet.frame(0.0)), ..ImageNode::new(sheet.image.clone()) };
    let icon = move |life| {
        let shown = shown_when(move |world| hero_of(world).0.lives > life && !is_practice(world));
        (
            Node { width: px(50), height: px(50), ..default() },
            picture.clone(),
            UiTransform::from_rotation(Rot2::degrees(-90.0)),
            Ink(Tone::Hero.into()),
            shown,
        )
    };
    let count = readout(24.0, Tone::Hero, move |world| match hero_of(world).0.lives {
        _ if is_practice(world) => format!("HITS {}", world.resource::<Tally>().deaths.len()),
        lives if lives > MOST_ICONS => format!("+{}", lives - MOST_ICONS),
        _ => String::new(),
    });
    let reverse = |world: &World| {
        let prompt = world.resource::<Devices>().prompt(&world.resource::<Saved>().settings.bindings, Control::Reverse);
        if hero_of(world).0.charge < 1.0 { "REVERSE".into() } else { format!("REVERSE: {prompt}").to_uppercase() }
    };
    let lines = children![
        caption("SHIELD"),
        gauge(CELLS, Tone::Hero, |world| hero_of(world).2.points / world.resource::<Tuning>().hero.shield),
        gap(10.0),
        (caption(""), says(reverse)),
        gauge(CELLS, Tone::Gold, |world| hero_of(world).0.charge),
        gap(10.0),
        (
            Node { height: px(50), align_items: AlignItems::Center, ..default() },
            Children::spawn((SpawnIter((0..MOST_ICONS).map(icon)), Spawn(count)))
        ),
    ];
    (Node { align_items: AlignItems::Start, ..column(8.0) }, lines)
}

fn laser() -> impl Bundle {
    let speedup = |world: &World| world.resource::<Laser>().fed + world.resource::<Laser>().wound;
    let dash = Live::new(|world, ink: &mut Ink| {
        ink.0 = if hero_of(world).0.dash_cooldown.is_running() { Tone::Line.at(0.5) } else { Tone::Hero.into() }
    });
    let lines = children![
        (caption(""), says(move |world| format!("LASER FED +{:.0}%", 100.0 * speedup(world)))),
        gauge(CELLS, Tone::Danger, |world| world.resource::<Laser>().fed
            / world.resource::<Tuning>().laser.max_speedup),
        gap(20.0),
        (text("DASH READY", 24.0, Tone::Hero), dash),
        gap(2.0),
    ];
    (column(8.0), lines)
}

/// The boss's health as a share, and whether it can be hurt, once it has arrived.
fn boss_state(world: &World) -> Option<(RobotKind, f32, bool)> {
    let kind = world.resource::<Waves>().wave.boss?;
    let (_, health) = world.try_query::<(&Robot, &Health)>()?.iter(world).find(|(robot, _)| robot.kind == kind)?;
    Some((kind, health.points / world.resource::<Tuning>().body(kind).health, health.can_be_hurt()))
}

fn boss() -> impl Bundle {
    let title = |world: &World| {
        let waves = world.resource::<Waves>();
        let describe = |(kind, _, is_open): (RobotKind, f32, bool)| {
            let advice = match kind {
                _ if is_open => "",
                RobotKind::Warden => "  ·  shut: reverse the laser",
                _ => "  ·  shut: break its mirrors",
            };
            format!("{} {} / {}{advice}", capitalised(kind.name()), waves.phase + 1, waves.phases())
        };
        boss_state(world).map(describe).unwrap_or_default()
    };
    let bar = Live::new(|world, node: &mut Node| {
        node.width = percent(100.0 * boss_state(world).map_or(0.0, |(_, share, _)| share.min(1.0)))
    });
    let track = (
        Node { width: px(520), height: px(7), ..default() },
        Fill(Tone::Line.at(0.4)),
        children![(Node::default(), Fill(Tone::White.into()), bar)],
    );
    let plate = Node { align_items: AlignItems::Center, top: px(-6), ..column(1.0) };
    (plate, shown_when(|world| boss_state(world).is_some()), children![readout(19.0, Tone::White, title), track])
}

fn announcement(world: &World) -> String {
    let (waves, run) = (world.resource::<Waves>(), world.resource::<Run>());
    match &waves.wave.name {
        _ if waves.seconds > world.resource::<Tuning>().spawn.rest_seconds
            || matches!(run.setup.mode, Mode::Lab | Mode::Rush) =>
        {
            String::new()
        }
        name if name.is_empty() => format!("Wave {}", waves.number),
        name => format!("Wave {}  ·  {name}", waves.number),
    }
}
