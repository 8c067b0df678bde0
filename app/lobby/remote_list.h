#pragma once

#include "app/remote/remote_games.h"

#include <QWidget>

class QTreeWidget;

namespace hexwright {

// The games with people elsewhere that are open, and what each waits for. It hides while there is none.
class RemoteList final : public QWidget {
    Q_OBJECT
public:
    // The games must outlive every event that it gets.
    explicit RemoteList(const RemoteGames& games);

signals:
    void chosen(const QString& id);

private:
    void present();

    const RemoteGames& games_;
    QTreeWidget* rows_;
};

} // namespace hexwright
