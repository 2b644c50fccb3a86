#include <cstdlib>

#include "base/system/system.hpp"
#include "support/catch.hpp"

namespace vida::test {

TEST_CASE("an XDG folder counts only if its path is absolute") {
    const std::string variable = GENERATE("XDG_CONFIG_HOME", "XDG_CACHE_HOME");
    const std::string before = environmentVariable(variable.c_str()).value_or("");
    const auto folderWith = [&](const std::string& value) {
        setenv(variable.c_str(), value.c_str(), 1);
        return variable == "XDG_CONFIG_HOME" ? configFolder() : cacheFolder();
    };
    const std::filesystem::path usual = folderWith("");
    CHECK(folderWith("/somewhere") == "/somewhere/vida");
    CHECK(folderWith("somewhere") == usual);
    CHECK(folderWith("~/somewhere") == usual);
    folderWith(before);
}

}  // namespace vida::test
