// The list of species, vida's own and those of an opened catalogue, and their lines of the palette.
#include <algorithm>

#include "base/text.hpp"
#include "ui/lenia/context.hpp"
#include "ui/lenia/lenia_mode.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using StartCreature = std::function<void(const lenia::Creature&)>;

/// What there is to see, for those of vida's own that have something particular.
const char* habitOf(const lenia::Creature& creature) {
    constexpr std::pair<std::string_view, const char*> kHabits[] = {
        {"Orbium", translatable("The classic glider, which swims in a straight line.")},
        {"Gyrorbium", translatable("It swims in tight circles.")},
        {"Scutium", translatable("A thick shield that glides slowly.")},
        {"Paraptera", translatable("A wide wing with a hollow.")},
        {"Circium", translatable("It stays in place and pulses.")},
        {"Kronium", translatable("A slow swimmer with a kernel of two rings.")},
        {"Hydrogeminium", translatable("A large swimmer with a kernel of three rings.")},
    };
    if (creature.rule.smoothLife) return tr("Rafler's SmoothLife, which starts from noise.");
    for (const auto& [genus, habit] : kHabits)
        if (creature.name.starts_with(genus)) return tr(habit);
    return tr("Start a new world with this species.");
}

void addSpeciesItems(std::string_view prefix, const lenia::Catalogue& catalogue,
                     const StartCreature& start, std::vector<PaletteItem>& items) {
    for (std::size_t index = 0; index < catalogue.creatures.size(); ++index) {
        const lenia::Creature& creature = catalogue.creatures[index];
        items.push_back({.id = fmt::format("{}/{}", prefix, index),
                         .words = {printable(creature.name), "Lenia " + creature.code},
                         .kind = PaletteItem::Kind::Pattern,
                         .aside = "Lenia",
                         .detail = habitOf(creature),
                         .run = [start, &creature](bool /*shift*/) { start(creature); }});
    }
}

class LeniaSpeciesPanel final : public LeniaPanel {
public:
    using LeniaPanel::LeniaPanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back(
            {"next species", translatable("The next species"), {"S"}, [this] { shift(1); }});
        actions.push_back({"previous species", translatable("The previous species"), {"A"}, [this] {
                               shift(-1);
                           }});
    }

    void addPaletteItems(std::string_view query, std::vector<PaletteItem>& items) override {
        if (query.empty()) return;
        // The items refer to the opened catalogue, so they keep it alive.
        const auto opened = lenia_.status().catalogue;
        const auto start = [this, opened](const lenia::Creature& creature) {
            lenia_.start(creature);
        };
        addSpeciesItems("species", lenia::builtInSpecies(), start, items);
        if (opened) addSpeciesItems("opened species", *opened, start, items);
    }

    void drawPanel() override {
        ImGui::Separator();
        caption(tr("Species"));
        const std::string& name = lenia_.world().name;
        if (!beginList("species", name.empty() ? tr("Your own") : printable(name),
                       tr("Start a new world with a creature and its rule"),
                       ImGuiComboFlags_HeightLarge))
            return;
        const std::vector<const lenia::Creature*> creatures = all();
        const std::ptrdiff_t current = indexIn(creatures);
        for (std::ptrdiff_t index = 0; index < std::ssize(creatures); ++index) {
            if (index == std::ssize(lenia::builtInSpecies().creatures)) ImGui::Separator();
            const lenia::Creature& creature = *creatures[index];
            if (listRow(fmt::format("species/{}", index), creature.name, printable(creature.name),
                        index == current, habitOf(creature)))
                pick(creatures, index);
        }
        ImGui::EndCombo();
    }

private:
    [[nodiscard]] std::vector<const lenia::Creature*> all() const {
        std::vector<const lenia::Creature*> creatures;
        for (const lenia::Catalogue* catalogue :
             {&lenia::builtInSpecies(), lenia_.status().catalogue.get()}) {
            if (catalogue == nullptr) continue;
            for (const lenia::Creature& creature : catalogue->creatures)
                creatures.push_back(&creature);
        }
        return creatures;
    }

    /// Names are not unique, so the one that was last picked has the first claim. -1 if none has
    /// it.
    [[nodiscard]] std::ptrdiff_t indexIn(
        const std::vector<const lenia::Creature*>& creatures) const {
        const auto matches = [this](const lenia::Creature* creature) {
            return creature->name == lenia_.world().name;
        };
        if (picked_ < std::ssize(creatures) && matches(creatures[picked_])) return picked_;
        const auto found = std::ranges::find_if(creatures, matches);
        return found == creatures.end() ? -1 : found - creatures.begin();
    }

    void pick(const std::vector<const lenia::Creature*>& creatures, std::ptrdiff_t index) {
        picked_ = index;
        lenia_.start(*creatures[index]);
    }

    void shift(int by) {
        const std::vector<const lenia::Creature*> creatures = all();
        // A second press builds on the first, even if the world has yet to answer.
        const std::ptrdiff_t from = lenia_.link.caughtUp() ? indexIn(creatures) : picked_;
        pick(creatures, floorMod(from + by, std::ssize(creatures)));
    }

    std::ptrdiff_t picked_ = 0;
};

}  // namespace

void previewLeniaPaletteItems(std::string_view query, std::vector<PaletteItem>& items) {
    if (!query.empty()) addSpeciesItems("species", lenia::builtInSpecies(), {}, items);
}

std::unique_ptr<LeniaPanel> makeLeniaSpeciesPanel(LeniaContext& context) {
    return std::make_unique<LeniaSpeciesPanel>(context);
}

}  // namespace vida::ui
