#pragma once

#include "app/board/sides.h"
#include "app/narration/event_text.h"

#include <QListWidget>

namespace hexwright {

// What has happened, a line an event, up to the moment on show. The lines are made from the record, so the whole log
// follows the table's languages.
class LogView final : public QListWidget {
    Q_OBJECT
public:
    LogView();

    // Up to and with that event of that decision.
    void present(const Sides& sides, const GameRecord& record, int decision, int event);
    // The record is another, or has been cut, or the language has changed.
    void forget();
    // A line that is no event, such as why there is none.
    void showPlaceholder(const QString& text);

signals:
    void pointed(hexwright::CellSet cells);
    void chosen(int decision, int event);

protected:
    void leaveEvent(QEvent* event) override;

private:
    void append(const Sides& sides);

    std::pair<int, int> next_; // the decision, and its line, that would be told next
    int worded_ = -1;          // the decision that these lines are of, in each language
    std::vector<std::vector<LogLine>> lines_;
};

} // namespace hexwright
