#pragma once

#include "editor/abilities/sketch_desk.h"

#include <QCoreApplication>
#include <QWidget>

namespace hexwright {

// A sheet's sentence, in which each part that can change is a button with a menu. Below it stand the parts that have no
// words of their own, and a button that adds to each rule.
class SentenceView : public QWidget {
    Q_OBJECT
public:
    SentenceView(SketchDesk& desk, int sheet);

    void refresh();

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override { return {400, heightForWidth(400)}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 30}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Item {
        QString text;
        int gap = 0; // before it
        bool opensLine = false;
        QWidget* button = nullptr;
    };

    void rebuild();
    QWidget* buttonFor(const Spot& spot, const QString& text, bool inSentence);
    void addExtras(const std::vector<Spot>& unspoken);
    [[nodiscard]] std::vector<QRect> places(int width) const;
    void arrange();

    SketchDesk& desk_;
    int sheet_;
    std::vector<Item> items_;
    std::pair<Term, QString> shown_;
};

} // namespace hexwright
