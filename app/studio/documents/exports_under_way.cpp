#include "app/studio/documents/exports_under_way.h"

namespace tansaku {

ExportsUnderWay& ExportsUnderWay::instance() {
    static ExportsUnderWay exports;
    return exports;
}

void ExportsUnderWay::end(const QString& name, bool saved) {
    if (names_.removeOne(name)) {
        emit ended(saved);
    }
}

} // namespace tansaku
