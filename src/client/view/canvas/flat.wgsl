// The shader of the `Flat` material, which shows the colours of a mesh as they are.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@fragment
fn fragment(corner: VertexOutput) -> @location(0) vec4<f32> {
    return corner.color;
}
