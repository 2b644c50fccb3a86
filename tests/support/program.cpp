#include "support/program.hpp"

#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/catch.hpp"

namespace vida::test {
namespace {

/// Reads events instead of a tree, which would round integers past 64 bits.
class JsonFlattener final : public nlohmann::json::json_sax_t {
public:
    JsonFields fields;

    bool null() override { return put("null"); }
    bool boolean(bool value) override { return put(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return put(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return put(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return put(text); }
    bool string(string_t& value) override { return put(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        open_.back().key = name;
        return true;
    }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

private:
    struct Container {
        std::string prefix;
        std::optional<std::string> key;
        int members = 0;
    };

    std::string nextPath() {
        if (open_.empty()) return "";
        Container& parent = open_.back();
        return parent.prefix + parent.key.value_or(std::to_string(parent.members++));
    }
    bool put(const std::string& value) { return fields.emplace(nextPath(), value).second; }
    bool open() {
        open_.push_back({open_.empty() ? "" : nextPath() + "/"});
        return true;
    }
    bool close() {
        fields[open_.back().prefix + "#"] = std::to_string(open_.back().members);
        open_.pop_back();
        return true;
    }

    std::vector<Container> open_;
};

}  // namespace

Arguments vidaCommand(const ScratchFolder& home, const Arguments& arguments,
                      const Arguments& settings) {
    // Compiled shaders are shared between tests, which saves most of their time.
    const std::string shaderCache =
        (std::filesystem::path{VIDA_PROGRAM}.parent_path() / "shader-cache").string();
    Arguments command{"env",
                      "-C",
                      home.path().string(),
                      "-u",
                      "DISPLAY",
                      "-u",
                      "WAYLAND_DISPLAY",
                      "HOME=" + home.path().string(),
                      "XDG_CONFIG_HOME=" + home.file("config"),
                      "XDG_CACHE_HOME=" + home.file("cache"),
                      "XDG_STATE_HOME=" + home.file("state"),
                      "XDG_DATA_HOME=" + home.file("data"),
                      "MESA_SHADER_CACHE_DIR=" + shaderCache,
                      "LANGUAGE=en",
                      "VIDA_GL_DEBUG=1"};
    command.insert(command.end(), settings.begin(), settings.end());
    command.emplace_back(VIDA_PROGRAM);
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

Arguments prefixed(Arguments front, const Arguments& command) {
    front.insert(front.end(), command.begin(), command.end());
    return front;
}

Arguments shellWords(const std::string& line) {
    Arguments words;
    std::istringstream stream{line};
    for (std::string word; (stream >> std::ws).peek() != '#' && stream >> std::quoted(word);)
        words.push_back(word);
    return words;
}

std::filesystem::path sourcePath(std::string_view relative) {
    return std::filesystem::path{VIDA_SOURCE_DIR} / relative;
}

Finished vida(const Arguments& arguments, const Arguments& settings, std::string_view input) {
    const ScratchFolder home;
    return run(vidaCommand(home, arguments, settings), input);
}

JsonFields parseJson(const std::string& text) {
    JsonFlattener reader;
    if (!nlohmann::json::sax_parse(text, &reader)) FAIL("not JSON: " << text);
    return reader.fields;
}

JsonFields vidaJson(Arguments arguments, const Arguments& settings, std::string_view input) {
    arguments.emplace_back("--json");
    const Finished finished = vida(arguments, settings, input);
    if (finished.status != 0) FAIL("exit status " << finished.status << ": " << finished.err);
    return parseJson(finished.out);
}

}  // namespace vida::test
