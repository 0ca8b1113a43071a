#include "app/sudoku/files/collector.h"

#include "app/sudoku/files/programs/programs.h"

namespace tansaku::files {

void Collector::heed(const QString& words, int line) {
    if (std::optional<Fault> variant = variantIn(words, line)) {
        ban_ = {*std::move(variant)};
    } else if (ban_ && ban_->met && namesPlainSudoku(words)) {
        ban_.reset();
    }
    if (const std::optional<BoxShape> shape = boxShapeIn(words)) {
        shape_ = shape;
    }
}

void Collector::setTitle(const QString& title) {
    // A heading of several lines is kept together, since any of them may name a rule.
    constexpr int longest = 160;
    title_ = empty() && !title_.isEmpty() && title_.size() + title.size() < longest
                 ? title_ + " / " + title
                 : title;
    if (ban_ && !ban_->met) {
        ++ban_->titles;
    } else if (ban_ && ban_->titles == 1) {
        ban_.reset();
    }
}

void Collector::addNote(const QString& note) {
    notes_ += (notes_.isEmpty() ? "" : "\n") + note;
}

bool Collector::admit(Entry& entry) {
    if (mapsRegions(sudokuOf(entry).givens)) {
        if (held_.empty() || !mapsBoxes(sudokuOf(entry).givens, sudokuOf(held_.back()))) {
            const QString symbols = textOf(sudoku::toLine(sudokuOf(entry).givens));
            veto(variantFault("jigsaw", symbols, entry.line));
        }
        return false;
    }
    if (!title_.isEmpty() || !notes_.isEmpty()) {
        Document& document = entry.document;
        document.title = document.title.isEmpty() ? title_ : document.title;
        document.notes = document.notes.isEmpty() ? notes_ : document.notes;
        title_.clear();
        notes_.clear();
    }
    if (shape_) {
        applyShape(*shape_, entry);
    }
    vetoed_ = ban_.has_value();
    if (ban_) {
        release(0);
        if (!std::exchange(ban_->met, true)) {
            sink_.problem(ban_->fault);
        }
    }
    return !ban_;
}

void Collector::add(Entry&& entry) {
    if (admit(entry)) {
        release(0);
        held_.push_back(std::move(entry));
    }
}

void Collector::add(GridOrFault found) {
    if (Entry* entry = std::get_if<Entry>(&found)) {
        add(std::move(*entry));
    } else {
        refuse(std::get<Fault>(found));
    }
}

void Collector::addDrawn(GridOrFault found) {
    Entry* entry = std::get_if<Entry>(&found);
    if (entry == nullptr) {
        refuse(std::get<Fault>(found));
    }
    if (entry == nullptr || !admit(*entry)) {
        return;
    }
    if (held_.size() == 2 && playClipboard(held_[0], held_[1], *entry)) {
        held_.pop_back();
    } else {
        release(1);
        held_.push_back(std::move(*entry));
    }
}

void Collector::refuse(const Fault& fault) {
    // What is wrong with a variant's grid follows from its being one.
    if (ban_) {
        release(0);
        sink_.problem(std::exchange(ban_->met, true) ? fault : ban_->fault);
        return;
    }
    release(0);
    title_.clear();
    sink_.problem(fault);
    vetoed_ = !fault.variant.isEmpty();
}

void Collector::veto(const Fault& fault) {
    if (!held_.empty()) {
        held_.pop_back();
        release(0);
        sink_.problem(ban_ ? ban_->fault : fault);
        ban_.reset();
        title_.clear();
        vetoed_ = true;
    } else if (!vetoed_ && !ban_) {
        ban_ = {fault};
    }
}

void Collector::finish() {
    // A variant named after the last grid speaks of that grid.
    if (ban_ && !ban_->met) {
        held_.resize(held_.empty() ? 0 : held_.size() - 1);
        release(0);
        sink_.problem(ban_->fault);
    }
    // So do the words below a file's only grid.
    if (sink_.empty() && held_.size() == 1 && !title_.isEmpty()) {
        QString& title = held_.front().document.title;
        title += title.isEmpty() ? title_ : " / " + title_;
    }
    release(0);
}

void Collector::release(std::size_t kept) {
    for (; held_.size() > kept; held_.erase(held_.begin())) {
        sink_.entry(std::move(held_.front()));
    }
}

} // namespace tansaku::files
