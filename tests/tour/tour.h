#pragma once

#include "tests/ui/window_test.h"

#include <set>

namespace tansaku {

/// Looks at each screen in both sizes and every language. A screen is reached once, in English at
/// 1280×720, and then changed in place. TANSAKU_TOUR is a pattern for the names of those to visit.
class Tour : public WindowTest {
protected:
    void SetUp() override;

    /// `reach` must not rest on an earlier visit, so that a screen can be visited alone. Whatever
    /// it opens is closed afterwards.
    void visit(const QString& name, const std::function<void()>& reach);
    /// Also opens each menu of the screen that has not been seen, and its submenus.
    void visitWithMenus(const QString& name, const std::function<void()>& reach);
    /// Throws if the condition does not come to hold.
    void await(const std::function<bool()>& condition) const;

private:
    struct Setting {
        QSize size;
        QString language;
    };

    void tour(const QString& name, const std::function<void()>& reach, bool withMenus);
    void adopt(const Setting& setting);
    /// The open popups, the frontmost last, or else the window's content.
    [[nodiscard]] std::vector<QQuickItem*> frontLayers() const;
    void inspect(const QString& name);
    void inspectMenus(const QString& name);
    void inspectSubmenus(const QString& name);
    void closePopups() const;

    QString setting_;
    std::set<QString> menusSeen_;
    /// The faults of one visit, each with the settings in which it shows.
    std::map<QString, QStringList> faults_;
};

} // namespace tansaku
