#include <sstream>

#include "life/formats/library.hpp"
#include "life/rules/rule_text.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {
namespace {

/// The first word of each line of the answer, the first being "files" or "words".
Arguments completionsOf(Arguments words) {
    words.insert(words.begin(), "--complete");
    const Finished finished = vida(words);
    REQUIRE(finished.status == 0);
    Arguments offers;
    std::istringstream lines{finished.out};
    for (std::string line; std::getline(lines, line);)
        offers.push_back(line.substr(0, line.find('\t')));
    return offers;
}

}  // namespace

TEST_CASE("completion offers what may stand at the cursor") {
    const auto [words, offers] = GENERATE(table<Arguments, Arguments>({
        {{"ver"}, {"files", "verify"}},
        {{"--ver"}, {"words", "--version"}},
        {{"--paused", "ver"}, {"files"}},
        {{"info", ""}, {"words", "--json", "--lang", "--gpu", "--help"}},
        {{"run", "--mem"}, {"words", "--memory"}},
        {{"weasel", "--mem"}, {"words"}},
        {{"run", "--json", ""}, {"files"}},
        {{"run", "--seed", "1", ""}, {"files"}},
        {{"run", "a.rle", "x"}, {"words"}},
        {{"run", "-o", ""}, {"files"}},
        {{"run", "--seed", ""}, {"words"}},
        {{"run", "--edges", ""}, {"words", "wrap", "wall", "klein", "cross", "sphere", "infinite"}},
        {{"run", "--engine=h"}, {"words", "hashlife"}},
        {{"--rule", "HighL"}, {"words", "highlife"}},
        {{"--mode", "e"}, {"words", "ecosystem"}},
        {{"--theme", "em"}, {"words", "ember"}},
        {{"--color", "p"}, {"words", "plain", "period"}},
        {{"bench", "--suite", "al"}, {"words", "all"}},
        {{"ecosystem", "--scenario", "pred"}, {"words", "predators"}},
    }));
    CAPTURE(words);
    CHECK(completionsOf(words) == offers);
}

TEST_CASE("completion offers only rules, patterns and shows that vida knows") {
    const auto valuesAfter = [](const std::string& word) {
        const Arguments offers = completionsOf({word, ""});
        REQUIRE(offers.size() > 2);
        return Arguments{offers.begin() + 1, offers.end()};
    };
    for (const std::string& rule : valuesAfter("--rule")) must(life::parseRule(rule));
    for (const std::string& pattern : valuesAfter("--pattern")) must(life::findPattern(pattern));
    for (const std::string& show : valuesAfter("demo"))
        CHECK(vida({"demo", show, "--check"}).status == 0);
}

TEST_CASE("help that cannot be written is a failure, with its cause") {
    const ScratchFolder home;
    Arguments command = vidaCommand(home, {GENERATE("--help", "--version", "--manual")});
    command.insert(command.begin(), {"sh", "-c", "\"$@\" > /dev/full", "sh"});
    const Finished finished = run(command);
    CHECK(finished.status == 1);
    CHECK_THAT(finished.err, contains("standard output: No space left"));
}

}  // namespace vida::test
