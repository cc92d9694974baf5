#version 150

uniform sampler2D sheet;
in vec2 v_texel;
in vec4 v_tint;
in float v_flash;
out vec4 color;

void main() {
    vec4 tinted = texelFetch(sheet, ivec2(v_texel), 0) * v_tint;
    color = vec4(mix(tinted.rgb, vec3(1.0), v_flash), tinted.a);
}
