#include "core/palette.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace hero {
namespace {

using Matrix = float[3][3];

// Björn Ottosson's OKLab matrices, by rows.
constexpr Matrix kLinearToCones = {
    {0.4122215F, 0.5363325F, 0.0514460F}, {0.2119035F, 0.6806995F, 0.1073970F}, {0.0883025F, 0.2817188F, 0.6299787F}};
constexpr Matrix kConesToLab = {{0.2104543F, 0.7936178F, -0.0040720F},
                                {1.9779985F, -2.4285922F, 0.4505937F},
                                {0.0259040F, 0.7827718F, -0.8086758F}};
constexpr Matrix kLabToCones = {
    {1, 0.3963378F, 0.2158038F}, {1, -0.1055613F, -0.0638542F}, {1, -0.0894842F, -1.2914855F}};
constexpr Matrix kConesToLinear = {{4.0767417F, -3.3077116F, 0.2309699F},
                                   {-1.2684380F, 2.6097574F, -0.3413194F},
                                   {-0.0041961F, -0.7034186F, 1.7076147F}};

// The hue of gold in OKLab, as a unit vector.
constexpr float kGoldA = 0.174F;
constexpr float kGoldB = 0.985F;

glm::vec3 transform(const Matrix& rows, glm::vec3 v, float (*then)(float)) {
  glm::vec3 result;
  for (int i = 0; i < 3; ++i) result[i] = then(rows[i][0] * v.x + rows[i][1] * v.y + rows[i][2] * v.z);
  return result;
}

float power(double base, double exponent) { return static_cast<float>(std::pow(base, exponent)); }
float decode(float c) { return c <= 0.04045F ? c / 12.92F : power((c + 0.055) / 1.055, 2.4); }
float encode(float c) { return c <= 0.0031308F ? c * 12.92F : 1.055F * power(c, 1 / 2.4) - 0.055F; }

/// 1 for the oranges and yellows, which are brown or olive when they are dark; 0 for other hues and for greys.
float warmth(glm::vec3 lab) {
  const float chroma = std::sqrt(lab.y * lab.y + lab.z * lab.z);
  return std::clamp(4 * (kGoldA * lab.y + kGoldB * lab.z) / (chroma + 0.01F) - 1.9F, 0.0F, 1.0F);
}

/// How far the hue turns, in radians, with this change of lightness. As in paint, highlights lean to gold and shadows
/// away from it; but not an orange's, or it would pass for red.
float hueTurn(glm::vec3 lab, float change) {
  const float chroma = std::sqrt(lab.y * lab.y + lab.z * lab.z) + 1e-6F;
  // The sine of the angle from this hue to gold's.
  const float toGold = (lab.y * kGoldB - lab.z * kGoldA) / chroma;
  // A dark yellow is olive, so yellows darken towards amber. Limes darken towards green.
  const bool isYellow = lab.z > 0 && toGold > -0.57F && toGold < 0.4F;
  if (isYellow && change < 0) return std::max(6 * change, -0.85F) * (0.42F - toGold);
  const float pace = change > 0 ? 1.1F + 2 * warmth(lab) : toGold > 0 ? 0.5F - 1.3F * warmth(lab) : 0.5F;
  return std::clamp(pace * change, -0.4F, 0.4F) * std::clamp(3 * toGold, -1.0F, 1.0F);
}

/// The colour at another lightness, in sRGB. `keep` is the share of its chroma that is wanted.
glm::vec3 shade(glm::vec3 lab, float lightness, float keep, double turn) {
  const auto cosine = static_cast<float>(std::cos(turn));
  const auto sine = static_cast<float>(std::sin(turn));
  // Chroma gives way until the colour fits in sRGB.
  for (;; keep *= 0.96F) {
    const glm::vec3 srgb =
        oklabToSrgb({lightness, keep * (lab.y * cosine - lab.z * sine), keep * (lab.y * sine + lab.z * cosine)});
    bool fits = true;
    for (int i = 0; i < 3; ++i) fits &= srgb[i] >= 0 && srgb[i] <= 1;
    if (fits || keep < 0.01F) return srgb;
  }
}

}  // namespace

glm::vec3 srgbToOklab(glm::vec3 srgb) {
  for (int i = 0; i < 3; ++i) srgb[i] = decode(srgb[i]);
  const glm::vec3 cones = transform(kLinearToCones, srgb, [](float c) { return power(c, 1.0 / 3); });
  return transform(kConesToLab, cones, [](float c) { return c; });
}

glm::vec3 oklabToSrgb(glm::vec3 lab) {
  return transform(kConesToLinear, transform(kLabToCones, lab, [](float c) { return c * c * c; }), encode);
}

void Palette::set(int index, glm::vec3 srgb) {
  for (int i = 0; i < 3; ++i) srgb[i] = std::clamp(srgb[i], 0.0F, 1.0F);
  count = std::max(count, index + 1);
  for (int i = index; i < (index + 1 == count ? kMaxStops : index + 1); ++i) {
    stops[i] = srgb;
    labStops[i] = srgbToOklab(srgb);
  }
}

Palette derivePalette(glm::vec3 srgb, bool forLight) {
  constexpr float kPalest = 0.965F;
  Palette palette;
  palette.set(0, srgb);
  const glm::vec3 lab = palette.labStops[0];
  // On a dark ground the colour stands between a shade and a tint. On a light one it is the deepest stop, if it can be.
  const int ownStop = lab.x < (forLight ? 0.72F : 0.4F) ? 0 : lab.x > 0.87F ? 2 : 1;
  const float stepDown = forLight ? 0.105F : 0.2F - 0.095F * warmth(lab);
  const float stepUp = ownStop == 1 ? 0.26F - 0.11F * warmth(lab) : 0.26F;
  for (int stop = 0; stop < 3; ++stop) {
    if (stop == ownStop) {
      palette.set(stop, srgb);
      continue;
    }
    const auto stepsAway = static_cast<float>(stop - ownStop);
    float lightness = std::min(lab.x + stepsAway * (stepsAway < 0 ? stepDown : stepUp), kPalest);
    // A shade that kept all of its chroma would be louder than the colour itself.
    float keep = stepsAway < 0 ? std::min(lightness / lab.x + 0.12F, 1.0F) : 0.85F;
    float turn = hueTurn(lab, lightness - lab.x);
    if (forLight && stepsAway > 0) {
      lightness = stop == 2 ? kPalest : lab.x + 0.56F * (kPalest - lab.x);
      keep = stop == 2 ? 0.25F : 0.7F;
      turn *= 0.3F;
    }
    palette.set(stop, shade(lab, lightness, keep, turn));
  }
  palette.brand = {glm::clamp(srgb, 0.0F, 1.0F), 1};
  palette.brandLab = srgbToOklab(palette.brand);
  return palette;
}

glm::vec3 between(glm::vec3 from, glm::vec3 to, float share) {
  if (from == to) return to;
  return glm::clamp(oklabToSrgb(glm::mix(srgbToOklab(from), srgbToOklab(to), share)), 0.0F, 1.0F);
}

Palette between(const Palette& from, const Palette& to, float share) {
  Palette palette;
  for (int stop = 0; stop < to.count; ++stop) palette.set(stop, between(from.stops[stop], to.stops[stop], share));
  palette.brand = {between(glm::vec3(from.brand), glm::vec3(to.brand), share), to.brand.w};
  palette.brandLab = srgbToOklab(palette.brand);
  return palette;
}

}  // namespace hero
