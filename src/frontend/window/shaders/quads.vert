#version 150

uniform vec2 window;
in vec2 pixel;
in vec2 texel;
in vec4 tint;
in float flash;
out vec2 v_texel;
out vec4 v_tint;
out float v_flash;

void main() {
    gl_Position = vec4((pixel / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    v_texel = texel;
    v_tint = tint;
    v_flash = flash;
}
