#version 150

uniform sampler2D frame;
uniform bool crt;
uniform float glitch;
uniform float glitch_step;
uniform float scale;
in vec2 place;
out vec4 color;

float noise(float band, float salt) {
    return fract(sin(band * 12.9898 + glitch_step * 78.233 + salt) * 43758.5453);
}

// Nothing is bent, so that a click lands on what it points at.
void main() {
    vec2 dot_size = scale / vec2(textureSize(frame, 0));
    float band = floor(place.y / dot_size.y / 7.0);
    float tear = noise(band, 0.0) < glitch * 0.4 ? (noise(band, 1.0) - 0.5) * 24.0 * glitch : 0.0;
    vec2 at = place + vec2(round(tear) * dot_size.x, 0.0);
    vec2 fringe = vec2((glitch * 2.0 + (crt ? 0.2 : 0.0)) * dot_size.x, 0.0);
    vec3 seen = vec3(texture(frame, at + fringe).r, texture(frame, at).g, texture(frame, at - fringe).b);

    vec2 from_middle = place * 2.0 - 1.0;
    float rim = dot(from_middle, from_middle) / 2.0;
    seen.r += glitch * rim * 0.35;
    if (crt) {
        vec2 beside = vec2(dot_size.x, 0.0);
        vec3 glow = texture(frame, at + beside).rgb + texture(frame, at - beside).rgb;
        float scanline = mod(gl_FragCoord.y, scale) < scale / 3.0 ? 0.62 : 1.08;
        seen = (seen + glow * 0.1 + 0.015) * scanline * (1.0 - 0.4 * rim * rim);
    }
    color = vec4(seen, 1.0);
}
