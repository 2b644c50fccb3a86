#include "ui/life/behaviour_words.hpp"

#include <vector>

#include "base/text.hpp"
#include "base/translation.hpp"

namespace vida::ui {

std::string behaviourInWords(std::string_view behaviour) {
    // "period 15" has the form "period #".
    std::string form;
    std::vector<std::int64_t> n;
    for (std::string_view rest = behaviour; !rest.empty();) {
        const std::string_view digits = rest.substr(0, rest.find_first_not_of("-0123456789"));
        const auto number = parseInteger(digits);
        if (number) n.push_back(*number);
        form += number ? '#' : rest.front();
        rest.remove_prefix(number ? digits.size() : 1);
    }
    if (behaviour.find('#') != behaviour.npos) return std::string{behaviour};
    if (form.ends_with("generation")) form += 's';

    if (form == "still") return trc("behaviour", "still");
    if (form == "period #") return tr("period {}", trNumber(n[0]));
    if (form == "dies at generation #") return tr("dies at generation {}", trNumber(n[0]));
    if (form == "doubles in # generations")
        return trn("doubles in {} generation", "doubles in {} generations", n[0]);
    if (form == "moves (#, #) in # generations")
        return trn("moves ({1}, {2}) in {0} generation", "moves ({1}, {2}) in {0} generations",
                   n[2], n[0], n[1]);
    if (form == "has # cells at generation #")
        return trn("has {} cell at generation {}", "has {} cells at generation {}", n[0],
                   trNumber(n[1]));
    if (form == "settles at generation # with # cells")
        return trn("settles at generation {1} with {0} cell",
                   "settles at generation {1} with {0} cells", n[1], trNumber(n[0]));
    if (form == "gains # cells every # generations")
        return trn("gains {} cell every {} generations", "gains {} cells every {} generations",
                   n[0], trNumber(n[1]));
    if (form == "gains # cells every # generations from generation #")
        return trn("gains {} cell every {} generations from generation {}",
                   "gains {} cells every {} generations from generation {}", n[0], trNumber(n[1]),
                   trNumber(n[2]));
    return std::string{behaviour};
}

}  // namespace vida::ui
