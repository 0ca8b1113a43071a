// The tour's stops for exercises about search, and for the quiz.

#include "app/studio/exercises/quiz.h"
#include "app/views/export/exporter.h"
#include "tests/tour/tour.h"

namespace tansaku {
namespace {

class Exercising : public Tour {
protected:
    [[nodiscard]] Quiz& quiz() const { return *find("quizCard")->property("quiz").value<Quiz*>(); }

    void openQuiz(std::string_view puzzle, const QString& engine) const {
        load(puzzle);
        studio().workspace()->choice()->setEngine(engine);
        press(Qt::Key_B, Qt::ControlModifier);
        await([&] { return find("quizCard") != nullptr && quiz().phase() != Quiz::Preparing; });
    }
    void answer(int questions) const {
        for (int question = 0; question < questions; ++question) {
            quiz().answer(0);
            quiz().next();
        }
    }
    void share(std::string_view puzzle, const QString& entry) const {
        load(puzzle);
        click("Menu");
        click("Share");
        click(entry);
        click("Keep the key in a file of its own");
        await([&] {
            return !find("exportBar")->property("exporter").value<Exporter*>()->previewing();
        });
    }
};

TEST_F(Exercising, EachState) {
    visit("exercises", [&] { share("subset-knapsack", "Make exercises about search…"); });
    visit("exercises-worksheet", [&] { share("subset-eight", "Make a worksheet…"); });
    visit("quiz-asking", [&] {
        openQuiz("sudoku-six", "csp");
        answer(2);
    });
    visit("quiz-explaining", [&] {
        openQuiz("subset-knapsack", "best-first");
        answer(2);
        quiz().answer(0);
    });
    visit("quiz-local", [&] {
        openQuiz("queens-eight", "anneal");
        quiz().answer(0);
    });
    visit("quiz-finished", [&] {
        openQuiz("queens-cube-4", "propagate");
        answer(Quiz::roundLength);
    });
    visit("quiz-empty", [&] { openQuiz("queens-cube-4", "rows"); });
}

} // namespace
} // namespace tansaku
