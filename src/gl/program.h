// One variant of a pass, or a row of them that are fused, compiled without blocking.
#pragma once

#include <GLES3/gl3.h>

#include <span>
#include <string>
#include <vector>

#include "format/pass_source.h"

namespace hero::gl {

class Program {
 public:
  using Row = std::span<const PassVariant>;

  /// Equal for rows that compile to the same program.
  static Hash keyOf(Row row);

  /// Starts compiling.
  Program(Row row, bool isHandheld);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  /// Blocks only without KHR_parallel_shader_compile.
  Readiness poll(Row row, bool parallelCompile);
  /// Needs KHR_parallel_shader_compile, and never blocks.
  bool isCompiling() const;
  /// The compiler's words, after a failure.
  std::string log() const;

  bool waiting() const { return readiness_ == Readiness::Waiting; }
  bool has(const Pass& pass) const { return std::ranges::count(passFingerprints_, pass.fingerprint) > 0; }
  GLuint name() const { return name_; }
  /// Whether a uniform survived compilation. The slots are the uniforms of one pass after another.
  bool uses(int slot) const { return slots_[slot].location >= 0; }
  /// Sends `count` packed values, unless they are the ones sent last. The program must be in use.
  void set(int index, const Uniform& uniform, const float* values, int count, Hash fingerprint);

  const Hash key;

 private:
  struct Slot {
    GLint location = -1;
    Hash sent = 0;
  };

  GLuint name_;
  GLuint shaders_[2];
  Readiness readiness_ = Readiness::Waiting;
  std::vector<Hash> passFingerprints_;
  std::vector<Slot> slots_;
};

}  // namespace hero::gl
