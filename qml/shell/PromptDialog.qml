import QtQuick
import Tansaku

// Whatever must be answered before work is replaced, saved over or closed.
Question {
    title: Studio.cabinet.prompt.title
    text: Studio.cabinet.prompt.text
    visible: text !== ""
    riskyLabel: Studio.cabinet.prompt.risky
    safeLabel: Studio.cabinet.prompt.safe
    onRisky: Studio.cabinet.answerRiskily()
    onSafe: Studio.cabinet.answerSafely()
    onCancelled: Studio.cabinet.answerCancel()
}
