#include "base/files.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <csignal>
#include <fstream>

#include "base/system/disk.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace vida {
namespace {

namespace fs = std::filesystem;
using Writer = AtomicFile::Writer;

std::ptrdiff_t filesIn(const test::ScratchFolder& folder) {
    return std::distance(fs::directory_iterator{folder.path()}, {});
}

/// Runs `work` in a copy of the process. Returns its result, or 128 plus the signal that ended it.
template <class Work>
int inAnotherProcess(Work work) {
    const pid_t child = fork();
    if (child == 0) _exit(work());
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool failsWith(const Status& status, std::string_view reason) {
    return !status && status.error().message.ends_with(reason);
}

}  // namespace

TEST_CASE("a write that is not committed leaves the old file, and nothing else") {
    const test::ScratchFolder folder;
    const std::string path = folder.write("a", "old");
    test::must(AtomicFile::create(path, GENERATE(Writer::Vida, Writer::AnotherProgram)))
        .write("new");
    CHECK(folder.read("a") == "old");
    CHECK(filesIn(folder) == 1);
}

TEST_CASE("a kill in mid-write leaves the old file, and nothing else where files can be unnamed") {
    const test::ScratchFolder folder;
    const std::string path = folder.write("a", "old");
    CHECK(inAnotherProcess([&] {
              auto file = AtomicFile::create(path);
              if (file) file->write(std::string(1 << 20, 'x'));
              return file ? raise(SIGKILL) : 1;
          }) == 128 + SIGKILL);
    CHECK(folder.read("a") == "old");
    std::FILE* unnamed = createUnnamedFile(folder.path());
    CHECK(filesIn(folder) == (unnamed != nullptr ? 1 : 3));
    if (unnamed != nullptr) std::fclose(unnamed);
}

TEST_CASE("a draft that a kill left is removed by the next, and a live one is not") {
    const test::ScratchFolder folder;
    const auto draft = [&](const char* name) {
        return AtomicFile::create(folder.file(name), Writer::AnotherProgram);
    };
    CHECK(inAnotherProcess([&] { return draft("a") ? raise(SIGKILL) : 1; }) == 128 + SIGKILL);
    REQUIRE(filesIn(folder) > 0);
    AtomicFile a = test::must(draft("a"));
    AtomicFile b = test::must(draft("b"));
    a.write("first");
    b.write("second");
    test::must(a.commit());
    test::must(b.commit());
    CHECK(folder.read("a") == "first");
    CHECK(folder.read("b") == "second");
    CHECK(filesIn(folder) == 2);
}

TEST_CASE("a write that runs out of room leaves the old file, and nothing else") {
    const test::ScratchFolder folder;
    const std::string path = folder.write("a", "old");
    const Writer writer = GENERATE(Writer::Vida, Writer::AnotherProgram);
    const std::size_t size = GENERATE(200, 1 << 20);  // The first fails only when it is flushed.
    CHECK(inAnotherProcess([&] {
              const rlimit room{100, 100};
              setrlimit(RLIMIT_FSIZE, &room);
              std::signal(SIGXFSZ, SIG_IGN);
              auto file = AtomicFile::create(path, writer);
              if (file) file->write(std::string(size, 'x'));
              return file && failsWith(file->commit(), "a: cannot write: File too large");
          }) == 1);
    CHECK(folder.read("a") == "old");
    CHECK(filesIn(folder) == 1);
}

TEST_CASE("a write-protected file is refused, though its folder would allow the rename") {
    const test::ScratchFolder folder;
    const std::string path = folder.write("a", "old");
    fs::permissions(folder.path(), fs::perms::all);
    fs::permissions(path, fs::perms{0444});
    CHECK(inAnotherProcess([&] {
              constexpr uid_t kNobody = 65534;  // Nothing is protected from root.
              return chdir(folder.path().c_str()) == 0 &&
                     (geteuid() != 0 || setuid(kNobody) == 0) && writeFile("b", "new") &&
                     failsWith(writeFile("a", "new"), "Permission denied");
          }) == 1);
    CHECK(folder.read("a") == "old");
}

TEST_CASE("a replaced file keeps its permissions, whoever writes it") {
    const test::ScratchFolder folder;
    const std::string path = folder.write("a", "old");
    fs::permissions(path, fs::perms{0640});
    test::must(writeFile(path, "new"));
    CHECK(fs::status(path).permissions() == fs::perms{0640});

    AtomicFile file = test::must(AtomicFile::create(path, Writer::AnotherProgram));
    std::ofstream{file.draftPath()} << "newer";
    CHECK(folder.read("a") == "new");
    test::must(file.commit());
    CHECK(folder.read("a") == "newer");
    CHECK(fs::status(path).permissions() == fs::perms{0640});
    CHECK(filesIn(folder) == 1);
}

TEST_CASE("a write through a link makes or replaces its target") {
    const test::ScratchFolder folder;
    fs::create_symlink("target", folder.file("link"));
    for (const char* text : {"first", "second"}) {
        test::must(writeFile(folder.file("link"), text));
        CHECK(folder.read("target") == text);
    }
    fs::create_symlink("loop", folder.file("loop"));
    CHECK_THAT(test::errorOf(writeFile(folder.file("loop"), "x")),
               test::contains("Too many levels"));
}

TEST_CASE("file errors name the file and the reason") {
    const test::ScratchFolder folder;
    CHECK_THAT(test::errorOf(writeFile("/dev/full", "x")),
               test::contains("/dev/full: cannot write: No space left"));
    CHECK_THAT(test::errorOf(readFile(folder.file("none"), 9)),
               test::contains("none: cannot open: No such file"));
    CHECK_THAT(test::errorOf(readFile(folder.path(), 9)), test::contains("Is a directory"));
    CHECK_THAT(test::errorOf(readFile("/dev/zero", 9)), test::contains("larger than the limit"));
}

}  // namespace vida
