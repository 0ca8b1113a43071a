#include "app/sudoku/studio/sudoku_maker.h"

#include "app/files/words.h"
#include "engine/sudoku/generator.h"

namespace tansaku {
namespace {

std::vector<sudoku::Technique> namedTechniques() {
    std::vector<sudoku::Technique> techniques = sudoku::allTechniques();
    std::erase(techniques, sudoku::Technique::Guess);
    return techniques;
}

} // namespace

SudokuMaker::SudokuMaker(QObject* parent) : QObject(parent) {
    connect(&task_, &BackgroundTask::busyChanged, this, &SudokuMaker::busyChanged);
    connect(&task_, &BackgroundTask::failed, this, &SudokuMaker::failed);
}

QStringList SudokuMaker::demands() {
    QStringList labels;
    for (const sudoku::Grade grade : sudoku::grades) {
        labels << files::words(sudoku::gradeName(grade));
    }
    for (const sudoku::Technique technique : namedTechniques()) {
        labels << tr("Needs: %1").arg(files::words(sudoku::techniqueName(technique)));
    }
    return labels;
}

QStringList SudokuMaker::symmetries() {
    QStringList labels;
    for (const sudoku::Symmetry symmetry : sudoku::symmetries) {
        labels << files::words(sudoku::symmetryName(symmetry));
    }
    return labels;
}

void SudokuMaker::generate(int size, int demand, int symmetry, int seed) {
    sudoku::Recipe recipe{.size = size,
                          .symmetry = sudoku::symmetries.at(symmetry),
                          .seed = static_cast<std::uint64_t>(seed)};
    if (demand < std::ssize(sudoku::grades)) {
        recipe.grade = sudoku::grades.at(demand);
    } else {
        recipe.technique = namedTechniques().at(demand - sudoku::grades.size());
    }
    task_.start([recipe](const std::stop_token& stop) { return sudoku::generate(recipe, stop); },
                [this](const sudoku::Generated& generated) {
                    generated.puzzle ? emit made(*generated.puzzle, files::words(generated.caveat))
                                     : emit failed(files::words(generated.failure));
                });
}

} // namespace tansaku
