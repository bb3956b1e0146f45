// From what a page says to its graph of modules, and from that to the plan of a frame. None of it needs a GPU.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "tag.h"

using namespace hero;

namespace {

constexpr Text kPlain = "// @scene 2\n// @pass image\n";
/// The scene's place in a look that has no page input.
constexpr int kScene = 0;

ModuleTexts smallEffects() {
  return {{"a", effect("before")},
          {"b", effect("before")},
          {"own", effect("before", "uniform float uAmount; // @param 0..1 = 1")},
          {"grainy", effect("before", "uniform bool heroTakesGrain;")},
          {"sharp", effect("before", {}, "crisp")}};
}

const Node& nodeNamed(const Tag& tag, Text name) {
  return tag.look().nodes.at(indexOf(tag.look().nodes, &Node::name, name));
}

bool wasRequested(const Tag& tag, Text name) { return std::ranges::count(tag.requested, name) > 0; }

}  // namespace

TEST_CASE("A shader's parameter hides an effect's", "[look]") {
  const Tag tag("uniform float uGrain, uFxSize;", "grain=0.2 rain=1 effects=fx fx-size=3 fx-depth=4",
                {{"fx", effect("before", "uniform float uSize, uDepth;")}});
  CHECK((tag.scene().value("uGrain") == 0.2 && tag.scene().value("uFxSize") == 3));
  CHECK((tag.look().tag().settings.value("uGrain") == 0 && tag.look().tag().settings.value("uRain") == 1));
  CHECK((nodeNamed(tag, "fx").value("uSize") == 0 && nodeNamed(tag, "fx").value("uDepth") == 4));
}

TEST_CASE("A shader keeps an attribute that the element has since given a meaning", "[look]") {
  const Tag tag("uniform float uEffects, uShape, uTransition, uScheme, uAvoid, uPointer;",
                "effects=1 shape=2 transition=3 scheme=4 avoid=5 pointer=6");
  CHECK(tag.scene().values == std::vector<Value>{{1}, {2}, {3}, {4}, {5}, {6}});
  CHECK((tag.listed(ModuleKind::Effect).empty() && tag.listed(ModuleKind::Part).empty()));
  CHECK(tag.settings.playback() == Playback());
  CHECK(tag.errors.empty());

  const Tag other(kPlain, "effects=dither shape=a.svg transition=3 scheme=light avoid");
  CHECK((other.listed(ModuleKind::Effect) == "dither" && other.listed(ModuleKind::Part) == "avoid shape"));
  CHECK((other.settings.playback().transitionSeconds == 3 && other.look().tag().light));
}

TEST_CASE("A texture's settings come from its annotation and its attributes", "[look]") {
  struct Opener final : TextPage {
    unsigned openMedia(LayerId, Text, Text attribute, Text source, const MediaOptions& options) override {
      opened = join({attribute, " ", source, options.flips != 0 ? " flipped" : ""});
      return 0;
    }
    std::string opened;
  } page;
  ModuleLibrary library;
  ElementSettings settings(page, library);
  page.serve(settings, moduleTexts());
  page.supply(kTag, ModuleKind::Scene, {}, "uniform sampler2D uMap; // @texture map src=earth.webp wrap=clamp");
  const auto sampling = [&] {
    page.push();
    settings.read({8, 6});
    return settings.look().value_or(Look()).nodes.at(kScene).textures.at(0).sampling.key();
  };
  CHECK(sampling() == Sampling{Filter::Mipmap, false}.key());
  CHECK(page.opened == "map earth.webp flipped");
  page.set("map-filter=nearest map-wrap=repeat map-flip=false");
  CHECK(sampling() == Sampling{Filter::Nearest, true}.key());
  CHECK(page.opened == "map earth.webp");
}

TEST_CASE("Effects are listed in order, up to eight, and a wrong one is left out", "[look]") {
  Tag tag(kPlain, R"(effects="B, a own")", smallEffects());
  CHECK(tag.listed(ModuleKind::Effect) == "b a own");
  CHECK(tag.change(R"(effects="a b a b a b a b")").listed(ModuleKind::Effect) == "a b a b a b a b");
  CHECK(tag.errors.empty());
  CHECK(tag.change(R"(effects="b a b a b a b a sharp")").listed(ModuleKind::Effect) == "b a b a b a b a");
  CHECK(contains(onlyError(tag.change()).message, "up to eight effects"));
  CHECK(!wasRequested(tag, "effect/sharp"));

  tag.errors.clear();
  CHECK(tag.change(R"(effects="a misspelt b")").listed(ModuleKind::Effect) == "a b");
  CHECK(contains(onlyError(tag.change()).message, "misspelt"));
  CHECK(!tag.look().incomplete());
}

TEST_CASE("An effect at a URL is named by its file or by its first line", "[look]") {
  Tag tag(kPlain, R"(effects="fx/Wobble.glsl?v=2 ./other.glsl" wobble-amount=0.25 named-amount=0.5)",
          {{"fx/Wobble.glsl?v=2", effect("before")},
           {"./other.glsl", effect("before", {}, "name=named")},
           {"./wobble.glsl", effect("1")},
           {"./scene.glsl", std::string(kPlain)}});
  CHECK((nodeNamed(tag, "fx/Wobble.glsl?v=2").amount == 0.25 && nodeNamed(tag, "./other.glsl").amount == 0.5));
  CHECK(tag.change(R"(effects="./wobble.glsl fx/Wobble.glsl?v=2")").listed(ModuleKind::Effect) == "./wobble.glsl");
  CHECK(contains(onlyError(tag).message, "no two effects of one name"));
  tag.errors.clear();
  CHECK(tag.change("effects=./scene.glsl").listed(ModuleKind::Effect).empty());
  CHECK(contains(onlyError(tag).message, "// @effect 2"));
}

TEST_CASE("The rain goes where it is named, after the page's list, or before it if it is the scene's", "[look]") {
  constexpr Text kRainy = "// @scene 2\n// @defaults rain=1\n// @preset retro effects=b\n// @pass image\n";
  struct Case {
    Text scene;
    Text attributes;
    Text effects;
  };
  for (const auto& [scene, attributes, effects] :
       {Case{kPlain, "rain=1 effects=a", "a rain"}, Case{kPlain, R"(effects="a rain b")", "a rain b"},
        Case{kPlain, R"(rain=1 effects="rain a")", "rain a"}, Case{kPlain, R"(rain=0 effects="rain a")", "a"},
        Case{kPlain, "rain=1 effects=none", "rain"}, Case{kRainy, "", "rain"}, Case{kRainy, "rain=0", ""},
        Case{kRainy, "effects=a", "rain a"}, Case{kRainy, R"(effects="a rain")", "a rain"},
        Case{kRainy, "preset=retro", "rain b"}, Case{kRainy, "preset=retro effects=a", "rain a"},
        Case{kRainy, "preset=retro effects=none", ""}}) {
    CAPTURE(scene, attributes);
    const Tag tag(scene, attributes, smallEffects());
    CHECK(tag.listed(ModuleKind::Effect) == effects);
    CHECK(wasRequested(tag, "effect/rain") == contains(effects, "rain"));
    CHECK(tag.errors.empty());
  }
}

TEST_CASE("What is off is never requested, and what is on is requested once", "[look]") {
  Tag tag(kPlain, {}, smallEffects());
  const std::vector<std::string> always{"part/element", "part/alpha", "part/lights", "part/grain", "part/finish"};
  CHECK(tag.requested == always);
  tag.requested.clear();
  tag.change("effects=own").change(R"(effects="own a")").change("a-amount=0.5");
  CHECK(tag.requested == std::vector<std::string>{"effect/own", "effect/a", "part/mix"});
}

TEST_CASE("Contrast brings its part from any layer", "[look]") {
  Tag tag("// @scene 2\n// @defaults contrast=3\n// @preset loud contrast=AAA\n// @pass image\n");
  CHECK(nodeNamed(tag, "contrast").value("uContrast") == 3);
  CHECK(nodeNamed(tag.change("preset=loud"), "contrast").value("uContrast") == 7);
  CHECK(tag.change("contrast=0").listed(ModuleKind::Part).empty());

  Tag preset("// @scene 2\n// @preset loud contrast\n// @pass image\n");
  CHECK(preset.listed(ModuleKind::Part).empty());
  CHECK(nodeNamed(preset.change("preset=loud"), "contrast").value("uContrast") == 4.5);
}

TEST_CASE("Reading the settings again asks the page nothing, and repeats no complaint", "[look]") {
  Tag tag(moduleTexts().at("scene/rain"), "effects=dither grain=lots mist=0.1");
  const size_t asked = tag.followed.size();
  REQUIRE(asked > 100);
  tag.change().change("mist=0.75").change("class=wide");
  CHECK(tag.look().tag().settings.value("uMist") == 0.75);
  CHECK(tag.followed.size() == asked);
  CHECK(onlyError(tag).subject == "grain");
}

TEST_CASE("An automatic scheme is the opposite of the text, or else the scene's choice", "[look]") {
  constexpr TextBox kDarkText{0.1, 0.3, 0.4, 0.6, 1};
  constexpr TextBox kLightText{0.1, 0.3, 0.4, 0.6, 0};
  const auto isLight = [](Text defaults, Text attributes, const TextBox& text) {
    Tag tag(join({"// @scene 2\n// @defaults ", defaults, "\n// @pass image\nuniform bool heroLight;"}), attributes);
    tag.settings.textBox = text;
    return tag.change().look().tag().light;
  };
  CHECK(isLight("", "", kDarkText));
  CHECK(!isLight("", "", kLightText));
  CHECK(!isLight("", "", {}));
  CHECK(isLight("scheme-without-text=light", "", {}));
  CHECK(!isLight("scheme-without-text=light", "", kLightText));
  CHECK(!isLight("", "scheme=dark", kDarkText));
  CHECK(isLight("", "scheme=light", kLightText));
  CHECK(!isLight("scheme=dark", "", kDarkText));
  CHECK(isLight("scheme=dark", "scheme=auto", kDarkText));
}

TEST_CASE("Only a scene that depends on the text waits for its measure", "[look]") {
  CHECK(!Tag(kPlain).look().needsText);
  CHECK(!Tag("uniform bool heroLight; uniform vec4 heroFocus;", "scheme=dark composition=left").look().needsText);
  Tag tag(GENERATE("uniform bool heroLight;", "uniform vec4 heroFocus;"));
  CHECK((tag.look().needsText && tag.look().incomplete()));
  tag.settings.textBox = TextBox();
  CHECK(!tag.change().look().incomplete());
}

TEST_CASE("A buffer that nothing reads is culled, with what it alone reads", "[plan]") {
  Tag tag(R"(// @scene 2
uniform float uA;
// @pass deep
// @pass middle
uniform sampler2D s; // @read deep
// @pass loop
uniform sampler2D s; // @read loop
// @pass image
// @pass image when=uA
uniform sampler2D s; // @read middle
)");
  CHECK(tag.running() == "image");
  CHECK(tag.change("a=1").running() == "deep middle image image");
}

TEST_CASE("Conditions choose passes, and a buffer is on when something fills it", "[plan]") {
  constexpr Text kText = R"(// @scene 2
uniform float uA, uB, uC;
// @pass lights when=uA,uB unless=uC
// @pass image switch=uLights,uB
uniform sampler2D uLights; // @read lights
uniform sampler2D uNothing; // @read missing
)";
  CHECK(Tag(kText).running() == "image");
  CHECK(Tag(kText, "a=1").running() == "lights image");
  CHECK(Tag(kText, "b=1").running() == "lights image");
  CHECK(Tag(kText, "a=1 c=1").running() == "image");
  for (const auto& [on, bits] : {std::pair<Text, unsigned>{"", 0}, {"b=1 c=1", 1}, {"a=1", 2}, {"b=1", 3}}) {
    CHECK(Tag(kText, on).plan().nodes[kScene].steps[1].switches == bits);
  }
}

TEST_CASE("Only a buffer that is read by itself or from above keeps its last frame", "[plan]") {
  Tag tag(R"(// @scene 2
// @pass a
uniform sampler2D s; // @read b
// @pass b
// @pass c
uniform sampler2D s; // @read c
uniform sampler2D t; // @read a
// @pass image
uniform sampler2D s; // @read c
)");
  CHECK(tag.running() == "a b c image");
  for (const Buffer& buffer : tag.scene().module->buffers) {
    CHECK(buffer.keepsLastFrame == (buffer.name == "b" || buffer.name == "c"));
  }
  CHECK(tag.plan().direct == BufferRef{kScene, 3});
}

TEST_CASE("The last picture is copied only if it cannot be drawn in place", "[plan]") {
  const auto running = [](Text options, Text image, Destination destination = {}) {
    return Tag(join({"// @scene 2 ", options, "\n// @pass image ", image})).running(destination);
  };
  CHECK(running("", "") == "image");
  for (const Text image : {"scale=0.5", "width=9", "depth", "step", "\nuniform sampler2D s; // @read image"}) {
    CAPTURE(image);
    CHECK(running("premultiplied", image) == "image finish:image");
    CHECK(Tag(join({"// @scene 2\n// @pass image ", image})).plan().direct.node != kScene);
  }
  constexpr Destination kShared{.isShared = true};
  CHECK(running("premultiplied", "", kShared) == "image");
  CHECK(running("premultiplied", "\ngl_FragCoord", kShared) == "image finish:image");
  CHECK(running("premultiplied", "draw=sprites", kShared) == "image finish:image");
  CHECK(running("", "", kShared) == "image finish:image");
  CHECK(Tag(kPlain, "transparent").running() == "image alpha:image");
  CHECK(Tag(kPlain, "edge=fade").running() == "image finish:edge-mask finish:image");
}

TEST_CASE("Effects that are off leave the scene's image as the output", "[plan]") {
  Tag tag("// @scene 2\nuniform float uLit;\n// @pass mist\n// @pass glow when=uLit\n// @pass image\n",
          "effects=wet wet-amount=0", {{"wet", R"(// @effect 2
// @pass mist
// @pass image
uniform sampler2D heroBase, heroGlow;
uniform sampler2D uMist; // @read mist
)"}});
  CHECK(tag.running() == "image");
  CHECK(tag.plan().direct == BufferRef{kScene, 2});
  CHECK(tag.change("lit=1").running() == "glow image lights:image");
  CHECK(tag.change("wet-amount=1").running() == "glow image wet:mist wet:image");
  CHECK(tag.plan().direct == BufferRef{indexOf(tag.look().nodes, &Node::name, "wet"), 1});
}

TEST_CASE("Only an effect with no amount of its own is mixed, and only between 0 and 1", "[plan]") {
  Tag tag(kPlain, R"(effects="a own")", smallEffects());
  CHECK(tag.running() == "image a:image own:image");
  CHECK(tag.change("a-amount=0.5 own-amount=0.5").running() == "image a:image mix:image own:image");
  CHECK(tag.change("a-amount=0").running() == "image own:image");
  CHECK(tag.change("own-amount=0").running() == "image");
}

TEST_CASE("The last effect takes the grain if it can", "[plan]") {
  const auto running = [](Text attributes) {
    return Tag(kPlain, join({"grain=0.1 ", attributes}), smallEffects()).running();
  };
  CHECK(running("") == "image grain:image");
  CHECK(running("effects=a") == "image a:image grain:image");
  CHECK(running(R"(effects="a grainy")") == "image a:image grainy:image");
  CHECK(running(R"(effects="grainy a")") == "image grainy:image a:image grain:image");
  CHECK(running(R"(effects="grainy a" a-amount=0)") == "image grainy:image grain:image");
  CHECK(running("effects=grainy grainy-amount=0") == "image grain:image");
  CHECK(running("effects=grainy grainy-amount=0.5") == "image grainy:image mix:image grain:image");
  CHECK(Tag("// @scene 2\n// @pass glow\n// @pass image\n", "grain=0.1").running() == "glow image lights:image");
}

TEST_CASE("Adaptive quality stops at the first crisp effect that is on", "[plan]") {
  Tag tag(kPlain, R"(effects="a sharp b")", smallEffects());
  const auto adapts = [&](Text name) {
    return tag.plan().nodes.at(indexOf(tag.look().nodes, &Node::name, name)).adapts;
  };
  CHECK((tag.look().isCrisp() && adapts("a") && !adapts("sharp") && !adapts("b")));
  tag.change("sharp-amount=0");
  CHECK((!tag.look().isCrisp() && adapts("b")));
}

TEST_CASE("A plan is compiled again only when one of its conditions changes", "[plan]") {
  Tag tag("// @scene 2\nuniform float uA, uB;\n// @pass image\n// @pass image when=uA\n", "a=1");
  Stack stack(tag.look(), tag.activity);
  const Frame frame{&tag, &tag.activity};
  layOutViewports(stack.look(), frame, 2048, stack.viewports);
  const auto compiles = [&](Text attributes) {
    stack.retarget(tag.change(attributes).look(), {}, tag.activity, false);
    UniformValues values(stack, frame);
    return stack.plan.update(stack.look(), values, {});
  };
  CHECK(compiles(""));
  for (const Text same : {"", "b=1", "a=2", "color=#123"}) CHECK(!compiles(same));
  for (const Text other : {"a=0", "grain=0.1", "transparent", "edge=fade"}) CHECK(compiles(other));
}
