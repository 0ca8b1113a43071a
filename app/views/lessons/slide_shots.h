#pragma once

// A slide in words and recorded pictures, with nothing left to search for. Any thread may use it.

#include "app/studio/watch/run.h"
#include "app/views/export/recorded.h"

namespace tansaku {

struct PanelShot {
    struct Angle {
        QString name;
        Recorded picture;
    };

    QString title;
    /// At least one.
    std::vector<Angle> angles;
    /// It goes below the picture.
    QString note = {};
};

/// One moment of a slide.
struct Shot {
    /// Such as "Step 12 of 40".
    QString place = {};
    /// Says what lies between the last shot and this one, if anything does.
    QString skipped = {};
    QString sentence = {};
    Stage::Mood mood = Stage::Neutral;
    /// The id of the line of pseudo-code, or -1.
    int line = -1;
    QList<Figure> figures = {};
    std::vector<PanelShot> panels = {};
};

struct SlideShots {
    /// With a line for each paragraph.
    QString title = {};
    QString text = {};
    QString question = {};
    QString answer = {};
    QString notes = {};
    QString engine = {};
    /// What the pictures leave out, such as the steps between samples.
    QStringList remarks = {};
    QStringList listing = {};
    QList<int> newLines = {};
    QList<Run::Line> code = {};
    /// Whether the slide itself shows the code, and the figures.
    bool showsCode = false;
    bool showsFigures = false;
    /// At least one, in order.
    std::vector<Shot> shots = {};
    /// The shot that it opens on, and the one that goes with its answer.
    int opening = 0;
    int revealed = 0;
};

} // namespace tansaku
