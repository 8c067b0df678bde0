#pragma once

#include "app/records/game_files.h"
#include "app/records/game_index.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTabWidget;
class QTreeWidget;

namespace hexwright {

class BoardView;
class GameList;
class PackLibrary;

// Every game that has been played here: a list to search, the chosen game's board, and the results added up.
class GamesPage final : public QWidget {
    Q_OBJECT
public:
    explicit GamesPage(const PackLibrary& library);

    // Whether a game is on this window's table, and its file if it has one.
    void setTable(bool inUse, const QString& path);
    // It stands above the list, and is as wide as the page.
    void addSection(QWidget* section);
    // Where the pictures of a game with people elsewhere are, by the name of its keys.
    using Received = std::function<std::optional<PictureFolders>(const QString& remote)>;
    void setReceived(Received received) { received_ = std::move(received); }

signals:
    void inviteRequested();
    void joinRequested();
    void gameDeleted(const QString& path);
    void newGameRequested();
    void quickGameRequested();
    void fileRequested();
    void tableRequested();
    void tableGameDeleted();
    void openRequested(const QString& path);
    void reviewRequested(const hexwright::GameRecord& record, const hexwright::PictureFolders& folders);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildHeading();
    QWidget* buildPreview();
    QWidget* buildResults();
    [[nodiscard]] LoadedGame load(const QString& path) const;
    void presentList();
    void presentChosen();
    void presentPeople();
    void presentResults();
    void openChosen();
    void deleteChosen();

    const PackLibrary& library_;
    Received received_;
    GameIndex index_;
    QTimer soon_; // while the games are being read
    QBoxLayout* top_;
    GameList* list_;
    QLineEdit* search_;
    QLabel* status_;
    QTabWidget* tabs_;
    BoardView* preview_;
    QString previewed_; // its path and stamp
    QString onTable_;
    QPushButton* toTable_;
    QPushButton* open_;
    QPushButton* review_;
    QPushButton* delete_;
    QComboBox* person_;
    QTreeWidget* results_;
    QHash<QString, QString> words_; // to search, by path and stamp
};

} // namespace hexwright
