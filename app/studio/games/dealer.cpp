#include "app/studio/games/dealer.h"

#include "app/files/words.h"

#include <algorithm>

namespace tansaku {

QString Dealer::kindOf(const files::Deal& deal) const {
    const auto nameOf = [](const Options& options, const QString& id) {
        const int index = indexOf(options, id);
        return index < 0 ? id : options[index].name;
    };
    return nameOf(grades(deal.size), deal.grade) + " · " + nameOf(sizes(), deal.size);
}

int Dealer::rungOf(const files::Deal& deal) const {
    const std::vector<files::Deal> rungs = ladder();
    const auto found = std::ranges::find(rungs, deal);
    return found == rungs.end() ? -1 : static_cast<int>(found - rungs.begin());
}

QString Dealer::describe(const files::Deal& deal) const {
    const int rung = rungOf(deal);
    return rung >= 0 ? tr("Challenge %1").arg(rung + 1) + " · " + kindOf(deal)
                     : kindOf(deal) + " · " + tr("seed %1").arg(deal.seed);
}

int Dealer::indexOf(const Options& options, const QString& id) {
    const auto found = std::ranges::find(options, id, &Option::id);
    return found == options.end() ? -1 : static_cast<int>(found - options.begin());
}

Dealer::Options Dealer::firstGrades(int count) {
    Options grades{{"easy", files::words(TANSAKU_TR("Easy"))},
                   {"medium", files::words(TANSAKU_TR("Medium"))},
                   {"hard", files::words(TANSAKU_TR("Hard"))},
                   {"expert", files::words(TANSAKU_TR("Expert"))},
                   {"extreme", files::words(TANSAKU_TR("Extreme"))}};
    grades.resize(count);
    return grades;
}

Dealer::Options Dealer::squares(std::initializer_list<int> sides) {
    Options sizes;
    for (const int side : sides) {
        sizes.push_back({QString::number(side), QString("%1×%1").arg(side)});
    }
    return sizes;
}

} // namespace tansaku
