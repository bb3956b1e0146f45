#include "engine/compiler.h"

#include "engine/fusion.h"

namespace hero {
namespace {

class Compiler {
 public:
  Compiler(Stack& stack, const Frame& frame, SharedObjects& shared, bool inParallel)
      : stack_(stack), frame_(frame), shared_(shared), inParallel_(inParallel) {}

  Prepared compile() {
    for (NodeState& state : stack_.states) {
      for (PassState& pass : state.passes) pass.use = {};
    }
    // The earlier ones hold their programs until the new ones do.
    const std::vector<Fusion> earlier =
        stack_.hasChosenFusions ? std::vector<Fusion>() : std::exchange(stack_.fusions, findFusions(stack_, frame_));
    for (Fusion& fusion : stack_.fusions) {
      if (stillHolds(fusion, stack_, frame_)) fuse(fusion);
    }
    for (const PassRef pass : stack_.passesThatRun()) {
      if (!compileAlone(pass)) return {Readiness::Failed, &stack_.look().nodes[pass.node]};
    }
    return {isWaiting_ ? Readiness::Waiting : Readiness::Ready};
  }

 private:
  /// Returns false if it has failed.
  bool poll(gl::Program& program, gl::Program::Row row, bool isNew) {
    // Asking for a new program's result at once would stall the page behind the compiler.
    const bool mayAsk = !isNew && (inParallel_ || !program.waiting() || waitsLeft_-- > 0);
    const Readiness readiness = mayAsk ? program.poll(row, inParallel_) : Readiness::Waiting;
    const bool hasFailed = readiness == Readiness::Failed && !frame_.element->contextIsLost();
    isWaiting_ |= readiness != Readiness::Ready && !hasFailed;
    return !hasFailed;
  }

  /// If its program fails, as one past a device's limits does, the passes draw one by one.
  void fuse(Fusion& fusion) {
    bool isNew = false;
    ProgramUse use{&shared_.findProgram(fusion.variants, fusion.programs, isNew)};
    if (!poll(*use.program, fusion.variants, isNew)) return;
    for (const PassRef& each : fusion.passes) {
      use.handsOn = each != fusion.passes.back();
      stack_.states[each.node].passes[each.pass].use = use;
      use.firstSlot += static_cast<int>(stack_.passOf(each).uniforms.size());
      use.firstUnit += stack_.passOf(each).samplers();
      use.before = each;
    }
  }

  /// Returns false if it has failed.
  bool compileAlone(PassRef which) {
    PassState& state = stack_.states[which.node].passes[which.pass];
    const bool isFused = state.use.program != nullptr;
    if (isFused) return true;
    const PassVariant row[] = {variantOf(stack_, which)};
    bool isNew = false;
    gl::Program& program = shared_.findProgram(row, state.variants, isNew);
    state.use.program = &program;
    if (poll(program, row, isNew)) return true;
    const Node& node = stack_.look().nodes[which.node];
    frame_.element->report(node.owner, {code::kCompile, program.log(), std::string(row[0].pass->name)}, node.name);
    return false;
  }

  Stack& stack_;
  const Frame& frame_;
  SharedObjects& shared_;
  const bool inParallel_;
  int waitsLeft_ = kProgramsInFrame;
  bool isWaiting_ = false;
};

}  // namespace

Prepared compilePrograms(Stack& stack, const Frame& frame, SharedObjects& shared, bool inParallel) {
  return Compiler(stack, frame, shared, inParallel).compile();
}

void compileSparesLike(const Stack& planned, Stack& stack, SharedObjects& shared, int& programsLeft) {
  for (const PassRef pass : planned.passesThatRun()) {
    if (programsLeft == 0) return;
    const PassVariant row[] = {variantOf(planned, pass)};
    bool isNew = false;
    shared.findProgram(row, stack.states[pass.node].passes[pass.pass].variants, isNew);
    programsLeft -= isNew;
  }
}

}  // namespace hero
