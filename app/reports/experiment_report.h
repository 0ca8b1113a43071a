#pragma once

// An experiment's results as words, a table and a plot, the same in the window and on the
// command line.

#include "engine/catalogue/experiment.h"

#include <QJsonObject>
#include <QSizeF>
#include <QStringList>

namespace tansaku::reports {

/// The contender's value of each option that any entry of its engine has changed. In these three,
/// `contender` is an element of `all`.
OptionValues notableOptions(const std::vector<experiment::Contender>& all,
                            const experiment::Contender& contender);
/// The same in words, one for each option.
QStringList settingsOf(const std::vector<experiment::Contender>& all,
                       const experiment::Contender& contender);
/// The engine's name, with a number if another entry has the same options too.
QString contenderName(const std::vector<experiment::Contender>& all,
                      const experiment::Contender& contender);

constexpr QStringView settingSeparator = u" · ";
/// The contender's name, with the dimensions where the lines differ in them.
QString lineTitle(const experiment::Plan& plan, int line);
/// The title, and then the settings.
QStringList lineNameParts(const experiment::Plan& plan, int line);
QString lineName(const experiment::Plan& plan, int line);

QString measureName(const experiment::Plan& plan, experiment::Measure measure);
/// Three figures and a unit, from µs to s.
QString durationText(double seconds);
/// The point's median or rate. A figure from an unfinished run is given as the bound that it is.
QString figureText(const experiment::Plan& plan, const experiment::Point& point,
                   experiment::Measure measure);

/// Says how many of a program's unfinished runs of that size gave a wrong answer. Empty for none.
QString wrongAnswersText(const experiment::Results& results, int line, int size);

/// One run, without the keys that do not apply to it.
QJsonObject jsonOf(const experiment::Results& results, const experiment::Trial& trial);
/// A heading and a row for each run, as RFC 4180 has it. No text in it can be taken for a formula.
QByteArray csvOf(const experiment::Results& results);

struct PlotStyle {
    QSizeF size{800, 480};
    /// Of the type and the marks.
    double scale = 1;
    QString font = "Inter, sans-serif";
    QString background = "#ffffff";
    QString grid = "#dce1e8";
    QString muted = "#566175";
    QString ink = "#1a2233";
    /// One for each line, used again if there are too few.
    QStringList colours{"#0063ab", "#b86a00", "#007353", "#93408a",
                        "#b92b19", "#007c8c", "#687500", "#5548c8"};
};

/// Whether the figures span so many powers of ten that only a logarithmic axis shows them all.
bool suitsLogAxis(const experiment::Results& results, experiment::Measure measure);
QByteArray svgOf(const experiment::Results& results, experiment::Measure measure, bool logarithmic,
                 const PlotStyle& style = {});

} // namespace tansaku::reports
