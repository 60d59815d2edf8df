pub(crate) mod platform { pub struct Host; impl Host { pub(crate) fn new(_: crate::config::file::Layers) -> Self { Self } } }
pub(crate) struct Launch { pub config: crate::Config, pub setup: crate::Setup, pub skips_menus: bool, pub seed: Option<u64>, pub difficulty: Option<crate::Difficulty>, pub bot: Option<crate::bots::Bot> }
pub(crate) fn play(_: Launch, _: platform::Host) -> Result<(), String> { Ok(()) }
pub(crate) fn measure_frames(_: Launch, _: platform::Host, _: f32, _: bool) -> Result<String, String> { Ok(String::new()) }
