#pragma once

#include "editor/sketch/variations.h"

#include <QWidget>

class QLabel;

namespace hexwright {

// All that a control can become, in columns under headings. The entry that is pointed at gets its line of help, and the
// sentence that it would give.
class VariationMenu : public QWidget {
    Q_OBJECT
public:
    VariationMenu(std::vector<Variation> variations, int sheet, QWidget* parent);

    void showAt(const QWidget& control);

signals:
    void chosen(const hexwright::Sketch& sketch);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* buildColumns();
    void explain(const Variation& variation);
    void step(const QWidget& from, int key);

    std::vector<Variation> variations_;
    int sheet_;
    QList<QWidget*> entries_;
    QLabel* help_;
    QLabel* outcome_;
};

} // namespace hexwright
