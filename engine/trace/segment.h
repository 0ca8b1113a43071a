#pragma once

#include "engine/trace/frame.h"

namespace tansaku {

/// Where playing should stop. A step matches if it meets any one part.
struct StopRule {
    std::uint8_t happenings = 0;
    /// Bit n stands for the line of pseudo-code with id n.
    std::uint64_t lines = 0;
    /// Stop when one of these changes its value.
    std::vector<int> variables = {};
    /// More lines, of any number: a program's source is longer than pseudo-code.
    std::vector<int> furtherLines = {};

    [[nodiscard]] bool empty() const {
        return happenings == 0 && lines == 0 && variables.empty() && furtherLines.empty();
    }
    [[nodiscard]] bool matches(const Frame& frame) const;
};

/// A keyframe and the steps that follow it, packed to about three bytes an event.
class Segment {
public:
    explicit Segment(const Frame& keyframe);

    void add(const Event& event) {
        if (used_ + longestEvent > bytes_.size()) {
            grow();
        }
        std::uint8_t* out = &bytes_[used_];
        *out++ = static_cast<std::uint8_t>(event.kind) | (event.tag << 4U);
        out = pack(pack(out, event.subject), event.payload);
        used_ = out - bytes_.data();
    }
    /// Returns its index for a `Draw` event.
    std::int64_t keep(std::shared_ptr<const Picture> picture);
    /// Notes what the step that just ended did, so that a search for a stop can skip the segment.
    void summarise(const Frame& frame);
    /// Gives back the room that it will not need.
    void seal();

    [[nodiscard]] const Frame& keyframe() const { return keyframe_; }
    [[nodiscard]] std::span<const std::shared_ptr<const Picture>> arena() const { return arena_; }
    [[nodiscard]] bool full() const { return used_ + (pictureBytes_ / 8) >= capacity_; }
    [[nodiscard]] bool mayMatch(const StopRule& rule) const;
    [[nodiscard]] std::size_t bytes() const;

    /// Replays the step at `offset` onto the frame before it, and returns the next offset.
    std::size_t replayStep(std::size_t offset, Frame& frame, std::span<const Text> texts) const;

private:
    static constexpr std::size_t longestEvent = 16;

    /// Seven bits a byte, with the sign in the lowest bit so that small negatives stay short.
    static std::uint8_t* pack(std::uint8_t* out, std::int64_t number) {
        auto bits =
            (static_cast<std::uint64_t>(number) << 1U) ^ static_cast<std::uint64_t>(number >> 63);
        for (; bits >= 0x80; bits >>= 7U) {
            *out++ = static_cast<std::uint8_t>(bits | 0x80U);
        }
        *out++ = static_cast<std::uint8_t>(bits);
        return out;
    }
    std::int64_t unpack(std::size_t& offset) const;
    void grow();

    Frame keyframe_;
    std::size_t capacity_;
    std::vector<std::uint8_t> bytes_;
    std::size_t used_ = 0;
    std::vector<std::shared_ptr<const Picture>> arena_;
    std::size_t pictureBytes_ = 0;

    std::uint8_t happenings_ = 0;
    std::uint64_t lines_ = 0;
    std::vector<std::uint8_t> changed_;
};

} // namespace tansaku
