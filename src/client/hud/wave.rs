//! Where the run has got to: the sector, the wave or the time left, and the robots still to beat.

use strum::VariantArray;

use crate::{
    client::{input::Prompts, prelude::*, save::Control, scene::SectorInView, signals::SceneCut, ui::kit::*},
    config::campaign::Lesson,
    model::Ending,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_wave, show_robots_left, lay_track).in_set(Frame::Present)).add_observer(
        |_: On<SceneCut>, mut tracks: Query<&mut WaveTrack>| tracks.iter_mut().for_each(|mut track| track.0 = 0),
    );
}

#[derive(Component)]
enum WaveText {
    Sector,
    Progress,
    Detail,
}

/// A stop for each of twelve waves. It holds the wave that it was laid for.
#[derive(Component)]
struct WaveTrack(u32);

#[derive(Component)]
struct RobotsLeft;

pub(super) fn panel() -> impl Bundle {
    let bar = (Node { padding: UiRect::all(px(2)), ..sized(200.0, 15.0) }, Fill(Tone::Void.at(0.9)));
    let left = children![
        (WaveText::Detail, label("", Tone::Violet)),
        (bar, children![(RobotsLeft, Node::default(), Fill(Tone::Violet.into()))])
    ];
    let lines = children![
        (WaveText::Sector, caption("")),
        (WaveText::Progress, lettering("", 52.0, Tone::White)),
        track(300.0),
        (row(12.0), left)
    ];
    (Node { align_items: AlignItems::End, ..column(6.0) }, lines)
}

pub(super) fn brief() -> impl Bundle {
    let lines =
        children![(WaveText::Progress, lettering("", 36.0, Tone::White)), (WaveText::Detail, label("", Tone::Violet))];
    (Node { align_items: AlignItems::End, ..column(4.0) }, lines)
}

pub(crate) fn track(width: f32) -> impl Bundle {
    (WaveTrack(0), Node { width: px(width), height: px(26), ..row(0.0) })
}

fn robots_left(snapshot: &Snapshot) -> usize {
    snapshot.robots.len() + snapshot.arrivals.len() + snapshot.wave.unsent()
}

fn show_wave(
    snapshot: Res<Snapshot>,
    sector: Res<SectorInView>,
    prompts: Prompts,
    mut figures: Query<(&WaveText, &mut Lettering)>,
    mut texts: Query<(&WaveText, &mut Text)>,
) {
    let is_timed = snapshot.setup.traits().ending == Ending::Clock;
    let is_training = snapshot.setup.traits().ending == Ending::LastLesson;
    let words = |which: &WaveText| match which {
        WaveText::Progress if is_training => "TRAINING".into(),
        WaveText::Detail if is_training => format!("{} TO SKIP", prompts.first_button(Control::Pause).to_uppercase()),
        WaveText::Sector if snapshot.setup.rung.number() > 0 => {
            format!("{}, RUNG {}", sector.title(), snapshot.setup.rung.number())
        }
        WaveText::Sector => sector.title().into(),
        WaveText::Progress if is_timed => {
            minutes_and_seconds((f64::from(snapshot.tuning.rush.seconds) - snapshot.fought_seconds).ceil())
        }
        WaveText::Progress => format!("WAVE {}", snapshot.wave.number),
        WaveText::Detail if snapshot.wave.is_overtime => "OVERTIME".into(),
        WaveText::Detail if is_timed => format!("SEED {}", snapshot.setup.seed),
        WaveText::Detail => format!("{} LEFT", robots_left(&snapshot)),
    };
    figures.iter_mut().for_each(|(which, mut line)| set_words(&mut line, words(which)));
    texts.iter_mut().for_each(|(which, mut text)| _ = text.set_if_neq(Text(words(which))));
}

fn show_robots_left(snapshot: Res<Snapshot>, mut bar: Single<&mut Node, With<RobotsLeft>>) {
    let share = match snapshot.setup.traits().ending {
        Ending::Clock => 1.0 - snapshot.fought_seconds as f32 / snapshot.tuning.rush.seconds,
        Ending::LastLesson => {
            snapshot.lesson.map_or(1.0, |lesson| lesson as u32 as f32 / Lesson::VARIANTS.len() as f32)
        }
        _ => {
            robots_left(&snapshot) as f32
                / snapshot.wave.design.packs.iter().map(|pack| pack.count).sum::<u32>().max(1) as f32
        }
    };
    set_length(&mut bar, |node| &mut node.width, percent((100.0 * share).clamp(0.0, 100.0).round()));
}

/// A wave is a dot and a boss a diamond. Past twelve waves, it shows the twelve that hold this one.
fn lay_track(mut commands: Commands, snapshot: Res<Snapshot>, mut tracks: Query<(Entity, &mut WaveTrack, &mut Node)>) {
    const STOPS: u32 = 12;
    let (setup, now) = (&snapshot.setup, snapshot.wave.number);
    for (entity, mut track, mut node) in tracks.iter_mut().filter(|(_, track, _)| track.0 != now) {
        track.0 = now;
        display_if(!matches!(setup.traits().ending, Ending::Clock | Ending::LastLesson), &mut node);
        let mut entity = commands.entity(entity);
        let rail = pinned(Node { height: px(2), ..default() }, [px(4), px(4), px(12), auto()]);
        entity.despawn_children().with_child((rail, Fill(Tone::Line.into())));
        let first = 1 + (now - 1) / STOPS * STOPS;
        for number in (first..first + STOPS).filter(|&number| setup.last_wave().is_none_or(|last| number <= last)) {
            let is_boss = setup.last_wave().is_some() && setup.campaign.waves[number as usize - 1].boss.is_some();
            let side = if number == now {
                19.0
            } else if is_boss {
                15.0
            } else {
                9.0
            };
            let tone = if number <= now {
                Tone::White
            } else if is_boss {
                Tone::Violet
            } else {
                Tone::Line
            };
            let stop = Node {
                border_radius: if is_boss { BorderRadius::ZERO } else { BorderRadius::MAX },
                ..sized(side, side)
            };
            entity.with_child((stop, Fill(tone.into()), UiTransform::from_rotation(Rot2::degrees(45.0))));
        }
    }
}
