#include "graft/engine/loader/fingerprint.h"

#include <fstream>
#include <functional>
#include <set>
#include <system_error>

namespace graft {

namespace fs = std::filesystem;

// Abseil's hash would not do: it is seeded anew in each process.
Fingerprint& Fingerprint::Add(std::string_view text) {
  hashes_ += std::to_string(std::hash<std::string_view>()(text)) + " ";
  return *this;
}

Fingerprint& Fingerprint::AddContents(const fs::path& file) {
  std::error_code absent;
  const uintmax_t size = fs::file_size(file, absent);
  if (absent) {
    hashes_ += "absent ";
    return *this;
  }
  std::string contents(size, '\0');
  std::ifstream(file).read(contents.data(), std::ssize(contents));
  return Add(contents);
}

std::string Fingerprint::ToString() const {
  return std::to_string(std::hash<std::string>()(hashes_));
}

std::string HashInterface(const fs::path& runtime_folder) {
  std::set<fs::path> headers;
  std::error_code no_folder;
  for (const fs::path& file :
       fs::recursive_directory_iterator(runtime_folder, no_folder)) {
    if (file.extension() == ".h") headers.insert(file);
  }
  Fingerprint fingerprint;
  for (const fs::path& header : headers) fingerprint.AddContents(header);
  return fingerprint.ToString();
}

}  // namespace graft
