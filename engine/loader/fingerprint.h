// Hashes of text and files that are the same from one run to the next.

#ifndef GRAFT_ENGINE_LOADER_FINGERPRINT_H_
#define GRAFT_ENGINE_LOADER_FINGERPRINT_H_

#include <filesystem>
#include <string>
#include <string_view>

namespace graft {

class Fingerprint {
 public:
  Fingerprint& Add(std::string_view text);
  // Adds the file's contents, or the fact that there is no such file.
  Fingerprint& AddContents(const std::filesystem::path& file);

  // Digits, fit for a file name or an identifier.
  std::string ToString() const;

 private:
  std::string hashes_;
};

// Identifies the interface between compiled rules and the program that loads
// them: the headers in `runtime_folder`.
std::string HashInterface(const std::filesystem::path& runtime_folder);

}  // namespace graft

#endif  // GRAFT_ENGINE_LOADER_FINGERPRINT_H_
