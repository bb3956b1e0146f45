#include "engine/painter.h"

#include <cmath>

namespace hero {

void Painter::paint(int index, bool advances) {
  values_.place = {index};
  if (isUnchanged()) {
    for (BufferState& buffer : state().buffers) buffer.written = true;
    return;
  }
  const int count = startOfOutput();
  const int steps = takeSteps(advances);
  const int stepsBefore = state().steps;
  // Neighbours that are on the fixed step take each step together.
  for (Span span{0, 0}; span.end < count; span.first = span.end) {
    const bool isStepped = passes()[span.first].isStepped;
    while (span.end < count && passes()[span.end].isStepped == isStepped) ++span.end;
    for (int step = 0; step < (isStepped ? steps : 1); ++step) {
      state().steps = stepsBefore + step;
      paintRuns(span);
    }
  }
  state().steps = stepsBefore + steps;
}

void Painter::finishOutput() {
  for (const BufferRef buffer : {stack_.plan.direct, stack_.plan.finished}) {
    if (!buffer) continue;
    values_.place = {buffer.node};
    paintRuns({startOfOutput(), static_cast<int>(passes().size())});
  }
}

/// From this pass on, the node draws into nothing but the output.
int Painter::startOfOutput() const {
  int start = static_cast<int>(passes().size());
  while (start > 0 && (!runs(start - 1) || isOutput(passes()[start - 1].buffer))) --start;
  return start;
}

void Painter::repaint(BufferRef buffer) {
  values_.place = {buffer.node};
  Span run{0, 0};
  for (int i = 0; i < std::ssize(passes()); ++i) {
    if (passes()[i].buffer == buffer.buffer && runs(i)) run = {passes()[i].run, i + 1};
  }
  paintRuns(run);
}

/// A buffer that is drawn more than once keeps only its last result, so its runs cannot be skipped one by one.
bool Painter::isUnchanged() {
  const Module& module = *node().module;
  const bool redraws = std::ranges::any_of(state().buffers, [](const BufferState& each) { return !!each.spare; });
  if (!redraws || module.simulates() || isOutput(module.image)) {
    state().signature = 0;
    return false;
  }
  values_.place.resolution = viewport().sceneSize;
  const Hash all = mix(signature({0, static_cast<int>(passes().size())}), bytesOf(viewport().size));
  return std::exchange(state().signature, all) == all;
}

/// How many fixed steps this frame takes, so that any frame rate gives the same motion. A late frame takes no more than
/// it would have on time, as catching up would make the next one later still.
int Painter::takeSteps(bool advances) {
  constexpr double kMostSteps = 8;
  // Keeps a clock that ticks at the step's own rate from giving none and then two.
  constexpr double kSlack = 0.05;
  const Module& module = *node().module;
  const auto isDue = [&](const Pass& pass) {
    return pass.isStepped && runs(static_cast<int>(&pass - passes().data()));
  };
  if (std::ranges::none_of(passes(), isDue)) return 0;
  if (state().steps == 0) return 1 + static_cast<int>(module.warmSeconds * module.stepsPerSecond);
  if (!advances) return 0;
  double& owed = state().stepsOwed;
  const double due = std::abs(frame_.activity->timeDelta(node().owner)) * module.stepsPerSecond;
  owed = std::min(owed + due, kMostSteps);
  const double steps = std::floor(owed + kSlack);
  owed -= steps;
  const double share = frame_.activity->shareOnTime;
  return static_cast<int>(share < 1 ? std::min(steps, std::max(std::ceil(due * share - kSlack), 1.0)) : steps);
}

void Painter::paintRuns(Span span) {
  for (Span run{span.first, span.first}; run.end < span.end; run.first = run.end) {
    const int id = passes()[run.first].run;
    while (run.end < span.end && passes()[run.end].run == id) ++run.end;
    while (run.first < run.end && !runs(run.first)) ++run.first;
    if (run.first < run.end) paintRun(run);
  }
}

void Painter::paintRun(Span run) {
  const Pass& first = passes()[run.first];
  for (int repeat = 0; repeat < first.repeats; ++repeat) {
    values_.place.repeat = repeat;
    isOutput(first.buffer) ? paintOutput(run) : paintBuffer(run);
  }
}

void Painter::paintOutput(Span run) {
  values_.place.resolution = frame_.size;
  values_.place.layer = 0;
  device_.bindTarget(frame_.output, frame_.corner, frame_.size);
  const BufferRef lowest = stack_.plan.direct ? stack_.plan.direct : stack_.plan.finished;
  const bool isFirst = values_.place.node == lowest.node && values_.place.repeat == 0 &&
                       run.first == stack_.plan.nodes[lowest.node].buffers[lowest.buffer].firstPass;
  drawPasses(run, isFirst, false);
}

void Painter::paintBuffer(Span run) {
  const Pass& first = passes()[run.first];
  BufferState& buffer = state().buffers[first.buffer];
  // A pass cannot read the texture that it draws into, so it draws into the other and the two change places.
  const bool replaces = buffer.written && buffer.spare && first.reads(first.buffer);
  const bool drawsOver = buffer.written && !replaces;
  gl::Target& target = replaces ? *buffer.spare : *buffer.current;
  values_.place.resolution = target.shape.size;
  values_.place.layer = 0;

  Hash version = mix(signature(run), drawsOver && !first.coversAll() ? target.texture.version : 0);
  if (first.isStepped) version = mix(version, state().steps);
  if (std::exchange(target.texture.version, version) != version) {
    for (int layer = 0; layer < target.shape.layers; ++layer) {
      values_.place.layer = layer;
      device_.bindTarget(&target, {0, 0}, target.shape.size, layer);
      drawPasses(run, !drawsOver, target.shape.hasDepth);
    }
  }
  if (replaces) std::swap(buffer.current, buffer.spare);
  buffer.written = true;
}

bool Painter::masksAlpha(int buffer) const {
  return stack_.plan.nodes[values_.place.node].masksAlpha && buffer == node().module->image;
}

/// The corner and the size of what is worth drawing of an enlarged picture; or zero for all of it.
glm::ivec4 Painter::seenPart(int buffer) const {
  // What reframing reads round each pixel.
  constexpr float kMargin = 3;
  const Module& module = *node().module;
  const glm::vec4 shown = viewport().shown;
  if (shown == Placing::kWholeBox || buffer != module.image || module.buffers[buffer].isRead) return glm::ivec4(0);
  const glm::vec2 pixels = values_.place.resolution;
  const glm::vec2 corner = glm::vec2(shown) * pixels - kMargin;
  return {corner, glm::vec2(shown.z, shown.w) * pixels + kMargin - corner};
}

void Painter::drawPasses(Span run, bool startsAfresh, bool hasDepth) {
  const Pass& first = passes()[run.first];
  const bool keepsAlpha = masksAlpha(first.buffer);
  device_.setScissor(seenPart(first.buffer));
  if (startsAfresh && (keepsAlpha || hasDepth || !first.coversAll())) {
    glClearColor(0, 0, 0, keepsAlpha ? 1 : 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  }
  if (keepsAlpha) glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
  for (int i = run.first; i < run.end; ++i) {
    if (runs(i)) drawPass(i);
  }
  if (keepsAlpha) glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  device_.setScissor({});
}

void Painter::drawPass(int index) {
  const Pass& pass = passes()[index];
  PassState& own = state().passes[index];
  device_.useProgram(own.use.program->name());
  setUniforms({values_.place.node, index});
  device_.setBlend(pass.blend, static_cast<float>(frame_.fade));
  device_.setSolid(pass.shape == Shape::Sphere, pass.depth);
  drawShape(pass, own);
  if (stack_.observer != nullptr) stack_.observer->drew(node(), pass);
}

/// Also those of the passes that are fused before it.
void Painter::setUniforms(PassRef which) {
  const Pass& pass = stack_.passOf(which);
  const ProgramUse& use = stack_.programOf(which);
  if (use.before) setUniforms(use.before);
  values_.place.node = which.node;
  values_.place.firstUnit = use.firstUnit;
  for (int i = 0; i < std::ssize(pass.uniforms); ++i) {
    if (!use.uses(i)) continue;
    const Uniform& uniform = pass.uniforms[i];
    const Hash fingerprint = values_.evaluate(pass, uniform);
    use.program->set(use.firstSlot + i, uniform, values_.data(), uniform.isArray ? values_.count() : 1, fingerprint);
    if (uniform.scalar != Scalar::Sampler) continue;
    gl::Texture* texture = values_.texture(uniform);
    const int unit = use.firstUnit + uniform.unit;
    if (texture == nullptr && node().readsBelow(uniform)) {
      device_.bindClearPicture(unit);
    } else {
      device_.bindSampler(unit, uniform.samplerKind, texture, values_.sampling(uniform));
    }
  }
}

void Painter::drawShape(const Pass& pass, PassState& own) {
  const int instances = static_cast<int>(pass.instances);
  if (pass.shape == Shape::Screen) return glDrawArraysInstanced(GL_TRIANGLES, 0, 3, instances);
  const int count = shapeCount(pass);
  if (count == 0) return;
  if (pass.shape == Shape::Points) {
    // A sphere's attributes must not be read past their end.
    glBindVertexArray(0);
    return glDrawArraysInstanced(GL_POINTS, 0, static_cast<int>(std::ceil(count * shownShare(pass))), instances);
  }
  if (std::exchange(own.meshCount, count) != count || !own.mesh) {
    MeshData data = pass.shape == Shape::Sphere ? makeSphere(count) : makeSprites(count);
    if (device_.capabilities().firstVertexProvokes != 0) leadWithLastVertex(data);
    own.mesh = std::make_unique<gl::Mesh>();
    own.mesh->upload(data);
  }
  own.mesh->draw(shownShare(pass), instances);
}

int Painter::shapeCount(const Pass& pass) const {
  const double count = pass.countParameter == kNone ? pass.count : node().values[pass.countParameter][0];
  if (pass.shape == Shape::Sphere) return static_cast<int>(std::clamp<double>(count, kMinSegments, kMaxSegments));
  return static_cast<int>(std::clamp<double>(count, 0, pass.shape == Shape::Points ? kMaxPoints : kMaxSprites));
}

/// A small element draws only the first of a pass's sprites.
double Painter::shownShare(const Pass& pass) const {
  return pass.shareFor(viewport().cssSize.x * viewport().cssSize.y);
}

/// Changes whenever drawing the run would give other pixels.
Hash Painter::signature(Span run) {
  const int buffer = passes()[run.first].buffer;
  Hash hash = mix(mix(masksAlpha(buffer), bytesOf(values_.place.resolution)), bytesOf(seenPart(buffer)));
  for (int index = run.first; index < run.end; ++index) {
    if (!runs(index)) continue;
    const Pass& pass = passes()[index];
    const int count = shapeCount(pass);
    hash = mix(mix(mix(hash, uniformsSignature({values_.place.node, index})), count),
               static_cast<Hash>(count * shownShare(pass)));
  }
  return hash;
}

/// Stands for the program, and for all that `setUniforms` would give it.
Hash Painter::uniformsSignature(PassRef which) {
  const Pass& pass = stack_.passOf(which);
  const ProgramUse& use = stack_.programOf(which);
  Hash hash = use.before ? uniformsSignature(use.before) : use.program->key;
  values_.place.node = which.node;
  values_.place.firstUnit = use.firstUnit;
  for (int i = 0; i < std::ssize(pass.uniforms); ++i) {
    if (!use.uses(i)) continue;
    const Uniform& uniform = pass.uniforms[i];
    const gl::Texture* texture = values_.texture(uniform);
    hash = texture != nullptr ? mix(mix(hash, texture->version), values_.sampling(uniform).key())
                              : mix(hash, values_.evaluate(pass, uniform));
  }
  return hash;
}

}  // namespace hero
