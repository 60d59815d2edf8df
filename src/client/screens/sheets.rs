//! What each page shows above its items.

use super::{lessons, minutes_and_seconds, widgets::*, with_commas};
use crate::{
    Outcome,
    client::{
        input::{Control, Devices},
        menus::{Page, capitalised},
        prelude::*,
        save::Board,
        view::{Sheets, Tone, explain_death},
    },
    config::campaign::Lesson,
    rules::{score::Score, tally::Tally, waves::Waves},
};

/// Adds lines to a panel, from the top down.
struct Sheet<'a> {
    world: &'a mut World,
    panel: Entity,
}

pub(super) fn spawn_above_items(page: Page, panel: Entity, world: &mut World) {
    let panel =
        world.spawn((Node { padding: UiRect::new(px(18), px(18), px(0), px(20)), ..column(8.0) }, ChildOf(panel))).id();
    let mut sheet = Sheet { world, panel };
    match page {
        Page::Title => sheet.title(),
        Page::Modes => sheet.heading("Modes"),
        Page::Practice => sheet.heading("Practice"),
        Page::HowToPlay(0) => sheet.rules(),
        Page::HowToPlay(_) => sheet.robots(),
        Page::Scores(board) => sheet.scores(board),
        Page::Settings => sheet.heading("Settings"),
        Page::Controls => sheet.heading("Controls"),
        Page::Credits => sheet.credits(),
        Page::Paused => sheet.heading("Paused"),
        Page::LabValues => sheet.heading("Lab values"),
        Page::Ended => sheet.ending(),
    }
}

impl Sheet<'_> {
    fn add(&mut self, line: impl Bundle) {
        self.world.spawn((line, ChildOf(self.panel)));
    }

    fn heading(&mut self, words: &'static str) {
        self.add(text(words, 46.0, Tone::White));
    }

    fn title(&mut self) {
        let beam =
            Node { height: px(14), padding: UiRect::vertical(px(5)), border_radius: BorderRadius::MAX, ..default() };
        let heart = Node { width: percent(96), left: percent(2), ..default() };
        let word = |word, size, tone, margin| {
            (text(word, size, tone), Node { margin: UiRect::vertical(px(margin)), ..default() }, TextLayout::no_wrap())
        };
        self.add(word("DOOM", 143.0, Tone::White, -28));
        self.add((beam, Fill(Tone::Danger.into()), children![(heart, Fill(Tone::White.into()))]));
        self.add(word("SWEEP", 126.0, Tone::White, -24));
        self.add(text("You mark, the laser reaps.", 28.0, Tone::Gold));
        self.add(gap(24.0));
    }

    fn rules(&mut self) {
        self.heading("How to play");
        self.add(text(
            "The beam kills whatever comes too close, you or the robots, and its glow burns.",
            24.0,
            Tone::Gold,
        ));
        let lessons = [
            ("Move", Lesson::Move),
            ("Fire", Lesson::Cannon),
            ("Mark", Lesson::Mark),
            ("Dash", Lesson::Dash),
            ("Graze", Lesson::Graze),
            ("Reverse", Lesson::Reverse),
        ];
        let lessons = lessons.map(|(name, lesson)| (name, lessons::explain(lesson, self.world)));
        let notes = [
            ("Chain", "Each marked kill in a row is worth more than the last.".into()),
            ("Scrap", "It raises the multiplier, and a robot's touch cuts it. Kills beside the hub drop none.".into()),
            ("The ring", "Inside the dotted ring you can outrun the beam. It shrinks as the laser is fed.".into()),
        ];
        for (name, words) in lessons.into_iter().chain(notes) {
            let name = (text(name, 24.0, Tone::Hero), Node { min_width: px(130), ..default() });
            self.add((
                Node { margin: UiRect::top(px(16)), ..default() },
                children![name, text(words, 22.0, Tone::White)],
            ));
        }
    }

    fn robots(&mut self) {
        self.heading("The robots");
        let cards = RobotKind::ALL.iter().map(|kind| {
            let sheet = self.world.resource::<Sheets>().named(kind.name());
            let picture = (
                ImageNode { rect: Some(sheet.frame(0.0)), ..ImageNode::new(sheet.image.clone()) },
                Node { width: px(96), height: px(96), flex_shrink: 0.0, ..default() },
            );
            let words = (
                Node { width: px(450), ..column(0.0) },
                children![text(capitalised(kind.name()), 24.0, Tone::White), text(kind.description(), 19.0, Tone::Dim)],
            );
            (Node { height: px(108), ..row(14.0) }, children![picture, words])
        });
        let cards: Vec<_> = cards.collect();
        self.add((Node { flex_wrap: FlexWrap::Wrap, ..row(0.0) }, Children::spawn(SpawnIter(cards.into_iter()))));
    }

    fn scores(&mut self, board: Board) {
        self.heading("High scores");
        let entries: Vec<_> = self.world.resource::<Saved>().scores(board).copied().collect();
        for place in 0..10 {
            let cells = entries.get(place).map_or_else(default, |entry| {
                let date = format!("{}-{:02}-{:02}", entry.date / 10_000, entry.date / 100 % 100, entry.date % 100);
                [
                    with_commas(entry.score),
                    if entry.won { "Won".into() } else { format!("Wave {}", entry.wave) },
                    format!("Seed {}", entry.seed),
                    date,
                ]
            });
            let [score, reached, seed, date] = cells;
            let cell = |words, width, tone| {
                (
                    text(words, 22.0, tone),
                    TextLayout::no_wrap(),
                    Node { width: px(width), overflow: Overflow::clip(), ..default() },
                )
            };
            let place = cell((place + 1).to_string(), 50, Tone::Dim);
            self.add((
                row(0.0),
                children![
                    place,
                    cell(score, 190, Tone::Gold),
                    cell(reached, 140, Tone::White),
                    cell(seed, 210, Tone::Dim),
                    cell(date, 150, Tone::Dim)
                ],
            ));
        }
    }

    fn credits(&mut self) {
        self.heading("Credits");
        let lines = [
            concat!("Doomsweep ", env!("CARGO_PKG_VERSION"), " is free software, under the MIT or Apache-2.0 licence."),
            "Its sprites, sounds and music were made for it.",
            "Built with Bevy, Kira, leafwing-input-manager, FunDSP and resvg.",
            "Set in Inter, by the Inter Project Authors (SIL Open Font License).",
        ];
        lines.into_iter().for_each(|line| self.add(text(line, 22.0, Tone::Dim)));
    }

    fn ending(&mut self) {
        let world = &*self.world;
        let (run, session, tally, points) = (
            world.resource::<Run>(),
            world.resource::<Session>(),
            world.resource::<Tally>(),
            world.resource::<Score>().points,
        );
        let (heading, story) = match (run.outcome, run.setup.mode) {
            (Some(Outcome::Won), Mode::Arcade) => ("Victory", "The last robot is scrap.".into()),
            (Some(Outcome::Won), Mode::Rush) => ("Time", "You lasted it out.".into()),
            (Some(Outcome::Won), _) => ("Wave cleared", String::new()),
            _ => ("Game over", session.death.map(|death| explain_death(&death, world.resource())).unwrap_or_default()),
        };
        let place = session
            .board(run)
            .and_then(|board| world.resource::<Saved>().scores(board).position(|entry| entry.score == points));
        let standing = match place {
            Some(0) => "NEW HIGH SCORE".into(),
            Some(place) => format!("NUMBER {} IN YOUR TOP TEN", place + 1),
            None => String::new(),
        };
        let figures = [
            ("Wave", world.resource::<Waves>().number.to_string()),
            ("Time", minutes_and_seconds(run.seconds)),
            ("Reaped", with_commas(tally.kills.laser_marked)),
            ("Fed to the laser", with_commas(tally.kills.laser_unmarked)),
            ("Longest chain", tally.best_chain.to_string()),
            (if run.setup.mode == Mode::Practice { "Hits" } else { "Lives lost" }, tally.deaths.len().to_string()),
            ("Seed", run.setup.seed.to_string()),
        ];
        let again = world.resource::<Devices>().prompt(&world.resource::<Saved>().settings.bindings, Control::Restart);

        self.add(text(heading, 62.0, Tone::White));
        self.add(text(story, 22.0, Tone::White));
        self.add(text(with_commas(points), 62.0, Tone::Gold));
        self.add(text(standing, 22.0, Tone::Gold));
        for (name, value) in figures {
            self.add((row(0.0), children![text(name, 22.0, Tone::Dim), text(value, 22.0, Tone::White)]));
        }
        self.add(gap(6.0));
        self.add(text(format!("{again} plays again at once"), 19.0, Tone::Hero));
    }
}
