#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "support/process.hpp"

namespace vida::test {

using Arguments = std::vector<std::string>;

/// The command line that runs the built program with no display, with `home` as its working folder
/// and all of its user folders, and failing on any OpenGL error. `settings` are like "NAME=value".
Arguments vidaCommand(const ScratchFolder& home, const Arguments& arguments,
                      const Arguments& settings = {});

/// `command` with `front` before it, such as a program that sets a limit and then runs it.
Arguments prefixed(Arguments front, const Arguments& command);

/// Splits a line at spaces, but not within double quotes, and drops a # comment.
Arguments shellWords(const std::string& line);

/// A file or folder of the source tree.
std::filesystem::path sourcePath(std::string_view relative);

/// Runs it to the end, in a home of its own.
Finished vida(const Arguments& arguments, const Arguments& settings = {},
              std::string_view input = {});

/// Strict JSON as a table from paths ("bbox/x", "engines/0") to values. Strings lose their quotes,
/// numbers keep all their digits, and an array or object also has its number of members, under its
/// path and "#".
using JsonFields = std::map<std::string, std::string>;
JsonFields parseJson(const std::string& text);

/// Runs it with --json, and fails the test unless it succeeds.
JsonFields vidaJson(Arguments arguments, const Arguments& settings = {},
                    std::string_view input = {});

}  // namespace vida::test
