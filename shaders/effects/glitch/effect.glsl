// @effect 2 loops
// A failing signal: in bursts, slices of the picture slip sideways and its red parts from its green and blue.
// `rate` is the bursts in a second. `slip` is how far a slice goes, as a share of the width, `size` how thick the slices
// are, and `split` how far the channels part. `linger` is the share of slices that stay slipped until the next burst.
// No light is added, a slice slips once in a burst, and at any `speed` there is at most a burst a second: so it cannot strobe.
uniform float uAmount; // @param 0..1 = 1 "Amount"
uniform float uRate; // @param 0.1..1 = 0.5 "Bursts in a second"
uniform float uSlip; // @param 0..0.3 = 0.08 "Slip"
uniform float uSize; // @param 8..160px = 56 "Size of the slices"
uniform float uSplit; // @param 0..30px = 5 "Split"
uniform float uLinger; // @param 0..1 = 0.3 "Linger"
#include "lib/draw/screen.glsl"

// @pass rows width=1 height=2048 format=half
// How far each row has slipped, and how far its channels have parted.
#include "lib/math/hash.glsl"
#include "lib/math/loop.glsl"
uniform vec3 uBursts; // @phase by=uRate wrap=256
uniform float uSpeed; // @setting
uniform vec2 heroSize;
uniform int heroSeed;
// A burst's length in seconds.
const float BURST = 0.6;
// As a share of the time between bursts. The clock starts within one, so that a still shows it.
const float HEAD_START = 0.14;

// `age` runs from 0 to 1 over the burst, and on until the next.
vec2 slices(float down, int burst, float age) {
  vec2 fault = vec2(0);
  // Broad slices, and thinner ones across them. Those keep near one height, as the trouble on a tape does.
  float trouble = random4(burst + heroSeed, 1).x * 0.6 + 0.2 - vUv.y;
  for (int fineness = 0; fineness < 3; fineness++) {
    float place = down / uSize * exp2(1.8 * float(fineness));
    int slice = int(place + 0.4 * sin(2.4 * place + float(burst)) + 1.0);
    vec4 dice = random4(slice + 17 * heroSeed, 3 * burst + fineness + 2);
    float chance = fineness == 0 ? 0.33 : 0.32 * exp(-12.0 * trouble * trouble), way = (2.0 * dice.w - 1.0) * exp2(-0.5 * float(fineness));
    bool lingers = dice.z < uLinger * (fineness == 0 ? 0.4 : 1.3), isOut = age > 0.3 * dice.y && (lingers || age < 0.65 + 0.35 * dice.z);
    // A row belongs to one slice. If it followed several, it would jump often enough to flash.
    if (dice.x < chance) fault = float(isOut) * vec2(way, sign(way) * (0.4 + abs(way)));
  }
  return fault + vec2(0, 0.3 * max(1.0 - age, 0.0));
}

void main() {
  float clock = onward(uBursts, 1.0) + HEAD_START;
  int bursts = isOpen(uBursts) ? 256 : int(abs(lapsIn(uBursts, 1.0))), burst = int(mod(floor(clock), float(bursts)));
  // A fast clock leaves bursts out. A short loop may hurry them to one in two seconds.
  int every = int(max(ceil(abs(uSpeed) * max(uRate, 0.5)), 1.0));
  bool isDue = burst % every == 0 && burst + every <= bursts;
  float down = (1.0 - vUv.y) * heroSize.y;
  vec2 fault = isDue ? slices(down, burst, fract(clock) / (uRate * BURST)) : vec2(0);
  outColor = vec4(uAmount * fault * vec2(uSlip, uSplit / heroSize.x), 0, 1);
}

// @pass image fuse
uniform sampler2D uRows; // @read rows filter=nearest
uniform sampler2D heroPrevious;

// What slips off one side is reflected back, so that no pixel is drawn out.
vec4 pictureAt(float across) {
  return textureLod(heroPrevious, vec2(1.0 - abs(1.0 - abs(across)), vUv.y), 0.0);
}

void main() {
  vec2 fault = texture(uRows, vUv).xy;
  float across = vUv.x - fault.x;
  vec4 red = pictureAt(across + fault.y), cyan = pictureAt(across - fault.y);
  outColor = vec4(red.r, cyan.gb, max(red.a, cyan.a));
}
