#include "app/sudoku/studio/technique_book.h"

#include "app/files/words.h"
#include "engine/sudoku/practice.h"

namespace tansaku {

TechniqueBook::TechniqueBook(QObject* parent) : Stage(parent) {
    pagesModel_ = modelOf(this, &TechniqueBook::pages, &TechniqueBook::turned);
    connect(&task_, &BackgroundTask::failed, this,
            [this](const QString& reason) { say(reason, Bad); });
}

std::vector<TechniqueBook::Page> TechniqueBook::pages() const {
    std::vector<Page> pages;
    for (const sudoku::Technique each : sudoku::allTechniques()) {
        if (each != sudoku::Technique::Guess) {
            pages.push_back({files::words(sudoku::techniqueName(each))});
        }
    }
    return pages;
}

TechniqueBook::Example TechniqueBook::exampleOf(sudoku::Technique technique,
                                                const std::stop_token& stop) {
    const auto [puzzle, attempt] = sudoku::practiceOf(technique, 1, stop);
    sudoku::Advice advice = sudoku::hint(puzzle, attempt, stop);
    const bool simplest = advice.step && advice.step->technique == technique;
    if (!simplest) {
        advice = sudoku::hintsUsing(puzzle, attempt, technique, stop).at(0);
    }
    Scene scene = Scene::of(puzzle, Scene::Use::Play);
    scene.values = attempt.digits;
    scene.candidates = attempt.marks;
    if (technique <= sudoku::Technique::NakedSingle) {
        scene.candidates.assign(attempt.marks.size(), 0);
    }
    scene.highlight = advice.idea.highlight;
    return {scene, advice.idea.message, advice.move.message, advice.step->difficulty, simplest};
}

void TechniqueBook::turnTo(int page) {
    if (page < 0 || page >= static_cast<int>(sudoku::Technique::Guess)) {
        return;
    }
    technique_ = static_cast<sudoku::Technique>(page);
    example_.reset();
    retranslate();
    task_.start([technique = technique_](
                    const std::stop_token& stop) { return exampleOf(technique, stop); },
                [this](const Example& example) {
                    example_ = example;
                    show(example.scene);
                    retranslate();
                });
}

void TechniqueBook::open(const QString& technique) {
    turnTo(static_cast<int>(sudoku::techniqueFromId(technique.toStdString()).value_or(technique_)));
}

QString TechniqueBook::technique() const {
    return files::textOf(sudoku::techniqueId(technique_));
}

QString TechniqueBook::name() const {
    return files::words(sudoku::techniqueName(technique_));
}

QString TechniqueBook::summary() const {
    return files::words(sudoku::techniqueSummary(technique_));
}

QString TechniqueBook::remark() const {
    if (!example_) {
        return {};
    }
    return (example_->simplest ? tr("This example is rated %1.")
                               : tr("This example is rated %1. A simpler step applies here too."))
        .arg(QString::number(example_->difficulty / 10.0, 'f', 1));
}

void TechniqueBook::retranslate() {
    const auto words = [&](const Message& message) {
        return files::words(message, namerOf(*example_->scene.puzzle));
    };
    say(example_ ? words(example_->idea) + ' ' + words(example_->move) : QString(), Active);
    emit turned();
}

} // namespace tansaku
