#include "cli/batch.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/terminal.hpp"

namespace vida::cli {

Result<Batch> Batch::start(life::World world, Environment& environment) {
    auto notices = std::make_unique<simulation::Notices>();
    const auto make = [&](const simulation::Surroundings& around) {
        return std::make_unique<life::PlainRun>(std::move(world), environment.resources,
                                                around.notices);
    };
    VIDA_TRY(auto runner, simulation::Runner<life::PlainRun>::start({}, *notices, make));
    return Batch{std::move(notices), std::move(runner)};
}

Status Batch::runAhead(const Count& generations) {
    constexpr double kSecondsBetweenLooks = 0.5;
    if (generations.isZero()) return {};
    runner_.send(life::RunAhead{generations});
    runner_.wait();
    VIDA_CHECK(firstProblem(*notices_));

    const auto* interrupted = Environment::interrupted();
    for (Progress progress; !status().left.isZero();) {
        runner_.update(0, Stop::after(kSecondsBetweenLooks, interrupted));
        const std::string reached = trNumber(status().generation);
        if (*interrupted && !status().left.isZero())
            return fail("interrupted at generation {}", reached);
        for (const simulation::Notice& notice : notices_->take()) {
            if (notice.kind == simulation::Notice::Kind::Problem) return fail("{}", notice.text);
            tell(notice.text);
        }
        progress.show(1 - status().left.toDouble() / generations.toDouble(),
                      tr("generation {}", printable(reached, 30)));
    }
    return {};
}

Status Batch::watch(const life::Watch& command) {
    runner_.send(command);
    runner_.wait();
    return firstProblem(*notices_);
}

Status Batch::stepFrame(const Count& generations) {
    runner_.send(life::RunAhead{generations});
    runner_.update(0, {.cancel = Environment::interrupted()});
    return firstProblem(*notices_);
}

Status Batch::visit(const std::function<Status(life::World&)>& visitor) {
    Status visited;
    runner_.ask([&visitor](life::PlainRun& run) { return visitor(run.world()); },
                [&visited](Status answer) { visited = std::move(answer); });
    runner_.wait();
    VIDA_CHECK(firstProblem(*notices_));
    return visited;
}

}  // namespace vida::cli
