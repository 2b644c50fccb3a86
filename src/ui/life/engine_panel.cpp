// Which engine runs and why, and the check against the reference.
#include "base/translation.hpp"
#include "ui/life/context.hpp"
#include "ui/life/translated_options.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

class EnginePanel final : public LifePanel {
public:
    explicit EnginePanel(LifeContext& life) : LifePanel{life} {
        for (const life::EngineType& type : life::engineTypes()) {
            if (!type.available(life_.shell.resources)) continue;
            engines_.push_back({std::string{type.name}, std::string{type.name}, type.summary});
        }
    }

    void addActions(std::vector<Action>& actions) override {
        for (std::size_t i = 0; i < engines_.size(); ++i)
            actions.push_back({.id = "engine/" + engines_[i].id,
                               .label = [this, i] { return tr("Engine: {}", engines_[i].label); },
                               .run = [this, i] { pick(i); },
                               .detail = std::string{engines_[i].tip}});
        actions.push_back({.id = "verify",
                           .label = translatable("Verify the engine"),
                           .run = [this] { verify(); },
                           .detail = std::string{kVerifyTip}});
        actions.push_back(section_.revealAction());
    }

    void drawPanel() override {
        const bool open = section_.draw(status_.engineName);
        landmark("running engine", status_.engineName);
        if (!open) return;

        ImGui::SetNextItemWidth(-em(6.4F));
        if (const int picked = choice("engine", status_.engineChoice, translated(engines_),
                                      tr("What steps the cells. All give the same result."));
            picked >= 0)
            pick(picked);
        ImGui::SameLine();
        ImGui::BeginDisabled(status_.verifying);
        if (button("verify",
                   status_.verifying ? tr("Checking…") : withIcon(ICON_CHECK, tr("Verify")),
                   tr(kVerifyTip), "", ImGui::GetContentRegionAvail().x))
            verify();
        ImGui::EndDisabled();

        wrappedText(tr("{} Driver: {}.", tr(status_.engineReason),
                       life_.shell.device.capabilities().renderer));
        const Size size = status_.topology.size;
        if (const double rate =
                status_.measuredSpeed * static_cast<double>(size.width * size.height);
            rate > 0)
            wrappedText(tr("{} cell updates a second.", formatAmount(rate)));
    }

private:
    static constexpr const char* kVerifyTip =
        translatable("Take a few generations, and check every cell against the plain CPU engine");

    void pick(std::size_t index) { life_.send(life::SetEngine{std::string{engines_[index].id}}); }
    void verify() {
        if (!status_.verifying) life_.send(life::Verify{life_.navigator.camera().centre.cell});
    }

    Section section_{"Engine", translatable("Engine"),
                     translatable("What steps the cells, and a check that it is right"), false};
    std::vector<Option> engines_{{std::string{life::kAutoEngine}, "auto",
                                  translatable("The quickest for this machine, rule and field")}};
};

}  // namespace

std::unique_ptr<Panel> makeEnginePanel(LifeContext& life) {
    return std::make_unique<EnginePanel>(life);
}

}  // namespace vida::ui
