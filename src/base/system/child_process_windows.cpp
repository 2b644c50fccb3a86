#include "base/system/child_process.hpp"

#include <windows.h>
#include <algorithm>
#include <array>
#include <system_error>

namespace vida {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

namespace {

/// Inheritable, and deleted when the last handle to it closes.
OwnedHandle openScratchFile() {
    std::array<wchar_t, MAX_PATH + 1> folder{};
    std::array<wchar_t, MAX_PATH + 1> name{};
    if (GetTempPathW(folder.size(), folder.data()) == 0 ||
        GetTempFileNameW(folder.data(), L"vid", 0, name.data()) == 0)
        return nullptr;
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    HANDLE file = CreateFileW(name.data(), GENERIC_READ | GENERIC_WRITE, 0, &inherited,
                              CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    return OwnedHandle{file == INVALID_HANDLE_VALUE ? nullptr : file};
}

std::string contentsOf(HANDLE file) {
    SetFilePointer(file, 0, nullptr, FILE_BEGIN);
    std::string bytes(std::min<std::size_t>(GetFileSize(file, nullptr), ChildProcess::kMaxOutput),
                      '\0');
    DWORD got = 0;
    ReadFile(file, bytes.data(), bytes.size(), &got, nullptr);
    bytes.resize(got);
    return bytes;
}

/// The child's C library splits this again. Backslashes are special only before a quote.
std::string commandLine(const std::vector<std::string>& arguments) {
    std::string line;
    for (const std::string& argument : arguments) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char c : argument) {
            if (c == '"') line.append(backslashes + 1, '\\');
            backslashes = c == '\\' ? backslashes + 1 : 0;
            line += c;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

/// The child inherits these three handles and no others: one that another child held would keep a
/// pipe open. Returns the system's error code, or 0.
DWORD spawn(std::string line, std::array<HANDLE, 3> streams, DWORD flags, OwnedHandle& process) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXA startup{
        .StartupInfo = {.cb = sizeof startup,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = streams[0],
                        .hStdOutput = streams[1],
                        .hStdError = streams[2]},
        .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    if (InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) == 0)
        return GetLastError();
    PROCESS_INFORMATION started{};
    const bool ok =
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  streams.data(), sizeof streams, nullptr, nullptr) != 0 &&
        CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE,
                       EXTENDED_STARTUPINFO_PRESENT | flags, nullptr, nullptr, &startup.StartupInfo,
                       &started) != 0;
    const DWORD error = ok ? 0 : GetLastError();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    if (ok) CloseHandle(started.hThread);
    process.reset(started.hProcess);
    return error;
}

}  // namespace

struct ChildProcess::Handles {
    OwnedHandle process;
    OwnedHandle input;
    // Files, so that the child never waits for us to read.
    OwnedHandle output = openScratchFile();
    OwnedHandle errors = openScratchFile();
};

Result<ChildProcess> ChildProcess::start(const std::vector<std::string>& arguments,
                                         Interrupts interrupts) {
    const auto failure = [&](DWORD error) {
        return cannotStart(arguments[0], {static_cast<int>(error), std::system_category()});
    };
    ChildProcess child;
    Handles& handles = *child.handles_;
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (!handles.output || !handles.errors || CreatePipe(&reading, &writing, nullptr, 1 << 16) == 0)
        return failure(GetLastError());
    const OwnedHandle childsEnd{reading};
    handles.input.reset(writing);
    SetHandleInformation(reading, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    const DWORD error =
        spawn(commandLine(arguments), {reading, handles.output.get(), handles.errors.get()},
              interrupts == Interrupts::Withheld ? CREATE_NEW_PROCESS_GROUP : 0, handles.process);
    if (error != 0) return failure(error);
    return child;
}

ChildProcess::ChildProcess() : handles_{std::make_unique<Handles>()} {}
ChildProcess::ChildProcess(ChildProcess&& from) noexcept = default;

ChildProcess::~ChildProcess() {
    if (!handles_ || !handles_->process) return;
    TerminateProcess(handles_->process.get(), 1);
    WaitForSingleObject(handles_->process.get(), INFINITE);
}

bool ChildProcess::write(std::string_view bytes) const {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const DWORD part = std::min<std::size_t>(bytes.size(), 1 << 20);
        if (WriteFile(handles_->input.get(), bytes.data(), part, &written, nullptr) == 0)
            return false;
    }
    return true;
}

bool ChildProcess::ended() const {
    return !handles_->process || WaitForSingleObject(handles_->process.get(), 0) != WAIT_TIMEOUT;
}

ChildProcess::Ending ChildProcess::wait() {
    handles_->input.reset();
    if (handles_->process) {
        WaitForSingleObject(handles_->process.get(), INFINITE);
        DWORD status = 0;
        GetExitCodeProcess(handles_->process.get(), &status);
        status_ = static_cast<int>(status);
        handles_->process.reset();
    }
    return {status_, contentsOf(handles_->output.get()), contentsOf(handles_->errors.get())};
}

}  // namespace vida
