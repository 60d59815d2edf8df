// The shader of the `Lit` material, which adds the light at the corners of a mesh to a baked picture.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var filtering: sampler;

@fragment
fn fragment(corner: VertexOutput) -> @location(0) vec4<f32> {
    let baked = textureSample(picture, filtering, corner.uv);
    return vec4(baked.rgb * corner.color.a + corner.color.rgb * baked.a, baked.a);
}
