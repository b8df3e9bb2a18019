// Describes each rewrite as it happens, with its ops before and after.

#ifndef GRAFT_ENGINE_DRIVER_TRACER_H_
#define GRAFT_ENGINE_DRIVER_TRACER_H_

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "graft/engine/driver/observer.h"
#include "graft/engine/text/printer.h"

namespace graft {

class Tracer final : public Observer {
 public:
  // `write` is given the lines of one rewrite at a time.
  explicit Tracer(std::function<void(std::string_view)> write)
      : write_(std::move(write)) {}

  void BeforeRun(const Graph& graph) override;
  absl::Status BeforeRewrite(const Rewrite& rewrite) override;
  absl::Status AfterRewrite(const Rewrite& rewrite) override;
  void BeforeErase(Op op) override { printer_.Forget(op); }

 private:
  void List(std::string label, Span<Op> ops);

  std::function<void(std::string_view)> write_;
  const Graph* graph_ = nullptr;
  OpPrinter printer_;
  // Of the current rewrite.
  std::string text_;
  std::set<const OpStorage*> shown_;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_DRIVER_TRACER_H_
