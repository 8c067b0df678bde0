#pragma once

#include "editor/forms/workbench.h"
#include "engine/pack/editing.h"

#include <QWidget>

class QButtonGroup;
class QMenu;

namespace hexwright {

// The marks that a click puts on an edge: the six plain ones, and one ability at a time.
class MarkPalette : public QWidget {
    Q_OBJECT
public:
    explicit MarkPalette(const Workbench& bench);

    [[nodiscard]] const Mark& mark() const { return mark_; }
    void pick(Mark mark);
    // Each plain mark has a letter, which depends on the language.
    [[nodiscard]] std::optional<Mark> markForKey(const QString& letter) const;

signals:
    void picked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void offerAbilities(QMenu& menu);

    Workbench bench_;
    Mark mark_;
    QButtonGroup* buttons_;
    QString keys_;
};

} // namespace hexwright
