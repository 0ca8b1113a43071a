#include "app/studio/lessons/slide_maker.h"

#include "app/studio/lessons/built_in_lessons.h"

namespace tansaku {

files::Slide SlideMaker::capture() const {
    files::Slide slide{.title = title_,
                       .text = text_.split('\n', Qt::SkipEmptyParts),
                       .document = studio_->snapshot(),
                       .panels = {"play"}};
    if (studio_->mode() == Studio::WatchMode && !studio_->run()->program()->active()) {
        // A run that carries on from a game has the player's position built into its puzzle.
        slide.document.puzzle = *studio_->run()->scene().puzzle;
        slide.anchor = anchorOf(*studio_->run());
        slide.revision = studio_->run()->engine().revision;
        slide.question = question_.split('\n', Qt::SkipEmptyParts);
    }
    if (studio_->mode() != Studio::PlayMode) {
        slide.panels = panels_;
    }
    return slide;
}

QString SlideMaker::anchor() const {
    return files::writeAnchor(capture().anchor);
}

QString SlideMaker::addTo(const QUrl& url) {
    return files::appendSlide(url.toLocalFile(), capture(), builtInPuzzlesById())
        .value_or(QString());
}

} // namespace tansaku
