#include "tools/pass_timer.h"

#include <algorithm>
#include <chrono>
#include <format>

namespace hero {
namespace {

class PassTimer final : public PassObserver {
 public:
  void restart() {
    glFinish();
    last_ = std::chrono::steady_clock::now();
  }

  void drew(const Node& node, const Pass& pass) override {
    const auto start = last_;
    restart();
    auto timed = std::ranges::find(passes, &pass, &Timed::pass);
    if (timed == passes.end()) timed = passes.insert(timed, {&pass, node.name, {}});
    // A pass may be drawn many times in a frame.
    timed->milliseconds.resize(frame + 1);
    timed->milliseconds[frame] += std::chrono::duration<double, std::milli>(last_ - start).count();
  }

  struct Timed {
    const Pass* pass;
    std::string module;
    std::vector<double> milliseconds;
  };

  std::vector<Timed> passes;
  int frame = 0;

 private:
  std::chrono::steady_clock::time_point last_;
};

/// Those that tell most of its cost.
std::string optionsOf(const Pass& pass) {
  constexpr Text kShapes[] = {"screen", "sprites", "sphere", "points"};
  const Allocation& size = pass.allocation;
  return std::format("draw={} {}", kShapes[static_cast<int>(pass.shape)],
                     size.width != 0 ? std::format("width={}", size.width) : std::format("scale={}", size.scale));
}

}  // namespace

std::vector<PassTime> timePasses(HeadlessHero& hero, int frames) {
  hero.draw();
  if (!hero.view.hasPicture()) return {};
  PassTimer timer;
  hero.readsBack = false;
  hero.view.stacks().present()->observer = &timer;
  for (; timer.frame < frames; ++timer.frame) {
    hero.view.advance(1.0 / 60);
    timer.restart();
    hero.draw();
  }
  hero.view.stacks().present()->observer = nullptr;
  hero.readsBack = true;
  hero.view.invalidate();

  std::vector<PassTime> medians;
  for (auto& [pass, module, times] : timer.passes) {
    // Frames in which the pass was cached count as nothing.
    times.resize(frames);
    std::ranges::sort(times);
    medians.push_back({join({module, module.empty() ? "" : ": ", pass->name}), optionsOf(*pass), times[frames / 2]});
  }
  return medians;
}

}  // namespace hero
