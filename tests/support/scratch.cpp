#include "support/scratch.hpp"

#include <algorithm>
#include <random>

#include "base/files.hpp"
#include "support/catch.hpp"

namespace vida::test {

ScratchFolder::ScratchFolder()
    : path_{std::filesystem::temp_directory_path() /
            fmt::format("vida-test-{:08x}", std::random_device{}())} {
    std::filesystem::create_directory(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    must(writeFile(path_ / name, bytes));
    return file(name);
}

std::string ScratchFolder::read(std::string_view name) const {
    return must(readFile(path_ / name, std::size_t{1} << 30));
}

std::vector<std::string> ScratchFolder::names(std::string_view folder) const {
    std::vector<std::string> names;
    std::error_code missing;
    for (const auto& item : std::filesystem::directory_iterator{path_ / folder, missing})
        names.push_back(item.path().filename().string());
    std::ranges::sort(names);
    return names;
}

}  // namespace vida::test
