#include "graph/modules.h"

#include <utility>

#include "format/packing.h"

namespace hero {

SharedModule ModuleLibrary::unpack(std::string packed) {
  std::erase_if(entries_, [](const auto& each) { return each.expired(); });
  for (const auto& each : entries_) {
    if (const auto entry = each.lock(); entry->packed == packed) return {entry, &entry->module};
  }
  const auto entry = std::make_shared<Entry>(std::move(packed));
  unpackModule(entry->packed, entry->module);
  entries_.push_back(entry);
  return {entry, &entry->module};
}

ModuleRequests::Request* ModuleRequests::find(ModuleKind kind, Text name) {
  const auto found =
      std::ranges::find_if(requests_, [&](const Request& each) { return each.kind == kind && each.name == name; });
  return found == requests_.end() ? nullptr : &*found;
}

SharedModule ModuleRequests::get(LayerId layer, ModuleKind kind, Text name) {
  Request* request = find(kind, name);
  if (request == nullptr) {
    request = &requests_.emplace_back(kind, std::string(name));
    page_.requestModule(layer, kind, name);
  }
  request->met = true;
  return request->module;
}

void ModuleRequests::supply(ModuleKind kind, Text name, SharedModule module) {
  Request* request = find(kind, name);
  if (request == nullptr) return;
  request->module = std::move(module);
  request->answered = true;
}

void ModuleRequests::reject(const Module* module) {
  for (Request& request : requests_) {
    if (request.module.get() == module) request.module.reset();
  }
}

void ModuleRequests::endRound() {
  std::erase_if(requests_, [this](Request& request) {
    if (!request.met) page_.dropModule(request.kind, request.name);
    return !std::exchange(request.met, false);
  });
}

bool ModuleRequests::awaits(ModuleKind kind) const {
  return std::ranges::any_of(requests_, [&](const Request& each) { return each.kind == kind && !each.answered; });
}

}  // namespace hero
