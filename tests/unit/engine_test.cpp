// The stage and its views on EGL: when they draw, what they share, and what they keep.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "site.h"
#include "work.h"

using namespace hero;

// NOLINTBEGIN(bugprone-reserved-identifier): CMakeLists.txt has the linker call these.
extern "C" {
void __real_glGetQueryObjectuiv(GLuint query, GLenum name, GLuint* result);
void __wrap_glGetQueryObjectuiv(GLuint query, GLenum name, GLuint* result) {
  glFinish();
  __real_glGetQueryObjectuiv(query, name, result);
  if (gpuIsStuck) *result = GL_FALSE;
}
}
// NOLINTEND(bugprone-reserved-identifier)

namespace {

constexpr double kNow = NAN;

const std::string& sceneText(Text name) { return moduleTexts().at(join({"scene/", name})); }

const Picture& snapshot(Site& site, HeadlessHero& hero, glm::ivec2 size, double time) {
  Readiness readiness = Readiness::Waiting;
  while (readiness == Readiness::Waiting) readiness = site.stage.snapshot(hero.view, size, time);
  REQUIRE(readiness == Readiness::Ready);
  return hero.captured;
}

void setFarOff(HeadlessHero& hero, bool farOff) {
  hero.placement.farOff = farOff;
  setPresence(hero, !farOff);
}

/// Runs frames on a device that keeps up only with scenes of 30 pixels across or fewer.
void runSlowly(Site& site, const HeadlessHero& hero) {
  for (int frame = 0; frame < 100; ++frame) site.run(1, hero.view.lastFrame().sceneSize.x > 30 ? 2 * kTick : kTick);
}

}  // namespace

TEST_CASE("A buffer is redrawn only when something that it uses has changed", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(R"(// @scene 2
out vec4 o;
uniform float uA, uB, heroTime;
// @pass first
void main() { o = vec4(uA / 255.); }
// @pass second width=2 height=2
uniform sampler2D s; // @read first
void main() { o = texture(s, vec2(0.5)) + uB / 255.; }
// @pass unread
void main() { o = vec4(heroTime); }
// @pass image
uniform sampler2D s; // @read second
void main() { o = vec4(texture(s, vec2(0.5)).r, heroTime / 255., 0, 0); }
)");
  CHECK(passesDrawn(hero) == "first second image");
  CHECK(passesDrawn(hero).empty());
  hero.view.advance(3);
  CHECK(passesDrawn(hero) == "image");
  set(hero, "b=20");
  CHECK(passesDrawn(hero) == "second image");
  set(hero, "a=100");
  CHECK(passesDrawn(hero) == "first second image");
  CHECK(hero.draw().at(0, 0) == glm::ivec4(120, 3, 0, 255));
  hero.resize({5, 5});
  CHECK(passesDrawn(hero) == "first second image");
}

TEST_CASE("A buffer with a fixed size and `full` shrinks in a small element, to a quarter at most", "[gl]") {
  Site site;
  const auto sizeIn = [&](glm::ivec2 element) {
    const std::string scene = "// @scene 2\n// @pass small width=80 height=40 full=20\n" + painting("0") +
                              "\n// @pass image\n" +
                              painting("textureSize(s, 0), 0", "uniform sampler2D s; // @read small");
    return site.add(scene, {}, element).draw().at(0, 0);
  };
  CHECK(sizeIn({30, 30}) == glm::ivec4(80, 40, 0, 255));
  CHECK(sizeIn({20, 5}) == glm::ivec4(40, 20, 0, 255));
  CHECK(sizeIn({2, 2}) == glm::ivec4(20, 10, 0, 255));
}

TEST_CASE("Values of every type reach the shader", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(painting("float(a.y) + float(b), c ? d.z : 0., heroResolution.x + heroSize.y",
                                         "uniform ivec2 a; uniform uint b; uniform bool c; uniform vec4 d;"
                                         "uniform vec3 heroResolution; uniform vec2 heroSize;"),
                                R"(a="1 -2" b=9 c d="1 2 3 4" pixel-ratio=2)");
  CHECK(hero.draw().at(0, 0) == glm::ivec4(7, 3, 22, 255));
}

TEST_CASE("A vector is on when any of its components is", "[gl]") {
  Site site;
  HeadlessHero& hero =
      site.add(join({"// @scene 2\n// @pass image switch=uA\n", painting("uA_ON", "uniform vec2 uA;")}));
  CHECK(hero.draw().at(0, 0).r == 0);
  set(hero, "a=0,1");
  CHECK(hero.draw().at(0, 0).r == 1);
}

TEST_CASE("An earlier buffer gives this frame, and a later one the last", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(R"(// @scene 2
out vec4 o;
uniform int heroFrame;
uniform sampler2D a; // @read a
uniform sampler2D b; // @read b
// @pass a
void main() { o = texture(b, vec2(0.5)); }
// @pass b
void main() { o = vec4(float(heroFrame + 10) / 255.); }
// @pass image
void main() { o = vec4(texture(a, vec2(0.5)).r, texture(b, vec2(0.5)).r, 0, 1); }
)");
  CHECK(hero.draw().at(0, 0) == glm::ivec4(0, 10, 0, 255));
  CHECK(step(hero).at(0, 0) == glm::ivec4(10, 11, 0, 255));
  CHECK(step(hero).at(0, 0) == glm::ivec4(11, 12, 0, 255));
}

TEST_CASE("Feedback advances on a new frame only, and outlasts a resize", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(kCounter);
  CHECK(bottomLeft(hero.draw()) == glm::ivec4(1, 0, 0, 255));
  step(hero);
  const glm::ivec4 third(3, 3, 2, 255);
  CHECK(bottomLeft(step(hero)) == third);
  set(hero, "speed=1");
  CHECK(bottomLeft(hero.draw()) == third);
  for (const glm::vec2 size : {glm::vec2(4, 4), glm::vec2(16, 12)}) {
    hero.resize(size);
    CHECK(bottomLeft(hero.draw()) == third);
  }
  CHECK(hero.draw().at(15, 0) == third);
  CHECK(bottomLeft(step(hero)) == glm::ivec4(4, 6, 3, 255));
}

TEST_CASE("The last picture stays when a new shader is at fault", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(ramp());
  const Picture good = hero.draw();
  hero.load("// @scene 2\n// @pass image\n\nout vec4 o; void main() { o = missing; }");
  CHECK(hero.draw() == good);
  hero.load("uniform float a; // @param nonsense");
  CHECK(hero.draw() == good);
  CHECK(step(hero).at(0, 0).b == 1);
  REQUIRE(hero.errors.size() == 2);
  CHECK((hero.errors[0].code == code::kCompile && hero.errors[0].subject == "image"));
  CHECK(contains(hero.errors[0].message, "missing"));
  CHECK(hero.errors[1].code == code::kInvalidScene);
  hero.load(painting("9"));
  CHECK(hero.draw().at(0, 0).r == 9);
}

TEST_CASE("A variant that does not compile is reported once, and can be switched back", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(join({"// @scene 2\n// @pass image switch=uA\n#if uA_ON\noops\n#endif\n",
                                      painting("7. + heroTime", "uniform bool uA; uniform float heroTime;")}));
  const Picture good = hero.draw();
  set(hero, "a");
  CHECK(!site.run(5));
  CHECK(hero.draw() == good);
  CHECK(hero.errors.size() == 1);
  set(hero, "a=false");
  CHECK(site.run(5));
}

TEST_CASE("Images are flipped as asked, also after a change of scene", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(painting("0"), "map-filter=nearest");
  hero.images["map"] = {{1, 2}, {200, 0, 0, 255, 100, 0, 0, 255}};
  for (const Text scale : {"255.", "255.0", "255.00"}) {
    hero.load(painting(join({"texture(s, vUv).rgb * ", scale}), "uniform sampler2D s; // @texture map"));
    CHECK(hero.draw().at(0, 0).r == 200);
  }
  set(hero, "map-flip=false");
  CHECK(hero.draw().at(0, 0).r == 100);
}

TEST_CASE("A press is news for one frame, also to a scene that comes after it", "[gl]") {
  Site site;
  const std::string scene = painting("heroMouse.w + 100.", "uniform vec4 heroMouse;");
  HeadlessHero& hero = site.add(scene);
  for (int frame = 0; frame < 5; ++frame) step(hero);
  hero.view.point(PointerAction::Press, {0.5, 0.5});
  CHECK(step(hero).at(0, 0).r == 103);
  CHECK(step(hero).at(0, 0).r == 97);
  hero.load(scene + "\n");
  CHECK(step(hero).at(0, 0).r == 97);
}

TEST_CASE("Views that share the canvas look as each does alone", "[gl]") {
  const struct {
    std::string scene;
    Text attributes;
    glm::ivec2 size;
  } kinds[] = {{ramp(), "paused blue=1", {9, 5}},
               {sceneText("rain"), "paused color=#0aa", {48, 32}},
               {ramp(), "paused blue=2 grain=0.2 edge=rounded", {40, 41}},
               {std::string(kCounter), "paused", {3, 7}},
               {ramp(), "paused blue=3", {30, 20}}};
  Site site;
  std::vector<Picture> alone;
  for (const auto& [scene, attributes, size] : kinds) {
    HeadlessHero& hero = site.add(scene, attributes, size);
    setPresence(hero, false);
    alone.push_back(hero.draw());
    // With no area, it gives up the canvas.
    hero.resize({0, 0});
  }
  Capabilities capabilities = site.canvas.capabilities();
  // The smaller canvas cannot hold them all at once.
  for (const int maxSide : {256, 64}) {
    capabilities.maxSide = maxSide;
    site.replaceContext(capabilities);
    for (int i = 0; HeadlessHero& hero : site.heroes) {
      hero.resize(kinds[i++].size);
      setPresence(hero, true);
    }
    REQUIRE(!site.run(10));
    for (int i = 0; HeadlessHero& hero : site.heroes) {
      CAPTURE(maxSide, i);
      CHECK(largestDifference(hero.draw(), alone[i++]) <= 1);
    }
  }
}

TEST_CASE("Views that share the canvas draw all their buffers first, and go to the canvas once", "[gl]") {
  struct Targets final : PassObserver {
    void drew(const Node& /*node*/, const Pass& /*pass*/) override {
      GLint framebuffer = 0;
      glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
      order += framebuffer == 0 ? 'c' : 'b';
    }
    std::string order;
  } targets;
  Site site;
  for (int i = 0; i < 3; ++i) site.add(kCounter);
  site.run(5);
  for (HeadlessHero& hero : site.heroes) hero.view.stacks().present()->observer = &targets;
  site.run(1);
  CHECK(targets.order == "bbbbbbccc");
}

TEST_CASE("A snapshot has its own size and time, and leaves the live picture alone", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(ramp(), "time=5");
  const Picture live = hero.draw();
  CHECK(snapshot(site, hero, {0, 0}, kNow) == live);
  CHECK(snapshot(site, hero, {30, 20}, 9).at(29, 0) == glm::ivec4(29, 19, 9, 255));
  CHECK(site.canvas.read({0, 0}, site.canvas.size()) == live);
  CHECK(step(hero).at(0, 0).b == 6);
  CHECK(site.stage.snapshot(hero.view, {1 << 20, 1}, 0) == Readiness::Failed);
}

TEST_CASE("A snapshot does not feed back into later frames", "[gl]") {
  Site site;
  if (GENERATE(false, true)) site.add(ramp());
  HeadlessHero& hero = site.add(kCounter);
  hero.draw();
  step(hero);
  CHECK(bottomLeft(snapshot(site, hero, {3, 3}, 100)) == glm::ivec4(2, 100, 1, 255));
  CHECK(step(hero).at(7, 0) == glm::ivec4(3, 3, 2, 255));
}

TEST_CASE("A new context gives the same pixels", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(sceneText("rain"), "time=3", {48, 32});
  hero.images["image"] = {{1, 2}, {200, 90, 0, 255, 0, 40, 100, 255}};
  set(hero, "paused");
  hero.view.point(PointerAction::Tap, {0.3, 0.6});
  const Picture before = hero.draw();
  site.stage.detach();
  CHECK(!site.run(1));
  for (const auto kind : {glIsTexture, glIsFramebuffer, glIsBuffer, glIsVertexArray, glIsSampler, glIsQuery}) {
    CHECK(living(kind) == 0);
  }
  const double frames = hero.view.status().frames;
  site.canvas.replaceContext();
  site.stage.attach(site.canvas.capabilities());
  CHECK(hero.draw() == before);
  CHECK(hero.view.status().frames == frames + 1);
}

TEST_CASE("Programs are shared, and go with their last user", "[gl]") {
  Site site;
  for (const Text attributes : {"blue=1", "blue=2"}) site.add(ramp(), attributes);
  site.run(5);
  const int programs = living(glIsProgram);
  site.add(ramp(), "blue=100").draw();
  CHECK(living(glIsProgram) == programs);
  for (const Text color : {"1", "2", "3"}) {
    site.heroes.front().load(painting(color));
    site.run(5);
    CHECK(living(glIsProgram) == programs + 1);
  }
  site.heroes.pop_front();
  CHECK(living(glIsProgram) == programs);
  CHECK(step(site.heroes.back()).at(0, 0).b == 101);
  site.heroes.clear();
  // GL keeps a program for as long as it is in use.
  glUseProgram(0);
  for (const auto kind : {glIsProgram, glIsShader, glIsTexture, glIsFramebuffer}) CHECK(living(kind) == 0);
}

TEST_CASE("Frames are wanted only while something can be seen to change", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(ramp(), "speed=0");
  CHECK(!site.run(3));
  CHECK(hero.view.point(PointerAction::Tap, {0.5, 0.5}));
  CHECK(site.run(170));
  CHECK(!site.run(20));
  set(hero, "speed=1");
  setPresence(hero, false);
  CHECK(!site.run(100));
  setPresence(hero, true, true);
  CHECK(!site.run(3));
  CHECK(hero.view.activity().clock.time == 0);
  set(hero, "motion=always");
  CHECK(site.run(61));
  CHECK(std::abs(hero.view.activity().clock.time - 1) < 0.02);
  set(hero, "paused");
  CHECK(!site.run(3));
}

TEST_CASE("Views keep their pace on any screen, and draw on the same ticks", "[gl]") {
  const int hertz = GENERATE(60, 120, 144);
  Site site;
  HeadlessHero& first = site.add(ramp());
  site.run(GENERATE(9, 10), 1000.0 / hertz);
  HeadlessHero& second = site.add(ramp());
  HeadlessHero& capped = site.add(ramp(), "max-fps=20");
  site.run(10, 1000.0 / hertz);
  const auto frames = [](HeadlessHero& hero) { return hero.view.status().frames; };
  const double lead = frames(first) - frames(second);
  const double start[] = {frames(first), frames(capped), first.view.activity().clock.time};
  for (int tick = 0; tick < hertz; ++tick) {
    site.run(1, 1000.0 / hertz);
    REQUIRE(frames(first) - frames(second) == lead);
  }
  CHECK(std::abs(frames(first) - start[0] - 60) <= 1);
  CHECK(std::abs(frames(capped) - start[1] - 20) <= 1);
  CHECK(std::abs(first.view.activity().clock.time - start[2] - 1) < 0.02);
}

TEST_CASE("No frame is queued behind a busy GPU", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(ramp());
  site.run(5);
  const double frames = hero.view.status().frames;
  gpuIsStuck = true;
  CHECK(site.run(60));
  CHECK(hero.view.status().frames == frames);
  gpuIsStuck = false;
  site.run(1);
  CHECK(hero.view.status().frames == frames + 1);
}

TEST_CASE("A slow device gets fewer pixels in motion, and all of them in a still", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(ramp(), {}, {40, 40});
  HeadlessHero& fixed = site.add(ramp(), "pixel-ratio=1", {40, 40});
  runSlowly(site, hero);
  CHECK((hero.draw().size.x >= 20 && hero.draw().size.x <= 30));
  CHECK(fixed.draw().size.x == 40);
  set(hero, "paused");
  CHECK(hero.draw().size.x == 40);
}

TEST_CASE("A crisp effect keeps all its pixels while the scene is lowered", "[gl]") {
  const bool isCrisp = GENERATE(false, true);
  Site site;
  site.modules["effect/sizes"] = effect("textureSize(heroPrevious, 0).x, heroResolution.x, 0",
                                        "uniform vec2 heroResolution;", isCrisp ? "crisp" : "");
  HeadlessHero& hero = site.add(ramp(), "effects=sizes", {40, 40});
  runSlowly(site, hero);
  const glm::ivec4 sizes = hero.draw().at(0, 0);
  CHECK((sizes.r >= 20 && sizes.r <= 30));
  CHECK(sizes.g == (isCrisp ? 40 : sizes.r));
  CHECK(hero.draw().size.x == sizes.g);
}

TEST_CASE("A feedback picture is rescaled, and not cropped, by pixel-ratio and by the governor", "[gl]") {
  Site site;
  // Only the first frame paints, and it gives each quarter its own colour.
  HeadlessHero& hero = site.add(R"(// @scene 2
in vec2 vUv;
out vec4 o;
uniform sampler2D uKept; // @read kept
vec4 kept() { return texelFetch(uKept, ivec2(gl_FragCoord), 0); }
// @pass kept
uniform int heroFrame;
void main() { o = heroFrame == 0 ? vec4(step(0.5, vUv), 1, 1) : kept() - vec4(0, 0, 1. / 255., 0); }
// @pass image
void main() { o = kept(); }
)",
                                {}, {40, 40});
  hero.draw();
  step(hero);
  if (GENERATE(false, true)) {
    runSlowly(site, hero);
  } else {
    set(hero, "pixel-ratio=0.5");
  }
  const Picture& picture = step(hero);
  const int last = picture.size.x - 1;
  REQUIRE(last < 30);
  const int blue = picture.at(0, 0).b;
  CHECK((blue > 140 && blue <= 253));
  CHECK(picture.at(0, last) == glm::ivec4(0, 0, blue, 255));
  CHECK(picture.at(last / 2 - 2, last / 2 - 2) == glm::ivec4(0, 255, blue, 255));
  CHECK(picture.at(last / 2 + 2, last / 2 - 2) == glm::ivec4(255, 255, blue, 255));
  CHECK(picture.at(last, last) == glm::ivec4(255, 0, blue, 255));
}

TEST_CASE("A picture that reads no clock rests, and its clock runs on", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(painting("9"), "speed=2");
  hero.draw();
  CHECK(!site.run(3, 500));
  CHECK((hero.view.status().frames == 1 && hero.view.status().time == 3));
  set(hero, "paused");
  site.run(3, 500);
  hero.load(ramp());
  CHECK(hero.draw().at(0, 0).b == 3);
}

TEST_CASE("A pause counts while a scene is expected, and the other settings wait for it", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(ramp());
  REQUIRE(site.run(5));
  hero.view.settings.expectScene(kTag, true);
  set(hero, "paused blue=100");
  const double time = hero.view.status().time;
  CHECK(!site.run(30));
  CHECK((hero.view.status().time == time && hero.view.status().held == 1 && hero.view.status().behind == 1));
  CHECK(hero.draw().at(0, 0).b == 0);
  hero.load(ramp() + "\n");
  CHECK(!site.run(5));
  CHECK(hero.draw().at(0, 0).b == 100);
  CHECK(hero.view.status().behind == 0);
}

TEST_CASE("A source that fails leaves the last good one its textures", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(painting("0"));
  hero.images["map"] = {{1, 1}, {200, 0, 0, 255}};
  hero.load(painting("texture(s, vUv).r * 255., heroTime, 0",
                     "uniform float heroTime; uniform sampler2D s; // @texture map"));
  hero.draw();
  const int textures = living(glIsTexture);
  hero.load(painting("missing", "uniform sampler2D s; // @texture other"));
  CHECK(step(hero).at(0, 0) == glm::ivec4(200, 1, 0, 255));
  CHECK(step(hero).at(0, 0) == glm::ivec4(200, 2, 0, 255));
  CHECK(living(glIsTexture) == textures);
  CHECK(onlyError(hero).code == code::kCompile);
  CHECK(hero.view.status().scenes == 1);
}

TEST_CASE("Buffers past the memory limit are refused before anything is made for them", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(ramp());
  const Picture good = hero.draw();
  std::string chain = "// @scene 2\nout vec4 o;\n";
  for (int i = 0; i < kMaxPasses; ++i) {
    chain += i < kMaxPasses - 1 ? join({"// @pass p", std::to_string(i), " width=4096 height=4096 format=float"})
                                : "// @pass image";
    chain += join({"\nuniform sampler2D s; // @read p", std::to_string(std::max(i - 1, 0)),
                   "\nvoid main() { o = texture(s, vec2(0)); }\n"});
  }
  const int objects = living(glIsTexture) + living(glIsFramebuffer) + living(glIsProgram);
  hero.load(chain);
  site.run(1);
  CHECK(onlyError(hero).code == code::kTooLarge);
  CHECK(contains(onlyError(hero).message, "1500 MB"));
  CHECK(living(glIsTexture) + living(glIsFramebuffer) + living(glIsProgram) == objects);
  CHECK(hero.draw() == good);
  CHECK(step(hero).at(0, 0).b == 1);
}

TEST_CASE("Elements share one photograph, which is uploaded no larger than covers them", "[gl]") {
  Site site;
  const auto uploadedFor = [&](glm::ivec2 size, Text options) {
    HeadlessHero& hero = site.add(painting("0"), {}, size);
    hero.images["photo"] = {{128, 64}, std::vector<std::uint8_t>(size_t{4} * 128 * 64, 255)};
    hero.load(join({"// @scene 2 premultiplied\n// @pass image\n",
                    painting("textureSize(s, 0), 0", join({"uniform sampler2D s; // @texture photo ", options}))}));
    return glm::ivec2(hero.draw().at(0, 0));
  };
  for (const int width : {8, 12, 16}) CHECK(uploadedFor({width, 6}, "fit") == glm::ivec2(16, 8));
  CHECK(living(glIsTexture) == 1);
  CHECK(uploadedFor({17, 6}, "fit") == glm::ivec2(32, 16));
  CHECK(uploadedFor({8, 6}, "") == glm::ivec2(128, 64));
  CHECK(living(glIsTexture) == 3);
  site.heroes.pop_front();
  CHECK(living(glIsTexture) == 3);
  for (HeadlessHero& hero : site.heroes) setFarOff(hero, true);
  CHECK(living(glIsTexture) == 0);
}

TEST_CASE("A far-off view gives up its buffers, and comes back the same", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(sceneText("rain"), "paused time=3", {48, 32});
  const Picture before = hero.draw();
  REQUIRE(living(glIsTexture) > 3);
  setFarOff(hero, true);
  for (const auto kind : {glIsTexture, glIsFramebuffer, glIsBuffer, glIsVertexArray}) CHECK(living(kind) == 0);
  setFarOff(hero, false);
  CHECK(site.stage.wantsFrames());
  CHECK(hero.draw() == before);
}

TEST_CASE("Only the views that went far off last keep their simulations", "[gl]") {
  constexpr int kKept = Stage::kKeptSimulations;
  Site site;
  for (int i = 0; i < kKept + 2; ++i) {
    HeadlessHero& hero = site.add(kCounter, "paused");
    hero.draw();
    step(hero);
    setFarOff(hero, true);
    // This frame's sum and the last one's.
    CHECK(living(glIsTexture) == 2 * std::min(i + 1, kKept));
  }
  for (int i = 0; HeadlessHero& hero : site.heroes) {
    setFarOff(hero, false);
    CHECK(step(hero).at(0, 0).r == (i++ < 2 ? 1 : 3));
  }
}

TEST_CASE("A steady frame allocates nothing", "[gl]") {
  Site site;
  const auto beforeLoading = allocationsByNew();
  for (int count = GENERATE(1, 2); count > 0; --count) {
    HeadlessHero& hero = site.add(sceneText("rain"), {}, {48, 32});
    hero.readsBack = false;
    hero.view.point(PointerAction::Tap, {0.5, 0.5});
  }
  // Past the opening, and the spare programs after it.
  site.run(45);
  const auto allocations = allocationsByNew();
  const double frames = site.heroes.back().view.status().frames;
  site.run(20);
  CHECK(allocationsByNew() == allocations);
  CHECK(allocations > beforeLoading);
  CHECK(site.heroes.back().view.status().frames == frames + 20);
}

TEST_CASE("Every built-in scene draws, moves, and depends on its attributes alone", "[gl]") {
  int scenes = 0;
  for (const auto& [name, text] : moduleTexts()) {
    // With no heading, the scene `text` is clear.
    if (!name.starts_with("scene/") || name == "scene/text") continue;
    CAPTURE(name);
    ++scenes;
    Site site;
    HeadlessHero& hero = site.add(text, "paused grain=0", {64, 36});
    const Picture first = hero.draw();
    for (const Error& error : hero.errors) FAIL(error.subject << ": " << error.message);
    CHECK(std::set(first.pixels.begin(), first.pixels.end()).size() > 40);
    CHECK((largestDifference(step(hero, 2), first) > 8) == (name != "scene/image"));
    set(hero, "time=0");
    // Its ink is wherever the water has carried it.
    CHECK((hero.draw() == first) == (name != "scene/fluid"));
  }
  CHECK(scenes > 0);
}

TEST_CASE("One colour with everything off is exactly that colour", "[gl]") {
  Site site;
  HeadlessHero& hero = site.add(sceneText("rain"), "colors=#ff6347 rain=0 lights=0 fog=0 grain=0 edge=none", {48, 32});
  const Picture& picture = hero.draw();
  REQUIRE(picture.size == glm::ivec2(48, 32));
  for (int i = 0; i < 48 * 32; ++i) REQUIRE(picture.at(i % 48, i / 48) == glm::ivec4(255, 99, 71, 255));
}
