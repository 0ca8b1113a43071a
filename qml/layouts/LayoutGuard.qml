import QtQuick

// In Qt 6.4, a layout that is resized before its next polish arranges itself and those inside it
// from stale lists of children: sizes go wrong, and a child that a Repeater has deleted is read
// (QTBUG-111792). The size signals come just before that arrangement, so a polish there is in time.
// The layouts of this folder carry a guard, and replace Qt's wherever `import Tansaku` comes last.
Connections {
    required property var layout
    property bool stale: false

    function onVisibleChildrenChanged(): void {
        onChildrenChanged();
    }

    function onChildrenChanged(): void {
        let outermost = layout;
        while (outermost.parent?.guard) {
            outermost = outermost.parent;
        }
        outermost.guard.stale = true;
    }

    function onWidthChanged(): void {
        if (stale) {
            stale = false;
            layout.ensurePolished();
        }
    }

    function onHeightChanged(): void {
        onWidthChanged();
    }

    target: layout
}
