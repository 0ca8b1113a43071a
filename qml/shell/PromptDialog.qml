import QtQuick
import Tansaku
import Tansaku.Controls

// Whatever must be answered before work is replaced, saved over or closed.
Question {
    required property DocumentManager documents

    title: documents.prompt.title
    text: documents.prompt.text
    visible: text !== ""
    riskyLabel: documents.prompt.risky
    safeLabel: documents.prompt.safe
    onRisky: documents.answerRiskily()
    onSafe: documents.answerSafely()
    onCancelled: documents.answerCancel()
}
