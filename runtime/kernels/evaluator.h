// The reference evaluator: runs a function on constant tensors, op by op, with
// the kernels that the ops' definitions name.
#ifndef GRAFT_RUNTIME_KERNELS_EVALUATOR_H_
#define GRAFT_RUNTIME_KERNELS_EVALUATOR_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/runtime/ir/builder.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

// It is cheap to call again, so keep one for many graphs of a context.
//
// Quantized arithmetic stands for: dequantize, compute on floats, quantize. Ops
// that only move data move the stored integers. A pure op whose results are
// unused is not run, and one that no result depends on needs no kernel.
class Evaluator {
 public:
  // A tensor, kept alive.
  struct Held {
    Dense tensor;
    std::shared_ptr<const void> owner;
  };
  static Held Hold(Dense tensor);
  // What a constant holds, as a tensor. Null for any other value.
  static Dense TensorOf(Value constant);
  using Tensors = absl::StatusOr<std::vector<Held>>;

  // For the tensors that are alive at one time, in bytes. Each is freed after
  // its last use.
  static constexpr int64_t kDefaultMemoryLimit = int64_t{4} << 30;

  explicit Evaluator(Context& context,
                     int64_t memory_limit = kDefaultMemoryLimit);

  void set_memory_limit(int64_t limit);

  // It is asked first about every op, and runs it or gives nothing.
  using Extension =
      std::function<std::optional<Tensors>(Evaluator&, Op, Span<Dense>)>;
  void set_extension(Extension extension) { extension_ = std::move(extension); }
  // For an extension: runs a body on behalf of `op`, or gives up at it.
  Tensors Call(Op op, const Region& body, Span<Dense> arguments);
  absl::Status Fail(Op op, Refusal refusal);

  // Runs a region of one block. A value of type `none` is a null tensor, and
  // a scalar or a vector is the tensor of its numbers. The
  // results may be splats, and live until ReleaseResults.
  //
  // An error names its op, and is one of:
  //   kOutOfRange         an op is undefined on this input;
  //   kUnimplemented      an op has no kernel, or none for such operands;
  //   kResourceExhausted  it would pass the memory limit;
  //   kInvalidArgument    the arguments do not fit the region.
  absl::StatusOr<std::vector<Dense>> Evaluate(const Region& region,
                                              Span<Dense> arguments);
  absl::StatusOr<std::vector<Dense>> Evaluate(Op function,
                                              Span<Dense> arguments) {
    return Evaluate(function.region(), arguments);
  }

  // Runs one op, which need not be in a block. Unused results are computed too,
  // but any after the first is null if the kernel does not cover it.
  Tensors EvaluateOp(Op op, std::vector<Dense> operands) {
    return RunOp(op, operands, Wanted::kAll);
  }

  // The op at which the last call failed, or null.
  Op failed_op() const { return failed_op_; }

  // Frees the results of all calls so far.
  void ReleaseResults() { results_.clear(); }

 private:
  enum class Wanted : uint8_t { kUsed, kAll };

  // The values of a region that is running.
  struct Scope;

  Tensors RunRegion(const Region& region, Span<Dense> arguments);
  Tensors RunOp(Op op, std::vector<Dense>& operands, Wanted wanted);
  Tensors RunKernel(Op op, std::vector<Dense>& operands, Wanted wanted);
  // A copy of `op` in the scratch graph, with constants for its operands.
  Op Stage(Op op, Span<Dense> operands, Span<Type> result_types);

  Extension extension_;
  int depth_ = 0;                 // Of calls.
  const Scope* scope_ = nullptr;  // The innermost.
  int64_t memory_limit_ = 0;
  Builder builder_;
  std::unique_ptr<Graph> scratch_;
  const OpInfo& constant_;
  std::vector<Held> results_;
  Op failed_op_;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_KERNELS_EVALUATOR_H_
