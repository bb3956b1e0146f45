// The modules that are in use: each is unpacked once for the page, and each element asks for those that it needs.
#pragma once

#include <memory>
#include <vector>

#include "format/module.h"
#include "graph/page.h"

namespace hero {

using SharedModule = std::shared_ptr<const Module>;

class ModuleLibrary {
 public:
  /// `packed` is from `packModule`. A module lives for as long as something holds it.
  SharedModule unpack(std::string packed);

 private:
  struct Entry {
    std::string packed;
    Module module;
  };

  std::vector<std::weak_ptr<const Entry>> entries_;
};

/// One element's effects and parts, by the names that it has asked the page for.
class ModuleRequests {
 public:
  explicit ModuleRequests(Page& page) : page_(page) {}

  /// Asks for it the first time. Null while it is on its way, and if it has failed.
  SharedModule get(LayerId layer, ModuleKind kind, Text name);
  bool isWanted(ModuleKind kind, Text name) { return find(kind, name) != nullptr; }
  /// A null `module` has failed.
  void supply(ModuleKind kind, Text name, SharedModule module);
  /// Leaves out a module that turns out not to draw.
  void reject(const Module* module);
  /// Drops those that have not been asked for since the last call.
  void endRound();
  /// Whether one of this kind is still on its way.
  bool awaits(ModuleKind kind) const;

 private:
  struct Request {
    ModuleKind kind;
    std::string name;
    SharedModule module;
    bool answered = false;
    bool met = true;
  };

  Request* find(ModuleKind kind, Text name);

  Page& page_;
  std::vector<Request> requests_;
};

}  // namespace hero
