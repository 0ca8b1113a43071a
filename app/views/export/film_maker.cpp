#include "app/views/export/film_maker.h"

#include "app/files/words.h"
#include "app/studio/figures.h"
#include "app/studio/watch/run.h"
#include "app/views/boards/board_painter.h"
#include "app/views/tree/tree_marks.h"
#include "app/views/tree/tree_painter.h"
#include "app/views/tree/tree_view.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace tansaku {
namespace {

/// A GIF counts hundredths of a second, and this divides them evenly.
constexpr int mostFramesPerSecond = 20;
/// The last step stays this long, so that it can be read before a GIF starts again.
constexpr int closingSeconds = 2;
constexpr qreal captionHeight = 104;
constexpr qreal cardGap = 12;

QString encoder() {
    return QStandardPaths::findExecutable("ffmpeg");
}

/// Left to itself, an ffmpeg without H.264 falls back to a codec that browsers do not play.
QString h264Encoder(const std::stop_token& stop) {
    QProcess process;
    process.start(encoder(), {"-hide_banner", "-encoders"});
    while (process.state() != QProcess::NotRunning && !stop.stop_requested()) {
        process.waitForFinished(100);
    }
    const bool listed = process.state() == QProcess::NotRunning && process.exitCode() == 0;
    process.kill();
    process.waitForFinished(-1);
    const QString encoders = QString::fromUtf8(process.readAllStandardOutput());
    if (encoders.contains(" libopenh264 ") && !encoders.contains(" libx264 ")) {
        return "libopenh264";
    }
    // An ffmpeg that cannot even list them will say why when it is run.
    if (listed && !encoders.contains(" libx264 ")) {
        throw ExportProblem(
            FilmMaker::tr("This ffmpeg has no H.264 encoder (libx264), which an MP4 needs to play "
                          "everywhere. Install one that has, or save a GIF."));
    }
    return "libx264";
}

/// Pipes `count` frames through ffmpeg, which runs in `folder` and is given no name from outside.
void encode(const QString& folder, const QString& rate, const QStringList& output, int count,
            const std::function<QImage(int)>& frameAt, const std::stop_token& stop) {
    QImage frame = frameAt(0);
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(encoder(), QStringList{"-loglevel", "error", "-f", "rawvideo", "-pixel_format",
                                         "rgb0", "-video_size",
                                         QString("%1x%2").arg(frame.width()).arg(frame.height()),
                                         "-framerate", rate, "-i", "pipe:0"} +
                                 output);
    if (!process.waitForStarted(-1)) {
        throw ExportProblem(
            FilmMaker::tr("ffmpeg could not be started: %1").arg(process.errorString()));
    }
    const auto going = [&] {
        return process.state() == QProcess::Running && !stop.stop_requested();
    };
    for (int index = 0; index < count && going(); ++index) {
        frame = (index == 0 ? frame : frameAt(index)).convertToFormat(QImage::Format_RGBX8888);
        process.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (process.bytesToWrite() > 0 && going()) {
            process.waitForBytesWritten(100);
        }
    }
    process.closeWriteChannel();
    while (going()) {
        process.waitForFinished(100);
    }
    if (stop.stop_requested()) {
        process.kill();
        process.waitForFinished(-1);
    } else if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString said = QString::fromUtf8(process.readAllStandardError()).trimmed();
        throw ExportProblem(FilmMaker::tr("ffmpeg failed: %1")
                                .arg(said.isEmpty() ? QString::number(process.exitCode())
                                                    : said.section('\n', 0, 1)));
    }
}

} // namespace

/// All that the frames are drawn from. It shares the trace, so it outlives a change of puzzle.
class FilmMaker::Renderer {
public:
    explicit Renderer(const FilmMaker& maker)
        : recording_(maker.run->recording()), namer_(maker.run->namer()),
          engine_(files::words(maker.run->engine().name)),
          opening_(files::words(maker.run->engine().summary)), look_(frozenCopy(*maker.look, 1.15)),
          from_(maker.from), to_(maker.to), frames_(maker.frameCount()), seconds_(maker.seconds),
          tree_(maker.withTree && maker.hasTree()) {
        if (maker.run->outcome() != nullptr && maker.run->outcome()->solution) {
            answered_ = maker.run->lastStep();
        }
    }

    /// `share` runs from 0 at the first step to 1 at the last.
    [[nodiscard]] QImage shot(double share, qreal density) const {
        const auto step = static_cast<StepNumber>(std::round(from_ + ((to_ - from_) * share)));
        const QSizeF size(tree_ ? 1280 : 880, 720);
        const QRectF area = QRectF({}, size).adjusted(14, 14, -14, -14);
        TreePicture picture;
        const Frame frame = recording_.worker->read([&](const Trace& trace) {
            Frame found = trace.frameAt(step);
            if (tree_ && found.step == step) {
                const QRectF room = treeCard(area).adjusted(12, 8, -12, -8);
                picture = TreeCamera().take(
                    trace.tree(), treeQueryAt(found),
                    {.area = room.adjusted(0, 0, 0, -keyOf(room.width()).height()),
                     .scale = look_->scale,
                     .lens = step < trace.lastStep() && to_ - from_ < 4 * frames_});
            }
            return found;
        });
        if (frame.step != step) {
            throw ExportProblem(
                tr("Step %1 has been folded away to save memory.").arg(grouped(step)));
        }
        return paintedImage(size, density, look_->paper,
                            [&](QPainter& painter) { paint(painter, area, frame, picture); });
    }

    [[nodiscard]] QByteArray film(const QString& format, const ExportControl& control) const {
        const QTemporaryDir folder;
        if (!folder.isValid()) {
            throw ExportProblem(
                tr("No temporary folder could be made: %1").arg(folder.errorString()));
        }
        const bool gif = format == u"gif";
        const qreal density = gif ? 0.75 : 1.5;
        const QString rate = QString("%1/%2").arg(frames_).arg(seconds_);
        const QString name = "film." + format;
        const QString closing =
            QString("tpad=stop_mode=clone:stop_duration=%1").arg(closingSeconds);
        QStringList output{"-vf",         "fps=20," + closing + ",scale=out_color_matrix=bt709",
                           "-c:v",        gif ? QString() : h264Encoder(control.stop),
                           "-colorspace", "bt709",
                           "-pix_fmt",    "yuv420p",
                           "-movflags",   "+faststart",
                           name};
        if (gif) {
            // Choosing the colours in the same pass would hold every frame in memory.
            const int samples = std::min(frames_, 12);
            encode(
                folder.path(), rate, {"-vf", "palettegen", "palette.png"}, samples,
                [&](int index) { return shot(index / (samples - 1.0), density); }, control.stop);
            output = {"-i",
                      "palette.png",
                      "-lavfi",
                      "paletteuse=dither=none",
                      "-final_delay",
                      QString::number(100 * closingSeconds + 100 * seconds_ / frames_),
                      name};
        }
        const auto frameAt = [&](int index) {
            control.progress(static_cast<double>(index) / frames_);
            return shot(index / (frames_ - 1.0), density);
        };
        encode(folder.path(), rate, output, frames_, frameAt, control.stop);
        QFile made(folder.filePath(name));
        if (!made.open(QIODevice::ReadOnly)) {
            throw ExportProblem(tr("ffmpeg failed: %1").arg(made.errorString()));
        }
        return made.readAll();
    }

private:
    void paintCard(QPainter& painter, const QRectF& card) const {
        painter.setPen(look_->line);
        painter.setBrush(look_->card);
        painter.drawRoundedRect(card, 10, 10);
    }

    /// Right of a square board, and above the caption.
    static QRectF treeCard(const QRectF& area) {
        const qreal height = area.height() - captionHeight - cardGap;
        return area.adjusted(height + cardGap, 0, 0, height - area.height());
    }

    [[nodiscard]] KeyRow keyOf(qreal width) const {
        return {treeKey(optimises(recording_.goal)), *look_, width};
    }

    void paint(QPainter& painter, const QRectF& area, const Frame& frame,
               const TreePicture& picture) const {
        const Scene scene = recording_.sceneAt(frame, answered_ == frame.step);
        const QRectF caption = area.adjusted(0, area.height() - captionHeight, 0, 0);
        QRectF board(area.topLeft(), caption.topRight() - QPointF(0, cardGap));
        if (tree_) {
            board.setWidth(board.height());
            paintCard(painter, treeCard(area));
            paintTree(painter, picture, *look_, namer_);
            keyOf(picture.area.width()).paint(painter, *look_, picture.area.bottomLeft());
        }
        paintCard(painter, board);
        const Pointer pointer;
        BoardPainter::of({scene, pointer, *look_, board.adjusted(14, 14, -14, -14)})
            ->paint(painter);

        paintCard(painter, caption);
        const QRectF words = caption.adjusted(18, 10, -18, -8);
        painter.setPen(look_->muted);
        painter.setFont(look_->font(16, QFont::DemiBold));
        painter.drawText(words, Qt::AlignLeft, engine_);
        painter.setFont(look_->font(16));
        painter.drawText(words, Qt::AlignRight, tr("Step %1").arg(grouped(frame.step)));
        painter.setPen(scene.solved ? look_->good : look_->ink);
        drawFitted(painter, words.adjusted(0, 24, 0, 0), Qt::AlignVCenter,
                   frame.step == 0 ? opening_ : files::words(frame.sentence, namer_),
                   look_->font(22));
    }

    Recording recording_;
    Namer namer_;
    QString engine_;
    QString opening_;
    std::shared_ptr<const Look> look_;
    double from_;
    double to_;
    int frames_;
    int seconds_;
    bool tree_;
    /// The step that shows the solution.
    std::optional<StepNumber> answered_;
};

bool FilmMaker::hasTree() const {
    return run != nullptr && run->exists() && run->engine().tree;
}

QString FilmMaker::stretchProblem() const {
    if (run == nullptr || !run->exists()) {
        return tr("There is no run to film. Choose Watch first.");
    }
    if (from < static_cast<qreal>(run->firstKeptStep()) ||
        to > static_cast<qreal>(run->lastStep())) {
        return tr("The steps that can be filmed run from %1 to %2.")
            .arg(grouped(run->firstKeptStep()), grouped(run->lastStep()));
    }
    return to > from ? QString() : tr("The last step must come after the first.");
}

QString FilmMaker::obstacle() const {
    return encoder().isEmpty() ? tr("Videos and GIFs need the program ffmpeg, which was not found. "
                                    "Install it, and open this dialog again.")
                               : stretchProblem();
}

QStringList FilmMaker::formats() const {
    return obstacle().isEmpty() ? QStringList{"gif", "mp4"} : QStringList();
}

int FilmMaker::frameCount() const {
    return static_cast<int>(std::min<qreal>(to - from + 1, seconds * mostFramesPerSecond));
}

QString FilmMaker::pace() const {
    if (!stretchProblem().isEmpty()) {
        return {};
    }
    const qreal steps = to - from + 1;
    return frameCount() < steps
               ? tr("Shows %1 of the %2 steps, evenly spaced.")
                     .arg(grouped(frameCount()), grouped(steps))
               : tr("Shows every step, %1 a second.").arg(QString::number(steps / seconds, 'g', 2));
}

void FilmMaker::suggest() {
    if (run != nullptr && run->exists()) {
        const StepNumber first = run->firstKeptStep();
        from = static_cast<qreal>(first);
        to = static_cast<qreal>(run->step() > first ? run->step()
                                                    : std::min(run->lastStep(), first + 199));
        seconds = static_cast<int>(std::clamp((to - from + 1) / 3, 2.0, 20.0));
    }
    emit changed();
}

Exporter::SaveJob FilmMaker::saveJob(const QString& format) {
    return [renderer = Renderer(*this), format](const ExportControl& control) {
        return renderer.film(format, control);
    };
}

Exporter::PreviewJob FilmMaker::previewJob() {
    if (!stretchProblem().isEmpty()) {
        return {};
    }
    return
        [renderer = Renderer(*this)](const ExportControl&) { return QList{renderer.shot(1, 1.5)}; };
}

} // namespace tansaku
