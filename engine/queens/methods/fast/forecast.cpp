#include "engine/queens/methods/fast/forecast.h"

#include <numbers>

namespace tansaku::queens::fast {
namespace {

constexpr std::uint64_t workBetweenForecasts = 100'000'000;
constexpr std::uint64_t searchPerProbing = 40;

/// `countFullBoards` cannot follow one path, so a probe gives it only the last rows.
constexpr int rowsCountedInFull = 12;

} // namespace

Forecast::Forecast(const Top& top, bool inBulk, std::function<bool()> goesOn)
    : top_(top), inBulk_(inBulk), goesOn_(std::move(goesOn)) {}

void Forecast::close(Stretch stretch) {
    const double from = stretch.start * bins;
    const double to = from + (stretch.share * bins);
    const std::scoped_lock lock(closedMutex_);
    for (int bin = static_cast<int>(from); bin < std::min<double>(to, bins); ++bin) {
        closed_[bin] += std::min(to, bin + 1.0) - std::max<double>(from, bin);
    }
}

std::optional<double> Forecast::advance(std::uint64_t work) {
    const std::uint64_t searched = searched_ += work;
    const std::unique_lock turn(probeMutex_, std::try_to_lock);
    if (!turn || searched < nextForecast_) {
        return std::nullopt;
    }
    nextForecast_ = searched + workBetweenForecasts;
    const std::uint64_t allowed = searched / searchPerProbing;
    return probeFor(allowed - std::min(allowed, spent_));
}

double Forecast::probeFor(std::uint64_t work) {
    std::unique_lock lock(closedMutex_);
    const std::vector<double> closed = closed_;
    lock.unlock();
    const auto openShare = [&](int bin) { return closed[bin] < 0.999 ? 1 - closed[bin] : 0; };

    found_.resize(bins);
    for (const std::uint64_t until = spent_ + work; spent_ < until && goesOn_();) {
        // Steps of the golden ratio spread evenly, and squaring crowds them where the work is.
        const double root = std::fmod(static_cast<double>(++probes_) * std::numbers::phi, 1.0);
        const auto bin = static_cast<int>(root * root * bins);
        spent_ += 100;
        if (openShare(bin) > 0) {
            Probe probe(Random(probes_).next());
            probe.standFor(2 * root);
            walk(root * root, probe);
            found_[bin] += probe.work();
        }
    }
    double left = 0;
    for (int bin = 0; bin < bins; ++bin) {
        left += found_[bin] * openShare(bin);
    }
    return left / static_cast<double>(std::max<std::uint64_t>(probes_, 1));
}

void Forecast::walk(double place, Probe& probe) {
    const Listener listener{[&](std::uint64_t /*nodes*/, std::uint64_t work) {
                                spent_ += work;
                                return goesOn_();
                            },
                            [](const std::vector<int>& /*queens*/) { return true; }, &probe};
    Branch branch = rootOf(top_.graph());
    double share = 1;
    const auto choose = [&](std::size_t count) {
        if (top_.isSmall(share)) {
            return probe.choose(count);
        }
        probe.standFor(static_cast<double>(count));
        place *= static_cast<double>(count);
        const std::size_t index = std::min(static_cast<std::size_t>(place), count - 1);
        place -= static_cast<double>(index);
        return index;
    };
    const auto bulk = [&] { return inBulk_ && top_.countsInBulk(branch); };
    while (!top_.endsAt(branch, share) ||
           (bulk() && !top_.isLast(branch) && top_.toPlace(branch) > rowsCountedInFull)) {
        probe.count(top_.endsAt(branch, share) ? 0 : top_.workPerBranch());
        if (!listener.checkIn(0, 2 * top_.workPerBranch()) || top_.hopeless(branch, listener)) {
            return;
        }
        const std::vector<int> options = top_.optionsOf(branch);
        std::vector<Branch> children;
        if (!options.empty()) {
            children = top_.childrenBy(branch, options, choose(options.size()));
        }
        if (children.empty()) {
            return;
        }
        branch = std::move(children[choose(children.size())]);
        share /= static_cast<double>(options.size() * children.size());
    }
    if (bulk()) {
        countFullBoards(top_.graph(), branch, listener);
    } else if (top_.toPlace(branch) >= 0) {
        top_.searchBelow(branch, listener);
    }
}

} // namespace tansaku::queens::fast
