//! Turns each SVG into a row of frames, animating its parts by their class.

use std::{f32::consts::TAU, fs, path::Path};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree},
};

use crate::Result;

const FRAMES: u32 = 6;

pub fn render_all(sources: &Path, out: &Path) -> Result {
    let style = fs::read_to_string(sources.join("style.css"))?;
    for entry in fs::read_dir(sources)? {
        let path = entry?.path();
        if let Some(name) = path.file_name().filter(|_| path.extension() == Some("svg".as_ref())) {
            render(&fs::read_to_string(&path)?, &style)?.save_png(out.join(name).with_extension("png"))?;
        }
    }
    Ok(())
}

fn render(svg: &str, style: &str) -> Result<Pixmap> {
    let frame = |index: u32| {
        let style_sheet = Some(format!("{style}{}", pose(index as f32 / FRAMES as f32)));
        Tree::from_str(svg, &Options { style_sheet, ..Options::default() }, &Default::default())
    };
    let side = frame(0)?.size().height() as u32;
    let mut sheet = Pixmap::new(side * FRAMES, side).ok_or("a sprite has no size")?;
    for index in 0..FRAMES {
        resvg::render(&frame(index)?, Transform::from_translate((index * side) as f32, 0.0), &mut sheet.as_mut());
    }
    Ok(sheet)
}

/// The style that poses a sprite `cycle` of the way through its animation.
fn pose(cycle: f32) -> String {
    let (wave, beat) = f64::from(TAU * cycle).sin_cos();
    let (swing, step, spin, pulse) = (20.0 * wave, 5.0 * cycle - 2.5, 45.0 * cycle, 0.72 + 0.28 * beat);
    format!(
        ".swing {{ transform: rotate({swing}) }} .counter {{ transform: rotate({}) }}
         .step {{ transform: translate({step}, 0) }} .back {{ transform: translate({}, 0) }}
         .spin {{ transform: rotate({spin}) }} .pulse {{ opacity: {pulse} }}",
        -swing,
        (step + 5.0) % 5.0 - 2.5,
    )
}
