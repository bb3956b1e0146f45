// A module as it travels from the parser to the engine.
#include <catch2/catch_approx.hpp>

#include "format/packing.h"
#include "parser/parser.h"
#include "texts.h"

using namespace hero;

namespace {

/// Lists every number and text in a module, apart from the code and the options, which packing shortens.
struct FieldList {
  template <typename Field>
  void operator()(const Field& field) {
    if constexpr (TextField<Field>) {
      fields.emplace_back(field);
    } else if constexpr (WholeField<Field>) {
      fields.push_back(std::to_string(static_cast<std::int64_t>(field)));
    } else if constexpr (std::is_floating_point_v<Field>) {
      fields.emplace_back(bytesOf(field));
    } else if constexpr (std::ranges::range<Field>) {
      for (const auto& item : field) (*this)(item);
    } else {
      forEachField(field, *this);
    }
  }

  std::vector<std::string> fields;
};

std::vector<std::string> fieldsOf(Module module) {
  for (Pass& pass : module.passes) {
    pass.common = pass.body = {};
    for (Uniform& uniform : pass.uniforms) uniform.options = {};
  }
  FieldList list;
  list(module);
  return list.fields;
}

}  // namespace

TEST_CASE("Every built-in module is unpacked as it was parsed", "[packing]") {
  REQUIRE(moduleTexts().size() > 60);
  for (const auto& [path, text] : moduleTexts()) {
    INFO(path);
    Module module;
    REQUIRE(!parseModule(text, module).error);
    CHECK(fieldsOf(*parsed(text)) == fieldsOf(module));
  }
}

TEST_CASE("Packed code keeps its lines and loses its comments, and every pass gets the common code", "[packing]") {
  const SharedModule module = parsed(
      "// @scene 2\nuniform float a; // @param = 1\n// @pass first\nfloat b; // one \\\ntwo\n/* // */ float c;\n"
      "// @pass image\n#define D 1 // three\n");
  CHECK(module->passes[0].body == "float b; \n\n/* // */ float c;\n");
  CHECK(module->passes[1].body == "#define D 1 \n");
  for (const Pass& pass : module->passes) CHECK(pass.common == "\nuniform float a; \n");
}

TEST_CASE("The characters that end a packed field are only text in a user's module", "[packing]") {
  const SharedModule module = parsed("uniform float uA; // @param 0..2 = 1 \"a,\f7,b\"\nfloat\fb,c;uniform float uB;");
  REQUIRE(module->parameters.size() == 2);
  CHECK(module->parameters[0].label == "a, 7,b");
  CHECK(module->passes[0].body.ends_with("float b,c;uniform float uB;"));
}

TEST_CASE("A range of any size is packed", "[packing]") {
  const auto most = [](Text end) {
    return parsed(join({"uniform float uA; // @param -1..", end, " = -1"}))->parameters[0].max;
  };
  CHECK(most("0.3") == 0.3);
  CHECK(most("-0.000125") == -0.000125);
  CHECK(most("3.14159265358979") == 3.14159265358979);
  CHECK(most("12345678901234") == 12345678901234);
  CHECK(most("1e-320") == 0);
  CHECK(most("1e999") == Catch::Approx(1e99));
}

TEST_CASE("A text that would swell past all reason when it is packed is refused", "[packing]") {
  const std::string group = "// @group " + std::string(size_t{1} << 19, 'g') + "\n";
  CHECK(packModule(group + repeated("uniform float u$;\n", 200)).error.code == code::kTooLarge);
}
