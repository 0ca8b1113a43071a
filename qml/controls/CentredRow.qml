import QtQuick

// A row whose items keep their own sizes and share a middle line.
Grid {
    rows: 1
    verticalItemAlignment: Grid.AlignVCenter
}
