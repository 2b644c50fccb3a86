#include <algorithm>
#include <new>
#include <stdexcept>
#include <system_error>

#include "base/error_cause.hpp"
#include "base/translation.hpp"
#include "cli/language_flag.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "cli/usage.hpp"
#include "window/gpus.hpp"

namespace vida::cli {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;

struct SubcommandType {
    std::string_view name;
    const char* summary;
    std::unique_ptr<Subcommand> (*make)();
};

constexpr SubcommandType kWindow{
    "", translatable("vida, a GPU Game of Life visualizer. With no command, it opens the window."),
    makeWindowCommand};

constexpr SubcommandType kSubcommands[] = {
    {"run", translatable("Step a pattern with no window, then report or save it"), makeRunCommand},
    {"verify", translatable("Check the engines against the reference"), makeVerifyCommand},
    {"identify", translatable("Say what becomes of a pattern, and count its objects"),
     makeIdentifyCommand},
    {"search", translatable("Run many random soups, and count what they leave"), makeSearchCommand},
    {"render", translatable("Draw a pattern into a picture or a video"), makeRenderCommand},
    {"demo", translatable("Play a show, full screen or into a video"), makeDemoCommand},
    {"bench", translatable("Time the engines beside Golly"), makeBenchCommand},
    {"patterns", translatable("List the pattern library"), makePatternsCommand},
    {"info", translatable("Show the version, the graphics devices and the engines"),
     makeInfoCommand},
    {"ecosystem", translatable("Run cells that move, eat and evolve, with no window"),
     makeEcosystemCommand},
    {"weasel", translatable("Run Dawkins' demonstration of cumulative selection"),
     makeWeaselCommand},
    {"lenia", translatable("Run Lenia or SmoothLife with no window"), makeLeniaCommand},
};

std::string subcommandList() {
    std::string list = tr("Commands (each takes --help):");
    for (const SubcommandType& type : kSubcommands)
        list += fmt::format("\n  {:<11} {}", type.name, tr(type.summary));
    return list;
}

/// A command with all of its options declared.
struct DeclaredCommand {
    std::unique_ptr<Subcommand> subcommand;
    std::uint64_t memoryMebibytes = life::EngineResources{}.memoryBytes >> 20;
    std::optional<std::uint64_t> gpu;
    Options options;

    explicit DeclaredCommand(const SubcommandType& type)
        : subcommand{type.make()},
          options{Usage{type.name}.title(), tr(type.summary),
                  type.name.empty() ? subcommandList() : ""} {
        subcommand->declare(options);
        declareLanguage(options);
        if (subcommand->usesOpenGl(options)) {
            options.value("--gpu", "N", gpu, wholeNumber(),
                          tr("The graphics device, by its number in 'vida info'"));
        }
        if (!options.has("--engine")) return;
        options.group(tr("World"));
        options.value("--memory", "MIB", memoryMebibytes, wholeNumber(1, SIZE_MAX >> 21),
                      tr("The memory cap on the infinite plane (default {})", memoryMebibytes));
    }
};

std::vector<Usage> allUsages() {
    const auto usageOf = [](const SubcommandType& type) {
        return Usage{type.name, tr(type.summary), DeclaredCommand{type}.options.declared()};
    };
    std::vector<Usage> usages{usageOf(kWindow)};
    for (const SubcommandType& type : kSubcommands) usages.push_back(usageOf(type));
    return usages;
}

std::vector<Usage> englishUsages() {
    const InEnglish english;
    return allUsages();
}

/// The answer, if the arguments only ask about the program itself.
std::optional<std::string> aboutProgram(std::span<const std::string> arguments) {
    if (arguments.empty()) return std::nullopt;
    if (arguments[0] == "--complete")
        return completions(allUsages(), englishUsages(), arguments.subspan(1));
    if (arguments.size() > 1) return std::nullopt;
    if (arguments[0] == "--version") return fmt::format("vida {}", version());
    if (arguments[0] == "--manual") return manualPage(englishUsages());
    return std::nullopt;
}

Status runSubcommand(const DeclaredCommand& command) {
    try {
        if (command.gpu) VIDA_CHECK(window::chooseGpu(*command.gpu));
        Environment environment;
        environment.resources.memoryBytes = command.memoryMebibytes << 20;
        VIDA_CHECK(command.subcommand->run(environment));
        VIDA_CHECK(environment.checkGraphics());
    } catch (const std::bad_alloc&) {
        return fail("out of memory; use a smaller size");
    } catch (const std::length_error&) {
        return fail("out of memory; use a smaller size");
    } catch (const std::system_error& error) {
        return fail("the system refused: {}", error.what());
    }
    return {};
}

int dispatch(std::span<const std::string> given) {
    const Result<std::vector<std::string>> rest = takeLanguage(given);
    if (!rest) {
        tell(rest.error().message);
        return kWrongUsage;
    }
    const std::span<const std::string> arguments = *rest;
    if (const auto answer = aboutProgram(arguments)) {
        print(*answer);
        return 0;
    }
    const auto* named = arguments.empty()
                            ? std::end(kSubcommands)
                            : std::ranges::find(kSubcommands, arguments[0], &SubcommandType::name);
    const bool isWindow = named == std::end(kSubcommands);
    DeclaredCommand command{isWindow ? kWindow : *named};
    const auto help = command.options.parse(arguments.subspan(isWindow ? 0 : 1));
    if (!help) {
        tell(help.error().message);
        return kWrongUsage;
    }
    if (*help) {
        print(**help);
        return 0;
    }
    for (const std::string& warning : command.options.warnings()) tell(warning);
    const Status status = runSubcommand(command);
    if (!status) tell(status.error().message);
    return status ? 0 : kFailed;
}

}  // namespace

int runProgram(std::span<const std::string> arguments) {
    const int status = dispatch(arguments);
    const std::error_code error = outputError();
    if (status != 0 || !error) return status;
    // A reader such as `head` that has seen enough needs no message.
    if (error != std::errc::broken_pipe)
        tell(tr("cannot write to standard output: {}", causeOf(error)));
    return kFailed;
}

}  // namespace vida::cli
