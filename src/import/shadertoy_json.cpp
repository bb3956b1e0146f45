#include "import/shadertoy_json.h"

#include <algorithm>
#include <array>

#include "core/scene_text.h"
#include "dialects/channels.h"
#include "dialects/clean_text.h"
#include "dialects/outline.h"
#include "import/json.h"

namespace hero {
namespace {

constexpr size_t kBufferCount = 4;
constexpr Text kBufferNames[kBufferCount] = {"buffer-a", "buffer-b", "buffer-c", "buffer-d"};
constexpr Text kApiIds[kBufferCount] = {"257", "258", "259", "260"};
constexpr Text kExportIds[kBufferCount] = {"4dXGR8", "XsXGR8", "4sXGR8", "XdfGR8"};

Error invalid(std::string message) { return {code::kInvalidJson, std::move(message), {}}; }

/// A member that the API and the export name differently.
std::string either(const Json& object, const char* apiKey, const char* exportKey) {
  return spelling(member(object, member(object, apiKey).is_null() ? exportKey : apiKey));
}

const Json& first(const Json& value) { return value.is_array() && !value.empty() ? value.front() : value; }
const Json& first(Json&& value) = delete;

const Json& findShader(const Json& root) {
  // "shaders" is the list in an export of a whole account.
  const Json& item = first(root.contains("shaders") ? member(root, "shaders") : root);
  return item.contains("Shader") ? member(item, "Shader") : item;
}

std::string outputId(const Json& pass) { return spelling(member(first(member(pass, "outputs")), "id")); }

/// 0 to 3, or kBufferCount for an id that is none of Shadertoy's.
size_t standardSlot(Text id) {
  size_t slot = 0;
  while (slot < kBufferCount && id != kApiIds[slot] && id != kExportIds[slot]) ++slot;
  return slot;
}

/// Encodes what would end an option's value or its line.
std::string optionValue(Text value) {
  constexpr Text kHex = "0123456789ABCDEF";
  std::string encoded = "\"";
  for (const char c : value) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte > ' ' && byte < 127 && c != '"' && c != '\\') {
      encoded += c;
    } else {
      encoded += {'%', kHex[byte / 16], kHex[byte % 16]};
    }
  }
  return encoded + '"';
}

std::string samplerOptions(const Json& sampler, Text channel) {
  std::string options;
  const auto add = [&](const char* key, Text option, Text choices) {
    const std::string value = spelling(member(sampler, key));
    if (indexIn(choices, value) >= 0) options += join({" ", channel, "-", option, "=", value});
  };
  add("filter", "filter", "nearest|linear|mipmap");
  add("wrap", "wrap", "clamp|repeat");
  add("vflip", "flip", "false|true");
  add("srgb", "srgb", "true");
  return options;
}

class Importer {
 public:
  Conversion run(const Json& passes) && {
    if (Error error = sortPasses(passes)) return refusal(std::move(error));
    if (Error error = nameBuffers()) return refusal(std::move(error));
    result_.text = "// @scene 2\n";
    if (!common_.empty()) appendPass("common", {}, common_);
    for (const Json* buffer : buffers_) {
      const auto slot = static_cast<size_t>(std::ranges::find(slots_, buffer) - slots_.begin());
      if (Error error = importPass(kBufferNames[slot], *buffer)) return refusal(std::move(error));
    }
    if (Error error = cube_ != nullptr ? importPass(kCubePass, *cube_) : Error()) return refusal(std::move(error));
    if (Error error = importPass("image", *image_)) return refusal(std::move(error));
    return std::move(result_);
  }

 private:
  Error sortPasses(const Json& passes) {
    for (const Json& pass : passes) {
      const std::string type = spelling(member(pass, "type"));
      if (type == "sound") continue;
      if (!member(pass, "code").is_string()) return invalid("A pass in the shader's JSON has no \"code\" text.");
      if (type == "common") {
        common_ += cleanText(spelling(member(pass, "code")));
      } else if (type == "buffer") {
        buffers_.push_back(&pass);
      } else if (type == "cubemap") {
        cube_ = &pass;
      } else if (type != "image" && !type.empty()) {
        return {code::kUnsupportedInput, join({"A pass of type \"", type, "\" is not supported."}), {}};
      } else if (image_ == nullptr) {
        image_ = &pass;
      }
    }
    return image_ == nullptr ? invalid("The shader's JSON has no image pass.") : Error();
  }

  Error nameBuffers() {
    if (buffers_.size() > kBufferCount) return invalid("The shader's JSON has more than four buffers.");
    std::vector<const Json*> unnamed;
    for (const Json* buffer : buffers_) {
      const size_t slot = standardSlot(outputId(*buffer));
      if (slot < kBufferCount && slots_[slot] == nullptr) {
        slots_[slot] = buffer;
      } else {
        unnamed.push_back(buffer);
      }
    }
    for (const Json* buffer : unnamed) *std::ranges::find(slots_, nullptr) = buffer;
    return {};
  }

  Text bufferName(Text id) const {
    for (size_t slot = 0; slot < kBufferCount; ++slot) {
      if (slots_[slot] != nullptr && outputId(*slots_[slot]) == id) return kBufferNames[slot];
    }
    const size_t slot = standardSlot(id);
    return slot < kBufferCount ? kBufferNames[slot] : "none";
  }

  /// What a channel's option says for it. Empty for a kind of input that Shadertoy is not known to have.
  std::string sourceOf(const Json& input, Text kind) const {
    const std::string id = spelling(member(input, "id"));
    if (kind == "buffer") return std::string(bufferName(id));
    if (kind == "cubemap" &&
        (id == "41" || id == "4dX3Rr" || (cube_ != nullptr && !id.empty() && id == outputId(*cube_)))) {
      return std::string(kCubePass);
    }
    if (kind == "keyboard") return "keyboard";
    if (kind == "webcam") return "video";
    if (indexIn("music|musicstream|mic", kind) >= 0) return "sound";
    if (indexIn("texture|video|cubemap|volume", kind) < 0) return {};
    return optionValue("shadertoy:" + either(input, "src", "filepath"));
  }

  Error importPass(Text name, const Json& pass) {
    const std::string code = cleanText(spelling(member(pass, "code")));
    std::array<const Json*, kChannelCount> inputs{};
    for (const Json& input : member(pass, "inputs")) {
      const int number = indexIn("0|1|2|3", spelling(member(input, "channel")));
      if (number < 0) return invalid(join({"An input of the ", name, " pass has no \"channel\" from 0 to 3."}));
      inputs[static_cast<size_t>(number)] = &input;
    }

    std::string options;
    for (unsigned number = 0; number < kChannelCount; ++number) {
      if (inputs[number] == nullptr) continue;
      const Json& input = *inputs[number];
      const std::string channel = "channel" + std::to_string(number);
      const std::string kind = either(input, "ctype", "type");
      const std::string source = sourceOf(input, kind);
      if (Error error = source.empty() ? reportUnsupported(kind, number, name, code) : Error()) return error;
      options += join({" ", channel, "=", source.empty() ? Text("none") : source});
      if (kind == "cubemap" || kind == "volume")
        options += join({" ", channel, "-kind=", kind == "volume" ? "3d" : "cube"});
      options += samplerOptions(member(input, "sampler"), channel);
    }
    appendPass(name, options, code);
    return {};
  }

  /// The picture is still right without an input that the code never reads.
  Error reportUnsupported(Text kind, unsigned number, Text pass, Text code) {
    const std::string sampler = "iChannel" + std::to_string(number);
    Error error{code::kUnsupportedInput,
                join({sampler, " of the ", pass, " pass is a \"", kind, "\" input, which is not supported."}),
                std::string(pass)};
    if (outlineOf(code).has(sampler) || outlineOf(common_).has(sampler)) return error;
    error.message += " The shader is drawn without it.";
    result_.notices.push_back(std::move(error));
    return {};
  }

  void appendPass(Text name, Text options, Text code) {
    result_.text += join({"// @pass ", name, " line=1", options, "\n"});
    while (!code.empty()) {
      if (code.starts_with("// @pass")) result_.text += ' ';
      result_.text.append(takeUntil(code, '\n')) += '\n';
    }
  }

  Conversion result_;
  std::string common_;
  const Json* image_ = nullptr;
  const Json* cube_ = nullptr;
  /// In the order in which they run.
  std::vector<const Json*> buffers_;
  /// The same, from A to D.
  std::array<const Json*, kBufferCount> slots_{};
};

}  // namespace

Conversion importShadertoy(Text json) {
  if (json.size() > kMaxTextBytes) return refusalAsTooLarge();
  Json root;
  if (Error error = parseJson(json, root)) return refusal(std::move(error));
  if (root.contains("Error")) {
    return refusal(invalid("The file holds an error from Shadertoy's API: " + spelling(member(root, "Error"))));
  }
  const Json& passes = member(findShader(root), "renderpass");
  if (!passes.is_array()) return refusal(invalid("The JSON is not a Shadertoy shader: it has no \"renderpass\" list."));
  return Importer().run(passes);
}

}  // namespace hero
