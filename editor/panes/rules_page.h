#pragma once

#include "editor/forms/workbench.h"

#include <QTableView>

namespace hexwright {

// The rules text of the whole pack and of each tile, in both languages. Only the rows in view are worked out.
class RulesPage final : public QTableView {
    Q_OBJECT
public:
    explicit RulesPage(const Workbench& bench);

signals:
    void tileChosen();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Rows;

    void fitRowsInView();

    Workbench bench_;
    Rows* rows_;
};

} // namespace hexwright
