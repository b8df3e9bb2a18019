#include "graft/engine/passes/ends.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_join.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"

namespace graft {
namespace {

constexpr std::string_view kRecordedSignatures = "signature_defs";

bool IsSignatureOf(Attr signature, Op function) {
  const Attr subgraph = tflite::Get(signature, "subgraph_index");
  return subgraph.Is(AttrKind::kSymbol) &&
         subgraph.string() == tflite::NameOf(function);
}

void AddRecordedKeys(Op function, const tflite::Side& side, End& end) {
  for (Attr signature : RecordedSignatures(function)) {
    for (Attr entry : tflite::GetList(signature, side.field)) {
      if (tflite::GetInt(entry, "tensor_index") != end.file_index()) continue;
      end.keys.emplace_back(tflite::GetString(entry, "name"));
    }
  }
}

// The fewest edits that make `name` a part of `text`. Converters give long
// paths as names, of which people type a part.
size_t EditsToPart(std::string_view name, std::string_view text) {
  std::vector<size_t> edits(name.size() + 1);
  std::iota(edits.begin(), edits.end(), 0);
  size_t fewest = name.size();
  for (char c : text) {
    size_t diagonal = 0;
    for (size_t i = 1; i <= name.size(); ++i) {
      const bool same =
          absl::ascii_tolower(c) == absl::ascii_tolower(name[i - 1]);
      const size_t best =
          std::min({diagonal + (same ? 0 : 1), edits[i] + 1, edits[i - 1] + 1});
      diagonal = std::exchange(edits[i], best);
    }
    fewest = std::min(fewest, edits.back());
  }
  return fewest;
}

}  // namespace

bool End::IsCalled(std::string_view name) const {
  return name == label || std::ranges::count(keys, name) != 0;
}

Attr End::remainder() const { return tflite::Get(attrs, tflite::kTensorAttr); }

void End::set_remainder(Attr remainder) {
  attrs = tflite::Record(value.type().context(), attrs)
              .Set(tflite::kTensorAttr, remainder)
              .ToAttrOrNull();
}

std::optional<int64_t> End::file_index() const {
  const Attr index = tflite::Get(remainder(), "index");
  return index ? std::optional(tflite::IntOr(index, 0)) : std::nullopt;
}

std::vector<End> EndsOf(Op function, const tflite::Side& side) {
  const Block& body = *function.region().front();
  const Values values = side.field == tflite::kInputs.field
                            ? body.arguments()
                            : body.back().operands();
  const std::vector<tflite::Port> ports = PortsOf(function, side);
  const Span<Attr> attrs = tflite::ElementsOf(function.FindAttr(side.attrs));
  std::vector<End> ends;
  for (int i = 0; i < values.size(); ++i) {
    End end = {.value = values[i],
               .label = std::string(ports[i].label),
               .attrs = i < attrs.size() ? attrs[i] : Attr()};
    if (!ports[i].key.empty()) end.keys.emplace_back(ports[i].key);
    AddRecordedKeys(function, side, end);
    ends.push_back(std::move(end));
  }
  return ends;
}

void DescribeEnds(Op function, const tflite::Side& side, Span<End> ends,
                  Span<std::string> listed) {
  Context& context = function.context();
  const bool is_exported = !!function.FindAttr(tflite::kExportedNamesAttr);
  std::vector<Attr> attrs;
  std::vector<std::string> labels;
  bool has_attrs = false;
  for (const End& end : ends) {
    tflite::Record record(context, end.attrs);
    if (is_exported && !end.keys.empty()) {
      record.SetList(tflite::kIndexPathAttr,
                     {Attr::String(context, end.keys[0])});
    }
    has_attrs |= !record.empty();
    attrs.push_back(record.ToAttr());
    labels.push_back(end.label);
  }
  function.SetAttr(side.attrs,
                   has_attrs ? Attr::Array(context, attrs) : Attr());
  tflite::Record entry(context, function.FindAttr(tflite::kEntryFunctionAttr));
  entry.SetString(side.field, absl::StrJoin(labels, ","));
  function.SetAttr(tflite::kEntryFunctionAttr, entry.ToAttr());

  std::vector<Attr> order;
  for (const std::string& key : listed) {
    order.push_back(Attr::String(context, key));
  }
  tflite::Record signature(context, function.FindAttr(tflite::kSignatureAttr));
  signature.Take(side.field);
  if (is_exported && !std::ranges::is_sorted(listed)) {
    signature.SetList(side.field, order);
  }
  function.SetAttr(tflite::kSignatureAttr, signature.ToAttrOrNull());
}

std::vector<std::string> ListedKeys(Op function, const tflite::Side& side) {
  std::vector<std::string> keys;
  for (Attr key :
       tflite::GetList(function.FindAttr(tflite::kSignatureAttr), side.field)) {
    keys.emplace_back(tflite::StringOf(key));
  }
  if (!keys.empty()) return keys;
  for (const tflite::Port& port : PortsOf(function, side)) {
    keys.emplace_back(port.key.empty() ? port.label : port.key);
  }
  std::ranges::sort(keys);
  return keys;
}

std::vector<Attr> RecordedSignatures(Op function) {
  std::vector<Attr> signatures;
  const Attr model = function.parent().FindAttr(tflite::kModelAttr);
  for (Attr signature : tflite::GetList(model, kRecordedSignatures)) {
    if (IsSignatureOf(signature, function)) signatures.push_back(signature);
  }
  return signatures;
}

void EditRecordedSignatures(Op function, const tflite::Side& side,
                            absl::FunctionRef<void(std::vector<Attr>&)> edit) {
  Context& context = function.context();
  const Op module = function.parent();
  tflite::Record model(context, module.FindAttr(tflite::kModelAttr));
  std::vector<Attr> signatures;
  for (Attr signature : tflite::ElementsOf(model.Get(kRecordedSignatures))) {
    if (IsSignatureOf(signature, function)) {
      const Span<Attr> old = tflite::GetList(signature, side.field);
      std::vector<Attr> entries(old.begin(), old.end());
      edit(entries);
      signature = tflite::Record(context, signature)
                      .SetList(side.field, entries)
                      .ToAttr();
    }
    signatures.push_back(signature);
  }
  if (signatures.empty()) return;
  module.SetAttr(tflite::kModelAttr,
                 model.SetList(kRecordedSignatures, signatures).ToAttr());
}

absl::Status UnknownName(std::string_view noun, std::string_view name,
                         std::vector<std::string> known) {
  constexpr size_t kMaxListed = 5;
  constexpr size_t kMaxCompared = 256;
  std::set<std::string> seen = {""};
  std::erase_if(known, [&](auto& each) { return !seen.insert(each).second; });
  const bool lists_all = known.size() <= kMaxListed;
  if (!lists_all) {
    std::multimap<std::pair<size_t, size_t>, std::string> by_distance;
    for (const std::string& each : known) {
      const size_t edits = EditsToPart(name.substr(0, kMaxCompared), each);
      const size_t spare = std::max(each.size(), name.size()) -
                           std::min(each.size(), name.size());
      by_distance.emplace(std::pair(edits, spare), each);
    }
    known.clear();
    for (const auto& [distance, each] : by_distance) {
      if (known.size() < kMaxListed) known.push_back(each);
    }
  }
  // Whole, so that they can be pasted.
  for (std::string& each : known) each = absl::Utf8SafeCHexEscape(each);
  return tflite::Fault(
      "the model has no ", noun, " '", tflite::Printable(name), "'; ",
      lists_all ? "it has " : "the nearest are:\n  ",
      known.empty() ? "none" : absl::StrJoin(known, lists_all ? ", " : "\n  "));
}

std::vector<std::string> NamesOfEnds(Span<End> ends) {
  std::vector<std::string> names;
  for (int i = 0; i < ends.size(); ++i) {
    const End& end = ends[i];
    names.push_back(end.label.empty() ? std::to_string(i) : end.label);
    names.insert(names.end(), end.keys.begin(), end.keys.end());
  }
  return names;
}

}  // namespace graft
