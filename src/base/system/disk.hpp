#pragma once

#include <cstdio>
#include <filesystem>

// What safe saving needs and the standard library lacks. A failure is null or false, with errno
// set.
namespace vida {

/// Opens a new file for writing, and fails if the name is taken.
std::FILE* createFile(const std::filesystem::path& path);
/// Opens a file in `folder` that vanishes with the process unless it is given a name. Only Linux
/// has them, and not on every file system.
std::FILE* createUnnamedFile(const std::filesystem::path& folder);
bool nameFile(std::FILE* unnamed, const std::filesystem::path& path);

bool mayWrite(const std::filesystem::path& path);
/// As far as the file system has them.
void setPermissions(std::FILE* file, std::filesystem::perms permissions);

/// Waits until what has been flushed would survive a power cut.
bool syncFile(std::FILE* file);
/// The same for the names in a folder, where the system offers it.
void syncFolder(const std::filesystem::path& folder);

}  // namespace vida
