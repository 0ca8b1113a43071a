#pragma once

#include "app/studio/exercises/search_task.h"
#include "app/views/export/page_exporter.h"

namespace tansaku::exercises {

/// One student's exercises.
struct Sheet {
    QString title;
    /// What tells it from the others, and so finds its key.
    QString label;
    Setup setup;
    std::vector<Task> tasks = {};
};

/// The sheet or its key, on as many pages as it takes. The pages own all that they paint.
std::vector<PageExporter::Page> pagesOf(const Sheet& sheet, bool key, QSizeF paper,
                                        const std::shared_ptr<const Look>& look);

} // namespace tansaku::exercises
