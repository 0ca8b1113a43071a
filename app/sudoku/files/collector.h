#pragma once

#include "app/files/sink.h"
#include "app/sudoku/files/captions.h"
#include "app/sudoku/files/grid.h"

namespace tansaku::files {

/// Where every sudoku goes, whatever its form. It joins each to the words above it, and holds it
/// back until it is clear that nothing after it belongs to it.
class Collector {
public:
    explicit Collector(Sink& sink) : sink_(sink) {}

    /// Whether no puzzle has been found yet.
    [[nodiscard]] bool empty() const { return sink_.empty() && held_.empty(); }

    /// Words that stand by themselves. A variant or a shape of boxes in them holds from here on.
    void heed(const QString& words, int line);
    /// These are for the next puzzle. A title also ends the variant that an earlier one named.
    void setTitle(const QString& title);
    void addNote(const QString& note);
    [[nodiscard]] bool titled() const { return !title_.isEmpty(); }

    void add(Entry&& entry);
    void add(GridOrFault found);
    /// As `add`, but the grid may also be the last of the three in Simple Sudoku's clipboard.
    void addDrawn(GridOrFault found);
    /// The latest puzzle, for a game that follows it. Null when there is none.
    Entry* latest() { return held_.empty() ? nullptr : &held_.back(); }

    /// A bad piece of the input, which leaves the puzzles round it usable.
    void refuse(const Fault& fault);
    /// Further rules, such as cages, for the puzzle just above or else the next: it is refused.
    void veto(const Fault& fault);
    /// The same, for the next puzzle.
    void ban(const Fault& fault) { ban_ = {fault}; }
    void notice(int line, const QString& text) { sink_.notice(line, text); }
    void finish();

private:
    /// False when the grid is refused, or is no puzzle of its own.
    bool admit(Entry& entry);
    /// Hands in all but the last few.
    void release(std::size_t kept);

    Sink& sink_;
    std::vector<Entry> held_;
    QString title_;
    QString notes_;
    std::optional<BoxShape> shape_;

    /// Why the puzzles from here on are refused.
    struct Ban {
        Fault fault;
        /// The titles between it and its first puzzle. With two, it heads a whole section.
        int titles = 0;
        bool met = false;
    };
    std::optional<Ban> ban_;
    /// Whether the latest puzzle has been refused, so that its further rules need no answer.
    bool vetoed_ = false;
};

} // namespace tansaku::files
