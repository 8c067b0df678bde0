#pragma once

#include "engine/hex/cell.h"

#include <QWidget>

#include <functional>

class QPushButton;

namespace hexwright {

// The buttons below the board, squeezed into one row if they can be. A text may have two lines.
class ChoiceBar final : public QWidget {
    Q_OBJECT
public:
    struct Choice {
        QString text;
        std::function<void()> choose;
        bool main = false;
        CellSet about;
        QString help;
    };

    ChoiceBar();

    // Tab goes from that widget straight to the buttons.
    void setTabbedAfter(QWidget* widget) { lastTabbed_ = widget; }
    void present(std::vector<Choice> choices);
    // False if there is no such choice.
    bool choose(int index);
    bool chooseMain();
    [[nodiscard]] bool hasMain() const { return std::ranges::any_of(choices_, &Choice::main); }

signals:
    void pointed(hexwright::CellSet cells);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    std::vector<Choice> choices_;
    QList<QPushButton*> buttons_;
    QWidget* lastTabbed_ = nullptr;
};

} // namespace hexwright
