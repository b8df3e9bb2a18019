// Graft's public API: read or build a graph, walk it, rewrite it and write it.
// docs/library.md has an example of each.

#ifndef GRAFT_ENGINE_GRAFT_H_
#define GRAFT_ENGINE_GRAFT_H_

// IWYU pragma: begin_exports
#include "graft/engine/builder/function_builder.h"  // FunctionBuilder
#include "graft/engine/dot/dot.h"                   // WriteDot
#include "graft/engine/driver/census.h"  // CountOpsByKind, EstimateCost
#include "graft/engine/driver/driver.h"  // ApplyRules, Driver, Pattern, Report
#include "graft/engine/driver/tracer.h"  // Tracer
#include "graft/engine/io/sink.h"        // OutputFile, StringSink
#include "graft/engine/text/parser.h"    // ParseText
#include "graft/engine/text/printer.h"   // PrintText, ToString
#include "graft/runtime/ir/context.h"    // Context
#include "graft/runtime/ir/graph.h"      // Graph, Op, Value, Type, Attr, Walk
#include "graft/runtime/ir/verifier.h"   // Verify
// IWYU pragma: end_exports

#endif  // GRAFT_ENGINE_GRAFT_H_
