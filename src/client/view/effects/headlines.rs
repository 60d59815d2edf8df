//! Announcements, one at a time. They lie on the deck, under anything that can hurt.

use std::collections::VecDeque;

use crate::{
    client::{art::Letters, view::prelude::*},
    model::Ending,
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Headlines>()
        .add_systems(
            Update,
            (queue_headlines, draw_headline)
                .chain()
                .in_set(Draw::Effects)
                .run_if(in_state(Stage::Run).or_else(in_state(Screen::Viewer))),
        )
        .add_observer(|_: On<SceneCut>, mut headlines: ResMut<Headlines>| headlines.0.clear());
}

#[derive(Resource, Default)]
struct Headlines(VecDeque<Headline>);

struct Headline {
    title: String,
    subtitle: String,
    tone: Tone,
    seconds: f32,
    age: f32,
}

impl Headline {
    fn new(title: impl Into<String>, subtitle: impl Into<String>, tone: Tone, seconds: f32) -> Self {
        Self { title: title.into(), subtitle: subtitle.into(), tone, seconds, age: 0.0 }
    }
}

fn queue_headlines(
    snapshot: Res<Snapshot>,
    mut cues: MessageReader<TimedCue>,
    mut scene_cues: MessageReader<SceneCue>,
    mut headlines: ResMut<Headlines>,
) {
    let (Snapshot { setup, tuning, wave, .. }, queue) = (&*snapshot, &mut headlines.0);
    let wave_title = format!("Wave {}", wave.number);
    for &scene_cue in scene_cues.read() {
        let headline = match scene_cue {
            SceneCue::WaveCleared
                if snapshot.outcome == Some(Outcome::Won) && setup.traits().ending == Ending::LastWave =>
            {
                Headline::new("Victory", "The laser is dark", Tone::Gold, 9.0)
            }
            SceneCue::WaveCleared => Headline::new("Cleared!", "", Tone::Gold, 1.1),
            SceneCue::NewSector(sector) => {
                Headline::new(sector.title(), format!("{wave_title}  {}", wave.design.name), Tone::White, 2.6)
            }
            SceneCue::BossEntered(kind) => {
                Headline::new(format!("The {}", kind.name()), weakness(kind), Tone::White, 3.2)
            }
            SceneCue::Milestone(_) => continue,
        };
        *queue = [headline].into();
    }
    for TimedCue { cue, .. } in cues.read() {
        match cue {
            Cue::WaveBegan
                if setup.traits().ending != Ending::Clock && queue.iter().all(|shown| shown.tone == Tone::Gold) =>
            {
                queue.push_back(Headline::new(&wave_title, &wave.design.name, Tone::White, 1.9));
            }
            Cue::OvertimeBegan => {
                *queue = [Headline::new("Overtime", "They come for you, and nothing scores", Tone::White, 2.6)].into();
            }
            Cue::LessonPassed if snapshot.lesson.is_none() => {
                let subtitle = format!("After a reverse, reaps score ×{}", tuning.reverse.bonus);
                *queue = [Headline::new("You are ready", subtitle, Tone::Gold, 9.0)].into();
            }
            Cue::Reversed if queue.is_empty() => {
                queue.push_back(Headline::new(format!("Reverse ×{}", tuning.reverse.bonus), "", Tone::Gold, 0.9));
            }
            _ => {}
        }
    }
}

fn weakness(boss: RobotKind) -> &'static str {
    match boss {
        RobotKind::Warden => "It opens only after a reverse",
        RobotKind::Crown => "It is shut while a mirror stands",
        _ => "Mark it as the beam comes",
    }
}

fn draw_headline(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    framing: Res<Framing>,
    letters: Res<Letters>,
    mut headlines: ResMut<Headlines>,
    mut stamps: ResMut<Stamps>,
    mut labels: ResMut<Labels>,
) {
    // A dying boss has the stage to itself.
    let Some(headline) = headlines.0.front_mut().filter(|_| clock.hit_stop.wreck.is_none()) else { return };
    let Headline { ref title, ref subtitle, tone, seconds, age } = *headline;
    let (arrival, opacity) = (ease_out(age / 0.25), (8.0 * age).min(5.0 * (seconds - age)));
    let is_in_the_way = snapshot.choice.offers.iter().any(|offer| offer.at.y > 0.0);
    let at = Vec2::new(0.0, if is_in_the_way { -255.0 } else { 255.0 }) * framing.zoom;
    stamps.write(
        &letters,
        title,
        92.0 * (1.5 - 0.5 * arrival) * framing.zoom,
        tone.at(opacity),
        Depth::Words.facing(at, 0.05),
    );
    labels.put_at_depth(
        Depth::Words,
        subtitle.clone(),
        at - Vec2::Y * 76.0 * framing.zoom,
        32.0,
        Tone::White.at(opacity),
    );
    headline.age += clock.delta;
    headlines.0.pop_front_if(|headline| headline.age >= headline.seconds);
}
