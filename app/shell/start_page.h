#pragma once

#include "editor/widgets/basics.h"

#include <QWidget>

class QAbstractButton;
class QVBoxLayout;

namespace hexwright {

class PackLibrary;

// What the window opens on: the ways in, and the recent packs.
class StartPage final : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(PackLibrary& library);

    // Describes the game that can be continued; it gives nothing if there is none.
    void setGameInProgress(const Wording& summary);

signals:
    void continueRequested();
    void quickGameRequested();
    void newGameRequested();
    void inviteRequested();
    void joinRequested();
    void gamesRequested();
    void tutorialRequested();
    void newPackRequested();
    void openRequested();
    void fileRequested(const QString& path);

private:
    void listRecentPacks();

    PackLibrary& library_;
    Wording summary_;
    QAbstractButton* continue_ = nullptr;
    QVBoxLayout* recent_;
};

} // namespace hexwright
