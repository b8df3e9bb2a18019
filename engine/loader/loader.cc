#include "graft/engine/loader/loader.h"

#include <cxxabi.h>
#include <dlfcn.h>

#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string_view>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "graft/engine/loader/cache.h"
#include "graft/engine/loader/compilation.h"

namespace graft {
namespace {

// Puts the dynamic linker's last error in a rule author's terms.
std::string WhyNotLoaded() {
  static constexpr std::string_view kUndefined = "undefined symbol: ";
  std::string error = dlerror();
  const size_t start = error.find(kUndefined);
  if (start == std::string::npos) return error;
  const char* symbol = error.c_str() + start + kUndefined.size();
  const std::unique_ptr<char, void (*)(void*)> name(
      abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr), std::free);
  return absl::StrCat("they use '", name ? name.get() : symbol,
                      "', which this program does not have. Define it in its "
                      "header, or link it into the program");
}

absl::StatusOr<LoadedRules> Open(const std::string& file,
                                 const CompiledRules& compiled) {
  void* library = dlopen(compiled.library.c_str(), RTLD_NOW | RTLD_LOCAL);
  const void* entry = library ? dlsym(library, EntrySymbol().c_str()) : nullptr;
  if (entry == nullptr) {
    return absl::InvalidArgumentError(
        absl::StrCat(file, ": error: cannot load the rules: ", WhyNotLoaded()));
  }
  const auto [rules, ops] = *static_cast<const RulesEntry*>(entry);
  LoadedRules loaded = {rules, ops, compiled.warnings};
  if (rules->rules.empty() && ops->ops.empty() && ops->targets.empty()) {
    absl::StrAppend(&loaded.warnings, file,
                    ": warning: the file defines no rule and no op\n");
  }
  return loaded;
}

}  // namespace

absl::StatusOr<LoadedRules> LoadRules(const std::string& file,
                                      const LoadOptions& options) {
  const auto compilation = Compilation::Plan(file, options);
  if (!compilation.ok()) return compilation.status();
  const std::string recipe = compilation->Recipe();
  const absl::StatusOr<RuleCache> cache = RuleCache::Open();
  if (const auto kept = cache.ok() ? cache->Find(recipe) : std::nullopt) {
    // An entry that is damaged, or was just removed, is made again.
    if (auto loaded = Open(file, *kept); loaded.ok()) return loaded;
  }

  std::error_code unusable;
  const ScratchFolder scratch(
      cache.ok() ? cache->folder()
                 : std::filesystem::temp_directory_path(unusable));
  if (!scratch.status().ok()) return scratch.status();
  std::vector<std::string> inputs;
  const auto compiled = compilation->Run(scratch.path(), inputs);
  if (!compiled.ok()) return compiled.status();
  absl::StatusOr<LoadedRules> loaded = Open(file, *compiled);
  if (!loaded.ok()) return loaded;
  if (cache.ok()) {
    cache->Keep(recipe, inputs, *compiled, scratch);
  } else {
    absl::StrAppend(&loaded->warnings, file,
                    ": warning: the compiled rules are not cached: ",
                    cache.status().message(), "\n");
  }
  return loaded;
}

}  // namespace graft
