#include "graph/modules.h"

#include <utility>

#include "format/parser.h"

namespace hero {

SharedModule ModuleLibrary::parse(std::string text, Error& error) {
  std::erase_if(parsed_, [](const auto& each) { return each.expired(); });
  for (const auto& each : parsed_) {
    if (SharedModule module = each.lock(); module->text == text) return module;
  }
  auto module = std::make_shared<Module>();
  module->text = std::move(text);
  error = parseModule(*module);
  if (error) return nullptr;
  parsed_.push_back(module);
  return module;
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
