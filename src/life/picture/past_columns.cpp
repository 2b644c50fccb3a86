#include "life/picture/past_columns.hpp"

namespace vida::life {

Status fillColumns(PastColumns& past, Engine& engine, const Viewport& viewport) {
    VIDA_TRY(const History* history, engine.history());
    const bool serves = history != nullptr && history->request().kind == HistoryKind::Depth &&
                        history->covers(viewport) &&
                        viewport.level - history->request().region.level <= kMostLevelsOfColumns;
    past.known = serves ? history->known() : 1;
    past.onDevice = serves && history->onDevice();
    if (past.onDevice) {
        VIDA_TRY(const gl::Texture* texture,
                 past.texture.beginWriting(gl::kRg32ui, viewport.blocks));
        VIDA_CHECK(history->describeColumnsInto(viewport, *texture));
        past.texture.endWriting();
    } else {
        past.columns.assign(viewport.blocks.width * viewport.blocks.height, 0);
        if (serves) history->describeColumns(viewport, past.columns);
    }
    return {};
}

}  // namespace vida::life
