#include "cli/population_csv.hpp"

#include <algorithm>

#include "cli/terminal.hpp"
#include "life/true_cells.hpp"

namespace vida::cli {

Status PopulationCsv::addRow(Batch& batch) {
    return batch.visit([this](life::World& world) -> Status {
        const life::Engine& engine = *world.engine;
        const Result<Rect> box = life::trueBounds(engine);
        // Where there are no cells the box has no place, and past all coordinates no size either.
        std::string columns = box ? ",,0,0" : ",,,";
        if (box && !box->empty())
            columns = fmt::format("{},{},{},{}", box->x, box->y, box->width, box->height);
        file_.write(fmt::format("{},{},{}\n", engine.generation().toString(),
                                life::truePopulation(engine).toString(), columns));
        return {};
    });
}

Status PopulationCsv::record(Batch& batch, const Count& generations) {
    file_.write("generation,population,x,y,width,height\n");
    Status ending = addRow(batch);
    Progress progress;
    for (Count left = generations; ending && !left.isZero();) {
        const Count before = batch.status().generation;
        const Count stride = std::min(left, every_);
        ending = batch.runAhead(stride);
        if (batch.status().generation != before) VIDA_CHECK(addRow(batch));
        left -= stride;
        const std::string reached = trNumber(batch.status().generation);
        if (ending && !left.isZero() && *Environment::interrupted())
            ending = fail("interrupted at generation {}", reached);
        progress.show(1 - left.toDouble() / generations.toDouble(), tr("generation {}", reached));
    }
    VIDA_CHECK(file_.commit());
    return ending;
}

}  // namespace vida::cli
