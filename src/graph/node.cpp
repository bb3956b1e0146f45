#include "graph/node.h"

#include "core/scene_text.h"

namespace hero {
namespace {

void assign(Node& node, int parameter, const Value& value) {
  if (parameter == DrivenValue::kAmount) {
    node.amount = value[0];
  } else {
    node.values[parameter] = value;
  }
}

}  // namespace

Binding Node::binding(int parameter) const {
  const auto found = std::ranges::find(driven, parameter, &DrivenValue::parameter);
  return found == driven.end() ? Binding{values[parameter], values[parameter], Kind::Float, {}} : found->binding;
}

void Node::bind(int parameter, const Binding& binding) {
  std::erase_if(driven, [&](const DrivenValue& each) { return each.parameter == parameter; });
  if (binding.isDriven()) driven.push_back({parameter, binding});
  assign(*this, parameter, binding.typical());
}

void Node::bindAmount(const Node& source, int parameter, double scale) {
  Binding scaled = source.binding(parameter);
  scaled.from[0] *= scale;
  scaled.to[0] *= scale;
  bind(DrivenValue::kAmount, scaled);
}

Port Node::bypass() const {
  if (isPlainLayer && amount == 1 && value("uShift") == 0) return Port::Source;
  return is(ModuleKind::Transition) && amount == 0 ? Port::From : Port::Previous;
}

bool Node::readsBelow(const Uniform& sampler) const {
  const auto reads = [&](Port port) { return sampler.reads(port) && input(port).node != kNone; };
  return std::ranges::any_of(std::array{Port::Previous, Port::Beneath, Port::Before, Port::To, Port::Source}, reads) ||
         (sampler.reads(Port::Base) && input(Port::Previous).node != kNone);
}

bool Node::asksFor(Port port) const {
  const auto asks = [&](const Uniform& uniform) {
    if (!uniform.reads(port)) return false;
    const int condition = indexOf(module->parameters, &Parameter::uniform, findOption(uniform.options, "when"));
    return condition == kNone || values[condition] != Value();
  };
  return std::ranges::any_of(module->passes,
                             [&](const Pass& pass) { return std::ranges::any_of(pass.uniforms, asks); });
}

void Node::drive(const Drivers& drivers) {
  for (const auto& [parameter, binding] : driven) assign(*this, parameter, binding.at(drivers));
}

}  // namespace hero
