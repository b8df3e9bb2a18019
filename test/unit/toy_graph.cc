#include "graft/test/unit/toy_graph.h"

#include <map>
#include <random>
#include <set>

#include "graft/runtime/ir/dense.h"

namespace graft::test {
namespace {

class Generator {
 public:
  explicit Generator(int seed) : random_(seed) {}

  std::string Function(int num_ops) {
    values_ = {"%a", "%b", "%c"};
    AddOps(num_ops, /*depth=*/0);
    return "!t = tensor<f64>\n"
           "func.func @f(%a: !t, %b: !t, %c: !t) -> (!t, !t) {\n" +
           text_ + "return " + values_.back() + ", " + Pick() +
           " : !t, !t\n}\n";
  }

 private:
  size_t Below(size_t bound) { return random_() % bound; }

  // Mostly a recent value, so that patterns form.
  std::string Pick() {
    const size_t window = Below(4) == 0 ? values_.size() : 3;
    return values_[values_.size() - 1 - Below(window)];
  }

  void AddOps(size_t count, int depth) {
    for (size_t i = 0; i < count; ++i) AddOp(depth);
  }

  void AddOp(int depth) {
    static constexpr const char* kUnary[] = {"neg", "neg", "copy"};
    static constexpr const char* kBinary[] = {"add", "sub", "first"};
    const std::string name = "%" + std::to_string(next_++);
    const std::string x = Pick();
    const size_t kind = Below(depth < 2 ? 16 : 15);
    if (kind < 6) {
      text_ += name + " = \"toy." + kUnary[kind % 3] + "\"(" + x +
               ") : (!t) -> !t\n";
    } else if (kind < 12) {
      text_ += name + " = \"toy." + kBinary[kind % 3] + "\"(" + x + ", " +
               Pick() + ") : (!t, !t) -> !t\n";
    } else if (kind == 12) {
      text_ += name + " = arith.constant dense<" + std::to_string(Below(3)) +
               ".0> : !t\n";
    } else if (kind == 13) {
      text_ += name + ":2 = \"toy.signs\"(" + x + ") : (!t) -> (!t, !t)\n";
      values_.push_back(name + "#1");
      values_.push_back(name + "#0");
      return;
    } else if (kind == 14) {
      text_ += "\"toy.print\"(" + x + ") : (!t) -> ()\n";
      return;
    } else {
      const size_t visible = values_.size();
      text_ += name + " = \"toy.box\"() ({\n";
      AddOps(Below(4), depth + 1);
      text_ += "\"toy.yield\"(" + Pick() + ") : (!t) -> ()\n}) : () -> !t\n";
      values_.resize(visible);
    }
    values_.push_back(name);
  }

  std::mt19937 random_;
  std::vector<std::string> values_;
  std::string text_;
  int next_ = 0;
};

using Numbers = std::map<const ValueStorage*, double>;

void RunBlock(const Block& block, Numbers& numbers, std::vector<double>& out) {
  for (Op op : block.ops()) {
    std::vector<double> in;
    for (Value operand : op.operands())
      in.push_back(numbers.at(operand.storage()));
    const auto give = [&](double number, int result = 0) {
      numbers[op.result(result).storage()] = number;
    };
    const std::string_view name = op.name();
    if (name == "toy.print" || name == "func.return") {
      out.insert(out.end(), in.begin(), in.end());
    } else if (name == "toy.yield") {
      numbers[op.parent().result().storage()] = in[0];
    } else if (name == "toy.box") {
      RunBlock(*op.region().front(), numbers, out);
    } else if (name == "arith.constant") {
      give(Dense::From(op.attr(0)).FloatAt(0));
    } else if (name == "toy.add" || name == "toy.sub") {
      give(name == "toy.add" ? in[0] + in[1] : in[0] - in[1]);
    } else {
      give(name == "toy.neg" ? -in[0] : in[0]);
      if (name == "toy.signs") give(-in[0], 1);
    }
  }
}

}  // namespace

std::string RandomToyGraph(int seed, int num_ops) {
  return Generator(seed).Function(num_ops);
}

std::vector<double> RunToyGraph(const Graph& graph) {
  const Block& body = *graph.body().front().region().front();
  Numbers numbers;
  double argument = 7;
  for (Value value : body.arguments())
    numbers[value.storage()] = argument *= 11;
  std::vector<double> out;
  RunBlock(body, numbers, out);
  return out;
}

std::string FindBrokenLink(const Graph& graph) {
  std::string fault;
  std::set<const OpStorage*> seen;
  std::map<ValueStorage*, int> uses;
  constexpr int kDriverMarks =
      OpStorage::kQueued | OpStorage::kErased | OpStorage::kShared;
  Walk(graph.module(), [&](Op op) {
    if ((op.storage()->flags & kDriverMarks) != 0)
      fault = "an op is still marked";
    if ((op.next() ? op.next().previous() : op.block()->back()) != op) {
      fault = "a block's links disagree";
    }
    for (Value operand : op.operands()) {
      ++uses[operand.storage()];
      if (!operand.is_argument() &&
          !seen.contains(operand.defining_op().storage())) {
        fault = "a value is used before it is defined";
      }
    }
    for (Value result : op.results()) uses[result.storage()] += 0;
    seen.insert(op.storage());
  });
  for (const auto& [storage, count] : uses) {
    int listed = 0;
    for (const Use* use : Value(storage).uses()) {
      listed += seen.contains(use->user.storage()) ? 1 : -1;
    }
    if (listed != count || Value(storage).num_uses() != count) {
      fault = "a value's uses are not its users' operands";
    }
  }
  if (std::ssize(seen) != graph.num_ops()) fault = "the count of ops is wrong";
  return fault;
}

}  // namespace graft::test
