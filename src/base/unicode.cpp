#include "base/unicode.hpp"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unorm2.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>
#include <algorithm>
#include <array>
#include <memory>
#include <span>

#include "base/text.hpp"

namespace vida {
namespace {

using Converter = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

std::int32_t lengthOf(std::string_view text) {
    return static_cast<std::int32_t>(text.size());
}

/// The Unicode encoding that ICU finds in the bytes; empty if it finds none. Its guesses among the
/// older encodings go by the statistics of prose, which rows of cells defeat.
std::string unicodeEncodingOf(std::string_view bytes, std::size_t firstUnusual) {
    UErrorCode status = U_ZERO_ERROR;
    if (const char* marked =
            ucnv_detectUnicodeSignature(bytes.data(), lengthOf(bytes), nullptr, &status))
        return marked;

    // The detector reads all that it is given many times over, so it gets the part that tells.
    constexpr std::size_t kPage = 4096;
    const std::string_view sample = bytes.substr(firstUnusual / kPage * kPage, 16 * kPage);
    const std::unique_ptr<UCharsetDetector, decltype(&ucsdet_close)> detector{ucsdet_open(&status),
                                                                              ucsdet_close};
    ucsdet_setText(detector.get(), sample.data(), lengthOf(sample), &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.get(), &count, &status);
    constexpr int kLeastConfidence = 25;  // Any bytes at all may earn less.
    for (const UCharsetMatch* match : std::span{matches, static_cast<std::size_t>(count)}) {
        const std::string_view name = ucsdet_getName(match, &status);
        if ((name == "UTF-8" || name.starts_with("UTF-16")) &&
            ucsdet_getConfidence(match, &status) >= kLeastConfidence)
            return std::string{name};
    }
    return {};
}

Result<std::string> convertedToUtf8(std::string_view bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const Converter from{ucnv_open(encoding.c_str(), &status), ucnv_close};
    const Converter to{ucnv_open("UTF-8", &status), ucnv_close};
    if (U_FAILURE(status)) return fail("ICU cannot read {}: {}", encoding, u_errorName(status));

    // A shell adds a line end of one byte to text of any width.
    const std::size_t stray = bytes.size() % ucnv_getMinCharSize(from.get());
    if (stray > 0 && bytes.substr(bytes.size() - stray) != "\n")
        return fail("its UTF-16 or UTF-32 text is cut short");
    bytes.remove_suffix(stray);

    std::string text;
    std::array<char, 16384> chunk{};
    std::array<UChar, 1024> pivot{};
    UChar* pivotRead = pivot.data();
    UChar* pivotWritten = pivot.data();
    const char* next = bytes.data();
    do {
        status = U_ZERO_ERROR;
        char* written = chunk.data();
        ucnv_convertEx(to.get(), from.get(), &written, chunk.data() + chunk.size(), &next,
                       bytes.data() + bytes.size(), pivot.data(), &pivotRead, &pivotWritten,
                       pivot.data() + pivot.size(), /*reset=*/false, /*flush=*/true, &status);
        text.append(chunk.data(), written);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    if (U_FAILURE(status)) return fail("its {} text is damaged: {}", encoding, u_errorName(status));
    return text;
}

void appendFolded(std::string& key, UChar32 code) {
    if (u_isalnum(code) || u_charType(code) == U_OTHER_SYMBOL)
        appendCharacter(key, u_foldCase(code, U_FOLD_CASE_DEFAULT));
}

/// Decomposing parts a letter from its accents, which are no letters and so fall away.
void appendDecomposed(std::string& key, UChar32 code) {
    UErrorCode status = U_ZERO_ERROR;
    std::array<UChar, 32> parts{};
    const std::int32_t length = unorm2_getDecomposition(unorm2_getNFKDInstance(&status), code,
                                                        parts.data(), parts.size(), &status);
    if (length <= 0 || U_FAILURE(status)) return appendFolded(key, code);
    for (std::int32_t i = 0; i < length;) {
        U16_NEXT(parts, i, length, code);
        appendFolded(key, code);
    }
}

}  // namespace

Character takeCharacter(std::string_view& text) {
    const std::string_view start = text.substr(0, U8_MAX_LENGTH);
    std::int32_t used = 0;
    UChar32 code = 0;
    U8_NEXT(start, used, lengthOf(start), code);
    text.remove_prefix(used);
    return {start.substr(0, used), code < 0 ? std::nullopt : std::optional<char32_t>{code}};
}

void appendCharacter(std::string& text, char32_t code) {
    std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
    std::int32_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, code);
    text.append(bytes.begin(), bytes.begin() + length);
}

bool isControl(char32_t code) {
    return u_charType(static_cast<UChar32>(code)) == U_CONTROL_CHAR;
}

bool isBlank(char32_t code) {
    return u_charType(static_cast<UChar32>(code)) == U_SPACE_SEPARATOR;
}

bool isInvisible(char32_t code) {
    return u_hasBinaryProperty(static_cast<UChar32>(code), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

std::string foldedForSearch(std::string_view text) {
    std::string key;
    while (!text.empty()) {
        const Character character = takeCharacter(text);
        const char first = character.bytes.front();
        if (isLetter(first) || isDigit(first))
            key += toLower(first);
        else if (character.code)
            appendDecomposed(key, static_cast<UChar32>(*character.code));
    }
    return key;
}

std::string withAccentsJoined(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const UNormalizer2* composer = unorm2_getNFCInstance(&status);
    std::string joined;
    std::size_t lastStart = 0;
    UChar32 last = -1;
    while (!text.empty()) {
        const Character character = takeCharacter(text);
        const UChar32 code = character.code ? static_cast<UChar32>(*character.code) : -1;
        if (const UChar32 both = unorm2_composePair(composer, last, code); both >= 0) {
            joined.resize(lastStart);
            appendCharacter(joined, last = both);
            continue;
        }
        lastStart = joined.size();
        last = code;
        joined += character.bytes;
    }
    return joined;
}

Result<DecodedText> decodeText(std::string_view bytes) {
    const auto unusual =
        std::ranges::find_if(bytes, [](char c) { return static_cast<signed char>(c) <= 0; });
    if (unusual == bytes.end()) return DecodedText{std::string{bytes}};
    const std::string encoding = unicodeEncodingOf(bytes, unusual - bytes.begin());
    VIDA_TRY(std::string text,
             convertedToUtf8(bytes, encoding.empty() ? "windows-1252" : encoding));
    const bool guessed = encoding.empty() && text != bytes;
    return DecodedText{std::move(text), guessed};
}

}  // namespace vida
