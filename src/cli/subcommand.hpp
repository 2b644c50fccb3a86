#pragma once

#include <memory>
#include <span>
#include <string>

#include "cli/environment.hpp"
#include "cli/options.hpp"

namespace vida::cli {

/// Each is a file in this folder and a row of the table in program.cpp.
class Subcommand {
public:
    virtual ~Subcommand() = default;

    /// What these reject ends the program with status 2.
    virtual void declare(Options& options) = 0;
    /// If so, it takes --gpu.
    [[nodiscard]] virtual bool usesOpenGl(const Options& declared) const {
        return declared.has("--engine");
    }
    /// An error ends the program with status 1.
    virtual Status run(Environment& environment) = 0;
};

std::unique_ptr<Subcommand> makeWindowCommand();
std::unique_ptr<Subcommand> makeRunCommand();
std::unique_ptr<Subcommand> makeVerifyCommand();
std::unique_ptr<Subcommand> makeRenderCommand();
std::unique_ptr<Subcommand> makeIdentifyCommand();
std::unique_ptr<Subcommand> makeSearchCommand();
std::unique_ptr<Subcommand> makeDemoCommand();
std::unique_ptr<Subcommand> makeBenchCommand();
std::unique_ptr<Subcommand> makePatternsCommand();
std::unique_ptr<Subcommand> makeInfoCommand();
std::unique_ptr<Subcommand> makeEcosystemCommand();
std::unique_ptr<Subcommand> makeWeaselCommand();
std::unique_ptr<Subcommand> makeLeniaCommand();

std::string_view version();

/// Takes the arguments after the program's name, and returns the exit status.
int runProgram(std::span<const std::string> arguments);

}  // namespace vida::cli
