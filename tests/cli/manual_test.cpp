// The commands that the README and the pages of docs/ show.
#include <algorithm>
#include <sstream>

#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {
namespace {

/// These take seconds or minutes, so they are only parsed.
constexpr const char* kLongExamples[] = {"vida bench", ".mp4",      ".gif",         ".webm",
                                         "--sweep",    "8192x8192", "--turns 10000"};

/// These are answered before the parser sees them.
constexpr const char* kOnlyPrinting[] = {"--version", "--help", "--manual", "--complete"};

struct ShownCommand {
    std::string page;
    std::string line;
    /// On a line of its own in a block. One within a sentence may be only a fragment.
    bool whole = false;
};

std::vector<ShownCommand> commandsShownIn(const std::filesystem::path& page) {
    std::vector<ShownCommand> commands;
    const auto offer = [&](const std::string& line, bool whole) {
        if (line == "vida" || line.starts_with("vida "))
            commands.push_back({page.filename().string(), line, whole});
    };
    std::istringstream lines{must(readFile(page, 1 << 20))};
    bool inBlock = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```")) inBlock = !inBlock;
        if (inBlock) offer(line, true);
        std::istringstream parts{inBlock ? "" : line};
        for (std::string code; std::getline(parts, code, '`') && std::getline(parts, code, '`');)
            offer(code, false);
    }
    return commands;
}

std::vector<ShownCommand> shownCommands() {
    std::vector<ShownCommand> commands = commandsShownIn(sourcePath("README.md"));
    for (const auto& page : std::filesystem::directory_iterator{sourcePath("docs")})
        if (page.path().extension() == ".md")
            std::ranges::move(commandsShownIn(page), std::back_inserter(commands));
    return commands;
}

Arguments argumentsOf(const ShownCommand& command) {
    Arguments words = shellWords(command.line);
    words.erase(words.begin());
    // What is in brackets is optional.
    std::erase_if(words, [](const std::string& word) { return word.starts_with('['); });
    return words;
}

}  // namespace

TEST_CASE("the program knows every option and value that the manual shows") {
    const std::vector<ShownCommand> commands = shownCommands();
    REQUIRE(commands.size() > 50);
    for (const ShownCommand& command : commands) {
        CAPTURE(command.page, command.line);
        Arguments arguments = argumentsOf(command);
        if (std::ranges::find_first_of(arguments, kOnlyPrinting) != arguments.end()) {
            CHECK(vida(arguments).status == 0);
            continue;
        }
        if (!command.whole && !arguments.empty() && arguments.back() == "-o")
            arguments.emplace_back("a.png");
        // The parser reads all the rest before it complains of this, and then nothing runs.
        arguments.insert(arguments.end(), {"--surplus", "--lang", "en"});
        CHECK_THAT(vida(arguments).err, contains("argument was not expected: --surplus;"));
    }
}

TEST_CASE("the manual's quick examples run, in order") {
    const ScratchFolder home;
    int succeeded = 0;
    for (const ShownCommand& command : shownCommands()) {
        const auto mentions = [&](const char* part) {
            return command.line.find(part) != std::string::npos;
        };
        if (!command.whole || std::ranges::any_of(kLongExamples, mentions)) continue;
        const Finished finished = run(vidaCommand(home, argumentsOf(command)));
        CAPTURE(command.page, command.line, finished.err);
        if (finished.status == 0)
            ++succeeded;
        else
            CHECK_THAT(finished.err, contains("without a display"));
    }
    CHECK(succeeded >= 12);
}

}  // namespace vida::test
