#include "engine/trace/segment.h"

#include <algorithm>

namespace tansaku {
namespace {

constexpr int lineBits = 64;

/// Lines past the last bit share one with an earlier line.
std::uint64_t lineBit(int line) {
    return line < 0 ? 0 : std::uint64_t{1} << (line % lineBits);
}

} // namespace

bool StopRule::matches(const Frame& frame) const {
    return (happenings & frame.happenings) != 0 ||
           (frame.line < lineBits && (lines & lineBit(frame.line)) != 0) ||
           std::ranges::count(furtherLines, frame.line) != 0 ||
           std::ranges::find_first_of(frame.changed, variables) != frame.changed.end();
}

// Keyframes take at most a ninth of the memory, and a seek replays a fraction of a millisecond.
Segment::Segment(const Frame& keyframe)
    : keyframe_(keyframe), capacity_(std::max(std::size_t{32} * 1024, 8 * keyframe.bytes())),
      changed_(keyframe.values.size()) {}

void Segment::grow() {
    bytes_.resize(std::max(capacity_ + 1024, 2 * bytes_.size()));
}

void Segment::seal() {
    bytes_.resize(used_);
    if (bytes_.capacity() > used_ + 2048) {
        bytes_.shrink_to_fit();
    }
}

std::int64_t Segment::keep(std::shared_ptr<const Picture> picture) {
    pictureBytes_ += bytesOf(*picture);
    arena_.push_back(std::move(picture));
    return std::ssize(arena_) - 1;
}

void Segment::summarise(const Frame& frame) {
    happenings_ |= frame.happenings;
    lines_ |= lineBit(frame.line);
    for (const int variable : frame.changed) {
        changed_[variable] = 1;
    }
}

bool Segment::mayMatch(const StopRule& rule) const {
    const auto changed = [&](int variable) {
        return variable >= 0 && variable < std::ssize(changed_) && changed_[variable] != 0;
    };
    const auto mayBeReached = [&](int line) { return (lineBit(line) & lines_) != 0; };
    return (rule.happenings & happenings_) != 0 || (rule.lines & lines_) != 0 ||
           std::ranges::any_of(rule.furtherLines, mayBeReached) ||
           std::ranges::any_of(rule.variables, changed);
}

std::size_t Segment::bytes() const {
    return sizeof(Segment) + keyframe_.bytes() + bytes_.capacity() + pictureBytes_ +
           changed_.size();
}

std::int64_t Segment::unpack(std::size_t& offset) const {
    std::uint64_t bits = 0;
    for (unsigned shift = 0;; shift += 7) {
        const std::uint8_t byte = bytes_[offset++];
        bits |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) {
            return static_cast<std::int64_t>((bits >> 1U) ^ -(bits & 1U));
        }
    }
}

std::size_t Segment::replayStep(std::size_t offset, Frame& frame,
                                std::span<const Text> texts) const {
    frame.beginStep();
    Event event;
    do {
        event.kind = static_cast<Event::Kind>(bytes_[offset] & 0xfU);
        event.tag = bytes_[offset++] >> 4U;
        event.subject = static_cast<std::int32_t>(unpack(offset));
        event.payload = unpack(offset);
        frame.apply(event, texts, arena_);
    } while (event.kind != Event::Kind::Step);
    return offset;
}

} // namespace tansaku
