#include "life/render/nested_still.hpp"

#include "life/nested/nested_run.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/render/nested_painter.hpp"
#include "life/render/world_view.hpp"

namespace vida::life {

Result<view::Image> paintNestedStill(gl::Device& device, Engine& engine, const view::Dive& dive,
                                     const view::Style& style) {
    NestedRun run;
    NestedPainter painter{device};
    PictureMaker maker;
    WorldView worldView{device};
    return view::paintImage(
        device, dive.camera, [&](const view::Camera& part, const view::Target& target) -> Status {
            run.look({dive.path, part, dive.scale});
            VIDA_TRY(const SharedNestedPicture inside, run.picture(engine));
            if (!NestedPainter::covers(inside, run.dive())) {
                const view::Camera outer = run.dive().seenFrom({});
                VIDA_TRY(const SharedPicture picture, maker.make(engine, {outer, style.colouring}));
                VIDA_CHECK(worldView.draw(*picture, outer, style, target));
            }
            return painter.draw(inside, run.dive(), style, target);
        });
}

}  // namespace vida::life
