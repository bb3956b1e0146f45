#include "gl/program.h"

#include <algorithm>

#include "format/fused_source.h"

namespace hero::gl {

Hash Program::keyOf(Row row) {
  Hash key = 1;
  for (const auto& [pass, switches] : row) key = mix(mix(key, pass->fingerprint), switches);
  return key;
}

Program::Program(Row row, bool isHandheld) : key(keyOf(row)), name_(glCreateProgram()) {
  for (const PassVariant& each : row) passFingerprints_.push_back(each.pass->fingerprint);
  for (const bool isVertex : {false, true}) {
    const GLuint shader = shaders_[isVertex] = glCreateShader(isVertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    const std::string source = isVertex || row.size() == 1
                                   ? passSource(*row[0].pass, row[0].switches, isVertex, isHandheld)
                                   : fusedSource(row, isHandheld);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(name_, shader);
  }
  glLinkProgram(name_);
}

Program::~Program() {
  for (const GLuint shader : shaders_) glDeleteShader(shader);
  glDeleteProgram(name_);
}

bool Program::isCompiling() const {
  constexpr GLenum kCompletionStatus = 0x91B1;
  GLint isComplete = GL_TRUE;
  if (waiting()) glGetProgramiv(name_, kCompletionStatus, &isComplete);
  return isComplete == GL_FALSE;
}

Readiness Program::poll(Row row, bool parallelCompile) {
  if (!waiting() || (parallelCompile && isCompiling())) return readiness_;
  GLint status = GL_TRUE;
  glGetProgramiv(name_, GL_LINK_STATUS, &status);
  if (status == GL_FALSE) return readiness_ = Readiness::Failed;
  for (size_t place = 0; place < row.size(); ++place) {
    for (const Uniform& uniform : row[place].pass->uniforms) {
      const std::string name = row.size() == 1 ? std::string(uniform.name) : fusedName(place, uniform.name);
      slots_.push_back({glGetUniformLocation(name_, name.c_str())});
    }
  }
  return readiness_ = Readiness::Ready;
}

std::string Program::log() const {
  char text[2048] = "";
  for (const GLuint shader : shaders_) {
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE && text[0] == 0) glGetShaderInfoLog(shader, sizeof text, nullptr, text);
  }
  if (text[0] == 0) glGetProgramInfoLog(name_, sizeof text, nullptr, text);
  return text;
}

void Program::set(int index, const Uniform& uniform, const float* values, int count, Hash fingerprint) {
  Slot& slot = slots_[index];
  if (slot.sent == fingerprint) return;
  slot.sent = fingerprint;
  if (uniform.components == 16) return glUniformMatrix4fv(slot.location, 1, GL_FALSE, values);
  if (uniform.scalar == Scalar::Float || uniform.scalar == Scalar::Bool) {
    constexpr decltype(&glUniform1fv) kSetters[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    return kSetters[uniform.components - 1](slot.location, count, values);
  }
  constexpr float kLargest = 2e9F;
  GLint whole[4];
  for (int i = 0; i < 4; ++i) whole[i] = static_cast<GLint>(std::clamp(values[i], -kLargest, kLargest));
  if (uniform.scalar == Scalar::Uint) return glUniform1ui(slot.location, std::max(whole[0], 0));
  constexpr decltype(&glUniform1iv) kSetters[] = {glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
  kSetters[uniform.components - 1](slot.location, 1, whole);
}

}  // namespace hero::gl
