#pragma once

#include <fmt/core.h>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace vida {

/// One language's translations, and its way with numbers.
class MessageCatalogue {
public:
    struct Message {
        /// Empty unless it has plural forms.
        std::string englishPlural;
        std::vector<std::string> forms;
    };
    /// By their English. That of a message with a context is the context, '\4' and the English.
    using Messages = std::map<std::string, Message, std::less<>>;

    /// English.
    MessageCatalogue() = default;
    /// From a gettext .po file as gettext's tools write it. Fuzzy and empty entries are left out.
    explicit MessageCatalogue(std::string_view po);

    /// The value of a field of the file's header, such as "Language"; empty if there is none.
    [[nodiscard]] std::string header(std::string_view field) const;
    [[nodiscard]] const Messages& messages() const { return messages_; }
    /// Null if there is no translation.
    [[nodiscard]] const std::string* find(std::string_view english) const;

    /// "1,234.5" with this language's marks.
    [[nodiscard]] std::string figures(std::string_view english) const;
    /// Bit i of `reals` says that argument i takes the decimal mark. A translation that does not
    /// suit the arguments gives way to the English.
    [[nodiscard]] std::string format(std::string_view english, fmt::format_args args,
                                     unsigned reals) const;
    /// `figure` is written with this language's marks, and chooses the form.
    [[nodiscard]] std::string formatPlural(std::string_view one, std::string_view many,
                                           std::string_view figure, fmt::format_args args,
                                           unsigned reals) const;

private:
    [[nodiscard]] std::string fill(std::string_view pattern, fmt::format_args args,
                                   unsigned reals) const;
    [[nodiscard]] std::string fillEither(const std::string* translation, std::string_view english,
                                         fmt::format_args args, unsigned reals) const;

    Messages messages_;
    std::string header_;
    std::string pluralRule_ = "n != 1";
    std::string thousandsMark_ = ",";
    std::string decimalMark_ = ".";
};

/// A piece of a format of fmt: plain text, or one replacement field.
struct FormatPiece {
    /// A field has all of its arguments numbered: "{0:.{1}f}".
    std::string text;
    /// -1 for plain text.
    int argument = -1;
};
std::vector<FormatPiece> piecesOfFormat(std::string_view pattern);

}  // namespace vida
