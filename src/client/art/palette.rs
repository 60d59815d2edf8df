//! Colours, named for what they mean. Red belongs to what kills, and to nothing else.

use crate::client::{prelude::*, save::Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Palette>()
        .add_systems(Update, follow_setting.in_set(Frame::Follow).run_if(resource_changed::<Settings>));
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumCount)]
pub(crate) enum Tone {
    Danger,
    Hero,
    /// Marks and score.
    Gold,
    /// Robots.
    Steel,
    White,
    /// Captions.
    Dim,
    /// The wall and the grid.
    Line,
    Floor,
    /// Arrivals and bosses.
    Violet,
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paint {
    pub tone: Tone,
    /// How strong it looks against a dark ground, so that 0.5 looks half as bright.
    pub strength: f32,
    /// How much it hides what is behind it. Light hides nothing, and only adds.
    pub cover: f32,
}

impl Tone {
    pub fn at(self, strength: f32) -> Paint {
        Paint { tone: self, strength, cover: 1.0 }
    }

    pub fn light(self, strength: f32) -> Paint {
        Paint { tone: self, strength, cover: 0.0 }
    }
}

impl From<Tone> for Paint {
    fn from(tone: Tone) -> Self {
        tone.at(1.0)
    }
}

impl Paint {
    pub fn faded(self, share: f32) -> Self {
        Self { strength: self.strength * share, ..self }
    }
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Palette([Srgba; <Tone as strum::EnumCount>::COUNT]);

impl Default for Palette {
    fn default() -> Self {
        Self::of([0xff1f45, 0x3df0fa, 0xffc43d, 0xa9c2e8, 0xffffff, 0xb4c4ff, 0x5566b4, 0x141a40, 0xc49cff, 0x060518])
    }
}

impl Palette {
    /// These differ in lightness and along blue to yellow, which red-green colour blindness spares.
    fn high_contrast() -> Self {
        Self::of([0xff4d00, 0x2f9dff, 0xffff8c, 0xd5dcec, 0xffffff, 0xc3cce0, 0x8fa6d6, 0x000000, 0xd5dcec, 0x000000])
    }

    /// In the order of [`Tone`].
    fn of(hex: [u32; <Tone as strum::EnumCount>::COUNT]) -> Self {
        Self(hex.map(u32::to_be_bytes).map(|[_, red, green, blue]| Srgba::rgb_u8(red, green, blue)))
    }

    /// The numbers are sRGB, though the type says otherwise: see `gamma.rs`.
    pub fn color(&self, paint: impl Into<Paint>) -> LinearRgba {
        let Paint { tone, strength, .. } = paint.into();
        LinearRgba::from_vec4(self.0[tone as usize].to_vec3().extend(strength.clamp(0.0, 1.0)))
    }

    pub fn premultiplied(&self, paint: Paint) -> Vec4 {
        self.0[paint.tone as usize].to_vec3().extend(paint.cover) * paint.strength.clamp(0.0, 1.0)
    }
}

fn follow_setting(settings: Res<Settings>, mut palette: ResMut<Palette>) {
    palette.set_if_neq(if settings.high_contrast { Palette::high_contrast() } else { default() });
}

#[cfg(test)]
mod tests {
    use bevy::color::color_difference::EuclideanDistance;

    use super::*;

    #[test]
    fn high_contrast_tones_stay_apart_without_red_or_green_cones() {
        // Viénot, Brettel and Mollon (1999): both red and green become this mix of the two.
        for (deficiency, red_share, blue_shift) in [("protanopia", 0.112, 0.004), ("deuteranopia", 0.293, -0.022)] {
            let seen = |tone: Tone| {
                let LinearRgba { red, green, blue, .. } = Palette::high_contrast().0[tone as usize].into();
                let yellow = green.lerp(red, red_share);
                Oklaba::from(LinearRgba::rgb(yellow, yellow, (blue + blue_shift * (red - green)).max(0.0)))
            };
            let tones = [Tone::Danger, Tone::Hero, Tone::Gold, Tone::Steel, Tone::Floor];
            for (index, &a) in tones.iter().enumerate() {
                for &b in &tones[..index] {
                    assert!(seen(a).distance(&seen(b)) > 0.15, "{a:?} and {b:?} under {deficiency}");
                }
            }
        }
    }
}
