#include "show/session.hpp"

#include <algorithm>
#include <utility>

#include "base/shielded.hpp"

namespace vida::show {

Session::Session(SceneSource sceneSource, life::EngineResources resources,
                 const SessionOptions& options)
    : resources_{std::move(resources)},
      options_{options},
      player_{std::move(sceneSource), resources_} {}

bool Session::apply(const Command& command) {
    if (const auto* resize = std::get_if<SetPictureSize>(&command))
        options_.pictureSize = resize->size;
    else
        player_.setFrugal(std::get<SetFrugal>(command).frugal);
    return true;
}

double Session::idleSeconds() const {
    return shown_ && !now_.over && !now_.failure ? 0 : HUGE_VAL;
}

void Session::advance(double elapsedSeconds, const Stop& stop) {
    waitedSeconds_ += elapsedSeconds;
    if (idleSeconds() > 0) return;
    shown_ = false;
    const auto start = Clock::now();
    const double seconds = std::min(std::exchange(waitedSeconds_, 0), options_.longestFrameSeconds);
    if (const Status played = shielded([&] { return playFrame(seconds, stop); }); !played)
        now_.failure = played.error();
    now_.workSeconds = secondsSince(start);
}

Status Session::playFrame(double seconds, const Stop& stop) {
    VIDA_TRY(const bool playing, player_.advance(seconds, options_.pictureSize, stop));
    now_.over = !playing;
    if (!playing) return {};

    if (options_.makesPictures) {
        VIDA_TRY(now_.picture,
                 pictureMaker_.make(*player_.world().engine, player_.pictureRequest()));
        VIDA_TRY(now_.nested, player_.nestedPicture());
    }
    const Scene& scene = player_.scene();
    ++now_.frame;
    now_.scenesOpened = player_.scenesOpened();
    now_.camera = player_.camera();
    now_.dive = player_.dive();
    now_.style = {.theme = view::findTheme(scene.theme).value_or(&view::themes().front()),
                  .grid = scene.grid,
                  .colouring = player_.pictureRequest().colouring,
                  .glow = scene.glow,
                  .tiled = scene.tiled,
                  .scaleBar = scene.scaleBar};
    now_.caption = player_.caption();
    now_.captionOpacity = player_.captionOpacity();
    now_.brightness = player_.brightness();
    return {};
}

}  // namespace vida::show
