#include "life/formats/tidying.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "life/formats/source.hpp"

namespace vida::life {
namespace {

constexpr char32_t kEndOfFileMark = 0x1a;  // DOS's Ctrl+Z.
constexpr char32_t kByteOrderMark = 0xfeff;
constexpr char32_t kReplacement = 0xfffd;
constexpr char32_t kUnicodeMinus = 0x2212;

/// Has no branch, so that loops over it become vector code.
bool needsTidying(char c) {
    const auto bit = [](bool holds) { return static_cast<unsigned>(holds); };
    return ((bit(static_cast<signed char>(c) < ' ') & bit(c != '\n')) | bit(c == '\\')) != 0;
}

char32_t plainFormOf(char32_t code) {
    if (code == 0x85 || code == 0x2028 || code == 0x2029) return '\n';
    return isBlank(code) ? ' ' : code;
}

/// Whether a line that starts so is a name, an author or a comment, which no reader looks into.
bool startsNote(std::string_view line) {
    if (line.starts_with('!') || line.starts_with("# ")) return true;
    return line.size() > 2 && line[0] == '#' && startsWithOneOf(line.substr(1), "CcDdNnOo") &&
           line[2] == ' ';
}

/// Builds the tidy text, a character at a time.
class Tidier {
public:
    Result<std::string> tidy(std::string_view rest) {
        text_.reserve(rest.size());
        while (!rest.empty()) {
            if (returns_ == 0 && !ended_) takePlainRun(rest);
            if (rest.empty()) break;
            const char32_t code = plainFormOf(takeCharacter(rest).code.value_or(kReplacement));
            if (code == 0 || code == kEndOfFileMark)
                ended_ = true;
            else if (code == '\r')
                ++returns_;
            else if (ended_ && code != '\n')
                return binaryData();
            else if (!isNoise(code, rest))
                append(code);
        }
        if (ended_ && text_.empty()) return binaryData();
        return std::move(text_);
    }

private:
    void takePlainRun(std::string_view& rest) {
        const std::string_view run{rest.begin(), std::ranges::find_if(rest, needsTidying)};
        if (run.empty()) return;
        if (const std::size_t end = run.rfind('\n'); end != run.npos)
            lineStart_ = text_.size() + end + 1;
        text_ += run;
        previous_ = static_cast<char32_t>(run.back());
        rest.remove_prefix(run.size());
    }

    void append(char32_t code) {
        if (code != '\n') text_.append(returns_, '\n');
        if (returns_ > 0) lineStart_ = text_.size();
        returns_ = 0;
        appendCharacter(text_, code);
        if (code == '\n') lineStart_ = text_.size();
        previous_ = code;
    }

    [[nodiscard]] bool inNote() const {
        constexpr std::size_t kLongestIndent = 64;
        const std::string_view line = std::string_view{text_}.substr(lineStart_, kLongestIndent);
        return returns_ == 0 &&
               startsNote(line.substr(std::min(line.find_first_not_of(" \t>"), line.size())));
    }

    [[nodiscard]] bool isNoise(char32_t code, std::string_view rest) const {
        if (code == '\\')
            return !inNote() && (rest.empty() || startsWithOneOf(rest, "$!*#_.-[]\r\n"));
        if (!isInvisible(code)) return false;
        // Joiners shape emoji and many scripts, but among cells they would only be in the way.
        const bool afterLetter = returns_ == 0 && previous_ > 0x7f && previous_ != kUnicodeMinus;
        return code == kByteOrderMark || previous_ == ' ' || !(afterLetter || inNote());
    }

    [[nodiscard]] tl::unexpected<Error> binaryData() const {
        return fail("line {} holds binary data", std::ranges::count(text_, '\n') + 1);
    }

    std::string text_;
    std::size_t lineStart_ = 0;
    char32_t previous_ = '\n';
    std::size_t returns_ = 0;  // Any number of CRs before an LF are one line end with it.
    bool ended_ = false;
};

}  // namespace

bool isTidy(std::string_view bytes) {
    // Blocks of a fixed size with no early exit, which compilers turn into vector code.
    constexpr std::size_t kBlock = 256;
    for (; bytes.size() >= kBlock; bytes.remove_prefix(kBlock)) {
        unsigned char found = 0;
        for (std::size_t i = 0; i < kBlock; ++i) found |= needsTidying(bytes[i]);
        if (found != 0) return false;
    }
    return std::ranges::none_of(bytes, needsTidying);
}

Result<std::string> tidied(std::string_view utf8) {
    return Tidier{}.tidy(utf8);
}

}  // namespace vida::life
