#include "graft/runtime/ir/element_tracer.h"

#include "graft/runtime/ir/context_storage.h"

namespace graft {

ElementTracer* ElementTracer::Of(Context& context) {
  return context.storage().tracer;
}

ElementTracer::ElementTracer(Context& context) : context_(context) {
  context.storage().tracer = this;
}

ElementTracer::~ElementTracer() { context_.storage().tracer = nullptr; }

}  // namespace graft
