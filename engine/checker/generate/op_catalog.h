// The ops of a context, as the generator looks for them: by what they do.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_OP_CATALOG_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_OP_CATALOG_H_

#include <map>
#include <string_view>
#include <vector>

#include "graft/engine/checker/generate/domains.h"
#include "graft/runtime/ir/context.h"

namespace graft::checker {

class OpCatalog {
 public:
  explicit OpCatalog(Context& context) : context_(context) {}

  Context& context() const { return context_; }
  const OpDomains& DomainsOf(const OpInfo& op);

  // The rest look in the dialect of `neighbour`.
  //
  // The ops that compute each element from so many operands, and need no
  // attribute.
  std::vector<const OpInfo*> ElementwiseOps(const OpInfo& neighbour,
                                            int num_operands) const;
  // The op that ends a region, or else func.return.
  const OpInfo& Terminator(const OpInfo& neighbour) const;
  // The op that stands for an omitted operand, or null.
  const OpInfo* NoneOp(const OpInfo& neighbour);

 private:
  template <class Test>
  std::vector<const OpInfo*> Find(const OpInfo& neighbour,
                                  const Test& test) const;

  Context& context_;
  std::map<const OpInfo*, OpDomains> domains_;
  std::map<const OpInfo*, const OpInfo*> none_ops_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_OP_CATALOG_H_
