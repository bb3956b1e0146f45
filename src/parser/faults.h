// Words the faults in a module's text, each with its pass and its line in the author's own text. The first one counts.
#pragma once

#include "core/conversion.h"
#include "core/scene_text.h"

namespace hero {

class Faults {
 public:
  /// What follows is about this section, which must outlive the next call.
  void enter(const Section& section) { section_ = &section; }

  /// `place` is a part of the section or of its `// @pass` line, or else there is no line to give.
  void fail(Text place, Text message, Text code = code::kInvalidScene);
  /// For what the author should hear of, though the module can be drawn. Here too the first one counts.
  void notice(Text place, Text message);
  /// Fails with `too-large` unless `count` is within `limit`.
  void limit(size_t count, size_t limit, Text things);

  bool any() const { return !!found_.error; }
  bool hasNotice() const { return !found_.notices.empty(); }
  Conversion take() { return std::move(found_); }

 private:
  Error describe(Text place, Text message, Text code) const;

  const Section* section_ = nullptr;
  Conversion found_;
};

}  // namespace hero
