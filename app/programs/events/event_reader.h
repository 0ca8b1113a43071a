#pragma once

#include "app/programs/events/statement.h"
#include "app/programs/process/output.h"

#include <unordered_map>

namespace tansaku::programs {

/// Turns a program's bytes into statements, and lets nothing through that a trace or a board could
/// not take. `Recorder` and `Frame` trust their indices, so this is the one gate in front of them.
class EventReader {
public:
    /// Returns whether to read on.
    using Listener = std::function<bool(const Statement&)>;

    /// The dialect and the request must outlive it.
    EventReader(Dialect& dialect, const Request& request, bool plain, Listener listener);

    /// Returns whether to read on. Throws `Refusal` or `Unfit` for a bad event or too much output.
    bool feed(const Piece& piece);
    /// Reads a last line that has no line break, and the answer of a plain program that ended well.
    void finish(bool endedWell);

    /// The last step, with the line of the latest event that named one.
    [[nodiscard]] Place place() const { return place_; }
    /// The line of output that was refused.
    [[nodiscard]] const QString& culprit() const { return culprit_; }
    [[nodiscard]] const QStringList& seriesNames() const { return seriesNames_; }

private:
    using Kind = Statement::Kind;

    void readLine(QByteArrayView line, bool errors);
    void readEvent(const QJsonObject& event);
    void readDetails(const QJsonObject& event, Statement& statement);
    void readPlainAnswer();
    void open(const QJsonObject& event, Statement& statement);
    void name(const QJsonObject& event, Statement& statement);
    void answer(const QJsonObject& event, Statement& statement);
    void set(const QJsonObject& event, Statement& statement) const;
    void print(const QString& text, bool errors, int line);
    void tell(Statement& statement);
    [[nodiscard]] std::shared_ptr<Branch> openBranch(const QJsonObject& event,
                                                     const char* key) const;
    int seriesOf(const QString& name);

    Dialect& dialect_;
    const Request& request_;
    bool plain_;
    Listener listener_;
    int variables_;
    bool wanted_ = true;
    bool done_ = false;

    /// The unfinished line of standard output, and of standard error.
    std::array<QByteArray, 2> pending_;
    std::int64_t bytes_ = 0;
    std::int64_t printedBytes_ = 0;
    std::int64_t printedLines_ = 0;
    QStringList plainLines_;
    QString culprit_;

    std::shared_ptr<Branch> root_;
    std::shared_ptr<Branch> current_;
    std::unordered_map<std::int64_t, std::shared_ptr<Branch>> open_;
    Place place_;
    /// The source line of the last step, if that was a print.
    std::optional<int> printing_;
    QStringList seriesNames_;
};

} // namespace tansaku::programs
