#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

// This header and disk.hpp are the bottom of the program: any layer may include them.
namespace vida {

/// Called first, before any thread starts. Makes the standard streams carry bytes unchanged and a
/// terminal read them as UTF-8 with escape codes, and gives a software OpenGL driver enough
/// threads.
void prepareProcess();

/// Nothing if it is unset or empty.
std::optional<std::string> environmentVariable(const char* name);

/// Empty if the user has none.
std::filesystem::path homeFolder();
/// vida's own folders in the user's account, which may not exist yet. Empty if there is no account
/// folder.
std::filesystem::path configFolder();
std::filesystem::path cacheFolder();

bool standardErrorIsTerminal();

/// From now on Ctrl+C, a request to terminate or a closed terminal only sets this flag. Another,
/// a second or more after the first, ends the process.
const std::atomic<bool>& catchInterrupts();
/// Makes writing to a closed pipe, or past the limit on a file's size, an error instead of the end
/// of the process.
void ignoreBrokenPipes();

/// The machine's memory, and the most that the process has held; 0 where the system does not say.
std::uint64_t physicalMemoryBytes();
std::uint64_t peakMemoryBytes();

}  // namespace vida
