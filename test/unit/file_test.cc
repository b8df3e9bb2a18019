// Sources and output files, on a real file system.
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <string>

#include "graft/engine/io/sink.h"
#include "graft/runtime/ir/source.h"

namespace graft {
namespace {

namespace fs = std::filesystem;

absl::Status Write(const fs::path& path, std::string_view bytes) {
  const auto file = OutputFile::Open(path);
  if (!file.ok()) return file.status();
  (*file)->Write(bytes);
  return (*file)->Commit();
}

std::string Read(const fs::path& path) {
  return std::string((*Source::Open(path))->bytes());
}

class FileTest : public testing::Test {
 protected:
  void SetUp() override {
    fs::create_directories(folder_);
    ASSERT_TRUE(Write(path_, "old").ok());
  }
  void TearDown() override { fs::remove_all(folder_); }

  void ExpectUntouched() {
    EXPECT_EQ(Read(path_), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder_), {}), 1);
  }

  const fs::path folder_ =
      testing::TempDir() + "graft files " + std::to_string(getpid());
  const fs::path path_ = folder_ / "out.mlir";
  const std::string large_ = std::string(1 << 20, 'x');
};

TEST_F(FileTest, KeepsTheOrderOfSmallAndLargePieces) {
  const auto file = OutputFile::Open(path_);
  (*file)->Write('a');
  (*file)->Write(large_);
  (*file)->Write("b");
  ASSERT_TRUE((*file)->Commit().ok());
  EXPECT_TRUE(Read(path_) == "a" + large_ + "b");
}

TEST_F(FileTest, ChangesNothingWithoutACommit) {
  (*OutputFile::Open(path_))->Write(large_);
  ExpectUntouched();
}

TEST_F(FileTest, ChangesNothingWhenAWriteFails) {
  const auto write_past_the_quota = [&] {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit quota = {1 << 16, 1 << 16};
    setrlimit(RLIMIT_FSIZE, &quota);
    _exit(Write(path_, large_).ok() ? 0 : 1);
  };
  EXPECT_EXIT(write_past_the_quota(), testing::ExitedWithCode(1), "");
  ExpectUntouched();
}

TEST_F(FileTest, ChangesNothingWhenKilled) {
  const auto die_writing = [&] {
    const auto file = OutputFile::Open(path_);
    (*file)->Write(large_);
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(die_writing(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(Read(path_), "old");
}

TEST_F(FileTest, MayReplaceItsSource) {
  ASSERT_TRUE(Write(path_, large_).ok());
  const auto source = *Source::Open(path_);
  ASSERT_TRUE(Write(path_, source->bytes().substr(1)).ok());
  source->Release(source->bytes());
  EXPECT_TRUE(source->bytes() == large_);
  EXPECT_EQ(Read(path_).size(), large_.size() - 1);
}

TEST_F(FileTest, KeepsPermissions) {
  const fs::perms mode = fs::perms::owner_all | fs::perms::group_read;
  fs::permissions(path_, mode);
  ASSERT_TRUE(Write(path_, "new").ok());
  EXPECT_EQ(fs::status(path_).permissions(), mode);
}

TEST_F(FileTest, WritesThroughLinks) {
  for (const char* target : {"out.mlir", "not yet there"}) {
    const fs::path link = folder_ / (std::string("link to ") + target);
    fs::create_symlink(target, link);
    ASSERT_TRUE(Write(link, "new").ok());
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(Read(folder_ / target), "new");
  }
}

TEST_F(FileTest, WritesIntoWhatCannotBeReplaced) {
  int ends[2];
  ASSERT_EQ(pipe(ends), 0);
  ASSERT_TRUE(Write("/dev/fd/" + std::to_string(ends[1]), "new").ok());
  close(ends[1]);
  EXPECT_EQ(Read("/dev/fd/" + std::to_string(ends[0])), "new");
  close(ends[0]);
}

TEST_F(FileTest, RefusesWhatIsNoFile) {
  fs::create_symlink("loop", folder_ / "loop");
  for (const fs::path& path :
       {folder_, folder_ / "no/such", folder_ / "loop"}) {
    EXPECT_FALSE(Write(path, "new").ok()) << path;
    EXPECT_FALSE(Source::Open(path).ok()) << path;
  }
}

TEST_F(FileTest, PadsASourceThatEndsWithAPage) {
  ASSERT_TRUE(Write(path_, large_).ok());
  const auto source = *Source::Open(path_);
  EXPECT_EQ(std::string(source->bytes().end(), Source::kPadding),
            std::string(Source::kPadding, '\0'));
}

TEST(DiagnosticTest, PointsPastTabsAndWideCharacters) {
  const auto source = Source::FromBytes("a\r\n\té x\r\n", "f", 10);
  EXPECT_EQ(Diagnostic::At(*source, 7, Severity::kWarning, "why").ToString(),
            "f:11:5: warning: why\n\té x\n\t  ^");
}

TEST(DiagnosticTest, ClipsALongLine) {
  const std::string side(5000, '-');
  const auto source = Source::FromBytes(side + "x" + side);
  const std::string excerpt =
      Diagnostic::At(*source, side.size(), Severity::kError, "").excerpt;
  EXPECT_LT(excerpt.size(), 400);
  EXPECT_EQ(excerpt.find('x'), excerpt.find('^') - excerpt.find('\n') - 1);
}

}  // namespace
}  // namespace graft
