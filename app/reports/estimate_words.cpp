#include "app/reports/estimate_words.h"

#include "app/files/words.h"

#include <cmath>

namespace tansaku::reports {
namespace {

using files::fill;
using files::translate;

constexpr double minute = 60;
constexpr double hour = 60 * minute;
constexpr double day = 24 * hour;
constexpr double year = 365.25 * day;

/// In fives from 20 on, so that the figure does not flicker.
int rounded(double amount) {
    constexpr int coarseFrom = 20;
    const int step = amount < coarseFrom ? 1 : 5;
    return std::max(static_cast<int>(std::lround(amount / step)) * step, 1);
}

} // namespace

QString roughDuration(double seconds) {
    if (seconds < 2 * minute) {
        return fill(translate("Estimate", "%1 s"), rounded(seconds));
    }
    if (seconds < 2 * hour) {
        return fill(translate("Estimate", "%1 min"), rounded(seconds / minute));
    }
    if (seconds < 2 * day) {
        return fill(translate("Estimate", "%1 h"), rounded(seconds / hour));
    }
    if (seconds < 2 * year) {
        return fill(translate("Estimate", "%1 days"), rounded(seconds / day));
    }
    return seconds < 100 * year ? fill(translate("Estimate", "%1 years"), rounded(seconds / year))
                                : translate("Estimate", "over 100 years");
}

QString estimateText(const Estimate& estimate) {
    // A run that is still going is never all done.
    const int percent = std::min(static_cast<int>(estimate.share * 100), 99);
    QString text = percent < 1 ? translate("Estimate", "under 1% done")
                               : fill(translate("Estimate", "about %1% done"), percent);
    if (estimate.secondsLeft) {
        text =
            fill(translate("Estimate", "%1, %2 left"), text, roughDuration(*estimate.secondsLeft));
    }
    return estimate.round
               ? fill(translate("Estimate", "this round (%1): %2"), *estimate.round, text)
               : text;
}

} // namespace tansaku::reports
