#include <utility>

#include "life/formats/library.hpp"
#include "life/rules/rule_text.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life {

TEST_CASE("patterns go by the names that Spanish and Catalan classrooms use") {
    const std::pair<const char*, const char*> names[] = {
        {"bloque", "block"},
        {"bloc", "block"},
        {"doble bloque", "bi-block"},
        {"colmena", "beehive"},
        {"rusc", "beehive"},
        {"barco", "ship"},
        {"depredador", "eater"},
        {"intermitent", "blinker"},
        {"gripau", "toad"},
        {"far", "beacon"},
        {"púlsar", "pulsar"},
        {"pentadecatló", "pentadecathlon"},
        {"deslizador", "glider"},
        {"planador", "glider"},
        {"astronave", "lwss"},
        {"nau lleugera", "lwss"},
        {"pistola de Gosper", "gosper-gun"},
        {"canó de planadors de Gosper", "gosper-gun"},
        {"CANO DE PLANADORS DE GOSPER", "gosper-gun"},
        {"pentomí R", "r-pentomino"},
        {"gla", "acorn"},
        {"dura de pelar", "diehard"}};
    const std::vector<LibraryEntry> library = builtInLibrary();
    for (const auto& pair : names) {
        INFO(pair.first);
        CHECK(test::must(findPattern(pair.first)).description.name ==
              test::must(findPattern(pair.second)).description.name);
        CHECK(library[searchLibrary(library, pair.first).at(0)].name == pair.second);
    }
}

TEST_CASE("rules go by the names that Spanish and Catalan classrooms use") {
    const std::pair<const char*, const char*> names[] = {{"Llavors", "B2/S"},
                                                         {"Laberint", "B3/S12345"},
                                                         {"Amebas", "1358/357"},
                                                         {"Mancha de tinta", "235678/3678"},
                                                         {"Larga Vida", "51/346"},
                                                         {"llarga vida", "B346/S15"},
                                                         {"Long Life", "B345/S5"},
                                                         {"dia y noche", "B3678/S34678"},
                                                         {"DÍA Y NOCHE", "B3678/S34678"}};
    for (const auto& pair : names) {
        INFO(pair.first);
        CHECK(toString(test::rule(pair.first)) == toString(test::rule(pair.second)));
    }
}

}  // namespace vida::life
