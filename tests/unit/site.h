// The real engine on EGL, for tests.
#pragma once

#include <algorithm>
#include <cmath>
#include <list>

#include "texts.h"
#include "tools/headless.h"

template <>
struct Catch::StringMaker<glm::ivec4> {
  static std::string convert(glm::ivec4 v) {
    return hero::join(
        {std::to_string(v.r), " ", std::to_string(v.g), " ", std::to_string(v.b), " ", std::to_string(v.a)});
  }
};

namespace hero {

constexpr double kTick = 1000.0 / 60;

/// While it is set, the GPU seems never to finish a frame.
inline bool gpuIsStuck = false;

inline std::string ramp() {
  return painting("floor(gl_FragCoord.xy), uBlue + heroTime", "uniform float uBlue, heroTime;");
}

/// Red counts frames, green adds up the clock, and blue is heroFrame.
constexpr Text kCounter = R"(// @scene 2
out vec4 o;
uniform sampler2D uSum; // @read sum
vec4 sum() { return texelFetch(uSum, ivec2(gl_FragCoord), 0); }
// @pass sum format=float
uniform float heroTime;
void main() { o = sum() + vec4(1, heroTime, 0, 0); }
// @pass image
uniform int heroFrame;
void main() { o = vec4(vec3(sum().rg, heroFrame) / 255., 1); }
)";

inline void setPresence(HeadlessHero& hero, bool visible, bool reducedMotion = false) {
  hero.placement.visible = visible;
  hero.placement.reducedMotion = reducedMotion;
  hero.place();
}

/// A page of heroes on a context of its own.
struct Site {
  Site() { stage.attach(canvas.capabilities()); }
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;
  ~Site() {
    gpuIsStuck = false;
    CHECK(glGetError() == GL_NO_ERROR);
  }

  HeadlessHero& add(Text scene, Text attributes = {}, glm::ivec2 size = {8, 6}) {
    HeadlessHero& hero = heroes.emplace_back(stage, canvas, modules, size, attributes);
    hero.milliseconds = now;
    setPresence(hero, true);
    hero.load(std::string(scene));
    return hero;
  }

  /// Returns whether another frame is wanted.
  bool run(int ticks, double interval = kTick) {
    for (; ticks > 0; --ticks) {
      now += interval;
      for (HeadlessHero& hero : heroes) hero.milliseconds = now;
      stage.frame(now);
    }
    return stage.wantsFrames();
  }

  /// As on another device.
  void replaceContext(const Capabilities& capabilities) {
    stage.detach();
    canvas.replaceContext();
    stage.attach(capabilities);
  }

  ModuleTexts modules = moduleTexts();
  EglCanvas canvas;
  Stage stage{canvas};
  std::list<HeadlessHero> heroes;
  double now = 0;
};

inline void set(HeadlessHero& hero, Text attributes) {
  hero.set(attributes);
  hero.configure(attributes.starts_with("time="));
}

inline void lay(HeadlessHero& hero, Text scene, Text attributes = {}, glm::dvec4 box = {0, 0, 1, 1}) {
  const double id = static_cast<double>(hero.layers.size()) + 1;
  const LayerPlacement placement{.id = id, .left = box.x, .top = box.y, .right = box.z, .bottom = box.w};
  hero.layers.emplace_back(placement, std::string(scene), readAttributes(attributes));
  hero.configure();
}

inline const Picture& step(HeadlessHero& hero, double seconds = 1) {
  hero.view.advance(seconds);
  return hero.draw();
}

inline glm::ivec4 bottomLeft(const Picture& picture) { return picture.at(0, picture.size.y - 1); }

inline int largestDifference(const Picture& a, const Picture& b) {
  REQUIRE(a.size == b.size);
  int largest = 0;
  for (size_t i = 0; i < a.pixels.size(); ++i) largest = std::max(largest, std::abs(a.pixels[i] - b.pixels[i]));
  return largest;
}

/// How many GL objects of one kind there are.
inline int living(GLboolean (*isAlive)(GLuint)) {
  int count = 0;
  for (GLuint name = 1; name < 2000; ++name) count += isAlive(name);
  return count;
}

/// Draws, and returns the passes that ran: a scene's by name, and any other as "module:name".
inline std::string passesDrawn(HeadlessHero& hero) {
  struct Log final : PassObserver {
    void drew(const Node& node, const Pass& pass) override {
      names += join({" ", node.name, node.name.empty() ? "" : ":", pass.name});
    }
    std::string names;
  } log;
  hero.view.stacks().newest()->observer = &log;
  hero.draw();
  hero.view.stacks().newest()->observer = nullptr;
  return std::string(trim(log.names));
}

}  // namespace hero
