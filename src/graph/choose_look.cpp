#include "graph/choose_look.h"

#include "core/scene_text.h"

namespace hero {
namespace {

/// What WCAG asks for large text, and what the painted scenes reach by themselves.
constexpr double kContrastOnPhotograph = 3;

/// In the order of the choices of `scheme`.
enum class Scheme : std::uint8_t { Auto, Light, Dark };

bool isUrl(Text name) { return name.find_first_of("/.") != Text::npos; }

/// "fx/Wobble.glsl?v=2" gives "wobble".
std::string nameInUrl(Text url) {
  url = url.substr(0, url.find_first_of("?#"));
  url.remove_prefix(url.rfind('/') + 1);
  return kebabCase(url.substr(0, url.find('.')));
}

void readValues(Node& node, SettingsReader& reader, const Node* element) {
  for (const Parameter& parameter : node.module->parameters) {
    const std::string attribute = attributeOf(node, parameter, reader);
    Value& value = node.values.emplace_back(attribute.empty() ? reader.initialValue(parameter)
                                                              : reader.value(parameter, attribute));
    if (!parameter.watched.empty()) value = {1.0 * reader.text(join({node.prefix, parameter.watched})).has_value()};
    if (!parameter.isSetting || element == nullptr) continue;
    const int setting = indexOf(element->module->parameters, &Parameter::uniform, parameter.uniform);
    if (setting != kNone) value = element->values[setting];
  }
}

class LookChooser {
 public:
  LookChooser(const ChosenScene& scene, PageFacts& facts, ModuleRequests& modules)
      : scene_(scene), facts_(facts), modules_(modules), reader_(*scene.module, facts) {}

  Look choose(glm::vec2 size) {
    look_.preset = reader_.choosePreset();
    look_.nodes.push_back(readElement(reader_, modules_));
    const std::vector<std::string> effects = listEffects();
    for (const Text input : {"avoid", "shape", "audio"}) {
      if (!reader_.isScenes(input) && reader_.isTurnedOn(input)) addPart(input, Role::PageInput);
    }
    add(scene_.module, Role::Scene, scene_.name);
    addPart("alpha", Role::Alpha);
    addPart("lights", Role::Lights);
    for (const std::string& name : effects) addEffect(name);
    addPart("grain", Role::Grain);
    protectTextOnPhotograph();
    if (setting("uContrast") > 0) addPart("contrast", Role::Contrast);
    addPart("finish", Role::Finish);

    look_.transparent = setting("uTransparent") != 0;
    look_.hasGrain = setting("uGrain") > 0;
    look_.hasTapLights = setting("uTapGlow") > 0;
    look_.seed = setting("uSeed");
    answerText(size);
    look_.palette = reader_.palette(look_.light);
    modules_.endRound();
    look_.lacksEffect = modules_.awaits(ModuleKind::Effect);
    look_.lacksInput = modules_.awaits(ModuleKind::Part) || (look_.needsText && !facts_.textBox);
    facts_.endRound();
    return std::move(look_);
  }

 private:
  double setting(Text uniform) const { return look_.element().value(uniform); }

  double& settingToChange(Text uniform) {
    Node& element = look_.nodes.front();
    return element.values[indexOf(element.module->parameters, &Parameter::uniform, uniform)][0];
  }

  /// A scene can make room for the text, and a photograph cannot, so there `contrast` is on unless the page has said.
  void protectTextOnPhotograph() {
    const auto isPhotograph = [](const TextureUse& texture) { return texture.fitsPicture && texture.media; };
    const Node& scene = *std::ranges::find(look_.nodes, Role::Scene, &Node::role);
    if (std::ranges::none_of(scene.textures, isPhotograph)) return;
    look_.needsText = true;
    const TextBox text = facts_.textBox.value_or(TextBox());
    if (text.right > text.left) look_.defaultContrast = kContrastOnPhotograph;
    if (!reader_.text("contrast")) settingToChange("uContrast") = look_.defaultContrast;
  }

  /// The names in `effects`, and then the rain if its own attribute turns it on.
  std::vector<std::string> listEffects() {
    const Given given = (reader_.isScenes("effects") ? std::nullopt : reader_.text("effects")).value_or(Given());
    std::vector<std::string> names;
    bool takesOffPresets = false;
    Text rest = given.text.size() > Page::kMaxValueBytes ? Text() : given.text;
    for (Text name; !(name = takeItem(rest)).empty();) {
      if (indexIn("none|off|false", name) >= 0) {
        takesOffPresets = given.origin < Origin::Preset;
      } else {
        names.push_back(isUrl(name) ? std::string(name) : lowerCase(name));
      }
    }
    if (names.size() > kMaxEffects || given.text.size() > Page::kMaxValueBytes) {
      reader_.refuse("effects", given, "up to eight effects");
      names.resize(std::min<size_t>(names.size(), kMaxEffects));
    }
    placeRain(names, takesOffPresets);
    return names;
  }

  /// The page's own `rain` always counts. Without one, naming the rain turns it on and `none` turns it off.
  void placeRain(std::vector<std::string>& names, bool takesOffPresets) {
    double& rain = settingToChange("uRain");
    const bool isNamed = std::ranges::count(names, "rain") > 0;
    const bool isPages = !reader_.isScenes("rain") &&
                         (reader_.isWritten("rain") || reader_.text("rain").value_or(Given()).origin < Origin::Preset);
    if (!isPages && isNamed && rain == 0) rain = 1;
    if (!isPages && !isNamed && takesOffPresets) rain = 0;
    if (rain == 0) std::erase(names, "rain");
    // A scene's own wet glass is part of the scene, and would only mist over the effects that the page has listed.
    if (rain > 0 && !isNamed) names.emplace(isPages ? names.end() : names.begin(), "rain");
  }

  void addPart(Text name, Role role) { add(modules_.get(ModuleKind::Part, name), role, name); }

  void addEffect(Text name) {
    const SharedModule module = modules_.get(ModuleKind::Effect, name);
    if (!module) return;
    const std::string prefix = (module->name.empty() ? nameInUrl(name) : lowerCase(module->name)) + "-";
    const int namesake = indexOf(look_.nodes, &Node::prefix, prefix);
    if (namesake != kNone && look_.nodes[namesake].module != module) {
      return reader_.refuse("effects", {name, Origin::Attribute}, "no two effects of one name: give this one a name=");
    }
    add(module, Role::Effect, name, prefix);
    if (!module->declaresAmount) addPart("mix", Role::Mix);
  }

  void add(const SharedModule& module, Role role, Text name, Text prefix = {}) {
    if (!module) return;
    Node node{module, role, std::string(name), std::string(prefix), {}, {}};
    readValues(node, reader_, &look_.element());
    for (size_t i = 0; i < module->textures.size(); ++i) {
      node.textures.push_back(openTexture(node, module->textures[i], module->textureKinds[i]));
    }
    look_.inputs.add(module->inputs);
    look_.nodes.push_back(std::move(node));
  }

  TextureUse openTexture(const Node& node, Text options, BufferKind kind) {
    const std::string attribute = join({node.prefix, takeWord(options)});
    TextureUse texture;
    texture.kind = kind;
    const auto choose = [&](Text option, Text choices, Text initial) {
      return reader_.choose(join({attribute, "-", option}), choices, findOption(options, option, initial));
    };
    texture.sampling = {static_cast<Filter>(choose("filter", kFilterNames, "mipmap")),
                        choose("wrap", kWrapNames, "repeat") != 0};
    texture.fitsPicture = !findOption(options, "fit").empty();
    const bool flipIsGiven = !findOption(options, "flip").empty() || reader_.isWritten(attribute + "-flip");
    MediaOptions reading{.kind = static_cast<double>(kind),
                         .flips = 1.0 * choose("flip", {}, kind == BufferKind::Flat ? "true" : "false"),
                         .flipIsGiven = 1.0 * flipIsGiven,
                         .isSrgb = 1.0 * choose("srgb", {}, "false"),
                         .isPhoto = 1.0 * (attribute == "image" || texture.fitsPicture),
                         .premultiplies = 1.0 * !findOption(options, "premultiplied").empty(),
                         .isCharacters = 1.0 * !findOption(options, "characters").empty()};
    parseNumber(findOption(options, "places"), reading.places);
    // A part's texture is made from the page, and its attribute is not a file's name.
    const bool isPart = node.module->kind == ModuleKind::Part;
    const std::optional<Given> preset = isPart ? std::nullopt : reader_.text(attribute, Origin::Preset);
    const Text source = preset ? preset->text : findOption(options, "src");
    const unsigned number = facts_.page().openMedia(node.name, attribute, source, reading);
    if (number != 0) texture.media = std::make_shared<OpenMedia>(facts_.page(), number);
    return texture;
  }

  /// Only a scene that asks for the scheme or the composition depends on the text.
  void answerText(glm::vec2 size) {
    const auto scheme = static_cast<Scheme>(setting("uScheme"));
    const auto side = static_cast<Side>(setting("uComposition"));
    const bool followsInk = scheme == Scheme::Auto && look_.inputs.hasAny(Input::Light);
    const bool followsPlace = (side == Side::Auto || side == Side::Around) &&
                              look_.inputs.hasAny(Input::Focus, Input::Calm, Input::Around, Input::Composed);
    look_.needsText = look_.needsText || followsInk || followsPlace;
    const TextBox text = facts_.textBox.value_or(TextBox());
    look_.side = side;
    look_.text = followsPlace ? text : TextBox();
    look_.composition = compose(side, look_.text, size);
    look_.ownsText = reader_.isScenes("text");
    look_.light = scheme == Scheme::Light;
    if (followsInk) look_.light = text.right > text.left ? text.isDark != 0 : setting("uSchemeWithoutText") == 0;
  }

  const ChosenScene& scene_;
  PageFacts& facts_;
  ModuleRequests& modules_;
  SettingsReader reader_;
  Look look_;
};

}  // namespace

std::string attributeOf(const Node& node, const Parameter& parameter, const SettingsReader& reader) {
  std::string attribute = join({node.prefix, parameter.name});
  if (parameter.isSetting || (node.role != Role::Scene && reader.isScenes(attribute))) attribute.clear();
  return attribute;
}

Node readElement(SettingsReader& reader, ModuleRequests& modules) {
  Node element;
  element.module = modules.get(ModuleKind::Part, "element");
  readValues(element, reader, nullptr);
  return element;
}

Look chooseLook(const ChosenScene& scene, PageFacts& facts, ModuleRequests& modules, glm::vec2 size) {
  return LookChooser(scene, facts, modules).choose(size);
}

}  // namespace hero
