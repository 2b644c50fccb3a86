#include "show/director.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>

#include "show/rehearsal.hpp"
#include "simulation/background_job.hpp"

namespace vida::show {
namespace {

constexpr std::string_view kStageThemes[] = {"night", "ember", "moss", "colour-blind"};
constexpr std::size_t kKindsKeptApart = 3;
constexpr std::size_t kThemesKeptApart = 2;
constexpr double kShortestScene = 2 * kMoveSeconds;

/// Whether it is costly to rehearse or to open.
bool isHeavy(const Act& act) {
    return act.field.height > 2000 || act.filming == Filming::Diving ||
           act.rules.starts_with('R') || act.cells.kind == FirstCells::Kind::OtherWorld;
}

/// The first scene is the only one that the audience has to wait for.
bool canOpenShow(const Act& act) {
    return !isHeavy(act) && act.filming != Filming::Tilted;
}

/// Seeds take the acts in turn, so that no two near each other open alike.
std::size_t openingActOf(std::uint64_t seed) {
    std::vector<std::size_t> acts;
    for (std::size_t index = 0; index < repertoire().size(); ++index)
        if (canOpenShow(repertoire()[index])) acts.push_back(index);
    // The repertoire is in the order of its kinds.
    std::ranges::sort(acts, {}, mix64);
    return acts[seed % acts.size()];
}

template <class Value>
void rememberLast(std::vector<Value>& last, Value value, std::size_t most) {
    last.insert(last.begin(), std::move(value));
    if (last.size() > most) last.pop_back();
}

class SceneSupply {
public:
    explicit SceneSupply(std::uint64_t seed) : director_{seed} {}

    /// On a machine too slow to have the scene ready, it waits. Taking another would change the
    /// show.
    std::optional<Scene> take() {
        Result<Scene> scene = job_ && job_->started() ? job_->take() : director_.next();
        job_.reset();
        if (!scene) return std::nullopt;
        job_.emplace([this](const std::atomic<bool>* cancel) { return director_.next(cancel); });
        return std::move(*scene);
    }

private:
    /// It belongs to the job while there is one.
    Director director_;
    std::optional<simulation::BackgroundJob<Scene>> job_;
};

}  // namespace

Director::Director(std::uint64_t seed)
    : random_{seed}, openingAct_{openingActOf(seed)}, endedAt_(repertoire().size(), -HUGE_VAL) {}

Result<Scene> Director::next(const std::atomic<bool>* cancel) {
    Result<Scene> scene;
    for (const std::size_t index : candidates()) {
        const Act& act = repertoire()[index];
        scene = bestTake(act, cancel);
        if (cancel != nullptr && *cancel) return fail("interrupted");
        if (!scene) continue;
        pickTheme(*scene);
        seconds_ += scene->seconds;
        for (std::size_t other = 0; other < endedAt_.size(); ++other)
            if (lookAlike(act, repertoire()[other])) endedAt_[other] = seconds_;
        rememberLast(kinds_, act.kind, kKindsKeptApart);
        break;
    }
    return scene;
}

std::vector<std::size_t> Director::candidates() {
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t index = 0; index < endedAt_.size(); ++index) {
        const Act& act = repertoire()[index];
        const double rested = seconds_ - endedAt_[index];
        // The lowest goes first. Each objection outweighs those below it.
        double objection = random_.uniform();
        if (rested < kRestSeconds) objection += 100 + (kRestSeconds - rested);
        if (kinds_.empty() && !canOpenShow(act)) objection += 50;
        if (kinds_.empty() && index == openingAct_) objection -= 1;
        if (const auto last = std::ranges::find(kinds_, act.kind); last != kinds_.end())
            objection += 4 * static_cast<double>(kinds_.end() - last);
        // Life itself is what people came for, but shows should not all open with it.
        if (!kinds_.empty() && (act.kind == ActKind::Life || act.kind == ActKind::Depth))
            objection -= 0.25;
        ranked.emplace_back(objection, index);
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> order(ranked.size());
    std::ranges::transform(ranked, order.begin(), [](const auto& each) { return each.second; });
    return order;
}

Result<Scene> Director::bestTake(const Act& act, const std::atomic<bool>* cancel) {
    // Most made-up rules are dull, while one seed of a vast field is much like another.
    const int leastTakes = isHeavy(act) || kinds_.empty() ? 1 : act.rules.empty() ? 8 : 2;
    const int mostTakes = act.rules.empty() ? 20 : 4;
    Take best;
    for (int tried = 0; tried < mostTakes; ++tried) {
        if (tried >= leastTakes && best.scene.seconds > kShortestScene) break;
        VIDA_TRY(Take take, rehearse(act, random_.next(), cancel));
        if (take.score > best.score) best = std::move(take);
    }
    if (best.scene.seconds < kShortestScene) return fail("every take was dull");
    return std::move(best.scene);
}

void Director::pickTheme(Scene& scene) {
    do {
        scene.theme = kStageThemes[random_.below(std::size(kStageThemes))];
    } while (std::ranges::find(themes_, scene.theme) != themes_.end());
    rememberLast(themes_, scene.theme, kThemesKeptApart);
}

SceneSource endlessShow(std::uint64_t seed) {
    return [supply = std::make_shared<SceneSupply>(seed)] { return supply->take(); };
}

}  // namespace vida::show
