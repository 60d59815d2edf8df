//! Turns the embedded WebP files into images, in the background.

use std::{collections::HashMap, io::Cursor};

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    render::{
        RenderApp,
        render_resource::{Extent3d, TextureDimension, TextureFormat},
    },
};
use image_webp::{DecodingError, WebPDecoder};

use crate::{
    client::{
        assets::{PICTURES, files},
        prelude::*,
    },
    model::Upgrade,
};

#[derive(Resource)]
pub(crate) struct Pictures {
    /// `None` if there is no renderer to decode anything for.
    server: Option<AssetServer>,
    kept: HashMap<&'static str, Handle<Image>>,
}

/// A software renderer pays for each of these at every pixel, and they are in order of cost.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Filter {
    /// The nearest pixel of a copy at half the size.
    Coarse,
    /// That copy, smoothed.
    Soft,
    Smooth,
    /// Without smaller copies, thin lines would sparkle in a small window.
    Mipmaps,
}

impl Pictures {
    pub(super) fn new(app: &App) -> Self {
        let can_draw = app.get_sub_app(RenderApp).is_some();
        let server = can_draw.then(|| app.world().resource::<AssetServer>().clone());
        let mut pictures = Self { server, kept: default() };
        // Scenery is large, so each sector's is loaded only while it is in view.
        let small = files(&PICTURES).filter(|(name, _)| !name.contains('_'));
        pictures.kept = small.map(|(name, webp)| (name, pictures.decode(webp, Filter::Mipmaps))).collect();
        pictures
    }

    pub fn named(&self, name: &str) -> Handle<Image> {
        self.kept[name].clone()
    }

    /// The picture that holds an upgrade's icon, and where in it that is.
    pub fn icon(&self, upgrade: Upgrade) -> (Handle<Image>, Rect) {
        const COLUMNS: u32 = 4;
        const SIDE: f32 = 128.0;
        let corner = UVec2::new(upgrade as u32 % COLUMNS, upgrade as u32 / COLUMNS).as_vec2() * SIDE;
        (self.named("upgrades"), Rect::from_corners(corner, corner + SIDE))
    }

    pub fn load_scenery(&self, sector: Sector, part: &str, filter: Filter) -> Handle<Image> {
        let file = PICTURES.get_file(format!("{sector}_{part}.webp")).expect("every sector has every part");
        self.decode(file.contents(), filter)
    }

    pub(super) fn decode(&self, webp: &'static [u8], filter: Filter) -> Handle<Image> {
        self.server.as_ref().map_or_else(default, |server| server.add_async(async move { to_image(webp, filter) }))
    }
}

pub(super) fn size_of(webp: &[u8]) -> UVec2 {
    WebPDecoder::new(Cursor::new(webp)).expect("the embedded pictures are valid").dimensions().into()
}

fn to_image(webp: &[u8], filter: Filter) -> Result<Image, DecodingError> {
    let mut decoder = WebPDecoder::new(Cursor::new(webp))?;
    let (size, channels) = (UVec2::from(decoder.dimensions()), if decoder.has_alpha() { 4 } else { 3 });
    let mut bytes = vec![0; size.element_product() as usize * channels];
    decoder.read_image(&mut bytes)?;
    let pixels = bytes.chunks(channels).map(|pixel| [pixel[0], pixel[1], pixel[2], *pixel.get(3).unwrap_or(&255)]);

    let (first, count) = match filter {
        Filter::Coarse | Filter::Soft => (1, 1),
        Filter::Smooth => (0, 1),
        Filter::Mipmaps => (0, 4),
    };
    let mut levels = vec![pixels.collect::<Vec<_>>()];
    (1..first + count).for_each(|level| levels.push(halved(&levels[level - 1], size >> (level as u32 - 1))));

    let UVec2 { x: width, y: height } = size >> first as u32;
    // The format is not an sRGB one, because colours are blended just as they are stored: see `gamma.rs`.
    let (format, usage) = (TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(Extent3d { width, height, ..default() }, TextureDimension::D2, format, usage);
    image.data = Some(levels[first..].concat().into_flattened());
    image.texture_descriptor.mip_level_count = count as u32;
    let sampler =
        if filter == Filter::Coarse { ImageSamplerDescriptor::nearest() } else { ImageSamplerDescriptor::linear() };
    // A sampler that is told that there is only one level does not work out which to use.
    let (mipmap_filter, lod_max_clamp) = (ImageFilterMode::Nearest, (count - 1) as f32);
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor { mipmap_filter, lod_max_clamp, ..sampler });
    Ok(image)
}

fn halved(pixels: &[[u8; 4]], size: UVec2) -> Vec<[u8; 4]> {
    let width = size.x as usize;
    let squares = pixels.chunks_exact(2 * width).flat_map(|rows| {
        (0..width / 2).map(move |column| [0, 1, width, width + 1].map(|offset| rows[2 * column + offset]))
    });
    let mean =
        |square: [[u8; 4]; 4], channel: usize| square.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>() / 4;
    squares.map(|square| [0, 1, 2, 3].map(|channel| mean(square, channel) as u8)).collect()
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::client::assets::SPRITES;

    #[test]
    fn every_sprite_decodes_with_all_its_levels() {
        for (name, webp) in files(&SPRITES) {
            let expected: u32 = (0..4).map(|level| 4 * (size_of(webp) >> level as u32).element_product()).sum();
            assert_eq!(to_image(webp, Filter::Mipmaps).unwrap().data.unwrap().len(), expected as usize, "{name}");
        }
    }

    #[test]
    fn no_scenery_has_a_signal_colour() {
        for (sector, part) in
            Sector::VARIANTS.iter().flat_map(|sector| ["sky", "deck", "truss"].map(|part| (sector, part)))
        {
            let webp = PICTURES.get_file(format!("{sector}_{part}.webp")).unwrap().contents();
            let bytes = to_image(webp, Filter::Coarse).unwrap().data.unwrap();
            let colors = bytes
                .chunks(4)
                .map(|pixel| Hsva::from(Srgba::rgb_u8(pixel[0], pixel[1], pixel[2])).with_alpha(pixel[3].into()));
            let vivid = colors.filter(|color| color.saturation > 0.5 && color.value > 0.6 && color.alpha > 0.0);
            // Red runs through 0 into gold, and cyan is 183.
            let signals =
                vivid.filter(|color| !(65.0..170.0).contains(&color.hue) && !(196.0..320.0).contains(&color.hue));
            assert_eq!(signals.count(), 0, "{sector}_{part}");
        }
    }
}
