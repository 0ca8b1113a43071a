#include "app/programs/process/tape.h"

#include <QDataStream>

#include <span>

namespace tansaku::programs {
namespace {

constexpr qsizetype blockBytes = qsizetype{256} * 1024;

class Playback : public Output {
public:
    Playback(std::span<const QByteArray> blocks, const Ending& ending, std::stop_token stop)
        : blocks_(blocks), ending_(ending), stop_(std::move(stop)) {}

    std::optional<Piece> next() override {
        if (!block_ || block_->atEnd()) {
            if (blocks_.empty() || stop_.stop_requested()) {
                return std::nullopt;
            }
            block_.emplace(qUncompress(blocks_.front()));
            blocks_ = blocks_.subspan(1);
        }
        Piece piece;
        *block_ >> piece.bytes >> piece.errors >> piece.seconds;
        return piece;
    }
    Ending finish() override { return ending_; }

private:
    std::span<const QByteArray> blocks_;
    std::optional<QDataStream> block_;
    Ending ending_;
    std::stop_token stop_;
};

} // namespace

void Tape::add(const Piece& piece) {
    if (!piece.bytes.isEmpty()) {
        QDataStream stream(&open_, QIODeviceBase::Append);
        stream << piece.bytes << piece.errors << piece.seconds;
    }
    if (open_.size() >= blockBytes) {
        seal();
    }
}

void Tape::seal() {
    if (!open_.isEmpty()) {
        blocks_.push_back(qCompress(std::exchange(open_, {}), 1));
        blocks_.back().squeeze();
        bytes_ += blocks_.back().size();
    }
}

void Tape::end(const Ending& ending) {
    seal();
    const std::scoped_lock lock(mutex_);
    ending_ = ending;
    ended_.notify_all();
}

std::unique_ptr<Output> Tape::play(const std::stop_token& stop) const {
    std::unique_lock lock(mutex_);
    if (!ended_.wait(lock, stop, [this] { return ending_.has_value(); })) {
        return std::make_unique<Playback>(std::span<const QByteArray>(),
                                          Ending{.fate = Fate::Dismissed}, stop);
    }
    return std::make_unique<Playback>(blocks_, *ending_, stop);
}

} // namespace tansaku::programs
