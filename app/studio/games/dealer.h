#pragma once

#include "app/files/document.h"

#include <QCoreApplication>

#include <stop_token>

namespace tansaku {

/// Makes one room's new games. Any thread may call it. A deal must give the same puzzle in every
/// release, since people pass seeds on.
class Dealer {
    Q_DECLARE_TR_FUNCTIONS(Dealer)

public:
    struct Option {
        QString id;
        /// In the reader's language.
        QString name;
    };
    using Options = std::vector<Option>;

    virtual ~Dealer() = default;

    [[nodiscard]] virtual Options sizes() const = 0;
    /// Those that the size can have, easiest first.
    [[nodiscard]] virtual Options grades(const QString& size) const = 0;
    /// The grade and size of a first game.
    [[nodiscard]] virtual files::Deal usual() const = 0;
    /// Set challenges, easiest first.
    [[nodiscard]] virtual std::vector<files::Deal> ladder() const { return {}; }
    /// The puzzle, and any moves that come with it. Throws `Refusal` if it cannot be made.
    [[nodiscard]] virtual files::Document make(const files::Deal& deal,
                                               const std::stop_token& stop) const = 0;
    /// For a puzzle that can be played towards more than one.
    [[nodiscard]] virtual std::optional<Goal> goalOf(const files::Deal& /*deal*/) const {
        return std::nullopt;
    }
    /// Without the seed.
    [[nodiscard]] virtual QString kindOf(const files::Deal& deal) const;

    /// Its place on the ladder from 0, or -1.
    [[nodiscard]] int rungOf(const files::Deal& deal) const;
    /// With its rung, or else its seed.
    [[nodiscard]] QString describe(const files::Deal& deal) const;

    /// -1 if none has that id.
    static int indexOf(const Options& options, const QString& id);

protected:
    /// The first of easy, medium, hard, expert and extreme.
    static Options firstGrades(int count);
    static Options squares(std::initializer_list<int> sides);
};

} // namespace tansaku
