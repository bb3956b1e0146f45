// A snapshot of another shape shows more round the element.
uniform vec2 heroElementShare;
// A column for each block of text, as web/contrast/texture.ts lays them out.
uniform sampler2D uBlocks; // @texture contrast filter=nearest
const int BOX = 0, INK = 1, VEIL = 2, PAGE = 3;

vec4 blockFact(int block, int row) {
  return texelFetch(uBlocks, ivec2(block, row), 0);
}

// Its centre and half its size.
vec4 blockBox(int block) {
  vec4 box = blockFact(block, BOX);
  return vec4((box.xy - 0.5) * heroElementShare + 0.5, box.zw * heroElementShare);
}

// The signed distance to a box that is given as its centre and half its size.
float gapTo(vec4 box, vec2 point) {
  vec2 beyond = abs(point - box.xy) - box.zw;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

// Between light text and dark text, what is done for each ends halfway. `nearest` is the gap to each kind.
vec2 sharesBetween(vec2 nearest, float texel) {
  float span = max(nearest.x + nearest.y - 2.0 * texel, 1e-3);
  return smoothstep(0.0, 0.6, 0.5 + 0.5 * (nearest.yx - nearest) / span);
}
