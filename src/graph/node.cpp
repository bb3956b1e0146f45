#include "graph/node.h"

namespace hero {

Binding Node::binding(int parameter) const {
  const auto found = std::ranges::find(driven, parameter, &DrivenValue::parameter);
  return found == driven.end() ? Binding{values[parameter], values[parameter], Kind::Float, {}} : found->binding;
}

void Node::bind(int parameter, const Binding& binding) {
  std::erase_if(driven, [&](const DrivenValue& each) { return each.parameter == parameter; });
  if (binding.isDriven()) driven.push_back({parameter, binding});
  parameter == DrivenValue::kAmount ? void(amount = binding.typical()[0]) : void(values[parameter] = binding.typical());
}

void Node::bindAmount(const Node& source, int parameter, double scale) {
  Binding scaled = source.binding(parameter);
  scaled.from[0] *= scale;
  scaled.to[0] *= scale;
  bind(DrivenValue::kAmount, scaled);
}

void Node::drive(const Drivers& drivers) {
  for (const auto& [parameter, binding] : driven) {
    const Value value = binding.at(drivers);
    parameter == DrivenValue::kAmount ? void(amount = value[0]) : void(values[parameter] = value);
  }
}

}  // namespace hero
