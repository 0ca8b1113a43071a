#pragma once

#include "app/studio/background_task.h"
#include "app/studio/scene.h"

#include <deque>
#include <map>

namespace tansaku {

/// A moment from the start of a real run, for an engine's card.
struct Glimpse {
    struct TreeNode {
        enum class Fate : std::uint8_t { Open, DeadEnd, Solution };

        /// Earlier in the list. The root, which is first, has none.
        int parent = -1;
        Fate fate = Fate::Open;
    };

    /// The bare puzzle, if the engine took no step.
    Scene scene;
    /// The rest is as far as the engine has it.
    std::shared_ptr<const Picture> picture = {};
    std::vector<TreeNode> tree = {};
    /// The values of its first series.
    std::vector<double> curve = {};
    /// Whether time ran out first.
    bool cutShort = false;
};

/// Runs the engine for a few hundred steps or a second or two, on its showcase or else on a
/// built-in puzzle that it takes. An engine that fails gives what it had shown by then.
Glimpse glimpseOf(PuzzleKind kind, const Description& engine, const std::stop_token& stop);

/// The glimpses of one puzzle's engines, made one at a time off the GUI thread when first wanted.
class Glimpses : public QObject {
    Q_OBJECT

public:
    Glimpses(PuzzleKind kind, QObject* parent) : QObject(parent), kind_(kind) {}

    /// Null until `arrived` names the engine.
    std::shared_ptr<const Glimpse> of(const QString& engine);
    /// They are made again when next wanted.
    void forgetThoseCutShort();

signals:
    void arrived(const QString& engine);

private:
    void makeNext();

    PuzzleKind kind_;
    std::map<QString, std::shared_ptr<const Glimpse>> made_;
    std::deque<const Description*> waiting_;
    BackgroundTask task_;
};

} // namespace tansaku
