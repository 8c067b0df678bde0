#pragma once

#include "app/remote/remote_game.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QTextBrowser;

namespace hexwright {

// Who is at a table, the chat, and the menu of what can be done with the table.
class CompanyPane final : public QWidget {
    Q_OBJECT
public:
    // `fill` fills the menu each time that it opens.
    explicit CompanyPane(const std::function<void(QMenu&, RemoteGame&)>& fill);

    void setGame(RemoteGame* game);
    // "Ben: hello", and for a note what it is about.
    static QString lineOf(RemoteGame& game, const RemoteGame::Line& line);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void present();
    [[nodiscard]] QString peopleHtml() const;

    QPointer<RemoteGame> game_;
    QLabel* people_;
    QTextBrowser* chat_;
    QLineEdit* line_;
    QString shownChat_;
    bool atEnd_ = true; // unless the reader has scrolled back
};

} // namespace hexwright
