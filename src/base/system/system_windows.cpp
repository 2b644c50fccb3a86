#include "base/system/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#include <cstdio>
#include <cstdlib>

// It needs windows.h before it.
#include <psapi.h>

namespace vida {

// Arguments, variables and file names are UTF-8 already, through packaging/windows/vida.manifest.
void prepareProcess() {
    for (std::FILE* stream : {stdin, stdout}) _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0)
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    // Otherwise an ffmpeg.exe in the working folder would beat the one on the PATH.
    SetEnvironmentVariableA("NoDefaultCurrentDirectoryInExePath", "1");
    // Windows keeps the user's language elsewhere than in the environment.
    if (char code[9] = {};
        !environmentVariable("LANG") &&
        GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, code, sizeof code) != 0)
        _putenv_s("LANG", code);
}

// _isatty would say yes to NUL too.
bool standardErrorIsTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void ignoreBrokenPipes() {}

std::uint64_t physicalMemoryBytes() {
    MEMORYSTATUSEX status{.dwLength = sizeof status};
    return GlobalMemoryStatusEx(&status) != 0 ? status.ullTotalPhys : 0;
}

std::uint64_t peakMemoryBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

}  // namespace vida
