#pragma once

#include "engine/game_io/game_record.h"

#include <QThreadPool>
#include <QTimer>

namespace hexwright {

// Writes a table's saved games off the interface thread. The journal has every step at once, so a save may wait a
// moment and be overtaken.
class GameKeeper final : public QObject {
    Q_OBJECT
public:
    GameKeeper();
    ~GameKeeper() override;

    // With a `journal`, the file names it as the way to go on.
    void save(const QString& path, const GameRecord& record, const QString& journal);
    void finish();
    [[nodiscard]] const std::optional<QString>& failure() const { return failure_; }

signals:
    void failureChanged();

private:
    void writeNext();

    QMap<QString, std::pair<GameRecord, QString>> waiting_;
    std::optional<QString> failure_;
    std::optional<QString> outcome_; // the writer's, while it runs
    QTimer pause_;
    QThreadPool writer_;
};

} // namespace hexwright
