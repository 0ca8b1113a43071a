#include "app/views/lessons/takeaway_maker.h"

#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/slide_capture.h"
#include "app/views/lessons/lesson_handout.h"
#include "app/views/lessons/lesson_page.h"

#include <condition_variable>
#include <deque>

namespace tansaku {

/// Where the camera leaves each slide for the thread that writes the file.
class TakeawayMaker::Tray {
public:
    void put(const SlideShots& slide) {
        const std::scoped_lock lock(mutex_);
        slides_.push_back(slide);
        filled_.notify_one();
    }

    /// Hands that many slides to the file as they come, and returns its bytes.
    template <class File>
    QByteArray emptyInto(File& file, int count, const ExportControl& control) {
        for (int done = 0; done < count; ++done) {
            std::unique_lock lock(mutex_);
            if (!filled_.wait(lock, control.stop, [&] { return !slides_.empty(); })) {
                return {};
            }
            const SlideShots slide = std::move(slides_.front());
            slides_.pop_front();
            lock.unlock();
            file.add(slide);
            control.progress((done + 1.0) / count);
        }
        return file.finish();
    }

private:
    std::mutex mutex_;
    std::condition_variable_any filled_;
    std::deque<SlideShots> slides_;
};

TakeawayMaker::TakeawayMaker(QObject* parent) : Exporter(parent), letter(usesLetterPaper()) {
    connect(&camera_, &SlideCamera::taken, this,
            [this](const SlideShots& slide) { tray_->put(slide); });
    connect(this, &Exporter::advanced, this, [this] {
        if (!busy()) {
            camera_.cancel();
        }
    });
}

TakeawayMaker::~TakeawayMaker() {
    camera_.cancel();
}

QStringList TakeawayMaker::formats() const {
    return classroom != nullptr ? QStringList{"html", "pdf"} : QStringList{"html"};
}

QString TakeawayMaker::obstacle() const {
    if (classroom != nullptr) {
        return {};
    }
    if (stretch == nullptr || !stretch->exists()) {
        return tr("There is nothing to send. Open a lesson, or choose Watch.");
    }
    if (from < static_cast<qreal>(stretch->firstKeptStep()) ||
        to > static_cast<qreal>(stretch->lastStep())) {
        return tr("The steps that can be sent run from %1 to %2.")
            .arg(grouped(stretch->firstKeptStep()), grouped(stretch->lastStep()));
    }
    return to > from ? QString() : tr("The last step must come after the first.");
}

QString TakeawayMaker::pace() const {
    if (classroom != nullptr || !obstacle().isEmpty()) {
        return {};
    }
    return to - from < SlideCamera::mostStretchSteps
               ? tr("The page holds every one of these steps.")
               : tr("Shows %1 of the %2 steps, evenly spaced.")
                     .arg(grouped(SlideCamera::mostStretchSteps), grouped(to - from + 1));
}

void TakeawayMaker::suggest(QQuickItem* screen) {
    panels_ = QStringList("board") + panelsOnScreen(*screen);
    if (stretch != nullptr && stretch->exists()) {
        constexpr StepNumber most = SlideCamera::mostStretchSteps - 1;
        const StepNumber first = stretch->firstKeptStep();
        const StepNumber last =
            std::max(stretch->step(), std::min(stretch->lastStep(), first + most));
        to = static_cast<qreal>(last);
        from = static_cast<qreal>(last - std::min(last - first, most));
    }
    emit changed();
}

Exporter::SaveJob TakeawayMaker::saveJob(const QString& format) {
    constexpr int patienceSeconds = 60;
    const bool paper = format == u"pdf";
    const Colours light;
    const Look& style = *(paper ? &light : look);
    QString summary;
    if (classroom != nullptr) {
        const QStringList& about = classroom->lesson().summary;
        summary = classroom->builtIn() ? lessonWords(about.value(0)) : about.join('\n');
        camera_.film(classroom->lesson(), classroom->builtIn(), style,
                     paper ? SlideCamera::Coverage::Moments : SlideCamera::Coverage::Steps,
                     patienceSeconds);
    } else {
        camera_.film(*stretch, static_cast<StepNumber>(from), static_cast<StepNumber>(to), panels_,
                     style);
    }
    tray_ = std::make_shared<Tray>();
    return [paper, summary, tray = tray_, frozen = frozenCopy(style, 1), code = language,
            heading = classroom != nullptr ? classroom->title() : title,
            count = classroom != nullptr ? classroom->count() : 1,
            choices = LessonHandout::Choices{withAnswers, withNotes, letter}](
               const ExportControl& control) {
        if (paper) {
            LessonHandout handout(heading, summary, choices, frozen);
            return tray->emptyInto(handout, count, control);
        }
        LessonPage page(heading, code, frozen);
        return tray->emptyInto(page, count, control);
    };
}

} // namespace tansaku
