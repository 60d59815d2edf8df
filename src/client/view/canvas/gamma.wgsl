// Copies the finished picture to the window. `gamma.rs` says why it replaces the shader that Bevy has for this.

#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

// The polynomial turns sRGB into linear light. It is within a sixth of an 8-bit level, and far quicker than `pow`.
@fragment
fn fs_main(corner: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let c = saturate(textureSample(picture, nearest, corner.uv).rgb);
    let curve = 0.00114 + c * (0.02656 + c * (0.56942 + c * (0.51222 - c * 0.10995)));
    return vec4(select(curve, c / 12.92, c < vec3(0.04045)), 1.0);
}
