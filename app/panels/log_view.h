#pragma once

#include "app/board/sides.h"
#include "engine/game_io/game_record.h"

#include <QListWidget>

namespace hexwright {

// What has happened, a line an event, up to the moment on show. The lines are made from the record, so the whole log
// follows the language.
class LogView final : public QListWidget {
    Q_OBJECT
public:
    LogView();

    // Up to and with that event of that decision.
    void present(const Sides& sides, const GameRecord& record, int decision, int event);
    // The record is another, or has been cut, or the language has changed.
    void forget();

signals:
    void pointed(hexwright::CellSet cells);
    void chosen(int decision, int event);

protected:
    void leaveEvent(QEvent* event) override;

private:
    void append(const Sides& sides, const GameRecord& record, int decision, int event);

    std::pair<int, int> next_; // the decision and event that would be told next
};

} // namespace hexwright
