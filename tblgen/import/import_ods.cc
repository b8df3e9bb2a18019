#include "graft/tblgen/import/import_ods.h"

#include <array>

#include "graft/tblgen/emit/code.h"
#include "graft/tblgen/import/importer.h"
#include "llvm/Support/Path.h"

namespace graft::tblgen {
namespace {

constexpr size_t kLineWidth = 100;

std::string MacroName(StringRef text) {
  return Join(text, "",
              [](char c) { return llvm::isAlnum(c) ? llvm::toUpper(c) : '_'; });
}

// Breaks a list after its commas, where it is too long for a line.
std::string Wrapped(StringRef text, StringRef indent) {
  std::string wrapped;
  size_t line_start = 0;
  size_t start = 0;
  int depth = 0;
  bool quoted = false;
  for (size_t i = 0; i <= text.size(); ++i) {
    const char c = i < text.size() ? text[i] : ',';
    quoted ^= c == '"' && text[i - 1] != '\\';
    if (!quoted) depth += c == '<' ? 1 : c == '>' ? -1 : 0;
    if (i < text.size() && (quoted || c != ',' || depth > 1)) continue;
    StringRef piece = text.slice(start, i + 1);
    if (start > 0 && wrapped.size() - line_start + piece.size() > kLineWidth) {
      line_start = wrapped.size();
      wrapped += Cat("\n", indent);
      piece = piece.ltrim();
    }
    wrapped += piece;
    start = i + 1;
  }
  return wrapped;
}

}  // namespace

std::string Literal(StringRef text) {
  return "\"" +
         Join(
             OneLine(text), "",
             [](char c) { return Cat(c == '"' || c == '\\' ? "\\" : "", c); }) +
         "\"";
}

Importer::Importer(const Sources& ods, const Sources& base)
    : ods_(ods), base_(base) {
  for (const StringRef class_name : {"Type", "Attr"}) {
    for (const Record* owner : DefinitionsOf(ods.records(), class_name))
      owners_.try_emplace(RecordField(owner, "predicate"), owner);
  }
}

bool Importer::IsFromMlirBase(const Record* record) const {
  const std::string file = ods_.PositionOf(record).file;
  return StringRef(file).starts_with("mlir/IR/") ||
         StringRef(file).starts_with("mlir/Interfaces/");
}

bool Importer::BaseHas(StringRef name, StringRef class_name) const {
  return IsA(base_.records().getDef(name), class_name);
}

std::optional<Importer::Definition> Importer::Define(const Record* record) {
  if (IsA(record, "Dialect")) {
    Definition dialect = {"Dialect",
                          {{"name", Literal(StringField(record, "name"))}}};
    if (BitField(record, "hasConstantMaterializer"))
      dialect.fields.emplace_back("hasConstantMaterializer", "1");
    return dialect;
  }
  if (IsA(record, "Op")) return DefineOp(record);
  if (IsEnumCase(record)) return DefineCase(record);
  if (IsEnum(record)) return DefineEnum(record);
  if (IsA(record, "TypeConstraint")) return DefineType(record);
  if (IsA(record, "AttrConstraint") || IsA(record, "PropConstraint"))
    return DefineAttr(record);
  if (IsA(record, "SizedRegion"))
    return Definition{Cat("SizedRegion<", IntField(record, "blocks"), ">")};
  if (IsA(record, "RegionConstraint")) {
    if (!IsDef(record, "AnyRegion")) LoseConstraint(record);
    return Definition{"AnyRegion"};
  }
  return std::nullopt;
}

std::string Importer::Refer(const Record* record) {
  if (IsA(record, "OpVariable")) record = RecordField(record, "constraint");
  if (const auto written = names_.find(record); written != names_.end())
    return written->second;
  if (record == nullptr) return "?";
  // Graft's takes only a plain name, and not `@module::@function`.
  if (IsDef(record, "SymbolRefAttr")) return "AnySymbolRefAttr";
  // It took `index` too, until MLIR gave that a name of its own.
  if (IsDef(record, "SignlessIntegerLike") &&
      ods_.records().getDef("SignlessIntegerOrIndexLike") == nullptr)
    return "SignlessIntegerOrIndexLike";
  if (!record->isAnonymous() && IsFromMlirBase(record) &&
      BaseHas(record->getName(), "Constraint"))
    return record->getName().str();
  if (!open_.insert(record).second) return "?";
  const std::optional<Definition> definition = Define(record);
  open_.erase(record);
  if (!definition) return "?";
  if (definition->fields.empty()) return definition->head;
  // Only a record with a name can set fields.
  Write(record,
        record->isAnonymous()
            ? Cat("Imported_", StringField(record, "className"),
                  StringField(record, "cppClassName"))
            : record->getName().str(),
        *definition);
  return names_[record];
}

std::string Importer::ReferToEach(const std::vector<const Record*>& records) {
  return "[" +
         Join(records, ", ", [&](const Record* each) { return Refer(each); }) +
         "]";
}

void Importer::Write(const Record* record, std::string name,
                     const Definition& definition) {
  const auto is_taken = [&] {
    // Inside a record, a field hides what has the same name.
    const auto has_field = [&](const auto& named_class) {
      return named_class.second->getValue(name) != nullptr;
    };
    return base_.records().getDef(name) != nullptr ||
           llvm::any_of(base_.records().getClasses(), has_field) ||
           llvm::is_contained(llvm::make_second_range(names_), name);
  };
  const bool is_alias =
      definition.fields.empty() && !StringRef(definition.head).contains('<');
  // An op or a dialect that Graft has under the same name.
  if (is_alias && name == definition.head) {
    names_[record] = name;
    return;
  }
  name = Identifier(name);
  while (is_taken()) name += '_';
  if (!record->isAnonymous() && name != record->getName())
    Lose(Loss::kRenamed, Cat(record->getName(), " as ", name));
  names_[record] = name;
  if (is_alias) {
    text_ += Cat("defvar ", name, " = ", definition.head, ";\n");
    return;
  }
  if (!definition.fields.empty() && !StringRef(text_).ends_with("\n\n"))
    text_ += '\n';
  text_ += Wrapped(Cat("def ", name, " : ", definition.head), "    ");
  text_ += definition.fields.empty() ? ";\n" : " {\n";
  for (const auto& [field, value] : definition.fields) {
    const std::string line = Cat("  let ", field, " = ", value);
    text_ += (value[0] == '(' ? Wrapped(line, "      ") : line) + ";\n";
  }
  if (!definition.fields.empty()) text_ += "}\n\n";
}

// Two imports may share a file, so what came from each has a guard of its own.
void Importer::PrintDefinitions(llvm::raw_ostream& out) {
  std::vector<const Record*> records;
  for (const auto& [name, record] : ods_.records().getDefs()) {
    if (!record->isAnonymous() && !IsFromMlirBase(record.get()))
      records.push_back(record.get());
  }
  llvm::sort(records, llvm::LessRecordByID());
  const auto file_of = [&](const Record* record) {
    return llvm::sys::path::filename(ods_.PositionOf(record).file).str();
  };
  for (auto first = records.begin(); first != records.end();) {
    const std::string file = file_of(*first);
    const std::string guard =
        MacroName(Cat("imported_", file, "_", (*first)->getName()));
    for (; first != records.end() && file_of(*first) == file; ++first) {
      const Record* record = *first;
      if (names_.contains(record)) continue;
      const bool is_known_dialect =
          IsA(record, "Dialect") && BaseHas(record->getName(), "Dialect");
      if (is_known_dialect) {
        names_[record] = record->getName().str();
      } else if (const std::optional<Definition> definition = Define(record)) {
        Write(record, record->getName().str(), *definition);
      }
    }
    if (text_.empty()) continue;
    out << "\n// From " << OneLine(file) << ".\n#ifndef " << guard
        << "\n#define " << guard << "\n\n"
        << StringRef(text_).trim() << "\n\n#endif\n";
    text_.clear();
  }
}

void Importer::PrintLosses(StringRef file_name, llvm::raw_ostream& out) const {
  static constexpr std::array kHeadings = {
      "these constraints are C++, and that part of them is not checked",
      "these ops have verifiers in C++, which do not run",
      "these relations of types are C++; where a form or a rule needs one, add "
      "a TypesMatchWith with Extend",
      "these defaults are C++, so the attribute is optional and has none",
      "these constants have no one attribute for their value, so they are "
      "ordinary ops",
      "these ops have hand-written forms; they are read in the generic form, "
      "until an Extend gives an assemblyFormat",
      "the forms with these custom directives are read once a Directive "
      "defines them",
      "these attributes have hand-written forms or parts, so they are carried "
      "as text",
      "these ops have successors or a varying number of regions, so they stay "
      "unknown ops",
      "these names are Graft's own or are no identifiers, so they are written",
  };
  for (const auto& [loss, subjects] : losses_) {
    out << file_name << ": note: " << kHeadings[static_cast<int>(loss)] << ":\n"
        << Wrapped("  " + llvm::join(subjects, ", "), "  ") << "\n";
  }
}

void ImportOds(const Sources& ods, const Sources& base, StringRef file_name,
               llvm::raw_ostream& out, llvm::raw_ostream& notes) {
  out << "// Written by graft-tblgen -import-ods from " << OneLine(file_name)
      << ". Add to its ops from another\n// file, with Extend and Computes, so "
         "that importing again loses nothing.\n"
         "include \"base/graft.td\"\n";
  Importer importer(ods, base);
  importer.PrintDefinitions(out);
  importer.PrintLosses(file_name, notes);
}

}  // namespace graft::tblgen
