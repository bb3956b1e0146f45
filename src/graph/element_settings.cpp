#include "graph/element_settings.h"

namespace hero {
namespace {

Playback playbackOf(const Node& element) {
  return {.speed = element.value("uSpeed"),
          .time = element.value("uTime"),
          .pixelRatio = element.value("uPixelRatio"),
          .maxFps = element.value("uMaxFps"),
          .transitionSeconds = element.value("uTransition"),
          .scrollSeconds = element.value("uScrollTime"),
          .pointer = static_cast<PointerScope>(element.value("uPointer")),
          .paused = element.value("uPaused") != 0,
          .alwaysMoves = element.value("uMotion") != 0,
          .taps = element.value("uTaps") != 0};
}

Error wrongKind(ModuleKind given, ModuleKind wanted) {
  constexpr Text kMessages[] = {{},
                                "This text is no effect: an effect's first line is \"// @effect 2\".",
                                {},
                                "This text is no transition: it needs a function transition(uv), or the first line "
                                "\"// @transition 2\"."};
  const Text misplaced = given == ModuleKind::Transition ? "This text is a transition, and goes in transition."
                                                         : "This text is an effect, and goes in effects.";
  return {code::kInvalidScene,
          std::string(wanted == ModuleKind::Scene ? misplaced : kMessages[static_cast<int>(wanted)]),
          {}};
}

auto hasId(LayerId layer) {
  return [layer](const LayerSource& each) { return each.facts.layer() == layer; };
}

}  // namespace

/// A look may outlast one of its layers, which then reads as the tag.
LayerSource& ElementSettings::source(LayerId layer) {
  const auto found = std::ranges::find_if(sources_, hasId(layer));
  return found == sources_.end() ? sources_.front() : *found;
}

void ElementSettings::placeLayers(std::span<const LayerPlacement> placements) {
  std::list<LayerSource> before;
  before.splice(before.end(), sources_, std::next(sources_.begin()), sources_.end());
  for (const LayerPlacement& placement : placements) {
    const auto id = static_cast<LayerId>(placement.id);
    const auto known = std::ranges::find_if(before, hasId(id));
    if (known == before.end()) {
      sources_.emplace_back(facts(kTag).page(), id);
    } else {
      sources_.splice(sources_.end(), before, known);
    }
    sources_.back().placement = placement;
  }
}

void ElementSettings::expectScene(LayerId layer, bool named) {
  LayerSource& own = source(layer);
  own.expectsScene = own.namesScene = named;
  if (!named) own.scene.reset();
}

void ElementSettings::supply(LayerId layer, ModuleKind kind, Text name, std::string packed) {
  if (kind != ModuleKind::Scene && !modules_.isWanted(kind, name)) return;
  LayerSource& own = source(layer);
  SharedModule module = packed.empty() ? nullptr : library_.unpack(std::move(packed));
  if (module && module->kind != kind) {
    own.facts.report(wrongKind(module->kind, kind), name);
    module.reset();
  }
  if (kind != ModuleKind::Scene) return modules_.supply(kind, name, std::move(module));
  own.expectsScene = false;
  if (!module && layer == kTag) return;
  own.scene = std::move(module);
  own.sceneName = name;
}

void ElementSettings::reject(const Node& node, const Node* shown) {
  modules_.reject(node.module.get());
  LayerSource& own = source(node.owner);
  if (node.module != own.scene) return;
  const bool goesBack = node.owner == kTag && shown != nullptr;
  own.scene = goesBack ? shown->module : nullptr;
  if (goesBack) own.sceneName = shown->name;
}

/// A tag whose layers are all hidden has a clear picture. One whose scenes have all failed has none.
bool ElementSettings::hasPicture() const {
  const auto shows = [](const LayerSource& each) { return each.isShown() && each.scene; };
  const auto hasFailed = [](const LayerSource& each) { return each.isShown() && each.namesScene && !each.scene; };
  return std::ranges::any_of(sources_, shows) || std::ranges::none_of(sources_, hasFailed);
}

/// Reads as the present look was read, if there is one.
LayerReader ElementSettings::quietReader(const Layer* layer, LayerReader* tag) {
  const Node* scene = look_ && layer != nullptr ? look_->sceneOf(layer->id) : nullptr;
  LayerReader reader(scene != nullptr ? scene->module.get() : nullptr, facts(layer != nullptr ? layer->id : kTag), tag,
                     true);
  reader.usePreset(scene != nullptr ? layer->preset : kNone);
  return reader;
}

void ElementSettings::read(glm::vec2 size) {
  if (hasPicture() && !expectsScene()) {
    look_ = chooseLook(sources_, modules_, textBox, size);
    playback_ = playbackOf(settings_ = look_->tag().settings);
    return;
  }
  if (!hasPicture()) look_.reset();
  // Quietly, as the scene that is coming may give an attribute another meaning.
  LayerReader reader = quietReader(look_ ? &look_->tag() : nullptr, nullptr);
  reader.readSettings(modules_);
  playback_ = playbackOf(settings_ = reader.settings);
}

void ElementSettings::drive(const Drivers& drivers) {
  if (settings_.driven.empty()) return;
  settings_.drive(drivers);
  playback_ = playbackOf(settings_);
}

void ElementSettings::describe(LayerId id, const Drivers& drivers, Describer& describer) {
  if (!look_) return;
  const auto layer = std::ranges::find(look_->layers, id, &Layer::id);
  if (layer == look_->layers.end()) return;
  LayerReader tag = quietReader(&look_->tag(), nullptr);
  LayerReader reader = quietReader(&*layer, id == kTag ? nullptr : &tag);
  std::vector<const Node*> nodes{&layer->settings};
  for (const Node& node : look_->nodes) {
    // An effect that stands twice in the list has one set of attributes.
    const bool isRepeat = std::ranges::any_of(nodes, [&](const Node* each) { return each->isLike(node); });
    if (node.owner == id && !isRepeat) nodes.insert(node.is(ModuleKind::Scene) ? nodes.begin() : nodes.end(), &node);
  }
  for (const Node* node : nodes) {
    for (int i = 0; i < std::ssize(node->values); ++i) {
      const Parameter& parameter = node->module->parameters[i];
      const std::string attribute = reader.attributeOf(*node, parameter);
      if (attribute.empty()) continue;
      const Text group = node->prefix.empty() ? parameter.group : Text(node->prefix).substr(0, node->prefix.size() - 1);
      Value inherited = reader.binding(parameter, attribute, Origin::CustomProperty).at(drivers);
      if (node == &layer->settings && attribute == "contrast" && !reader.text(attribute, Origin::CustomProperty)) {
        inherited[0] = look_->defaultContrast;
      }
      describer.describe({id,
                          parameter,
                          attribute,
                          group,
                          {reader.binding(parameter, attribute, Origin::Defaults).at(drivers), inherited,
                           node->binding(i).at(drivers)}});
    }
  }
  Parameter stop;
  stop.kind = Kind::Color;
  const Palette palette = layer->recipe.cook(layer->light, &drivers);
  for (const glm::vec3 color : std::span(palette.stops).first(palette.count)) {
    describer.describe({id, stop, {}, {}, {Value(), Value(), Value{color.r, color.g, color.b, 1}}});
  }
}

}  // namespace hero
