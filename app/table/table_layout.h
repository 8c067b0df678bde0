#pragma once

#include <QWidget>

class QBoxLayout;
class QSplitter;

namespace hexwright {

class PlayerList;
class SideTabs;

// Gives the board all the room that it can. In a narrow window the players move over to the side column, and in a low
// one the tile's card becomes one of the tabs there.
class TableLayout {
public:
    struct Parts {
        QWidget* tools;
        PlayerList* players;
        QWidget* stage;
        QWidget* card;
        SideTabs* tabs;
        QWidget* transport;
    };

    TableLayout(QWidget& table, const Parts& parts);

    // After the size or the number of players has changed. With `tallPane`, the tabs take the card's room too.
    void adapt(bool tallPane);
    // It stands under the players, while they have a column of their own.
    void addButton(QWidget* button);

private:
    void setNarrow(bool narrow);
    void setCardInTabs(bool inTabs);

    QWidget& table_;
    Parts parts_;
    QWidget* players_; // with the tools
    QWidget* buttons_;
    QWidget* side_;
    QBoxLayout* columns_;
    QBoxLayout* sideColumn_;
    QSplitter* panes_;
    QList<int> paneSizes_;
    bool narrow_ = false;
    bool cardInTabs_ = false;
};

} // namespace hexwright
